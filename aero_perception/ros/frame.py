"""A camera message, and when it arrived."""

from __future__ import annotations

import time
from dataclasses import dataclass

from rclpy.clock import Clock
from sensor_msgs.msg import CompressedImage, Image

from aero_perception.media import camera_images
from aero_perception.media.camera_images import CameraImage


@dataclass(frozen=True, eq=False)
class Frame:
    message: Image | CompressedImage
    arrival: float  # time.monotonic()
    arrival_ros_ns: int  # the node's clock, which stamps are compared with

    @classmethod
    def arriving_now(cls, message: Image | CompressedImage, clock: Clock) -> Frame:
        return cls(message, time.monotonic(), clock.now().nanoseconds)

    @property
    def stamp_ns(self) -> int:
        stamp = self.message.header.stamp
        return int(stamp.sec * 1_000_000_000 + stamp.nanosec)

    @property
    def age_on_arrival(self) -> float:
        """In seconds; negative if the camera's clock is ahead."""
        return (self.arrival_ros_ns - self.stamp_ns) / 1e9

    @property
    def image(self) -> CameraImage:
        message = self.message
        if isinstance(message, CompressedImage):
            return camera_images.CompressedImage(message.data, message.format)
        return camera_images.RawImage(
            message.data,
            message.height,
            message.width,
            message.step,
            message.encoding,
            bool(message.is_bigendian),
        )
