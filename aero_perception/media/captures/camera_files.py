"""Reads a calibration as BOP, ROS, OpenCV, Open3D and cameras' own programs save it."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import dropwhile
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import yaml

from aero_perception.core.errors import ImageError, InputError
from aero_perception.media.captures.depth_files import read_array
from aero_perception.media.captures.layouts import SCENE_CAMERA

MAX_BYTES, MAX_SCENE_BYTES = 10**6, 10**8
LAYOUT = "[fx, 0, cx, 0, fy, cy, 0, 0, 1]"
_MATRIX_KEYS = ("cam_k", "k", "camera_matrix", "intrinsic_matrix", "intrinsics", "intrinsic")
_LENS_KEYS = ("d", "distortion_coefficients", "distortion", "dist_coeffs", "dist", "coeffs")
_COEFFICIENTS = ("k1", "k2", "p1", "p2", "k3", "k4", "k5", "k6")
_SECTIONS = ("color", "colour", "rgb", "color_intrinsics", "camera", "camera_info")
_MODEL_ALIASES = {"brown_conrady": "plumb_bob", "none": "", "kannala_brandt4": "equidistant"}
_MOST_NUMBERS = 16


@dataclass(frozen=True)
class Calibration:
    """A camera file's calibration.

    It has the fields of sensor_msgs/CameraInfo, and the same checks.
    """

    place: str  # the file, for messages
    k: Sequence[float]
    d: Sequence[float] = ()
    distortion_model: str = ""
    width: int = 0
    height: int = 0
    p: Sequence[float] = (0.0,) * 12
    binning_x: int = 0
    binning_y: int = 0
    window: tuple[int, ...] = (0, 0, 0, 0)
    depth_scale: float | None = None  # the metres in one unit of depth, if the file gives them
    is_bop: bool = False

    @property
    def roi(self) -> SimpleNamespace:
        x, y, width, height = self.window
        return SimpleNamespace(x_offset=x, y_offset=y, width=width, height=height)


class CameraFiles:
    """Reads camera files, each only once, since a BOP scene has one for thousands of images."""

    def __init__(self) -> None:
        self._documents: dict[Path, Any] = {}

    def calibration(self, files: Sequence[Path], picture: Path) -> Calibration:
        """A picture's calibration, from those of `files` that hold one. They must agree."""
        found, faults = [], []
        for file in files:
            try:
                found.append(self._calibration(file, picture))
            except InputError as error:
                faults.append(error)
        if not found:
            raise faults[0] if faults else InputError(f"{picture}: has no camera file")
        for other in found[1:]:
            if not np.allclose(other.k, found[0].k, rtol=1e-4, equal_nan=True):
                raise InputError(f"{found[0].place} and {other.place} disagree; keep one of them")
        return max(found, key=lambda each: (each.depth_scale is not None, any(each.d)))

    def _calibration(self, file: Path, picture: Path) -> Calibration:
        if file not in self._documents:
            self._documents[file] = _document(file)
        document = self._documents[file]
        if not file.name.startswith(SCENE_CAMERA):
            return _parsed(document, str(file))
        if not isinstance(entry := document.get(key := _image_id(picture.stem)), dict):
            raise InputError(f"{file}: has no camera for {picture.name}")
        calibration = _parsed(entry | {"depth_scale": None}, f"{file}, image {key}")
        with suppress(KeyError, TypeError, ValueError, OverflowError):
            if (millimetres := float(entry["depth_scale"])) > 0:
                calibration = replace(calibration, depth_scale=millimetres / 1000)
        return replace(calibration, is_bop=True)


def _document(file: Path) -> Any:
    is_scene = file.name.startswith(SCENE_CAMERA)
    try:
        if file.stat().st_size > (most := MAX_SCENE_BYTES if is_scene else MAX_BYTES):
            raise InputError(f"{file}: is over {most // 10**6} MB, so it is no camera file")
        document = _loaded(file)
    except UnicodeError:
        raise InputError(f"{file}: is not UTF-8 text; save it as UTF-8") from None
    except ImageError as error:
        raise InputError(str(error)) from error
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        raise InputError(f"{file}: cannot be read: {' '.join(str(error).split())}") from error
    if not document:
        raise InputError(f"{file}: holds no calibration")
    if not is_scene:
        return document
    if not isinstance(document, dict) or "cam_K" in document:
        raise InputError(f'{file}: needs an entry for each image, as in {{"0": {{"cam_K": ...}}}}')
    return {_image_id(key): camera for key, camera in document.items()}


def _loaded(file: Path) -> Any:
    suffix = file.suffix.lower()
    if suffix == ".npy":
        return read_array(file).ravel().tolist()
    if suffix == ".json":
        return json.loads(file.read_bytes())
    if suffix in (".yaml", ".yml"):
        # OpenCV's first line is no YAML, and `ros2 topic echo` prints one document after another.
        content = re.sub(rb"\A%YAML:.*", b"", file.read_bytes())
        return next(yaml.load_all(content, yaml.BaseLoader), None)
    text = re.sub("(?m)^(#|sep=).*", "", file.read_text("utf-8-sig"))
    if ";" in text and "." not in text:  # from a spreadsheet with decimal commas
        text = text.replace(",", ".")
    rows = [row for line in text.splitlines() if (row := re.findall(r'[^\s,;"\[\]]+', line))]
    rows = list(dropwhile(lambda row: row[0][0] not in "+-.0123456789", rows))  # a title
    if len(set(map(len, rows))) > 1:
        raise ValueError("it must hold only the rows of K, with decimal points")
    return rows


def _parsed(document: Any, place: str) -> Calibration:
    try:
        if not isinstance(document, dict):
            return Calibration(place, _matrix(document, "K"))
        fields = _fields(document)
        fields |= _fields(next((fields[key] for key in _SECTIONS if key in fields), None))
        name = next((key for key in _MATRIX_KEYS if key in fields), "")
        fields |= _fields(fields.get(name))
        return _from_fields(fields, name, place)
    except (ValueError, OverflowError) as error:
        raise InputError(f"{place}: {error}") from None


def _from_fields(fields: Mapping[str, Any], name: str, place: str) -> Calibration:
    if "fx" in fields:
        names = ("fx", "fy", "ppx", "ppy") if "ppx" in fields else ("fx", "fy", "cx", "cy")
        fx, fy, cx, cy = (_number(fields.get(key), key) for key in names)
        k = [fx, 0, cx, 0, fy, cy, 0, 0, 1]
    elif name:
        k = _matrix(fields[name], {"cam_k": "cam_K", "k": "K"}.get(name, name))
    else:
        raise ValueError("has no camera_matrix, K or cam_K, and no fx, fy, cx and cy")
    if name == "intrinsic_matrix" and not (k[2] or k[5]):  # Open3D's format is column by column
        k = np.reshape(k, (3, 3)).T.ravel().tolist()

    lens = next((fields[key] for key in _LENS_KEYS if fields.get(key) is not None), fields)
    if isinstance(lens, dict) and (lens is fields or "data" not in lens):
        d = [_number(_fields(lens).get(key, 0), key) for key in _COEFFICIENTS]
    else:
        d = _numbers(lens, "the distortion")
    model = fields.get("distortion_model") or (fields.get("model") if "coeffs" in fields else "")
    model = model.lower().removeprefix("distortion.") if isinstance(model, str) else ""
    p = _numbers(fields.get("projection_matrix") or fields.get("p") or [], "projection_matrix")
    roi = _fields(fields.get("roi"))
    return Calibration(
        place,
        k,
        d,
        _MODEL_ALIASES.get(model, model),
        _count(fields, "image_width", "width"),
        _count(fields, "image_height", "height"),
        p if len(p) == 12 else Calibration.p,
        _count(fields, "binning_x"),
        _count(fields, "binning_y"),
        tuple(_count(roi, key) for key in ("x_offset", "y_offset", "width", "height")),
        _metres_a_unit(fields.get("depth_scale")),
    )


def _metres_a_unit(stated: Any) -> float | None:
    """The metres in one unit of depth.

    The three conventions for depth_scale lie far apart, so its size tells which is meant.
    """
    if stated is None:
        return None
    if not 0 < (scale := _number(stated, "depth_scale")) < np.inf:
        raise ValueError("depth_scale must be above 0")
    if scale >= 100:  # Open3D's units in a metre
        return 1 / scale
    return scale if scale <= 0.01 else scale / 1000  # RealSense's metres, or BOP's millimetres


def _matrix(value: Any, name: str) -> list[float]:
    """Parses the upper left 3x3 of a 3x3, 3x4 or 4x4 matrix."""
    numbers = _numbers(value, name)
    if len(numbers) not in (9, 12, 16):
        raise ValueError(f"{name} must be {LAYOUT}, and has {len(numbers)} numbers")
    return np.reshape(numbers, (-1, 3 if len(numbers) == 9 else 4))[:3, :3].ravel().tolist()


def _numbers(value: Any, name: str) -> list[float]:
    """Parses the numbers of a list, a list of rows, or a matrix as ROS and OpenCV write it."""
    value = value.get("data") if isinstance(value, dict) else value
    if isinstance(value, list) and len(value) <= _MOST_NUMBERS:
        rows = [each if isinstance(each, list) else [each] for each in value]
        if sum(map(len, rows)) <= _MOST_NUMBERS:
            return [_number(each, name) for row in rows for each in row]
    raise ValueError(f"{name} must be a list of at most {_MOST_NUMBERS} numbers")


def _number(value: Any, name: str) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        given = f", not {value[:40]!r}" if isinstance(value, str) else ""
        raise ValueError(f"{name} takes plain numbers such as 319.5{given}") from None


def _count(fields: Mapping[str, Any], *names: str) -> int:
    name = next((each for each in names if each in fields), names[0])
    if not 0 <= (count := _number(fields.get(name, 0), name)) < 10**6:
        raise ValueError(f"{name} must be a count of pixels")
    return int(count)


def _fields(value: Any) -> dict[str, Any]:
    items = value.items() if isinstance(value, dict) else ()
    return {str(key).strip().lower(): each for key, each in items}


def _image_id(name: str) -> str:
    """An image's id without leading zeros, so that 000007 is image 7."""
    return name.strip().lstrip("0") or "0" if name.strip().isdecimal() else name
