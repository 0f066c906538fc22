"""A part of the camera's view, fitted into a panel."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel

_RAY_GRID = 32


@dataclass(frozen=True)
class View:
    camera_wh: tuple[int, int]
    xyxy: Floats  # what it shows, in the camera's pixels
    size_wh: tuple[int, int]  # of the panel

    @classmethod
    def fitted(cls, camera_wh: tuple[int, int], xyxy: ArrayLike, space_wh: Sequence[int]) -> View:
        edges = np.clip(np.asarray(xyxy, float), 0, camera_wh * 2)
        if (edges[2:] - edges[:2]).min() < 2:
            edges = np.array([0, 0, *camera_wh], float)
        sides = edges[2:] - edges[:2]
        width, height = np.maximum(sides * (space_wh / sides).min(), 1).round().astype(int).tolist()
        return cls(camera_wh, edges, (width, height))

    @property
    def zoom(self) -> float:
        return float(self.size_wh[0] / (self.xyxy[2] - self.xyxy[0]))

    def to_panel(self, pixels: ArrayLike) -> Floats:
        """Converts (..., 2) positions from the camera's pixel edges to the panel's."""
        scale = self.size_wh / (self.xyxy[2:] - self.xyxy[:2])
        return ((np.asarray(pixels) - self.xyxy[:2]) * scale).clip(-2e4, 2e4)

    def camera_pixels(self) -> tuple[Floats, Floats]:
        """The camera's x for each of the panel's columns, and its y for each row."""
        (x0, y0, x1, y1), (width, height) = self.xyxy, self.size_wh
        x, y = (np.arange(width) + 0.5) / width, (np.arange(height) + 0.5) / height
        return x0 + x * (x1 - x0), y0 + y * (y1 - y0)

    def of_rays(self, camera: CameraModel, function: Callable[[Floats], Floats]) -> Floats:
        """A smooth function of each pixel's ray, interpolated from a coarse grid for speed."""
        x, y = View(self.camera_wh, self.xyxy, (_RAY_GRID, _RAY_GRID)).camera_pixels()
        grid = function(camera.rays(np.dstack(np.meshgrid(x, y)))).astype(np.float32)
        # The slope is carried on to the border, where cv2.resize would level off.
        widths = [(1, 1), (1, 1), (0, 0)][: grid.ndim]
        padded = np.pad(grid, widths, "reflect", reflect_type="odd")
        cells = np.array([1, 1, _RAY_GRID + 1, _RAY_GRID + 1], float)
        inner = View((len(padded), len(padded)), cells, self.size_wh)
        return inner.sampled(padded, cv2.INTER_LINEAR)

    def photograph(self, image: Image) -> Image:
        """The panel's part of an image that covers the camera's whole view, at any resolution."""
        while self.zoom * self.camera_wh[0] / image.shape[1] < 0.5 and min(image.shape[:2]) > 1:
            image = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return self.sampled(image, cv2.INTER_LINEAR)

    def sampled(self, plane: Floats, interpolation: int = cv2.INTER_NEAREST) -> Floats:
        to_plane = np.divide(plane.shape[1::-1], self.camera_wh)
        step = (self.xyxy[2:] - self.xyxy[:2]) / self.size_wh * to_plane
        affine = np.column_stack([np.diag(step), self.xyxy[:2] * to_plane + step / 2 - 0.5])
        flags = interpolation | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(plane, affine, self.size_wh, None, flags, cv2.BORDER_REPLICATE)
