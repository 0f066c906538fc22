"""Whether the camera has seen the space that the tool passes on its way in.

The height map holds only what has depth. A hand too near for depth is a hole in the image, and at
another place than the part under it, so the way in is followed through the image.
"""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.sampling import sample
from aero_perception.picking.depth_grid import grown
from aero_perception.picking.workspace import Workspace

# Metres up the way. Below the first, the height map judges, and the part's neighbours are in view.
STOPS = np.arange(0.025, 0.301, 0.0125)
# Up to each height, the narrowest hole that counts, as wide as it looks on the pile. Real depth
# has shadows of some millimetres beside every part, and what is nearer to the camera looks wider.
NARROWEST_HOLES = ((0.125, 0.016), (np.inf, 0.045))
HOLE_SHARE = 0.85  # not all: a camera makes up a few readings on what is too near
MIN_DISTANCE = 0.05  # metres from the camera, where the way ends at the latest


def approach_unseen(starts: Floats, directions: Floats, space: Workspace) -> Flags:
    """For N tools that come down along (N, 3) directions to (N, K, 3) points, in the optical frame.

    What is beyond the border of the image is left to the motion planner.
    """
    grid = space.coarse_depth
    stops = starts[:, None] + STOPS[:, None, None] * directions[:, None, None]  # (N, stops, K, 3)
    in_front = stops[..., 2] > MIN_DISTANCE
    stops[..., 2] = stops[..., 2].clip(MIN_DISTANCE)
    x, y = np.moveaxis(space.camera.project(stops) * grid.cells_a_pixel, -1, 0)
    unseen = sample(grid.depth, x, y) < stops[..., 2] - 3 * space.depth_noise
    lowest = 0.0
    for highest, width in NARROWEST_HOLES:
        if (middles := grid.holes(width, HOLE_SHARE)).any():
            holes = grown(middles, grid.cells(width) + 2) & (grid.known < 1)
            stretch = (lowest < STOPS) & (highest >= STOPS)
            unseen |= (sample(holes.astype(np.uint8), x, y, outside=0) > 0) & stretch[:, None]
        lowest = highest
    return (unseen & in_front).any(axis=(1, 2))
