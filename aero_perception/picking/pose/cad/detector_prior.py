"""The detector prior: what the network says of a proposal besides its outline."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.picking.proposals.regions import OBJECT
from aero_perception.shapes.part_model import PartModel

DECISIVE_SCORE = 0.7  # a part is seldom misnamed with more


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
    def is_region(self) -> bool:
        """Whether it is a region, which has no class and may be a piece of a part."""
        return self.label == OBJECT

    def rules_out(self, models: Sequence[PartModel]) -> bool:
        """Whether it is sure of a class that no listed part has, so that nothing need be fitted."""
        classes = {self._class_of(model) for model in models}
        return (
            not self.is_region and self.score > DECISIVE_SCORE and not classes & {self.label, None}
        )

    def _class_of(self, model: PartModel) -> str | None:
        """The network's class for a part, or None if that is not known."""
        names = (name for name in (model.name, model.fastener_class) if name in self.class_names)
        return next(names, None)

    def cues(self, model: PartModel, poses: Floats) -> Floats:
        """(K, 5) for K poses: doubt, cover, the same class, another class, the same direction."""
        cues = np.zeros((len(poses), 5))
        if self.is_region:
            return cues
        own = self._class_of(model)
        cues[:, 0], cues[:, 1] = 1 - self.score, 1 - self.visibility
        cues[:, 2 if own == self.label else 3] = self.score * (own is not None)
        if self.head_to_tip is not None and model.elongated and not model.symmetry.reversible:
            right, down = self.head_to_tip.tolist()
            for row, ((a, x), (b, y), (c, z)) in enumerate(poses[:, :, 2:].tolist()):
                cues[row, 4] = math.copysign(1, (a - x * c / z) * right + (b - y * c / z) * down)
        return cues
