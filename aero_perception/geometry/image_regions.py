"""How registered depth and the searched region lie in the image."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import GeometryError
from aero_perception.geometry.sampling import sample

# 848x480 beside 1280x720 differs by 0.6%, and 4:3 beside 16:9 by a third.
MAX_ASPECT_DIFFERENCE = 0.02


def check_registered_shape(depth: Floats, size_wh: tuple[int, int]) -> None:
    (rows, columns), (width, height) = depth.shape, size_wh
    if abs(columns * height / (rows * width) - 1) > MAX_ASPECT_DIFFERENCE:
        raise GeometryError(
            f"depth of {columns}x{rows} cannot be registered to an image of {width}x{height}: "
            "use the camera's aligned depth topic"
        )


def sample_depth(depth: Floats, size_wh: tuple[int, int], x: Floats, y: Floats) -> Floats:
    """The depth at image positions. Registered depth has the image's view, at any resolution."""
    return sample(depth, x * (depth.shape[1] / size_wh[0]), y * (depth.shape[0] / size_wh[1]))


def cut_sides(xyxy: Floats, size_wh: tuple[int, int], roi: tuple[int, ...] | None) -> Floats:
    """(N, 4): which sides of each box lie on the border of what was searched."""
    border = np.clip(roi or [0, 0, *size_wh], 0, [*size_wh, *size_wh])
    # The network sees 640 pixels across, and places an edge to within two of them.
    margin = max(2.0, (border[2:] - border[:2]).max() / 320)
    return (xyxy - border) * [1, 1, -1, -1] < margin
