"""The searched part of a frame, resampled to the size at which regions are looked for."""

from __future__ import annotations

from dataclasses import dataclass, replace

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.resizing import resize
from aero_perception.core.segmenter_maps import STRIDE
from aero_perception.geometry.depth_grid import DepthGrid
from aero_perception.geometry.sampling import quantile
from aero_perception.picking.scene.workspace import Workspace

# What lies in a small window is small, so it is enlarged. The upper limits bound the time.
USUAL_PIXELS, MOST_PIXELS = (400 * 300, 640 * 480), 1024 * 768
BEST_LENGTHS = (64, 180)  # pixels: of the objects that the segmenter finds best
MAX_ZOOM = 2.0
MIN_SIDE = 16  # of the camera's pixels: a narrower window shows no object


@dataclass(frozen=True)
class SearchView:
    window: tuple[int, ...]  # x0, y0, x1 and y1 in the camera's pixels
    camera: CameraModel  # of the window, at this view's size
    image: Image
    depth: Floats  # metres, and NaN where unknown
    distance: float  # the typical depth

    @classmethod
    def of(cls, space: Workspace, size_range: tuple[float, float]) -> SearchView | None:
        """The view of what lies in both the bin and the roi, or None if that is nothing."""
        camera = space.camera
        boxes = [(0, 0, *camera.size_wh), space.roi, space.bin and space.bin.image_region(camera)]
        edges = np.array([box for box in boxes if box])
        near, far = edges[:, :2].max(axis=0), edges[:, 2:].min(axis=0)
        if (far - near).min() < MIN_SIDE:
            return None

        def cut(pixels: Floats) -> Floats:
            ratio = np.divide(pixels.shape[1::-1], camera.size_wh)
            (x0, y0), (x1, y1) = (near * ratio).astype(int), np.ceil(far * ratio).astype(int)
            return pixels[y0:y1, x0:x1]

        depth = cut(space.depth)
        sparse = depth[:: 1 + len(depth) // 48, :: 1 + len(depth) // 48]
        distance = float(np.nan_to_num(quantile(sparse.ravel()), nan=1.0))
        lengths = np.multiply(size_range, camera.focal_xy[0] / distance)
        cells = np.maximum((far - near) * _zoom((far - near).prod(), *lengths), MIN_SIDE) / STRIDE
        size = tuple((STRIDE * cells.round().astype(int)).tolist())
        window = (*near.tolist(), *far.tolist())
        image, depth = resize(cut(space.image), size), _resized_depth(depth, size)
        return cls(window, _window_camera(camera, window, size), image, depth, distance)

    @property
    def cells(self) -> DepthGrid:
        """The view's depth on the segmenter's cells."""
        depth = self.depth[::STRIDE, ::STRIDE]
        camera = _window_camera(self.camera, (0, 0, *self.camera.size_wh), depth.shape[::-1])
        # Unlike other grids it keeps the lens's distortion, so its source must seem to have none.
        source = replace(self.camera, distortion=())
        return DepthGrid(
            source, camera, depth, self.distance / camera.focal_xy[0], self.distance, 1
        )

    def to_camera(self, xyxy: Floats) -> Floats:
        """(N, 4) boxes, from this view's pixels to the camera's."""
        near, far = np.reshape(self.window, (2, 2))
        return xyxy * np.tile((far - near) / self.camera.size_wh, 2) + np.tile(near, 2)


def _zoom(area: float, shortest: float, longest: float) -> float:
    """The zoom for a window, given the lengths in pixels of what is looked for."""
    zoom = np.sqrt(np.clip(area, *USUAL_PIXELS) / area)
    zoom = min(max(zoom, BEST_LENGTHS[0] / longest), BEST_LENGTHS[1] / max(shortest, 1))
    return float(min(zoom, MAX_ZOOM, np.sqrt(MOST_PIXELS / area)))


def _resized_depth(depth: Floats, size_wh: tuple[int, ...]) -> Floats:
    """Resizes depth so that holes do not grow, and an enlarged slope gets no steps."""
    nearest = cv2.resize(depth, size_wh, interpolation=cv2.INTER_NEAREST_EXACT)
    if size_wh[0] <= depth.shape[1]:
        return nearest
    smooth = cv2.resize(depth, size_wh)
    return np.where(np.isnan(smooth), nearest, smooth)


def _window_camera(
    camera: CameraModel, window: tuple[int, ...], size_wh: tuple[int, ...]
) -> CameraModel:
    near, far = np.reshape(window, (2, 2))
    scale = size_wh / (far - near)
    return replace(
        camera,
        size_wh=(size_wh[0], size_wh[1]),
        focal_xy=tuple((camera.focal_xy * scale).tolist()),
        centre_xy=tuple(((camera.centre_xy - near + 0.5) * scale - 0.5).tolist()),
    )
