"""Notices depth that stays the same, to the byte, while the picture shows a change."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.sampling import quantile
from aero_perception.media.capture import Capture

FROZEN_DEPTH = (
    "the depth is frozen: the same depth image arrives again while the picture changes; "
    "check the driver, or set noiseless_camera for a simulator"
)
CHANGES_OF_A_SENSOR = 4  # depth that differs in so many frames in a row has noise
MIN_ROUGHNESS = 0.00015  # metres from pixel to pixel: depth that is rougher has noise too
CELLS_WH = (40, 30)  # each averages enough pixels to hide noise, and is no larger than a nut
# In deviations of the picture's brightness, so that more or less light is no change.
MIN_CHANGE = 1.0
MIN_DEVIATION = 8.0  # grey levels; that of a plain picture is noise, which must not be blown up


class FrozenDepthWatch:
    """Watches for frozen depth. Repeats alone prove nothing, as the scene may stand still."""

    def __init__(self) -> None:
        self._first: Capture | None = None  # the first that came with the present depth
        self._first_shows_parts = False
        self._changes_in_a_row = 0
        self._has_noise = False

    def is_outdated(self, capture: Capture, shows_parts: bool) -> bool:
        """Whether the depth repeats although the picture, which must be usable, has changed."""
        first = self._first
        is_repeat = first is not None and _same_depth(first, capture)
        self._changes_in_a_row = 0 if is_repeat else self._changes_in_a_row + 1
        self._has_noise |= self._changes_in_a_row > CHANGES_OF_A_SENSOR
        if first is None or not is_repeat:
            self._first, self._first_shows_parts = capture, shows_parts
            return False
        if not (self._has_noise or shows_parts or self._first_shows_parts or _is_rough(capture)):
            return False  # exact depth of a bare surface, over which shadows move
        change = np.abs(_pattern(capture) - _pattern(first)).max()
        return bool(change > MIN_CHANGE)


def _same_depth(one: Capture, other: Capture) -> bool:
    if one.depth is None or other.depth is None or not other.depth_repeats:
        return False
    return np.array_equal(one.depth, other.depth, equal_nan=True)


def _is_rough(capture: Capture) -> bool:
    assert capture.depth is not None
    return bool(quantile(np.abs(np.diff(capture.depth[::16], 2)).ravel()) > MIN_ROUGHNESS)


def _pattern(capture: Capture) -> Floats:
    small = cv2.resize(capture.image, CELLS_WH, interpolation=cv2.INTER_AREA)
    cells = cv2.cvtColor(small, cv2.COLOR_BGR2GRAY).astype(np.float32)
    return (cells - cells.mean()) / max(float(cells.std()), MIN_DEVIATION)
