"""The parameters that say how to read a camera's messages, live or from a bag."""

from __future__ import annotations

from typing import Any

from aero_perception.core.parameters import Setting, flag, number, of_type, optional_length, whole
from aero_perception.media.bit_depth import MAX_BITS, MIN_BITS

BIT_DEPTH = Setting(
    "bit_depth",
    0,
    "How many bits of a 16-bit image the camera uses",
    f"a whole number from {MIN_BITS} to {MAX_BITS}, or 0 to learn it from the stream",
    lambda value: whole(value, MIN_BITS, MAX_BITS) if whole(value, 0, MAX_BITS) else None,
)
NOISELESS_CAMERA = flag(
    "noiseless_camera", False, "Whether identical frames are new ones, as from a simulator"
)
RECTIFIED: Setting[bool | None] = Setting(
    "rectified",
    "auto",
    "Whether the image is undistorted already",
    "true, false, or auto for topics named like image_rect",
    lambda value: None if value == "auto" else of_type(bool)(value),
)
DEPTH_TOLERANCE = number(
    "depth_tolerance",
    0.02,
    0,
    30,
    "How far the stamps of an image and its depth may differ",
    "seconds",
)
DEPTH_SCALE = optional_length(
    "depth_scale", 1e-6, 1, "One unit of depth, where it is not the encoding's own"
)
DEPTH_REGISTERED = flag(
    "depth_registered", False, "Whether depth in another frame id is registered all the same"
)

# Of the nodes that give positions.
SPATIAL: tuple[Setting[Any], ...] = (RECTIFIED, DEPTH_TOLERANCE, DEPTH_SCALE, DEPTH_REGISTERED)
ALL: tuple[Setting[Any], ...] = (BIT_DEPTH, NOISELESS_CAMERA, *SPATIAL)
