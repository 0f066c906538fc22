"""A depth image as a grid of points, and the large planes among them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.geometry.floor_normal import level_axes
from aero_perception.geometry.sampling import cross, quantile
from aero_perception.geometry.surface_fit import robust_deviation

CELL = 0.0015  # metres: the rim of a thin plastic tray
MAX_CELLS_ACROSS = 480  # bounds the time
NOISE_LAG = 4  # cells; a stereo camera's noise is alike in nearer ones
MIN_TOLERANCE = 0.001
PLANE_SAMPLES, PLANE_TRIALS, MAX_PLANES = 3000, 150, 5
MIN_PLANE_SHARE = 0.02
MIN_FACING = 0.5  # the cosine of 60 degrees: a steeper surface is a wall to this camera
SAME_UP = np.cos(np.radians(4))  # between two planes that are one level


class Plane(NamedTuple):
    up: Floats  # its unit normal, on the camera's side
    level: float  # of its points, along `up`

    @classmethod
    def through(cls, points: Floats) -> Plane:
        middle = points.mean(axis=0, dtype=float)
        up = np.linalg.eigh(np.cov(points.T))[1][:, 0]
        up *= -np.sign(up @ middle)
        return cls(up, float(up @ middle))

    def heights(self, points: Floats) -> Floats:
        return points @ self.up.astype("f4") - np.float32(self.level)

    @property
    def axes(self) -> Floats:
        return level_axes(self.up)


@dataclass(frozen=True)
class Cloud:
    """Points on a grid. They are single readings, since means would float behind every edge."""

    camera: CameraModel
    points: Floats  # (rows, columns, 3) in the optical frame; NaN without depth
    cell: float  # metres between points, at the typical distance
    tolerance: float  # how far from its surface noise puts a point

    @classmethod
    def of(cls, depth: Floats, camera: CameraModel) -> Cloud:
        distance = float(np.nan_to_num(quantile(depth[::8, ::8].ravel()), nan=1.0))
        pixel = distance * camera.size_wh[0] / (camera.focal_xy[0] * depth.shape[1])
        step = max(1.0, min(CELL / pixel, min(depth.shape) / 100))
        step = max(step, max(depth.shape) / MAX_CELLS_ACROSS)
        size = round(depth.shape[1] / step), round(depth.shape[0] / step)
        far = np.float32(1e6)
        smooth = cv2.medianBlur(np.where(np.isfinite(depth), depth, far).astype("f4"), 3)
        cells = cv2.resize(smooth, size, interpolation=cv2.INTER_NEAREST_EXACT)
        cells[cells == far] = np.nan
        sparse = cells[::NOISE_LAG, ::NOISE_LAG]
        noise = robust_deviation(np.diff(sparse, 2, axis=1)) / np.sqrt(6)
        points = ray_grid(camera, *size) * cells[..., None]
        return cls(camera, points, pixel * step, max(MIN_TOLERANCE, 2.5 * noise))

    @cached_property
    def known(self) -> Flags:
        return np.isfinite(self.points[..., 2])

    def cells_at(self, pixels: Floats) -> Floats:
        """The (..., 2) columns and rows of positions in the camera's pixel edges."""
        return pixels * np.divide(self.points.shape[1::-1], self.camera.size_wh)

    def planes(self) -> list[Plane]:
        """The planes that could be a floor or a bench, by RANSAC, the largest first."""
        rng = np.random.default_rng(0)
        points = self.points[self.known]
        points = points[rng.permutation(len(points))[:PLANE_SAMPLES]]
        least, found = max(20, MIN_PLANE_SHARE * len(points)), []
        for _ in range(MAX_PLANES):
            if len(points) < 2 * least:
                break
            # Corners near each other lie on one plane far more often than any three do.
            first = points[rng.integers(len(points), size=PLANE_TRIALS)]
            others = points[rng.integers(len(points), size=(PLANE_TRIALS, 24))] - first[:, None]
            nearest = np.argsort((others**2).sum(axis=-1), axis=1)[:, 1:3, None]
            normals = cross(*np.take_along_axis(others, nearest, axis=1).swapaxes(0, 1))
            normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
            near = np.abs(points @ normals.T - (first * normals).sum(axis=1)) < self.tolerance
            inliers = near[:, (near.sum(axis=0) * normals.any(axis=1)).argmax()]
            if inliers.sum() < least:
                break
            for _ in range(3):
                plane = Plane.through(points[inliers])
                inliers = np.abs(plane.heights(points)) < self.tolerance
            if -plane.up[2] > MIN_FACING:
                found.append(plane)
            points = points[np.abs(plane.heights(points)) > 2 * self.tolerance]
        return found
