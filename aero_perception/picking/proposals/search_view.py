"""The searched part of a frame, resampled to the size at which regions are looked for."""

from __future__ import annotations

from dataclasses import dataclass, replace

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.resizing import resize
from aero_perception.picking.scene.workspace import Workspace

MAX_PIXELS = 640 * 480  # bounds the time
MIN_SIDE = 16  # of the camera's pixels: a narrower window shows no object


@dataclass(frozen=True)
class SearchView:
    window: tuple[int, ...]  # x0, y0, x1 and y1 in the camera's pixels
    camera: CameraModel  # of the window, at this view's size
    image: Image
    depth: Floats  # metres, and NaN where unknown

    @classmethod
    def of(cls, space: Workspace) -> SearchView | None:
        """Of what lies in both the bin and the roi. None if that is nothing."""
        camera = space.camera
        boxes = [(0, 0, *camera.size_wh), space.roi, space.bin and space.bin.image_region(camera)]
        edges = np.array([box for box in boxes if box])
        near, far = edges[:, :2].max(axis=0), edges[:, 2:].min(axis=0)
        if (far - near).min() < MIN_SIDE:
            return None
        zoom = min(1.0, np.sqrt(MAX_PIXELS / (far - near).prod()))
        width, height = np.maximum((far - near) * zoom, MIN_SIDE).round().astype(int).tolist()
        scale = (width, height) / (far - near)

        def cut(pixels: Floats) -> Floats:
            ratio = np.divide(pixels.shape[1::-1], camera.size_wh)
            (x0, y0), (x1, y1) = (near * ratio).astype(int), np.ceil(far * ratio).astype(int)
            return pixels[y0:y1, x0:x1]

        own_camera = replace(
            camera,
            size_wh=(width, height),
            focal_xy=tuple((camera.focal_xy * scale).tolist()),
            centre_xy=tuple(((camera.centre_xy - near + 0.5) * scale - 0.5).tolist()),
        )
        depth = cv2.resize(cut(space.depth), (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
        window = (*near.tolist(), *far.tolist())
        return cls(window, own_camera, resize(cut(space.image), (width, height)), depth)

    def to_camera(self, xyxy: Floats) -> Floats:
        """(N, 4) boxes, from this view's pixels to the camera's."""
        near, far = np.reshape(self.window, (2, 2))
        return xyxy * np.tile((far - near) / self.camera.size_wh, 2) + np.tile(near, 2)
