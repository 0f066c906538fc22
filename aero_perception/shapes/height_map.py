"""A mesh seen from straight above."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats, Integers


def height_map(vertices: Floats, faces: Integers, x: Floats, y: Floats, cell: float) -> Floats:
    """The highest z at each place of a grid, whose step is `cell`. NaN beside the mesh."""
    from aero_perception.shapes.rasteriser import rasterise  # Numba is slow to import

    depth = np.full(x.shape, np.inf, np.float32)
    cells = (vertices - [x[0, 0], y[0, 0], 0]) * [1 / cell, 1 / cell, -1]
    rasterise(cells, np.ascontiguousarray(faces, np.int64), depth)
    return np.where(np.isfinite(depth), -depth, np.nan)
