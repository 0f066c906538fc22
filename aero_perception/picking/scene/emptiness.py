"""`EMPTY` means that no place in the bin could hold the smallest part."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from aero_perception.core.arrays import Flags
from aero_perception.picking.bin import background
from aero_perception.picking.bin.cloud import Cloud, Plane
from aero_perception.picking.bin.finding import find_bins
from aero_perception.picking.bin.model import BinBox, render_bin, within
from aero_perception.picking.scene.floor_survey import survey_floor
from aero_perception.picking.scene.workspace import WorkPlane, Workspace

MAX_RIM_WIDTH = 0.028  # metres; a stacking bin's is 15 mm, more in its corners, and an arm is wider

NO_FLOOR = "depth shows no bare surface"
THING = f"{NO_FLOOR}, but something that the model does not know"
HOLE = f"{NO_FLOOR}: it has a hole that could hide a part"
CHANGED = "the picture is not that of the empty bin, so something unknown may lie there"
MARKED = "the picture shows something, and without depth it may be a part"
FINE_MARK = (
    "the picture shows something that is too fine for depth, and may be a wire: "
    "if it is a scratch, teach the bin empty"
)
OUT_OF_VIEW = "a part of the bin's floor is outside the camera's view"


def why_not_empty(space: Workspace, smallest: float, bin_has_moved: bool = False) -> str | None:
    """Why the bin, or without one all that was searched, may not be empty. None if it is."""
    grid = space.grid(background.CELL)
    searched = np.ones(grid.depth.shape, bool)
    if space.bin is not None:
        return why_not_bare(space, smallest, searched, bin_has_moved) or _unseen(space, smallest)
    if space.roi is not None:
        searched[:], searched[grid.window(space.roi)] = False, True
    if isinstance(space.surface, WorkPlane):
        plane = Plane(space.up, space.surface.distance * space.up[2])
        return why_not_bare(_on_table(space, plane), smallest, searched)
    table = searched.copy()
    for found in find_bins(Cloud.of(space.depth, space.camera)):
        in_bin, model = replace(space, bin=found.box), render_bin(found.box, grid.camera)
        if (model.floor & searched).any():
            if reason := why_not_bare(in_bin, smallest, searched) or _unseen(in_bin, smallest):
                return reason
            reach = found.box.rim_edges.reshape(2, 2).max(axis=1) + MAX_RIM_WIDTH
            table &= ~within(model.points, reach) & ~within(found.box.on_floor(grid.rays), reach)
            table &= np.isfinite(grid.depth)  # a bin casts a long shadow
    if table.sum() < searched.sum() and table.sum() * grid.cell**2 < MAX_RIM_WIDTH**2:
        return None
    points = np.where(table[..., None], grid.points, np.nan)
    planes = Cloud(grid.camera, points, grid.cell, 3 * space.depth_noise).planes()
    return why_not_bare(_on_table(space, planes[0]), smallest, table) if planes else NO_FLOOR


def _on_table(space: Workspace, plane: Plane) -> Workspace:
    """The workspace with a bin on this plane that has no walls, and is larger than the view."""
    middle = np.array([0, 0, plane.level / plane.up[2]])
    size = 100 * middle[2]
    return replace(space, bin=BinBox((), (size, size, 1e-4)).placed(middle, plane.axes))


def why_not_bare(
    space: Workspace, smallest: float, searched: Flags | bool = True, bin_has_moved: bool = False
) -> str | None:
    """What shows on the floor of the workspace's bin, as far as that is seen."""
    survey = survey_floor(space, smallest, searched, bin_has_moved)
    if survey.fill:
        return (
            f"the floor is covered {1000 * survey.fill:.0f} mm deep, or bin_floor is off by as much"
        )
    if survey.things.any():
        return THING
    if survey.changes.any():
        return CHANGED
    if survey.holes.any():
        return HOLE
    return (MARKED if space.on_plane else FINE_MARK) if survey.marks.any() else None


def _unseen(space: Workspace, smallest: float) -> str | None:
    box = space.bin
    assert box is not None
    left, right, front, back = np.repeat(box.half_size, 2) - box.hidden_widths - smallest / 2
    corners = np.array([[-left, -front, 0], [right, -front, 0], [right, back, 0], [-left, back, 0]])
    if (hidden := box.hidden_widths.max()) >= smallest:
        return (
            f"all that is seen is bare, but the bin's walls hide {1000 * hidden:.0f} mm of its "
            f"floor, where a part of {1000 * smallest:.3g} mm could lie: look from above it"
        )
    return None if space.in_view(box.to_optical_frame(corners)).all() else OUT_OF_VIEW
