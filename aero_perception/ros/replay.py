"""Publishes recorded images as a camera driver would."""

from __future__ import annotations

import array
import math
import os
import signal
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import rclpy
from rclpy.duration import Duration
from rclpy.exceptions import InvalidTopicNameException
from rclpy.node import Node
from rclpy.publisher import Publisher
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.serialization import deserialize_message
from rclpy.signals import SignalHandlerOptions
from rclpy.validate_topic_name import validate_topic_name
from sensor_msgs import msg as sensor_msgs

from aero_perception.core.errors import InputError
from aero_perception.media.camera_images import DEFAULT_FRAME_ID, Header, RawImage, Recorded
from aero_perception.media.sources import Unreadable
from aero_perception.media.topics import COMPRESSED, COMPRESSED_DEPTH, beside, info_topic_of
from aero_perception.ros.process.dds_profile import use_large_frame_profile

_QUEUE_DEPTH = 10
_POLL_S = 0.02
_DISCOVERY_S = 3.0  # a node that follows the camera's QoS subscribes only after it has seen us
# How long after the image's subscriber those of depth and camera_info may come. Not for ever,
# because a viewer or the inspection node wants the image alone.
_COMPANIONS_S = 5.0
_SETTLE_S = 0.5  # a subscriber learns of a match later than we do, and drops what comes before
_ACKNOWLEDGE_S = 5.0
_LATEST_NS = (2**31 - 1) * 10**9


@dataclass(frozen=True)
class CameraSettings:
    topic: str
    best_effort: bool = False
    wait_for_subscriber: bool = False
    restamp: bool = False
    frame_id: str | None = None
    depth_topic: str | None = None  # None: `depth`, beside the image


@dataclass
class Outcome:
    published: int = 0
    unreadable: int = 0
    interrupted: bool = False


def publish_as_camera(
    playback: Iterable[tuple[float, Recorded] | Unreadable],
    settings: CameraSettings,
    report: Callable[[str], None],
) -> Outcome:
    """Publish each image after its pause, until the end or a signal. Needs the main thread."""
    for topic in (settings.topic, settings.depth_topic or "depth"):
        try:
            validate_topic_name(topic)
        except InvalidTopicNameException as error:
            raise InputError(
                f"'{topic}' is not a ROS topic name, such as /camera/image_raw"
            ) from error
    outcome = Outcome()
    try:
        with _interruptible_node(outcome) as node:
            camera = _Camera(node, settings, report)
            due = float("-inf")
            for item in playback:
                if outcome.interrupted:  # a reader took the interrupt for a damaged frame
                    return outcome
                if isinstance(item, Unreadable):
                    outcome.unreadable += 1
                    report(f"error: {item.message}")
                    continue
                gap_s, recorded = item
                messages = camera.prepare(recorded)
                # After a slow read the pace resumes from now: a burst would overrun subscribers.
                due = max(due + gap_s, time.monotonic())
                time.sleep(max(due - time.monotonic(), 0))
                camera.publish(messages)
                outcome.published += 1
            camera.flush()
    except BaseException:  # a library's C code may turn the interrupt into an error of its own
        if not outcome.interrupted:
            raise
    return outcome


class _Camera:
    def __init__(self, node: Node, settings: CameraSettings, report: Callable[[str], None]) -> None:
        self._node = node
        self._settings = settings
        self._report = report
        self._publishers: dict[str, Publisher] = {}
        self._has_stamps = False

    def prepare(self, recorded: Recorded) -> dict[str, Any]:
        """The messages by topic, with the image last, so that the others are there for it."""
        topic, messages = self._settings.topic, {}
        if recorded.info is not None:
            with suppress(RuntimeError):  # a damaged one must not cost the image
                info = deserialize_message(recorded.info, sensor_msgs.CameraInfo)
                messages[info_topic_of(topic)] = info
        depth_topic = self._settings.depth_topic or beside(topic, "depth")
        for item, name, suffix in (
            (recorded.depth, depth_topic, COMPRESSED_DEPTH),
            (recorded, topic, COMPRESSED),
        ):
            if item is not None:
                raw = isinstance(item.image, RawImage)
                messages[name if raw else name.removesuffix(suffix) + suffix] = _to_message(item)
        self._advertise(messages)
        self._has_stamps = recorded.header is not None
        return messages

    def publish(self, messages: dict[str, Any]) -> None:
        """Publishes one frame. New stamps and frame ids keep how depth differed from its image."""
        image = next(reversed(messages.values()))
        frame_id, shift = image.header.frame_id, 0
        if self._settings.restamp or not self._has_stamps:
            shift = self._node.get_clock().now().nanoseconds - _stamp_ns(image)
        for topic, message in messages.items():
            header = message.header
            if shift:
                own_stamp = not isinstance(message, sensor_msgs.CameraInfo)
                stamp_ns = _stamp_ns(message if own_stamp else image) + shift
                header.stamp.sec, header.stamp.nanosec = divmod(
                    min(max(stamp_ns, 0), _LATEST_NS), 10**9
                )
            if self._settings.frame_id is not None and header.frame_id == frame_id:
                header.frame_id = self._settings.frame_id
            self._publishers[topic].publish(message)

    def _advertise(self, messages: dict[str, Any]) -> None:
        """Makes the publishers on first use, so that only the transport in use is advertised."""
        qos = QoSProfile(depth=_QUEUE_DEPTH)
        if self._settings.best_effort:
            qos.reliability = ReliabilityPolicy.BEST_EFFORT
        first = not self._publishers
        new = [topic for topic in messages if topic not in self._publishers]
        for topic in new:
            self._publishers[topic] = self._node.create_publisher(type(messages[topic]), topic, qos)
        if new:
            *companions, image = (self._publishers[topic] for topic in messages)
            self._await_subscribers(image, companions, first and self._settings.wait_for_subscriber)

    def flush(self) -> None:
        """Stay until the last frame has arrived: what a closed publisher still holds is lost."""
        for publisher in self._publishers.values():
            publisher.wait_for_all_acked(Duration(seconds=_ACKNOWLEDGE_S))
        if self._publishers:
            time.sleep(_SETTLE_S)  # best-effort subscribers acknowledge nothing

    def _await_subscribers(
        self, image: Publisher, companions: list[Publisher], patient: bool
    ) -> None:
        if patient:
            self._report(f"Waiting for a subscriber on {image.topic_name}")
        if _unheard_after([image], math.inf if patient else _DISCOVERY_S):
            self._report(f"Publishing on {image.topic_name}, with no subscriber so far")
            return
        for publisher in _unheard_after(companions, _COMPANIONS_S) if patient else []:
            self._report(f"Publishing on {publisher.topic_name}, with no subscriber so far")
        time.sleep(_SETTLE_S)
        self._report(f"Publishing on {image.topic_name}")


def _unheard_after(publishers: list[Publisher], seconds: float) -> list[Publisher]:
    """Waits until each has a subscriber. Returns those that have none when the time is up."""
    deadline = time.monotonic() + seconds
    while True:
        unheard = [each for each in publishers if each.get_subscription_count() == 0]
        if not unheard or time.monotonic() > deadline:
            return unheard
        time.sleep(_POLL_S)


@contextmanager
def _interruptible_node(outcome: Outcome) -> Iterator[Node]:
    """A node, under which SIGINT and SIGTERM are noted in `outcome` and raise KeyboardInterrupt."""

    def interrupt(*_: object) -> None:
        outcome.interrupted = True
        raise KeyboardInterrupt

    stop_signals = (signal.SIGINT, signal.SIGTERM)
    previous = [signal.signal(number, interrupt) for number in stop_signals]
    use_large_frame_profile()
    context = rclpy.Context()
    node = None
    try:
        rclpy.init(args=[], context=context, signal_handler_options=SignalHandlerOptions.NO)
        # It never spins, so it offers no services that would go unanswered.
        node = Node(f"aero_replay_{os.getpid()}", context=context, start_parameter_services=False)
        yield node
    finally:
        for number in stop_signals:  # a terminal and a launcher may each send one
            signal.signal(number, signal.SIG_IGN)
        if node is not None:
            node.destroy_node()
        context.try_shutdown()
        for number, handler in zip(stop_signals, previous, strict=True):
            signal.signal(number, handler)


def _stamp_ns(message: Any) -> int:
    return int(message.header.stamp.sec * 10**9 + message.header.stamp.nanosec)


def _to_message(recorded: Recorded) -> Any:
    image = recorded.image
    data = array.array("B")  # some distributions check any other type element by element
    data.frombytes(image.data)
    kind = sensor_msgs.Image if isinstance(image, RawImage) else sensor_msgs.CompressedImage
    message = kind()
    message.data = data
    header = recorded.header or Header(0, DEFAULT_FRAME_ID)
    message.header.stamp.sec, message.header.stamp.nanosec = divmod(header.stamp_ns, 10**9)
    message.header.frame_id = header.frame_id
    if isinstance(image, RawImage):
        message.height, message.width, message.step = image.height, image.width, image.step
        message.encoding, message.is_bigendian = image.encoding, int(image.is_bigendian)
    else:
        message.format = image.format
    return message
