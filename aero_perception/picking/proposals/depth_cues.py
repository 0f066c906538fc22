"""Where depth alone shows objects, and the steps and creases between them."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.camera_model import ray_grid
from aero_perception.geometry.morphology import grown, opened, shrunk, square
from aero_perception.picking.bin.background import expectation
from aero_perception.picking.bin.cloud import Cloud
from aero_perception.picking.bin.model import WALL_ERROR, render_bin
from aero_perception.picking.proposals.search_view import SearchView
from aero_perception.picking.scene.workspace import Workspace

REACH = 3  # pixels to each side, over which a crease is measured
STEP_SLOPE, CREASE_BEND = 5.0, 1.4  # at which each is as likely as not to part two objects


def raised(view: SearchView, space: Workspace) -> Flags:
    """What stands above the bin, or with no bin, above the plane that looks most like a table."""
    cloud = Cloud.of(view.depth, view.camera)
    depth = cv2.medianBlur(np.nan_to_num(view.depth, nan=1e6), 3)
    depth[depth == 1e6] = np.nan
    points = ray_grid(view.camera, *view.camera.size_wh) * depth[..., None]
    if (box := space.bin) is not None:
        model, heights = (
            render_bin(box.thickened(WALL_ERROR), view.camera),
            box.to_own_frame(points),
        )
        above = (box.beyond_rim(heights) < -WALL_ERROR).min(axis=-1)
        above &= (heights[..., 2] > cloud.tolerance) & (model.floor | (depth < model.depth))
        if space.background is not None:
            expected = expectation(space.background, box, view.camera)
            above &= ~expected.taught | (heights[..., 2] > expected.highest + cloud.tolerance)
    elif planes := cloud.planes():
        # A support is large, and has little beneath it.
        levels = np.array([plane.heights(cloud.points) / cloud.tolerance for plane in planes])
        merits = (np.abs(levels) < 2).sum(axis=(1, 2)) - 0.5 * (levels < -2).sum(axis=(1, 2))
        above = planes[merits.argmax()].heights(points) > 2 * cloud.tolerance
    else:
        above = np.isfinite(depth)
    above = opened(above, 3)
    return above | np.isnan(depth) & shrunk(grown(above, 7), 7)


def boundaries(view: SearchView) -> Floats:
    """From 0 to 1. A hole takes the depth of its far rim, as a projector's shadow has."""
    depth = np.nan_to_num(view.depth)
    for _ in range(8):
        depth = np.where(depth > 0, depth, cv2.dilate(depth, square(3)))
    # Differences of this are in widths of a pixel, at any distance.
    relief = view.camera.focal_xy[0] * np.log(cv2.medianBlur(depth, 3).clip(1e-3))
    steps = cv2.morphologyEx(relief, cv2.MORPH_GRADIENT, square(3)) / 2
    smooth = np.pad(cv2.GaussianBlur(relief, (0, 0), 1.2), REACH, "edge")
    rows, columns = relief.shape

    def moved(x: int, y: int) -> Floats:
        return smooth[REACH + y : REACH + y + rows, REACH + x : REACH + x + columns]

    bends = [
        (2 * moved(0, 0) - moved(x, y) - moved(-x, -y)) / float(np.hypot(x, y))
        for x, y in ((REACH, 0), (0, REACH), (2, 2), (2, -2))
    ]
    strength = np.maximum(steps / STEP_SLOPE, np.max(bends, axis=0) / CREASE_BEND) ** 2
    return strength / (1 + strength)
