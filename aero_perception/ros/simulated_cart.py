"""The ROS side of a simulated cart: its camera, and what it hears from the cart's node.

Each frame waits for the node's answer, so a docking does not depend on the computer's speed.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import rclpy
from geometry_msgs.msg import PoseStamped
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rcl_interfaces.srv import SetParametersAtomically
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.parameter import Parameter
from rclpy.signals import SignalHandlerOptions
from rclpy.time import Time
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header
from vision_msgs.msg import Detection2DArray, Detection3DArray

from aero_perception.core import arrays
from aero_perception.core.errors import AeroError
from aero_perception.ros.outputs.messages import depth_message, image_message
from aero_perception.ros.simulated_cell import PATIENCE, SETTLE

# Seconds to wait for positions. The node gives none for a frame that it does not trust.
ANSWER_PATIENCE = 1.0


class SimulatedCart:
    def __init__(self, node: Node, with_depth: bool, check: Callable[[], None]) -> None:
        """`check` raises if the cart's node has ended."""
        self._node, self._check, self._executor = node, check, SingleThreadedExecutor()
        self._executor.add_node(node)
        self._info = node.create_publisher(CameraInfo, "camera_info", 2)
        self._depth = node.create_publisher(Image, "depth", 2) if with_depth else None
        self._image = node.create_publisher(Image, "image", 2)
        self._targets: list[PoseStamped] = []
        self._newest: dict[type, Header] = {}
        node.create_subscription(PoseStamped, "target", self._targets.append, 10)
        for kind, topic in {
            Detection2DArray: "detections",
            Detection3DArray: "detections_3d",
        }.items():
            node.create_subscription(kind, topic, self._on_answer, 10)

    def wait_for_detector(self) -> None:
        publishers = [each for each in (self._info, self._depth, self._image) if each]
        self._wait(lambda: all(each.get_subscription_count() for each in publishers))
        self._wait(lambda: self._call(GetState, "get_state").current_state.label == "active")
        time.sleep(SETTLE)

    def start_over(self, parameters: Mapping[str, Any]) -> None:
        """Resets the node, and gives it the parameters that a user would know of the next bay."""
        self._change_state(Transition.TRANSITION_DEACTIVATE)
        values = [
            Parameter(name, value=each).to_parameter_msg() for name, each in parameters.items()
        ]
        reply = self._call(SetParametersAtomically, "set_parameters_atomically", parameters=values)
        if not reply.result.successful:
            raise AeroError(f"The cart's node refused its parameters: {reply.result.reason}")
        self._change_state(Transition.TRANSITION_ACTIVATE)
        self._targets.clear()

    def show(
        self,
        stamp_ns: int,
        intrinsics: arrays.Floats,
        image: arrays.Image,
        depth: arrays.Floats | None,
    ) -> list[PoseStamped]:
        """Publishes a frame, and returns the targets that have come since the last one."""
        header = Header(stamp=Time(nanoseconds=stamp_ns).to_msg(), frame_id="camera_optical_frame")
        height, width = image.shape[:2]
        self._info.publish(
            CameraInfo(header=header, width=width, height=height, k=intrinsics.ravel())
        )
        if self._depth and depth is not None:
            self._depth.publish(depth_message(depth, header))
        self._image.publish(image_message(image, header))
        self._spin_until(lambda: self._newest.get(Detection2DArray) == header, 10 * ANSWER_PATIENCE)
        self._spin_until(lambda: self._newest.get(Detection3DArray) == header, ANSWER_PATIENCE)
        self._executor.spin_once(timeout_sec=0)  # `target` was sent before them
        targets = self._targets.copy()
        self._targets.clear()
        return targets

    def _on_answer(self, message: Detection2DArray | Detection3DArray) -> None:
        self._newest[type(message)] = message.header

    def _change_state(self, transition: int) -> None:
        self._call(ChangeState, "change_state", transition=Transition(id=transition))

    def _call(self, kind: Any, service: str, **fields: Any) -> Any:
        name = f"detector/{service}"
        client = next((each for each in self._node.clients if each.srv_type is kind), None)
        client = client or self._node.create_client(kind, name)
        self._wait(client.service_is_ready)
        reply = client.call_async(kind.Request(**fields))
        self._wait(reply.done)
        return reply.result()

    def _wait(self, is_done: Callable[[], Any]) -> None:
        if not self._spin_until(is_done, PATIENCE):
            raise AeroError(f"The simulated cart has waited {PATIENCE:g} s for the node.")

    def _spin_until(self, is_done: Callable[[], Any], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not is_done():
            self._check()
            if time.monotonic() > deadline:
                return False
            self._executor.spin_once(timeout_sec=0.05)
        return True


@contextmanager
def simulated_cart(with_depth: bool, check: Callable[[], None]) -> Iterator[SimulatedCart]:
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    node = Node("simulated_cart", namespace="cart", start_parameter_services=False)
    try:
        yield SimulatedCart(node, with_depth, check)
    finally:
        node.destroy_node()
        rclpy.shutdown()
