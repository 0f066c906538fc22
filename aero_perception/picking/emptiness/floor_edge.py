"""Finds things in the picture of the strip along a bin's walls.

A wall's foot and its shadow stand out there too. But they run along the wall, and a part does not.
"""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.picking.bin_check import inner_half_size, within
from aero_perception.picking.bins.blind_spots import floor_cells, floor_picture
from aero_perception.picking.depth_grid import has_region
from aero_perception.picking.workspace import Workspace

MIN_OBJECT_CELLS = 4  # about an M3 washer


def edge_shows_object(space: Workspace, least_contrast: float, among: Flags | bool = True) -> bool:
    """`among` has a flag for each of the `floor_cells`."""
    box = space.bin
    assert box is not None
    places = box.to_own_frame(floor_cells(box))[..., :2]
    edge = ~within(places, inner_half_size(box)) & box.in_sight(places) & among
    colours = floor_picture(space).astype(np.float32)
    contrast = np.minimum(_unlike_row(colours), _unlike_row(colours.swapaxes(0, 1)).T)
    return has_region(edge & (contrast > least_contrast), MIN_OBJECT_CELLS)


def _unlike_row(colours: Floats) -> Floats:
    """Or the rows beside it, since a wall may run a little askew."""
    typical, rows = np.median(colours, axis=1, keepdims=True), np.ones((3, 1), np.uint8)
    darkest, brightest = cv2.erode(typical, rows), cv2.dilate(typical, rows)
    return np.maximum(darkest - colours, colours - brightest).max(axis=2)
