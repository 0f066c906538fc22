"""The `grasps` service: the picks of a fresh frame, as MoveIt takes them. It needs moveit_msgs."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

import numpy as np
from builtin_interfaces.msg import Duration
from geometry_msgs.msg import PoseStamped, Vector3, Vector3Stamped
from moveit_msgs.msg import Grasp, GripperTranslation, MoveItErrorCodes
from moveit_msgs.srv import GraspPlanning
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from std_msgs.msg import Header
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from aero_perception.core.arrays import Floats
from aero_perception.core.parameters import ParameterSource
from aero_perception.core.status import Status
from aero_perception.geometry.located import matrix_record, pose_record
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.picking.multi_bin import PickRequest
from aero_perception.picking.offers import Offer
from aero_perception.picking.result import PickResult
from aero_perception.picking.scene.solids import APPROACH_LENGTH
from aero_perception.ros.outputs.messages_3d import pose_message
from aero_perception.ros.parameters.postures import Posture, postures
from aero_perception.ros.parts_result import PartsResult, for_planner
from aero_perception.ros.result import Result
from aero_perception.ros.services.detect import DetectService
from aero_perception.ros.services.reply_queue import MANY_CALLS, ReplyQueue

STANDOFF = 0.05  # metres above the rim at which an approach begins, to clear the held part
ENOUGH_PARTS = 3  # verified picks: a choice, for an arm that may not reach the first
POSTURE_SECONDS = 1  # a trajectory controller refuses a point that is due at once
# Each kind of answer has its own, since Humble's message has no field for words.
CODES = {
    Status.FOUND: MoveItErrorCodes.SUCCESS,
    Status.NOTHING_PICKABLE: MoveItErrorCodes.PLANNING_FAILED,
    Status.EMPTY: MoveItErrorCodes.GOAL_STATE_INVALID,
    **dict.fromkeys(
        (Status.NO_IMAGE, Status.BAD_IMAGE, Status.NO_3D),
        MoveItErrorCodes.UNABLE_TO_AQUIRE_SENSOR_DATA,
    ),
}


class GraspsService:
    """Serves `grasps`. `missing_setup` names a fault in the parameters that only it needs."""

    def __init__(
        self,
        node: Node,
        parameters: ParameterSource,
        calls: DetectService,
        missing_setup: Callable[[], str | None],
    ) -> None:
        self._node, self._parameters, self._calls = node, parameters, calls
        self._missing_setup, self._replies = missing_setup, ReplyQueue(node)
        group = ReentrantCallbackGroup()
        node.create_service(
            GraspPlanning, "grasps", self._serve, qos_profile=MANY_CALLS, callback_group=group
        )

    async def _serve(
        self, request: GraspPlanning.Request, response: GraspPlanning.Response
    ) -> GraspPlanning.Response:
        bins = tuple(sorted({name.strip() for name in request.support_surfaces} - {""}))
        wanted = PickRequest(request.target.id.strip(), bins)
        result = await self._calls.answer(wanted, for_planner, self._missing_setup, ENOUGH_PARTS)
        details = {key: result.summary()[key] for key in ("stamp", "frame_id", "reason")}
        if isinstance(result, PartsResult) and result.describes_scene:
            assert result.decision and result.robot_frame and result.frame
            offers, (frame, camera_pose) = result.decision.offers, result.robot_frame
            header = Header(stamp=result.frame.message.header.stamp, frame_id=frame)
            response.grasps = [
                self._grasp(offer, 1 - rank / len(offers), header, camera_pose)
                for rank, offer in enumerate(offers)
            ]
            details |= {"frame_id": frame} | _scene_details(result.decision, camera_pose)
        response.error_code.val = _code(result)
        if hasattr(response.error_code, "message"):  # from Iron on
            response.error_code.message = f"{result.status.name} {json.dumps(details)}"
            response.error_code.source = self._node.get_fully_qualified_name()
        await self._replies.wait_for_turn()
        return response

    def _grasp(self, offer: Offer, quality: float, header: Header, camera_pose: Floats) -> Grasp:
        def along(direction: Floats) -> GripperTranslation:
            x, y, z = (camera_pose[:3, :3] @ direction).tolist()
            return GripperTranslation(
                direction=Vector3Stamped(header=header, vector=Vector3(x=x, y=y, z=z)),
                desired_distance=min(offer.clearing_distance + STANDOFF, APPROACH_LENGTH),
                min_distance=offer.clearing_distance,
            )

        before, during = map(_trajectory, postures(self._parameters, offer.widths))
        retreat = along(-offer.approach)
        return Grasp(
            id=offer.part_id,
            pre_grasp_posture=before,
            grasp_posture=during,
            grasp_pose=PoseStamped(header=header, pose=pose_message(camera_pose @ offer.pose)),
            grasp_quality=quality,
            pre_grasp_approach=along(offer.approach),
            post_grasp_retreat=retreat,
            post_place_retreat=retreat,
        )


def _code(result: Result) -> int:
    if isinstance(result, PartsResult):
        if result.name_is_unknown:
            return int(MoveItErrorCodes.INVALID_OBJECT_NAME)
        if result.frame_fault and result.reason == result.frame_fault:
            return int(MoveItErrorCodes.FRAME_TRANSFORM_FAILURE)
    return int(CODES.get(result.status, MoveItErrorCodes.FAILURE))


def _trajectory(posture: Posture) -> JointTrajectory:
    point = JointTrajectoryPoint(positions=posture.positions, effort=posture.efforts)
    point.time_from_start = Duration(sec=POSTURE_SECONDS)
    return JointTrajectory(joint_names=posture.joints, points=[point] * bool(posture.joints))


def _scene_details(decision: PickResult, camera_pose: Floats) -> dict[str, Any]:
    """What `detect` would add, for each offered part and in the grasps' frame."""
    offered = {offer.part_id for offer in decision.offers}
    details = {
        "camera_pose": pose_record((0, 0, 0), (0, 0, 0, 1)),
        "parts": {pick.id: pick.record() for pick in decision.picks if pick.id in offered},
        "grips": [offer.grip for offer in decision.offers],
        **decision.details(),
    }
    return dict(_moved(details, camera_pose))


def _moved(record: Any, transform: Floats) -> Any:
    """A JSON-ready record, with each position and orientation in it taken to another frame."""
    if isinstance(record, list):
        return [_moved(each, transform) for each in record]
    if not isinstance(record, dict):
        return record
    if "x" not in record.get("position", ()):
        return {key: _moved(value, transform) for key, value in record.items()}
    rotation = list(record["orientation"].values()) if "orientation" in record else np.eye(4)[3]
    pose = transform @ pose_matrix(list(record["position"].values()), rotation)
    moved = matrix_record(pose)
    return {key: moved.get(key, value) for key, value in record.items()}
