"""Reads and writes image files. The header is read first, so that huge images are refused."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from mmap import mmap
from pathlib import Path

import cv2
import numpy as np
import PIL.Image

from aero_perception.core.arrays import Image, Integers
from aero_perception.core.errors import ImageError
from aero_perception.core.outputs import write_whole
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.jpeg import decode_jpeg
from aero_perception.media.limits import MAX_PIXELS, check_image_size

IMAGE_SUFFIXES = frozenset({".jpg", ".jpeg", ".jfif", ".png", ".bmp", ".tif", ".tiff", ".webp"})
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP")
_WIDTH_TAG, _HEIGHT_TAG, _ORIENTATION_TAG = 256, 257, 274  # in TIFF and EXIF


@dataclass(frozen=True)
class ImageHeader:
    """What an image file says about itself."""

    stored_wh: tuple[int, int]
    orientation: int  # EXIF, 1 to 8
    file_format: str

    @property
    def transposed(self) -> bool:
        return self.orientation >= 5

    @property
    def flips_xy(self) -> tuple[bool, bool]:
        """The mirrorings that make the image upright, after any transposing."""
        return self.orientation in (2, 3, 6, 7), self.orientation in (3, 4, 7, 8)

    @property
    def upright_wh(self) -> tuple[int, int]:
        width, height = self.stored_wh
        return (height, width) if self.transposed else (width, height)


def read_image(path: str | Path, bit_depth: BitDepth | None = None) -> Image:
    """The upright picture as uint8 BGR. Alpha is dropped."""
    with _errors_naming(path):
        read_header(Path(path))  # a huge or foreign file is refused unread
        return decode_image(Path(path).read_bytes(), bit_depth)


def read_image_header(path: str | Path) -> ImageHeader:
    with _errors_naming(path):
        return read_header(Path(path))


def read_image_size(path: str | Path) -> tuple[int, int]:
    """The upright (width, height), without decoding the pixels."""
    return read_image_header(path).upright_wh


def write_image(path: str | Path, bgr: Image) -> None:
    """Write in the format that the suffix names, making the folder if it is missing."""
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in IMAGE_SUFFIXES:
        raise ImageError(f"{path}: the name must end in one of {', '.join(sorted(IMAGE_SUFFIXES))}")
    with _errors_naming(path):
        succeeded, encoded = cv2.imencode(".jpg" if suffix == ".jfif" else suffix, bgr)
        if not succeeded:
            raise ImageError("the image cannot be stored in this format")
        write_whole(path, encoded.tobytes())


def decode_image(encoded: bytes, bit_depth: BitDepth | None = None) -> Image:
    """The upright picture in the bytes of an image file, as uint8 BGR."""
    header = read_header(encoded)
    pixels = decode_stored_pixels(encoded, bit_depth)
    bgr = cv2.cvtColor(pixels, cv2.COLOR_GRAY2BGR) if pixels.ndim == 2 else pixels
    # OpenCV turns a TIFF upright whatever its flags say.
    if header.orientation == 1 or header.file_format == "TIFF":
        return bgr
    if header.transposed:
        bgr = cv2.transpose(bgr)
    flip_x, flip_y = header.flips_xy
    return np.ascontiguousarray(bgr[:: -1 if flip_y else 1, :: -1 if flip_x else 1])


def decode_stored_pixels(encoded: bytes | mmap, bit_depth: BitDepth | None = None) -> Integers:
    """uint8 grey or BGR, with no EXIF turn. Call `read_header` first, for the size limit."""
    flags = cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
    pixels = decode_jpeg(bytes(encoded)) if encoded[:2] == b"\xff\xd8" else None
    if pixels is None:
        with suppress(cv2.error):
            pixels = cv2.imdecode(np.frombuffer(encoded, np.uint8), flags)
    if pixels is None:
        raise ImageError("the image data is damaged or cut short")
    if pixels.dtype not in (np.uint8, np.uint16, np.float32):
        raise ImageError(f"{pixels.dtype} samples are not supported; use uint8, uint16 or float32")
    return (bit_depth or BitDepth()).to_8_bit(pixels)


def read_header(source: Path | bytes) -> ImageHeader:
    """The header of a file or of its bytes, checked against the size limit."""
    with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as stream:
        try:
            # Pillow warns below our own limit, and about EXIF damage that does not matter here.
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                header = _describe(PIL.Image.open(stream, formats=_FORMATS))
        except PIL.Image.DecompressionBombError:
            raise ImageError(
                f"the image is over the limit of {MAX_PIXELS // 10**6} megapixels"
            ) from None
        except PIL.UnidentifiedImageError:
            raise ImageError("not a readable JPEG, PNG, BMP, TIFF or WebP image") from None
        except Exception as error:  # Pillow's parsers raise many kinds on damaged headers
            raise ImageError(f"the image header is damaged ({error})") from error
    check_image_size(*header.stored_wh)
    return header


def _describe(image: PIL.Image.Image) -> ImageHeader:
    # The base class's method, because PNG's own decodes every pixel to look for EXIF after them.
    exif = PIL.Image.Image.getexif(image)
    orientation = exif.get(_ORIENTATION_TAG, 1)
    size = image.size
    if image.format == "TIFF":  # whether `size` is already upright depends on Pillow's version
        size = (int(exif[_WIDTH_TAG]), int(exif[_HEIGHT_TAG]))
    return ImageHeader(size, orientation if orientation in range(1, 9) else 1, str(image.format))


@contextmanager
def _errors_naming(path: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ImageError(f"{path}: {error.strerror}") from error
    except ImageError as error:
        raise ImageError(f"{path}: {error}") from error
