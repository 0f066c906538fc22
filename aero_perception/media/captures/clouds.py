"""An organised, coloured cloud file as a capture. Its points give the grid and the camera."""

from __future__ import annotations

import math
from contextlib import suppress
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from aero_perception.core.arrays import Floats, Image, Integers
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.errors import GeometryError, ImageError
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.capture import Capture
from aero_perception.media.captures.camera_files import Calibration
from aero_perception.media.captures.cloud_formats import read_cloud_header, read_points
from aero_perception.media.depth import PLAUSIBLE_DISTANCES, depth_in_metres

_CHANNELS = (("blue", "green", "red"), ("b", "g", "r"))
_PACKED, _GREY = ("rgb", "rgba"), ("intensity", "texture32", "texture", "gray", "grey")
_SAMPLES, _FEWEST_POINTS = 4000, 50
_MAX_ASPECT, _GAUSS_NEWTON_STEPS = 8, 10
# RMS in pixels. Rounded coordinates stay under the first, and a camera's own lens model the second.
_PINHOLE_ERROR, _MAX_ERROR = 0.1, 1.0


def is_coloured_cloud(path: Path) -> bool:
    """Whether a file is a coloured cloud, and not a mesh.

    An unreadable file counts as one, so that its fault is reported.
    """
    with suppress(OSError, ImageError):
        header = read_cloud_header(path)
        return not header.has_faces and bool(_colour_fields(header.fields))
    return True


def read_cloud(path: Path) -> Capture:
    try:
        # What is not a number is a missing reading, or is refused further on.
        with np.errstate(all="ignore"):
            return _capture(read_points(path), str(path))
    except OSError as error:
        raise ImageError(f"{path}: {error.strerror}") from error
    except (ImageError, GeometryError) as error:
        raise ImageError(f"{path}: {error}") from error


def _capture(points: NDArray[Any], place: str) -> Capture:
    if not all(_has_number(points.dtype, name) for name in "xyz"):
        raise ImageError("its points have no x, y and z")
    if not (colours := _colour_fields(points.dtype)):
        raise ImageError("its points have no colour or intensity; export it with its texture")
    x, y, z = (points[name] for name in "xyz")
    known = np.flatnonzero(np.isfinite(x) & np.isfinite(y) & np.isfinite(z) & (z != 0))
    if len(known) < _FEWEST_POINTS:
        raise ImageError("it holds too few valid points")
    sample = known[np.random.default_rng(0).integers(len(known), size=_SAMPLES)]
    xyz = np.column_stack([x[sample], y[sample], z[sample]]).astype(float)
    ahead = float(np.sign(np.median(xyz[:, 2])))  # viewers have y up, and z towards the eye
    slopes = xyz[:, :2] * [1, ahead] / (ahead * xyz[:, 2:])
    size_wh, calibration = _fitted_camera(slopes, sample, len(points), place)
    in_millimetres = abs(np.median(xyz[:, 2])) > PLAUSIBLE_DISTANCES[1]
    distances = z.reshape(size_wh[::-1]).astype(np.float32) * np.float32(ahead)
    return Capture(
        _picture(points.reshape(size_wh[::-1]), colours),
        depth_in_metres(distances, 0.001 if in_millimetres else 1),
        CameraModel.from_info(calibration, size_wh),
    )


def _fitted_camera(
    slopes: Floats, indices: Integers, count: int, place: str
) -> tuple[tuple[int, int], Calibration]:
    """Recovers an organised cloud's grid size and calibration from its points.

    Programs state the grid in different ways or not at all, but only one width fits x/z.
    """
    sides = range(math.isqrt(count // _MAX_ASPECT) + 1, math.isqrt(count * _MAX_ASPECT) + 1)
    widths = [side for side in sides if count % side == 0]
    if widths and np.abs(slopes).max() < 100 and np.ptp(slopes, axis=0).all():
        width = min(widths, key=lambda side: _line(slopes[:, 0], indices % side)[2] / side)
        pixels = np.column_stack([indices % width, indices // width])
        (fx, cx, error_x), (fy, cy, error_y) = map(_line, slopes.T, pixels.T)
        numbers, error = [fx, fy, cx, cy], math.hypot(error_x, error_y)
        if _PINHOLE_ERROR < error < width / 20:
            numbers, error = _with_lens(slopes, pixels, numbers)
        fx, fy, cx, cy, *lens = numbers
        if error <= _MAX_ERROR and min(fx, fy) > 0:
            return (width, count // width), Calibration(
                place, [fx, 0, cx, 0, fy, cy, 0, 0, 1], lens
            )
    raise ImageError(
        "its points are not a camera's rows and columns: export an organised cloud in the "
        "camera's own frame, with its invalid points kept"
    )


def _line(slopes: Floats, pixels: Integers) -> tuple[float, float, float]:
    """The focal length, the centre and the RMS error along one axis."""
    terms = np.column_stack([slopes, np.ones_like(slopes)])
    focal, centre = np.linalg.lstsq(terms, pixels, rcond=None)[0]
    return float(focal), float(centre), float(np.std(focal * slopes + centre - pixels))


def _with_lens(slopes: Floats, pixels: Integers, pinhole: list[float]) -> tuple[list[float], float]:
    """Fits lens distortion too, which most 3D cameras keep.

    Returns the numbers and the RMS error.
    """
    rays, still = np.column_stack([slopes, np.ones(len(slopes))]), np.zeros(3)
    numbers = np.array([*pinhole, 0, 0, 0, 0, 0])
    for _ in range(_GAUSS_NEWTON_STEPS):
        fx, fy, cx, cy = numbers[:4]
        matrix = np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]])
        projected, jacobian = cv2.projectPoints(rays, still, still, matrix, numbers[4:])
        errors = (pixels - projected[:, 0]).ravel()
        numbers += np.linalg.lstsq(jacobian[:, 6:], errors, rcond=None)[0]  # the pose stays
    return numbers.tolist(), math.sqrt(errors @ errors / len(slopes))


def _colour_fields(fields: np.dtype[Any]) -> tuple[str, ...]:
    choices = (*_CHANNELS, *((name,) for name in (*_PACKED, *_GREY)))
    return next((each for each in choices if all(_has_number(fields, n) for n in each)), ())


def _has_number(fields: np.dtype[Any], name: str) -> bool:
    return name in (fields.names or ()) and not fields[name].shape


def _picture(grid: NDArray[Any], colours: tuple[str, ...]) -> Image:
    if colours[0] in _PACKED:
        return np.ascontiguousarray(_packed(grid[colours[0]])[..., None].view(np.uint8)[..., :3])
    samples = np.dstack([grid[name] for name in colours * (3 // len(colours))])
    return BitDepth().to_8_bit(samples if samples.dtype == np.uint8 else samples.astype("f4"))


def _packed(values: NDArray[Any]) -> Integers:
    """The packed colours as uint32. PCL keeps them in an integer, or in the bits of a float."""
    is_whole = values.dtype == np.float64 and ((values % 1 == 0) & (abs(values) < 2**32)).all()
    if values.dtype.kind != "f" or is_whole:
        return values.astype(np.int64).astype("<u4")
    return values.astype("<f4").view("<u4")
