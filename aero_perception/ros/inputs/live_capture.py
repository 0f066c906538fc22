"""One capture from a live camera, read and checked as a recorded one is."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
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

from aero_perception.core.errors import InputError
from aero_perception.media.camera_images import Header, Recorded
from aero_perception.media.captures.recordings import read_recording
from aero_perception.media.captures.stored import CaptureSource, StoredCapture
from aero_perception.media.sources import Unreadable
from aero_perception.media.topics import COMPRESSED, beside
from aero_perception.ros.inputs.frame import Frame
from aero_perception.ros.inputs.subscriptions import FollowingSubscription
from aero_perception.ros.process.dds_profile import use_large_frame_profile

PATIENCE = 30.0  # seconds: time for discovery, and to fire a triggered camera by hand
KEPT_FRAMES = 8


def capture_from_topics(
    image_topic: str,
    depth_topic: str | None,
    parameters: Mapping[str, Any],
    patience: float = PATIENCE,
) -> StoredCapture:
    """The first image that has its depth and its calibration."""
    depth_topic = depth_topic or beside(image_topic.removesuffix(COMPRESSED), "depth")
    images: deque[Frame] = deque(maxlen=KEPT_FRAMES)
    depths: deque[Frame] = deque(maxlen=KEPT_FRAMES)
    infos: deque[Any] = deque(maxlen=1)
    with _node(image_topic, depth_topic) as (node, executor):
        clock = node.get_clock()
        topics = (
            FollowingSubscription.to_images(
                node, lambda message: images.append(Frame.arriving_now(message, clock))
            ),
            FollowingSubscription.to_depth(
                node, lambda message: depths.append(Frame.arriving_now(message, clock))
            ),
            FollowingSubscription.to_camera_info(node, infos.append),
        )
        fault, tried, deadline = "", None, time.monotonic() + patience
        while time.monotonic() < deadline:
            executor.spin_once(timeout_sec=0.1)
            pairs = [(image, depth) for image in images for depth in depths if infos]
            pair = min(
                reversed(pairs), key=lambda p: abs(p[0].stamp_ns - p[1].stamp_ns), default=None
            )
            if pair is None or pair == tried:
                continue
            stored, tried = _read(image_topic, *pair, infos[0], parameters), pair
            if not isinstance(stored, Unreadable) and stored.capture.depth is not None:
                return stored
            fault = stored.message if isinstance(stored, Unreadable) else stored.capture.missing
        for topic, messages in zip(topics, (images, depths, infos), strict=True):
            if not (messages or fault):
                fault = topic.explain_absence() or f"nothing has arrived on {topic.source.topic}"
                fault += ". Name the aligned depth with --depth" * (messages is depths)
    raise InputError(f"{image_topic} is no file, and gave no capture in {patience:g} s: {fault}")


def _read(
    topic: str, image: Frame, depth: Frame, info: Any, parameters: Mapping[str, Any]
) -> StoredCapture | Unreadable:
    def header(frame: Frame) -> Header:
        return Header(frame.stamp_ns, frame.message.header.frame_id)

    depth_record = Recorded(depth.image, header=header(depth))
    recorded = Recorded(image.image, 0, header(image), depth_record, serialize_message(info), topic)
    return next(read_recording(CaptureSource(Path(topic), "bag", topic), [recorded], parameters))


@contextmanager
def _node(image_topic: str, depth_topic: str) -> Iterator[tuple[Node, SingleThreadedExecutor]]:
    for topic in (image_topic, depth_topic):
        try:
            validate_full_topic_name(topic)
        except InvalidTopicNameException as error:
            raise InputError(
                f"{topic} is no file, and no ROS topic name such as /camera/image_raw"
            ) from error
    use_large_frame_profile()
    context = rclpy.Context()
    rclpy.init(args=[], context=context, signal_handler_options=SignalHandlerOptions.NO)
    remaps = ["--ros-args", "-r", f"image:={image_topic}", "-r", f"depth:={depth_topic}"]
    node = Node("aero_teach", context=context, cli_args=remaps, start_parameter_services=False)
    node.get_logger().set_level(LoggingSeverity.WARN)
    executor = SingleThreadedExecutor(context=context)
    executor.add_node(node)
    try:
        yield node, executor
    finally:
        executor.shutdown()
        node.destroy_node()
        context.shutdown()
