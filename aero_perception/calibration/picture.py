"""A sheet of all views, with the corners as they were seen and as the robot predicts them."""

from __future__ import annotations

import math
from pathlib import Path

import cv2
import numpy as np

from aero_perception.calibration.solution import Check, Solution
from aero_perception.core.arrays import Floats, Image
from aero_perception.media.image_files import read_image

TILE_WH, BAR_HEIGHT = (480, 360), 26
GREEN, MAGENTA, RED, GREY, WHITE = (0, 220, 0), (255, 0, 255), (0, 0, 190), (50,) * 3, (255,) * 3
LEGEND = "Green rings: corners as seen. Magenta dots: as predicted by a fit without that view."
SUBPIXEL_BITS = 4


def draw_solution(solution: Solution) -> Image:
    tiles = [_checked_tile(check) for check in solution.checks]
    tiles += [
        _unusable_tile(each.file, f"{each.name}: {each.reason}") for each in solution.unusable
    ]
    columns = math.ceil(math.sqrt(len(tiles)))
    tiles += [np.zeros_like(tiles[0])] * (-len(tiles) % columns)
    rows = [np.hstack(tiles[first : first + columns]) for first in range(0, len(tiles), columns)]
    return np.vstack([_bar(LEGEND, GREY, rows[0].shape[1]), *rows])


def _checked_tile(check: Check) -> Image:
    seen = check.view.corners.pixels[0]
    low, high = seen.min(axis=0), seen.max(axis=0)
    tile, place = _cut_out(read_image(check.view.file), (low + high) / 2, (high - low) * 1.4)
    for pixels, radius, colour, thickness in (
        (seen, 5, GREEN, 1),
        (check.predicted, 2, MAGENTA, -1),
    ):
        spots = np.clip(pixels @ place[:, :2] + place[:, 2] - 0.5, -100, 10_000)
        for x, y in np.rint(spots * 2**SUBPIXEL_BITS).astype(int).tolist():
            size = radius << SUBPIXEL_BITS
            cv2.circle(tile, (x, y), size, colour, thickness, cv2.LINE_AA, SUBPIXEL_BITS)
    errors = f"{check.pixels:.2f} px, {check.metres * 1000:.2f} mm"
    caption = f"{check.view.name}: {errors}{'' if check.kept else ', dropped'}"
    return np.vstack([_bar(caption, GREY if check.kept else RED), tile])


def _unusable_tile(file: Path | None, caption: str) -> Image:
    picture = read_image(file) if file else np.zeros((1, 1, 3), np.uint8)
    size_wh = np.array(picture.shape[1::-1])
    return np.vstack([_bar(caption, RED), _cut_out(picture, size_wh / 2, size_wh)[0]])


def _cut_out(picture: Image, middle: Floats, size_wh: Floats) -> tuple[Image, Floats]:
    """A tile with this part of the picture, and the 2x3 map from the picture's pixel edges."""
    scale = float((TILE_WH / size_wh).min())
    place = np.c_[np.eye(2) * scale, np.divide(TILE_WH, 2) - middle * scale]
    between_centres = place + np.c_[np.zeros((2, 2)), [(scale - 1) / 2] * 2]
    return cv2.warpAffine(picture, between_centres, TILE_WH), place


def _bar(text: str, colour: tuple[int, ...], width: int = TILE_WH[0]) -> Image:
    bar = np.full((BAR_HEIGHT, width, 3), colour, np.uint8)
    cv2.putText(bar, text, (6, 18), cv2.FONT_HERSHEY_SIMPLEX, 0.5, WHITE, 1, cv2.LINE_AA)
    return bar
