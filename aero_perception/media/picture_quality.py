"""Tells a picture in which nothing could be seen from one in which there is nothing."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.resizing import fitting_scale, resize

SAMPLED_ACROSS = 120
# A lens cap leaves noise below this. An empty black bin under a lamp has brighter rims and glints.
DARK_LEVEL, DARK_SHARE = 28, 0.995
BLOWN_LEVEL, BLOWN_SHARE = 248, 0.6
DIM_LEVEL = 60  # a picture with next to nothing brighter is still searched, but with a warning
FOCUS_WIDTH = 640  # blur counts only if it shows at the size that the network sees
EDGE_SHARE, MIN_EDGE_CONTRAST = 0.998, 30
# Of the contrast across 17 pixels, a sharp edge has 0.7 or more within 3, and one that is blurred
# by a deviation of 3 pixels about 0.3.
MIN_SHARPNESS = 0.36


def _searched(bgr: Image, roi: Sequence[int] | None) -> Image:
    return bgr[roi[1] : roi[3], roi[0] : roi[2]] if roi else bgr


def _share_within(bgr: Image, roi: Sequence[int] | None, low: int, high: int) -> float:
    bgr = _searched(bgr, roi)
    step = max(1, min(bgr.shape[:2]) // SAMPLED_ACROSS)
    grey = cv2.cvtColor(np.ascontiguousarray(bgr[::step, ::step]), cv2.COLOR_BGR2GRAY)
    return np.count_nonzero((grey >= low) & (grey <= high)) / grey.size


def picture_fault(
    bgr: Image, roi: Sequence[int] | None = None, *, may_be_plain: bool = False
) -> str | None:
    """Why the picture cannot be trusted to show what is there, or None if it can.

    `may_be_plain` is for a caller that has other evidence, such as depth, for a bare surface.
    """
    if warning := picture_warning(bgr, roi, found_something=False):
        return warning
    if not may_be_plain and np.ptp(resize(_searched(bgr, roi), (32, 32))) < 4:
        return "the image is blank: check the camera, and that nothing covers the lens"
    return None


def exposure_fault(bgr: Image, roi: Sequence[int] | None, found_something: bool) -> str | None:
    """A backlit table is mostly white on purpose, so white is a fault only if nothing is found."""
    if _share_within(bgr, roi, 0, DARK_LEVEL) >= DARK_SHARE:
        return "the image is dark, all but black: check the light, the lens cap and the exposure"
    if not found_something and _share_within(bgr, roi, BLOWN_LEVEL, 255) >= BLOWN_SHARE:
        return "the image is blown out: lower the exposure"
    return None


def picture_warning(bgr: Image, roi: Sequence[int] | None, found_something: bool) -> str | None:
    """The worst that is wrong with the picture, if anything is."""
    if fault := exposure_fault(bgr, roi, found_something):
        return fault
    if _share_within(bgr, roi, 0, DIM_LEVEL) >= DARK_SHARE:
        return "the image is dark: add light, or raise the exposure"
    if _is_blurred(_searched(bgr, roi)):
        return "the image is blurred: check the focus, and the exposure time if something moves"
    return None


def _is_blurred(bgr: Image) -> bool:
    """By how steep the strongest edges are. A plain picture has none, and is not judged."""
    height, width = bgr.shape[:2]
    scale = min(1.0, fitting_scale((width, height), (FOCUS_WIDTH, FOCUS_WIDTH)))
    small = resize(bgr, (max(1, round(width * scale)), max(1, round(height * scale))))
    grey = cv2.medianBlur(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), 3)
    near, far = (
        np.quantile(
            cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((n, n)))[::2, ::2], EDGE_SHARE
        )
        for n in (3, 17)
    )
    return bool(far >= MIN_EDGE_CONTRAST and near < MIN_SHARPNESS * far)
