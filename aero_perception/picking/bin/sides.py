"""Measures the four sides of a basin, in axes that the walls themselves correct."""

from __future__ import annotations

from dataclasses import dataclass, replace

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.morphology import grown
from aero_perception.geometry.sampling import cross, quantile, unit
from aero_perception.picking.bin.basins import Basin
from aero_perception.picking.bin.cloud import Cloud, Plane
from aero_perception.picking.bin.floors import Floor, find_floor
from aero_perception.picking.bin.model import SIDES
from aero_perception.picking.bin.walls import BANDS, MIN_SUPPORT, SLICES, Section, Wall

MIDDLE_SHARE = 0.7  # of a wall, which leaves out round corners and the dip to a low front
SAME_HEIGHT = 0.85  # of one wall's height, for another to have the same rim


@dataclass(frozen=True)
class Side:
    """One side of a bin. A place there is so far out, along and up."""

    cloud: Cloud
    origin: Floats  # on the floor, and the same for all sides
    axes: Floats  # (3, 3) with columns out, along and up
    section: Section
    wall: Wall | None

    def look(self, out: Floats, heights: Floats) -> tuple[Flags, Floats]:
        """Tells which of (N, SLICES) places are in the image, and how far behind the reading is."""
        places = np.dstack(np.broadcast_arrays(out[:, None], self.section.span, heights[:, None]))
        points = (self.origin + places @ self.axes.T).reshape(-1, 3)
        points[:, 2] = points[:, 2].clip(1e-3)
        cells = self.cloud.cells_at(self.cloud.camera.project(points))
        in_view = ((cells >= 0) & (cells < self.cloud.known.shape[::-1])).min(axis=1)
        columns, rows = np.where(in_view[:, None], cells, 0).astype(int).T
        behind = np.where(in_view, self.cloud.points[rows, columns, 2] - points[:, 2], np.nan)
        return in_view.reshape(-1, SLICES), behind.reshape(-1, SLICES)

    def unseen_to(self, out: float, low: float, high: float, lean: float) -> float:
        """Gives how high a wall could rise from `low` before the camera would see through it."""
        heights = np.linspace(low, high, BANDS)
        _, behind = self.look(out + lean * (heights - low), heights)
        # Along a grazing ray, a small error across it is a large one in depth.
        margin = 4 * (self.section.slack + self.cloud.tolerance)
        through = (behind > margin).mean(axis=1) > MIN_SUPPORT
        return float(heights[max(0, through.argmax() - 1)]) if through.any() else high


def measure_sides(cloud: Cloud, basin: Basin, benches: list[Plane]) -> tuple[Floor, list[Side]]:
    """The floor, and the sides in the order of SIDES. There are none if under two have a wall."""
    x, y, width, height = cv2.boundingRect(basin.cells.astype(np.uint8))
    margin = 2 * max(width, height)
    window = np.s_[
        max(0, 2 * y - margin) : 2 * (y + height) + margin,
        max(0, 2 * x - margin) : 2 * (x + width) + margin,
    ]
    known, axes = cloud.known[window], basin.axes
    points = np.ascontiguousarray(cloud.points[window][known].T)
    inside = grown(basin.cells_of(cloud)[window], 5)[known]  # the water stops short of a wall
    floor = find_floor(cloud, basin, axes[:, 2], benches)
    sides = _sides(cloud, basin, floor, axes[:, 0], points, inside)
    if not sides:
        return floor, sides
    axes = sides[1].axes @ _correction(sides)
    if not floor.gives_slope:
        floor = find_floor(cloud, basin, axes[:, 2], benches)
    return floor, _sides(cloud, basin, floor, axes[:, 0], points, inside)


def _sides(
    cloud: Cloud, basin: Basin, floor: Floor, x: Floats, points: Floats, inside: Flags
) -> list[Side]:
    up, middle = floor.plane.up, basin.wet.mean(axis=0)
    origin, y = middle - up * floor.plane.heights(middle), unit(cross(up, x))
    level_axes = np.column_stack([cross(y, up), y])
    size = np.ptp(basin.wet @ level_axes, axis=0)
    level = float(quantile(floor.plane.heights(basin.wet), 0.995))
    tolerance, sides = max(cloud.tolerance, floor.tolerance / 2), []
    for axis, sign in SIDES:
        outwards = sign * level_axes[:, axis]
        axes = np.array([outwards, cross(up, outwards), up], "f4")
        eye = -axes @ origin.astype("f4")
        out, along, _ = axes @ basin.wet.T + eye[:, None]
        shore = float(quantile(out, 0.995))
        along = along[out > shore - size[axis] / 4]
        length = MIDDLE_SHARE * np.ptp(along) + cloud.cell
        start = (along.min() + along.max() - length) / 2
        out, along, heights = axes @ points + eye[:, None]
        # The rim of a wall that hides floor is far from the shore, on the way to the camera.
        reach = max(size.max(), eye[0] - shore) / 2
        near = (along > start) & (along < start + length) & (heights < eye[2])
        near = np.flatnonzero(near & (out > shore - size[axis]) & (out < shore + reach))
        section = Section(
            out[near],
            heights[near],
            ((along[near] - start) / length * SLICES).astype(int).clip(0, SLICES - 1),
            inside[near],
            start + (np.arange(SLICES) + 0.5) * length / SLICES,
            shore,
            (float(eye[0]), float(eye[2])),
            cloud.cell,
            tolerance,
            max(basin.slack, cloud.cell),
        )
        in_view = length > MIDDLE_SHARE * MIN_SUPPORT * size[1 - axis]
        sides.append(Side(cloud, origin, axes.T, section, section.wall(level) if in_view else None))
    walls = [side.wall for side in sides if side.wall]
    if not any(wall.straight for wall in walls):
        return []
    usual = sorted(wall.height for wall in walls)[:2][-1]
    sides = [replace(side, wall=_own_wall(side, level, usual)) for side in sides]
    return sides if sum(side.wall is not None for side in sides) > 1 else []


def _own_wall(side: Side, level: float, usual: float) -> Wall | None:
    """Looks again at a side with no wall, or with one far above the others' `usual` height."""
    wall, section = side.wall, side.section
    if wall and SAME_HEIGHT * wall.height < usual:
        return wall
    # An arm may reach over the rim.
    under = section.below(usual / SAME_HEIGHT).wall(level) if wall and wall.foot is None else None
    if under and under.straight and abs(under.height - usual) < section.slack:
        return under
    # Where a wall loses its depth under water, the first top is none, or a taller neighbour's.
    inner = section.wall(level / 3)
    if not inner or not inner.edges.size:
        return wall
    if wall:
        return inner if not inner.has_rim and inner.height > usual / 2 else wall
    return inner if inner.foot is not None else None


def _correction(sides: list[Side]) -> Floats:
    """Gives the rotation that makes the walls' crests parallel to the axes, by least squares."""
    moments, inertias = np.zeros(3), np.full(3, 1e-12)
    for (axis, sign), wall in zip(SIDES, (side.wall for side in sides), strict=True):
        if wall and (wall.straight or wall.has_rim):
            for (along, values), about, sense in ((wall.edges, 2, -1), (wall.tops, axis, sign)):
                along = along - along.sum() / max(1, len(along))
                moments[about] += sense * along @ values
                inertias[about] += along @ along
    return cv2.Rodrigues(moments / inertias)[0]
