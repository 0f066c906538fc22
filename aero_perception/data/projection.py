"""What a pinhole camera sees of a mesh."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats, Integers

_TRIANGLES_AT_ONCE = 20_000  # bounds the memory for a fine mesh


def depth_image(triangles: Floats, camera_matrix: Floats, size_wh: tuple[int, int]) -> Floats:
    """Renders (N, 3, 3) triangles with z above 0 into a depth image.

    It is infinite where nothing is.
    """
    width, height = size_wh
    nearness = np.zeros(height * width, np.float32)
    for start in range(0, len(triangles), _TRIANGLES_AT_ONCE):
        seen = triangles[start : start + _TRIANGLES_AT_ONCE] @ camera_matrix.T
        # 1 / z is linear across a triangle's picture, and z is not.
        corners = np.dstack([seen[..., :2], np.ones(seen.shape[:2])]) / seen[..., 2:]
        corners = np.take_along_axis(corners, corners[..., 1].argsort(axis=1)[..., None], axis=1)
        triangle, rows = _whole_numbers(corners[:, 0, 1], corners[:, 2, 1], height)
        top, middle, bottom = corners[triangle].transpose(1, 0, 2)
        upper = (rows < middle[:, 1])[:, None]
        long_edge = _at(top, bottom, 1, rows)
        short_ends = np.where(upper, [top, middle], [middle, bottom])
        short_edge = _at(short_ends[0], short_ends[1], 1, rows)
        ends = np.stack([long_edge[:, 0], short_edge[:, 0]])
        span, columns = _whole_numbers(ends.min(axis=0), ends.max(axis=0), width)
        inverse_depth = _at(long_edge[span], short_edge[span], 0, columns)[:, 2]
        np.maximum.at(nearness, rows[span] * width + columns, inverse_depth.astype(np.float32))
    with np.errstate(divide="ignore"):
        return (1 / nearness).reshape(height, width)


def _whole_numbers(low: Floats, high: Floats, limit: int) -> tuple[Integers, Integers]:
    """Enumerates the integers below `limit` in each range [low, high).

    Returns the index of the range for each integer, and the integers.
    """
    first, end = (np.ceil(np.clip(edge, 0, limit)).astype(int) for edge in (low, high))
    counts = end - first
    ranges = np.repeat(np.arange(len(counts)), counts)
    return ranges, np.arange(counts.sum()) + (end - counts.cumsum())[ranges]


def _at(start: Floats, end: Floats, axis: int, value: Integers) -> Floats:
    """The point on each line whose coordinate `axis` has that value."""
    share = (value - start[:, axis]) / (end[:, axis] - start[:, axis])
    return start + share[:, None] * (end - start)
