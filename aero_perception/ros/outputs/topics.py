"""The topics that a configured detector publishes."""

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import Image
from std_msgs.msg import Header
from vision_msgs.msg import Detection2DArray, LabelInfo, VisionInfo

from aero_perception.core import arrays
from aero_perception.inference.engine import Engine
from aero_perception.ros.inputs.observation import Observation
from aero_perception.ros.outputs.messages import (
    detections_message,
    image_message,
    instance_image_message,
    label_info_message,
)

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class Topics:
    """A node's publishers. Results are volatile, so a late subscriber never gets an old one."""

    def __init__(self, node: Node, with_masks: bool) -> None:
        self._node = node
        self._detections = node.create_publisher(Detection2DArray, "detections", 10)
        self._annotated = node.create_publisher(Image, "annotated", 2)
        self._label_info = node.create_publisher(LabelInfo, "label_info", LATCHED)
        self._vision_info = node.create_publisher(VisionInfo, "vision_info", LATCHED)
        self._masks = node.create_publisher(Image, "masks", 10) if with_masks else None

    @property
    def annotated_is_wanted(self) -> bool:
        return bool(self._annotated.get_subscription_count())

    @property
    def masks_are_wanted(self) -> bool:
        return self._masks is not None and bool(self._masks.get_subscription_count())

    def close(self) -> None:
        always = self._detections, self._annotated, self._label_info, self._vision_info
        for publisher in filter(None, (*always, self._masks)):
            self._node.destroy_publisher(publisher)

    def announce_model(self, engine: Engine, threshold: float | None) -> None:
        description = engine.description
        header = Header(stamp=self._node.get_clock().now().to_msg())
        if threshold is None:
            threshold = description.score_threshold
        self._label_info.publish(label_info_message(description.reported_names, threshold, header))
        method = f"{description.architecture} ({description.preset})"
        self._vision_info.publish(
            VisionInfo(header=header, method=method, database_location=str(engine.folder))
        )

    def publish_detections(self, seen: Observation) -> None:
        header = seen.frame.message.header
        self._detections.publish(detections_message(seen.detections, seen.ids, header))

    def publish_masks(self, seen: Observation) -> None:
        assert self._masks is not None
        instances = seen.detections.instance_image(seen.size_wh)
        self._masks.publish(instance_image_message(instances, seen.frame.message.header))

    def publish_annotated(self, picture: arrays.Image, seen: Observation) -> None:
        self._annotated.publish(image_message(picture, seen.frame.message.header))
