"""Depth as heights in colour, pixel for pixel with the photograph. Its holes are black."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.detections import Detections
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.reporting.picture.style import MUTED, WHITE, text_width, write
from aero_perception.reporting.picture.view import View

_LEAST_SPAN = 0.012  # metres, so that the noise on a bare floor does not look like a pile
_STRAY_SHARE = 0.02
# Blue to red, without the dark ends, which would pass for holes. Level 0 is a hole.
_COLOURS = cv2.applyColorMap(np.linspace([28], [232], 256).astype(np.uint8), cv2.COLORMAP_TURBO)
_COLOURS[0] = 0


class HeightPanel(NamedTuple):
    picture: Image
    span: float  # metres from the lowest colour to the highest


def height_panel(space: Workspace, view: View, found: Detections) -> HeightPanel:
    """The heights in colour. The scale spans the parts and their surroundings, not the room."""
    x, y = view.camera_pixels()
    heights = view.sampled(space.depth) * view.of_rays(space.camera, lambda rays: rays @ space.up)

    among_parts = np.zeros(heights.shape, bool)
    for x0, y0, x1, y1 in found.xyxy:
        among_parts[slice(*np.searchsorted(y, (y0, y1))), slice(*np.searchsorted(x, (x0, x1)))] = 1
    known = np.isfinite(heights)
    telling = heights[known & among_parts if (known & among_parts).any() else known]
    low, high = 0.0, 0.0
    if telling.size:
        sparse = telling[:: telling.size // 5000 + 1]
        low, high = np.quantile(sparse, [_STRAY_SHARE, 1 - _STRAY_SHARE]).tolist()
    span = max(high - low, _LEAST_SPAN)
    levels = np.where(known, ((heights - low) * (254 / span) + 1).clip(1, 255), 0)
    return HeightPanel(cv2.applyColorMap(levels.astype(np.uint8), _COLOURS), span)


def scale_colours(count: int) -> Image:
    """The colours of the height scale, as (count, 3) from low to high."""
    return _COLOURS[np.linspace(1, 255, count).astype(int), 0]


def draw_scale(canvas: Image, left: int, middle: int, width: int, span: float) -> None:
    """Draws the key to the heights, with the colour of missing depth."""
    size, hole = 13, "no depth"
    ends = "low", f"{span * 1000:.0f}+ mm higher"
    bar = max(width - sum(text_width(text, size) for text in (*ends, hole)) - 64, 16)
    write(canvas, ends[0], (left, middle), size, MUTED)
    left += text_width(ends[0], size) + 6
    strip = canvas[middle - 7 : middle + 7, left : left + min(bar, 200)]
    strip[:] = scale_colours(strip.shape[1])
    left += strip.shape[1] + 6
    write(canvas, ends[1], (left, middle), size, MUTED)
    left += text_width(ends[1], size) + 22
    cv2.rectangle(canvas, (left, middle - 8), (left + 20, middle + 7), (0, 0, 0), cv2.FILLED)
    cv2.rectangle(canvas, (left, middle - 8), (left + 20, middle + 7), WHITE)
    write(canvas, hole, (left + 28, middle), size, MUTED)
