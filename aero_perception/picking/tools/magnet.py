"""A magnet, which holds any shape of steel, and lifts all that its field reaches."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from aero_perception.core.parameters import ParameterSource, optional_length
from aero_perception.picking.assessment import RejectReason
from aero_perception.picking.tools.body import BODY_SIZES, Body
from aero_perception.picking.tools.contact_tool import Contacts, ContactTool
from aero_perception.picking.tools.top_surface import TopSurface

MAGNET_DIAMETER = optional_length("magnet_diameter", 0.001, 0.2, "Of the magnet's face")
MAGNET_REACH = optional_length(
    "magnet_reach", 0.0002, 0.05, "From how far the magnet's face lifts a part"
)
TOUCHING = 0.001  # metres under the face, where steel still carries most of the flux
MIN_TOUCHING_SHARE = 0.2  # of the face: about that of a shank as wide as it, near its end
AMPLE_CLEARANCE = 0.002  # beyond its reach
RINGS = 6  # around the face, in which neighbours are looked for


@dataclass(frozen=True)
class Magnet(ContactTool):
    field_reach: float

    SIZES = (MAGNET_DIAMETER, MAGNET_REACH, *BODY_SIZES)

    @classmethod
    def from_parameters(cls, parameters: ParameterSource) -> Magnet:
        body = Body.from_parameters(parameters)
        return cls(parameters[MAGNET_DIAMETER] or 0, body, parameters[MAGNET_REACH] or 0)

    @property
    def tip_reach(self) -> float:
        return self.diameter / 2 + self.field_reach + AMPLE_CLEARANCE

    def contacts(self, surface: TopSurface) -> Contacts | RejectReason:
        radius, own = self.diameter / 2, np.nan_to_num(surface.own, nan=-1.0)
        face = surface.disc(radius)
        levels = cv2.dilate(own, face)  # it rests on the part's highest point under it
        near = own > levels - TOUCHING
        touching = cv2.filter2D(near.astype("f4"), -1, face / np.float32(face.sum()))
        holds = near & (touching > MIN_TOUCHING_SHARE)
        if not holds.any():
            return RejectReason.NO_CONTACT

        # The distance from the face to the nearest neighbour, ring by ring.
        clearances, others = np.full(own.shape, np.inf), np.maximum(surface.others, -1)
        for aside in np.linspace(0, self.tip_reach - radius, RINGS, endpoint=False):
            outer = aside + (self.tip_reach - radius) / RINGS
            below = levels - cv2.dilate(others, surface.disc(radius + outer))
            clearances = np.minimum(clearances, np.hypot(aside, below.clip(0)))
        spare = clearances - self.field_reach
        if not (holds := holds & (spare > surface.play)).any():
            return RejectReason.LIFTS_NEIGHBOUR
        scores = 0.5 * (spare / AMPLE_CLEARANCE).clip(0, 1) + 0.2 * touching
        scores += 0.3 * (1 - surface.off_centre)
        return Contacts(np.where(holds, scores, np.nan), levels, np.zeros((*own.shape, 2)))
