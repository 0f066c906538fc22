"""Depth averaged over square cells, as an ideal pinhole camera would see it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.geometry.sampling import quantile

MIN_KNOWN_SHARE = 0.25  # of a cell's pixels, for it to have a depth
CELLS_ACROSS = (16, 800)  # the second bounds the time
MAX_SAMPLES_ACROSS = 3  # pixels that are read across a cell; more add time and little else


@dataclass(frozen=True)
class DepthGrid:
    """A coarse depth image of the whole view. A cell is `cell` wide at the typical distance."""

    source: CameraModel
    camera: CameraModel  # has no distortion, and one pixel for each cell
    depth: Floats  # NaN where too little of the cell is known
    cell: float  # metres
    distance: float  # the typical one
    samples: int  # the pixels that a cell averages

    @classmethod
    def of(cls, depth: Floats, camera: CameraModel, cell: float) -> DepthGrid:
        sparse = depth[:: 1 + len(depth) // 32, :: 1 + len(depth) // 32]
        distance = float(np.nan_to_num(quantile(sparse.ravel()), nan=1.0))
        pixel = distance * camera.size_wh[0] / (camera.focal_xy[0] * depth.shape[1])
        pooling = min(round(cell / pixel), min(depth.shape) // CELLS_ACROSS[0])
        pooling = max(pooling, math.ceil(max(depth.shape) / CELLS_ACROSS[1]))
        size = depth.shape[1] // pooling, depth.shape[0] // pooling
        across = min(pooling, MAX_SAMPLES_ACROSS)
        fine = size[0] * across, size[1] * across
        samples = cv2.resize(depth, fine, interpolation=cv2.INTER_NEAREST_EXACT)
        valid = np.isfinite(samples)
        pinhole = _pinhole(camera, size)
        known, total = (
            _resampled(each, camera, pinhole, cv2.INTER_AREA)
            for each in (valid.astype(np.float32), np.where(valid, samples, np.float32(0)))
        )
        means = total / np.where(known >= MIN_KNOWN_SHARE, known, np.float32(np.nan))
        return cls(camera, pinhole, means, distance / pinhole.focal_xy[0], distance, across**2)

    @property
    def rays(self) -> Floats:
        """The ray through each cell, as (rows, columns, 3) with z = 1."""
        return ray_grid(self.camera, *self.camera.size_wh)

    @property
    def points(self) -> Floats:
        return self.rays * self.depth[..., None]

    def resampled(self, image: Floats, interpolation: int = cv2.INTER_AREA) -> Floats:
        """An image of the source camera's whole view, on this grid."""
        return _resampled(image, self.source, self.camera, interpolation)

    def cells(self, length: float) -> int:
        """The odd number of cells that is nearest to a length."""
        return 2 * int(length / self.cell / 2) + 1

    def window(self, xyxy: Floats | tuple[int, ...]) -> tuple[slice, slice]:
        """The rows and columns of a box in the source camera's pixels."""
        corners = self.camera.project(self.source.rays(np.reshape(xyxy, (2, 2))))
        (x0, y0), (x1, y1) = corners.round().clip(0).astype(int).tolist()
        return slice(y0, y1), slice(x0, x1)


@lru_cache(maxsize=16)
def _pinhole(camera: CameraModel, size_wh: tuple[int, int]) -> CameraModel:
    """The pinhole camera with the same field of view along both image axes."""
    (width, height), (x, y) = camera.size_wh, np.add(camera.centre_xy, 0.5)
    rays = camera.rays(np.array([[0, y], [x, 0], [width, y], [x, height]]))
    low, high = rays[[0, 1], [0, 1]], rays[[2, 3], [0, 1]]
    focal = size_wh / (high - low)
    return CameraModel(size_wh, tuple(focal.tolist()), tuple((-low * focal - 0.5).tolist()))


def _resampled(image: Floats, camera: CameraModel, pinhole: CameraModel, how: int) -> Floats:
    resized = cv2.resize(image, pinhole.size_wh, interpolation=how)
    if not camera.distortion:
        return resized
    return cv2.remap(resized, _undistortion_map(camera, pinhole), None, cv2.INTER_NEAREST)


@lru_cache(maxsize=8)
def _undistortion_map(camera: CameraModel, pinhole: CameraModel) -> Floats:
    pixels = camera.project(ray_grid(pinhole, *pinhole.size_wh))
    return (pixels * pinhole.size_wh / camera.size_wh - 0.5).astype(np.float32)
