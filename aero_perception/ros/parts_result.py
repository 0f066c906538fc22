"""What the parts node makes of one frame, with what a motion planner needs of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from aero_perception.core.status import Status
from aero_perception.picking.result import PickResult
from aero_perception.reporting.shown import ShownDecision
from aero_perception.ros.inputs.robot_frame import RobotFrame
from aero_perception.ros.result import Result


@dataclass(frozen=True)
class PartsResult(Result):
    decision: PickResult | None = None  # it counts only while the result describes the scene
    robot_frame: RobotFrame | None = None
    frame_fault: str = ""  # why there is no robot_frame
    name_is_unknown: bool = False  # of a part or a bin in the request
    shown: Callable[[Result], ShownDecision] | None = None  # like `picture`, for the viewer


def for_planner(result: Result) -> Result:
    """The result, or NO_3D if the camera's pose on the robot is not known for its frame."""
    if isinstance(result, PartsResult) and result.describes_scene and result.frame_fault:
        return result.overruled(Status.NO_3D, result.frame_fault)
    return result
