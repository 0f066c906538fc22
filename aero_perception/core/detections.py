"""What a detector found in one image."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers


@dataclass(frozen=True)
class Detections:
    """Parallel arrays with a row for each object, the highest score first.

    The optional arrays are None when the model never learned them.
    """

    xyxy: Floats  # (N, 4) in pixel edges: a box around the whole image is [0, 0, width, height]
    scores: Floats  # (N,) from 0 to 1
    class_ids: Integers  # (N,) indices into class_names
    class_names: tuple[str, ...]
    axes: Floats | None = None  # (N, 2) unit (x, y) along the long axis; NaN where there is none
    axis_signed: Flags | None = None  # (N,) whether the axis is known to run from head to tip
    visibility: Floats | None = None  # (N,) the uncovered share of the part; NaN if not learned

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: Integers | Flags | slice) -> Detections:
        return replace(self, **{name: getattr(self, name)[rows] for name in self._array_names()})

    @staticmethod
    def joined(parts: Sequence[Detections]) -> Detections:
        """The rows of several results of one model, in the given order."""
        names = parts[0]._array_names()
        arrays: dict[str, Any] = {n: np.concatenate([getattr(p, n) for p in parts]) for n in names}
        return replace(parts[0], **arrays)

    def _array_names(self) -> list[str]:
        return [name for name, value in vars(self).items() if isinstance(value, np.ndarray)]

    def shifted(self, x: float, y: float) -> Detections:
        return replace(self, xyxy=self.xyxy + np.array([x, y, x, y]))

    @property
    def labels(self) -> list[str]:
        return [self.class_names[class_id] for class_id in self.class_ids]

    def to_records(self) -> list[dict[str, Any]]:
        """One JSON-ready dictionary for each detection."""
        records: list[dict[str, Any]] = []
        for row, label in enumerate(self.labels):
            record: dict[str, Any] = {
                "label": label,
                "score": round(float(self.scores[row]), 4),
                "box": [round(float(edge), 2) for edge in self.xyxy[row]],
            }
            if self.axes is not None and np.isfinite(self.axes[row]).all():
                record["axis"] = [round(float(part), 4) for part in self.axes[row]]
                record["axis_signed"] = self.axis_signed is not None and bool(self.axis_signed[row])
            if self.visibility is not None and np.isfinite(self.visibility[row]):
                record["visibility"] = round(float(self.visibility[row]), 3)
            records.append(record)
        return records
