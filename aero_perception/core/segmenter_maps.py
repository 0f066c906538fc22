"""The layout of the segmenter's input and output, which training and inference share."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image

STRIDE = 2  # pixels across a cell of the output
SIDE_MULTIPLE = 32  # of the input
INPUT_COUNT = 8  # BGR, whether depth is known, its two slopes, and its height at two scales
NEUTRAL = 128  # an input that says nothing
# From a cell to those whose affinity to it is predicted, as x and y in cells. y is never negative.
NEIGHBOURS = ((1, 0), (0, 1))
OFFSETS = (
    *NEIGHBOURS,
    *((3, 0), (0, 3), (2, 2), (-2, 2)),
    *((8, 0), (0, 8), (6, 6), (-6, 6)),
    *((20, 0), (0, 20), (14, 14), (-14, 14)),
)
OUTPUT_COUNT = 2 + len(OFFSETS)


class SegmenterMaps(NamedTuple):
    """The network's answer for each cell, from 0 to 1."""

    foreground: Floats  # (rows, columns): the chance that it shows an object
    visibility: Floats  # (rows, columns): the uncovered share of that object
    affinities: Floats  # (offsets, rows, columns): the chance that both cells show the same one


def offset_windows(
    shape: tuple[int, ...], x: int, y: int
) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """The cells whose partner at an offset lies within the grid, and those partners."""
    rows, columns = shape
    left, right = max(-x, 0), max(x, 0)
    here = np.s_[: max(rows - y, 0), left : max(columns - right, 0)]
    return here, np.s_[y:, right : max(columns - left, 0)]


def network_input(image: Image, depth: Floats | None, focal: float) -> Image:
    """(rows, columns, INPUT_COUNT) uint8. Depth is in any unit, and NaN where unknown.

    Heights are counted in widths of a pixel, so a scene looks the same at any scale.
    """
    known = np.zeros(image.shape[:2], bool) if depth is None else depth > 0
    flags = known.view(np.uint8) * np.uint8(255)
    if depth is None or not known.any():
        return cv2.merge([image, flags, *[np.full_like(flags, NEUTRAL)] * 4])
    relative = np.where(known, depth / depth[known][0], 1).astype(np.float32)
    height = _filled(np.log(relative) * np.float32(-focal), known.astype(np.float32))
    quarter = cv2.resize(height, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)

    def above_surroundings(pixels: float) -> Floats:
        return height - cv2.resize(cv2.GaussianBlur(quarter, (0, 0), pixels / 4), flags.shape[::-1])

    slopes = (cv2.Sobel(height, cv2.CV_32F, x, 1 - x, scale=1 / 8) for x in (1, 0))
    reliefs = *slopes, above_surroundings(4) / 4, above_surroundings(20) / 20
    return cv2.merge([image, flags, *map(_squashed, reliefs)])


def _squashed(values: Floats) -> Image:
    """Maps values to uint8 with a soft limit, which keeps fine steps near 0."""
    return cv2.convertScaleAbs(values / (np.abs(values) + 1.5), alpha=127, beta=NEUTRAL)


def _filled(values: Floats, weights: Floats) -> Floats:
    """Fills holes smoothly from a pyramid. `values` are already multiplied by their weights."""
    if weights.all() or max(values.shape) == 1:
        return values / weights
    coarse = _filled(cv2.pyrDown(values), cv2.pyrDown(weights))
    spanned = cv2.pyrUp(coarse, dstsize=values.shape[::-1])
    return np.divide(values, weights, out=spanned, where=weights > 0)
