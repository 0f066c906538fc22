"""The interface of a tool: where it could hold a part, and the solids that it is made of."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.parameters import ParameterSource, Setting
from aero_perception.picking.grasp.body import Body
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.solids import Solid

if TYPE_CHECKING:
    from aero_perception.shapes.grips import Grip
    from aero_perception.shapes.part_model import PartModel

CONTACT_PLAY = 0.001  # metres by which a part's surface may be off where a tool expects it
PLAY = 0.0006  # metres around a tool's tip, for the errors of the pose and of the scene's cells


class Tool(ABC):
    SIZES: ClassVar[tuple[Setting[Any], ...]]  # the parameters that it cannot do without
    OPTIONS: ClassVar[tuple[Setting[Any], ...]] = ()
    # For each of its solids by name: the reason if it meets what is occupied, and what is unknown.
    REASONS: ClassVar[dict[str, tuple[RejectReason, RejectReason]]]
    TOOL_ANGLES: ClassVar[tuple[float, ...]]  # radians about its axis that leave its tip as it is
    uses_grips: ClassVar[bool] = False  # whether it holds a verified part by its named grips
    body: Body | None

    @classmethod
    @abstractmethod
    def from_parameters(cls, parameters: ParameterSource) -> Tool:
        """Builds the tool. All of its SIZES must be set."""

    @abstractmethod
    def candidates(self, poses: PoseEstimates, rows: list[int], max_tilt: float) -> Grasps:
        """The grasp candidates: at least one a row, with a reason if the part does not suit the
        tool.
        """

    def last_resorts(self, poses: PoseEstimates, blocked: Grasps, max_tilt: float) -> Grasps:
        """Further candidates for the `blocked` parts, tried only when no part has a free one."""
        return Grasps.none()

    def contact(self, model: PartModel, grip: Grip) -> Floats:
        """Lengths that say where it meets the part. Two grips that agree in them hold alike."""
        return np.array([np.nan])

    @abstractmethod
    def solids(self, sizes: Floats) -> list[Solid]:
        """The solids of its tip on parts of those (N, 3) sizes, without the body.

        The tip is first.
        """

    @abstractmethod
    def tip_outlines(self, positions: Floats, rotations: Floats, sizes: Floats) -> Floats:
        """(N, pieces, points, 3): where its tip ends, on parts of those sizes."""
