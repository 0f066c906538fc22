"""From a two-stage detector's judged proposals to one detection a defect."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.familiarity import Familiarity
from aero_perception.core.masks import MASK_SIDE
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.stage_timer import end_stage
from aero_perception.inference.backend import CanvasBackend
from aero_perception.inference.suppression import find_clusters

SECOND_GUESS_SHARE = 0.5  # so that a defect has one class at any threshold above an eighth


class Regions(NamedTuple):
    """The proposals of one image, after the last stage."""

    xyxy: Floats  # (R, 4)
    proposal_scores: Floats  # (R,)
    damage_scores: Floats | None  # (R,)
    class_scores: Floats  # (R, classes)


class TwoStageBackend(CanvasBackend):
    familiarity: Familiarity | None = None  # with it, detections say how novel their picture is

    def _find(self, threshold: float, size_wh: Floats, masks: bool) -> Detections:
        model = self.description
        found = merge_regions(self._judge(size_wh), model).at_threshold(threshold)
        if masks and model.mask_classes:
            outlined = np.array([label in model.mask_classes for label in found.labels], bool)
            probabilities = np.full((len(found), MASK_SIDE, MASK_SIDE), np.nan, np.float32)
            if outlined.any():
                probabilities[outlined] = self._outline(found.xyxy[outlined])
            found = replace(found, masks=probabilities)
        if self.familiarity:
            found = with_novelty(
                found, self.familiarity.distances(self._appearance(size_wh)), model
            )
        end_stage("heads")
        return found

    @abstractmethod
    def _judge(self, size_wh: Floats) -> Regions:
        """Runs the network on the canvas. The methods below read the maps of that run."""

    @abstractmethod
    def _outline(self, xyxy: Floats) -> Floats: ...

    @abstractmethod
    def _appearance(self, size_wh: Floats) -> Floats: ...


def merge_regions(regions: Regions, model: ModelDescription) -> Detections:
    """A row for each class of each defect, unsorted. Only its best class has its damage score."""
    xyxy, proposal_scores, damage_scores, class_scores = regions
    damage = np.zeros(len(xyxy), np.float32) if damage_scores is None else damage_scores
    if model.preset == "fast":
        # Its proposals' scores say how well they fit, which the stages are not taught.
        class_scores = np.sqrt(class_scores * proposal_scores[:, None])
        damage = np.sqrt(damage * proposal_scores)

    strength = np.maximum(class_scores.max(axis=1), damage).clip(min=1e-9)
    usable = np.flatnonzero(np.minimum(xyxy[:, 2] - xyxy[:, 0], xyxy[:, 3] - xyxy[:, 1]) >= 1)
    rows = usable[np.argsort(-strength[usable], kind="stable")]
    xyxy, strength = xyxy[rows].astype(np.float32), strength[rows].astype(np.float32)
    clusters = find_clusters(xyxy, model.cluster_iou)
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
