"""Writes a bag as an RGB-D camera's driver would fill it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.media.bags import (
    INFO,
    RAW,
    BagMessage,
    header_message,
    message_types,
    serialise_image,
    write_bag,
)
from aero_perception.media.camera_images import DEFAULT_FRAME_ID, Header, RawImage, Recorded
from aero_perception.media.capture import Capture

IMAGE_TOPIC, DEPTH_TOPIC, INFO_TOPIC = "/camera/image_raw", "/camera/depth", "/camera/camera_info"
FRAME_ID = "camera_optical_frame"
_POSE = "geometry_msgs/msg/PoseStamped"


@dataclass(frozen=True)
class RgbdFrame:
    image: Image
    depth: Floats  # metres along the optical axis, registered to the image; 0 where unknown
    intrinsics: Floats  # (3, 3)
    # By name, each as a position and an orientation in the optical frame.
    true_poses: dict[str, dict[str, list[float]]] = field(default_factory=dict)


def stamp_ns(index: int) -> int:
    """The stamp of a frame. They start at 1 s, because a stamp of 0 means none."""
    return 10**9 + index * 10**8


def write_rgbd_bag(path: Path, frames: Iterable[RgbdFrame]) -> None:
    """A new MCAP bag at 10 Hz: bgr8, depth as 16UC1 millimetres, and the camera's info."""
    write_bag(path, (each for numbered in enumerate(frames) for each in _messages(*numbered)))


def as_recorded(index: int, frame: RgbdFrame) -> Recorded:
    """The frame as it would be read from such a bag."""
    header = Header(stamp_ns(index), FRAME_ID)
    depth = Recorded(_depth_image(frame), header.stamp_ns, header)
    info = bytes(_frame_info(frame, header))
    return Recorded(RawImage.from_bgr(frame.image), header.stamp_ns, header, depth, info)


def capture_as_recorded(capture: Capture) -> Recorded:
    """A capture as messages without a stamp. Depth is in float metres, to keep its precision."""
    depth = info = None
    if capture.depth is not None:
        metres, (rows, columns) = np.ascontiguousarray(capture.depth, "<f4"), capture.depth.shape
        depth = Recorded(
            RawImage(metres.view(np.uint8).ravel(), rows, columns, 4 * columns, "32FC1")
        )
    if capture.camera is not None:
        info = bytes(_serialise_info(capture.camera, Header(0, DEFAULT_FRAME_ID)))
    return Recorded(RawImage.from_bgr(capture.image), depth=depth, info=info)


def _depth_image(frame: RgbdFrame) -> RawImage:
    height, width = frame.depth.shape
    millimetres = (frame.depth * 1000).round().astype("<u2").view(np.uint8).reshape(-1)
    return RawImage(millimetres, height, width, 2 * width, "16UC1")


def _messages(index: int, frame: RgbdFrame) -> Iterator[BagMessage]:
    header = Header(stamp_ns(index), FRAME_ID)
    images = {DEPTH_TOPIC: _depth_image(frame), IMAGE_TOPIC: RawImage.from_bgr(frame.image)}
    yield BagMessage(INFO_TOPIC, INFO, header.stamp_ns, _frame_info(frame, header))
    for topic, image in images.items():
        yield BagMessage(topic, RAW, header.stamp_ns, serialise_image(image, RAW, header))
    for name, pose in frame.true_poses.items():
        yield BagMessage(f"/truth/{name}", _POSE, header.stamp_ns, _serialise_pose(pose, header))


def _serialise_pose(pose: dict[str, list[float]], header: Header) -> memoryview:
    types: dict[str, Any] = message_types().types
    position = types["geometry_msgs/msg/Point"](*pose["position"])
    orientation = types["geometry_msgs/msg/Quaternion"](*pose["orientation"])
    message = types[_POSE](
        header_message(header), types["geometry_msgs/msg/Pose"](position, orientation)
    )
    return message_types().serialize_cdr(message, _POSE)


def _frame_info(frame: RgbdFrame, header: Header) -> memoryview:
    fx, _, cx, _, fy, cy = frame.intrinsics.ravel()[:6].tolist()
    size_wh = frame.image.shape[1], frame.image.shape[0]
    return _serialise_info(CameraModel(size_wh, (fx, fy), (cx, cy)), header)


def _serialise_info(camera: CameraModel, header: Header) -> memoryview:
    types: dict[str, Any] = message_types().types
    lens, model = np.array(camera.distortion), "equidistant"
    if not camera.fisheye:
        model = "rational_polynomial" if lens[5:].any() else "plumb_bob"
        lens = lens if lens[5:].any() else np.append(lens, np.zeros(5))[:5]
    info = types[INFO](
        header=header_message(header),
        height=camera.size_wh[1],
        width=camera.size_wh[0],
        distortion_model=model,
        d=lens,
        k=camera.matrix.ravel(),
        r=np.eye(3).ravel(),
        p=np.column_stack([camera.matrix, np.zeros(3)]).ravel(),
        binning_x=0,
        binning_y=0,
        roi=types["sensor_msgs/msg/RegionOfInterest"](0, 0, 0, 0, False),
    )
    return message_types().serialize_cdr(info, INFO)
