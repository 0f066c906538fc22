"""The topics that a configured detector publishes."""

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import Image
from std_msgs.msg import Header
from vision_msgs.msg import Detection2DArray, LabelInfo, VisionInfo

from aero_perception.core.detections import Detections
from aero_perception.inference.engine import Engine
from aero_perception.media.drawing import draw_detections
from aero_perception.ros.messages import detections_message, image_message, label_info_message
from aero_perception.ros.observation import Observation

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class Outputs:
    """Results are reliable and volatile, so a late subscriber never gets an old one."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._detections = node.create_publisher(Detection2DArray, "detections", 10)
        self._annotated = node.create_publisher(Image, "annotated", 2)
        self._label_info = node.create_publisher(LabelInfo, "label_info", LATCHED)
        self._vision_info = node.create_publisher(VisionInfo, "vision_info", LATCHED)

    def close(self) -> None:
        for publisher in (self._detections, self._annotated, self._label_info, self._vision_info):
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

    def publish_detections(self, detections: Detections, ids: list[str], header: Header) -> None:
        self._detections.publish(detections_message(detections, ids, header))

    def publish_annotated(self, seen: Observation) -> None:
        if self._annotated.get_subscription_count():
            drawn = draw_detections(seen.full_image(), seen.detections)
            self._annotated.publish(image_message(drawn, seen.frame.message.header))
