"""The bin and its surroundings as they were taught: a picture and heights, without the parts.

Both are maps on the plane of the bin's floor. A point lies in the cell where the taught camera's
ray through it meets that plane. So the maps move with the bin, and suit any image size.
"""

from __future__ import annotations

import base64
import math
import struct
from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.depth_grid import DepthGrid
from aero_perception.geometry.morphology import local_range, square
from aero_perception.geometry.sampling import sample
from aero_perception.picking.bin.model import UNMOVED, BinBox, render_bin

CELL = 0.0012  # metres: a part of 3 mm covers several
MAX_CELLS_ACROSS = 1500  # of a stored map; teaching writes a third of that at most
MIN_LEVEL = 12  # of 255: in a darker place, steel cannot be told from the floor
# A place has changed if a colour differs by this share, and by a few levels of noise on top.
CHANGE_SHARE, CHANGE_LEVELS = 0.15, 4
MAX_LEFT_OUT_SHARE = 0.02  # of an empty bin's floor: drain holes, which look like parts
SOFT_LIGHT = 0.04  # metres over which the light may vary by as much, as under an arm's shadow
# The stored form: heights are 16-bit steps around the middle value, and two values are marks.
_HEADER, _VERSION = struct.Struct("<B?5fI"), 1
_STEP, _LEVEL, _LEFT_OUT, _NO_DEPTH = 0.0001, 2**15, 0, 1


@dataclass(frozen=True, eq=False)
class Background:
    eye: Floats  # the taught camera, in the bin's frame
    half_size: Floats  # of the maps, around the middle of the floor
    colours: Image  # black where the camera did not look
    heights: Floats  # above the floor; NaN where there was no depth
    taught: Flags  # false where a part may have been, or the camera did not look
    was_empty: bool = True  # if not, parts may have left shadows and mirror images on the rest

    @classmethod
    def of(cls, box: BinBox, grid: DepthGrid, image: Image, bare: Flags) -> Background:
        """Builds the background from a view of the bin, in which the `bare` cells show no part."""
        half_size = box.rim_edges.reshape(2, 2).max(axis=1) + box.half_size.max() + box.size[2] / 2
        cell = max(grid.cell, 6 * half_size.max() / MAX_CELLS_ACROSS)
        shape = (2 * half_size / cell).round().astype(int)[::-1]
        points = box.to_optical_frame(_cell_middles(half_size, shape))
        x, y = np.moveaxis(grid.camera.project(points.clip((-np.inf, -np.inf, 1e-3))), -1, 0)
        heights = box.to_own_frame(grid.points)[..., 2].astype(np.float32)
        floor = render_bin(box, grid.camera).floor
        return cls(
            -box.centre,
            half_size,
            sample(grid.resampled(image), x, y, outside=0),
            sample(heights, x, y),
            sample(bare.astype(np.uint8), x, y, outside=0) > 0,
            bool((floor & ~bare).sum() < MAX_LEFT_OUT_SHARE * floor.sum()),
        )

    def encoded(self) -> str:
        """The background as base64, so that a parameter file or a snapshot needs no second file."""
        steps = (np.nan_to_num(self.heights) / _STEP + _LEVEL).round().clip(2, 2**16 - 1)
        steps = np.select([~self.taught, np.isnan(self.heights)], [_LEFT_OUT, _NO_DEPTH], steps)
        heights = cv2.imencode(".png", steps.astype(np.uint16), [cv2.IMWRITE_PNG_COMPRESSION, 9])[1]
        colours = cv2.imencode(".png", self.colours & 0xFC, [cv2.IMWRITE_PNG_COMPRESSION, 9])[1]
        header = _HEADER.pack(_VERSION, self.was_empty, *self.eye, *self.half_size, len(heights))
        return base64.b64encode(header + heights.tobytes() + colours.tobytes()).decode()

    @cached_property
    def points(self) -> Floats:
        """The (rows, columns, 3) points in the bin's frame, with NaN where there was no depth."""
        on_floor = _cell_middles(self.half_size, self.heights.shape)
        return on_floor + (self.eye - on_floor) * (self.heights / self.eye[2])[..., None]


@dataclass(frozen=True)
class Expectation:
    """The background on a camera's grid. An edge may have moved a little, so it has ranges."""

    taught: Flags
    holes: Flags  # there was no depth here, or just beside it
    heights: Floats
    highest: Floats
    colours: Floats
    colour_range: tuple[Floats, Floats]

    def unchanged(self, grid: DepthGrid, image: Image) -> tuple[Flags, Flags]:
        """The cells that look as they were taught, and those of them that could show a part."""
        now, pictured = grid.resampled(image).astype(np.float32), _any_channel(self.colours > 0)
        gains = (now + CHANGE_LEVELS) / (self.colours + CHANGE_LEVELS)
        some = gains[::4, ::4][pictured[::4, ::4]]
        exposure = np.median(some, axis=0) if len(some) else np.ones(3, np.float32)
        light = (gains / exposure).clip(1 - CHANGE_SHARE, 1 + CHANGE_SHARE)
        light = cv2.blur(light, (grid.cells(SOFT_LIGHT),) * 2) * exposure
        darkest, brightest = (np.minimum(each * light, 255) for each in self.colour_range)
        changed = now < (1 - CHANGE_SHARE) * darkest - CHANGE_LEVELS
        changed |= now > (1 + CHANGE_SHARE) * brightest + CHANGE_LEVELS
        unchanged = self.taught & ~_any_channel(changed)
        return unchanged, unchanged & _any_channel(brightest >= MIN_LEVEL)


@lru_cache(maxsize=4)
def expectation(background: Background, box: BinBox, camera: CameraModel) -> Expectation:
    points, eye = render_bin(box, camera).points, background.eye
    on_floor = eye[:2] + (points[..., :2] - eye[:2]) * eye[2] / (eye[2] - points[..., 2:])
    cells = (on_floor / background.half_size + 1) / 2 * background.heights.shape[::-1]
    x, y = np.moveaxis(cells, -1, 0)
    taught = sample(background.taught.astype(np.uint8), x, y, outside=0) > 0
    heights = np.where(taught, sample(background.heights, x, y), np.float32(np.nan))
    holes = taught & np.isnan(heights)
    heights = np.where(np.isnan(heights), points[..., 2], heights)
    colours = sample(background.colours, x, y, outside=0).astype(np.float32)
    side = 2 * math.ceil(UNMOVED * camera.focal_xy[0] / box.floor_centre[2]) + 1
    return Expectation(
        taught,
        cv2.dilate(holes.astype(np.uint8), square(side)) > 0,
        heights,
        local_range(heights, side)[1],
        colours,
        local_range(colours, side),
    )


@lru_cache(maxsize=4)
def decode_background(text: str) -> Background | None:
    """Decodes what `encoded` wrote. None for no text, and ValueError for any other."""
    if not text:
        return None
    data = base64.b64decode(text, validate=True)
    version, was_empty, *numbers, length = _HEADER.unpack(data[: _HEADER.size].ljust(_HEADER.size))
    steps = _decoded_png(data[_HEADER.size :][:length])
    colours = _decoded_png(data[_HEADER.size :][length:])
    is_whole = steps.dtype == np.uint16 and colours.shape == (*steps.shape, 3)
    if not (version == _VERSION and is_whole and all(0 < each < 100 for each in numbers[2:])):
        raise ValueError
    heights = np.where(steps > _NO_DEPTH, (steps.astype(np.float32) - _LEVEL) * _STEP, np.nan)
    colours = np.where(steps[..., None] > _LEFT_OUT, colours | 2, colours)
    return Background(
        np.array(numbers[:3]), np.array(numbers[3:]), colours, heights, steps > _LEFT_OUT, was_empty
    )


@lru_cache(maxsize=4)
def migrate_blind_spots(text: str, box: BinBox) -> Background | None:
    """The background that `bin_blind_spots` holds: the picture where the floor has no depth.

    It is a PNG of the floor whose alpha marks those cells, below a row of the floor's own colour.
    """
    if not text:
        return None
    pixels = _decoded_png(base64.b64decode(text, validate=True))
    if pixels.shape[2:] != (4,) or not (blind := pixels[1:, :, 3] == 255).any():
        raise ValueError
    colours = np.where(pixels[1:, :, 3:] > 0, pixels[1:, :, :3], pixels[0, 0, :3])
    heights = np.full(blind.shape, np.nan, np.float32)
    return Background(-box.centre, box.half_size, colours, heights, blind)


def _decoded_png(data: bytes) -> Image:
    sides = [int.from_bytes(data[start : start + 4], "big") for start in (16, 20)]
    if not (data.startswith(b"\x89PNG") and max(sides) <= MAX_CELLS_ACROSS + 1):
        raise ValueError
    if (pixels := cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)) is None:
        raise ValueError
    return pixels


def _cell_middles(half_size: Floats, shape: tuple[int, ...]) -> Floats:
    """The (rows, columns, 3) middles of the cells, on the floor's plane."""
    x, y = (((np.arange(n) + 0.5) / n * 2 - 1) * half_size[i] for i, n in enumerate(shape[::-1]))
    return np.dstack([*np.meshgrid(x, y), np.zeros(shape)])


def _any_channel(flags: Flags) -> Flags:
    return flags[..., 0] | flags[..., 1] | flags[..., 2]
