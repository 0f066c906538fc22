"""Rotations as ROS writes them."""

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.sampling import unit

ANY_ANGLE_VARIANCE = np.pi**2 / 3  # of an angle that is equally likely to be anything


def to_quaternions(rotations: Floats) -> Floats:
    """(N, 3, 3) to (N, 4) as x, y, z, w. Importing SciPy's would cost every node 36 MB."""
    trace = np.trace(rotations, axis1=1, axis2=2)
    skew = rotations - rotations.swapaxes(1, 2)
    # Each row of this is the quaternion times one of its own components; the longest is the surest.
    outer = np.empty((len(rotations), 4, 4))
    outer[:, :3, :3] = rotations + rotations.swapaxes(1, 2) + np.eye(3) * (1 - trace)[:, None, None]
    outer[:, 3, :3] = outer[:, :3, 3] = skew[:, [2, 0, 1], [1, 2, 0]]
    outer[:, 3, 3] = 1 + trace
    return unit(outer[np.arange(len(outer)), outer.diagonal(axis1=1, axis2=2).argmax(axis=1)])
