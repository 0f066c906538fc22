"""Compares a floor with what it should be: the taught background, or else a bare plane."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.depth_grid import DepthGrid
from aero_perception.geometry.morphology import convex_hull, grown, local_means, opened, shrunk
from aero_perception.geometry.surface_fit import fit_residuals, robust_deviation
from aero_perception.picking.bin import background
from aero_perception.picking.bin.model import render_bin, within
from aero_perception.picking.scene.bin_check import FLOOR_TOLERANCE, inner_half_size
from aero_perception.picking.scene.marks import (
    DEVIATIONS,
    MarkedFloor,
    unlike_shading,
    unlike_surroundings,
)
from aero_perception.picking.scene.workspace import Workspace

MIN_HEIGHT = 0.00115  # metres: above the 1 mm steps of 16-bit depth, under an M6 washer's 1.6 mm
THINNEST = 1 / 15  # a part's height over its width: a wide washer's
AREA_SHARE = 0.25  # of the square of a part's width: a washer with half of it out of sight
RESOLVED_CELLS = 1.5  # across the narrowest thing whose height depth shows


@dataclass(frozen=True)
class FloorSurvey:
    """Maps on `grid` of what differs, without what is too small for the smallest part."""

    grid: DepthGrid
    things: Flags  # depth shows something
    holes: Flags  # there is no depth where there should be
    changes: Flags  # the picture is not the taught one
    marks: Flags  # the picture shows something that depth cannot show to be flat
    fill: float  # metres by which all of the floor lies too high


def survey_floor(
    space: Workspace, smallest: float, searched: Flags | bool = True, bin_has_moved: bool = False
) -> FloorSurvey:
    """Surveys the bin's floor within the `searched` cells. `smallest` is a part's width."""
    box, grid = space.bin, space.grid(background.CELL)
    assert box is not None
    model, heights = (
        render_bin(box, grid.camera),
        box.to_own_frame(grid.points)[..., 2].astype("f4"),
    )
    known, floor = np.isfinite(heights), model.floor & searched
    inner = floor & within(model.points, inner_half_size(box))
    least_cells = max(3, AREA_SHARE * (smallest / grid.cell) ** 2)
    nothing = np.zeros_like(floor)
    if space.on_plane:
        marks = unlike_shading(grid, space.image, inner)
        marks &= inner | shrunk(convex_hull(floor & ~marks), 3)
        return FloorSurvey(grid, nothing, nothing, nothing, _large(marks, least_cells), 0.0)
    if (inner & (np.abs(heights) < 2 * FLOOR_TOLERANCE)).sum() <= (inner & known).sum() / 2:
        return FloorSurvey(grid, inner & known, inner & ~known, nothing, nothing, 0.0)

    fill, relief, stands_out = _Relief(space, smallest, inner, floor).of(heights)
    fill *= fill > FLOOR_TOLERANCE / 2
    # A bare floor is convex, so what lies along a wall is within its hull, wherever that wall is.
    region = inner | shrunk(convex_hull(opened(floor & known & ~stands_out, 3)), 3) & searched
    # What is lower than the rest lies beside a sheet.
    things = stands_out & (region | floor & (relief < -MIN_HEIGHT))
    holes, changes, unchanged = floor & ~known, nothing, nothing

    if space.background is not None:
        expected = background.expectation(space.background, box, grid.camera)
        unchanged, telling = expected.unchanged(grid, space.image)
        holes &= ~(expected.holes & telling)
        # From another place, or around other parts, the walls and the shadows looked different.
        is_exact = space.background.was_empty and not bin_has_moved
        lower = model.opening & (model.points[..., 2] < box.heights.min() / 2) & searched
        taught = expected.taught & (lower if is_exact else region)
        changes = _large(taught & ~unchanged, least_cells) & is_exact
        if (inner & taught & known).sum() > inner.sum() / 4:
            play = expected.highest - expected.heights
            rise, _, differs = _Relief(space, smallest, inner & taught, taught).of(
                heights - expected.heights, play
            )
            things = np.where(taught, differs, things)
            rim = (
                expected.taught & ~model.opening & (np.abs(heights - box.size[2]) < FLOOR_TOLERANCE)
            )
            rise -= float(np.median((heights - expected.heights)[rim])) if rim.any() else 0.0
            fill = rise * (rise > max(MIN_HEIGHT / (1 + is_exact), THINNEST * smallest))

    marked = MarkedFloor(space, grid, relief, region)
    marks = unlike_surroundings(grid, space.image) & floor & ~unchanged
    things |= marked.raised(marks)
    doubts = marked.unproven(~unchanged, 2 * AREA_SHARE * smallest**2)
    if smallest < RESOLVED_CELLS * grid.cell:  # a pattern may be made of such parts
        doubts |= _large(marks & inner, least_cells)
    wide = opened(holes, max(2, round(0.8 * smallest / grid.cell)))
    loose = floor & (local_means(holes, floor, grid.cells(4 * smallest)) > 0.6)
    holes = wide | loose | _large(holes & marks, 2 * least_cells)
    return FloorSurvey(grid, _large(things, least_cells), holes, changes, doubts, fill)


@dataclass(frozen=True)
class _Relief:
    """Judges heights that should be 0 in the cells of `among`, by the noise in those of `inner`."""

    space: Workspace
    smallest: float
    inner: Flags
    among: Flags

    def of(self, heights: Floats, play: Floats | None = None) -> tuple[float, Floats, Flags]:
        """Their common level, what each has beyond a gentle bow, and where that is too much.

        `play` is how much higher each may be, beside an edge that may have moved a little.
        """
        grid, noise = self.space.grid(background.CELL), self.space.depth_noise
        level = self.inner & (np.abs(heights) < 2 * FLOOR_TOLERANCE)
        if not level.any():
            return 0.0, heights, self.among & np.isfinite(heights)
        relief = fit_residuals(grid.rays[..., 0], grid.rays[..., 1], heights, level, bowed=True)
        side = max(2, round(self.smallest / 2 / grid.cell))
        off = local_means(relief, self.among & np.isfinite(heights), side)
        # A real camera's noise is smooth, and averaging does not remove it, so it is measured. But
        # a layer of small parts must not pass for noise, so depth_noise limits it.
        deviation = min(robust_deviation(off[self.inner]), 1.5 * noise)
        least = max(MIN_HEIGHT, THINNEST * self.smallest, DEVIATIONS * deviation)
        if play is not None:
            is_edge = grown(play > least + 3 * noise / np.sqrt(grid.samples), side)
            off = np.where(is_edge, (relief - play).clip(0), off)
        # What lies below the floor counts too: polished metal reads as its mirror image.
        return (
            float(np.median(heights[level])),
            relief,
            np.isfinite(heights) & (np.abs(off) > least),
        )


def _large(mask: Flags, least_cells: float) -> Flags:
    """The regions of a mask that have at least so many cells."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    return mask & (stats[:, cv2.CC_STAT_AREA] >= least_cells)[np.asarray(labels, np.int32)]
