"""Tells a thing on a floor from the floor's own noise, bow and ribs."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.surface_fit import fit_residuals, robust_deviation
from aero_perception.picking.depth_grid import (
    DepthGrid,
    has_region,
    shrunk,
    square,
)
from aero_perception.picking.emptiness.raised_marks import has_raised_mark
from aero_perception.picking.emptiness.ribs import RIB_HEIGHT, find_ribs
from aero_perception.picking.workspace import Workspace

# In metres: above the 1 mm steps of 16-bit depth, and under an M6 washer's 1.6 mm.
MIN_OBJECT_HEIGHT = 0.00115
MIN_OBJECT_AREA = 14e-6  # square metres: a third of an M4x12 screw
NOISE_DEVIATIONS = 4  # by chance, one cell in 15,000 is further out, and hardly ever three together
# A wall's own ribs reach a few cells into the floor. They fall from the rim without a level step.
WALL_FOOT_CELLS, MIN_WALL_SLOPE, MIN_WALL_HEIGHT = 3, 1.0, 0.015


def floor_step(noise: float) -> float:
    """What is higher than this is no part of the floor."""
    return max(RIB_HEIGHT, 2.5 * noise)


def has_object(space: Workspace, grid: DepthGrid, heights: Floats, inside: Flags) -> bool:
    """`heights` are above the floor's plane, and only the cells `inside` count."""
    noise = space.depth_noise
    flat = inside & ~_wall_feet(heights, inside, grid)
    inside = flat & np.isfinite(heights)
    least = max(3, MIN_OBJECT_AREA / grid.cell**2)
    near = inside & (np.abs(heights) < floor_step(noise))
    if near.sum() <= inside.sum() / 2:
        return True
    relief = fit_residuals(grid.rays[..., 0], grid.rays[..., 1], heights, near, bowed=True)
    relief[~inside] = np.nan
    # A real camera's noise is smooth, and averaging does not remove it, so it is measured. But a
    # layer of small parts must not pass for noise, so neighbouring cells and the user limit it.
    between_cells = robust_deviation(np.diff(relief, axis=1)) / np.sqrt(2)
    deviation = min(robust_deviation(relief), 2.5 * between_cells, noise)
    threshold = max(MIN_OBJECT_HEIGHT, NOISE_DEVIATIONS * deviation)
    # What lies below the floor counts too: polished metal reads as its mirror image.
    for signed in (relief, -relief):
        ribs = find_ribs(signed, threshold / 2, inside, grid)
        if signed is not relief and ribs.any():
            # A groove has floor on both sides. Lower ground along the edge lies beside a sheet.
            ribs &= grid.hull(inside & (signed < threshold / 2) & ~ribs)
        if has_region((signed > threshold) & ~ribs, least):
            return True
        flat &= ~ribs
    return has_raised_mark(space, grid, flat)


def _wall_feet(heights: Floats, inside: Flags, grid: DepthGrid) -> Flags:
    wall = (heights > MIN_WALL_HEIGHT) & ~shrunk(inside, 5) | (heights > RIB_HEIGHT) & ~inside
    for _ in range(WALL_FOOT_CELLS):
        beside = cv2.dilate(np.where(wall, heights, np.float32(0)), square(3))
        wall |= (beside - heights > MIN_WALL_SLOPE * grid.cell) & (heights > MIN_OBJECT_HEIGHT / 2)
    return wall
