"""Tells a picture in which nothing could be seen from one in which there is nothing.

The limits were chosen on the train splits of real sets, with scripts/picture_quality.py.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.media.sharpness import evenness, measure_detail

DARK = "the image is dark or black: check the light, the lens cap and the exposure"
BLOWN_OUT = "the image is blown out: lower the exposure"
BLANK = "the image is blank: check the focus, and that nothing covers the lens"
BLURRED = "the image is blurred: check the focus, and the exposure time if something moves"
NO_DATA = "the image is black or green where it has no data: check the camera and its cable"

JUDGED_SIDE = 360  # blur counts if it shows at about half the size that the networks see
ROI_ZOOM = 1.5  # a small roi is judged no closer than this, or every lens would seem soft
BRIGHTEST_SHARE = 0.002  # more than hot pixels and a status lamp, less than a few small parts
# White at 20% light is 51, and the darkest real picture reaches 71.
DARK_LEVEL, BLACK_LEVEL = 60, 28
# Gain lifts the black level and the noise of a dark picture, but hardly widens its range.
NOISE_MARGIN, DARK_RANGE = 6, 48
# YUV bytes of zero decode to these pure greens, in OpenCV and in FFmpeg or a JPEG.
ZERO_GREENS, NO_DATA_SHARE = (154, 135), 0.2
WHITE_LEVEL, BLOWN_SHARE = 248, 0.6
SILHOUETTE_LEVEL, MIN_SILHOUETTE_SHARE = 128, 0.0005
# Detail over that two octaves coarser. 99% of real pictures have over 0.3 in both. A blur of 0.7%
# of the width leaves about 0.15 of the first, and twice that blur 0.1 of the second.
MIN_SHARPNESS, MIN_AXIS_SHARPNESS = 0.28, 0.22
# Detail, in grey levels, that is no more than: lens shading and what is left of the noise; a
# soft edge worth judging; stains on a plain floor; soft shadows. A defocused heap has 15 or more.
MIN_DETAIL, EDGE_DETAIL, STAIN_DETAIL, SHADOW_DETAIL = 1.0, 3.0, 5.0, 15.0
GRAIN_EVENNESS = 0.3  # one defocused part, or a bin's rim, is far stronger than the floor
# The grain of smooth steel is fainter than MIN_DETAIL. Its detail at a quarter of the size is this
# share of that at a half, where noise has less and blur more.
MIN_GRAIN, GRAIN_SHARES = 0.6, (0.67, 1.0)
MIN_GRAIN_NOISE = 0.4  # compression that leaves less has turned the noise into blotches


class _View(NamedTuple):
    bgr: Image
    grey: Image
    darkest: int
    brightest: int  # of any channel, so that a blue bin is not dark


def picture_fault(
    bgr: Image,
    roi: Sequence[int] | None = None,
    *,
    may_be_plain: bool = False,
    may_be_grained: bool = False,
) -> str | None:
    """Why the picture cannot be trusted to show what is there, or None if it can.

    `may_be_plain` is for a caller that has other evidence, such as depth, for a bare surface.
    A lit picture then needs no detail, and what lies around the `roi` may vouch for the light on
    a black floor, and for the focus on a floor that shows only soft shadows.
    `may_be_grained` also passes faint, soft detail that is the same all over, as wood has. That
    says nothing of the focus, so it is only for a caller with depth.
    """
    searched = bgr[roi[1] : roi[3], roi[0] : roi[2]] if roi else bgr
    if not searched.size:
        return "the roi lies outside the image"
    view = _view(searched, max(bgr.shape[:2]))
    octaves, noise = measure_detail(view.grey)
    has_surroundings = may_be_plain and searched.shape != bgr.shape

    def is_vouched_for() -> bool:
        return has_surroundings and picture_fault(bgr) is None

    if _is_dark(view, noise) and not (view.brightest > BLACK_LEVEL and is_vouched_for()):
        return DARK
    if _lacks_data(view.bgr):
        return NO_DATA
    if _is_blown_out(view.grey):
        return BLOWN_OUT
    if may_be_plain and octaves.max() < STAIN_DETAIL:
        return None
    if may_be_grained and octaves.max() < SHADOW_DETAIL and evenness(view.grey) > GRAIN_EVENNESS:
        return None
    if _is_blurred(octaves) and not (octaves.max() < SHADOW_DETAIL and is_vouched_for()):
        # Skipping pixels aliases a heap's fine detail, which is then taken out as noise. So a
        # refusal must also hold for the mean of all pixels, which is too slow for every frame.
        averaged = _view(searched, max(bgr.shape[:2]), cv2.INTER_AREA)
        if _is_blurred(measure_detail(averaged.grey).octaves):
            return BLURRED
    if not may_be_plain and octaves[2].max() < MIN_DETAIL and not _has_grain(view.grey):
        return BLANK
    return None


def _view(searched: Image, frame_side: int, interpolation: int = cv2.INTER_LINEAR) -> _View:
    """A small copy of the picture to judge.

    By default it reads at most four pixels for each of its own, so a large picture costs no more.
    """
    side = max(*searched.shape[:2], frame_side / ROI_ZOOM)
    # A whole step, since any other would make slopes jagged, and noise look like texture.
    step = min(math.ceil(side / JUDGED_SIDE), *searched.shape[:2])
    down, across = (length // step for length in searched.shape[:2])
    whole_steps = searched[: down * step, : across * step]
    small = cv2.resize(whole_steps, (across, down), interpolation=interpolation)
    blue, green, red = cv2.split(cv2.pyrDown(small))  # smoothed, so that noise is no light
    levels = cv2.calcHist([cv2.max(cv2.max(blue, green), red)], [0], None, [256], [0, 256]).cumsum()
    ranks = levels[-1] * np.array([BRIGHTEST_SHARE, 1 - BRIGHTEST_SHARE])
    return _View(
        small, cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), *np.searchsorted(levels, ranks).tolist()
    )


def _is_dark(view: _View, noise: float) -> bool:
    is_narrow = view.brightest - view.darkest < DARK_RANGE
    return view.brightest < DARK_LEVEL + is_narrow * NOISE_MARGIN * noise


def _lacks_data(bgr: Image) -> bool:
    blue, green, red = bgr[::8, ::8].reshape(-1, 3).T
    is_zero = (np.maximum(blue, red) <= 2) & (np.abs(green[:, None] - ZERO_GREENS) <= 1).any(axis=1)
    return bool(is_zero.mean() >= NO_DATA_SHARE)


def _is_blown_out(grey: Image) -> bool:
    """Whether the picture is overexposed. A backlit table is not, since its parts are dark."""
    unclipped = np.count_nonzero(grey < WHITE_LEVEL)
    if unclipped > (1 - BLOWN_SHARE) * grey.size:
        return False
    silhouettes = np.count_nonzero(grey < SILHOUETTE_LEVEL)
    return bool(silhouettes < max(unclipped / 2, MIN_SILHOUETTE_SHARE * grey.size))


def _is_blurred(octaves: Floats) -> bool:
    full, _, quarter, _ = np.linalg.norm(octaves, axis=1)
    if quarter >= MIN_DETAIL and full < MIN_SHARPNESS * quarter:
        return True
    # Coarser, where compressed noise cannot pass for detail, and by axis, as movement blurs one.
    _, half, _, eighth = octaves
    has_edges = eighth >= max(EDGE_DETAIL, eighth.max() / 4)
    return bool((has_edges & (half < MIN_AXIS_SHARPNESS * eighth)).any())


def _has_grain(grey: Image) -> bool:
    """Whether the picture shows a fine grain, as smooth steel does.

    The shading, a cubic along each axis, is removed first, since it would make noise seem coarser.
    """
    down, across = (np.linalg.qr(np.vander(np.linspace(-1, 1, side), 4))[0] for side in grey.shape)
    octaves, noise = measure_detail(grey - down @ (down.T @ grey @ across) @ across.T)
    _, half, quarter, _ = octaves.max(axis=1)
    least, most = GRAIN_SHARES
    return bool(
        MIN_GRAIN_NOISE <= noise <= quarter
        and max(MIN_GRAIN, least * half) <= quarter <= most * half
    )
