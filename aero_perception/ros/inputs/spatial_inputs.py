"""The calibration and the depth of a frame, and whether they agree with it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rclpy.node import Node
from sensor_msgs.msg import CameraInfo

from aero_perception.core import arrays
from aero_perception.core.camera_model import CameraModel, calibration_warning
from aero_perception.core.errors import GeometryError, ImageError
from aero_perception.geometry.image_regions import check_registered_shape
from aero_perception.media.frame_ids import FrameIdHistory, frame_id_of
from aero_perception.media.parameters import DEPTH_TOLERANCE, NOISELESS_CAMERA, RECTIFIED
from aero_perception.media.spatial import calibrated_camera, registered_depth
from aero_perception.media.topics import is_rectified
from aero_perception.ros.inputs.calibrations import RecentCalibrations
from aero_perception.ros.inputs.depth_pairing import DepthPairing
from aero_perception.ros.inputs.frame import CameraMessage, Frame
from aero_perception.ros.inputs.observation import Observation
from aero_perception.ros.inputs.subscriptions import FollowingSubscription
from aero_perception.ros.parameters.declared import Parameters


class SpatialInputs:
    """Subscribes to `camera_info`, and with `with_depth` to `depth` too."""

    def __init__(
        self, node: Node, parameters: Parameters, with_depth: bool, on_depth: Callable[[], object]
    ) -> None:
        self._node, self._parameters, self._on_depth = node, parameters, on_depth
        self._named_rectified = is_rectified(node.resolve_topic_name("image"))
        self._calibrations, self._image_frame_id = RecentCalibrations(), ""
        self.pairing, self._frame_ids = DepthPairing(), FrameIdHistory()
        self._info_topic = FollowingSubscription.to_camera_info(node, self._calibrations.add)
        self._last_depth: Frame | None = None
        self._depth_topic = (
            FollowingSubscription.to_depth(node, self._receive_depth) if with_depth else None
        )

    @property
    def depth_topic(self) -> FollowingSubscription:
        assert self._depth_topic is not None
        return self._depth_topic

    @property
    def info(self) -> CameraInfo | None:
        return self._calibrations.of(self._image_frame_id)

    def close(self) -> None:
        self._info_topic.close()
        if self._depth_topic is not None:
            self._depth_topic.close()

    def add_image(self, frame: Frame, trigger_ns: int, keep: bool) -> Frame:
        """Registers an image, and returns it ready to search. `keep` holds it for late depth."""
        keep = keep and self.depth_topic.has_publisher
        frame = replace(
            frame,
            trigger_ns=trigger_ns if trigger_ns <= frame.stamp_ns else 0,
            deferred=keep and self.pairing.lags,
        )
        self.pairing.add_image(frame)
        if keep:
            self.pairing.keep(frame, self._parameters[DEPTH_TOLERANCE])
        self._image_frame_id = frame_id_of(frame.message)
        self._frame_ids.add(self._image_frame_id, frame.arrival)
        return frame

    def new_pair(self, patience: float) -> Frame | None:
        """An image whose depth has just come, if no call of `paired` waits for it."""
        tolerance = self._parameters[DEPTH_TOLERANCE]
        return self.pairing.new_pair(tolerance, patience + tolerance)

    def depth_may_follow(self, seen: Observation) -> bool:
        """Whether the frame lacks depth only because none has come since it arrived."""
        last, image = self._last_depth, seen.frame
        silent = last is None or (last.arrival < image.arrival and last.stamp_ns < image.stamp_ns)
        return bool(seen.depth_absence and self.depth_topic.has_publisher and silent)

    def paired(self, seen: Observation, patience: float | None) -> Observation:
        """Adds depth and calibration to an observation.

        It waits `patience` seconds for depth, and as long again as the stamps may differ. With
        None, it takes no depth.
        """
        if patience is not None and seen.frame.depth is not None:
            seen = replace(seen, depth_frame=seen.frame.depth)
        elif patience is not None:
            tolerance, expected = self._parameters[DEPTH_TOLERANCE], self.depth_topic.has_publisher
            found = self.pairing.wait_for(seen.frame, tolerance, (patience + tolerance) * expected)
            if isinstance(found, str):
                seen = replace(seen, depth_absence=found if expected else self.depth_topic.absence)
            else:
                seen = replace(seen, depth_frame=found)
        # Last: while depth was awaited, the calibration of the same capture has arrived too.
        return replace(seen, info=self.info)

    def depth_at_hand(self, frame: Frame) -> Frame | None:
        if self._depth_topic is None:
            return None
        found = self.pairing.wait_for(frame, self._parameters[DEPTH_TOLERANCE], 0)
        return None if isinstance(found, str) else found

    def camera_of(self, seen: Observation) -> CameraModel:
        self._frame_ids.check_one_camera()
        if seen.info is None:
            topic = self._info_topic
            silent = f"no camera_info has arrived on {topic.source.topic}"
            raise GeometryError(silent if topic.has_publisher else topic.absence)
        rectified = self._parameters[RECTIFIED]
        rectified = self._named_rectified if rectified is None else rectified
        return calibrated_camera(
            seen.info, frame_id_of(seen.frame.message), seen.size_wh, rectified
        )

    def depth_of(self, seen: Observation) -> arrays.Floats:
        self._frame_ids.check_one_camera()
        if seen.depth_frame is None:
            raise GeometryError(seen.depth_absence or "no depth was awaited for this image")
        own, other = frame_id_of(seen.frame.message), frame_id_of(seen.depth_frame.message)
        try:
            image = seen.depth_frame.image
        except ImageError as error:
            raise GeometryError(f"bad depth: {error}") from error
        depth = registered_depth(image, other, own, self._parameters)
        check_registered_shape(depth, seen.size_wh)
        return depth

    def calibration_warning(self, size_wh: tuple[int, int]) -> str | None:
        return None if (info := self.info) is None else calibration_warning(info, size_wh)

    def _receive_depth(self, message: CameraMessage) -> None:
        previous = None if self._parameters[NOISELESS_CAMERA] else self._last_depth
        self._last_depth = Frame.arriving_now(message, self._node.get_clock(), previous)
        self.pairing.add_depth(self._last_depth)
        self._on_depth()
