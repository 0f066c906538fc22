"""From a two-stage detector's judged proposals to one detection a defect."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import ModelDescription
from aero_perception.inference.suppression import Shapes, cluster_tops, cluster_weights

SECOND_GUESS_SHARE = 0.5  # so that a defect has one class at any threshold above an eighth


def merge_regions(
    xyxy: Floats,
    proposal_scores: Floats,
    damage_scores: Floats | None,
    class_scores: Floats,
    *,
    model: ModelDescription,
) -> Detections:
    """A row for each class of each defect, unsorted. Only its best class has its damage score."""
    usable = (xyxy[:, 2:] - xyxy[:, :2] >= 1).all(axis=1)
    xyxy, proposal_scores, class_scores = (
        xyxy[usable],
        proposal_scores[usable],
        class_scores[usable],
    )
    damage = np.zeros(len(xyxy)) if damage_scores is None else damage_scores[usable]
    if model.preset == "fast":
        # Its proposals' scores say how well they fit, which the stages are not taught.
        class_scores = np.sqrt(class_scores * proposal_scores[:, None])
        damage = np.sqrt(damage * proposal_scores)

    strength = np.maximum(class_scores.max(axis=1), damage).clip(min=1e-9)
    one_class = Shapes(xyxy, np.zeros(len(xyxy), np.int64))
    tops = cluster_tops(one_class, strength, model.cluster_iou)
    weights = cluster_weights(one_class, strength, tops, model.cluster_iou)
    boxes = weights @ xyxy if model.suppression == "nmw" else xyxy[tops]
    scores = ((weights > 0)[..., None] * class_scores).max(axis=1, initial=0)
    damage = ((weights > 0) * damage).max(axis=1, initial=0)

    class_ids = np.arange(len(model.class_names))
    is_best = class_ids == scores.argmax(axis=1)[:, None]
    lowered = SECOND_GUESS_SHARE * scores * (1 - scores.max(axis=1, keepdims=True))
    found = Detections(
        boxes.repeat(len(class_ids), axis=0),
        np.where(is_best, scores, lowered).ravel(),
        np.tile(class_ids, len(boxes)),
        model.reported_names,
        damage_scores=None if damage_scores is None else (is_best * damage[:, None]).ravel(),
    )
    return with_odds(found, model.class_odds) if model.class_odds else found


def with_odds(found: Detections, class_odds: Mapping[str, float]) -> Detections:
    factors = np.array([class_odds.get(name, 1) for name in found.class_names])[found.class_ids]
    return replace(found, scores=factors * found.scores / (1 + (factors - 1) * found.scores))
