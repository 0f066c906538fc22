"""What a detector found in one image."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.masks import mask_patch
from aero_perception.core.run_length_coding import encode

UNNAMED_DAMAGE = "damage"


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
    masks: Floats | None = None  # (N, 28, 28) probabilities across each box; NaN for no mask
    damage_scores: Floats | None = None  # (N,) a first stage's score for damage of any class
    is_capped: bool = False  # whether more scored enough than are kept
    novelty: float | None = None  # distance from the training pictures, as a share of the limit
    # (K, 4) boxes around all that scored at all, for adaptive tiling. They belong to no row, so
    # selecting or moving rows drops them.
    hints: Floats | None = None

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: Integers | Flags | slice) -> Detections:
        arrays = {name: getattr(self, name)[rows] for name in self._array_names()}
        return replace(self, **arrays, hints=None)

    @staticmethod
    def joined(parts: Sequence[Detections]) -> Detections:
        """The rows of several results of one model, in the given order."""
        names = parts[0]._array_names()
        arrays: dict[str, Any] = {n: np.concatenate([getattr(p, n) for p in parts]) for n in names}
        is_capped = any(part.is_capped for part in parts)
        return replace(parts[0], **arrays, is_capped=is_capped, hints=None)

    def _array_names(self) -> list[str]:
        fields = vars(self).items()
        return [name for name, value in fields if isinstance(value, np.ndarray) and name != "hints"]

    def shifted(self, x: float, y: float) -> Detections:
        return replace(self, xyxy=self.xyxy + np.array([x, y, x, y]), hints=None)

    def transposed(self) -> Detections:
        """The same detections in the image with its rows and columns swapped."""
        axes = None if self.axes is None else self.axes[:, ::-1]
        masks = None if self.masks is None else np.ascontiguousarray(self.masks.swapaxes(1, 2))
        return replace(self, xyxy=self.xyxy[:, [1, 0, 3, 2]], axes=axes, masks=masks, hints=None)

    def at_threshold(self, threshold: float) -> Detections:
        """The detections that reach the threshold, best first.

        One that reaches it only with its damage score gets the class `damage`.
        """
        found = self
        if self.damage_scores is not None:
            unnamed = (self.scores < threshold) & (self.damage_scores >= threshold)
            found = replace(
                self,
                scores=np.where(unnamed, self.damage_scores, self.scores),
                class_ids=np.where(unnamed, self.class_names.index(UNNAMED_DAMAGE), self.class_ids),
            )
            if self.masks is not None:
                found = replace(found, masks=np.where(unnamed[:, None, None], np.nan, self.masks))
        order = np.argsort(-found.scores, kind="stable")
        return found[order[found.scores[order] >= threshold]]

    def has_mask(self, row: int) -> bool:
        return self.masks is not None and bool(np.isfinite(self.masks[row, 0, 0]))

    def patch(self, row: int, size_wh: tuple[int, int]) -> tuple[tuple[slice, slice], Flags]:
        """The rows and columns of a detection's box, and its mask there.

        A detection without a mask fills its box.
        """
        mask = self.masks[row] if self.masks is not None and self.has_mask(row) else None
        return mask_patch(mask, self.xyxy[row], size_wh)

    def pixel_mask(self, row: int, size_wh: tuple[int, int]) -> Flags:
        """A detection's mask as a (height, width) image."""
        mask = np.zeros(size_wh[::-1], bool, order="F")
        window, inside = self.patch(row, size_wh)
        mask[window] = inside
        return mask

    def instance_image(self, size_wh: tuple[int, int]) -> Integers:
        """The uint16 instance map: 0, or one more than the row of the pixel's best detection."""
        image = np.zeros(size_wh[::-1], np.uint16)
        for row in reversed(range(len(self))):
            window, mask = self.patch(row, size_wh)
            image[window][mask] = row + 1
        return image

    @property
    def is_unfamiliar(self) -> bool:
        """Whether the picture is unlike all that the model was trained on."""
        return self.novelty is not None and not self.novelty <= 1

    @property
    def labels(self) -> list[str]:
        return [self.class_names[class_id] for class_id in self.class_ids]

    def to_records(self, size_wh: tuple[int, int] | None = None) -> list[dict[str, Any]]:
        """One JSON-ready dictionary for each detection. Masks need the image's size."""
        columns = zip(self.labels, _rounded(self.scores, 4), _rounded(self.xyxy, 2), strict=True)
        records = [{"label": label, "score": score, "box": box} for label, score, box in columns]
        if self.axes is not None:
            axes = _rounded(self.axes, 4)
            for row in np.flatnonzero(np.isfinite(self.axes).all(axis=1)).tolist():
                signed = self.axis_signed is not None and bool(self.axis_signed[row])
                records[row] |= {"axis": axes[row], "axis_signed": signed}
        if self.visibility is not None:
            shares = _rounded(self.visibility, 3)
            for row in np.flatnonzero(np.isfinite(self.visibility)).tolist():
                records[row]["visibility"] = shares[row]
        if size_wh and self.masks is not None:
            rows = np.flatnonzero(np.isfinite(self.masks[:, 0, 0])).tolist()
            windows = (mask_patch(self.masks[row], self.xyxy[row], size_wh) for row in rows)
            patches = ((mask, across.start, down.start) for (down, across), mask in windows)
            for row, (coded, area) in zip(rows, encode(patches, size_wh), strict=True):
                records[row] |= {"mask": coded, "mask_area": area}
        return records


def _rounded(values: Floats, digits: int) -> list[Any]:
    return np.round(np.asarray(values, np.float64), digits).tolist()
