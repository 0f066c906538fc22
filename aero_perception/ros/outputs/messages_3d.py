"""Poses as ROS messages."""

from __future__ import annotations

from collections.abc import Sequence

from geometry_msgs.msg import Pose
from std_msgs.msg import Header
from vision_msgs.msg import Detection3D, Detection3DArray, ObjectHypothesisWithPose

from aero_perception.core.arrays import Floats
from aero_perception.geometry.located import Located
from aero_perception.geometry.quaternions import to_quaternions


def pose_message(matrix: Floats) -> Pose:
    pose = Pose()
    point, quaternion = pose.position, pose.orientation
    point.x, point.y, point.z = matrix[:3, 3].tolist()
    quaternion.x, quaternion.y, quaternion.z, quaternion.w = to_quaternions(matrix[None, :3, :3])[
        0
    ].tolist()
    return pose


def detections_3d_message(located: Sequence[Located], header: Header) -> Detection3DArray:
    message = Detection3DArray(header=header)
    for each in located:
        detection, result = Detection3D(header=header, id=each.id), ObjectHypothesisWithPose()
        result.hypothesis.class_id, result.hypothesis.score = each.label, each.score
        each.fill(result.pose.pose)
        each.box.fill(detection.bbox.center)
        result.pose.covariance = each.covariance.reshape(36)
        size = detection.bbox.size
        size.x, size.y, size.z = each.size
        detection.results.append(result)
        message.detections.append(detection)
    return message


def part_poses_message(located: Sequence[Located], header: Header) -> Detection3DArray:
    """The verified parts, each with its name, the pose of its mesh's frame, and its tight box."""
    verified = [(each, each.part) for each in located if each.part is not None]
    frames = [
        Located(each.id, p.name, each.score, p.position, p.orientation, p.box_size, p.covariance)
        for each, p in verified
    ]
    message = detections_3d_message(frames, header)
    for detection, frame, (_, part) in zip(message.detections, frames, verified, strict=True):
        box = frame._replace(position=part.box_position, orientation=part.box_orientation)
        detection.bbox.center = box.fill(Pose())
    return message
