"""Decodes the pixels of ROS image messages to uint8 BGR, without importing ROS.

cv_bridge is not used: on Humble and Jazzy it fails under NumPy 2, refuses 8UC1, and turns 12-bit
data nearly black. A test compares the two for every encoding that both convert.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.errors import ImageError
from aero_perception.core.resizing import fitted_size, resize
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.image_files import decode_stored_pixels, read_header
from aero_perception.media.limits import check_image_size

Buffer = Any  # bytes, array.array, a NumPy array: whatever has the buffer protocol


@dataclass(frozen=True)
class _Encoding:
    channels: int
    sample_bytes: int
    conversion: int | None  # OpenCV's code for BGR; None where the samples are BGR already
    multiple_wh: tuple[int, int] = (1, 1)  # pixels that share their colour come in whole groups
    chroma_rows: float = 0  # of a plane that follows the brightness, for each of its rows


# ROS names a mosaic by its first two rows, and OpenCV by the second row from its second column.
_BAYER = {
    "bayer_rggb": cv2.COLOR_BayerBG2BGR,
    "bayer_bggr": cv2.COLOR_BayerRG2BGR,
    "bayer_gbrg": cv2.COLOR_BayerGR2BGR,
    "bayer_grbg": cv2.COLOR_BayerGB2BGR,
}
_IN_BOTH_DEPTHS = {
    "bgr": (3, None),
    "rgb": (3, cv2.COLOR_RGB2BGR),
    "bgra": (4, cv2.COLOR_BGRA2BGR),
    "rgba": (4, cv2.COLOR_RGBA2BGR),
    "mono": (1, cv2.COLOR_GRAY2BGR),
    **{name: (1, conversion) for name, conversion in _BAYER.items()},
}
ENCODINGS = {
    **{
        f"{name}{bits}": _Encoding(channels, bits // 8, conversion)
        for name, (channels, conversion) in _IN_BOTH_DEPTHS.items()
        for bits in (8, 16)
    },
    # OpenCV's type names give no colour order. They come from OpenCV programs, so it is BGR.
    **{
        f"{bits}uc{channels}": _Encoding(channels, bits // 8, conversion)
        for channels, conversion in (_IN_BOTH_DEPTHS[name] for name in ("mono", "bgr", "bgra"))
        for bits in (8, 16)
    },
    "32fc1": _Encoding(1, 4, cv2.COLOR_GRAY2BGR),
    "64fc1": _Encoding(1, 8, cv2.COLOR_GRAY2BGR),
    "32fc3": _Encoding(3, 4, None),
    **dict.fromkeys(("yuv422", "uyvy"), _Encoding(2, 1, cv2.COLOR_YUV2BGR_UYVY, (2, 1))),
    **dict.fromkeys(("yuv422_yuy2", "yuyv"), _Encoding(2, 1, cv2.COLOR_YUV2BGR_YUY2, (2, 1))),
    "nv12": _Encoding(1, 1, cv2.COLOR_YUV2BGR_NV12, (2, 2), chroma_rows=0.5),
    "nv21": _Encoding(1, 1, cv2.COLOR_YUV2BGR_NV21, (2, 2), chroma_rows=0.5),
    "nv24": _Encoding(1, 1, None, chroma_rows=2),
}
_SMALLEST_MOSAIC = 3  # below this OpenCV returns black
# BT.601 in studio range, as OpenCV decodes the other YUV layouts. It has no code for nv24.
_YUV_GAINS = np.array([[1.164, 2.018, 0], [1.164, -0.391, -0.813], [1.164, 0, 1.596]])
_YUV_TO_BGR = np.column_stack([_YUV_GAINS, -_YUV_GAINS @ (16, 128, 128)])


def decode_raw(
    data: Buffer,
    *,
    height: int,
    width: int,
    step: int,
    encoding: str,
    is_bigendian: bool | int,
    needed_wh: tuple[int, int] | None = None,
    bit_depth: BitDepth | None = None,
) -> Image:
    """The pixels of a sensor_msgs/Image.

    For bgr8 the result is a view of `data`, with its row padding as a stride: do not write to it.
    A Bayer image far larger than `needed_wh` comes back at twice that size.
    Without the stream's `bit_depth`, the frame is taken for a stream of its own.
    """
    layout = ENCODINGS.get(encoding.strip().lower())
    if layout is None:
        raise ImageError(
            f"the encoding {encoding!r} is not supported; "
            "use rgb, bgr, mono or Bayer at 8 or 16 bits, 32FC1, YUV 4:2:2, nv12, nv21 or nv24"
        )
    check_image_size(width, height)
    if width % layout.multiple_wh[0] or height % layout.multiple_wh[1]:
        raise ImageError(f"{encoding} cannot have the odd size {width}x{height}")

    rows = height + int(height * layout.chroma_rows)
    if layout.chroma_rows and step * height == width * rows == memoryview(data).nbytes:
        step = width  # it counted all planes
    native_type = np.dtype(f"{'f' if layout.sample_bytes > 2 else 'u'}{layout.sample_bytes}")
    sample_type = native_type.newbyteorder(">" if is_bigendian else "<")
    samples = sample_view(data, (rows, width, layout.channels), step, sample_type, encoding)
    if layout.chroma_rows == 2:
        return _nv24_to_bgr(samples)
    if layout.sample_bytes > 1:
        # Copies only what OpenCV cannot take as it is: swapped bytes, or an odd step.
        samples = np.require(samples, native_type, "A")
        to_8_bit = (bit_depth or BitDepth()).to_8_bit
        if layout.channels == 4:  # an opaque alpha of 65535 would hide how deep the colours are
            return to_8_bit(_convert(samples, layout.conversion))
        samples = to_8_bit(samples)
    if needed_wh and layout.conversion in _BAYER.values():
        samples = _smaller_mosaic(samples, fitted_size((width, height), needed_wh))
    return _convert(samples, layout.conversion)


def _nv24_to_bgr(planes: Image) -> Image:
    """Converts nv24, in which a row of chroma takes twice the step."""
    height, width = len(planes) // 3, planes.shape[1]
    strides = (2 * planes.strides[0], 2, 1)
    chroma = np.lib.stride_tricks.as_strided(planes[height:], (height, width, 2), strides)
    return cv2.transform(np.dstack([np.maximum(planes[:height], 16), chroma]), _YUV_TO_BGR)


def _smaller_mosaic(mosaic: Image, cells_wh: tuple[int, int]) -> Image:
    """Shrinks each of the four colour planes, which costs less than debayering them all."""
    (height, width), (across, down) = mosaic.shape[:2], cells_wh
    if width < 3 * across or min(cells_wh) < _SMALLEST_MOSAIC or width % 2 or height % 2:
        return mosaic
    smaller = np.empty((2 * down, across, 2), np.uint8)
    for row in (0, 1):
        planes = mosaic[row::2].reshape(height // 2, width // 2, 2)
        # Debayering and the Engine's halving smooth it further, so bilinear lasts to a third.
        bilinear = width < 6 * across
        smaller[row::2] = cv2.resize(planes, cells_wh) if bilinear else resize(planes, cells_wh)
    return smaller.reshape(2 * down, 2 * across)


def sample_view(
    data: Buffer, shape: tuple[int, int, int], step: int, sample_type: np.dtype[Any], encoding: str
) -> Image:
    """A message's bytes as rows, columns and channels, without a copy."""
    rows, width, channels = shape
    buffer = np.frombuffer(data, np.uint8)
    pixel_bytes = channels * sample_type.itemsize
    row_bytes = width * pixel_bytes
    if step == 0 and buffer.size == rows * row_bytes:  # publishers written by hand forget it
        step = row_bytes
    if step < row_bytes:
        raise ImageError(
            f"step is {step}, but a row of {width} {encoding} pixels is {row_bytes} bytes"
        )
    if buffer.size < (rows - 1) * step + row_bytes:
        raise ImageError(
            f"the data is cut short: {buffer.size} bytes, "
            f"where {rows} rows of {encoding} with step {step} need {rows * step}"
        )
    return np.ndarray(shape, sample_type, buffer, strides=(step, pixel_bytes, sample_type.itemsize))


def decode_compressed(data: Buffer, format: str, bit_depth: BitDepth | None = None) -> Image:
    """The pixels of a sensor_msgs/CompressedImage.

    `format` is like "jpeg" or "rgb8; jpeg compressed bgr8", where the first word is the encoding
    before compression. EXIF orientation is not applied, as camera_info describes the sensor.
    """
    source, _, payload = format.strip().lower().partition(";")
    if "compresseddepth" in format.lower():
        raise ImageError(f"the format {format!r} is depth, not a picture")
    encoded = bytes(data)
    try:
        read_header(encoded)
        pixels = decode_stored_pixels(encoded, bit_depth)
    except ImageError as error:
        raise ImageError(f"a frame in the format {format!r}: {error}") from error
    if pixels.ndim == 2:
        # From a Bayer source this is still the mosaic, unless the plugin says that it made it grey.
        mosaic = None if "mono" in payload else _BAYER.get(source.strip().rstrip("0123456789"))
        return _convert(pixels, mosaic or cv2.COLOR_GRAY2BGR)
    # Some publishers hand RGB to OpenCV's encoder, and say so in the last word.
    swapped = payload.split()[-1:] in (["rgb8"], ["rgb16"], ["rgba8"], ["rgba16"])
    return _convert(pixels, cv2.COLOR_RGB2BGR if swapped else None)


def _convert(samples: Image, conversion: int | None) -> Image:
    if conversion is None:
        return samples

    if conversion in _BAYER.values() and min(samples.shape[:2]) < _SMALLEST_MOSAIC:
        raise ImageError(f"a Bayer image needs at least {_SMALLEST_MOSAIC} pixels a side")
    return cv2.cvtColor(samples, conversion)
