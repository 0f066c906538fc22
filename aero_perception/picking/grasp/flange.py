"""Where the robot's flange is, from the tool's tip."""

from __future__ import annotations

import math

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.parameters import ParameterSource, triple
from aero_perception.picking.grasp.candidates import rotations_about

TIP_OFFSET = triple(
    "tip_offset",
    [0.0, 0.0, 0.0],
    "The tool's tip in the flange's frame. With it, grasps are poses of the flange",
    "in metres, and at most 2 long",
    lambda *offset: math.hypot(*offset) <= 2,
)
TIP_ROTATION = triple(
    "tip_rotation",
    [0.0, 0.0, 0.0],
    "The tip's roll, pitch and yaw there: its z points at the part, and fingers close along its y",
    "in radians, each up to 6.3",
    lambda *angles: max(map(abs, angles)) <= 6.3,
)
# A grasp's z points out of the pile, and a tool's into it.
_HALF_TURN_ABOUT_X = np.diag([1.0, -1.0, -1.0, 1.0])


def tip_in_flange(parameters: ParameterSource) -> Floats:
    """The tip's (4, 4) pose in the flange's frame. It is the identity by default."""
    angles = enumerate(parameters[TIP_ROTATION])
    roll, pitch, yaw = (rotations_about(axis, np.array([angle]))[0] for axis, angle in angles)
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = yaw @ pitch @ roll, parameters[TIP_OFFSET]
    return pose


def flange_in_grasp(parameters: ParameterSource) -> Floats:
    """The flange's (4, 4) pose in the frame that has a grasp's axes and its origin at the tip."""
    return _HALF_TURN_ABOUT_X @ np.linalg.inv(tip_in_flange(parameters))
