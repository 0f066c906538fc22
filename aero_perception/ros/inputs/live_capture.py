"""One capture from a live camera, read and checked as a recorded one is."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import rclpy
from rclpy.exceptions import InvalidTopicNameException
from rclpy.executors import SingleThreadedExecutor
from rclpy.logging import LoggingSeverity
from rclpy.node import Node
from rclpy.serialization import serialize_message
from rclpy.signals import SignalHandlerOptions
from rclpy.validate_full_topic_name import validate_full_topic_name
from sensor_msgs.msg import CameraInfo

from aero_perception.core.errors import InputError
from aero_perception.media.camera_images import Header, Recorded
from aero_perception.media.captures.recordings import read_recording
from aero_perception.media.captures.stored import CaptureSource, StoredCapture
from aero_perception.media.frame_ids import frame_id_of
from aero_perception.media.parameters import DEPTH_TOLERANCE
from aero_perception.media.sources import Unreadable
from aero_perception.media.topics import COMPRESSED, beside
from aero_perception.ros.inputs.calibrations import RecentCalibrations
from aero_perception.ros.inputs.depth_pairing import DepthPairing
from aero_perception.ros.inputs.frame import CameraMessage, Frame
from aero_perception.ros.inputs.subscriptions import FollowingSubscription
from aero_perception.ros.process.dds_profile import use_large_frame_profile

PATIENCE = 30.0  # seconds: time for discovery, and to fire a triggered camera by hand


def capture_from_topics(
    image_topic: str,
    depth_topic: str | None,
    parameters: Mapping[str, Any],
    patience: float = PATIENCE,
    *,
    info_topic: str | None = None,
) -> StoredCapture:
    """The first image that has its depth and its calibration."""
    depth_topic = depth_topic or beside(image_topic.removesuffix(COMPRESSED), "depth")
    remaps = {"image": image_topic, "depth": depth_topic, "camera_info": info_topic}
    tolerance = DEPTH_TOLERANCE.checked(
        parameters.get(DEPTH_TOLERANCE.name, DEPTH_TOLERANCE.default)
    )
    with listening_node("aero_teach", remaps) as (node, executor):
        camera = _Camera(node, tolerance)
        fault, tried, deadline = "", None, time.monotonic() + patience
        while time.monotonic() < deadline:
            executor.spin_once(timeout_sec=0.1)
            pair, info = camera.pair, camera.info
            if pair is None or info is None or (pair, info) == tried:
                continue
            stored, tried = _read(image_topic, pair, info, parameters), (pair, info)
            if not isinstance(stored, Unreadable) and stored.capture.depth is not None:
                return stored
            fault = stored.message if isinstance(stored, Unreadable) else stored.capture.missing
        fault = fault or camera.explain_silence()
    raise InputError(f"{image_topic} is no file, and gave no capture in {patience:g} s: {fault}")


class _Camera:
    """Pairs a camera's messages as a node does."""

    def __init__(self, node: Node, tolerance: float) -> None:
        self.pair: Frame | None = None  # the newest image that has its depth
        self._clock, self._tolerance = node.get_clock(), tolerance
        self._pairing, self._calibrations = DepthPairing(), RecentCalibrations()
        self._image: Frame | None = None
        self._depth: Frame | None = None
        self._images = FollowingSubscription.to_images(node, self._receive_image)
        self._depths = FollowingSubscription.to_depth(node, self._receive_depth)
        self._infos = FollowingSubscription.to_camera_info(node, self._calibrations.add)

    @property
    def info(self) -> CameraInfo | None:
        return self._calibrations.of(frame_id_of(self._image.message) if self._image else "")

    def explain_silence(self) -> str:
        for topic, last, remedy in (
            (self._images, self._image, ""),
            (self._depths, self._depth, ". Name the aligned depth with --depth"),
            (self._infos, self.info, ". Name the calibration with --camera-info"),
        ):
            if last is None:
                return topic.explain_silence() + remedy
        assert self._image is not None
        return str(self._pairing.wait_for(self._image, self._tolerance, patience=0))

    def _receive_image(self, message: CameraMessage) -> None:
        # Deferred, since no worker waits for depth here.
        self._image = replace(Frame.arriving_now(message, self._clock), deferred=True)
        self._pairing.add_image(self._image)
        self._pairing.keep(self._image, self._tolerance)
        self.pair = self._pairing.new_pair(self._tolerance, patience=0) or self.pair

    def _receive_depth(self, message: CameraMessage) -> None:
        self._depth = Frame.arriving_now(message, self._clock)
        self._pairing.add_depth(self._depth)
        self.pair = self._pairing.new_pair(self._tolerance, patience=0) or self.pair


def _read(
    topic: str, image: Frame, info: CameraInfo, parameters: Mapping[str, Any]
) -> StoredCapture | Unreadable:
    def header(frame: Frame) -> Header:
        return Header(frame.stamp_ns, frame.message.header.frame_id)

    assert image.depth is not None
    depth_record = Recorded(image.depth.image, header=header(image.depth))
    recorded = Recorded(image.image, 0, header(image), depth_record, serialize_message(info), topic)
    return next(read_recording(CaptureSource(Path(topic), "bag", topic), [recorded], parameters))


@contextmanager
def listening_node(
    node_name: str, topics: Mapping[str, str | None]
) -> Iterator[tuple[Node, SingleThreadedExecutor]]:
    """A quiet node for a command, with `topics` as its remappings."""
    remaps = ["--ros-args"]
    for name, topic in topics.items():
        if topic is None:
            continue
        remaps += ["-r", f"{name}:={topic}"]
        try:
            validate_full_topic_name(topic)
        except InvalidTopicNameException as error:
            raise InputError(
                f"{topic} is no file, and no ROS topic name such as /camera/image_raw"
            ) from error
    use_large_frame_profile()
    context = rclpy.Context()
    rclpy.init(args=[], context=context, signal_handler_options=SignalHandlerOptions.NO)
    node = Node(node_name, context=context, cli_args=remaps, start_parameter_services=False)
    node.get_logger().set_level(LoggingSeverity.WARN)
    executor = SingleThreadedExecutor(context=context)
    executor.add_node(node)
    try:
        yield node, executor
    finally:
        executor.shutdown()
        node.destroy_node()
        context.shutdown()
