"""Measures a bin's four walls. Each may slope, be lower than the others, or have no depth."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.sampling import quantile
from aero_perception.picking.bins.basins import Basin
from aero_perception.picking.bins.cloud import Cloud
from aero_perception.picking.workspace import SIDES

STRAIGHT = 0.003  # metres by which ribs and moulded ledges may stray from a wall's line
MIN_STRAIGHT_SHARE = 0.6  # of the shore; a bowl has under half
MIN_SIDE_SHARE = 0.25  # of a side's length that must be seen
MIDDLE_SHARE = 0.7  # of a wall, which leaves out round corners and the dip to a low front
SLICES, BANDS = 16, 12  # along a wall, and up it
RIM_SEARCH = 0.08  # metres outwards from the shore
LEDGE = 0.012  # a stacking bin's rim rises again within this distance of its inner ledge
RIM_WIDTH = 0.02
RIM_DROP = 0.005
MAX_FLARE = 1.5  # over the wall's height: the scoop of a stacking bin has about 1
MIN_WALL_SUPPORT = 0.35
# The stray readings behind an edge lie along the line of sight, and look like a wall there.
MIN_GRAZING = np.radians(2.5)
MAX_DRAFT = 0.14  # over the height; a wider strip without depth is a shadow, and no wall


class Rectangle(NamedTuple):
    yaw: float
    distances: Floats  # (4,) of its SIDES from the origin, outwards
    seen: Floats  # (4,) the share of each side's length that has points


@dataclass(frozen=True)
class Wall:
    """Distances run outwards from the origin, and heights up from the floor."""

    height: float
    edge: float  # the inner edge of its rim
    floor_end: float  # as far as depth shows the floor; -inf if it does not
    foot: float | None  # where it meets the floor, if depth shows its face


def fit_rectangle(xy: Floats, tolerance: float) -> Rectangle | None:
    """Through (N, 2) points on its sides. None if they lie on another shape."""
    gate = STRAIGHT + tolerance
    yaws = np.radians(np.arange(-45, 45, 1.5))
    outward = _outward(xy, yaws)  # (yaws, 4, N)
    distances = quantile(outward, 0.95)
    misfits = np.abs(outward - distances[..., None]).min(axis=1).clip(0, 2 * gate).mean(axis=1)
    yaw, distances = float(yaws[misfits.argmin()]), distances[misfits.argmin()]
    for _ in range(4):
        outward = _outward(xy, np.array([yaw]))[0]
        apart = np.abs(outward - distances[:, None])
        on_side = (apart < gate) & (apart == apart.min(axis=0))
        # How fast each point's distance grows as the rectangle turns.
        alongs, moment, inertia, seen = outward[[2, 3, 1, 0]], 0.0, 1e-12, np.zeros(4)
        for side in np.flatnonzero(on_side.sum(axis=1) > 3):
            out, along = outward[side, on_side[side]], alongs[side, on_side[side]]
            distances[side], along = np.median(out), along - along.mean()
            moment, inertia = moment + along @ out, inertia + along @ along
            seen[side] = np.sqrt(12) * along.std() / distances.reshape(2, 2)[1 - side // 2].sum()
        yaw -= moment / inertia
    return Rectangle(yaw, distances, seen) if on_side.any(0).mean() > MIN_STRAIGHT_SHARE else None


def _outward(xy: Floats, yaws: Floats) -> Floats:
    cosine, sine = np.cos(yaws)[:, None], np.sin(yaws)[:, None]
    x, y = xy[:, 0] * cosine + xy[:, 1] * sine, xy[:, 1] * cosine - xy[:, 0] * sine
    return np.stack([-x, x, -y, y], axis=1)


def measure_walls(
    cloud: Cloud, basin: Basin, origin: Floats, axes: Floats, shore: Rectangle, level: float
) -> list[Wall | None]:
    """From `origin` on the floor, along the `axes` of a shore that was taken at the height `level`.

    A side that is out of view has no wall.
    """
    points = (cloud.points[cloud.known] - origin.astype("f4")) @ axes.astype("f4")
    eye, cell, tolerance = -origin @ axes, cloud.cell, cloud.tolerance
    # Under a rim that leans out, the camera sees the bench, which is as low as the floor.
    is_bench = (points[:, 2] < 2 * tolerance) & ~basin.cells[cloud.known]
    points = points[~is_bench]
    walls: list[Wall | None] = []
    for index, (axis, sign) in enumerate(SIDES):
        before, after = shore.distances.reshape(2, 2)[1 - axis]
        along = (points[:, 1 - axis] - (after - before) / 2) / (MIDDLE_SHARE * (before + after))
        out = sign * points[:, axis]
        near = (np.abs(along) < 0.5) & (out > -shore.distances[index ^ 1] / 2)
        near &= out < shore.distances[index] + RIM_SEARCH
        slices = ((along[near] + 0.5) * SLICES).astype(int).clip(0, SLICES - 1)
        section = _Section(slices, out[near], points[near, 2], cell, tolerance)
        in_view = shore.seen[index] > MIN_SIDE_SHARE
        rim = section.rim(shore.distances[index], level) if in_view else None
        if rim is None:
            walls.append(None)
            continue
        wall = Wall(*rim, section.floor_end(rim[1]), None)
        walls.append(replace(wall, foot=section.foot(wall, sign * eye[axis], eye[2])))
    return walls


def wall_feet(walls: list[Wall]) -> Floats:
    """A wall whose face is not seen is taken to be like the others, as a moulded bin's are."""
    tallest = max(wall.height for wall in walls)
    tall = {side: wall for side, wall in enumerate(walls) if wall.height > 0.85 * tallest}
    seen = {side: wall.edge - wall.foot for side, wall in tall.items() if wall.foot is not None}
    feet = []
    for side, wall in enumerate(walls):
        if wall.foot is not None:
            flare = wall.edge - wall.foot
        elif seen:
            flare = seen.get(side ^ 1, float(np.median(list(seen.values()))))
            flare = min(flare, wall.edge - wall.floor_end)
        else:
            # Shadows and parts end the floor early, so the narrower gap is the wall's own.
            gap = min(each.edge - each.floor_end for each in (wall, tall.get(side ^ 1, wall)))
            flare = gap if gap < MAX_DRAFT * tallest else 0.0
        feet.append(wall.edge - max(flare, 0.0))
    return np.array(feet)


@dataclass(frozen=True)
class _Section:
    """The points near one wall, seen along it. Most slices must agree, so parts do not count."""

    slices: Floats
    out: Floats
    heights: Floats
    cell: float
    tolerance: float

    def rim(self, shore: float, level: float) -> tuple[float, float] | None:
        """Its height and its inner edge: the first top, going outwards from the shore."""
        inward = round(RIM_WIDTH / self.cell)
        start = shore - STRAIGHT - (inward + 1) * self.cell
        beyond = self.out >= start
        steps = ((self.out[beyond] - start) / self.cell).astype(int)
        tops = np.full((steps.max(initial=0) + 1, SLICES), -np.inf, np.float32)
        np.maximum.at(tops, (steps, self.slices[beyond]), self.heights[beyond])
        # A thin rim falls into one step or the next.
        tops = np.maximum(tops, np.vstack([tops[:1], tops[:-1]]))
        profile = quantile(tops, 0.6)
        # A large part beside the wall has a top too, but not along all of it.
        runs_along = np.logical_or.accumulate(quantile(tops[inward:], 0.2) > level - self.tolerance)
        runs_along[round(2 * LEDGE / self.cell) :] = True
        top, risen_at = -np.inf, 0
        for step in (inward + np.flatnonzero(np.isfinite(profile[inward:]))).tolist():
            ended = (step - risen_at) * self.cell > LEDGE or profile[step] < top - RIM_DROP
            if top > level - self.tolerance and ended and runs_along[step - inward]:
                break
            if profile[step] > top + self.tolerance:
                risen_at = step
            top = max(top, float(profile[step]))
        if top < level - self.tolerance:
            return None
        # Where a wall dips to a low front, the shore lies well out on the rim.
        while inward and profile[inward - 1] > top - self._rim_band(top):
            inward -= 1
        beyond = self.out >= start + inward * self.cell
        on_top = beyond & (self.out < start + risen_at * self.cell + LEDGE)
        on_top &= np.abs(self.heights - top) < 2 * self.tolerance
        height = float(np.median(self.heights[on_top]))
        high = beyond & (self.heights > height - self._rim_band(height))
        edge = -float(quantile(self._farthest(high, -self.out)))
        return (height, edge - self.cell / 4) if np.isfinite(edge) else None

    def floor_end(self, edge: float) -> float:
        on_floor = (np.abs(self.heights) < self.tolerance) & (self.out < edge)
        return float(quantile(self._farthest(on_floor, self.out)))

    def foot(self, wall: Wall, eye_out: float, eye_height: float) -> float | None:
        """Of the line from the rim down to the floor that most points lie on."""
        low, high = 2 * self.tolerance, wall.height - self._rim_band(wall.height)
        start, stop = wall.edge - MAX_FLARE * wall.height, wall.edge + 2 * STRAIGHT
        face = (self.heights > low) & (self.heights < high) & (self.out > start) & (self.out < stop)
        # What is not seen through the opening is the wall's outside.
        on_the_way = (wall.height - self.heights) / (eye_height - self.heights)
        face &= self.out + (eye_out - self.out) * on_the_way < wall.edge + self.cell
        if face.sum() < 2 * SLICES:
            return None
        out, heights = self.out[face], self.heights[face]
        count = int(np.clip((high - low) / self.cell / 3, 2, BANDS))
        bands = ((heights - low) / (high - low) * count).astype(int).clip(0, count - 1)
        places = np.arange(start, stop + self.cell, self.cell)
        met = np.zeros((count, len(places), SLICES), np.uint8)
        met[bands, ((out - start) / self.cell).astype(int), self.slices[face]] = 1
        shares = cv2.dilate(met, np.ones((1, 3), np.uint8)).mean(axis=2) + met.mean(axis=2) / 10

        tops = places[places > wall.edge - STRAIGHT]
        feet, tops = (each.ravel() for each in np.meshgrid(places, tops))
        leans = (tops - feet) / wall.height
        grazing = np.arctan(leans) - np.arctan2(eye_out - tops, eye_height - wall.height)
        possible = (leans >= 0) & (grazing > MIN_GRAZING) & (feet > wall.floor_end - 2 * STRAIGHT)
        middles = low + (high - low) * (np.arange(count) + 0.5) / count
        steps = ((feet[:, None] + leans[:, None] * middles - start) / self.cell).astype(int)
        support = shares[np.arange(count), steps.clip(0, len(places) - 1)] * possible[:, None]
        best = support.sum(axis=1).argmax()
        # Lower down, a heap has points everywhere.
        if support[best, count // 2 :].mean() < MIN_WALL_SUPPORT:
            return None
        lean, foot = leans[best], feet[best]
        for _ in range(3):
            near = np.abs(out - foot - lean * heights) < self.cell + lean * self.tolerance
            if near.sum() < SLICES or np.ptp(heights[near]) < (high - low) / 3:
                break
            lean, foot = np.polyfit(heights[near], out[near], 1)
        return float(foot)

    def _rim_band(self, height: float) -> float:
        return max(2 * self.tolerance, min(0.08 * height, RIM_DROP))

    def _farthest(self, chosen: Floats, values: Floats) -> Floats:
        """The highest of the chosen values in each slice, or -inf."""
        farthest = np.full(SLICES, -np.inf)
        np.maximum.at(farthest, self.slices[chosen], values[chosen].astype(float))
        return farthest
