"""Grows, shrinks and measures the regions of a mask."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers


def disc(diameter: float) -> Flags:
    """A kernel with an odd number of cells across."""
    reach = round((diameter - 1) / 2)
    steps = np.arange(-reach, reach + 1)
    return (np.hypot(steps, steps[:, None]) <= reach + 0.25).astype(np.uint8)


def square(side: int) -> Flags:
    return np.ones((side, side), np.uint8)


def grown(mask: Flags, side: int) -> Flags:
    return cv2.dilate(mask.astype(np.uint8), square(side)) > 0


def shrunk(mask: Flags, side: int) -> Flags:
    """Erodes a mask with a square. The border of the grid erodes nothing."""
    return cv2.erode(mask.astype(np.uint8), square(side)) > 0


def opened(mask: Flags, side: int) -> Flags:
    """The morphological opening: the parts of a mask that are at least `side` cells wide."""
    anchor = (side - 1) // 2  # opposite to the erosion's, or an even side would shift the mask
    core = shrunk(mask, side).astype(np.uint8)
    return cv2.dilate(core, square(side), anchor=(anchor, anchor)) > 0


def regions(mask: Flags, least_cells: float = 1) -> list[Flags]:
    """The connected components of a mask, largest first."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    areas = stats[1:, cv2.CC_STAT_AREA]
    return [labels == index + 1 for index in np.argsort(-areas) if areas[index] >= least_cells]


def sides(mask: Flags) -> tuple[float, ...]:
    """The side lengths of the smallest rotated rectangle around a mask."""
    return (
        tuple(cv2.minAreaRect(np.vstack(outlines))[1]) if (outlines := _outlines(mask)) else (0, 0)
    )


def convex_hull(mask: Flags) -> Flags:
    filled = np.zeros(mask.shape, np.uint8)
    if outlines := _outlines(mask):
        cv2.fillConvexPoly(filled, cv2.convexHull(np.vstack(outlines)), 1)
    return filled > 0


def _outlines(mask: Flags) -> Sequence[Integers]:
    return cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]


def local_means(values: Floats, among: Flags, side: int) -> Floats:
    """The mean of the chosen values in a square around each cell; NaN where there is none."""
    total, weight = (
        cv2.blur(each.astype(np.float32), (side, side))
        for each in (np.where(among, values, 0), among)
    )
    return total / np.where(weight > 0.5 / side**2, weight, np.float32(np.nan))


def local_range(values: Floats, side: int) -> tuple[Floats, Floats]:
    """The least and the greatest value in a square around each cell. NaN is left out."""
    unknown = np.isnan(values)
    least = cv2.erode(np.where(unknown, np.float32(np.inf), values), square(side))
    return least, cv2.dilate(np.where(unknown, np.float32(-np.inf), values), square(side))
