"""A camera message, and when it arrived."""

from __future__ import annotations

import time
from dataclasses import dataclass
from typing import TypeAlias

from rclpy.clock import Clock
from sensor_msgs.msg import CompressedImage, Image, PointCloud2

from aero_perception.media import camera_images
from aero_perception.media.camera_images import FROZEN_AFTER_REPEATS, CameraImage
from aero_perception.media.point_clouds import cloud_as_depth

CameraMessage: TypeAlias = Image | CompressedImage | PointCloud2


@dataclass(frozen=True, eq=False)
class Frame:
    message: CameraMessage
    arrival: float  # time.monotonic()
    arrival_ros_ns: int  # the node's clock, which stamps are compared with
    repeats: int = 0  # how many frames in a row before this one had the very same pixels
    trigger_ns: int = 0  # when the node fired the camera for it, if it did
    # Where depth lags, an image is searched for boxes alone, and again once its depth has come.
    deferred: bool = False  # whether it gives positions only then
    depth: Frame | None = None  # set on that second pass

    @classmethod
    def arriving_now(
        cls, message: CameraMessage, clock: Clock, previous: Frame | None = None
    ) -> Frame:
        """Stamps a message with its arrival.

        It counts as a repeat if `previous` has the same pixels.
        """
        arrival, repeats = (time.monotonic(), clock.now().nanoseconds), 0
        # Cheap on a live camera: the comparison ends at the first byte that differs.
        if previous is not None and previous.message.data == message.data:
            repeats = previous.repeats + 1
        return cls(message, *arrival, repeats)

    @property
    def frozen(self) -> bool:
        return self.repeats >= FROZEN_AFTER_REPEATS

    @property
    def stamp_ns(self) -> int:
        stamp = self.message.header.stamp
        return int(stamp.sec * 1_000_000_000 + stamp.nanosec)

    @property
    def age_on_arrival(self) -> float:
        """The stamp's age on arrival in seconds. It is negative if the camera's clock is ahead."""
        return (self.arrival_ros_ns - self.stamp_ns) / 1e9

    @property
    def image(self) -> CameraImage:
        message = self.message
        if isinstance(message, PointCloud2):
            return cloud_as_depth(message)
        if isinstance(message, CompressedImage):
            return camera_images.CompressedImage(message.data, message.format)
        return camera_images.RawImage.from_message(message)
