"""Which way is up, from the slopes that a depth image shows."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.sampling import cross, quantile, unit

FLOOR_BASELINE = 3  # cells between the two depths of a slope
# 58 degrees to the camera. What is steeper is a wall, unless nearly all is that steep.
MAX_FLOOR_SLOPE, MIN_FLOOR_SHARE = 1.6, 0.2
TOWARDS_CAMERA = np.array([0.0, 0.0, -1.0])


def level_axes(up: Floats) -> Floats:
    """A (3, 3) rotation whose columns are the image's x axis made level, y, and `up`."""
    across = unit(cross(up, np.array([1.0, 0.0, 0.0])))
    return np.column_stack([cross(across, up), across, up])


def floor_normal(depth: Floats, rays: Floats) -> Floats:
    """The floor's unit normal.

    On a plane 1/z is linear in the ray, and its median slopes ignore walls, steps and parts.
    """
    nearness, step = 1 / depth, FLOOR_BASELINE
    along_x = (nearness[:, step:] - nearness[:, :-step]) / (rays[:, step:, 0] - rays[:, :-step, 0])
    along_y = (nearness[step:] - nearness[:-step]) / (rays[step:, :, 1] - rays[:-step, :, 1])
    steepest, slopes = MAX_FLOOR_SLOPE * quantile(nearness.ravel()), np.zeros(2)
    for axis, along in enumerate((along_x.ravel(), along_y.ravel())):
        slopes[axis], gentle = quantile(along), along[np.abs(along) < steepest]
        if (
            abs(slopes[axis]) > steepest
            and len(gentle) > MIN_FLOOR_SHARE * np.isfinite(along).sum()
        ):
            slopes[axis] = quantile(gentle)
    normal = -np.append(slopes, quantile((nearness - rays[..., :2] @ slopes).ravel()))
    return unit(normal) if normal[2] < 0 else TOWARDS_CAMERA  # also for NaN
