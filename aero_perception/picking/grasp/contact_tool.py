"""What a cup and a magnet share: a round face on a stem, which is set onto the part's top."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.grasp.body import Body
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.grasp.grips import at_surfaces, upper_faces
from aero_perception.picking.grasp.tool import CONTACT_PLAY, PLAY, Tool
from aero_perception.picking.grasp.top_surface import TopSurface
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.solids import Solid
from aero_perception.shapes.height_map import height_map

if TYPE_CHECKING:
    from aero_perception.shapes.grips import Grip
    from aero_perception.shapes.part_model import PartModel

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
    TOOL_ANGLES = (0.0, np.pi, np.pi / 2, -np.pi / 2)

    @abstractmethod
    def contacts(self, surface: TopSurface) -> Contacts | RejectReason:
        """Where the tool can hold the part, or the reason why it cannot anywhere."""

    def candidates(self, poses: PoseEstimates, rows: list[int], max_tilt: float) -> Grasps:
        up, fits = poses.space.up, poses.fits
        faces = Grasps.joined(
            *(upper_faces(row, fits[row], up, max_tilt) for row in rows if row in fits),
            at_surfaces(poses.parts.poses, np.array([r for r in rows if r not in fits], int)),
        )
        return Grasps.joined(
            *(self._on_face(poses, faces[[index]], max_tilt) for index in range(len(faces)))
        )

    def contact(self, model: PartModel, grip: Grip) -> Floats:
        """The part's heights under the face, as far down as they matter."""
        steps = np.linspace(-0.5, 0.5, 13) * self.diameter
        x, y = np.meshgrid(steps, steps)
        vertices = (model.mesh.vertices - grip.position) @ grip.rotation
        heights = height_map(vertices, model.mesh.faces, x, y, steps[1] - steps[0])
        return np.fmax(heights, -2 * CONTACT_PLAY)[np.hypot(x, y) < steps[-1]]

    def solids(self, sizes: Floats) -> list[Solid]:
        return [Solid("tip", self.diameter / 2 + PLAY, 0.0, 0.0, may_touch_part=True)]

    def tip_outlines(self, positions: Floats, rotations: Floats, sizes: Floats) -> Floats:
        angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
        rim = self.diameter / 2 * np.column_stack([np.cos(angles), np.sin(angles)])
        return (positions[:, None] + rim @ rotations[..., :2].swapaxes(1, 2))[:, None]

    def _on_face(self, poses: PoseEstimates, whole: Grasps, max_tilt: float) -> Grasps:
        """Grasp candidates on one face. `whole` has one row, whose z is that face's direction."""
        up = poses.space.up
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
