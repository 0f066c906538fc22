"""The evidence that `EMPTY` needs: a floor that is seen, all of it, with nothing on it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.surface_fit import fit_residuals
from aero_perception.picking.bin_check import FLOOR_TOLERANCE, BinView, inner_half_size, within
from aero_perception.picking.bins.blind_spots import decode_blind_spots, floor_means
from aero_perception.picking.depth_grid import (
    DepthGrid,
    grown,
    has_region,
    opened,
    regions,
    shrunk,
    sides,
    square,
)
from aero_perception.picking.emptiness.floor_edge import edge_shows_object
from aero_perception.picking.emptiness.floor_relief import (
    MIN_OBJECT_AREA,
    MIN_OBJECT_HEIGHT,
    floor_step,
    has_object,
)
from aero_perception.picking.emptiness.plain_picture import MIN_CONTRAST, picture_shows_object
from aero_perception.picking.workspace import BinBox, Workspace, floor_normal

CELL = 0.002  # metres: under the width of an M6 washer's ring
# A square so wide, with that share unknown, could be a shiny M4 screw or M6 washer. The seams in a
# structured-light camera's depth, up to 3 mm wide, stay under both.
PART_SIZED_HOLES = ((0.006, 0.8), (0.012, 0.47))
# A floor is this large at least, so that the inside of a cup or a bearing is none.
MIN_FLOOR_SHARE, MIN_FLOOR_WIDTH = 0.03, 0.04
FLOOR_CANDIDATES = 3  # levels to try: a bin's floor, the bench, and the room's floor
MAX_RIM_WIDTH = 0.028  # metres; a stacking bin's is 15 mm, more in its corners, and an arm is wider
MAX_TOP_SLOPE = 0.5  # what is flatter faces up; the sloping front of a stacking bin has 1
# As shares of the rim's height: the lowest front of a stacking bin, and what is still the rim.
LOW_FRONT, RIM_BAND = 0.4, 0.85
MAX_HIDDEN_SHARE = 0.3  # of the floor; a deep bin's near wall hides that at a tilt of 30 degrees
ENCLOSED_SHARE = 0.4  # of the floor: two walls in view make a triangle of half of it

NO_FLOOR = "depth shows no bare surface"
OBJECT = f"{NO_FLOOR}, but something that the model does not know"
HOLE = f"{NO_FLOOR}: it has a hole that could hide a part"
BLIND_SPOT_CHANGED = "where the bin never has depth, the picture is not that of the empty bin"


def why_not_bare(space: Workspace) -> str | None:
    """For the user's bin, or without one for all that was searched."""
    if (box := space.bin) is not None:
        if not space.in_view(box.corners(box.half_size - CELL)).all():
            return "a part of the bin's floor is outside the camera's view"
        if box.hidden_share > MAX_HIDDEN_SHARE:
            return f"the bin's walls hide {box.hidden_share:.0%} of its floor: look from above it"
    if space.on_plane:
        if picture_shows_object(space):
            return "the picture shows something, and without depth it may be a part"
        return None
    grid = DepthGrid.of(space.depth, space.camera, CELL)
    if box is not None:
        return _why_bin_not_bare(space, grid, box)
    if space.roi is not None:
        grid = grid.cropped(space.roi)
    reasons = []
    for floor, heights in _floor_candidates(grid, space.depth_noise):
        if not (reason := _why_view_not_bare(space, grid, floor, heights)):
            return None
        reasons.append(reason)
    return reasons[0] if reasons else NO_FLOOR


def _why_bin_not_bare(space: Workspace, grid: DepthGrid, box: BinBox) -> str | None:
    view, inner = BinView.of(grid, box), inner_half_size(box)
    x, y, heights = np.moveaxis(view.points, -1, 0)
    # What the bin's own near wall hides, no capture from here will ever show.
    open_floor = within(view.on_floor, box.half_size) & box.in_sight(view.on_floor)
    # A steep wall often has no depth.
    known, blind = np.maximum(grid.known, ~open_floor), np.zeros_like(open_floor)
    if spots := decode_blind_spots(box.blind_spots):
        covered = spots.covers(box, view.on_floor)
        if has_region(covered & (known < 0.5), MIN_OBJECT_AREA / grid.cell**2 / 2):
            if not spots.look_unchanged(space):
                return BLIND_SPOT_CHANGED
            blind = covered
            known = np.maximum(known, blind)
    if (_holes(replace(grid, known=known)) & open_floor).any():
        return HOLE
    lacking = floor_means(space, grid.spread(known < 0.5, space.depth.shape[::-1]).astype("f4"))
    if edge_shows_object(space, MIN_CONTRAST, among=lacking > 0.4):
        return HOLE
    over_floor = within(view.points, inner)
    above_rim = within(view.on_floor, inner) & (heights > box.size[2] + 2 * FLOOR_TOLERANCE)
    if has_region(above_rim, MIN_OBJECT_AREA / grid.cell**2):
        return "depth shows something above the bin"
    near_floor = over_floor & (np.abs(heights) < 2 * FLOOR_TOLERANCE)
    if near_floor.sum() <= over_floor.sum() / 2:
        return NO_FLOOR
    if (level := float(np.median(heights[near_floor]))) > FLOOR_TOLERANCE / 2:
        return f"the floor is covered {1000 * level:.0f} mm deep, or bin_floor is off by as much"
    heights = fit_residuals(x, y, heights, near_floor)
    # Depth tells where the floor really ends, which finds a part that lies along a wall.
    floor = within(view.points, box.half_size) & (np.abs(heights) < floor_step(space.depth_noise))
    floor = opened(floor, 3)
    inside = over_floor & np.isfinite(heights) & ~_is_rim(view, box)
    if floor.any():
        inside |= shrunk(grid.hull(floor), 3)
    # A blind spot looks like a part without depth. What depth does show in it still counts.
    inside &= ~blind | (np.abs(heights) > MIN_OBJECT_HEIGHT)
    return OBJECT if has_object(space, grid, heights, inside) else None


def _is_rim(view: BinView, box: BinBox) -> Flags:
    """A cell on the edge of the near rim averages it with the floor behind, and floats between."""
    return grown(~box.in_sight(view.on_floor) & (view.points[..., 2] > box.size[2] / 2), 3)


def _floor_candidates(grid: DepthGrid, noise: float) -> Iterator[tuple[Flags, Floats]]:
    """Level regions, each with the height of every cell above its plane. Central ones first."""
    if min(grid.depth.shape) < 8:
        return
    points, step = grid.points, floor_step(noise)
    stride = max(1, min(grid.depth.shape) // 24)
    up = floor_normal(grid.depth[::stride, ::stride], grid.rays[::stride, ::stride])
    x, y, levels = points[..., 0], points[..., 1], points @ up.astype("f4")
    least = max(MIN_FLOOR_SHARE * levels.size, (MIN_FLOOR_WIDTH / grid.cell) ** 2)
    least = min(least, levels.size / 2)  # for a small roi
    left = np.isfinite(levels)
    for _ in range(FLOOR_CANDIDATES):
        if left.sum() < least:
            return
        slabs, counts = np.unique(np.round(levels[left] / step), return_counts=True)
        near = left & (np.abs(levels - step * slabs[counts.argmax()]) < step)
        level = left & (np.abs(fit_residuals(x, y, levels, near)) < step)
        left &= ~(near | level)
        # Seams without depth do not part a floor.
        bridged = level | (np.isnan(levels) & ~grown(np.isfinite(levels) & ~level, 5))
        found = [region & level for region in regions(opened(bridged, 3), least)]
        for floor in sorted(filter(np.any, found), key=_distance_from_middle)[:2]:
            yield floor, fit_residuals(x, y, levels, floor)


def _distance_from_middle(region: Flags) -> float:
    return float(np.linalg.norm(np.argwhere(region) - np.divide(region.shape, 2), axis=1).mean())


def _why_view_not_bare(
    space: Workspace, grid: DepthGrid, floor: Flags, heights: Floats
) -> str | None:
    """An empty bin's floor is convex, so whatever lies on it is inside its hull, even in a corner.

    All that is higher than the floor must then be the bin's walls.
    """
    hull, least = grid.hull(floor), MIN_OBJECT_AREA / grid.cell**2
    step = floor_step(space.depth_noise)
    raised = heights > step
    in_bin = np.ones_like(floor)
    if has_region(raised, least):
        in_bin = grid.hull(raised | floor)
        if not _are_walls(grid, heights, raised, floor):
            return OBJECT
    # Lower ground is the bench, if walls stand between. If not, this floor is the top of something.
    beside = regions(~raised | floor)
    unwalled = np.any([region for region in beside if (region & floor).any()], axis=0)
    if has_region(opened(unwalled & (heights < -step), 3) & ~_past_walls(raised, floor), least):
        return OBJECT
    if has_object(space, grid, heights, shrunk(hull, 3)):
        return OBJECT
    near_floor = grown(hull, grid.cells(MAX_RIM_WIDTH))
    return HOLE if (_holes(grid) & (in_bin | near_floor)).any() else None


def _past_walls(raised: Flags, floor: Flags) -> Flags:
    """What has a wall between itself and the floor, along its row or its column."""
    middle_row, middle_column = np.argwhere(floor).mean(axis=0).astype(int)
    past = np.zeros_like(raised)
    for walls, out, middle in ((raised, past, middle_row), (raised.T, past.T, middle_column)):
        out[middle:] |= np.logical_or.accumulate(walls[middle:])
        out[middle::-1] |= np.logical_or.accumulate(walls[middle::-1])
    return past


def _are_walls(grid: DepthGrid, heights: Floats, raised: Flags, floor: Flags) -> bool:
    """Walls are long, and steep but for a narrow rim, which runs around the floor."""
    floor_width = min(sides(floor))
    least = MIN_OBJECT_AREA / grid.cell**2
    joined = grown(raised, 3)
    for region in regions(joined, least):
        if max(sides(region)) < floor_width / 2 and (region & raised).sum() >= least:
            return False
    # From the lowest to the highest neighbour, which lie up to 2.8 cells apart.
    rises = cv2.morphologyEx(np.nan_to_num(heights, nan=-1), cv2.MORPH_GRADIENT, square(3))
    tops = raised & (rises < MAX_TOP_SLOPE * 2.8 * grid.cell)
    if not has_region(tops, least):
        return True
    rim = float(np.quantile(heights[tops], 1 - least / 2 / tops.sum()))
    width = grid.cells(MAX_RIM_WIDTH)
    is_wide = shrunk(np.pad(tops, 1), max(3, width)).any()
    if is_wide or has_region(tops & (heights < LOW_FRONT * rim), least):
        return False
    # If tops lie at two heights, the higher is the rim only if it is what runs around the floor.
    highest = heights > RIM_BAND * rim
    around = raised & highest if has_region(tops & ~highest, least) else raised
    return bool((grid.hull(around) & floor).sum() > ENCLOSED_SHARE * floor.sum())


def _holes(grid: DepthGrid) -> Flags:
    return np.any([grid.holes(*size) for size in PART_SIZED_HOLES], axis=0)
