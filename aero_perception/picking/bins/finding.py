"""Finds every rectangular bin in a depth image, full or empty, with nothing known beforehand."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import product

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.picking.bins.basins import Basin, find_basins
from aero_perception.picking.bins.cloud import Cloud, Plane
from aero_perception.picking.bins.walls import (
    SLICES,
    Rectangle,
    Wall,
    fit_rectangle,
    measure_walls,
    wall_feet,
)
from aero_perception.picking.depth_grid import square
from aero_perception.picking.workspace import BinBox

SAME_UP = np.cos(np.radians(4))
MIN_FLOOR_SHARE = 0.02  # of a basin, for its floor to count as seen
MIN_FLOOR_SPREAD = 0.4  # of the basin's own, for the floor to give its own slope
MIN_HEIGHT = 0.006  # metres: a lower rim is a marking on a table
LEVEL_RIM = 0.15  # of its height, by which two walls may differ and be one rim
MIN_FLOOR_WIDTH_SHARE = 0.45  # of the opening: a narrower floor is that of a pit in a heap
MIN_SHORE_POINTS = 40
MIN_RIM_IN_VIEW = 0.7  # of a wall's length


@dataclass(frozen=True)
class FoundBin:
    """Its walls are measured from `origin`, which is on its floor, along `axes`."""

    origin: Floats
    axes: Floats  # (3, 3) with columns x, y and up
    walls: list[Wall | None]  # in the order of SIDES; None for one that is out of view
    floor_seen: bool  # if not, the floor is the bench, or the deepest gap in the heap
    cells: Flags  # of the cloud: its inside

    @property
    def whole(self) -> bool:
        return None not in self.walls

    @property
    def box(self) -> BinBox:
        """Of a whole one."""
        walls = [wall for wall in self.walls if wall]
        feet, heights = wall_feet(walls), [wall.height for wall in walls]
        centre = self.origin + self.axes[:, :2] @ (feet[1::2] - feet[::2]) / 2
        flares = np.array([wall.edge for wall in walls]) - feet
        size = (*(feet[1::2] + feet[::2]).tolist(), max(heights))
        box = BinBox((), size, wall_heights=tuple(heights), wall_flares=tuple(flares.tolist()))
        return box.placed(centre, self.axes)


def find_bins(cloud: Cloud) -> list[FoundBin]:
    """Also those that the border of the image cuts."""
    planes = cloud.planes()
    # A bin may stand tilted on its bench, so each large plane has its turn as the level.
    ups: list[Floats] = []
    for plane in planes:
        if all(plane.up @ up < SAME_UP for up in ups):
            ups.append(plane.up)
    found: list[FoundBin] = []
    for cut, up in product((False, True), ups):
        heights, taken = cloud.points @ up.astype("f4"), np.zeros_like(cloud.known)
        for each in found:
            taken |= each.cells & each.floor_seen
        for basin in find_basins(cloud, heights, taken, cut):
            if measured := _measured(cloud, basin, up, heights, planes):
                found.append(measured)
                taken |= basin.cells
    # With a wrong level, a bin's lower corner holds water too, but shows no floor.
    found.sort(key=lambda each: (not each.floor_seen, not each.whole, -each.cells.sum()))
    distinct: list[FoundBin] = []
    for each in found:
        if not any(_overlap(each.cells, other.cells) for other in distinct):
            distinct.append(each)
    return distinct


def _overlap(first: Flags, second: Flags) -> bool:
    return bool((first & second).sum() > min(first.sum(), second.sum()) / 2)


def _measured(
    cloud: Cloud, basin: Basin, up: Floats, heights: Floats, planes: list[Plane]
) -> FoundBin | None:
    shore, inside = basin.shore(cloud, heights), basin.cells & cloud.known
    if min(len(shore), inside.sum()) < MIN_SHORE_POINTS:
        return None
    seen = _floor(cloud, inside, up, heights)
    floor = seen or _hidden_floor(heights[inside], up, planes, cloud.tolerance)
    if floor.up @ up < SAME_UP**2:
        return None
    origin = shore.mean(axis=0) - floor.up * floor.heights(shore).mean()
    if not (outline := fit_rectangle((shore - origin) @ floor.axes[:, :2], cloud.tolerance)):
        return None
    axes = floor.axes @ cv2.Rodrigues(np.array([0, 0, outline.yaw]))[0]
    level = float(np.quantile(floor.heights(shore), 0.1))
    walls = measure_walls(cloud, basin, origin, axes, outline, level)
    if None in walls and not basin.cut:
        return None
    found = FoundBin(origin, axes, walls, seen is not None, basin.cells)
    found = replace(found, walls=_in_view(found, outline, cloud))
    return found if _is_bin(found) else None


def _in_view(found: FoundBin, outline: Rectangle, cloud: Cloud) -> list[Wall | None]:
    """Without the walls that run out of the image on their way up to the rim."""
    walls = list(found.walls)
    for side, wall in enumerate(walls):
        if wall:
            out = found.axes[:, side // 2] * (wall.edge + 2 * cloud.cell) * (side % 2 * 2 - 1)
            before, after = outline.distances.reshape(2, 2)[1 - side // 2]
            along = np.linspace(-before, after, SLICES)[:, None] * found.axes[:, 1 - side // 2]
            pixels = cloud.camera.project(
                found.origin + out + along + wall.height * found.axes[:, 2]
            )
            in_view = ((pixels > 0) & (pixels < cloud.camera.size_wh)).all(axis=1)
            if in_view.mean() < MIN_RIM_IN_VIEW:
                walls[side] = None
    return walls


def _is_bin(found: FoundBin) -> bool:
    heights = sorted(wall.height for wall in found.walls if wall)
    # Two sides of a corner still tell where a bin of a known size stands.
    if not (any(found.walls[:2]) and any(found.walls[2:])):
        return False
    # Seen with a wrong level, such as its scoop's, a bin has no two walls of one height.
    if heights[0] < MIN_HEIGHT or heights[-2] < (1 - LEVEL_RIM) * heights[-1]:
        return False
    if not found.whole:
        return True
    box = found.box
    openings = box.rim_edges.reshape(2, 2).sum(axis=1)
    return bool((box.size[:2] > MIN_FLOOR_WIDTH_SHARE * openings).all())


def _floor(cloud: Cloud, inside: Flags, up: Floats, heights: Floats) -> Plane | None:
    """The lowest level surface of some size. Little may lie under it, and that is mirror images."""
    tolerance, least = cloud.tolerance, max(12, MIN_FLOOR_SHARE * inside.sum())
    holed = np.nan_to_num(heights, nan=1e3)
    smooth = inside & (cv2.morphologyEx(holed, cv2.MORPH_GRADIENT, square(3)) < 2 * tolerance)
    ordered = np.sort(heights[smooth])
    counts = np.searchsorted(ordered, ordered + 2 * tolerance) - np.arange(len(ordered))
    if not (counts >= least).any():
        return None
    points, everything = cloud.points[smooth], cloud.points[inside]
    lowest = Plane(up, float(ordered[(counts >= least).argmax()]) + tolerance)
    # A floor that slopes begins as a strip along its lower edge, and grows from there.
    for may_slope in (True, False):
        floor = lowest
        for _ in range(6):
            on_floor = points[np.abs(floor.heights(points)) < tolerance]
            if len(on_floor) < least / 2:
                break
            level = Plane(up, float(np.median(on_floor @ up)))
            floor = Plane.through(on_floor) if may_slope else level
        else:
            if not may_slope or _spread(on_floor) > MIN_FLOOR_SPREAD * _spread(everything[::8]):
                break
    else:
        return None
    below = (floor.heights(everything) < -2 * tolerance).sum()
    return floor if below < len(on_floor) / 2 else None


def _hidden_floor(heights: Floats, up: Floats, planes: list[Plane], tolerance: float) -> Plane:
    """A bin stands on the highest bench that is under all its parts."""
    deepest = float(np.quantile(heights, 0.002))
    benches = [p for p in planes if p.up @ up > SAME_UP and p.level < deepest + 2 * tolerance]
    return max(benches, key=lambda plane: plane.level, default=Plane(up, deepest))


def _spread(points: Floats) -> float:
    """The deviation across the narrower way of a flat patch."""
    return float(np.sqrt(np.linalg.eigvalsh(np.cov(points.T))[1].clip(0)))
