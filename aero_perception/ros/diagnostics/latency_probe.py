"""A camera and a subscriber in one, which time a running detector node from outside."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.serialization import deserialize_message, serialize_message
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import Image
from std_msgs.msg import Header
from vision_msgs.msg import Detection2DArray

from aero_perception.core import arrays
from aero_perception.core.detections import Detections
from aero_perception.ros.outputs.messages import detections_message, image_message


class RoundTrip(NamedTuple):
    arrival: float  # time.monotonic()
    milliseconds: float  # from the frame's publication to the result's arrival
    detections: int


def serialised_detections(detections: Detections, ids: list[str]) -> bytes:
    return bytes(serialize_message(detections_message(detections, ids, Header())))


class LatencyProbe:
    def __init__(self, node: Node, pictures: Sequence[arrays.Image]) -> None:
        self._node, self._executor = node, SingleThreadedExecutor()
        self._executor.add_node(node)
        self._frames = itertools.cycle([image_message(p, Header(frame_id="b")) for p in pictures])
        self._sent: dict[tuple[int, int], float] = {}
        self._received: list[tuple[float, bytes]] = []
        self.diagnostics: dict[str, str] = {}
        self._camera = node.create_publisher(Image, "image", 1)
        # Raw, so that unpacking is neither timed nor takes the processor from the node.
        node.create_subscription(Detection2DArray, "detections", self._receive, 50, raw=True)
        node.create_subscription(DiagnosticArray, "/diagnostics", self._diagnose, 1)

    def stream(self, rate: float, stop: Callable[[int], bool]) -> tuple[int, list[RoundTrip]]:
        """Publishes until `stop` holds for the count of answers.

        Returns the number of frames sent, and the answers.
        """
        self._sent, self._received = {}, []
        timer = self._node.create_timer(1 / rate, self._publish)
        while not stop(len(self._received)):
            self._executor.spin_once(timeout_sec=0.05)
        self._node.destroy_timer(timer)
        settled = time.monotonic() + 0.2
        while time.monotonic() < settled:
            self._executor.spin_once(timeout_sec=0.05)
        answers = []
        for arrival, content in self._received:
            result = deserialize_message(content, Detection2DArray)
            if sent := self._sent.get((result.header.stamp.sec, result.header.stamp.nanosec)):
                answers.append(RoundTrip(arrival, (arrival - sent) * 1000, len(result.detections)))
        return len(self._sent), answers

    def _publish(self) -> None:
        frame = next(self._frames)
        frame.header.stamp = stamp = self._node.get_clock().now().to_msg()
        self._sent[stamp.sec, stamp.nanosec] = time.monotonic()
        self._camera.publish(frame)

    def _receive(self, content: bytes) -> None:
        self._received.append((time.monotonic(), content))

    def _diagnose(self, message: DiagnosticArray) -> None:
        self.diagnostics = {pair.key: pair.value for each in message.status for pair in each.values}


@contextmanager
def latency_probe(namespace: str, pictures: Sequence[arrays.Image]) -> Iterator[LatencyProbe]:
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    try:
        yield LatencyProbe(Node("latency_probe", namespace=namespace), pictures)
    finally:
        rclpy.shutdown()
