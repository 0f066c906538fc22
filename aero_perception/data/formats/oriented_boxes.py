"""Oriented boxes. Each becomes an outline, whose long side teaches an axis without a sign."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.data.formats.mending import bounds_of
from aero_perception.data.samples import Instance


def rotated(instance: Instance, degrees: float) -> Instance:
    """The box rotated clockwise about its centre, as CVAT and roLabelImg store it."""
    if degrees % 360 == 0:
        return instance
    x0, y0, x1, y1 = instance.xyxy
    corners = np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)])
    centre = corners.mean(axis=0)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    corners = (centre + (corners - centre) @ np.array([(cos, sin), (-sin, cos)])).round(6)
    return replace(instance, xyxy=bounds_of(corners), polygons=(outline_of_corners(corners),))


def outline_of_corners(corners: Floats) -> Floats:
    """An outline of the corners and each side's middle.

    Without the middles, a box rotated by a right angle would pass for an upright box.
    """
    middles = (corners + np.roll(corners, -1, axis=0)) / 2
    return np.stack([corners, middles], axis=1).reshape(-1, 2)
