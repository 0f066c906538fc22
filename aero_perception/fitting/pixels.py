"""The pixels that a fit reads, resampled as an ideal pinhole camera would see them."""

from __future__ import annotations

import math
from collections.abc import Sequence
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


class PatchMap:
    """Where each of a patch's pixels lies in the camera's image. `size` is width and height."""

    def __init__(
        self, camera: CameraModel, focal: float, centre: Floats, size: Sequence[int]
    ) -> None:
        self._camera, self._size = camera, (int(size[0]), int(size[1]))
        # Without distortion two corners say it all, and OpenCV resamples several times as fast.
        knots = KNOTS if camera.distortion else KNOTS[:: GRID - 1]
        rays = np.ones((len(knots), len(knots), 3))
        rays[..., 0] = (knots * (size[0] - 1) - centre[0]) / focal
        rays[..., 1] = (knots[:, None] * (size[1] - 1) - centre[1]) / focal
        self._grid = camera.project(rays)  # in pixel edges

    def resampled(self, source: Floats, method: int, step: float = 0.0) -> Floats:
        """Resamples an image of the whole view, at any resolution. Beyond it, depth is unknown."""
        size_wh = self._camera.size_wh
        grid = self._grid * (source.shape[1] / size_wh[0], len(source) / size_wh[1]) - 0.5
        if (blur := int(step * source.shape[1] / size_wh[0]) | 1) > 1:  # against aliasing
            last = source.shape[1] - 1, len(source) - 1
            left, top = grid.min(axis=(0, 1)).clip(0, last).astype(int).tolist()
            right, bottom = grid.max(axis=(0, 1)).clip(0).astype(int).tolist()
            source = cv2.blur(source[top : bottom + 2, left : right + 2], (blur, blur))
            grid -= left, top
        return self._read(source, grid, method)

    def in_mask(self, mask: Floats, xyxy: Floats) -> Floats:
        """1 inside a mask of float32 chances that spans a box, and else 0, as uint8."""
        grid = (self._grid - xyxy[:2]) * (mask.shape[::-1] / (xyxy[2:] - xyxy[:2])) - 0.5
        in_box = self._read(np.ones(mask.shape, np.uint8), grid, cv2.INTER_NEAREST)
        return in_box & (self._read(mask, grid, cv2.INTER_LINEAR) >= 0.5)

    def _read(self, source: Floats, grid: Floats, method: int) -> Floats:
        """`grid` counts the source's pixel centres."""
        border = cv2.BORDER_CONSTANT if method == cv2.INTER_NEAREST else cv2.BORDER_REPLICATE
        if self._camera.distortion:
            across, down = map(_interpolation, self._size)
            x, y = (down @ grid[..., axis].astype(np.float32) @ across.T for axis in range(2))
            return cv2.remap(source, x, y, method, borderMode=border)
        (left, top), (right, bottom) = grid[0, 0].tolist(), grid[-1, -1].tolist()
        step_x, step_y = (right - left) / (self._size[0] - 1), (bottom - top) / (self._size[1] - 1)
        matrix, flags = np.array([[step_x, 0, left], [0, step_y, top]]), cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(source, matrix, self._size, flags=flags | method, borderMode=border)


@lru_cache(maxsize=600)
def _interpolation(count: int) -> Floats:
    """(count, GRID): the share of each point of the grid in each of so many pixels."""
    places = np.linspace(0, GRID - 1, count, dtype=np.float32)[:, None]
    return np.maximum(1 - np.abs(places - np.arange(GRID, dtype=np.float32)), 0)


def line_of_sight(ray: Floats) -> Floats:
    x, y, z = (ray / math.hypot(*ray.tolist())).tolist()
    k = 1 / (1 + z)
    return np.array([[1 - k * x * x, -k * x * y, x], [-k * x * y, 1 - k * y * y, y], [-x, -y, z]])


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def strongest_gradients(image: Floats, mask_distance: Floats, gradients: Floats) -> float:
    """Fills in the gradient of the colour that changes most. Returns the gradients' mean size."""
    # As one flat loop over shifted views of the image, it takes vector instructions.
    width, values = image.shape[1], image.ravel()
    left, right, below = values[3 * width - 3 :], values[3 * width + 3 :], values[6 * width :]
    is_near = np.zeros(mask_distance.shape, np.float32)
    for y in range(1, len(image) - 1):
        for x in range(1, width - 1):
            is_near[y, x] = mask_distance[y, x] <= NEAR_PIXELS
    weights, found = is_near.ravel()[width:], gradients.ravel()[2 * width :]
    total = count = np.float32(0)
    for at in range(len(weights) - width):
        strongest = best_across = best_down = np.float32(0)
        for colour in range(3):
            own = 3 * at + colour
            across, down = right[own] - left[own], below[own] - values[own]
            square = across * across + down * down
            best_across = across if square > strongest else best_across
            best_down = down if square > strongest else best_down
            strongest = max(square, strongest)
        found[2 * at], found[2 * at + 1] = weights[at] * best_across, weights[at] * best_down
        total += weights[at] * (abs(best_across) + abs(best_down))
        count += weights[at]
    return float(total / (2 * count + 1))


@njit(cache=True, nogil=True, error_model="numpy")
def smooth_depth(depth: Floats, step: float, smooth: Floats) -> None:
    """The mean of each reading's neighbours that are within `step` of it."""
    zero, one, reach = np.float32(0), np.float32(1), np.float32(step)
    for y in range(1, depth.shape[0] - 1):
        for x in range(1, depth.shape[1] - 1):
            own, total, count = depth[y, x], zero, zero
            for down in range(3):
                for across in range(3):
                    off = depth[np.uint64(y + down - 1), np.uint64(x + across - 1)] - own
                    total += off if abs(off) < reach else zero
                    count += one if abs(off) < reach else zero
            smooth[y, x] = own + total / count if (own > 0) & (count > 0) else zero
