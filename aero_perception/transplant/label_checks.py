"""Finds what would make the labels of a transplanted image untrue."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.masks import distances_to
from aero_perception.data.outlines import filled_outline, outline_or_box
from aero_perception.data.samples import Sample
from aero_perception.transplant.grafting import rim_of
from aero_perception.transplant.placement import Placement
from aero_perception.transplant.sites import is_clear

NO_BOXES = np.empty((0, 4))


def label_fault(background: Sample, placements: Sequence[Placement]) -> str | None:
    """Why the labels would be wrong, or None.

    Outlines are compared, and not boxes, because a nick may well lie beside a long, slanted crack.
    """
    size_wh = background.size_wh
    taken = np.zeros(size_wh[::-1], bool)
    for item in background.instances:
        taken |= _touched_pixels(outline_or_box(item), size_wh)
    for number, placement in enumerate(placements, 1):
        if not is_clear(placement, size_wh, NO_BOXES):
            return f"Defect {number} lies outside the image, or is too small."
        outline, rim = placement.outline(size_wh), rim_of(placement)
        distances = distances_to(filled_outline(outline, size_wh))
        gap = distances[taken].min(initial=np.inf)
        if gap == 0:
            return f"Defect {number} covers another, whose label would then be wrong."
        if gap < rim:
            return (
                f"Defect {number} is too near another, which its blended rim would erase. "
                f"Leave {rim} px between them."
            )
        taken |= _touched_pixels(outline, size_wh)
    return None


def _touched_pixels(polygons: Sequence[Floats], size_wh: tuple[int, int]) -> Flags:
    """The pixels in or on the polygons. A hairline crack may hold no pixel's centre."""
    mask = filled_outline(polygons, size_wh)
    cv2.polylines(mask, [np.floor(polygon).astype(np.int32) for polygon in polygons], True, (1,))
    return mask > 0
