"""What instance masks add to boxes: which pixels are the part, and which lie just beside it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.detections import Detections

BORDER = 3  # cells around each box, so that what lies beside a mask has cells too
MIN_CELLS = 12  # a mask with fewer says less than its box
SECTORS = 8  # enough to tell a ring from a band across it


@dataclass(frozen=True)
class Silhouettes:
    """The masks of N parts. Offsets are in pixels from the middle of each box."""

    probabilities: Floats  # (N, side, side), border included; zeros for a part without a mask
    cells: Floats  # (N, 2) pixels across and down a cell

    @classmethod
    def of(cls, detections: Detections) -> Silhouettes | None:
        if detections.masks is None or not len(detections):
            return None
        masks = np.nan_to_num(detections.masks).astype(np.float32)
        masks[(masks > 0.5).sum(axis=(1, 2)) < MIN_CELLS] = 0
        sizes = detections.xyxy[:, 2:] - detections.xyxy[:, :2]
        padded = np.pad(masks, ((0, 0), (BORDER, BORDER), (BORDER, BORDER)))
        return cls(padded, (sizes / masks.shape[-1]).astype(np.float32))

    def __getitem__(self, rows: Integers | Flags) -> Silhouettes:
        return Silhouettes(self.probabilities[rows], self.cells[rows])

    @cached_property
    def inside(self) -> Flags:
        """Which of the (N, K) cells at `offsets` lie inside each mask."""
        return self.probabilities.reshape(len(self.cells), -1) > 0.5

    @property
    def present(self) -> Flags:
        return self.inside.max(axis=1)

    @property
    def solid(self) -> Flags:
        """Whether each mask has no hole in its middle."""
        side = self.probabilities.shape[-1]
        middle = slice(side // 2 - 2, side // 2 + 2)
        return self.probabilities[:, middle, middle].min(axis=(1, 2)) > 0.5

    @cached_property
    def core(self) -> Flags:
        """The masks without their outermost cells, which may have run off the part."""
        return self._morphed(cv2.MORPH_ERODE, 1)

    @property
    def beside(self) -> Flags:
        return self._morphed(cv2.MORPH_DILATE, BORDER - 1) & ~self.inside

    @cached_property
    def offsets(self) -> tuple[Floats, Floats]:
        x, y = _unit_cells(self.probabilities.shape[-1])
        return self.cells[:, :1] * x, self.cells[:, 1:] * y

    @property
    def sectors(self) -> Floats:
        """(K, sectors): 1 where a cell lies in that slice of the box, away from its middle."""
        return _sectors(self.probabilities.shape[-1])

    @cached_property
    def alternate(self) -> Integers:
        """Every other cell of every other row, within the box."""
        side = self.probabilities.shape[-1]
        steps = np.arange(BORDER, side - BORDER, 2)
        return (steps[:, None] * side + steps).ravel()

    def at(self, dx: Floats, dy: Floats) -> Floats:
        """The probabilities at (N, ...) offsets."""
        count, side = self.probabilities.shape[:2]
        x, y = (
            (part.reshape(count, -1) / self.cells[:, [axis]] + (side - 1) / 2).clip(0, side - 1)
            for axis, part in enumerate((dx, dy))
        )
        # OpenCV takes under 32,768 rows, so the masks lie side by side in rows of this many.
        rows, columns = np.divmod(np.arange(count)[:, None], 32)
        sheet = np.zeros((rows[-1, 0] + 1, side, 32, side), np.float32)
        sheet[rows[:, 0], :, columns[:, 0]] = self.probabilities
        places = ((x + side * columns).astype("f4"), (y + side * rows).astype("f4"))
        return cv2.remap(sheet.reshape(-1, 32 * side), *places, cv2.INTER_LINEAR).reshape(dx.shape)

    def smoothed(self, values: Floats) -> Floats:
        """(N, K) values of the cells, each as the mean of its known neighbours. NaN stays."""
        stacked = values.reshape(-1, self.probabilities.shape[-1])
        known = np.isfinite(stacked)
        total, share = (cv2.blur(p, (3, 3)) for p in (np.nan_to_num(stacked), known.astype("f4")))
        return (total / np.where(known, share, np.float32(np.nan))).reshape(values.shape)

    def principal_axes(self) -> tuple[Floats, Floats]:
        """Each mask's unsigned (N, 2) principal axis, and its length over its width."""
        x, y = _unit_cells(self.probabilities.shape[-1])
        sums = self.inside.astype("f4") @ np.column_stack([1 + 0 * x, x, y, x * x, y * y, x * y])
        _, x, y, xx, yy, xy = sums.T / np.maximum(sums[:, 0], 1)
        wide, high = self.cells.T
        return _axes_of((xx - x * x) * wide**2, (yy - y * y) * high**2, (xy - x * y) * wide * high)

    def extents(self, axes: Floats) -> tuple[Floats, Floats]:
        """Along (N, 2) axes: each mask's length, and (N, 2) the middle of its centre line."""
        (dx, dy), (x, y) = self.offsets, axes.astype("f4").T[..., None]
        along, across = dx * x + dy * y, dy * x - dx * y
        first = np.where(self.inside, along, np.inf).min(axis=1)
        last = np.where(self.inside, along, -np.inf).max(axis=1)
        aside = (across * self.inside).sum(axis=1) / self.inside.sum(axis=1)
        middles = ((first + last) / 2)[:, None] * axes + aside[:, None] * axes[:, ::-1] * [-1, 1]
        return last - first + np.hypot(*(self.cells * axes).T), middles

    def _morphed(self, operation: int, cells: int) -> Flags:
        """Erodes or dilates all masks at once, stacked. Their borders keep them apart."""
        stacked = self.inside.reshape(-1, self.probabilities.shape[-1]).view(np.uint8)
        kernel = np.ones((2 * cells + 1,) * 2, np.uint8)
        return cv2.morphologyEx(stacked, operation, kernel).reshape(self.inside.shape) > 0


@cache
def _unit_cells(side: int) -> Floats:
    """(2, K): each cell's x and y from the middle."""
    return (np.indices((side, side))[::-1].reshape(2, -1) - (side - 1) / 2).astype(np.float32)


@cache
def _sectors(side: int) -> Floats:
    x, y = _unit_cells(side)
    sector = np.floor(np.arctan2(y, x) / (2 * np.pi) * SECTORS) % SECTORS
    outer = np.hypot(x, y) > (side - 2 * BORDER) / 4
    return ((sector[:, None] == np.arange(SECTORS)) & outer[:, None]).astype(np.float32)


def principal_axes(dx: Floats, dy: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The unsigned (N, 2) axes and elongations of (N, K) points whose weights add up to 1."""
    dx, dy = (part - (part * weights).sum(axis=1, keepdims=True) for part in (dx, dy))
    return _axes_of(*((part * weights).sum(axis=1) for part in (dx * dx, dy * dy, dx * dy)))


def _axes_of(xx: Floats, yy: Floats, xy: Floats) -> tuple[Floats, Floats]:
    difference, angles = np.hypot(xx - yy, 2 * xy), np.arctan2(2 * xy, xx - yy) / 2
    elongations = np.sqrt((xx + yy + difference) / np.maximum(xx + yy - difference, 1e-6))
    return np.column_stack([np.cos(angles), np.sin(angles)]), elongations
