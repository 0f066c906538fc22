"""The ROS side of a simulated cell: a triggered depth camera, on the node of the robot's client.

With one node and no thread, a frame is rendered while the client waits for its answer, and never
while the robot moves.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import rclpy
from lifecycle_msgs.srv import GetState
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header
from std_srvs.srv import Trigger

from aero_perception.core import arrays
from aero_perception.core.errors import AeroError
from aero_perception.ros.outputs.messages import depth_message, image_message

NAMESPACE, TRIGGER = "parts", "/camera/trigger"
IMAGE_TOPIC = f"/{NAMESPACE}/image"
PATIENCE = 300.0  # seconds; a node's very first start compiles the fit, perhaps on a busy machine
SETTLE = 0.5  # seconds; a subscriber learns of a match later than the publisher does

Shot = tuple[arrays.Image, arrays.Floats]  # the picture, and depth in metres


class SimulatedCell:
    def __init__(self, node: Node, intrinsics: arrays.Floats, shoot: Callable[[], Shot]) -> None:
        self.node, self._intrinsics, self._shoot = node, intrinsics, shoot
        topics = {"camera_info": CameraInfo, "depth": Image, "image": Image}
        self._publishers = [node.create_publisher(kind, name, 2) for name, kind in topics.items()]
        self._header = Header(frame_id="camera_optical_frame")
        self._annotated: Image | None = None
        self._snapshot = node.create_client(Trigger, "snapshot")
        node.create_service(Trigger, TRIGGER, self._serve_trigger)

    def wait_for_detector(self, is_running: Callable[[], bool]) -> None:
        """Waits until the node is active and subscribed to all camera topics, or has ended."""
        state = self.node.create_client(GetState, "detector/get_state")

        def is_ready() -> bool:
            heard = (each.get_subscription_count() for each in self._publishers)
            if not (state.service_is_ready() and all(heard)):
                return False
            reply = state.call_async(GetState.Request())
            rclpy.spin_until_future_complete(self.node, reply, timeout_sec=1.0)
            return reply.done() and reply.result().current_state.label == "active"

        self._spin_until(lambda: not is_running() or is_ready())
        time.sleep(SETTLE)

    def publish(self, shot: Shot) -> None:
        (image, depth), header = shot, self._header
        header.stamp = self.node.get_clock().now().to_msg()
        height, width = depth.shape
        info = CameraInfo(header=header, width=width, height=height, k=self._intrinsics.ravel())
        messages = info, depth_message(depth, header), image_message(image, header)
        for publisher, message in zip(self._publishers, messages, strict=True):
            publisher.publish(message)

    def watch_decisions(self) -> None:
        """Asks the node to draw each of its decisions, for `decision`."""
        self.node.create_subscription(Image, "annotated", self._on_annotated, 2)

    def decision(self) -> arrays.Image:
        """The node's picture of what it made of the latest frame."""
        self._spin_until(lambda: self._annotated and self._annotated.header == self._header)
        assert self._annotated is not None
        return np.reshape(self._annotated.data, (self._annotated.height, -1, 3))

    def snapshot(self) -> str | None:
        """The folder to which the node has saved its last frames, or None if it had none."""
        self._spin_until(self._snapshot.service_is_ready)
        reply = self._snapshot.call_async(Trigger.Request())
        self._spin_until(reply.done)
        return reply.result().message if reply.result().success else None

    def _serve_trigger(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self.publish(self._shoot())
        response.success = True
        return response

    def _on_annotated(self, message: Image) -> None:
        self._annotated = message

    def _spin_until(self, is_done: Callable[[], Any]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not is_done():
            if time.monotonic() > deadline:
                raise AeroError(f"The simulated cell has waited {PATIENCE:g} s for the node.")
            rclpy.spin_once(self.node, timeout_sec=0.1)


@contextmanager
def simulated_cell(intrinsics: arrays.Floats, shoot: Callable[[], Shot]) -> Iterator[SimulatedCell]:
    """Runs a simulated cell's node. `shoot` is called for each trigger."""
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    node = Node("simulated_cell", namespace=NAMESPACE, start_parameter_services=False)
    try:
        yield SimulatedCell(node, intrinsics, shoot)
    finally:
        node.destroy_node()
        rclpy.shutdown()
