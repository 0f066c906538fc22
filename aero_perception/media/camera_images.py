"""The two ROS image messages as plain values, so that bags can be handled without ROS."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.encodings import Buffer, decode_compressed, decode_raw

# Sensor noise makes even two frames differ. A few more allow for drivers that repeat one.
FROZEN_AFTER_REPEATS = 4
DEFAULT_FRAME_ID = "camera"  # of what is replayed from files


@dataclass(frozen=True)
class Header:
    stamp_ns: int
    frame_id: str


@dataclass(frozen=True)
class RawImage:
    """The fields of sensor_msgs/Image."""

    data: Buffer
    height: int
    width: int
    step: int
    encoding: str
    is_bigendian: bool = False

    @classmethod
    def from_message(cls, message: Any) -> RawImage:
        """Wraps a live message or one from a bag, without copying the pixels."""
        return cls(
            message.data,
            message.height,
            message.width,
            message.step,
            message.encoding,
            bool(message.is_bigendian),
        )

    @classmethod
    def from_bgr(cls, bgr: Image) -> RawImage:
        height, width = bgr.shape[:2]
        return cls(np.ascontiguousarray(bgr).reshape(-1), height, width, 3 * width, "bgr8")

    def decode(
        self, needed_wh: tuple[int, int] | None = None, bit_depth: BitDepth | None = None
    ) -> Image:
        """Decodes to BGR. With `needed_wh`, the result may be shrunk, but never below that size."""
        return decode_raw(**vars(self), needed_wh=needed_wh, bit_depth=bit_depth)


@dataclass(frozen=True)
class CompressedImage:
    """The fields of sensor_msgs/CompressedImage."""

    data: Buffer
    format: str

    def decode(
        self, needed_wh: tuple[int, int] | None = None, bit_depth: BitDepth | None = None
    ) -> Image:
        """Decodes to BGR, always at full size."""
        return decode_compressed(self.data, self.format, bit_depth)


CameraImage = RawImage | CompressedImage


@dataclass(frozen=True)
class Recorded:
    """One image of a file, a video or a bag, not yet decoded."""

    image: CameraImage
    time_ns: int | None = None  # when it was recorded; only the differences mean anything
    header: Header | None = None  # only bags have one
    depth: Recorded | None = None
    info: bytes | None = None  # a serialised sensor_msgs/CameraInfo
    topic: str = ""  # in a bag
