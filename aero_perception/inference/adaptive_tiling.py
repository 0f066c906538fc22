"""Adaptive tiling: searches a frame again if its parts are too small for the network.

Tiles find parts that the whole frame is too coarse to show. Close-ups measure those that it shows.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.part_scale import SMALL_PART_SIZE, WANTED_PART_SIZE, part_size
from aero_perception.core.resizing import fitting_scale, resize
from aero_perception.inference.close_ups import (
    Sheets,
    are_small,
    merge_close_ups,
    on_one_sheet,
    packed,
    windows_around,
)
from aero_perception.inference.tiling import Window, merge_tiles, tile_windows, tiles_of

Detect = Callable[[Image, float], Detections]
DetectEach = Callable[[Sequence[Image], float], list[Detections]]

LEAST_GAIN = 1.25  # in scale; less is not worth another pass
# Scales come in steps, so that a stream keeps its tiles and a GPU its captured graphs.
SCALE_STEP = math.sqrt(2)
BLIND_STEP = SCALE_STEP**3  # parts too small to be seen at one scale are not too large at the next
# Sizes are in the network's pixels. The close-ups' limits were chosen on tabletop's training
# pictures and on simulated heaps.
HINT_REACH = 1.9  # in scale; a pass that is coarser than this misses parts that tiles would find
MIN_SCALE_FOR_HINTS = 0.5  # at which the frame fits; a larger frame is always tiled first
MOST_ZOOM = 2.5  # of close-ups; beyond it, parts look too blurred to be known
ONE_SHEET_SIZE = 22  # down to which parts are shrunk, if one sheet of close-ups then holds them
# Enlarging adds no detail, but gives a tiny part more of the network's cells.
ENLARGED = SCALE_STEP  # the scale of close-ups that need several sheets
MIN_SCALE_TO_ENLARGE = 0.2  # at which the frame fits; a larger frame would need too many tiles
MIXED_COUNT, MIXED_SHARE = 6, 0.25  # of small parts among large ones, from which tiles are searched
SURE_SCORE = 0.6  # clutter seldom reaches it, and a part in the open nearly always
LOW_CONFIDENCE_SHARE = 0.5  # of the model's threshold; a tile with nothing above it is empty
NOISE_LEVELS = 10  # of 255, in the thumbnail; a larger difference is a thing
MAX_THUMBNAIL_SHRINK = 4  # the smallest part that can be found still covers a few of its pixels
NEW_SCENE_SHARE = 0.5  # of the thumbnail; if more has changed, this is another picture


def _has_sure_part(found: Detections) -> bool:
    return bool((found.scores >= SURE_SCORE).any())


class AdaptiveTiling:
    """Tiles a stream's frames. It remembers the scale, and the empty tiles that are unchanged."""

    def __init__(self, model: ModelDescription) -> None:
        self._model = model
        self._scale: float | None = None
        self._thumbnail: Image = np.zeros((0, 0), np.uint8)
        self._empty_tiles: dict[Window, Image] = {}  # with their piece of the thumbnail back then
        self._searched: tuple[object, ...] = ()
        self.wants_detail = True  # whether the last frame's parts were small, or not to be seen

    def detect(
        self, detect: Detect, image: Image, threshold: float, detect_each: DetectEach | None = None
    ) -> Detections:
        """Detects, in tiles if needed.

        `detect_each` takes all tiles at once, where that is faster.
        """
        size_wh, input_wh = (image.shape[1], image.shape[0]), self._model.input_wh
        as_it_is, turned = fitting_scale(size_wh, input_wh), fitting_scale(size_wh[::-1], input_wh)
        if min(turned, 1) >= LEAST_GAIN * as_it_is:  # a portrait frame for a landscape network
            return self.detect(detect, cv2.transpose(image), threshold, detect_each).transposed()

        whole = detect(image, min(threshold, self._model.score_threshold))
        # A stream that is tiled goes on doing so a little longer, so that it does not flicker.
        least_size = WANTED_PART_SIZE if self._scale else SMALL_PART_SIZE
        is_small = self._size_in_whole(whole, as_it_is) * as_it_is < least_size
        self.wants_detail = is_small or not _has_sure_part(whole)
        if not self.wants_detail or LEAST_GAIN * as_it_is > ENLARGED:
            self._scale = None
            return whole.at_threshold(threshold)
        detect_each = detect_each or (lambda tiles, floor: [detect(tile, floor) for tile in tiles])
        if self._scale or self._next_scale(whole, as_it_is, as_it_is) >= LEAST_GAIN * as_it_is:
            found = self._search_tiles(detect_each, image, threshold, whole)
        else:
            found = self._search_close_ups(detect_each, image, threshold, whole, as_it_is)
        return found.at_threshold(threshold)

    def _search_tiles(
        self, detect_each: DetectEach, image: Image, threshold: float, whole: Detections
    ) -> Detections:
        whole_scale = fitting_scale((image.shape[1], image.shape[0]), self._model.input_wh)
        floor = min(threshold, LOW_CONFIDENCE_SHARE * self._model.score_threshold)
        self._note_changes(image, floor)
        scale = self._scale or self._next_scale(whole, whole_scale, whole_scale)
        found, found_scale = whole, whole_scale
        while scale >= LEAST_GAIN * found_scale:
            found, found_scale = self._in_tiles(detect_each, image, floor, scale, whole), scale
            scale = self._next_scale(found, scale, whole_scale)
        if found_scale > whole_scale:
            # Among many tiles some clutter always scores, so only sure parts make the tiles count.
            # The others stay with low scores, which keep a bench from being called empty.
            if not _has_sure_part(found):
                share = min(1, self._model.score_threshold / SURE_SCORE)
                lowered = replace(found, scores=share * found.scores)
                return whole if self._size_in(whole) else lowered
            is_too_close = self._size_in(found) * found_scale > 2 * WANTED_PART_SIZE
            self._scale = None if is_too_close else found_scale
        return self._search_close_ups(detect_each, image, threshold, found, found_scale)

    def _search_close_ups(
        self,
        detect_each: DetectEach,
        image: Image,
        threshold: float,
        seen: Detections,
        seen_scale: float,
    ) -> Detections:
        sheets = self._plan_close_ups(seen, (image.shape[1], image.shape[0]), seen_scale)
        if sheets is None:
            return seen
        on_sheets = detect_each(sheets.drawn(image), min(threshold, SURE_SCORE))
        found = merge_close_ups(seen, seen_scale, sheets, on_sheets)
        return found if _has_sure_part(found) else seen  # as with tiles

    def _plan_close_ups(
        self, seen: Detections, size_wh: tuple[int, int], seen_scale: float
    ) -> Sheets | None:
        size, input_wh = self._size_in(seen), self._model.input_wh
        is_affordable = fitting_scale(size_wh, input_wh) > MIN_SCALE_TO_ENLARGE
        if not (is_affordable and 0 < size * seen_scale < SMALL_PART_SIZE):
            return None
        if seen.hints is None:  # an exported file gives none
            windows = np.array([[0, 0, *size_wh]])
        elif not len(windows := windows_around(seen.hints, size_wh, seen_scale)):
            return None
        wanted = WANTED_PART_SIZE / size
        least = max(SCALE_STEP * seen_scale, min(1, ONE_SHEET_SIZE / size))
        most = min(wanted, max(1, MOST_ZOOM * seen_scale))
        if sheets := on_one_sheet(windows, size_wh, input_wh, least, most):
            return sheets
        scale = min(wanted, ENLARGED if size < SMALL_PART_SIZE else 1)
        if scale < LEAST_GAIN * seen_scale:
            return None
        return packed(windows, size_wh, input_wh, scale)

    def _size_in(self, found: Detections) -> float:
        """The typical part size in source pixels, or 0 if nothing reaches the model's threshold."""
        xyxy = found.xyxy[found.scores >= self._model.score_threshold]
        return part_size(xyxy) if len(xyxy) else 0.0

    def _size_in_whole(self, whole: Detections, scale: float) -> float:
        """The size to go by. A frame that is shrunk much hides most of its small parts."""
        size = self._size_in(whole)
        if scale >= MIN_SCALE_FOR_HINTS or size * scale < SMALL_PART_SIZE:
            return size
        xyxy = whole.xyxy[whole.scores >= self._model.score_threshold]
        small = xyxy[are_small(xyxy, scale)]
        is_mixed = len(small) >= max(MIXED_COUNT, MIXED_SHARE * len(xyxy))
        return part_size(small) if is_mixed else size

    def _next_scale(self, found: Detections, scale: float, whole_scale: float) -> float:
        """The scale of the next tiles, or `scale` if what was `found` there needs none."""
        size = self._size_in_whole(found, scale) if scale == whole_scale else self._size_in(found)
        if size and size * scale < SMALL_PART_SIZE:
            steps = math.log(WANTED_PART_SIZE / size / whole_scale, SCALE_STEP)
            wanted = whole_scale * SCALE_STEP ** round(steps)
        else:
            wanted = scale if _has_sure_part(found) else scale * BLIND_STEP
        wanted = 1.0 if wanted * LEAST_GAIN > 1 else wanted
        is_in_reach = scale == whole_scale >= MIN_SCALE_FOR_HINTS and wanted < HINT_REACH * scale
        return scale if is_in_reach and _has_sure_part(found) else wanted

    def _note_changes(self, image: Image, floor: float) -> None:
        """Draws the frame's thumbnail, and forgets what does not hold for it."""
        height, width = image.shape[:2]
        shrink = min(MAX_THUMBNAIL_SHRINK, 1 / fitting_scale((width, height), self._model.input_wh))
        small = resize(image, (math.ceil(width / shrink), math.ceil(height / shrink)))
        before, self._thumbnail = self._thumbnail, cv2.blur(small, (2, 2))
        if (image.shape, floor) != self._searched or (
            np.mean(cv2.absdiff(before, self._thumbnail) > NOISE_LEVELS) > NEW_SCENE_SHARE
        ):
            self._scale, self._empty_tiles, self._searched = None, {}, (image.shape, floor)

    def _in_tiles(
        self, detect_each: DetectEach, image: Image, floor: float, scale: float, whole: Detections
    ) -> Detections:
        size_wh = image.shape[1], image.shape[0]
        tile_wh = round(self._model.input_wh[0] / scale), round(self._model.input_wh[1] / scale)
        shrink, by_window, changed = size_wh[0] / self._thumbnail.shape[1], {}, {}
        for window in tile_windows(size_wh, tile_wh):
            left, top, right, bottom = (int(edge / shrink) for edge in window)
            piece = self._thumbnail[top : bottom + 1, left : right + 1]
            # A tile that was never searched is compared with itself blurred: it may be blank.
            empty = self._empty_tiles.get(window)
            empty = cv2.blur(piece, (9, 9)) if empty is None else empty
            by_window[window] = whole[:0]
            if cv2.norm(piece, empty, cv2.NORM_INF) > NOISE_LEVELS:
                changed[window] = piece
        in_tiles = detect_each(tiles_of(image, list(changed)), floor)
        for (window, piece), found in zip(changed.items(), in_tiles, strict=True):
            by_window[window] = found
            if not len(found):
                self._empty_tiles[window] = piece.copy()
        merged = merge_tiles(whole, by_window, size_wh, tile_wh)
        if whole.hints is None:
            return merged
        hints = [
            found.hints + window[:2] * 2
            for window, found in by_window.items()
            if found.hints is not None
        ]
        return replace(merged, hints=np.concatenate([merged.xyxy, *hints]))
