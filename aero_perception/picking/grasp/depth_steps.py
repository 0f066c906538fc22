"""Whether depth has a step across what a fitted mesh says is one flat face.

A small washer on a large one lies within the errors of depth on metal, and one mask may cover both.
But those errors are smooth, and its edge is not.
"""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats

# In metres. On bare simulated washers, depth hardly ever changes by 0.9 mm within the reach.
LEAST_STEP, STEP_REACH = 0.0011, 0.0012
EDGE_SMEAR, FLAT_RANGE = 0.0016, 0.0004
NOISE_RANGE = 5.0  # deviations between the highest and the lowest reading within the reach
SMOOTHING_CELLS = 0.8
MIN_STEP_SHARE, MIN_STEP_CELLS = 0.02, 20  # of the flat faces; less is a glint


def has_step(mesh: Floats, measured: Floats, cell: float, depth_noise: float) -> bool:
    """Whether depth has a step on a flat face of the mesh.

    Both are height maps, with NaN off the part and in holes.
    """
    on_part = np.isfinite(mesh)
    flat = _ranges(mesh, on_part, EDGE_SMEAR / cell) < FLAT_RANGE
    flat &= ~cv2.dilate((~on_part).astype(np.uint8), _disc(EDGE_SMEAR / cell)).astype(bool)
    known = flat & np.isfinite(measured)
    total, weight = (
        cv2.GaussianBlur(each.astype("f4"), (0, 0), SMOOTHING_CELLS)
        for each in (np.where(known, measured, 0), known)
    )
    steps = _ranges(total / weight.clip(1e-6), known, STEP_REACH / cell)[flat]
    count = np.count_nonzero(steps > max(LEAST_STEP, NOISE_RANGE * depth_noise))
    return bool(count > max(MIN_STEP_CELLS, MIN_STEP_SHARE * len(steps)))


def _ranges(heights: Floats, among: Flags, radius: float) -> Floats:
    """The range of heights within `radius` cells. It is negative where there is none."""
    highest = cv2.dilate(np.where(among, heights, -1).astype("f4"), _disc(radius))
    return highest - cv2.erode(np.where(among, heights, 1).astype("f4"), _disc(radius))


def _disc(radius: float) -> Floats:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * max(1, round(radius)) + 1,) * 2)
