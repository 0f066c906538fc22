"""Without depth, a surface is bare only if nothing in its picture stands out from its grain."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.camera_model import ray_grid
from aero_perception.geometry.surface_fit import fit_residuals, robust_deviation
from aero_perception.picking.bin_check import inner_half_size, within
from aero_perception.picking.depth_grid import has_region
from aero_perception.picking.emptiness.floor_edge import edge_shows_object
from aero_perception.picking.workspace import Workspace

CELLS_ACROSS = 160  # a part that the model could find covers several of them
MIN_OBJECT_CELLS = 6
# In grey levels. Shading stays under the first. The second keeps a full bin from passing for grain.
MIN_CONTRAST, MAX_GRAIN_CONTRAST = 20, 45
GRAIN_DEVIATIONS = 5


def picture_shows_object(space: Workspace) -> bool:
    """Within the user's bin, or without one in all that was searched."""
    width, height = space.camera.size_wh
    x0, y0, x1, y1 = np.clip(space.roi or (0, 0, width, height), 0, [width, height] * 2)
    pooling = max(1.0, max(x1 - x0, y1 - y0) / CELLS_ACROSS)
    size = max(1, round(width / pooling)), max(1, round(height / pooling))
    colours = cv2.resize(space.image, size, interpolation=cv2.INTER_AREA).astype(np.float32)
    rays, inside = ray_grid(space.camera, *size), np.zeros(size[::-1], bool)
    if (box := space.bin) is None:
        inside[int(y0 / pooling) : int(y1 / pooling), int(x0 / pooling) : int(x1 / pooling)] = True
    else:
        inside = within(box.on_floor(rays), inner_half_size(box))
    if not inside.any():
        return True
    thresholds = []
    for channel in cv2.split(colours):
        contrast = fit_residuals(rays[..., 0], rays[..., 1], channel, inside, bowed=True)
        grain = GRAIN_DEVIATIONS * robust_deviation(contrast[inside])
        threshold = np.clip(grain, MIN_CONTRAST, MAX_GRAIN_CONTRAST)
        if has_region(inside & (np.abs(contrast) > threshold), MIN_OBJECT_CELLS):
            return True
        thresholds.append(threshold)
    # Light falls off along a wall, by more than the shading that was fitted.
    return box is not None and edge_shows_object(space, max(thresholds) + MIN_CONTRAST / 2)
