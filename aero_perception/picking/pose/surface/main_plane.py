"""The plane that most of a surface lies on."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.bin.cloud import Plane

MOST_POINTS, ROUNDS = 1000, 4


def main_plane(points: Floats) -> Plane:
    """Fits a plane by least trimmed squares: each round keeps the nearer half of the points."""
    some = points[:: 1 + len(points) // MOST_POINTS]
    plane = Plane.through(some)
    for _ in range(ROUNDS):
        distances = np.abs(plane.heights(some))
        plane = Plane.through(some[distances <= np.median(distances)])
    return plane
