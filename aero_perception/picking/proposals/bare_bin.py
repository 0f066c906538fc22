"""Where a view shows the bin itself, or what lies outside it, and not its contents."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Flags, Image
from aero_perception.geometry.depth_grid import DepthGrid
from aero_perception.geometry.surface_fit import fit_residuals, robust_deviation
from aero_perception.picking.bin.background import expectation
from aero_perception.picking.bin.model import WALL_ERROR, render_bin
from aero_perception.picking.scene.workspace import Workspace

# What is flatter is a mark on the floor: in metres, and in deviations of the floor's depth.
MIN_HEIGHT, MIN_DEVIATIONS = 0.0003, 1.5
MIN_FLOOR_CELLS = 200  # to measure the floor by


def bare_bin(
    space: Workspace, grid: DepthGrid, image: Image, foreground: Flags
) -> tuple[Flags, Flags]:
    """The cells of `grid` that speak against an object in the bin, and those that speak for one.

    `image` covers the grid's view. `foreground` is where objects are expected.
    """
    box = space.bin
    assert box is not None
    model, points = render_bin(box, grid.camera), box.to_own_frame(grid.points)
    heights, known = points[..., 2], np.isfinite(grid.depth) & (not space.on_plane)
    least, relief = space.depth_noise, heights
    seen_floor = known & model.floor & ~foreground & (np.abs(heights) < WALL_ERROR)
    if seen_floor.sum() >= MIN_FLOOR_CELLS:  # a real floor is not quite where its model is
        relief = fit_residuals(model.points[..., 0], model.points[..., 1], heights, seen_floor)
        least = max(MIN_HEIGHT, MIN_DEVIATIONS * robust_deviation(relief[seen_floor]))
    flat = known & (relief < least)
    clear = render_bin(box.thickened(WALL_ERROR), grid.camera)
    on_walls = known & ~clear.floor & (grid.depth > clear.depth) & ~model.floor
    outside = np.where(known, (box.beyond_rim(points) > 0).max(axis=-1), ~model.opening)
    if space.background is not None:
        expected = expectation(space.background, box, grid.camera)
        unchanged, telling = expected.unchanged(grid, image)
        as_taught = expected.taught & (heights < expected.highest + least)
        # A part that is too thin for depth still changes the picture.
        flat = np.where(known, (flat | as_taught) & (unchanged | ~expected.taught), telling)
    against = flat | on_walls | outside
    return against, ~against & (known | model.floor)
