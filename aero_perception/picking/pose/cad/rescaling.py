"""How a mesh would have to be scaled for its outline to lie where the part seems to end."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.fitting.alignment import HIDDEN, OFFSET, VARIANCE

RESCALING_CUES = 6
# What is expected beforehand: of a turn in radians, a shift in metres, and a change of scale.
PRIOR = np.diag(np.repeat([0.1, 0.01, 0.1], [3, 3, 2]) ** -2.0)
USUAL_CHANGE = 0.04


def rescaling_cues(outlines: Floats, poses: Floats, focal: float) -> Floats:
    """(K, 6), from one Gauss-Newton step in which the scale is free as well as the pose.

    Across the axis and along it, they are the change of scale, the change that one pixel of blur
    would feign, and the deviation.
    """
    levers, normals = outlines[..., :3] - poses[:, None, :, 3], outlines[..., 3:6]
    axes = poses[:, :, 2:3] / np.linalg.norm(poses[:, :, 2:3], axis=1, keepdims=True)
    along = (levers @ axes) * (normals @ axes)
    across = (levers * normals).sum(axis=2, keepdims=True) - along
    jacobians = np.concatenate([np.cross(levers, normals), normals, across, along], axis=2)
    jacobians *= focal / outlines[..., 2:3]
    offsets = outlines[..., OFFSET]
    weights = (outlines[..., HIDDEN] == 0) / (outlines[..., VARIANCE] + offsets**2 / 2)
    weighted = jacobians.swapaxes(1, 2) * weights[:, None]
    covariances = np.linalg.inv(weighted @ jacobians + PRIOR)[:, 6:]
    gains = covariances @ weighted
    deviations = np.sqrt(covariances[:, [0, 1], [6, 7]])
    cues = np.hstack([(gains * offsets[:, None]).sum(axis=2), gains.sum(axis=2), deviations])
    return cues / (USUAL_CHANGE + np.abs(cues) / 2)
