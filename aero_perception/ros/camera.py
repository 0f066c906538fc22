"""A subscription that follows whatever publishes on the image topic."""

from collections.abc import Callable
from dataclasses import dataclass

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription, SubscriptionEventCallbacks
from sensor_msgs.msg import CompressedImage, Image

IMAGE_TYPES = {"sensor_msgs/msg/Image": Image, "sensor_msgs/msg/CompressedImage": CompressedImage}
COMPRESSED_SUFFIX = "/compressed"
LOOK_PERIOD_SECONDS = 0.2
# Room for the executor to be late. Frames are dropped after this queue, where they are counted.
QUEUE_DEPTH = 3


@dataclass(frozen=True)
class Source:
    topic: str
    message_type: type
    reliable: bool

    def __str__(self) -> str:
        reliability = "reliable" if self.reliable else "best effort"
        return f"{self.topic} ({self.message_type.__name__}, {reliability})"


class CameraSubscription:
    """Keeps exactly one subscription, with the camera's own transport and reliability.

    No fixed choice is safe: a reliable subscription gets nothing from a best-effort camera, and a
    best-effort one loses large frames that a reliable camera would have sent again.
    """

    def __init__(
        self, node: Node, name: str, on_message: Callable[[Image | CompressedImage], None]
    ) -> None:
        self._node = node
        self._on_message = on_message
        topic = node.resolve_topic_name(name)
        self._topics = [topic]
        if topic.endswith(COMPRESSED_SUFFIX):
            self._while_waiting = Source(topic, CompressedImage, reliable=True)
        else:
            self._topics.append(node.resolve_topic_name(topic + COMPRESSED_SUFFIX))
            # Reliable, so that a reliable camera's first frame needs no new subscription.
            self._while_waiting = Source(topic, Image, reliable=True)
        self.source = self._published_source() or self._while_waiting
        self._subscription = self._subscribe()
        # A steady clock, because simulated time may stand still or run backwards.
        self._timer = node.create_timer(
            LOOK_PERIOD_SECONDS, self._follow, clock=Clock(clock_type=ClockType.STEADY_TIME)
        )

    def close(self) -> None:
        self._node.destroy_timer(self._timer)
        self._node.destroy_subscription(self._subscription)

    def explain_absence(self) -> str | None:
        """Why there is no camera, or None if there is one."""
        if self._published_source() is not None:
            return None
        own_output = self._node.resolve_topic_name("annotated")
        others = sorted(
            topic
            for topic, types in self._node.get_topic_names_and_types()
            if IMAGE_TYPES.keys() & types
            and topic not in (own_output, *self._topics)
            and self._node.count_publishers(topic)
        )
        return (
            f"nothing publishes images on {' or '.join(self._topics)}; "
            f"image topics that exist: {', '.join(others) or 'none'}"
        )

    def _published_source(self) -> Source | None:
        """The raw topic wins where both exist, as they do under image_transport."""
        for topic in self._topics:
            publishers = self._node.get_publishers_info_by_topic(topic)
            for type_name, message_type in IMAGE_TYPES.items():
                offers = {
                    p.qos_profile.reliability for p in publishers if p.topic_type == type_name
                }
                if offers:
                    return Source(topic, message_type, offers == {ReliabilityPolicy.RELIABLE})
        return None

    def _follow(self) -> None:
        source = self._published_source() or self._while_waiting
        if source != self.source:
            self._node.destroy_subscription(self._subscription)
            self.source = source
            self._subscription = self._subscribe()

    def _subscribe(self) -> Subscription:
        self._node.get_logger().info(f"Listening to {self.source}")
        reliable = self.source.reliable
        reliability = ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT
        return self._node.create_subscription(
            self.source.message_type,
            self.source.topic,
            self._on_message,
            QoSProfile(depth=QUEUE_DEPTH, reliability=reliability),
            # rclpy would warn that a best-effort camera cannot be heard, just before we follow it.
            event_callbacks=SubscriptionEventCallbacks(use_default_callbacks=False),
        )
