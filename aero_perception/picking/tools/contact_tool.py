"""What a cup and a magnet share: a round face on a stem, which is set onto the part's top."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.assessment import RejectReason
from aero_perception.picking.tools.body import Body, circle_points, cylinder_blocked
from aero_perception.picking.tools.scene import Scene
from aero_perception.picking.tools.tool import Holds, Tool
from aero_perception.picking.tools.top_surface import TopSurface

PLACES_A_PART = 6  # the best, and others well apart from it, in case a wall is in its way
# The map of heights smears and fills, so it judges the stem only from this far above the face.
STEM_START = 0.003
MAP_BORDER = 0.002


class Contacts(NamedTuple):
    """Maps like those of a TopSurface, for the face with its middle on each cell."""

    scores: Floats  # from 0 to 1, and NaN where it does not hold
    heights: Floats
    slopes: Floats  # (rows, columns, 2)


@dataclass(frozen=True)
class ContactTool(Tool):
    diameter: float  # of its face and its stem
    body: Body | None

    @abstractmethod
    def contacts(self, surface: TopSurface) -> Contacts | RejectReason:
        """Where it holds the part, or why it does nowhere."""

    @property
    def tip_reach(self) -> float:
        return self.diameter / 2

    def propose(self, scene: Scene) -> Holds:
        return Holds.joined([self._holds_of(scene, row) for row in scene.rows])

    def check_room(self, scene: Scene, holds: Holds) -> Holds:
        ends = holds.positions + (STEM_START + scene.heights.tolerance) * holds.rotations[..., 2]
        blocked = cylinder_blocked(scene, ends, holds.rotations, self.diameter / 2)
        blocked &= not scene.space.on_plane  # where the heights are guesses, the part's own too
        if (box := scene.space.bin) is not None:
            rims = self.tip_outlines(holds.positions, holds.rotations, np.empty(0))[:, 0] @ box.axes
            x, y, z = np.moveaxis(rims, -1, 0)
            blocked |= (box.wall_levels(x, y, margin=scene.heights.cell) > z).any(axis=1)
        return holds.rejecting(blocked, RejectReason.NO_ROOM_ABOVE)

    def tip_outlines(self, positions: Floats, rotations: Floats, sizes: Floats) -> Floats:
        rim = circle_points(self.diameter / 2, 16) @ rotations[..., :2].swapaxes(1, 2)
        return (positions[:, None] + rim)[:, None]

    def _holds_of(self, scene: Scene, row: int) -> Holds:
        surface = TopSurface.of(scene, row, self.tip_reach + MAP_BORDER)
        found = self.contacts(surface) if np.isfinite(surface.own).any() else RejectReason.UNCLEAR
        unsuited = Holds.at_poses(scene, np.array([row]))
        if isinstance(found, RejectReason):
            return unsuited.rejecting(unsuited.free, found)
        cells = np.argwhere(np.isfinite(found.scores))
        scores, heights, slopes = (each[tuple(cells.T)] for each in found)
        positions, rotations = surface.poses(cells, heights, slopes)
        left = rotations[..., 2] @ scene.space.up >= np.cos(scene.max_tilt)
        chosen: list[int] = []
        apart = np.ptp(positions, axis=0).max() / 4
        while left.any() and len(chosen) < PLACES_A_PART:
            chosen.append(best := int(np.where(left, scores, -1).argmax()))
            left &= np.linalg.norm(positions - positions[best], axis=1) > apart
        if not chosen:
            return unsuited.rejecting(unsuited.free, RejectReason.TOO_STEEP)
        places = positions[chosen], rotations[chosen], scores[chosen]
        return Holds(np.full(len(chosen), row), *places, np.full(len(chosen), None))
