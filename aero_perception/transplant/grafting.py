"""Puts one defect into an image: warped, restyled to its new surroundings, and blended."""

from __future__ import annotations

import math
from collections.abc import Callable

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.core.masks import distances_to
from aero_perception.core.resizing import resize
from aero_perception.data.outlines import filled_outline
from aero_perception.transplant.library import pixels_of
from aero_perception.transplant.placement import Placement

Restyle = Callable[[Image, Image, Flags], Image]  # the defect's patch, the target's, surroundings

# The rim of old surroundings that comes along, as a share of the defect's length. The seam lies
# at its end, so that blending bends the rim and not the defect.
RIM_SHARE, MIN_RIM, MAX_RIM = 0.1, 6, 24
SOLVED_SIDE = 192  # Poisson's correction is smooth, so a larger patch is solved at this size
OPENCV_EROSION = 3  # seamlessClone shrinks its mask by this many pixels


def rim_of(placement: Placement) -> int:
    """The width of the blended rim. No pixel further from the defect's mask changes."""
    return int(np.clip(RIM_SHARE * placement.defect.side * placement.scale, MIN_RIM, MAX_RIM))


def graft(target: Image, placement: Placement, restyle: Restyle | None, *, blend: bool) -> Image:
    """A copy of the target with the defect in it."""
    result, size_wh = target.copy(), (target.shape[1], target.shape[0])
    if not (outline := placement.outline(size_wh)):
        return result
    points, rim = np.concatenate(outline), rim_of(placement)
    near = np.maximum(np.floor(points.min(axis=0)) - 2 * rim, 0).astype(int)
    far = np.minimum(np.ceil(points.max(axis=0)) + 2 * rim, size_wh).astype(int)
    window = result[near[1] : far[1], near[0] : far[0]]
    mask = filled_outline(outline, size_wh)[near[1] : far[1], near[0] : far[0]]
    distances = distances_to(mask)

    patch = _warped(placement, near, far)
    if restyle and (surroundings := (distances > 1) & (distances <= 2 * rim)).any():
        patch = restyle(patch, window, surroundings)
    if blend:
        weights = (2 - 2 * distances / rim).clip(0, 1)
        window[:] = cv2.blendLinear(
            _poisson(patch, window, distances, rim), window, weights, 1 - weights
        )
    else:
        window[mask > 0] = patch[mask > 0]
    return result


def _warped(placement: Placement, near: Floats, far: Floats) -> Image:
    source, affine = pixels_of(placement.defect.sample), placement.affine
    # Bilinear aliases below half size. Shrinking all the way first would blur the defect twice.
    if (shrink := 2 * placement.scale) < 1:
        height, width = source.shape[:2]
        source = resize(source, (math.ceil(width * shrink), math.ceil(height * shrink)))
        affine[:, :2] *= width / source.shape[1], height / source.shape[0]
    affine[:, 2] += affine[:, :2].sum(axis=1) / 2 - 0.5 - near  # OpenCV counts pixel centres
    return cv2.warpAffine(source, affine, (far - near).tolist(), borderMode=cv2.BORDER_REPLICATE)


def _poisson(patch: Image, window: Image, distances: Floats, rim: int) -> Image:
    """Poisson blending: the patch's gradients up to the rim's end, and the window's beyond."""
    height, width = distances.shape
    shrink = max(1.0, max(width, height) / SOLVED_SIDE)
    size_wh = math.ceil(width / shrink), math.ceil(height / shrink)
    # The padding lets a defect at the image's border keep its own colour up to that border.
    pad = 4 * OPENCV_EROSION
    own, other, reach = (
        np.pad(resize(each, size_wh), [(pad, pad)] * 2 + [(0, 0)] * (each.ndim - 2), "edge")
        for each in (patch, window, distances)
    )
    region = np.pad(reach[2:-2, 2:-2] <= rim + OPENCV_EROSION * shrink, 2).astype(np.uint8) * 255
    left, top, across, down = cv2.boundingRect(region)
    if min(across, down) < 3:
        return window
    centre = left + across // 2, top + down // 2
    solved = cv2.seamlessClone(own, other, region, centre, cv2.NORMAL_CLONE)
    correction = (solved.astype(np.float32) - own)[pad:-pad, pad:-pad]
    return cv2.add(patch, cv2.resize(correction, (width, height)), dtype=cv2.CV_8U)
