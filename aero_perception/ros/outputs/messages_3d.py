"""Poses as ROS messages."""

from __future__ import annotations

from collections.abc import Sequence

from std_msgs.msg import Header
from vision_msgs.msg import Detection3D, Detection3DArray, ObjectHypothesisWithPose

from aero_perception.geometry.located import Located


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
