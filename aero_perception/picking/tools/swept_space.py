"""How near points come to the space that two fingers sweep, on their way down and inwards."""

from __future__ import annotations

import numpy as np
from numba import njit

from aero_perception.core.arrays import Floats


@njit(cache=True, nogil=True, fastmath=True)
def room_around(
    points: Floats,
    positions: Floats,
    rotations: Floats,
    depths: Floats,
    extents: Floats,
    strays: int,
    ample: float,
) -> Floats:
    """For N grips: the room that all but `strays` of the points leave, up to `ample`.

    Where they leave none, the search stops at any negative number.
    A row of `extents` has a finger's half width, and from where to where it sweeps along y.
    """
    rooms, least = np.empty(len(positions)), np.empty(strays + 1)
    for grip in range(len(positions)):
        for rank in range(strays + 1):
            least[rank] = ample
        for point in range(len(points)):
            x = y = z = 0.0
            for axis in range(3):
                offset = points[point, axis] - positions[grip, axis]
                x += offset * rotations[grip, axis, 0]
                y += offset * rotations[grip, axis, 1]
                z += offset * rotations[grip, axis, 2]
            room = max(abs(x) - extents[grip, 0], abs(y) - extents[grip, 2], -depths[grip] - z)
            if room < least[strays] and abs(y) >= extents[grip, 1]:
                for rank in range(strays + 1):
                    least[rank], room = min(least[rank], room), max(least[rank], room)
                if least[strays] < 0:
                    break
        rooms[grip] = least[strays]
    return rooms
