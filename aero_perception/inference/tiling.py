"""Detection in overlapping tiles, for parts that are too small in the whole frame."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import product

import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.detections import Detections
from aero_perception.core.errors import ImageError
from aero_perception.inference.postprocessing import MAX_DETECTIONS

MIN_TILE_WIDTH = 64
MAX_TILES = 1000
OVERLAP_SHARE = 0.3  # of a tile's shorter side; a part up to this long is whole in some tile
BORDER_SHARE = 0.008  # of a tile's width; a box that ends this near a seam is taken as cut by it
SAME_PART_IOU = 0.45


def detect_in_tiles(
    detect: Callable[[Image], Detections], image: Image, tile_wh: tuple[int, int]
) -> Detections:
    """Tiles answer for the parts that they see whole, and the whole frame for larger ones."""
    size_wh = np.array(image.shape[1::-1])
    overlap = OVERLAP_SHARE * min(tile_wh)
    columns, rows = (_starts(*lengths, overlap) for lengths in zip(size_wh, tile_wh, strict=True))
    if (count := len(columns) * len(rows)) > MAX_TILES:
        raise ImageError(f"The frame would need {count} tiles, over {MAX_TILES}. Use larger ones.")
    whole = detect(image)
    if count == 1:
        return whole
    views = [whole[(whole.xyxy[:, 2:] - whole.xyxy[:, :2]).max(axis=1) > 0.8 * overlap]]
    for left, top in product(columns, rows):
        near = np.array([left, top])
        far = np.minimum(near + tile_wh, size_wh)
        found = detect(image[top : far[1], left : far[0]]).shifted(left, top)
        # How far inside the tile's seams each box and its centre lie. The frame's edge is no seam.
        low, high = np.where(near > 0, near, -np.inf), np.where(far < size_wh, far, np.inf)
        starts, ends = found.xyxy[:, :2], found.xyxy[:, 2:]
        clearance = np.minimum(starts - low, high - ends).min(axis=1)
        depth = np.minimum((starts + ends) / 2 - low, high - (starts + ends) / 2).min(axis=1)
        # The depth keeps out a cut bolt's head, which can pass for a whole nut near the seam.
        views.append(found[(clearance > BORDER_SHARE * tile_wh[0]) & (depth > 0.35 * overlap)])
    found = _without_doubles(views)
    return replace(found[:MAX_DETECTIONS], is_capped=found.is_capped or len(found) > MAX_DETECTIONS)


def _starts(length: int, tile: int, overlap: float) -> list[int]:
    count = max(1, math.ceil((length - overlap) / (tile - overlap)))
    return np.linspace(0, max(0, length - tile), count).round().astype(int).tolist()


def _without_doubles(views: list[Detections]) -> Detections:
    """A part stands for one box of each other view, so neighbours in a heap stay apart."""
    found = Detections.joined(views)
    view_ids = np.repeat(np.arange(len(views)), [len(view) for view in views])
    free, kept = np.ones(len(found), bool), []
    for row in np.argsort(-found.scores, kind="stable"):
        if not free[row]:
            continue
        kept.append(row)
        free[row] = False
        overlaps = pairwise_iou(found.xyxy[[row]], found.xyxy)[0]
        twins = np.flatnonzero(free & (overlaps > SAME_PART_IOU) & (view_ids != view_ids[row]))
        likeness = overlaps[twins] + 0.2 * (found.class_ids[twins] == found.class_ids[row])
        twins = twins[np.argsort(-likeness)]
        free[twins[np.unique(view_ids[twins], return_index=True)[1]]] = False
    return found[np.array(kept, np.int64)]
