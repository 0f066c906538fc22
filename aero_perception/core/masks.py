"""From a detection's small grid of probabilities to the image's pixels, and on to outlines."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.run_length_coding import encode

MASK_SIDE = 28  # cells across a box
FARTHEST = 255  # pixels, up to which float32 holds a squared distance exactly enough


def mask_patch(
    probabilities: Floats | None, xyxy: Floats, size_wh: tuple[int, int]
) -> tuple[tuple[slice, slice], Flags]:
    """The image's rows and columns that a box covers, and its mask there: all, if it has none."""
    left, top, right, bottom = map(round, xyxy.tolist())
    left, top = min(max(left, 0), size_wh[0] - 1), min(max(top, 0), size_wh[1] - 1)
    width, height = max(min(right, size_wh[0]) - left, 1), max(min(bottom, size_wh[1]) - top, 1)
    window = np.s_[top : top + height, left : left + width]
    if probabilities is None:
        return window, np.ones((height, width), bool)
    resized = cv2.resize(probabilities, (width, height))
    mask = resized >= 0.5
    # A faint mask keeps its stronger half, because an empty one would hide the defect.
    return window, mask if np.count_nonzero(mask) else resized >= resized.max() / 2


def run_lengths(
    mask: Flags, origin_xy: tuple[int, int] = (0, 0), size_wh: tuple[int, int] | None = None
) -> dict[str, Any]:
    """COCO's compressed run-length encoding of an image that is empty but for this patch."""
    return encode([(np.asarray(mask, bool), *origin_xy)], size_wh or mask.shape[::-1])[0][0]


def trace_outlines(mask: Flags, origin_xy: tuple[int, int] = (0, 0)) -> tuple[Floats, ...]:
    """A (K, 2) polygon along the pixel edges of each piece of a mask that lies at `origin_xy`.

    Label formats have no holes, so a cut of no width leads from the outline to each hole.
    """
    # Contours pass through pixel centres. Marking each pixel's four corners instead gives edges.
    corners = np.zeros((mask.shape[0] + 1, mask.shape[1] + 1), np.uint8)
    corners[:-1, :-1] = mask
    grown = cv2.dilate(corners, np.ones((2, 2), np.uint8))
    contours, tree = cv2.findContours(
        grown, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE, offset=origin_xy
    )
    if not contours:
        return ()
    rings = [contour.reshape(-1, 2).astype(np.float64) for contour in contours]
    parents = tree[0, :, 3].tolist()
    for hole, parent in enumerate(parents):
        if parent >= 0:
            rings[parent] = _with_hole(rings[parent], rings[hole])
    return tuple(ring for ring, parent in zip(rings, parents, strict=True) if parent < 0)


def _with_hole(outline: Floats, hole: Floats) -> Floats:
    nearest = int(np.abs(outline - hole[0]).sum(axis=1).argmin())
    return np.concatenate([outline[: nearest + 1], hole, hole[:1], outline[nearest:]])


def has_hole(polygon: Floats) -> bool:
    """Whether a polygon has a cut to a hole, which visits two points twice."""
    return len(polygon) - len(set(map(tuple, polygon.tolist()))) >= 2


def distances_to(mask: Flags) -> Floats:
    """In pixels, up to FARTHEST. OpenCV's last bit differs from call to call, and this does not."""
    distances = cv2.distanceTransform(
        (mask == 0).view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE
    )
    return np.sqrt(np.rint(np.minimum(distances, FARTHEST) ** 2))
