"""The pixels that a fit reads, resampled as an ideal pinhole camera would see them."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.jit import njit

GRID = 7  # points along a side at which the lens's distortion is computed
KNOTS = np.linspace(0, 1, GRID)
BRIGHTENED = (np.sqrt(np.arange(256) + 8.0) * 16).astype(np.float32)  # so that dark edges count
NEAR_PIXELS = 16  # further from the mask, the picture is not read


class Pixels(NamedTuple):
    """What the compiled kernels read. A point is at (x / z * focal + centre_x, ...)."""

    depth: Floats  # metres, smoothed; 0 where unknown
    gradients: Floats  # (rows, columns, 2), in units of the picture's usual gradient
    brightness: Floats  # of the brightest colour, in the same units
    colour_odds: Floats  # from -1 to 1: from a colour of the surroundings to one of the part's own
    mask_distance: Floats  # pixels outside the mask, or outside the box; negative inside
    focal: float
    centre_x: float
    centre_y: float
    depth_deviation: float  # metres
    max_ramp: float  # metres
    mask_deviation: float  # pixels
    has_mask: bool


def source_pixels(
    camera: CameraModel, focal: float, centre: Floats, shape: Floats
) -> tuple[Floats, Floats]:
    """Where each of the patch's pixels lies in the camera's image, in pixel edges."""
    rays = np.ones((GRID, GRID, 3))
    rays[..., 0] = (KNOTS * (shape[0] - 1) - centre[0]) / focal
    rays[..., 1] = (KNOTS[:, None] * (shape[1] - 1) - centre[1]) / focal
    grid = camera.project(rays).astype(np.float32)
    across, down = map(_interpolation, shape.tolist())
    return down @ grid[..., 0] @ across.T, down @ grid[..., 1] @ across.T


@lru_cache(maxsize=600)
def _interpolation(count: int) -> Floats:
    """(count, GRID): the share of each point of the grid in each of so many pixels."""
    places = np.linspace(0, GRID - 1, count, dtype=np.float32)[:, None]
    return np.maximum(1 - np.abs(places - np.arange(GRID, dtype=np.float32)), 0)


def resampled(
    source: Floats, camera: CameraModel, x: Floats, y: Floats, method: int, step: float = 0.0
) -> Floats:
    """Resamples an image of the whole view, at any resolution. Beyond it, depth is unknown."""
    scale_x, scale_y = source.shape[1] / camera.size_wh[0], source.shape[0] / camera.size_wh[1]
    x, y = x * scale_x - 0.5, y * scale_y - 0.5
    if (blur := int(step * scale_x) | 1) > 1:  # against aliasing
        left = int(np.clip(x.min(), 0, source.shape[1] - 1))
        top = int(np.clip(y.min(), 0, source.shape[0] - 1))
        source = cv2.blur(source[top : int(y.max()) + 2, left : int(x.max()) + 2], (blur, blur))
        x, y = x - left, y - top
    border = cv2.BORDER_CONSTANT if method == cv2.INTER_NEAREST else cv2.BORDER_REPLICATE
    return cv2.remap(source, x, y, method, borderMode=border)


def line_of_sight(ray: Floats) -> Floats:
    x, y, z = ray / math.hypot(*ray)
    k = 1 / (1 + z)
    return np.array([[1 - k * x * x, -k * x * y, x], [-k * x * y, 1 - k * y * y, y], [-x, -y, z]])


@njit(cache=True, nogil=True, fastmath=True)
def strongest_gradients(image: Floats, mask_distance: Floats, gradients: Floats) -> float:
    """Fills in the gradient of the colour that changes most. Returns the gradients' mean size."""
    total, count = np.float32(0), 1
    for y in range(1, image.shape[0] - 1):
        for x in range(1, image.shape[1] - 1):
            if mask_distance[y, x] > NEAR_PIXELS:
                continue
            strongest = best_across = best_down = np.float32(0)
            for colour in range(3):
                across = image[y, x + 1, colour] - image[y, x - 1, colour]
                down = image[y + 1, x, colour] - image[y - 1, x, colour]
                square = across * across + down * down
                best_across = across if square > strongest else best_across
                best_down = down if square > strongest else best_down
                strongest = max(square, strongest)
            gradients[y, x, 0], gradients[y, x, 1] = best_across, best_down
            total, count = total + abs(best_across) + abs(best_down), count + 2
    return float(total) / count


@njit(cache=True, nogil=True)
def smooth_depth(depth: Floats, step: float, smooth: Floats) -> None:
    """The mean of each reading's neighbours that are within `step` of it."""
    for y in range(1, depth.shape[0] - 1):
        for x in range(1, depth.shape[1] - 1):
            if depth[y, x] > 0:
                total, count = 0.0, 0
                for row in range(y - 1, y + 2):
                    for column in range(x - 1, x + 2):
                        near = abs(depth[row, column] - depth[y, x]) < step
                        total += depth[row, column] if near else 0.0
                        count += near
                smooth[y, x] = total / count if count else 0.0
