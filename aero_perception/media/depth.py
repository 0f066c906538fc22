"""Depth in metres, from a message or an array. Every source's depth is checked here."""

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

_SAMPLE_TYPES = {"16uc1": "u2", "mono16": "u2", "32fc1": "f4"}
_PREFIX = struct.Struct("<iff")  # of compressedDepth: a format, and two constants of inverse depth
# No depth camera that serves a robot in a shop sees a typical distance outside these, in metres.
PLAUSIBLE_DISTANCES = (0.02, 40.0)
SATURATED = 65535  # many cameras mark a missing reading by the largest 16-bit value


class NoDepthError(ImageError):
    def __init__(self) -> None:
        super().__init__("the depth image holds no valid reading")


class ImplausibleDepthError(ImageError):
    def __init__(self, typical: float) -> None:
        super().__init__(
            f"depth reads {typical:.4g} m, so its unit is not the expected one: "
            "set depth_scale to the metres in one unit, such as 0.001 for millimetres"
        )
        self.typical = typical


def decode_depth(image: CameraImage, scale: float | None = None) -> Floats:
    """Decodes a depth message to metres, as `depth_in_metres` describes."""
    values = _raw(image) if isinstance(image, RawImage) else _compressed(image)
    return depth_in_metres(values, scale)


def depth_in_metres(values: Floats, scale: float | None = None) -> Floats:
    """float32 metres along the optical axis, and NaN where there is no reading.

    `scale` is the metres in one unit. Without it, integers are millimetres and floats are metres,
    as in REP 118.
    """
    scale = scale or (1.0 if values.dtype.kind == "f" else 0.001)
    with np.errstate(over="ignore", invalid="ignore"):
        depth = np.multiply(values, np.float32(scale), dtype=np.float32)
        missing = (depth <= 0) | (depth == np.inf) | (values == SATURATED)
        if values.dtype.kind == "f":  # the mark of millimetres that were divided by 1000
            missing |= (depth > 65.5349) & (depth < 65.5351)
    np.copyto(depth, np.float32(np.nan), where=missing)

    step = max(1, min(depth.shape) // 60)
    known = (sparse := depth[::step, ::step])[np.isfinite(sparse)]
    if known.size == 0 and (known := depth[np.isfinite(depth)]).size == 0:
        raise NoDepthError
    if not PLAUSIBLE_DISTANCES[0] <= (typical := float(np.median(known))) <= PLAUSIBLE_DISTANCES[1]:
        raise ImplausibleDepthError(typical)
    return depth


def view_mismatch(depth: Floats, size_wh: tuple[int, int]) -> str | None:
    """Why depth cannot show the image's view, or None. It may differ in size, but not in shape."""
    (rows, columns), (width, height) = depth.shape, size_wh
    if abs(columns * height / width - rows) <= 1.5 + 0.02 * rows:
        return None
    return (
        f"depth is {columns}x{rows} and the image {width}x{height}, so they show different views: "
        "use depth that is aligned to the image"
    )


def _sample_type(encoding: str) -> str:
    if (kind := _SAMPLE_TYPES.get(encoding.strip().lower())) is None:
        raise ImageError(f"the depth encoding {encoding!r} is not supported; use 16UC1 or 32FC1")
    return kind


def _raw(image: RawImage) -> Floats:
    kind = _sample_type(image.encoding)
    check_image_size(image.width, image.height)
    sample_type = np.dtype((">" if image.is_bigendian else "<") + kind)
    shape = (image.height, image.width, 1)
    return sample_view(image.data, shape, image.step, sample_type, image.encoding)[..., 0]


def _compressed(image: CompressedImage) -> Floats:
    encoding, _, codec = image.format.lower().partition(";")
    kind = _sample_type(encoding)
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
        return values
    if not has_prefix:
        raise ImageError("compressed 32FC1 depth lacks the constants that give its metres")
    _, numerator, offset = _PREFIX.unpack_from(data)
    with np.errstate(all="ignore"):
        return np.where(values > 0, numerator / (values - np.float32(offset)), np.nan)
