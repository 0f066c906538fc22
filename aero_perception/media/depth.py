"""Decodes depth messages to metres, without importing ROS."""

from __future__ import annotations

import struct

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import ImageError
from aero_perception.media.camera_images import CameraImage, CompressedImage, RawImage
from aero_perception.media.encodings import sample_view
from aero_perception.media.image_files import read_header
from aero_perception.media.limits import check_image_size

# The sample type, and the metres in one unit (REP 118).
_ENCODINGS = {"16uc1": ("u2", 0.001), "mono16": ("u2", 0.001), "32fc1": ("f4", 1.0)}
_PREFIX = struct.Struct("<iff")  # of compressedDepth: a format, and two constants of inverse depth
# No depth camera that serves a robot in a shop sees a typical distance outside these, in metres.
PLAUSIBLE_DISTANCES = (0.02, 40.0)


def decode_depth(image: CameraImage, scale: float | None = None) -> Floats:
    """float32 metres along the optical axis, and NaN where there is no reading.

    `scale` is the metres in one unit, for cameras that do not keep to the encoding's own.
    """
    values, usual_scale = _raw(image) if isinstance(image, RawImage) else _compressed(image)
    with np.errstate(over="ignore", invalid="ignore"):
        depth = np.multiply(values, np.float32(scale or usual_scale), dtype=np.float32)
    np.copyto(depth, np.float32(np.nan), where=(depth <= 0) | (depth == np.inf))

    step = max(1, min(depth.shape) // 60)
    known = (sparse := depth[::step, ::step])[np.isfinite(sparse)]
    if known.size == 0 and (known := depth[np.isfinite(depth)]).size == 0:
        raise ImageError("the depth image holds no valid reading")
    typical = float(np.median(known))
    if not PLAUSIBLE_DISTANCES[0] <= typical <= PLAUSIBLE_DISTANCES[1]:
        raise ImageError(
            f"depth reads {typical:.4g} m, so its unit is not the expected one: "
            "set depth_scale to the metres in one unit, such as 0.001 for millimetres"
        )
    return depth


def _layout(encoding: str) -> tuple[str, float]:
    if (layout := _ENCODINGS.get(encoding.strip().lower())) is None:
        raise ImageError(f"the depth encoding {encoding!r} is not supported; use 16UC1 or 32FC1")
    return layout


def _raw(image: RawImage) -> tuple[Floats, float]:
    kind, scale = _layout(image.encoding)
    check_image_size(image.width, image.height)
    sample_type = np.dtype((">" if image.is_bigendian else "<") + kind)
    shape = (image.height, image.width, 1)
    return sample_view(image.data, shape, image.step, sample_type, image.encoding)[..., 0], scale


def _compressed(image: CompressedImage) -> tuple[Floats, float]:
    encoding, _, codec = image.format.lower().partition(";")
    kind, scale = _layout(encoding)
    if "rvl" in codec:
        raise ImageError("RVL-compressed depth is not supported; set its publisher's format to png")
    data = bytes(image.data)
    has_prefix = "compresseddepth" in codec and not data.startswith(b"\x89PNG")
    png = data[_PREFIX.size :] if has_prefix else data
    try:
        read_header(png)
    except ImageError as error:
        raise ImageError(f"depth in the format {image.format!r}: {error}") from error
    values = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED)
    if values is None or values.dtype != np.uint16 or values.ndim != 2:
        raise ImageError("the compressed depth is damaged, or no 16-bit PNG")
    if kind == "u2":
        return values, scale
    if not has_prefix:
        raise ImageError("compressed 32FC1 depth lacks the constants that give its metres")
    _, numerator, offset = _PREFIX.unpack_from(data)
    with np.errstate(all="ignore"):
        return np.where(values > 0, numerator / (values - np.float32(offset)), np.nan), scale
