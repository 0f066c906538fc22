"""Close-ups: the places where a pass saw something small, enlarged and packed into one input.

Most of a bench is bare, so one such sheet does the work of several tiles. It has the size of the
network's input, so no back end needs another graph for it.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image, Integers
from aero_perception.core.boxes import areas
from aero_perception.core.detections import Detections
from aero_perception.core.part_scale import SMALL_PART_SIZE
from aero_perception.core.resizing import PADDING_GREY, resize
from aero_perception.inference.tiling import BORDER_SHARE, are_uncut, merge_views, tile_windows

# In the network's pixels, at the scale of the pass that gave the hints.
MARGIN = 12  # around a hint, since the network needs to see what a part lies on
CELL = 4  # of the grid on which hints are joined into windows
SHRINK_STEP = 1.06  # in scale, until the windows fit
FULLEST = 0.9  # the share of a sheet that windows cover at best
CLEAR_SHARE = 0.7  # of the margin; what has its centre nearer to a seam may be a cut part's end
# A factor on a small part's score in the earlier pass, so that its close-up's box and mask win.
DISTANT_SHARE = 0.7


class Sheets(NamedTuple):
    """Where each window of the frame lies in the network's inputs."""

    windows: Integers  # (N, 4) xyxy in the frame
    places: Integers  # (N, 4) xyxy on its sheet
    sheet_ids: Integers  # (N,)
    frame_wh: tuple[int, int]
    sheet_wh: tuple[int, int]

    def drawn(self, image: Image) -> list[Image]:
        shape = (self.sheet_ids.max() + 1, *self.sheet_wh[::-1], 3)
        sheets = list(np.full(shape, PADDING_GREY, np.uint8))
        rows = self.windows.tolist(), self.places.tolist(), self.sheet_ids.tolist()
        for (left, top, right, bottom), (x0, y0, x1, y1), sheet in zip(*rows, strict=True):
            sheets[sheet][y0:y1, x0:x1] = resize(image[top:bottom, left:right], (x1 - x0, y1 - y0))
        return sheets


def are_small(xyxy: Floats, scale: float) -> Flags:
    return areas(xyxy) < (SMALL_PART_SIZE / scale) ** 2


def windows_around(hints: Floats, size_wh: tuple[int, int], seen_scale: float) -> Integers:
    """(N, 4) windows around the groups of those hints that were small at `seen_scale`."""
    small = hints[are_small(hints, seen_scale)] * seen_scale
    cells = ((small + MARGIN * np.array([-1, -1, 1, 1])) / CELL).round().clip(min=0).astype(int)
    cell = CELL / seen_scale
    grid = np.zeros([math.ceil(side / cell) for side in size_wh[::-1]], np.uint8)
    for left, top, right, bottom in set(map(tuple, cells.tolist())):
        grid[top:bottom, left:right] = 1
    groups = cv2.findContours(grid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    corners = np.array([cv2.boundingRect(group) for group in groups]).reshape(-1, 2, 2).cumsum(1)
    return np.minimum((corners * cell).round(), size_wh).astype(int).reshape(-1, 4)


def on_one_sheet(
    windows: Integers,
    frame_wh: tuple[int, int],
    sheet_wh: tuple[int, int],
    least_scale: float,
    most_scale: float,
) -> Sheets | None:
    """The windows at the largest scale in that range at which one sheet holds them, if any."""
    sizes = windows[:, 2:] - windows[:, :2]
    by_area = math.sqrt(FULLEST * math.prod(sheet_wh) / sizes.prod(axis=1).sum())
    scale = min(most_scale, by_area)
    while scale >= least_scale:
        if (sheets := packed(windows, frame_wh, sheet_wh, scale)).sheet_ids.max() == 0:
            return sheets
        scale /= SHRINK_STEP
    return None


def packed(
    windows: Integers, frame_wh: tuple[int, int], sheet_wh: tuple[int, int], scale: float
) -> Sheets:
    """Packs the windows on shelves, the tallest first. One that is too large is cut into tiles."""
    width, height = sheet_wh
    largest, pieces = (int(width / scale), int(height / scale)), []
    for left, top, right, bottom in windows.tolist():
        if right - left <= largest[0] and bottom - top <= largest[1]:
            pieces.append((left, top, right, bottom))
        else:
            tiles = tile_windows((right - left, bottom - top), largest)
            pieces += [(left + a, top + b, left + c, top + d) for a, b, c, d in tiles]
    pieces.sort(key=lambda piece: piece[1] - piece[3])
    shelves: list[list[int]] = []  # the sheet, and the left and top of the free room
    used_heights, rows = [0], []
    for left, top, right, bottom in pieces:
        across, down = (max(1, round(side * scale)) for side in (right - left, bottom - top))
        shelf = next((each for each in shelves if each[1] + across <= width), None)
        if shelf is None:
            if used_heights[-1] + down > height:
                used_heights.append(0)
            shelves.append(shelf := [len(used_heights) - 1, 0, used_heights[-1]])
            used_heights[-1] += down
        sheet, x, y = shelf
        rows.append((x, y, x + across, y + down, sheet))
        shelf[1] += across
    table = np.array(rows)
    return Sheets(np.array(pieces), table[:, :4], table[:, 4], frame_wh, sheet_wh)


def merge_close_ups(
    seen: Detections, seen_scale: float, sheets: Sheets, on_sheets: Sequence[Detections]
) -> Detections:
    """Merges what the sheets show whole with what was `seen` before."""
    found = Detections.joined(on_sheets)
    sheet_ids = np.arange(len(on_sheets)).repeat([len(each) for each in on_sheets])
    centres = (found.xyxy[:, None, :2] + found.xyxy[:, None, 2:]) / 2
    is_within = ((centres >= sheets.places[:, :2]) & (centres < sheets.places[:, 2:])).all(axis=2)
    rows, views = np.nonzero(is_within & (sheet_ids[:, None] == sheets.sheet_ids))

    windows, places = (each[views].reshape(-1, 2, 2) for each in (sheets.windows, sheets.places))
    scales = np.diff(places, axis=1) / np.diff(windows, axis=1)
    corners = (found.xyxy[rows].reshape(-1, 2, 2) - places[:, :1]) / scales + windows[:, :1]
    xyxy = np.minimum(np.maximum(corners, 0), sheets.frame_wh).reshape(-1, 4)
    borders = BORDER_SHARE * sheets.sheet_wh[0] / scales[:, 0, 0], CLEAR_SHARE * MARGIN / seen_scale
    uncut = are_uncut(xyxy, sheets.windows[views], sheets.frame_wh, *borders)

    close = replace(found[rows[uncut]], xyxy=xyxy[uncut])
    shares = np.where(are_small(seen.xyxy, seen_scale), np.float32(DISTANT_SHARE), np.float32(1))
    both = Detections.joined([close, replace(seen, scores=shares * seen.scores)])
    return merge_views(both, np.concatenate([views[uncut], np.full(len(seen), -1)]))
