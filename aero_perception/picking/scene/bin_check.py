"""Whether depth agrees with the bin that the user gave."""

from __future__ import annotations

from typing import NamedTuple, NoReturn

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.detections import Detections
from aero_perception.core.errors import GeometryError
from aero_perception.geometry.depth_grid import DepthGrid
from aero_perception.geometry.morphology import opened
from aero_perception.geometry.surface_fit import fit_residuals
from aero_perception.picking.bin.model import SIDES, BinBox, within
from aero_perception.picking.scene.workspace import Workspace

CHECK_CELL = 0.004  # metres: under the narrowest rim
FLOOR_TOLERANCE = 0.008  # metres: what a tape measure and a depth camera's bias add up to
EDGE_SHARE = 0.05  # of each side of the floor is left out: walls lean, and corners are rounded
# Mirror images put a few readings under a glossy floor: under 1% in real bins of polished parts.
MAX_SHARE_BELOW = 0.05
# A heap has no level patch this wide between its parts, so such patches are a floor.
BARE_PATCH, MIN_BARE_SHARE = 0.015, 0.1
WALL_BAND = (0.005, 0.03)  # metres inside and outside the given wall, where the real one may stand
WALL_HEIGHT_SHARE = 0.4  # of the given height: a stacking bin's front is about half as high
MIN_WALL_SHARE = 0.02  # of that band: a sheet-metal wall, seen from straight above
MIN_HIGH_SHARE = 0.005  # of the view: more than stray readings
END_SHARE = 0.15  # of a wall's length, from where it ends or leaves the view
CROSSING_SHARE = 0.9  # of the given floor's side: a wall that runs across it, and no heap


class BinView(NamedTuple):
    """Each cell of a grid along the bin's axes, from the middle of its floor."""

    points: Floats  # (rows, columns, 3) that depth shows
    on_floor: Floats  # (rows, columns, 2) where the ray meets the floor's plane

    @classmethod
    def of(cls, grid: DepthGrid, box: BinBox) -> BinView:
        rays, centre = grid.rays @ box.axes.astype("f4"), box.centre.astype("f4")
        slopes = rays[..., :2] / np.minimum(rays[..., 2:], -1e-3)  # a horizon may be in view
        return cls(rays * grid.depth[..., None] - centre, slopes * centre[2] - centre[:2])


def inner_half_size(box: BinBox) -> Floats:
    return box.half_size * (1 - 2 * EDGE_SHARE)


def check_bin(space: Workspace, detections: Detections) -> None:
    """Raises GeometryError if depth contradicts the bin's floor in a way that no pile explains."""
    if (box := space.bin) is None:
        return
    if not space.in_view(np.array([box.floor_centre])).all():
        _disagree("bin_floor lies outside the camera's view")
    if space.on_plane:
        return
    grid = space.grid(CHECK_CELL)
    view = BinView.of(grid, box)
    heights = view.points[..., 2]
    seen = within(view.on_floor, inner_half_size(box)) & np.isfinite(heights)
    if not seen.any():
        return
    tolerance = max(FLOOR_TOLERANCE, 4 * space.depth_noise)
    lowest = float(np.quantile(heights[seen], MAX_SHARE_BELOW))
    if lowest < -tolerance:
        _disagree(f"the camera sees {-1000 * lowest:.0f} mm past the given floor")
    if lowest > box.size[2] + tolerance:
        _disagree("all that the camera sees there is above the rim, unless the bin is covered")
    if lowest > tolerance:
        free = seen.copy()
        for xyxy in detections.xyxy:
            free[grid.window(xyxy)] = False
        if _level_cells(view, free, grid, space.depth_noise) > MIN_BARE_SHARE * seen.sum():
            height = 1000 * np.median(heights[free])
            _disagree(f"a flat surface lies {height:.0f} mm above the given floor")


def check_bin_walls(space: Workspace, before_empty: bool = False) -> None:
    """Raises GeometryError if the walls are not where they should be, as after a move.

    With nothing as high as a wall in view, the bin is a region of a bench, which is no fault.
    A region well inside a larger bin gives sound picks, but does not show that bin to be empty.
    """
    if (box := space.bin) is None or space.on_plane or box.size[2] < FLOOR_TOLERANCE / 2:
        return
    view = BinView.of(space.grid(CHECK_CELL), box)
    heights = view.points[..., 2]
    high = heights > max(FLOOR_TOLERANCE, WALL_HEIGHT_SHARE * box.size[2])
    # A steep wall often has no depth, and one that leans out of view cannot be missed.
    places = np.where(np.isnan(heights)[..., None], view.on_floor, view.points[..., :2])
    missing = short = 0
    walled = high | np.isnan(heights)
    for (axis, side), flare in zip(SIDES, box.wall_flares, strict=True):
        beyond = side * places[..., axis] - box.half_size[axis]
        along = np.abs(places[..., 1 - axis]) < inner_half_size(box)[1 - axis]
        band = along & (beyond > -WALL_BAND[0]) & (beyond < WALL_BAND[1] + flare)
        missing += bool(band.any() and walled[band].mean() < MIN_WALL_SHARE)
        # A bin that has slid along a wall leaves one end of that wall's place bare.
        shares = places[band][:, 1 - axis] / box.size[1 - axis]
        ends = [each > each.max() - END_SHARE for each in (shares, -shares) if len(each)]
        short += any(walled[band][end].mean() < MIN_WALL_SHARE for end in ends)
    if max(missing, short) < 2 or high.mean() < MIN_HIGH_SHARE:
        return
    inside = view.points[high & within(view.points, inner_half_size(box))]
    spans = np.ptp(inside[:, :2], axis=0) if len(inside) else 0
    is_crossed = (spans > CROSSING_SHARE * 2 * inner_half_size(box)).any()
    if is_crossed or (before_empty and missing >= 2):
        _disagree(f"{max(missing, short)} of its walls are not where they should be")


def _level_cells(view: BinView, free: Flags, grid: DepthGrid, noise: float) -> int:
    """The number of cells in wide patches of one plane, at the bottom of what is seen."""
    if not free.any():
        return 0
    x, y, heights = np.moveaxis(view.points, -1, 0)
    lower = free & (heights <= np.median(heights[free]))
    level = free & (np.abs(fit_residuals(x, y, heights, lower)) < max(0.001, 1.5 * noise))
    return int(opened(level, grid.cells(BARE_PATCH)).sum())


def _disagree(how: str) -> NoReturn:
    raise GeometryError(
        f"the bin disagrees with depth: {how}. Check bin_floor, bin_size and bin_rotation"
    )
