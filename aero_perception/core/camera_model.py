"""The camera model, which projects points to pixels and pixels to rays."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import GeometryError

PINHOLE_MODELS = ("plumb_bob", "rational_polynomial", "")
PINHOLE_COEFFICIENTS = 14
# OpenCV's own five rounds leave the corners of a wide lens pixels off.
UNDISTORTING = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 1e-3)
# As a share of the sensor's sides. A calibration for half the size is 0.25 off along both, and one
# for 4/5 of it 0.1. A real camera with a shifted lens was 0.2 off, but along one side only.
MAX_CENTRE_OFFSET = 0.09
# As a share of the image's side. It is a view of 160 degrees through a pinhole, which no lens has.
MIN_FOCAL_LENGTH = 0.088
MAX_PIXEL_ASPECT = 2.1  # a camera that skips every other row has 2
MAX_SKEW = 0.01  # as a share of the focal length; a sensor's rows and columns are square


@dataclass(frozen=True)
class CameraModel:
    """The calibration of the image as it arrives, after binning and the sensor's ROI."""

    size_wh: tuple[int, int]
    focal_xy: tuple[float, float]
    centre_xy: tuple[float, float]  # in pixel centres, as in sensor_msgs/CameraInfo
    distortion: tuple[float, ...] = ()
    fisheye: bool = False

    @classmethod
    def from_info(cls, info: Any, size_wh: tuple[int, int], rectified: bool = False) -> CameraModel:
        """Builds the model from the fields of a sensor_msgs/CameraInfo and the image's size."""
        matrix, projection = np.reshape(info.k, (3, 3)), np.reshape(info.p, (3, 4))[:, :3]
        # Ensenso marks a rectified image by an identity for K.
        rectified = rectified or np.array_equal(matrix, np.eye(3))
        if rectified and projection[0, 0] > 0:
            matrix = projection
        if not (np.isfinite(matrix).all() and matrix[0, 0] > 0 and matrix[1, 1] > 0):
            raise GeometryError(
                "the camera is not calibrated: camera_info has no focal length in K"
            )
        check_intrinsics(matrix, size_wh, "P" if matrix is projection else "K")

        binning = np.maximum([info.binning_x, info.binning_y], 1)
        sensor, offset = np.array([info.width, info.height]), [info.roi.x_offset, info.roi.y_offset]
        window = np.array([info.roi.width or info.width, info.roi.height or info.height])
        if np.abs(sensor / binning - size_wh).max() < 1 <= np.abs(window / binning - size_wh).max():
            window, offset = sensor, [0, 0]  # Ensenso's roi is where it computes depth: no crop
        if window.all() and np.abs(window / binning - size_wh).max() >= 1:
            described = "x".join(map(str, window // binning))
            raise GeometryError(
                f"camera_info describes a {described} image, but the image is "
                f"{size_wh[0]}x{size_wh[1]}: calibrate at this size, or set its binning and ROI"
            )
        focal = matrix.diagonal()[:2] / binning
        centre = (matrix[:2, 2] - offset + 0.5) / binning - 0.5
        return cls(
            size_wh,
            (float(focal[0]), float(focal[1])),
            (float(centre[0]), float(centre[1])),
            *(((), False) if rectified else _distortion(info)),
        )

    @classmethod
    def from_matrix(cls, intrinsics: ArrayLike, size_wh: tuple[int, int]) -> CameraModel:
        """A camera without distortion, from the nine numbers of K."""
        matrix = np.asarray(intrinsics, float).ravel()
        if not (matrix.size == 9 and np.isfinite(matrix).all() and (matrix[[0, 4]] > 0).all()):
            raise GeometryError("the intrinsics must be a 3x3 matrix with both focal lengths")
        check_intrinsics(matrix.reshape(3, 3), size_wh)
        fx, _, cx, _, fy, cy = matrix[:6].tolist()
        return cls(size_wh, (fx, fy), (cx, cy))

    @property
    def matrix(self) -> Floats:
        (fx, fy), (cx, cy) = self.focal_xy, self.centre_xy
        return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]], float)

    def project(self, points: Floats) -> Floats:
        """Projects (..., 3) points in front of the camera to (..., 2) positions in pixel edges."""
        slopes = points[..., :2] / points[..., 2:]
        pixels = slopes * self.focal_xy + self.centre_xy
        if self.distortion and slopes.size:
            flat, lens = slopes.reshape(-1, 1, 2).astype(float), np.array(self.distortion)
            if self.fisheye:
                bent = cv2.fisheye.distortPoints(flat, self.matrix, lens)
            else:
                rays, still = np.dstack([flat, np.ones(len(flat))[:, None]]), np.zeros(3)
                bent = cv2.projectPoints(rays, still, still, self.matrix, lens)[0]
            # Far outside the view, a lens's polynomial folds back into it.
            widest = np.linalg.norm(ray_grid(self, 32, 24)[..., :2], axis=-1).max() * 1.1
            in_range = np.linalg.norm(slopes, axis=-1, keepdims=True) < widest
            pixels = np.where(in_range, bent.reshape(slopes.shape), pixels)
        return pixels + 0.5

    def rays(self, pixels: Floats) -> Floats:
        """The (..., 3) rays, with z = 1, through (..., 2) positions in pixel edges."""
        centres = np.asarray(pixels, np.float64) - 0.5
        if not self.distortion or centres.size == 0:
            slopes: Floats = (centres - self.centre_xy) / self.focal_xy
        else:
            lens = centres.reshape(-1, 1, 2), self.matrix, np.array(self.distortion)
            if self.fisheye:
                slopes = cv2.fisheye.undistortPoints(*lens)
            else:
                # OpenCV 5 merged the two functions.
                undistort = getattr(cv2, "undistortPointsIter", cv2.undistortPoints)
                slopes = undistort(*lens, R=None, P=None, criteria=UNDISTORTING)
        return np.concatenate([slopes.reshape(centres.shape), np.ones_like(centres[..., :1])], -1)


def check_intrinsics(matrix: Floats, size_wh: tuple[int, int], name: str = "K") -> None:
    """Refuse a finite 3x3 matrix that no camera with an image of this size can have."""
    (fx, skew, cx), (shear, fy, cy), last_row = matrix.tolist()
    layout = "it must be [fx, 0, cx, 0, fy, cy, 0, 0, 1], row by row"
    if any(last_row[:2]) and not (cx or cy):
        raise GeometryError(f"{name} is transposed, with cx and cy in its last row: {layout}")
    # Some drivers fill in only the four numbers, and leave the last one 0.
    if last_row not in ([0, 0, 1], [0, 0, 0]) or max(abs(skew), abs(shear)) > MAX_SKEW * fx:
        raise GeometryError(f"{name} is not a camera matrix: {layout}")
    if fx < MIN_FOCAL_LENGTH * size_wh[0] or fy < MIN_FOCAL_LENGTH * size_wh[1]:
        raise GeometryError(
            f"{name} has focal lengths of {fx:.4g} and {fy:.4g}, too short for a {size_wh[0]}x"
            f"{size_wh[1]} image: give them in pixels, not in millimetres or shares of the image"
        )
    if max(fx / fy, fy / fx) > MAX_PIXEL_ASPECT:
        raise GeometryError(f"{name} has unlike focal lengths, {fx:.4g} and {fy:.4g}: {layout}")
    if 0 <= cx <= 1 and 0 <= cy <= 1 and min(size_wh) > 3:
        raise GeometryError(f"{name} has no principal point in pixels: {layout}")


def calibration_warning(info: Any, size_wh: tuple[int, int]) -> str | None:
    """A warning if K seems to be made for another image size, as Gazebo's default is."""
    sensor = np.array([info.width or size_wh[0], info.height or size_wh[1]])
    centre = np.array([info.k[2], info.k[5]])
    offsets = (centre + 0.5) / sensor - 0.5
    same_way = offsets[0] * offsets[1] > 0
    if not (info.k[0] > 0 and same_way and np.abs(offsets).min() > MAX_CENTRE_OFFSET):
        return None
    return (
        f"camera_info has its principal point at ({centre[0]:.0f}, {centre[1]:.0f}) in a "
        f"{sensor[0]}x{sensor[1]} image, so K may be that of a {2 * centre[0]:.0f}x"
        f"{2 * centre[1]:.0f} camera, and positions far off: check the calibration"
    )


@lru_cache(maxsize=8)
def ray_grid(camera: CameraModel, columns: int, rows: int) -> Floats:
    """(rows, columns, 3) float32: the ray through each cell of a grid over the whole image."""
    width, height = camera.size_wh
    x, y = (np.arange(columns) + 0.5) * width / columns, (np.arange(rows) + 0.5) * height / rows
    return camera.rays(np.dstack(np.meshgrid(x, y))).astype(np.float32)


def _distortion(info: Any) -> tuple[tuple[float, ...], bool]:
    coefficients = [float(value) for value in info.d]
    if not np.isfinite(coefficients).all():
        raise GeometryError("camera_info has distortion coefficients that are not numbers")
    if info.distortion_model in ("equidistant", "fisheye"):
        return (*coefficients, 0.0, 0.0, 0.0, 0.0)[:4], True
    if not any(coefficients):
        return (), False
    if info.distortion_model not in PINHOLE_MODELS or len(coefficients) > PINHOLE_COEFFICIENTS:
        raise GeometryError(
            f"the distortion model {info.distortion_model!r} with {len(coefficients)} coefficients "
            "is not supported: use plumb_bob, rational_polynomial or equidistant"
        )
    return (*coefficients, *[0.0] * (PINHOLE_COEFFICIENTS - len(coefficients))), False
