"""Whether the camera has seen the space that the tool passes on its way in.

The height map holds only what has depth. A hand too near for depth is a hole in the image, and at
another place than the part under it, so the way in is followed through the image.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.sampling import sample
from aero_perception.picking.depth_grid import DepthGrid, grown, regions, sides
from aero_perception.picking.workspace import Workspace

# Metres up the way. Below the first, the height map judges, and the part's neighbours are in view.
STOPS = np.arange(0.025, 0.301, 0.0125)
# The narrowest holes that count, as wide as they look on the pile. Real depth has shadows of some
# millimetres beside every part. Above FINGER_HEIGHT, what is nearer to the camera looks wider.
FINGER_WIDTH, FINGER_HEIGHT, HAND_WIDTH = 0.016, 0.125, 0.045
STRIP_LENGTH = 0.06  # metres: longer than any hole that is too narrow for a hand, and round
HOLE_SHARE = 0.85  # not all: a camera makes up a few readings on what is too near
MAX_MARGIN_SHARE = 0.2  # of the image's side: by how much depth's view may be smaller on each side
MIN_DISTANCE = 0.05  # metres from the camera, where the way ends at the latest


def approach_unseen(starts: Floats, directions: Floats, space: Workspace) -> Flags:
    """For N tools that come down along (N, 3) directions to (N, K, 3) points, in the optical frame.

    What is beyond the border of the image is left to the motion planner.
    """
    x, y, distances = _way(starts, directions, space)
    is_behind = sample(space.coarse_depth.depth, x, y) < distances - 3 * space.depth_noise
    return is_behind.any(axis=(1, 2)) | _in_holes(x, y, space.coarse_depth)


def passes_holes(ends: Floats, directions: Floats, space: Workspace) -> Flags:
    """The same for a body, which comes down to `ends`. The height map has all that shows depth."""
    x, y, _ = _way(ends - STOPS[0] * directions[:, None], directions, space)
    return _in_holes(x, y, space.coarse_depth)


def _way(starts: Floats, directions: Floats, space: Workspace) -> tuple[Floats, Floats, Floats]:
    """(N, stops, K) each: the column and the row in the coarse depth, and the distance."""
    stops = starts[:, None] + STOPS[:, None, None] * directions[:, None, None]
    has_ended = stops[..., 2] <= MIN_DISTANCE
    stops[..., 2] = stops[..., 2].clip(MIN_DISTANCE)
    cells = space.camera.project(stops) * space.coarse_depth.cells_a_pixel
    cells[has_ended] = -1
    return cells[..., 0], cells[..., 1], stops[..., 2]


def _in_holes(x: Floats, y: Floats, grid: DepthGrid) -> Flags:
    unseen = np.zeros(len(x), bool)
    for highest, holes in _holes(grid):
        hidden = sample(holes.astype(np.uint8), x, y, outside=0) > 0
        unseen |= hidden[:, highest >= STOPS].any(axis=(1, 2))
    return unseen


def _holes(grid: DepthGrid) -> Iterator[tuple[float, Flags]]:
    """Those that may be something in the way, each with the height up to which it may."""

    def whole(middles: Flags, width: float) -> Flags:
        return grown(middles, grid.cells(width) + 2) & (grid.known < 1)

    if not (middles := grid.holes(FINGER_WIDTH, HOLE_SHARE)).any():
        return
    hands = grid.holes(HAND_WIDTH, HOLE_SHARE)
    yield np.inf, whole(hands, HAND_WIDTH) & _depth_field(grid)
    held = np.pad(hands[1:-1, 1:-1], 1, constant_values=True)
    for region in regions(grown(middles, grid.cells(FINGER_WIDTH))):
        # A long strip that nothing holds up is a steep wall, or its shadow.
        if max(sides(region)) * grid.cell > STRIP_LENGTH and not (region & held).any():
            middles &= ~region
    yield FINGER_HEIGHT, whole(middles, FINGER_WIDTH)


def _depth_field(grid: DepthGrid) -> Flags:
    """Many cameras have depth for less than the picture. High up, its border is the image's."""
    field = np.zeros(grid.known.shape, bool)
    limits = []
    for shares in (grid.known.mean(axis=1), grid.known.mean(axis=0)):
        usual = 0.75 * np.median(shares)  # the border is ragged
        margins = [int(np.argmax(each > usual)) for each in (shares, shares[::-1])]
        first, last = (margin * (margin < MAX_MARGIN_SHARE * len(shares)) for margin in margins)
        limits.append(slice(first, len(shares) - last))
    field[tuple(limits)] = True
    return field
