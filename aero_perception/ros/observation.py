"""One frame with its detections, and the calibration and the depth that go with it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from aero_perception.core import arrays
from aero_perception.core.detections import Detections
from aero_perception.core.errors import GeometryError, ImageError
from aero_perception.geometry.camera_model import CameraModel
from aero_perception.geometry.workspace import check_registered_shape
from aero_perception.media.depth import decode_depth
from aero_perception.media.topics import COMPRESSED_DEPTH, is_rectified
from aero_perception.ros.depth_pairing import DepthPairing
from aero_perception.ros.frame import Frame
from aero_perception.ros.parameters import Parameters
from aero_perception.ros.settings import DEPTH_REGISTERED, DEPTH_SCALE, DEPTH_TOLERANCE, RECTIFIED
from aero_perception.ros.subscriptions import FollowingSubscription


@dataclass
class Observation:
    frame: Frame
    searched: arrays.Image  # the whole frame; it may be at a lower resolution if there is no roi
    size_wh: tuple[int, int]
    detections: Detections
    ids: list[str]
    roi: tuple[int, ...] | None
    frozen: bool  # the same picture has arrived again and again
    asked_for: bool  # a call to `detect` waits for it
    # Set by SpatialInputs once they are used, so that a snapshot holds exactly those.
    info: CameraInfo | None = None
    depth_frame: Frame | None = None

    @cached_property
    def bgr(self) -> arrays.Image:
        is_full = self.searched.shape[1::-1] == self.size_wh
        return self.searched if is_full else self.frame.image.decode()


class SpatialInputs:
    """Subscribes to `camera_info` and `depth`."""

    def __init__(self, node: Node, parameters: Parameters) -> None:
        self._node, self._parameters = node, parameters
        self._named_rectified = is_rectified(node.resolve_topic_name("image"))
        self.info: CameraInfo | None = None
        self.pairing = DepthPairing()
        self._info_topic = FollowingSubscription.to_camera_info(node, self._receive_info)
        self.depth_topic = FollowingSubscription.to_images(
            node, "depth", COMPRESSED_DEPTH, self._receive_depth
        )

    def close(self) -> None:
        self._info_topic.close()
        self.depth_topic.close()

    def camera_of(self, seen: Observation) -> CameraModel:
        seen.info = self.info
        if seen.info is None:
            topic = self._info_topic
            silent = f"no camera_info has arrived on {topic.source.topic}"
            raise GeometryError(silent if topic.has_publisher else topic.absence)
        rectified = self._parameters[RECTIFIED]
        return CameraModel.from_info(
            seen.info,
            seen.size_wh,
            self._named_rectified if rectified is None else rectified,
        )

    def depth_of(self, seen: Observation, patience: float) -> arrays.Floats:
        """Waits `patience` seconds for it, and as long again as the stamps may differ."""
        tolerance, expected = self._parameters[DEPTH_TOLERANCE], self.depth_topic.has_publisher
        partner = self.pairing.wait_for(seen.frame, tolerance, (patience + tolerance) * expected)
        if isinstance(partner, str):
            raise GeometryError(partner if expected else self.depth_topic.absence)
        seen.depth_frame = partner
        own, other = (frame.message.header.frame_id for frame in (seen.frame, partner))
        if own.lstrip("/") != other.lstrip("/") and not self._parameters[DEPTH_REGISTERED]:
            raise GeometryError(
                f"depth is in the frame '{other}' and the image in '{own}': use the camera's "
                "aligned depth topic, or set depth_registered if this one is"
            )
        try:
            depth = decode_depth(partner.image, self._parameters[DEPTH_SCALE])
        except ImageError as error:
            raise GeometryError(f"bad depth: {error}") from error
        check_registered_shape(depth, seen.size_wh)
        return depth

    def _receive_info(self, info: CameraInfo) -> None:
        self.info = info

    def _receive_depth(self, message: Image | CompressedImage) -> None:
        self.pairing.add_depth(Frame.arriving_now(message, self._node.get_clock()))
