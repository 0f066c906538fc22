"""Publishes each bin as an obstacle for MoveIt. It needs moveit_msgs."""

from __future__ import annotations

import time
from collections.abc import Collection, Mapping

import numpy as np
from builtin_interfaces.msg import Time
from moveit_msgs.msg import CollisionObject
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header

from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.bin.slabs import slabs
from aero_perception.ros.inputs.robot_frame import RobotFrame
from aero_perception.ros.outputs.messages_3d import pose_message

PERIOD = 1.0  # seconds: MoveIt checks its running motion again after each message
_LATCHED = QoSProfile(depth=64, durability=DurabilityPolicy.TRANSIENT_LOCAL)  # for as many bins


class CollisionObjects:
    """The bins' collision objects. A bin that is not seen stays where it was last seen."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._publisher = node.create_publisher(CollisionObject, "collision_object", _LATCHED)
        self._published_at: dict[str, float] = {}

    def close(self) -> None:
        self._node.destroy_publisher(self._publisher)

    def publish(
        self,
        boxes: Mapping[str, BinBox],
        names: Collection[str],
        frame: RobotFrame,
        stamp: Time,
        at_once: bool,
    ) -> None:
        """Publishes the `boxes` that are seen now, and removes bins that are not in `names`."""
        header, now = Header(stamp=stamp, frame_id=frame.name), time.monotonic()
        for name in self._published_at.keys() - names:
            removal = CollisionObject(header=header, id=name, operation=CollisionObject.REMOVE)
            self._publisher.publish(removal)
            del self._published_at[name]
        for name, box in boxes.items():
            if at_once or now - self._published_at.get(name, -PERIOD) >= PERIOD:
                self._publisher.publish(_message(name, box, frame, header))
                self._published_at[name] = now


def _message(name: str, box: BinBox, frame: RobotFrame, header: Header) -> CollisionObject:
    floor = np.eye(4)
    floor[:3, :3], floor[:3, 3] = box.axes, box.floor_centre
    message = CollisionObject(header=header, id=name, operation=CollisionObject.ADD)
    message.pose = pose_message(frame.camera_pose @ floor)
    for pose, sides in slabs(box):
        message.primitives.append(SolidPrimitive(type=SolidPrimitive.BOX, dimensions=sides))
        message.primitive_poses.append(pose_message(pose))
    return message
