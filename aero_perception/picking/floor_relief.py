"""Tells a thing on a floor from the floor's own noise, bow and ribs."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.surface_fit import fit_residuals, robust_deviation
from aero_perception.picking.depth_grid import DepthGrid, grown, has_region, opened

# In metres: above the 1 mm steps of 16-bit depth, and under an M6 washer's 1.6 mm.
MIN_OBJECT_HEIGHT = 0.00115
MIN_OBJECT_AREA = 14e-6  # square metres: a third of an M4x12 screw
NOISE_DEVIATIONS = 4  # by chance, one cell in 15,000 is further out, and hardly ever three together
# A rib or a groove is low, narrow and straight. A screw is higher, or shorter.
RIB_HEIGHT, RIB_WIDTH, RIB_LENGTH = 0.0035, 0.014, 0.05
RIB_ANGLES = np.radians(np.arange(0, 180, 4))  # a rib's ends then stray by under a millimetre
RIB_FILL = 0.85  # the share of a line that must be raised, for noise leaves gaps


def has_object(grid: DepthGrid, heights: Floats, inside: Flags, noise: float) -> bool:
    """`heights` are above the floor's plane, and only the cells `inside` count."""
    inside = inside & np.isfinite(heights)
    least = max(3, MIN_OBJECT_AREA / grid.cell**2)
    near = inside & (np.abs(heights) < max(RIB_HEIGHT, 2.5 * noise))
    if near.sum() <= inside.sum() / 2:
        return True
    relief = fit_residuals(grid.rays[..., 0], grid.rays[..., 1], heights, near, bowed=True)
    relief[~inside] = np.nan
    # A real camera's noise is smooth, and averaging does not remove it, so it is measured. But a
    # layer of small parts must not pass for noise, so neighbouring cells and the user limit it.
    between_cells = robust_deviation(np.diff(relief, axis=1)) / np.sqrt(2)
    deviation = min(robust_deviation(relief), 2.5 * between_cells, noise)
    threshold = max(MIN_OBJECT_HEIGHT, NOISE_DEVIATIONS * deviation)
    # A spring or a wire covers little of each cell, so it is rough rather than high.
    roughness = grid.roughness**2 - np.nanmedian(grid.roughness[near]) ** 2
    peaks = relief + np.sqrt(roughness.clip(0))
    if has_region(peaks > RIB_HEIGHT + threshold / 2, least):
        return True
    # What lies below the floor counts too: polished metal reads as its mirror image.
    for signed in (relief, -relief):
        standing_out = signed > threshold
        if has_region(standing_out, least):
            low = signed < RIB_HEIGHT + threshold / 2
            ribs = low & _straight_and_narrow(signed > threshold / 2, inside, grid)
            if has_region(standing_out & ~ribs, least):
                return True
    return False


def _straight_and_narrow(raised: Flags, inside: Flags, grid: DepthGrid) -> Flags:
    length = grid.cells(RIB_LENGTH)
    values, known = raised.astype(np.float32), inside.astype(np.float32)
    straight = np.zeros_like(raised)
    for angle in RIB_ANGLES:
        line = np.zeros((length, length), np.uint8)
        reach = np.round(length // 2 * np.array([np.cos(angle), np.sin(angle)])).astype(int)
        cv2.line(line, (length // 2 - reach).tolist(), (length // 2 + reach).tolist(), 1)
        kernel = line / np.float32(line.sum())
        filled, seen = (
            cv2.filter2D(part, -1, kernel, borderType=cv2.BORDER_CONSTANT)
            for part in (values, known)
        )
        middles = (seen > 0.7) & (filled > RIB_FILL * seen)
        if middles.any():
            straight |= cv2.dilate(middles.astype(np.uint8), line) > 0
    return grown(straight, 3) & ~opened(raised, grid.cells(RIB_WIDTH) + 2)
