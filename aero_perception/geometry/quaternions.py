"""Rotations as ROS writes them."""

import numpy as np
from numpy.typing import ArrayLike

from aero_perception.core.arrays import Floats
from aero_perception.geometry.sampling import unit

ANY_ANGLE_VARIANCE = np.pi**2 / 3  # of an angle that is equally likely to be anything


def to_quaternions(rotations: Floats) -> Floats:
    """Converts (N, 3, 3) rotations to (N, 4) quaternions as x, y, z, w.

    Importing SciPy for this would cost every node 36 MB.
    """
    trace = np.trace(rotations, axis1=1, axis2=2)
    skew = rotations - rotations.swapaxes(1, 2)
    # Each row of this is the quaternion times one of its own components; the longest is the surest.
    outer = np.empty((len(rotations), 4, 4))
    outer[:, :3, :3] = rotations + rotations.swapaxes(1, 2) + np.eye(3) * (1 - trace)[:, None, None]
    outer[:, 3, :3] = outer[:, :3, 3] = skew[:, [2, 0, 1], [1, 2, 0]]
    outer[:, 3, 3] = 1 + trace
    return unit(outer[np.arange(len(outer)), outer.diagonal(axis1=1, axis2=2).argmax(axis=1)])


def pose_matrix(translation: ArrayLike, quaternion: ArrayLike) -> Floats:
    """The 4x4 matrix of a pose. The quaternion is x, y, z, w, and of any length above 0."""
    x, y, z, w = unit(np.asarray(quaternion, float))
    skew = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] += 2 * (w * skew + skew @ skew)
    matrix[:3, 3] = translation
    return matrix
