"""The bin and the table, which stand out in depth as objects do, and must never be picked."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.masks import distances_to
from aero_perception.geometry.depth_grid import DepthGrid
from aero_perception.geometry.morphology import convex_hull, grown, local_range, sides
from aero_perception.picking.bin.background import expectation
from aero_perception.picking.bin.basins import WARP
from aero_perception.picking.bin.cloud import Cloud
from aero_perception.picking.bin.finding import find_bins
from aero_perception.picking.bin.model import WALL_ERROR, BinBox, render_bin
from aero_perception.picking.pose.surface.main_plane import main_plane
from aero_perception.picking.proposals.region_search import UNKNOWN_LENGTHS
from aero_perception.picking.scene.emptiness import MAX_RIM_WIDTH
from aero_perception.picking.scene.holes import outside_depth_view
from aero_perception.picking.scene.workspace import Workspace

BRIDGE = 3  # cells across which the crest of a rim is followed
SHEET_RATIO = 2.5  # of a wall's height and length to its thickness; a lying rod is as high as wide
MOST_PLANES = 3  # in one terrace
LONGEST = 1.2 * UNKNOWN_LENGTHS[1]  # of an object, with its mask's error
HOLLOW_SHARE = 0.5  # of its convex hull: a rim fills less
RECTANGULAR_SHARE = 0.85  # of the rectangle around it: a circle's hull fills 0.79
WIDEST_RING = 0.12  # metres: a round rim that is wider is that of a bowl or a bucket
LEAST_FRAME_CELLS = 16  # across; a narrower hull says nothing of its shape


def fixtures(space: Workspace, grid: DepthGrid, cloud: Cloud) -> Flags:
    """The cells that show the user's bin and all outside it, or else what may be a bin or table."""
    if (box := space.bin) is None:
        fixed = grid.resampled(_structures(space, cloud).view(np.uint8), cv2.INTER_NEAREST) > 0
        coarse = replace(cloud, points=cloud.points[::2, ::2], cell=2 * cloud.cell)
        for found in find_bins(coarse):
            beyond = found.box.beyond_rim(found.box.to_own_frame(grid.points)).max(axis=-1)
            error = max(WALL_ERROR, WARP * min(found.box.size[:2]))
            fixed |= _on_walls(found.box, grid, error) & (beyond < MAX_RIM_WIDTH)
        return fixed
    points = box.to_own_frame(grid.points)
    fixed = (box.beyond_rim(points) > 0).max(axis=-1) | (points[..., 2] < cloud.tolerance)
    fixed |= _on_walls(box, grid, WALL_ERROR)
    if space.background is not None:
        expected = expectation(space.background, box, grid.camera)
        fixed |= expected.taught & (points[..., 2] < expected.highest + cloud.tolerance)
    return fixed


def is_upright_sheet(own: Flags, heights: Floats, around: Flags, cell: float) -> bool:
    """Whether some cells are thin, long and high, as a wall is whose rim depth shows in pieces."""
    thickness = 2 * float(np.quantile(distances_to(~own)[own], 0.9))
    height = np.median(heights[own]) - np.median(heights[around])
    return bool(min(max(sides(own)), height / cell) > SHEET_RATIO * thickness)


def _on_walls(box: BinBox, grid: DepthGrid, error: float) -> Flags:
    """The readings in or behind a bin's walls."""
    walls = render_bin(box.thickened(error), grid.camera)
    return ~walls.floor & (grid.depth >= walls.depth)


def _structures(space: Workspace, cloud: Cloud) -> Flags:
    """The level planes that leave the view, are too long for an object, or are frames."""
    points = cloud.points @ space.axes.astype("f4")
    heights, step = np.ascontiguousarray(points[..., 2]), 2 * max(cloud.tolerance, cloud.cell)
    envelope = local_range(heights, BRIDGE)[1]
    envelope[~grown(cloud.known, BRIDGE)] = np.nan
    lowest, highest = local_range(envelope, 3)
    level, crest = np.isfinite(envelope) & (highest < lowest + step), envelope < heights + step
    border, fixed = _border(space, cloud), np.zeros_like(level)
    # A ramp may join a floor to an object or to a rim, so one plane is taken off at a time.
    for _ in range(MOST_PLANES):
        for window, terrace in _terraces(level):
            own = terrace & crest[window]
            if not _is_structure(own, points[window], border[window], cloud.cell):
                level[window] &= ~terrace
                continue
            plane = main_plane(cloud.points[window][own])
            own &= np.abs(plane.heights(cloud.points[window])) < step
            fixed[window] |= own & _is_structure(own, points[window], border[window], cloud.cell)
            level[window] &= ~(terrace & grown(own, BRIDGE))
    # Under a rim is its wall.
    rims = local_range(np.where(fixed, heights, np.float32("nan")), 3 * BRIDGE)[1]
    return fixed | (heights < rims)


def _border(space: Workspace, cloud: Cloud) -> Flags:
    """The cells near the end of what depth can show."""
    margin = outside_depth_view(space.grid(cloud.cell)).view(np.uint8)
    outside = cv2.resize(margin, cloud.known.shape[::-1], interpolation=cv2.INTER_NEAREST) > 0
    outside[[0, -1]] = outside[:, [0, -1]] = True
    return grown(outside, 2 * BRIDGE + 1)


def _terraces(level: Flags) -> Iterator[tuple[tuple[slice, slice], Flags]]:
    """The window and the cells of each connected piece that is not tiny."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(level.view(np.uint8), connectivity=4)
    for label, (x, y, width, height, _) in enumerate(stats.tolist()):
        if label and max(width, height) > LEAST_FRAME_CELLS:
            window = np.s_[y : y + height, x : x + width]
            yield window, labels[window] == label


def _is_structure(cells: Flags, points: Floats, border: Flags, cell: float) -> bool:
    if cells.sum() < LEAST_FRAME_CELLS:
        return False
    hull = cv2.convexHull(np.ascontiguousarray(points[cells, :2]))
    width, length = sorted(cv2.minAreaRect(hull)[1])
    if length > LONGEST or (cells & border).any():
        return True
    is_hollow = cells.sum() < HOLLOW_SHARE * convex_hull(cells).sum()
    is_rectangular = cv2.contourArea(hull) > RECTANGULAR_SHARE * width * length
    is_wide = width > (LEAST_FRAME_CELLS * cell if is_rectangular else WIDEST_RING)
    return bool(is_hollow and is_wide)
