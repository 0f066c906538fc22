"""What a two-stage detector reads from its (rows, columns, channels) maps, without torch."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.familiarity import MIN_DEVIATION, covered_cells
from aero_perception.core.jit import njit
from aero_perception.core.region_layout import CONTEXT_PIXELS, Pooling


def pool_regions(maps: Sequence[Floats], xyxy: Floats, pooling: Pooling) -> Floats:
    """RoIAlign to (N, side, side, channels), as models.rcnn.box_stage.RegionPool does in torch."""
    margins = pooling.context * (xyxy[:, 2:] - xyxy[:, :2] + CONTEXT_PIXELS)
    grown = (xyxy + np.hstack([-margins, margins])).astype(np.float32)
    areas = (grown[:, 2] - grown[:, 0]) * (grown[:, 3] - grown[:, 1])
    levels = np.searchsorted(
        [pooling.least_area(n) for n in range(1, pooling.levels)], areas, "right"
    )
    pooled = np.zeros((len(xyxy), pooling.side, pooling.side, maps[0].shape[2]), np.float32)
    for level in range(pooling.levels):
        in_cells = grown / (pooling.finest_stride << level)
        _align(maps[level], in_cells, np.flatnonzero(levels == level), pooling.samples, pooled)
    return pooled


@njit(cache=True, nogil=True, fastmath=True)
def _align(cells: Floats, xyxy: Floats, boxes: Integers, samples: int, pooled: Floats) -> None:
    """torchvision's `roi_align` with `aligned=False`. It adds to the rows `boxes` of `pooled`."""
    points = pooled.shape[1] * samples
    for box in boxes:
        for row in range(points):
            top, bottom, above, below = _taps(
                xyxy[box, 1], xyxy[box, 3], (row + 0.5) / points, cells.shape[0]
            )
            for column in range(points):
                left, right, before, after = _taps(
                    xyxy[box, 0], xyxy[box, 2], (column + 0.5) / points, cells.shape[1]
                )
                share, total = (
                    np.float32(1 / samples**2),
                    pooled[box, row // samples, column // samples],
                )
                for channel in range(len(total)):
                    upper = before * cells[top, left, channel] + after * cells[top, right, channel]
                    lower = (
                        before * cells[bottom, left, channel]
                        + after * cells[bottom, right, channel]
                    )
                    total[channel] += share * (above * upper + below * lower)


@njit()
def _taps(
    start: float, end: float, share: float, length: int
) -> tuple[np.uint64, np.uint64, np.float32, np.float32]:
    """The two cells around a point along a box, and their weights: 0 for a point off the map."""
    place = start + share * max(end - start, 1)
    if not -1 <= place <= length:
        return np.uint64(0), np.uint64(0), np.float32(0), np.float32(0)
    place = min(max(place, 0), length - 1)
    first = int(place)
    weight = np.float32(place - first)
    return np.uint64(first), np.uint64(min(first + 1, length - 1)), np.float32(1) - weight, weight


def appearance(trunk_maps: Sequence[Floats], size_wh: Sequence[float]) -> Floats:
    """A picture's appearance as core.familiarity defines it. It covers `size_wh` of the input."""
    parts = []
    for cells, (rows, columns) in zip(trunk_maps, covered_cells(size_wh), strict=True):
        mean, square = _moments(cells, rows, columns)
        parts += [mean, np.log(np.sqrt(np.maximum(square - mean**2, 0)) + MIN_DEVIATION)]
    return np.concatenate(parts, dtype=np.float32)


@njit(cache=True, nogil=True, fastmath=True)
def _moments(cells: Floats, rows: int, columns: int) -> Floats:
    """Each channel's mean and mean square."""
    length, channels = columns * cells.shape[2], cells.shape[2]
    sums, squares = np.zeros(length, np.float32), np.zeros(length, np.float32)
    for line in cells.reshape(len(cells), -1)[:rows]:
        for place in range(length):
            sums[place] += line[place]
            squares[place] += line[place] * line[place]
    moments = np.zeros((2, channels))
    for column in range(columns):
        for channel in range(channels):
            moments[0, channel] += sums[column * channels + channel] / (rows * columns)
            moments[1, channel] += squares[column * channels + channel] / (rows * columns)
    return moments
