"""The detector prior: what the network says of a detection besides its outline."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.detections import Detections
from aero_perception.shapes.part_model import PartModel

# Costs are those of evidence.py. A fit that is very good overrules the class.
OTHER_CLASS_COST = 0.6
FAINT_COST, SURE_SCORE = 0.7, 0.5
DECISIVE_SCORE = 0.7  # a part is seldom misnamed with more
REVERSED_COST = 0.12  # under the margin that a fit needs, so the network never decides alone


@dataclass(frozen=True)
class DetectorPrior:
    label: str = ""
    class_names: tuple[str, ...] = ()
    head_to_tip: Floats | None = None  # (2,) in the image
    score: float = 1.0
    visibility: float = 1.0

    @classmethod
    def of(cls, detections: Detections, row: int) -> DetectorPrior:
        axes, signed, names = detections.axes, detections.axis_signed, detections.class_names
        direction = axes[row] if axes is not None and signed is not None and signed[row] else None
        learned = detections.visibility
        visibility = 1.0 if learned is None or math.isnan(learned[row]) else float(learned[row])
        label, score = names[detections.class_ids[row]], float(detections.scores[row])
        return cls(label, names, direction, score, visibility)

    @property
    def low_confidence_cost(self) -> float:
        """By how much a fit must be better, as the detection may be nothing."""
        return FAINT_COST * max(1 - self.score / SURE_SCORE, 0)

    def class_cost(self, model: PartModel) -> float:
        own = self._class_of(model)
        return OTHER_CLASS_COST if own is not None and own != self.label else 0.0

    def rules_out(self, models: Sequence[PartModel]) -> bool:
        """Whether it is sure of a class that no listed part has."""
        return self.score > DECISIVE_SCORE and all(map(self.class_cost, models))

    def is_reversed(self, model: PartModel, poses: Floats) -> Flags:
        """For (K, 3, 4) poses."""
        if self.head_to_tip is None or not model.elongated or model.symmetry.reversible:
            return np.zeros(len(poses), bool)
        axes = poses[:, :2, 2] - poses[:, :2, 3] * (poses[:, 2:, 2] / poses[:, 2:, 3])
        return axes @ self.head_to_tip < 0

    def costs(self, model: PartModel, poses: Floats) -> Floats:
        return self.class_cost(model) + REVERSED_COST * self.is_reversed(model, poses)

    def _class_of(self, model: PartModel) -> str | None:
        """None if it is not known which of the network's classes the part is."""
        if model.name in self.class_names:
            return model.name
        return model.fastener_class if model.fastener_class in self.class_names else None
