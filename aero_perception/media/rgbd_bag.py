"""Writes a bag as an RGB-D camera's driver would fill it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.rosbag2 import StoragePlugin, Writer

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.errors import InputError
from aero_perception.media.bags import RAW, message_types, serialise_image
from aero_perception.media.camera_images import Header, RawImage

IMAGE_TOPIC, DEPTH_TOPIC, INFO_TOPIC = "/camera/image_raw", "/camera/depth", "/camera/camera_info"
FRAME_ID = "camera_optical_frame"
_INFO = "sensor_msgs/msg/CameraInfo"


@dataclass(frozen=True)
class RgbdFrame:
    image: Image
    depth: Floats  # metres along the optical axis, registered to the image; 0 where unknown
    intrinsics: Floats  # (3, 3)


def stamp_ns(index: int) -> int:
    """Frames start at 1 s, because a stamp of 0 means none."""
    return 10**9 + index * 10**8


def write_rgbd_bag(path: Path, frames: Iterable[RgbdFrame]) -> None:
    """A new MCAP bag at 10 Hz: bgr8, depth as 16UC1 millimetres, and the camera's info."""
    if path.exists():
        raise InputError(f"{path}: exists already, and a bag is never overwritten")
    with Writer(path, version=8, storage_plugin=StoragePlugin.MCAP) as writer:
        info_out, depth_out, image_out = (
            writer.add_connection(topic, kind, typestore=message_types())
            for topic, kind in ((INFO_TOPIC, _INFO), (DEPTH_TOPIC, RAW), (IMAGE_TOPIC, RAW))
        )
        for index, frame in enumerate(frames):
            header = Header(stamp_ns(index), FRAME_ID)
            height, width = frame.depth.shape
            millimetres = (frame.depth * 1000).round().astype("<u2").view(np.uint8).reshape(-1)
            depth = RawImage(millimetres, height, width, 2 * width, "16UC1")
            image = RawImage.from_bgr(frame.image)
            writer.write(info_out, header.stamp_ns, _serialise_info(frame, header))
            writer.write(depth_out, header.stamp_ns, serialise_image(depth, RAW, header))
            writer.write(image_out, header.stamp_ns, serialise_image(image, RAW, header))


def _serialise_info(frame: RgbdFrame, header: Header) -> memoryview:
    types: dict[str, Any] = message_types().types
    stamp = types["builtin_interfaces/msg/Time"](*divmod(header.stamp_ns, 10**9))
    info = types[_INFO](
        header=types["std_msgs/msg/Header"](stamp, header.frame_id),
        height=frame.image.shape[0],
        width=frame.image.shape[1],
        distortion_model="plumb_bob",
        d=np.zeros(5),
        k=frame.intrinsics.ravel(),
        r=np.eye(3).ravel(),
        p=np.column_stack([frame.intrinsics, np.zeros(3)]).ravel(),
        binning_x=0,
        binning_y=0,
        roi=types["sensor_msgs/msg/RegionOfInterest"](0, 0, 0, 0, False),
    )
    return message_types().serialize_cdr(info, _INFO)
