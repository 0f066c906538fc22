"""Where a bin's floor never has depth, such as in the shadow of the camera's projector.

A hole in depth may hide a part. So one that was taught is excused only while the picture there is
still that of the empty bin, and not if it is too dark to show a part.
"""

from __future__ import annotations

import base64
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.geometry.sampling import sample
from aero_perception.picking.depth_grid import grown, has_region, square
from aero_perception.picking.workspace import BinBox, Workspace

CELL = 0.002  # metres
MIN_LEVEL = 12  # of 255: in a darker place, steel cannot be told from the floor
# A place has changed if a colour differs by this share, and by a few levels of noise on top.
CHANGE_SHARE, CHANGE_LEVELS = 0.15, 4
MIN_CHANGED_CELLS = 3  # under the area of an M3 washer
MAX_CELLS = 1500**2  # of the largest bin
_BLIND, _BESIDE = 255, 128  # in the alpha channel


@dataclass(frozen=True)
class BlindSpots:
    """Arrays have a cell for each CELL of the floor, with rows along the bin's y."""

    blind: Flags
    colours: Image  # of the empty bin, in and beside the blind cells
    floor_colour: Floats  # of the rest, which tells how the exposure has changed since

    @classmethod
    def of_empty_bin(cls, space: Workspace, blind: Flags) -> BlindSpots:
        colours = floor_picture(space)
        kept = colours * grown(blind, 3)[..., None]
        return cls(blind, kept, _typical(colours, blind))

    def encoded(self) -> str:
        """A PNG in base64, so that the parameter file, and a snapshot, need no second file."""
        alpha = np.where(self.blind, _BLIND, _BESIDE * grown(self.blind, 3))
        first_row = np.tile([*self.floor_colour, 0], (1, len(alpha.T), 1))
        pixels = np.vstack([first_row, np.dstack([self.colours, alpha])]).astype(np.uint8)
        png = cv2.imencode(".png", pixels, [cv2.IMWRITE_PNG_COMPRESSION, 9])[1]
        return base64.b64encode(png.tobytes()).decode()

    def covers(self, box: BinBox, on_floor: Floats) -> Flags:
        """For (N, ..., 2) positions from the middle of the floor."""
        x, y = np.moveaxis((on_floor / box.size[:2] + 0.5) * self.blind.shape[::-1], -1, 0)
        return sample(self.blind.astype(np.uint8), x, y, outside=0) > 0

    def look_unchanged(self, space: Workspace) -> bool:
        now = floor_picture(space, self.blind.shape)
        gain = (_typical(now, self.blind) + CHANGE_LEVELS) / (self.floor_colour + CHANGE_LEVELS)
        if (self.colours * gain).max(axis=2)[self.blind].min() < MIN_LEVEL / 2:
            return False  # the light has dropped too far
        # An edge may have moved by a cell.
        darkest, brightest = (
            (extreme(self.colours, square(3)) * gain).clip(0, 255)
            for extreme in (cv2.erode, cv2.dilate)
        )
        changed = now < (1 - CHANGE_SHARE) * darkest - CHANGE_LEVELS
        changed |= now > (1 + CHANGE_SHARE) * brightest + CHANGE_LEVELS
        return not has_region(changed.any(axis=2) & self.blind, MIN_CHANGED_CELLS)


@lru_cache(maxsize=4)
def decode_blind_spots(text: str) -> BlindSpots | None:
    """None for no text. Raises ValueError for any that `encoded` did not write."""
    if not text:
        return None
    png = base64.b64decode(text, validate=True)
    width, height = (int.from_bytes(png[start : start + 4], "big") for start in (16, 20))
    if not (png.startswith(b"\x89PNG") and 0 < width * height <= MAX_CELLS):
        raise ValueError
    pixels = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None or pixels.shape[2:] != (4,) or not (pixels[1:, :, 3] == _BLIND).any():
        raise ValueError
    colours = np.ascontiguousarray(pixels[1:, :, :3])
    return BlindSpots(pixels[1:, :, 3] == _BLIND, colours, pixels[0, 0, :3].astype(float))


def floor_cells(box: BinBox, shape: tuple[int, ...] | None = None) -> Floats:
    """(rows, columns, 3): their middles, in the optical frame."""
    counts = shape[::-1] if shape else np.maximum(np.divide(box.size[:2], CELL).round(), 1)
    x, y = (((np.arange(n) + 0.5) / n - 0.5) * box.size[axis] for axis, n in enumerate(counts))
    return box.floor_centre + np.dstack(np.meshgrid(x, y)) @ box.axes[:, :2].T


def floor_picture(space: Workspace, shape: tuple[int, ...] | None = None) -> Image:
    assert space.bin is not None
    return floor_means(space, space.image, shape)


def floor_means(space: Workspace, whole: Floats, shape: tuple[int, ...] | None = None) -> Floats:
    """Over each cell, of an image of the whole view."""
    assert space.bin is not None
    scale = np.divide(whole.shape[1::-1], space.camera.size_wh)
    across = max(1, round(CELL * space.camera.focal_xy[0] * scale[0] / space.bin.floor_centre[2]))
    x, y = np.moveaxis(space.camera.project(floor_cells(space.bin, shape)) * scale, -1, 0)
    return sample(cv2.blur(whole, (across, across)), x, y, outside=0)


def _typical(colours: Image, blind: Flags) -> Floats:
    return np.median(colours[~blind] if (~blind).any() else colours[blind], axis=0)
