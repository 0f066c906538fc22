"""Finds what is too thin for depth alone, such as a small washer or a wire.

The picture gives its outline, and the mean of depth within that outline has far less noise than a
pixel. A stain or a print has an outline too, but no height. A fine line has too few pixels to tell
either way, so it passes only as one of the many in a floor's pattern.
"""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.core.camera_model import ray_grid
from aero_perception.geometry.surface_fit import fit_residuals
from aero_perception.picking.depth_grid import DepthGrid, grown, has_region, opened, regions, shrunk
from aero_perception.picking.workspace import Workspace

SAMPLE = 0.0005  # metres: under the wire of a paper clip
BACKGROUND_WIDTH = 0.02  # metres: twice the width of the widest washer that is this thin
MIN_CONTRAST = 18  # grey levels; a camera's noise and a plain floor's grain stay under it
# In metres: an M3 washer is 0.5 mm thick, and a label or a floor's sink mark 0.2 at most.
MIN_HEIGHT = 0.0003
MIN_AREA = 8e-6  # square metres: a quarter of an M3 washer
NOISE_DEVIATIONS = 5  # a textured floor has hundreds of marks, and none may reach this by chance
# A mark without depth has an unknown height. A narrower one is a line, or the shadow of a rib.
MIN_HOLE_WIDTH = 0.002
SURROUNDINGS = 0.006  # metres across: so near that a camera's smooth bias cancels
LINE_BACKGROUND = 0.0035  # metres: what is under half as wide is a fine line
LINE_MARGIN = 0.008  # metres across: beside walls and ribs, their shadows and glints are lines too
MIN_LINE_AREA = 5e-6  # square metres: 10 mm of wire
MAX_LONE_LINES = 3  # more are grain, scratches or print
# Of the floor: what fine marks may cover, and those of them that are too small for lines.
MAX_FINE_SHARE, MAX_GRAIN_SHARE = 0.02, 0.002
FLAT_DEVIATIONS = 3


def has_raised_mark(space: Workspace, grid: DepthGrid, floor: Flags) -> bool:
    """On those cells of the grid that are `floor`."""
    pixel = (
        grid.distance / space.camera.focal_xy[0] * space.camera.size_wh[0] / space.depth.shape[1]
    )
    sample = max(SAMPLE, pixel)
    size = np.maximum(np.multiply(space.depth.shape[::-1], pixel / sample).round(), 1).astype(int)
    inside = grid.spread(floor, size.tolist())
    x, y, width, height = cv2.boundingRect(inside.astype(np.uint8))
    window = np.s_[y : y + height, x : x + width]
    depth = cv2.resize(space.depth, size, interpolation=cv2.INTER_NEAREST_EXACT)[window]
    inside, holes = inside[window] & np.isfinite(depth), inside[window] & np.isnan(depth)
    if not inside.any():
        return False

    picture = cv2.resize(space.image, size, interpolation=cv2.INTER_AREA)[window]
    background = cv2.medianBlur(picture, 2 * round(BACKGROUND_WIDTH / sample / 2) + 1)
    marked = cv2.absdiff(picture, background).max(axis=2) > MIN_CONTRAST
    if has_region(
        opened(marked & holes, 2 * round(MIN_HOLE_WIDTH / sample / 2) + 1), MIN_AREA / sample**2
    ):
        return True
    if (marked & inside).sum() * sample**2 < MIN_AREA:
        return False
    rays = ray_grid(space.camera, *size.tolist())[window]
    # A plane is linear in 1/z, however steeply the camera looks at it.
    heights = fit_residuals(rays[..., 0], rays[..., 1], 1 / depth, inside, bowed=True) * depth**2
    side = 2 * round(SURROUNDINGS / sample / 2) + 1
    marks, plain = marked & inside, (~marked & inside).astype(np.float32)
    ground = cv2.blur(np.where(plain > 0, heights, 0), (side, side))
    ground = ground / np.maximum(cv2.blur(plain, (side, side)), 1e-3)
    labels = cv2.connectedComponents(grown(marks, 3).astype(np.uint8))[1][marks]
    counts = np.bincount(labels).clip(1)
    means = np.bincount(labels, (heights - ground)[marks]) / counts
    # The ground around a mark has noise too, about half as much again in variance.
    limits = np.maximum(MIN_HEIGHT, NOISE_DEVIATIONS * space.depth_noise * np.sqrt(1.5 / counts))
    if ((means > limits) & (counts * sample**2 >= MIN_AREA)).any():
        return True
    lines = _lone_lines(picture, inside | holes, sample)
    return not all(_is_flat((heights - ground)[line & inside], space.depth_noise) for line in lines)


def _lone_lines(picture: Image, floor: Flags, sample: float) -> list[Flags]:
    """The fine marks on a floor that otherwise has none, or only fainter ones."""
    background = cv2.medianBlur(picture, 2 * round(LINE_BACKGROUND / sample / 2) + 1)
    floor = shrunk(np.pad(floor, 1), 2 * round(LINE_MARGIN / sample / 2) + 1)[1:-1, 1:-1]
    contrast, least = cv2.absdiff(picture, background).max(axis=2), MIN_LINE_AREA / sample**2
    for level in (MIN_CONTRAST, 2 * MIN_CONTRAST):
        fine = floor & (contrast > level)
        if fine.sum() > MAX_FINE_SHARE * floor.sum():
            continue
        marks = (region & fine for region in regions(grown(fine, 3), least))
        lines = [mark for mark in marks if mark.sum() > least]
        specks = fine.sum() - sum(line.sum() for line in lines)
        if len(lines) <= MAX_LONE_LINES and specks < MAX_GRAIN_SHARE * floor.sum():
            return lines
    return []


def _is_flat(heights: Floats, noise: float) -> bool:
    """Beyond doubt. A wire fills only about half of the pixels that show it."""
    uncertainty = FLAT_DEVIATIONS * noise * np.sqrt(len(heights))
    return bool(heights.sum() + uncertainty < MIN_HEIGHT / 2 * len(heights))
