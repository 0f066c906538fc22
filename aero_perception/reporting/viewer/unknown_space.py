"""The layer that shows where the camera gives no free space, so that no tool may go there."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Image
from aero_perception.picking.result import PickResult
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.reporting.picture.view import View

# BGRA, as the key in page.css has them: seen; unknown below a hole's rim; unknown at any height.
_COLOURS = np.array([(0, 0, 0, 0), (255, 110, 150, 150), (200, 40, 255, 190)], np.uint8)


def unknown_space(space: Workspace, result: PickResult, view: View) -> Image:
    """Draws the unknown space of the collision scene, or without one the holes in depth."""
    levels = np.isnan(view.sampled(space.depth)).astype(np.uint8)
    for own in result.bins.values() or [result]:
        if own.plan is None or (scene := own.plan.scene) is None:
            continue
        from aero_perception.picking.scene.scene import Limit  # it needs Numba, as a scene does

        kinds, limits = scene.rays.kinds, scene.rays.limits
        by_cell = (kinds == Limit.HOLE).astype(np.uint8)
        by_cell[(kinds == Limit.OUT_OF_VIEW) | (limits == 0)] = 2
        cells = view.of_rays(space.camera, scene.grid.camera.project) - np.float32(0.5)
        traced = cv2.remap(by_cell, cells, None, cv2.INTER_NEAREST, None, cv2.BORDER_REPLICATE)
        np.copyto(levels, traced, where=_within(view, scene.space.roi if result.bins else None))
    return _COLOURS[levels]


def _within(view: View, roi: tuple[int, ...] | None) -> Flags:
    (x, y), (x0, y0, x1, y1) = view.camera_pixels(), roi or view.xyxy
    return np.outer((y0 <= y) & (y <= y1), (x0 <= x) & (x <= x1))
