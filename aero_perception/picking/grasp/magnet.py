"""A magnet, which holds any shape of steel, and lifts all that its field reaches."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.parameters import ParameterSource, optional_length
from aero_perception.picking.grasp.body import BODY_SIZES, Body
from aero_perception.picking.grasp.contact_tool import Contacts, ContactTool
from aero_perception.picking.grasp.top_surface import TopSurface
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.solids import Solid

MAGNET_DIAMETER = optional_length(
    "magnet_diameter", 0.001, 0.2, "The diameter of the magnet's face"
)
MAGNET_REACH = optional_length(
    "magnet_reach", 0.0002, 0.05, "From how far the magnet's face lifts a part"
)
TOUCHING = 0.001  # metres under the face, where steel still carries most of the flux
MIN_TOUCHING_SHARE = 0.2  # of the face: about that of a shank as wide as it, near its end


@dataclass(frozen=True)
class Magnet(ContactTool):
    field_reach: float

    SIZES = (MAGNET_DIAMETER, MAGNET_REACH, *BODY_SIZES)
    REASONS: ClassVar = ContactTool.REASONS | {"field": (RejectReason.LIFTS_NEIGHBOUR,) * 2}

    @classmethod
    def from_parameters(cls, parameters: ParameterSource) -> Magnet:
        body = Body.from_parameters(parameters)
        return cls(parameters[MAGNET_DIAMETER] or 0, body, parameters[MAGNET_REACH] or 0)

    def contacts(self, surface: TopSurface) -> Contacts | RejectReason:
        heights, face = np.nan_to_num(surface.heights, nan=-1.0), surface.disc(self.diameter / 2)
        levels = cv2.dilate(heights, face)  # it rests on the part's highest point under it
        near = np.isfinite(surface.heights) & (heights > levels - TOUCHING)
        touching = cv2.filter2D(near.astype("f4"), -1, face / np.float32(face.sum()))
        if not (holds := near & (touching > MIN_TOUCHING_SHARE)).any():
            return RejectReason.NO_CONTACT
        costs = 0.04 * (1 - touching) + 0.06 * surface.off_centre
        return Contacts(np.where(holds, costs, np.nan), levels, np.zeros((*heights.shape, 2)))

    def solids(self, sizes: Floats) -> list[Solid]:
        """The magnet's solids. Two cylinders enclose its field, a disc with a rounded edge."""
        reach, radius, diagonal = self.field_reach, self.diameter / 2, np.sqrt(0.5)
        field = [
            Solid(
                "field",
                radius + aside * reach,
                0.0,
                -below * reach,
                reach,
                may_touch_part=True,
                may_touch_bin=True,
                needs_clearance=True,
            )
            for aside, below in ((1, diagonal), (diagonal, 1))
        ]
        return [*super().solids(sizes), *field]
