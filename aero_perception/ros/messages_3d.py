"""Poses as ROS messages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from geometry_msgs.msg import Pose
from std_msgs.msg import Header
from vision_msgs.msg import Detection3D, Detection3DArray, ObjectHypothesisWithPose

from aero_perception.core.arrays import Floats


class Located(NamedTuple):
    """One object in the optical frame, in metres."""

    id: str
    label: str
    score: float
    position: Sequence[float]
    orientation: Sequence[float]  # x, y, z, w
    size: Sequence[float]
    covariance: Floats  # (6, 6)

    def fill(self, pose: Pose) -> Pose:
        """In place, because making a message costs more than setting its fields."""
        point, turn = pose.position, pose.orientation
        point.x, point.y, point.z = self.position
        turn.x, turn.y, turn.z, turn.w = self.orientation
        return pose

    def record(self) -> dict[str, Any]:
        def named(values: Sequence[float]) -> dict[str, float]:
            return {axis: round(value, 6) for axis, value in zip("xyzw", values, strict=False)}

        return {
            "id": self.id,
            "class": self.label,
            "score": round(self.score, 4),
            "pose": {"position": named(self.position), "orientation": named(self.orientation)},
            "size": named(self.size),
        }


def detections_3d_message(located: Sequence[Located], header: Header) -> Detection3DArray:
    message = Detection3DArray(header=header)
    for each in located:
        detection, result = Detection3D(header=header, id=each.id), ObjectHypothesisWithPose()
        result.hypothesis.class_id, result.hypothesis.score = each.label, each.score
        result.pose.pose = each.fill(detection.bbox.center)
        result.pose.covariance = each.covariance.reshape(36)
        size = detection.bbox.size
        size.x, size.y, size.z = each.size
        detection.results.append(result)
        message.detections.append(detection)
    return message
