"""What the soak's camera sends: simulated bins, a bare floor, and the faults of real cameras."""

from __future__ import annotations

import array
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header

from aero_perception.core.arrays import Floats
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.media.stored_frames import read_stored_frames

SIX_PARTS = (
    "hex_bolt_M8x50,hex_screw_M8x25,hex_screw_M10x30,hex_screw_M10x40,hex_nut_M10,plain_washer_M8"
)
BINS = 4  # the first of the samples, with 12 parts each
EXPOSURES = 2  # of a scene, each with its own noise, so that no good frame repeats the last
PICTURE_NOISE, DEPTH_NOISE = 1.5, 0.0001


@dataclass(frozen=True, eq=False)
class Shot:
    """The three messages of one frame, and what is truly there."""

    image: NDArray[Any]
    depth: NDArray[Any] | None
    intrinsics: Floats
    part_positions: Floats  # (N, 3)
    encoding: str = "bgr8"
    depth_frame: str = "camera"
    info_frame: str = "camera"
    image_frame: str = "camera"
    damage: tuple[tuple[str, object], ...] = ()  # fields of the image message to overwrite

    @cached_property
    def _messages(self) -> tuple[Image, Image | None, CameraInfo]:
        image, (height, width) = _image(self.image, self.encoding), self.image.shape[:2]
        for name, value in self.damage:
            setattr(image, name, value)
        depth = None if self.depth is None else _image(self.depth.astype("<f4"), "32FC1")
        return image, depth, CameraInfo(height=height, width=width, k=self.intrinsics.ravel())

    def stamped(self, stamp: Any) -> tuple[Image, Image | None, CameraInfo]:
        frame_ids = self.image_frame, self.depth_frame, self.info_frame
        for message, frame_id in zip(self._messages, frame_ids, strict=True):
            if message is not None:
                message.header = Header(stamp=stamp, frame_id=frame_id)
        return self._messages


def _image(pixels: NDArray[Any], encoding: str) -> Image:
    height, width = pixels.shape[:2]
    message = Image(height=height, width=width, step=pixels[0].nbytes, encoding=encoding)
    message.data = array.array("B", pixels.tobytes())
    return message


def _noisy(image: NDArray[Any], deviation: float, rng: np.random.Generator) -> NDArray[Any]:
    noise = deviation * rng.standard_normal(image.shape, np.float32)
    return (image + noise).round().clip(0, 255).astype(np.uint8)


def _exposures(shot: Shot, rng: np.random.Generator) -> list[Shot]:
    depth = shot.depth
    assert depth is not None
    return [
        replace(
            shot,
            image=_noisy(shot.image, PICTURE_NOISE, rng),
            depth=np.where(depth > 0, depth + rng.normal(0, DEPTH_NOISE, depth.shape), np.nan),
        )
        for _ in range(EXPOSURES)
    ]


def bin_scenes(rng: np.random.Generator) -> list[list[Shot]]:
    scenes = []
    for frame in islice(read_stored_frames(SAMPLE_FOLDER), BINS):
        positions = np.array([each["pose"]["position"] for each in frame.annotations])
        scenes.append(_exposures(Shot(frame.image, frame.depth, frame.intrinsics, positions), rng))
    return scenes


def bare_floor(like: Shot, rng: np.random.Generator) -> list[Shot]:
    """The one scene that is EMPTY. It shows that the node can say so at all."""
    image, depth = np.full_like(like.image, 120), np.full(like.image.shape[:2], 0.4)
    return _exposures(Shot(image, depth, like.intrinsics, np.empty((0, 3))), rng)


class Fault(NamedTuple):
    """`spoil` gets a shot of a bin, one of the bare floor, and random numbers."""

    spoil: Callable[[Shot, Shot, np.random.Generator], Shot]
    may_pick: bool = False  # parts may still be seen well enough
    weight: float = 1.0  # lower for those that make the node wait


def _dark(level: int, noise: float, kind: type, encoding: str) -> Fault:
    """Over depth that shows a bare floor, so that only the picture stands against EMPTY."""

    def spoil(shot: Shot, floor: Shot, rng: np.random.Generator) -> Shot:
        image: NDArray[Any] = rng.normal(level, noise, shot.image.shape[:2]).clip(0).astype(kind)
        return replace(shot, image=image, encoding=encoding, depth=floor.depth)

    return Fault(spoil)


def _picture(change: Callable[[NDArray[Any]], NDArray[Any]], may_pick: bool = False) -> Fault:
    def spoil(shot: Shot, _: Shot, rng: np.random.Generator) -> Shot:
        return replace(shot, image=_noisy(change(shot.image), PICTURE_NOISE, rng))

    return Fault(spoil, may_pick)


def _depth(change: Callable[[Any], Any], may_pick: bool = False, weight: float = 1.0) -> Fault:
    return Fault(lambda shot, *_: replace(shot, depth=change(shot.depth)), may_pick, weight)


def _fields(weight: float = 1.0, **fields: Any) -> Fault:
    return Fault(lambda shot, *_: replace(shot, **fields), weight=weight)


def _arm(distance: float) -> Fault:
    def spoil(shot: Shot, floor: Shot, _: np.random.Generator) -> Shot:
        assert shot.depth is not None and floor.depth is not None
        image, depth = shot.image.copy(), shot.depth.copy()
        image[30:-30] = floor.image[30:-30]
        depth[30:-30] = floor.depth[30:-30] - np.median(floor.depth) + distance
        return replace(shot, image=image, depth=depth)

    return Fault(spoil, may_pick=True)


FAULTS = {
    "dark, 8 bits": _dark(16, 6, np.uint8, "mono8"),
    "dark, 12 bits": _dark(168, 6, np.uint16, "mono16"),
    "dark, 16 bits": _dark(1024, 60, np.uint16, "mono16"),
    "YUYV of zeros": _fields(image=np.zeros((480, 640, 2), np.uint8), encoding="yuv422_yuy2"),
    "white": _picture(lambda image: np.full_like(image, 255)),
    "blurred": _picture(lambda image: cv2.GaussianBlur(image, (0, 0), 14)),
    "slightly blurred": _picture(lambda image: cv2.GaussianBlur(image, (0, 0), 3), may_pick=True),
    "an arm": _arm(0.25),
    "an arm too near for depth": _arm(np.nan),
    "depth of the bare floor": Fault(lambda shot, floor, _: replace(shot, depth=floor.depth)),
    "depth of zeros": _depth(np.zeros_like),
    "depth in millimetres": _depth(lambda depth: 1000 * depth),
    "depth of another shape": _depth(lambda depth: depth[:360]),
    "half of depth infinite": _depth(
        lambda depth: np.where(np.arange(640) % 80 < 40, np.inf, depth), may_pick=True
    ),
    "no depth": _depth(lambda _: None, weight=0.05),
    "depth in another frame id": _fields(depth_frame="other"),
    # The image's own calibration came earlier. With this one, no pose would lie on a part.
    "another sensor's camera_info": Fault(
        lambda shot, *_: replace(
            shot, info_frame="other", intrinsics=shot.intrinsics * [[2], [2], [1]]
        ),
        may_pick=True,
    ),
    "a second camera": _fields(0.05, image_frame="other"),
    "no calibration": _fields(intrinsics=np.zeros((3, 3))),
    "a truncated image": _fields(damage=(("height", 9999),)),
    "an image of no width": _fields(damage=(("width", 0),)),
    "an unknown encoding": _fields(damage=(("encoding", "plaid"),)),
    "a wrong step": _fields(damage=(("step", 7),)),
}
