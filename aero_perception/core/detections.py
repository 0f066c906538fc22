"""What a detector found in one image."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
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
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays: dict[str, Any] = {
            name: value[rows] for name, value in values.items() if isinstance(value, np.ndarray)
        }
        return replace(self, **arrays)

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
