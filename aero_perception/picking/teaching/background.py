"""Learns the background from one capture: all that is in view and does not look like a part."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Flags
from aero_perception.core.detections import Detections
from aero_perception.geometry.morphology import grown, opened, regions, shrunk
from aero_perception.geometry.surface_fit import fit_residuals
from aero_perception.picking.bin.background import (
    CELL,
    CHANGE_LEVELS,
    CHANGE_SHARE,
    MIN_LEVEL,
    Background,
)
from aero_perception.picking.bin.model import WALL_ERROR, render_bin
from aero_perception.picking.scene.emptiness import HOLE, why_not_bare
from aero_perception.picking.scene.floor_survey import MIN_HEIGHT
from aero_perception.picking.scene.marks import MARK_WIDTH
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.picking.teaching.camera_checks import Remark

RIB_HEIGHT = 0.0035  # metres: lower relief of the floor's own colour is moulded into it
FILLET_SHARE = 0.25  # of the way from a wall to the middle
MUCH_WITHOUT_DEPTH = 0.3  # the share of the floor that deserves a warning


def find_contents(space: Workspace, found: Detections) -> tuple[Flags, Flags]:
    """The cells of the background's grid that show a detection in the bin, and something else."""
    box, grid = space.bin, space.grid(CELL)
    assert box is not None
    instances = grid.resampled(found.instance_image(space.camera.size_wh), cv2.INTER_NEAREST_EXACT)
    detected = (instances > 0) & render_bin(box, grid.camera).opening
    return detected, _unlike_floor(space) & ~grown(detected, grid.cells(2 * WALL_ERROR))


def learn_background(
    space: Workspace, contents: Flags, smallest: float
) -> tuple[Background, list[Remark]]:
    """The background without the cells of `contents`, and what to tell the user of `EMPTY`."""
    box, grid = space.bin, space.grid(CELL)
    assert box is not None
    model = render_bin(box, grid.camera)
    background = Background.of(box, grid, space.image, ~grown(contents, grid.cells(2 * WALL_ERROR)))
    holes = model.floor & np.isnan(grid.depth)
    share = float(holes.sum() / max(model.floor.sum(), 1))
    said = [Remark(f"{share:.0%} of the floor has no depth.", share > MUCH_WITHOUT_DEPTH)]
    if (hidden := box.hidden_widths.max()) >= smallest:
        text = (
            f"The bin's own walls hide {1000 * hidden:.0f} mm of its floor, so it never "
            "answers EMPTY. Look from above it, or set smallest_part if no part fits there."
        )
        said.append(Remark(text, True))
    reason = why_not_bare(replace(space, background=background), smallest)
    if reason is None:
        return background, [*said, Remark("The bin is empty, and is remembered as it looks now.")]
    if (
        reason == HOLE
        and shrunk(holes & (grid.resampled(space.image).max(axis=2) < MIN_LEVEL), 3).any()
    ):
        text = (
            "This bin can never answer EMPTY: a place has no depth, and is too dark to show a "
            "part. Add light there."
        )
        return background, [*said, Remark(text, True)]
    text = (
        "Things lie in the bin, and are left out of its background. Taught empty, it answers EMPTY "
        "more surely. If it is empty now, add --empty."
    )
    return background, [*said, Remark(text)]


def _unlike_floor(space: Workspace) -> Flags:
    """What stands on the floor, or has no depth there, and may be a part."""
    box, grid = space.bin, space.grid(CELL)
    assert box is not None
    floor = render_bin(box.thickened(WALL_ERROR), grid.camera).floor
    heights = box.to_own_frame(grid.points)[..., 2]
    if not (level := floor & (np.abs(heights) < 2 * RIB_HEIGHT)).any():
        return floor
    relief = np.abs(fit_residuals(grid.rays[..., 0], grid.rays[..., 1], heights, level, bowed=True))
    noise = 4 * space.depth_noise
    picture = grid.resampled(space.image)

    def differs_from(colours: np.ndarray, share: float = 2 * CHANGE_SHARE) -> Flags:
        return (np.abs(picture - colours) > share * colours + CHANGE_LEVELS).any(axis=2)

    marked = differs_from(cv2.medianBlur(picture, max(3, grid.cells(MARK_WIDTH))).astype("f4"))
    # A fillet or a round corner keeps to the floor's edge, where it is lit differently.
    middle = render_bin(box.thickened(FILLET_SHARE * box.half_size.min()), grid.camera).floor
    own = np.median(picture[level], axis=0)
    coloured = differs_from(own) & middle | differs_from(own, 4 * CHANGE_SHARE)
    suspect = floor & coloured & (relief > max(MIN_HEIGHT, noise))
    for raised in regions(floor & (relief > max(RIB_HEIGHT, noise)), 4):
        if (raised & middle).any() or coloured[raised].mean() > 0.5:
            suspect |= raised
    # A wall's shadow is even, and runs along the wall. A shiny part stands out, or is an island.
    holes = floor & np.isnan(heights)
    for hole in regions(opened(holes, 2)):
        is_shadow = (hole & ~shrunk(floor, 5)).sum() > np.sqrt(floor.sum())
        suspect |= marked & shrunk(hole, 5) if is_shadow else coloured & hole
    return opened(suspect, 2)
