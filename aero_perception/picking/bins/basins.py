"""Where water would stand. A bin holds it whatever lies inside, and whichever wall is lowest."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.picking.bins.cloud import Cloud
from aero_perception.picking.depth_grid import square

MIN_WIDTH = 0.035  # metres: less is a nut's hole, or the gap between two bins
LEVEL_STEP = 0.0025
MIN_NEW_SHARE = 0.003  # of the cells, that must surface for a level to be worth a look
MAX_BORDER_SHARE = 0.5  # of the outline of a basin that the image's border cuts
MIN_CUT_CONVEXITY = 0.8  # the bench around a bin has far less
SHORE_POINTS = 240


class Basin(NamedTuple):
    cells: Flags  # convex, so with the heap that stands out of the water
    level: float  # of the water, along `up`
    cut: bool  # by the border of the image

    def shore(self, cloud: Cloud, heights: Floats) -> Floats:
        """(N, 3) points just out of the water, all around: on the walls, or the rim's edge."""
        mask = self.cells.astype(np.uint8)
        outline = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0][0][:, 0]
        outline = outline[:: 1 + len(outline) // SHORE_POINTS]
        inside = ((outline > 0) & (outline < np.subtract(mask.shape[::-1], 1))).all(axis=1)
        dry = (heights >= self.level) & ~self.cells
        if not dry.any():
            return np.empty((0, 3))
        columns, rows = outline[inside].astype(int).T
        return cloud.points[dry][_nearest(dry)[rows, columns]]


def find_basins(cloud: Cloud, heights: Floats, taken: Flags, cut: bool) -> Iterator[Basin]:
    """From the highest water down. None is offered in `taken`, which the caller may add to."""
    known = cloud.known
    # Growing what is high mends a thin rim, which has gaps.
    ground = cv2.dilate(heights[known][_nearest(known)], square(3))
    step, least = max(LEVEL_STEP, 1.5 * cloud.tolerance), MIN_WIDTH / cloud.cell
    tried = np.full(ground.shape, np.inf, np.float32)  # the area of the last basin offered there
    for level in _levels(ground, step):
        _, labels, stats, _ = cv2.connectedComponentsWithStats(
            (ground < level).astype(np.uint8), connectivity=4
        )
        for label in np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] > least**2 / 2) + 1:
            x, y, width, height, _ = stats[label]
            borders = [x == 0, y == 0, x + width == len(ground.T), y + height == len(ground)]
            if any(borders) != cut or sum(borders) > 2:
                continue
            # A step down, the water is clear of the rim's top.
            wet = (labels == label) & (ground < level - step)
            area = int(wet.sum())
            if area < least**2 / 2 or taken[wet].mean() > 0.5 or area > 0.9 * tried[wet].min():
                continue
            hull = cv2.convexHull(cv2.findNonZero(wet.astype(np.uint8)))
            if min(cv2.minAreaRect(hull)[1]) < least or (cut and not _is_cut_bin(wet, hull)):
                continue
            tried[wet] = area
            cells = cv2.fillConvexPoly(np.zeros(wet.shape, np.uint8), hull, 1) > 0
            yield Basin(cells, level - step, cut)


def _levels(ground: Floats, step: float) -> Iterator[float]:
    ordered = np.sort(ground[::2, ::2], axis=None)
    level, stride = float(ordered[-1]), max(1, int(MIN_NEW_SHARE * len(ordered)))
    while (wet := int(np.searchsorted(ordered, level))) > stride:
        yield level
        level = min(level - step, float(ordered[wet - stride]))


def _is_cut_bin(wet: Flags, hull: Floats) -> bool:
    on_border = wet[[0, -1]].sum() + wet[:, [0, -1]].sum()
    convex = wet.sum() > MIN_CUT_CONVEXITY * cv2.contourArea(hull)
    return bool(convex and on_border < MAX_BORDER_SHARE * cv2.arcLength(hull, True))


def _nearest(mask: Flags) -> Floats:
    """For each cell, which of the mask's cells is nearest, counted in the order of `a[mask]`."""
    outside = (~mask).astype(np.uint8)
    labels = cv2.distanceTransformWithLabels(
        outside, cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL
    )
    return labels[1] - 1
