"""The frame in which a motion planner gets its grasps, and where the camera was in it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from rclpy.node import Node

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import GeometryError, InputError
from aero_perception.core.file_cache import FileCache
from aero_perception.core.parameters import ParameterSource, text
from aero_perception.geometry.hand_eye import HandEye, read_hand_eye
from aero_perception.ros.inputs.flange_poses import TOPIC, FlangePoses
from aero_perception.ros.inputs.observation import Observation

CALIBRATION = text(
    "calibration",
    "The hand-eye calibration. With it, grasps and bins are given in the robot's base frame",
    "the file from aero calibrate, or '' for the optical frame",
)
POSE_PATIENCE = 0.5  # seconds that a call waits for a driver which publishes slowly

_read_calibration = FileCache(read_hand_eye)


class RobotFrame(NamedTuple):
    name: str
    camera_pose: Floats  # (4, 4) of the optical frame in it


class RobotFrames:
    """Gives the camera's pose on the robot, from `calibration` and, on an arm, `flange_pose`."""

    def __init__(self, node: Node, parameters: ParameterSource) -> None:
        """Raises InputError for a calibration that cannot be read."""
        self._node, self._parameters, self._flange = node, parameters, FlangePoses()
        self._calibration()
        self._subscription = self._flange.subscribe(node)

    def close(self) -> None:
        self._node.destroy_subscription(self._subscription)

    def missing_setup(self) -> str | None:
        try:
            self._calibration()
        except InputError as error:
            return str(error)
        return None

    def of(self, seen: Observation) -> RobotFrame:
        """The robot's frame for an observation.

        Raises InputError for a bad calibration, and GeometryError if it is not known where the
        camera was.
        """
        if (calibration := self._calibration()) is None:
            return RobotFrame(seen.frame.message.header.frame_id, np.eye(4))
        if calibration.camera == "fixed":
            return RobotFrame(calibration.parent_frame, calibration.matrix)
        stamps = [frame.stamp_ns for frame in (seen.frame, seen.depth_frame) if frame]
        flange = self._flange.at(min(stamps), POSE_PATIENCE * bool(seen.call), max(stamps))
        if isinstance(flange, str):
            raise GeometryError(f"the camera is on the arm, and {flange}")
        if flange.moving:
            raise GeometryError("the arm was moving when the image was taken")
        if not flange.base_frame:
            raise GeometryError(f"{TOPIC} has no frame id; set it to the robot's base")
        return RobotFrame(flange.base_frame, flange.matrix @ calibration.matrix)

    def _calibration(self) -> HandEye | None:
        path = self._parameters[CALIBRATION]
        try:
            return _read_calibration(path) if path else None
        except InputError as error:
            raise InputError(f"calibration: {error}") from None
