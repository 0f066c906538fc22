"""Says how to publish a calibration to tf."""

from __future__ import annotations

import math
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aero_perception.calibration.robot_poses import POSITION, QUATERNION
from aero_perception.core.arrays import Floats
from aero_perception.core.errors import InputError
from aero_perception.geometry.hand_eye import MAX_METRES, QUATERNION_TOLERANCE, HandEye
from aero_perception.geometry.quaternions import pose_matrix


@dataclass(frozen=True, eq=False)
class CameraRoot:
    """The top frame of those that a camera's driver publishes."""

    name: str
    optical_pose: Floats  # 4x4: the optical frame in it

    @classmethod
    def checked(cls, name: str, numbers: Sequence[float]) -> CameraRoot:
        is_unit = abs(math.hypot(*numbers[3:]) - 1) <= QUATERNION_TOLERANCE
        if not (is_unit and math.hypot(*numbers[:3]) <= MAX_METRES["flange"]):
            raise InputError("--camera-root needs metres, and then a quaternion of length 1.")
        return cls(name, pose_matrix(numbers[:3], numbers[3:]))


def tf_advice(hand_eye: HandEye, root: CameraRoot | None) -> str:
    if root:
        pose = hand_eye.matrix @ np.linalg.inv(root.optical_pose)
        return _publishing(
            HandEye.from_matrix(hand_eye.camera, pose, hand_eye.parent_frame, root.name)
        )
    return (
        f"{_publishing(hand_eye)}\n"
        f"A frame has one parent only. If the camera's driver publishes {hand_eye.child_frame}, "
        "the transform must go to the driver's root frame, such as camera_link. Then read\n"
        f"  ros2 run tf2_ros tf2_echo camera_link {shlex.quote(hand_eye.child_frame)} -p 6\n"
        "and calibrate again with --camera-root camera_link X Y Z QX QY QZ QW."
    )


def _publishing(pose: HandEye) -> str:
    numbers = zip(POSITION + QUATERNION, pose.translation + pose.rotation, strict=True)
    return (
        "To publish it to tf:\n  ros2 run tf2_ros static_transform_publisher "
        + " ".join(f"--{name} {number:.6f}" for name, number in numbers)
        + f" --frame-id {shlex.quote(pose.parent_frame)}"
        + f" --child-frame-id {shlex.quote(pose.child_frame)}"
    )
