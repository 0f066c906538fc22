"""How far a pose is from the truth, whichever of a part's equal poses either is given as."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy.spatial.distance import pdist

from aero_perception.core.arrays import Floats
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.shapes.part_model import PartModel

MSSD_THRESHOLDS = np.arange(1, 11) * 0.05  # shares of the diameter, as in the BOP challenge
INSIDE_95_PERCENT = 2.795  # deviations, in three dimensions


def simulated_pose(annotation: Mapping[str, Any], model: PartModel) -> Floats:
    """The true (4, 4) pose of the mesh's own frame."""
    if "part_pose" in annotation:
        return _matrix(**annotation["part_pose"])
    # Sets without it give the middle of the mesh's bounding box.
    corners = model.corners @ model.frame[:3, :3].T + model.frame[:3, 3]
    pose = _matrix(**annotation["pose"])
    pose[:3, 3] -= pose[:3, :3] @ (corners.min(axis=0) + corners.max(axis=0)) / 2
    return pose


def _matrix(position: Sequence[float], orientation: Sequence[float]) -> Floats:
    return pose_matrix(position, orientation)


def diameter(model: PartModel) -> float:
    return float(pdist(model.corners).max())


def mssd(model: PartModel, estimate: Floats, truth: Floats) -> float:
    """BOP's maximum symmetry-aware surface distance, for (4, 4) poses of the mesh's own frame.

    The farthest that a vertex is from its true place, for the symmetry that makes that least.
    """
    moved = np.linalg.inv(truth @ model.frame) @ estimate @ model.frame
    estimated = model.corners @ moved[:3, :3].T + moved[:3, 3]
    equals = model.corners @ model.symmetry.rotations.swapaxes(1, 2)
    return float(np.sqrt(((equals - estimated) ** 2).sum(axis=2).max(axis=1).min()))


def middle_error(model: PartModel, estimate: Floats, truth: Floats) -> Floats:
    """The (3,) position error of the middle of the part's axis, in the optical frame."""
    return ((estimate - truth) @ model.frame)[:3, 3]


def axis_error(model: PartModel, estimate: Floats, truth: Floats) -> float:
    """The error of the part's axis in degrees. It is 180 if a part with unlike ends is reversed."""
    axis = (np.linalg.inv(truth @ model.frame) @ estimate @ model.frame)[:3, 2]
    return float(np.degrees(np.arccos(min((model.symmetry.others[:, :, 2] @ axis).max(), 1.0))))
