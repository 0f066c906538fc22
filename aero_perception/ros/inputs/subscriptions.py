"""Subscriptions that follow whatever publishes on a camera's topics."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription, SubscriptionEventCallbacks
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, PointCloud2

from aero_perception.media.topics import COMPRESSED, COMPRESSED_DEPTH, info_topic_of
from aero_perception.ros.process.memory import release_freed_memory

LOOK_PERIOD_SECONDS = 0.2
# Room for the executor to be late. Frames are dropped after this queue, where they are counted.
QUEUE_DEPTH = 3
HAS_MESSAGE_INFO = hasattr(Subscription, "CallbackType")  # Humble passes callbacks no numbers


@dataclass(frozen=True)
class Source:
    topic: str
    message_type: type
    # Reliable while nothing publishes, so that a reliable camera's first frame needs no change.
    reliable: bool = True
    latched: bool = False

    def __str__(self) -> str:
        reliability = "reliable" if self.reliable else "best effort"
        return f"{self.topic} ({self.message_type.__name__}, {reliability})"


def _type_name(message_type: type) -> str:
    return f"sensor_msgs/msg/{message_type.__name__}"


def _transports(
    node: Node, name: str, suffix: str, *raw_types: type
) -> tuple[list[str], tuple[type, ...]]:
    """The topics and message types that may carry an input, best first.

    `suffix` names the compressed transport, which counts only without the raw one.
    """
    topic = node.resolve_topic_name(name)
    if topic.endswith(suffix):
        return [topic], (CompressedImage, *raw_types)
    return [topic, node.resolve_topic_name(topic + suffix)], (*raw_types, CompressedImage)


class FollowingSubscription:
    """Keeps exactly one subscription, with the publisher's own transport and reliability.

    No fixed choice is safe: a reliable subscription gets nothing from a best-effort camera, and a
    best-effort one loses large frames that a reliable camera would have sent again.
    """

    def __init__(
        self,
        node: Node,
        what: str,
        topics: list[str],
        types: tuple[type, ...],
        on_message: Callable[[Any], None],
    ) -> None:
        """The earlier of the `topics` and `types` win where several are published."""
        self._node, self._what, self._topics, self._types = node, what, topics, types
        self._on_message = on_message
        self.lost_before_last: int | None = None  # None where it cannot be known
        self.publisher_ids: list[bytes] = []
        self._last_number: int | None = None
        self.source = self._wanted_source()
        self._subscription = self._subscribe()
        # A steady clock, because simulated time may stand still or run backwards.
        self._timer = node.create_timer(
            LOOK_PERIOD_SECONDS, self._follow, clock=Clock(clock_type=ClockType.STEADY_TIME)
        )

    @classmethod
    def to_images(cls, node: Node, on_message: Callable[[Any], None]) -> FollowingSubscription:
        return cls(node, "images", *_transports(node, "image", COMPRESSED, Image), on_message)

    @classmethod
    def to_depth(cls, node: Node, on_message: Callable[[Any], None]) -> FollowingSubscription:
        transports = _transports(node, "depth", COMPRESSED_DEPTH, Image, PointCloud2)
        return cls(node, "depth", *transports, on_message)

    @classmethod
    def to_camera_info(cls, node: Node, on_message: Callable[[Any], None]) -> FollowingSubscription:
        """Follows the camera_info beside the image topic, unless that is remapped itself."""
        topics = [node.resolve_topic_name("camera_info")]
        if topics == [node.resolve_topic_name("camera_info", only_expand=True)]:
            topics = list(dict.fromkeys([info_topic_of(node.resolve_topic_name("image")), *topics]))
        return cls(node, "a calibration", topics, (CameraInfo,), on_message)

    def close(self) -> None:
        self._node.destroy_timer(self._timer)
        self._node.destroy_subscription(self._subscription)

    @property
    def absence(self) -> str:
        return f"nothing publishes {self._what} on {' or '.join(self._topics)}"

    def explain_absence(self) -> str | None:
        """Why nothing can arrive, with the topics to choose from; or None if something can."""
        if self._published_source() is not None:
            return None
        own_output = self._node.resolve_topic_name("annotated")
        others = sorted(
            topic
            for topic, types in self._node.get_topic_names_and_types()
            if set(map(_type_name, self._types)) & set(types)
            and topic not in (own_output, *self._topics)
            and self._node.count_publishers(topic)
        )
        kind = "image" if Image in self._types else "camera_info"
        return f"{self.absence}; {kind} topics that exist: {', '.join(others) or 'none'}"

    def explain_silence(self) -> str:
        """Why nothing has arrived so far."""
        return self.explain_absence() or f"nothing has arrived on {self.source.topic}"

    def _wanted_source(self) -> Source:
        source = self._published_source()
        self.has_publisher = source is not None
        return source or Source(self._topics[0], self._types[0])

    def _published_source(self) -> Source | None:
        for topic in self._topics:
            publishers = self._node.get_publishers_info_by_topic(topic)
            for kind in self._types:
                if offers := [
                    p.qos_profile for p in publishers if p.topic_type == _type_name(kind)
                ]:
                    self._note_publishers([bytes(p.endpoint_gid) for p in publishers])
                    reliable = all(qos.reliability == ReliabilityPolicy.RELIABLE for qos in offers)
                    kept = all(qos.durability == DurabilityPolicy.TRANSIENT_LOCAL for qos in offers)
                    # A calibration may be sent only once. A picture from before we came is old.
                    return Source(topic, kind, reliable, latched=kept and kind is CameraInfo)
        return None

    def _note_publishers(self, ids: list[bytes]) -> None:
        if ids != self.publisher_ids:
            self.publisher_ids, self._last_number = ids, None

    def _on_numbered_message(self, message: Any, info: dict[str, Any]) -> None:
        """Counts lost messages from gaps in their sequence numbers, if there is one publisher."""
        number = info.get("publication_sequence_number") if len(self.publisher_ids) == 1 else None
        self.lost_before_last = None
        if number is not None:
            self.lost_before_last = max(0, number - (self._last_number or number) - 1)
        self._last_number = number
        self._on_message(message)

    def _follow(self) -> None:
        source = self._wanted_source()
        if source != self.source:
            self._node.destroy_subscription(self._subscription)
            self.source = source
            self._subscription = self._subscribe()
            release_freed_memory()

    def _subscribe(self) -> Subscription:
        source = self.source
        self._node.get_logger().info(f"Listening to {source}")
        qos = QoSProfile(depth=QUEUE_DEPTH)
        if not source.reliable:
            qos.reliability = ReliabilityPolicy.BEST_EFFORT
        if source.latched:
            qos.durability = DurabilityPolicy.TRANSIENT_LOCAL
        return self._node.create_subscription(
            source.message_type,
            source.topic,
            self._on_numbered_message if HAS_MESSAGE_INFO else self._on_message,
            qos,
            # rclpy would warn that a best-effort camera cannot be heard, just before we follow it.
            event_callbacks=SubscriptionEventCallbacks(use_default_callbacks=False),
        )
