"""Finds the floor under a basin. It may slope or wave, and parts may hide it."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.morphology import square
from aero_perception.geometry.surface_fit import robust_deviation
from aero_perception.picking.bin.basins import Basin
from aero_perception.picking.bin.cloud import SAME_UP, Cloud, Plane

MIN_FLOOR_SHARE = 0.02  # of a basin, for its floor to count as seen
MIN_FLOOR_SPREAD = 0.4  # of the basin's own, for the floor to give its own slope


class Floor(NamedTuple):
    plane: Plane
    tolerance: float  # how far from the plane noise and waves put its points
    seen: bool
    gives_slope: bool  # enough of it is seen for that


def find_floor(cloud: Cloud, basin: Basin, up: Floats, benches: list[Plane]) -> Floor:
    """Takes the lowest level surface of some size. Only mirror images may lie under it."""
    x, y, width, height = cv2.boundingRect(basin.cells.astype(np.uint8))
    window = np.s_[2 * y : 2 * (y + height), 2 * x : 2 * (x + width)]
    heights = np.nan_to_num(cloud.points[window] @ up.astype("f4"), nan=1e3)
    steps = cv2.morphologyEx(heights, cv2.MORPH_GRADIENT, square(3))[::2, ::2]
    inside = basin.cells[y : y + height, x : x + width] & cloud.known[window][::2, ::2]
    stride = 1 + int(inside.sum()) // 4000
    points = cloud.points[window][::2, ::2][inside][::stride]
    smooth = points[steps[inside][::stride] < 2 * cloud.tolerance]
    ordered, least = np.sort(smooth @ up), max(12, MIN_FLOOR_SHARE * len(points))
    counts = np.searchsorted(ordered, ordered + 2 * cloud.tolerance) - np.arange(len(ordered))
    for may_slope in (True, False) if (counts >= least).any() else ():
        plane = Plane(up, float(ordered[(counts >= least).argmax()]) + cloud.tolerance)
        # The floor grows from its lowest patch, and then the band narrows to what it measures.
        tolerance = basin.slack if may_slope else cloud.tolerance
        for turn in range(8):
            on_floor = smooth[np.abs(plane.heights(smooth)) < tolerance]
            if len(on_floor) < least / 2:
                break
            plane = Plane.through(on_floor) if may_slope else Plane(up, (on_floor @ up).mean())
            if turn > 3:
                waves = 3 * robust_deviation(plane.heights(on_floor))
                tolerance = min(max(waves, cloud.tolerance), tolerance)
        else:
            wide = _spread(on_floor) > MIN_FLOOR_SPREAD * _spread(points)
            lowest = (plane.heights(points) < -2 * tolerance).sum() < len(on_floor) / 2
            if lowest and (not may_slope or (wide and plane.up @ up > SAME_UP**4)):
                return Floor(plane, tolerance, True, may_slope)
    # A bin stands on the highest bench that is under all its parts.
    deepest = float(np.quantile(points @ up, 0.002))
    under = [p for p in benches if p.up @ up > SAME_UP and p.level < deepest + 2 * cloud.tolerance]
    plane = max(under, key=lambda bench: bench.level, default=Plane(up, deepest))
    return Floor(plane, cloud.tolerance, False, False)


def _spread(points: Floats) -> float:
    """Gives the deviation across the narrower way of a flat patch."""
    return float(np.sqrt(np.linalg.eigvalsh(np.cov(points.T))[1].clip(0)))
