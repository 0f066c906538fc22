"""A mesh's depth image, seen from infinitely far away."""

from __future__ import annotations

import math

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.jit import njit


@njit(cache=True, nogil=True, error_model="numpy")
def rasterise(vertices: Floats, faces: Integers, depth: Floats) -> None:
    """Lowers `depth` to the nearest face. The vertices' x and y count pixel centres."""
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        ax, ay, az = vertices[a, 0], vertices[a, 1], vertices[a, 2]
        bx, by, bz = vertices[b, 0] - ax, vertices[b, 1] - ay, vertices[b, 2] - az
        cx, cy, cz = vertices[c, 0] - ax, vertices[c, 1] - ay, vertices[c, 2] - az
        top = max(math.ceil(ay + min(0.0, by, cy)), 0)
        bottom = min(math.floor(ay + max(0.0, by, cy)) + 1, len(depth))
        left = max(math.ceil(ax + min(0.0, bx, cx)), 0)
        right = min(math.floor(ax + max(0.0, bx, cx)) + 1, depth.shape[1])
        area = bx * cy - by * cx
        if (top >= bottom) | (left >= right) | (abs(area) < 1e-9):
            continue
        scale = 1 / area
        for y in range(top, bottom):
            for x in range(left, right):
                u = ((x - ax) * cy - (y - ay) * cx) * scale
                v = ((y - ay) * bx - (x - ax) * by) * scale
                # Without a branch, which would be mispredicted at each of a small face's edges.
                z = az + u * bz + v * cz if min(u, v, 1 - u - v) >= -1e-6 else math.inf
                depth[y, x] = min(depth[y, x], z)
