"""How much of the floor the camera sees, and what of the rest can be remembered as bare."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Image
from aero_perception.picking.bins.blind_spots import (
    CHANGE_LEVELS,
    CHANGE_SHARE,
    MIN_CHANGED_CELLS,
    MIN_LEVEL,
    BlindSpots,
    floor_cells,
    floor_means,
    floor_picture,
)
from aero_perception.picking.depth_grid import grown, has_region, regions, shrunk
from aero_perception.picking.emptiness.bare_surface import HOLE, why_not_bare
from aero_perception.picking.teaching.camera_checks import Remark
from aero_perception.picking.workspace import Workspace

MIN_KNOWN_SHARE = 0.6  # of a cell's pixels
MUCH_WITHOUT_DEPTH, MUCH_HIDDEN = 0.3, 0.05  # shares of the floor that deserve a warning
WALL_CELLS = 3  # so near the floor's edge, a shadow counts as a wall's
GRAIN_CELLS = 11  # what is narrower than half of this stands out in a shadow
GLARE_LEVEL = 235


def floor_coverage(
    space: Workspace, has_parts: bool, known_empty: bool
) -> tuple[str, list[Remark]]:
    """The value of bin_blind_spots, and what to tell the user."""
    box = space.bin
    assert box is not None
    hidden = ~box.in_sight(box.to_own_frame(floor_cells(box))[..., :2])
    holes = (floor_means(space, np.isfinite(space.depth).astype("f4")) < MIN_KNOWN_SHARE) & ~hidden
    share = float(holes.mean())
    said = [Remark(f"{share:.0%} of the floor has no depth.", share > MUCH_WITHOUT_DEPTH)]
    if hidden.mean() > MUCH_HIDDEN:
        text = f"The bin's own walls hide {hidden.mean():.0%} of the floor from the camera"
        said.append(Remark(f"{text}, and a part there is never found. Look from above it.", True))
    if has_parts and not known_empty:
        advice = "Teach the bin empty, so that it can answer EMPTY in spite of such holes."
        return "", said + [Remark(advice)] * _has_wall_shadow(holes)
    if why_not_bare(space) is None:
        return "", [*said, Remark("The bin is empty, and the node would say so.")]

    picture = floor_picture(space)
    blind = grown(holes, 3) & (picture.max(axis=2) >= MIN_LEVEL)
    spots = BlindSpots.of_empty_bin(space, blind).encoded() if blind.any() else ""
    if reason := why_not_bare(replace(space, bin=replace(box, blind_spots=spots))):
        if reason != HOLE:
            text = f"The node would not call this bin empty: {reason}."
            return "", [*said, Remark(text, known_empty)]
        reason = "a place has no depth, and is too dark to show a part. Add light there"
        return "", [*said, Remark(f"This bin can never answer EMPTY: {reason}.", True)]
    if not known_empty and _may_hide_part(holes, picture):
        text = "A place without depth looks as if a part lay there. If none does, add --empty"
        return "", [*said, Remark(f"{text}, or the bin never answers EMPTY.", True)]
    text = "Those places are remembered, and count as bare while the picture there stays the same."
    return spots, [*said, Remark(f"The bin is empty. {text}")]


def _edge(like: Flags) -> Flags:
    return ~shrunk(np.pad(np.ones_like(like), 1), 2 * WALL_CELLS + 1)[1:-1, 1:-1]


def _has_wall_shadow(holes: Flags) -> bool:
    return bool((shrunk(holes, 3) & _edge(holes)).any())


def _may_hide_part(holes: Flags, picture: Image) -> bool:
    """A wall's shadow and a glare are even. A shiny part is neither, or is an island."""
    around = cv2.medianBlur(picture, GRAIN_CELLS).astype(np.float32)
    stands_out = (np.abs(picture - around) > 2 * (CHANGE_SHARE * around + CHANGE_LEVELS)).any(
        axis=2
    )
    floor = np.median(picture[~holes], axis=0) if (~holes).any() else np.zeros(3)
    unlike_floor = (np.abs(picture - floor) > CHANGE_SHARE * floor + CHANGE_LEVELS).any(axis=2)
    glare = picture.min(axis=2) > GLARE_LEVEL
    for hole in regions(shrunk(holes, 2), MIN_CHANGED_CELLS):
        length = (
            np.ptp(np.argwhere(hole & _edge(hole)), axis=0) if (hole & _edge(hole)).any() else 0
        )
        along_wall = (length > np.divide(hole.shape, 2)).any()
        suspect = stands_out & shrunk(hole, 3) if along_wall else unlike_floor & hole
        if has_region(suspect & ~grown(glare, 5), MIN_CHANGED_CELLS):
            return True
    return False
