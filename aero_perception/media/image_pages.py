"""Image files that hold several pictures: a TIFF's pages, and an animated PNG or WebP."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from mmap import ACCESS_COPY, mmap
from pathlib import Path

import cv2
import numpy as np
import PIL.Image

from aero_perception.core.arrays import Image
from aero_perception.core.errors import ImageError, InputError
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.image_files import decode_stored_pixels
from aero_perception.media.limits import check_image_size

_FORMATS = ("TIFF", "PNG", "WEBP")
_SUBFILE_TAG, _THUMBNAIL_OR_MASK = 254, 0b101


def has_pages(path: Path) -> bool:
    """Whether a file holds several pictures. A TIFF whose later pages are lost counts too."""
    # Pillow's parsers raise many kinds on damaged headers, which are named when the file is read.
    with suppress(Exception), _open(path) as image:
        if getattr(image, "is_animated", False):
            with suppress(Exception):
                return len(list(islice(_each_page(image), 2))) > 1
            return True
    return False


def read_pages(path: Path, bit_depth: BitDepth | None = None) -> Iterator[Image | ImageError]:
    """Each page as uint8 BGR. If the later ones are lost, an InputError follows the last."""
    try:
        with _open(path) as image, path.open("rb") as file:
            data = mmap(file.fileno(), 0, access=ACCESS_COPY)
            for _ in _each_page(image):
                try:
                    check_image_size(*image.size)
                    if image.format == "TIFF":
                        yield _tiff_page(data, image.tag_v2.offset, bit_depth)  # type: ignore[attr-defined]
                    else:
                        yield cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR)
                except ImageError as error:
                    yield error
    except Exception as error:
        raise InputError(f"{path}: the later pages are damaged or cut short") from error


def _open(path: Path) -> PIL.Image.Image:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return PIL.Image.open(path, formats=_FORMATS)


def _each_page(image: PIL.Image.Image) -> Iterator[int]:
    """Moves `image` to each page in turn."""
    for page in count():
        try:
            with warnings.catch_warnings():
                # All that Pillow says of a TIFF directory that the file's end cuts.
                warnings.filterwarnings("error", "(Possibly c|C)orrupt EXIF|Truncated File")
                image.seek(page)
        except EOFError:
            if image.format != "TIFF" and page < getattr(image, "n_frames", 0):
                raise
            return
        if not getattr(image, "tag_v2", {}).get(_SUBFILE_TAG, 0) & _THUMBNAIL_OR_MASK:
            yield page


def _tiff_page(data: mmap, directory: int, bit_depth: BitDepth | None) -> Image:
    """Decodes a TIFF page by making it the first page of a private copy.

    OpenCV does the decoding, because Pillow drops bits of 16-bit colour.
    """
    width = 8 if b"+" in data[2:4] else 4  # BigTIFF
    data[width : 2 * width] = directory.to_bytes(width, "little" if data[:2] == b"II" else "big")
    pixels = decode_stored_pixels(data, bit_depth)
    return cv2.cvtColor(pixels, cv2.COLOR_GRAY2BGR) if pixels.ndim == 2 else pixels
