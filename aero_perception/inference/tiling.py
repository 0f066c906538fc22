"""Detection in overlapping tiles, for parts that are too small in the whole frame."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from statistics import median

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image, Integers
from aero_perception.core.detections import Detections
from aero_perception.core.errors import ImageError
from aero_perception.inference.postprocessing import MAX_DETECTIONS
from aero_perception.inference.suppression import without_twins

MIN_TILE_WIDTH = 64
MAX_TILES = 1000
OVERLAP_SHARE = 0.3  # of a tile's shorter side; a part up to this long is whole in some tile
BORDER_SHARE = 0.008  # of a tile's width; a box that ends this near a seam is taken as cut by it
LARGE_SHARE = 0.6  # of a tile's shorter side; a longer part may be too large to be known there
SAME_PART_IOU = 0.45

Window = tuple[int, int, int, int]  # x0, y0, x1, y1


def detect_in_tiles(
    detect_each: Callable[[Sequence[Image]], list[Detections]],
    image: Image,
    tile_wh: tuple[int, int],
) -> Detections:
    size_wh = image.shape[1], image.shape[0]
    windows = tile_windows(size_wh, tile_wh)
    if len(windows) == 1:
        return detect_each([image])[0]
    whole, *in_tiles = detect_each([image, *tiles_of(image, windows)])
    return merge_tiles(whole, dict(zip(windows, in_tiles, strict=True)), size_wh, tile_wh)


def tiles_of(image: Image, windows: Sequence[Window]) -> list[Image]:
    return [image[top:bottom, left:right] for left, top, right, bottom in windows]


def tile_windows(size_wh: tuple[int, int], tile_wh: tuple[int, int]) -> list[Window]:
    overlap = OVERLAP_SHARE * min(tile_wh)
    columns, rows = (_starts(*lengths, overlap) for lengths in zip(size_wh, tile_wh, strict=True))
    if (count := len(columns) * len(rows)) > MAX_TILES:
        raise ImageError(f"The frame would need {count} tiles, over {MAX_TILES}. Use larger ones.")
    width, height = map(min, size_wh, tile_wh)
    return [(left, top, left + width, top + height) for left, top in product(columns, rows)]


def merge_tiles(
    whole: Detections,
    by_window: Mapping[Window, Detections],
    size_wh: tuple[int, int],
    tile_wh: tuple[int, int],
) -> Detections:
    """Merges the results. Tiles give the parts that they see whole, and the frame larger ones."""
    overlap, border = OVERLAP_SHARE * min(tile_wh), BORDER_SHARE * tile_wh[0]
    lengths = (whole.xyxy[:, 2:] - whole.xyxy[:, :2]).max(axis=1)
    unanswered, views = lengths > 0.8 * overlap, []
    for window, in_tile in by_window.items():
        edges, found = np.array([window]), in_tile.shifted(*window[:2])
        views.append(found[are_uncut(found.xyxy, edges, size_wh, border, 0.35 * overlap)])
        is_well_inside = _clearance(whole.xyxy, edges, size_wh) > 0.35 * overlap
        unanswered &= ~is_well_inside | (lengths > LARGE_SHARE * min(tile_wh))
    views.append(whole[unanswered])
    view_ids = np.arange(len(views)).repeat([len(view) for view in views])
    found = merge_views(Detections.joined(views), view_ids)
    if whole.novelty is not None:  # a model may know the material at only one of the two scales
        of_tiles = median(tile.novelty or 0 for tile in by_window.values())
        found = replace(found, novelty=min(whole.novelty, of_tiles))
    return found


def are_uncut(
    xyxy: Floats,
    windows: Integers,
    size_wh: tuple[int, int],
    border: float | Floats,
    centre_border: float,
) -> Flags:
    """Whether each box, and its centre, keep those distances from the seams of its window."""
    # The second keeps out a cut bolt's head, which can pass for a whole nut near the seam.
    centres = np.tile((xyxy[:, :2] + xyxy[:, 2:]) / 2, 2)
    is_clear = _clearance(xyxy, windows, size_wh) > border
    return is_clear & (_clearance(centres, windows, size_wh) > centre_border)


def merge_views(found: Detections, view_ids: Integers) -> Detections:
    """Removes duplicates between views. Each box removes at most one of each other view."""
    order = np.argsort(-found.scores, kind="stable")
    xyxy, class_ids = found.xyxy[order].astype(np.float32), found.class_ids[order]
    kept = order[without_twins(xyxy, class_ids, view_ids[order], SAME_PART_IOU)]
    is_capped = found.is_capped or len(kept) > MAX_DETECTIONS
    return replace(found[kept[:MAX_DETECTIONS]], is_capped=is_capped)


def _clearance(xyxy: Floats, windows: Integers, size_wh: tuple[int, int]) -> Floats:
    """Each box's distance from the nearest seam of its window. The frame's edge is no seam."""
    distances = (xyxy - windows) * (1, 1, -1, -1)
    return np.where(windows == (0, 0, *size_wh), np.inf, distances).min(axis=1)


def _starts(length: int, tile: int, overlap: float) -> list[int]:
    count = max(1, math.ceil((length - overlap) / (tile - overlap)))
    return np.linspace(0, max(0, length - tile), count).round().astype(int).tolist()
