"""A mesh's depth image, seen from infinitely far away."""

from __future__ import annotations

import math

from numba import njit

from aero_perception.core.arrays import Floats, Integers


@njit(cache=True, nogil=True, error_model="numpy")
def rasterise(vertices: Floats, faces: Integers, depth: Floats) -> None:
    """Lowers `depth` to the nearest face. The vertices' x and y are pixel centres within it."""
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        ax, ay, az = vertices[a, 0], vertices[a, 1], vertices[a, 2]
        bx, by, bz = vertices[b, 0] - ax, vertices[b, 1] - ay, vertices[b, 2] - az
        cx, cy, cz = vertices[c, 0] - ax, vertices[c, 1] - ay, vertices[c, 2] - az
        area = bx * cy - by * cx
        if abs(area) < 1e-9:
            continue
        scale = 1 / area
        left, right = math.ceil(ax + min(0.0, bx, cx)), math.floor(ax + max(0.0, bx, cx))
        for y in range(math.ceil(ay + min(0.0, by, cy)), math.floor(ay + max(0.0, by, cy)) + 1):
            for x in range(left, right + 1):
                u = ((x - ax) * cy - (y - ay) * cx) * scale
                v = ((y - ay) * bx - (x - ax) * by) * scale
                if u >= -1e-6 and v >= -1e-6 and u + v <= 1 + 1e-6:
                    depth[y, x] = min(depth[y, x], az + u * bz + v * cz)
