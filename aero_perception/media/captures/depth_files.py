"""Reads the values of a depth file, in whatever unit it has."""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import ImageError
from aero_perception.media.image_files import read_image_header
from aero_perception.media.limits import check_image_size

DEPTH_SUFFIXES = frozenset({".png", ".tif", ".tiff", ".npy", ".exr", ".npz", ".pgm", ".pfm"})
_IMAGES = (".png", ".tif", ".tiff")


def read_depth_file(path: Path) -> Floats:
    """Reads a depth file as (rows, columns), in the file's own type and unit."""
    if (suffix := path.suffix.lower()) not in (*_IMAGES, ".npy"):
        raise ImageError(f"{path}: {suffix} depth is not read; save it as PNG, TIFF or .npy")
    values = _image(path) if suffix in _IMAGES else read_array(path)
    if values.ndim == 3:
        values = values.squeeze()
    if values.ndim != 2 or values.dtype.itemsize == 1:
        raise ImageError(f"{path}: is a picture; depth has one channel of 16 or 32 bits")
    try:
        check_image_size(*values.shape[::-1])
    except ImageError as error:
        raise ImageError(f"{path}: {error}") from None
    return values


def read_array(path: Path) -> Floats:
    """Maps a .npy file into memory, so that its size can be checked before it is loaded."""
    try:
        values = np.lib.format.open_memmap(path, "r")
    except Exception as error:  # a damaged header fails anywhere in Python's own parser
        raise ImageError(f"{path}: is no readable NumPy array ({error})") from error
    if values.dtype.kind not in "iuf":
        raise ImageError(f"{path}: holds {values.dtype}, and not numbers")
    return np.asarray(values)


def _image(path: Path) -> Floats:
    read_image_header(path)  # a huge or foreign file is refused unread
    values = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED)
    if values is None:
        raise ImageError(f"{path}: the image data is damaged or cut short")
    return values
