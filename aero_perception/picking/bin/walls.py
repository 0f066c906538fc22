"""Measures one wall of a bin in its cross-section. It may slope, curve, or have little depth."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.sampling import quantile

SLICES, BANDS = 16, 12  # along a wall, and up it
LEDGE = 0.012  # metres: a stacking bin's rim rises again within this distance of its inner ledge
MAX_FLARE = (
    1.25  # over the height: a stacking bin's scoop has up to 1, and what is gentler is floor
)
MIN_SUPPORT = 0.35  # the share of a wall's length that must show a top or a face
# The stray readings behind an edge lie along the line of sight, and look like a wall there.
MIN_GRAZING = np.radians(2.5)


@dataclass(frozen=True)
class Wall:
    """What depth shows of a wall. Distances run outwards, and heights up from the floor."""

    section: Section
    height: float
    edge: float  # the inner edge of its top
    has_rim: bool  # a flat top, so it ends there and does not merely lose its depth
    # Its crest from above and from inside: (2, N) places along it with the edges or heights there.
    # Each is empty if it is no line.
    edges: Floats
    tops: Floats

    @cached_property
    def foot(self) -> float | None:
        """The place where it meets the floor, if depth shows its face."""
        return self.section.foot(self.height, self.edge)

    @property
    def straight(self) -> bool:
        return bool(self.edges.size and self.tops.size)

    @property
    def deviation(self) -> float:
        """How far its crest strays from a level line along the bin's axis."""
        return max(self.edges[1].std(), self.tops[1].std()) if self.straight else np.inf


@dataclass(frozen=True)
class Section:
    """The points near one side of a basin, seen along it. Slices vote, so parts do not count."""

    out: Floats
    heights: Floats
    slices: Floats
    inside: Flags  # whether each point is in the basin
    span: Floats  # (SLICES,) where along the side each slice is
    shore: float  # how far out the water reaches
    eye: tuple[float, float]  # how far out and how high the camera is
    cell: float
    tolerance: float  # of depth
    slack: float  # by which the bin may be warped; at least a cell

    def wall(self, level: float) -> Wall | None:
        """Measures the first top above `level`, going outwards from the shore."""
        level = max(level, 2 * self.tolerance + self.slack)  # above the floor's own waves
        walls = (self._measured(*top) for top in self._tops(level))
        first = next(walls, None)
        if not first or (first.has_rim and first.straight) or not (second := next(walls, None)):
            return first
        # A heap, or the stray readings behind a rim, end on the line of sight over that rim.
        sight = self.in_line(first.edge, first.height, second.height)
        behind_rim = abs(second.edge - sight) < 2 * self.slack or not first.straight
        goes_on = second.edge - first.edge < 2 * self.slack  # above a band without depth
        skipped = goes_on or (behind_rim and first.foot is None)
        return second if second.straight and skipped else first

    def below(self, height: float) -> Section:
        """Leaves out what is higher."""
        kept = self.heights < height
        arrays = ("out", "heights", "slices", "inside")
        return replace(self, **{name: getattr(self, name)[kept] for name in arrays})

    def in_line(self, out: float | Floats, height: float | Floats, to: float) -> Floats:
        """Gives how far out the line of sight through a place is at the height `to`."""
        return np.add(out, (self.eye[0] - out) * (to - height) / (self.eye[1] - height))

    def floor_end(self, edge: float = np.inf, height: float = 0.0) -> float:
        """Gives how far out the floor is seen, inside a rim at `edge` and `height`, or -inf."""
        on_floor = self.inside & (np.abs(self.heights) < self.tolerance) & (self.out < edge)
        # Under a rim that leans out, the camera sees the bench, which is as low as the floor.
        on_floor &= self.in_line(self.out, 0, height) < edge + self.cell
        return float(quantile(np.fmax(self._most(on_floor, self.out), -np.inf)))

    def foot(self, height: float, edge: float) -> float | None:
        """Fits the line from a wall's top down to the floor that most points lie on."""
        step = max(self.cell, self.tolerance / 2)
        low, high = 2 * self.tolerance, height - self._lip(height)
        start, stop = edge - MAX_FLARE * height, edge + 4 * step
        face = (self.heights > low) & (self.heights < high) & (self.out > start) & (self.out < stop)
        # What is not seen through the opening is the wall's outside.
        face[face] = self.in_line(self.out[face], self.heights[face], height) < edge + step
        if face.sum() < 2 * SLICES:
            return None
        out, heights = self.out[face], self.heights[face]
        count = int(np.clip((high - low) / self.cell / 3, 2, BANDS))
        bands = ((heights - low) / (high - low) * count).astype(int).clip(0, count - 1)
        places = np.arange(start, stop + step, step)
        met = np.zeros((count, len(places), SLICES), np.uint8)
        met[bands, ((out - start) / step).astype(int), self.slices[face]] = 1
        shares = cv2.dilate(met, np.ones((1, 3), np.uint8)).mean(axis=2) + met.mean(axis=2) / 10

        feet, tops = (each.ravel() for each in np.meshgrid(places, places[-7:]))
        leans = (tops - feet) / height
        grazing = np.arctan(leans) - np.arctan2(self.eye[0] - tops, self.eye[1] - height)
        possible = (leans >= 0) & (grazing > MIN_GRAZING)
        possible &= feet > self.floor_end(edge, height) - 4 * step
        middles = low + (high - low) * (np.arange(count) + 0.5) / count
        steps = ((feet[:, None] + leans[:, None] * middles - start) / step).astype(int)
        support = shares[np.arange(count), steps.clip(0, len(places) - 1)] * possible[:, None]
        best = support.sum(axis=1).argmax()
        # Lower down, a heap has points everywhere.
        if support[best, count // 2 :].mean() < MIN_SUPPORT:
            return None
        lean, foot = leans[best], feet[best]
        for _ in range(3):
            near = np.abs(out - foot - lean * heights) < step + lean * self.tolerance
            if near.sum() < SLICES or np.ptp(heights[near]) < (high - low) / 3:
                break
            lean, foot = np.polyfit(heights[near], out[near], 1)
        return max(float(foot), self._fillet_end())

    def _fillet_end(self) -> float:
        """Gives how far out a wide fillet is gentle enough to be floor, or -inf."""
        outward = self.out - MAX_FLARE * np.abs(self.heights)
        most = self._most(self.inside, outward)
        most[most < quantile(most)] = np.nan  # where parts lie on it
        tangent = self.inside & (outward > most[self.slices] - self.cell)
        wide = tangent.any() and np.median(self.heights[tangent]) > LEDGE
        return float(np.median(self.out[tangent])) if wide else -np.inf

    def _tops(self, level: float) -> Iterator[tuple[float, float]]:
        """Yields the height of each top above `level`, and how far out it stops rising."""
        start = self.shore - 2 * self.slack
        beyond = (self.out >= start) & (self.heights > 2 * self.tolerance)
        steps = ((self.out[beyond] - start) / self.cell).astype(int)
        tops = np.full((steps.max(initial=0) + 1, SLICES), -np.inf, np.float32)
        np.maximum.at(tops, (steps, self.slices[beyond]), self.heights[beyond])
        # A thin rim wanders between steps.
        reach = 2 + int(self.tolerance / self.cell)
        tops = np.sort(cv2.dilate(tops, np.ones((reach, 1), np.uint8), anchor=(0, reach - 1)))
        # A large part beside a wall, or a thing behind it, has a top too, but not along all of it.
        runs_along = np.logical_or.accumulate(tops[:, SLICES // 5] > level - self.tolerance)
        few = round(MIN_SUPPORT * SLICES)
        profile = np.where(runs_along, tops[:, few], tops[:, -few])
        runs_along[round(2 * LEDGE / self.cell) :] = True
        top, risen_to, risen_at = 0.0, -np.inf, 0
        for step in np.flatnonzero(profile > 0).tolist():
            ended = (step - risen_at) * self.cell > LEDGE or profile[step] < top - LEDGE / 2
            if top > level and ended and runs_along[step]:
                yield top, start + risen_at * self.cell
                level = top + self.slack
            if profile[step] > risen_to + self.tolerance:
                risen_to, risen_at = profile[step], step
            top = max(top, float(profile[step]))
        if top > level:
            yield top, start + risen_at * self.cell

    def _measured(self, top: float, end: float) -> Wall:
        near = (self.out > self.shore - LEDGE - 2 * self.slack) & (self.out < end + LEDGE)
        height = float(
            quantile(self.heights[near & (np.abs(self.heights - top) < 2 * self.tolerance)])
        )
        high = near & (self.heights > height - self._lip(height))
        edge = -float(quantile(self._most(high, -self.out))) - self.cell / 4
        on_top = near & (np.abs(self.heights - height) < self.tolerance)
        width = quantile(self._most(on_top, self.out) + self._most(on_top, -self.out))
        tops = self._most(near & (self.heights > height / 2), self.heights)
        edges = -self._most(
            near & (self.heights > tops[self.slices] - self._lip(height)), -self.out
        )
        has_rim = bool(width > 3 * max(self.cell, self.tolerance))
        return Wall(self, height, edge, has_rim, self._on_a_line(edges), self._on_a_line(tops))

    def _on_a_line(self, values: Floats) -> Floats:
        """Gives the (2, N) places and values on the Theil-Sen line, or none if many lie off it."""
        runs = self.span[:, None] - self.span + np.diag(np.full(SLICES, np.nan))
        residuals = values - self.span * quantile(((values[:, None] - values) / runs).ravel())
        near = np.abs(residuals - quantile(residuals)) < self.slack
        least = max(MIN_SUPPORT * SLICES, (1 - MIN_SUPPORT) * np.isfinite(values).sum())
        return np.array([self.span, values])[:, near & (near.sum() > least)]

    def _lip(self, height: float) -> float:
        """Gives how far under a wall's top its rounded lip begins."""
        return max(2 * self.tolerance, min(0.08 * height, LEDGE / 2))

    def _most(self, chosen: Flags, values: Floats) -> Floats:
        """Gives the highest of the chosen values in each slice, or NaN."""
        most = np.full(SLICES, -np.inf)
        np.maximum.at(most, self.slices[chosen], values[chosen].astype(float))
        return np.where(np.isfinite(most), most, np.nan)
