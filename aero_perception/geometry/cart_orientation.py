"""A mount's orientation. Its frame has x to the right, y up and z towards the cart."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.sampling import cross, unit

FACING = np.diag([1.0, -1, -1])  # a mount that squarely faces the camera, in the optical frame
KNOWN_WITHIN = math.radians(5)  # a yaw with a larger deviation is nothing to steer by
LEVEL_DEVIATION = math.radians(3)  # of a cart's camera, whose roll a plane or a line cannot show


class Orientation(NamedTuple):
    rotation: Floats  # (3, 3) from the mount's frame to the optical frame
    covariance: Floats  # (3, 3) of a turn about the optical axes

    @property
    def yaw_deviation(self) -> float:
        up = self.rotation[:, 1]
        return math.sqrt(up @ self.covariance @ up)


def surest(*orientations: Orientation | None) -> Orientation | None:
    """The orientation whose yaw is known best, or None if no yaw is known."""
    known = [each for each in orientations if each and each.yaw_deviation < KNOWN_WITHIN]
    return min(known, key=lambda each: each.yaw_deviation, default=None)


def level_rotation(normal: Floats) -> Floats:
    """The rotation of a mount with this unit normal, for a camera without roll."""
    up = unit(cross(normal, np.array([1.0, 0, 0])))
    return np.column_stack([cross(up, normal), up, normal])
