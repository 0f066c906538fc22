"""From a two-stage detector's judged proposals to one detection a defect."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import ModelDescription
from aero_perception.inference.suppression import find_clusters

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
    damage = np.zeros(len(xyxy), np.float32) if damage_scores is None else damage_scores
    if model.preset == "fast":
        # Its proposals' scores say how well they fit, which the stages are not taught.
        class_scores = np.sqrt(class_scores * proposal_scores[:, None])
        damage = np.sqrt(damage * proposal_scores)

    strength = np.maximum(class_scores.max(axis=1), damage).clip(min=1e-9)
    usable = np.flatnonzero(np.minimum(xyxy[:, 2] - xyxy[:, 0], xyxy[:, 3] - xyxy[:, 1]) >= 1)
    rows = usable[np.argsort(-strength[usable], kind="stable")]
    xyxy, strength, count = (
        xyxy[rows].astype(np.float32),
        strength[rows].astype(np.float32),
        len(rows),
    )
    one_class, no_footprints = np.zeros(count, np.int64), np.empty((count, 0), np.float32)
    clusters = find_clusters(xyxy, one_class, no_footprints, model.cluster_iou, count, count)
    boxes = clusters.means(xyxy, strength) if model.suppression == "nmw" else xyxy[clusters.tops]
    scores, damage = clusters.maxima(class_scores[rows]), clusters.maxima(damage[rows])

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


def with_novelty(found: Detections, distance: Floats, model: ModelDescription) -> Detections:
    assert model.novelty_limit
    return replace(found, novelty=float(distance) / model.novelty_limit)


def with_odds(found: Detections, class_odds: Mapping[str, float]) -> Detections:
    factors = np.array([class_odds.get(name, 1) for name in found.class_names])[found.class_ids]
    return replace(found, scores=factors * found.scores / (1 + (factors - 1) * found.scores))
