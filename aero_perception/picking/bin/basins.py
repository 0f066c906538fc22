"""Proposes bins as the basins of the height map, whatever lies inside them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.floor_normal import level_axes
from aero_perception.geometry.morphology import grown, square
from aero_perception.picking.bin.cloud import Cloud

MIN_WIDTH = 0.035  # metres: less is a nut's hole, or the gap between two bins
MIN_NEW_SHARE = 0.01  # of the cells, that must surface for a level to be worth a look
MIN_CUT_CONVEXITY = 0.7  # of a basin at the image's border; the bench around a bin has less
# A circle has 22% of its outline within this angle of two axes, and a bin over half.
ALIGNED, MIN_ALIGNED_SHARE = np.radians(10), 0.55
HOLE_REACHES = 10, 1.5  # cells from the nearest reading: a wide shadow, and a seam
WARP = 0.02  # of a bin's width, by which moulding and wavy depth may bend its floor and rim


class Basin(NamedTuple):
    """A roughly rectangular pool of the cloud."""

    cells: Flags  # of every other row and column; convex, so with a heap that stands out
    wet: Floats  # (N, 3) some of its points under water
    axes: Floats  # (3, 3) whose columns lie along its sides, and up
    score: float  # metres by which the straight part of its outline is longer than the rest
    slack: float  # how far from flat and straight a bin of its size may be measured
    at_border: bool  # of the image

    def cells_of(self, cloud: Cloud) -> Flags:
        """Gives its cells on the cloud's own grid."""
        rows, columns = cloud.known.shape
        return self.cells.repeat(2, axis=0).repeat(2, axis=1)[:rows, :columns]


def find_basins(cloud: Cloud, up: Floats) -> Iterator[Basin]:
    """Lowers the water step by step, and yields each pool whenever it has clearly shrunk."""
    points, known = cloud.points[::2, ::2], cloud.known[::2, ::2]
    border = np.pad(np.zeros(np.subtract(known.shape, 4).clip(0), bool), 2, constant_values=True)
    step, least = 2 * cloud.tolerance, (MIN_WIDTH / cloud.cell / 2) ** 2 / 2
    for ground in _grounds(cloud, up):
        tried = np.zeros(ground.shape, np.float32)  # the size of the last pool there
        for level in _levels(ground, step):
            _, labels, stats, _ = cv2.connectedComponentsWithStats(
                (ground < level).astype(np.uint8), connectivity=4
            )
            for label in np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] > least) + 1:
                x, y, width, height, area = stats[label].tolist()
                left, top = max(0, x - 1), max(0, y - 1)
                window = np.s_[top : y + height + 1, left : x + width + 1]
                pool = labels[window] == label
                # Its bounds count too, since it may have lost only a thin leak over the rim.
                size = area * width * height
                if size > 0.8 * tried[window][pool][0] > 0:
                    continue
                # Holes and the image's border alone hold water too, but are no bin.
                bank = grown(pool, 3) & ~pool & np.isfinite(ground[window])
                if bank.sum() < (width + height) / 2:
                    continue
                tried[window][pool] = size
                # A step down, the water is clear of the rim's top.
                wet = pool & (ground[window] < level - step) & known[window]
                if wet.sum() < least:
                    continue
                hull = cv2.convexHull(cv2.findNonZero(wet.astype(np.uint8)))
                hull = hull + np.array([left, top], np.int32)
                cells = cv2.fillConvexPoly(np.zeros(known.shape, np.uint8), hull, 1) > 0
                at_border = border[window][wet]
                if at_border.any() and wet.sum() < MIN_CUT_CONVEXITY * (known & cells).sum():
                    continue
                under = points[window][wet]
                if outline := _outline(under, at_border, up):
                    axes, score = outline
                    slack = WARP * float(np.ptp(under @ axes[:, :2], axis=0).min())
                    sample, slack = under[:: 1 + len(under) // 5000], max(slack, cloud.tolerance)
                    yield Basin(cells, sample, axes, score, slack, bool(at_border.any()))


def _grounds(cloud: Cloud, up: Floats) -> Iterator[Floats]:
    """Yields heights at every other cell, with the narrow holes filled and the others as dams.

    A hole may be a shadow on the floor or a wall without depth, so two widths have their turn.
    """
    distances, nearest = cv2.distanceTransformWithLabels(
        (~cloud.known).astype(np.uint8), cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL
    )
    filled = (cloud.points[cloud.known] @ up.astype("f4"))[nearest - 1]
    for reach in HOLE_REACHES[: 1 + int(distances.max() > min(HOLE_REACHES))]:
        # Growing what is high mends a thin rim, which has gaps.
        yield cv2.dilate(np.where(distances > reach, np.inf, filled), square(3))[::2, ::2]


def _levels(ground: Floats, step: float) -> Iterator[float]:
    ordered = np.sort(ground[np.isfinite(ground)])
    level, stride = float(ordered.max(initial=-np.inf)), 1 + int(MIN_NEW_SHARE * len(ordered))
    while (wet := int(np.searchsorted(ordered, level))) > stride:
        yield level
        level = min(level - step, float(ordered[wet - stride]))


def _outline(points: Floats, at_border: Flags, up: Floats) -> tuple[Floats, float] | None:
    """Gives a basin's axes and score from its outline from above, or None for another shape."""
    level = level_axes(up)
    xy = (points @ level[:, :2]).astype("f4")
    corners = cv2.convexHull(xy, returnPoints=False)[:, 0].astype(int)
    if min(cv2.minAreaRect(xy[corners])[1]) < MIN_WIDTH:
        return None
    following = np.roll(corners, -1)
    edges = (xy[following] - xy[corners]) @ [1, 1j]
    perimeter, edges = np.abs(edges).sum(), edges[~(at_border[corners] & at_border[following])]
    lengths = np.abs(edges)
    if lengths.sum() < perimeter / 3:  # a bin shows two walls, so about half of its outline
        return None
    turns = (edges / lengths) ** 4  # alike for directions a quarter turn apart
    aligned = np.abs(np.angle(turns[:, None] / turns)) < 4 * ALIGNED
    weights = aligned[(aligned @ lengths).argmax()] * lengths
    if weights.sum() < MIN_ALIGNED_SHARE * lengths.sum():
        return None
    axes = level @ cv2.Rodrigues(np.array([0, 0, np.angle(weights @ turns) / 4]))[0]
    return axes, float(2 * weights.sum() - lengths.sum())
