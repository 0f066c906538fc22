"""What a cup and a magnet share: a round face on a stem, which is set onto the part's top."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.grasp.body import Body
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.grasp.grips import at_surfaces, placed_grips
from aero_perception.picking.grasp.tool import PLAY, Tool
from aero_perception.picking.grasp.top_surface import TopSurface
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.solids import Solid

PLACES_ACROSS = 12  # along a part: the best place in each square of such a grid is a candidate


class Contacts(NamedTuple):
    """Maps like those of a TopSurface, for the face with its middle on each cell."""

    costs: Floats  # NaN where it does not hold
    heights: Floats
    slopes: Floats  # (rows, columns, 2)


@dataclass(frozen=True)
class ContactTool(Tool):
    diameter: float  # of its face and its stem
    body: Body | None

    REASONS: ClassVar = {"tip": (RejectReason.NO_ROOM_ABOVE, RejectReason.APPROACH_UNSEEN)}

    @abstractmethod
    def contacts(self, surface: TopSurface) -> Contacts | RejectReason:
        """Where it holds the part, or why it does nowhere."""

    def candidates(self, poses: PoseEstimates, rows: list[int], max_tilt: float) -> Grasps:
        return Grasps.joined(*(self._on_part(poses, row, max_tilt) for row in rows))

    def solids(self, sizes: Floats) -> list[Solid]:
        return [Solid("tip", self.diameter / 2 + PLAY, 0.0, 0.0, may_touch_part=True)]

    def tip_outlines(self, positions: Floats, rotations: Floats, sizes: Floats) -> Floats:
        angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
        rim = self.diameter / 2 * np.column_stack([np.cos(angles), np.sin(angles)])
        return (positions[:, None] + rim @ rotations[..., :2].swapaxes(1, 2))[:, None]

    def _on_part(self, poses: PoseEstimates, row: int, max_tilt: float) -> Grasps:
        up = poses.space.up
        if fit := poses.fits.get(row):  # the most level grip says which side is up
            whole = placed_grips(row, fit, fit.model.grips, up, 0.0)
            whole.grips[0], whole.costs[0] = replace(whole.grips[0], name="top"), 0
        else:
            whole = at_surfaces(poses.parts.poses, np.array([row]))
        surface = TopSurface.of(poses, whole, max_tilt, self.diameter / 2 + 2 * PLAY)
        found = (
            self.contacts(surface) if np.isfinite(surface.heights).any() else RejectReason.UNCLEAR
        )
        if isinstance(found, RejectReason):
            return whole.rejecting(whole.free, found)
        cells = np.argwhere(np.isfinite(found.costs))
        costs, heights, slopes = (each[tuple(cells.T)] for each in found)
        positions, rotations = surface.poses(cells, heights, slopes)
        order = np.argsort(costs, kind="stable")
        if not len(order := order[rotations[order, :, 2] @ up >= np.cos(max_tilt)]):
            return whole.rejecting(whole.free, RejectReason.TOO_STEEP)
        squares = cells[order] * PLACES_ACROSS // max(surface.heights.shape)
        best = order[np.unique(squares @ [PLACES_ACROSS, 1], return_index=True)[1]]
        places = {"positions": positions[best], "rotations": rotations[best], "costs": costs[best]}
        return replace(whole[np.zeros(len(best), int)], **places)
