"""Reads label files and checks the types of their values. Every failure is a LabelError."""

from __future__ import annotations

import json
import math
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import LabelError

MAX_LABEL_FILE_BYTES = 10**9  # twice the training labels of COCO itself
MAX_IMAGE_LABEL_BYTES = 2 * 10**7  # of a YOLO or VOC file, which describes one image
_MAX_MAGNITUDE = 1e9  # beyond any coordinate, and safe in float32


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put a file, a line or an object in front of any LabelError from inside."""
    try:
        yield
    except LabelError as error:
        raise LabelError(f"{place}: {error}") from error


def read_bytes(path: Path, limit: int = MAX_LABEL_FILE_BYTES) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise LabelError(f"{path}: over the limit of {limit // 10**6} MB for such a label file")
        if not path.is_file():  # a pipe or a device would never end
            raise LabelError(f"{path}: not a regular file")
        return path.read_bytes()
    except OSError as error:
        raise LabelError(f"{path}: {error.strerror}") from error


def read_lines(path: Path, limit: int = MAX_LABEL_FILE_BYTES) -> list[str]:
    """The file's lines, stripped. Blank ones stay, so that line numbers hold."""
    try:
        return [line.strip() for line in read_bytes(path, limit).decode("utf-8-sig").splitlines()]
    except UnicodeDecodeError as error:
        raise LabelError(f"{path}: not UTF-8 text; save it as UTF-8") from error


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_bytes(path))
    except UnicodeDecodeError as error:
        raise LabelError(f"{path}: not UTF-8 text; save it as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise LabelError(f"{path}: not valid JSON: {error}") from error


def as_number(value: Any, what: str) -> float:
    if value is None:
        raise LabelError(f"{what} is missing")
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not abs(number) < _MAX_MAGNITUDE:
        raise LabelError(f"{what} is {reprlib.repr(value)}, which is not a usable number")
    return number


def as_points(value: Any, what: str) -> Floats:
    """Parses [x, y, x, y, ...] or [[x, y], ...] into (K, 2) points."""
    try:
        points = np.array(as_list(value, what), dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        points = np.array([math.nan])
    paired = points.shape[1:] == (2,) or (points.ndim == 1 and points.size % 2 == 0)
    if not paired or not (np.abs(points) < _MAX_MAGNITUDE).all():
        raise LabelError(f"{what} must hold x, y pairs of numbers, not {reprlib.repr(value)}")
    return points.reshape(-1, 2)


def as_list(value: Any, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise LabelError(f"{what} must be a list, not {reprlib.repr(value)}")
    return value


def as_mapping(value: Any, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise LabelError(f"{what} must be a mapping of keys to values, not {reprlib.repr(value)}")
    return value


def as_name(value: Any, what: str) -> str:
    """A name or an id as text, so that 7, 7.0 and "7" are the same."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, str | int) or not str(value).strip():
        raise LabelError(f"{what} is missing or is not a name: {reprlib.repr(value)}")
    return str(value).strip()


def as_flag(value: Any) -> bool:
    """Parses a flag. Only a clear yes is true, since tools write "Unspecified" as well as 0."""
    return str(value).strip().casefold() in ("1", "1.0", "true", "yes")


def as_stated_size(width: Any, height: Any) -> tuple[int, int] | None:
    """The image size that a label file states, or None where it is absent or zero."""
    try:
        size = round(as_number(width, "width")), round(as_number(height, "height"))
    except LabelError:
        return None
    return size if min(size) > 0 else None


def as_path(text: str) -> PurePosixPath:
    """A path that may have been written on Windows."""
    return PurePosixPath(text.strip().replace("\\", "/"))
