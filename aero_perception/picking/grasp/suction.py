"""A suction cup, which seals where all of it lies on one flat piece of the part."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.masks import distances_to
from aero_perception.core.parameters import ParameterSource, optional_length
from aero_perception.picking.grasp.body import BODY_SIZES, Body
from aero_perception.picking.grasp.contact_tool import Contacts, ContactTool
from aero_perception.picking.grasp.top_surface import TopSurface
from aero_perception.picking.reasons import RejectReason

CUP_DIAMETER = optional_length("cup_diameter", 0.001, 0.2, "The outside of the suction cup's lip")
# The deviation from a plane that a lip follows, over its diameter. A shank of twice that has 0.03.
MAX_UNEVENNESS = 0.015
MIN_CONFIRMED_SHARE = 0.5  # a hole in depth may be a hole in the part
AMPLE_MARGIN = 0.0015  # metres from the lip to an edge


@dataclass(frozen=True)
class SuctionCup(ContactTool):
    SIZES = (CUP_DIAMETER, *BODY_SIZES)

    @classmethod
    def from_parameters(cls, parameters: ParameterSource) -> SuctionCup:
        # A cup without bellows does not seal if it leans.
        return cls(parameters[CUP_DIAMETER] or 0, Body.from_parameters(parameters, usual_lean=0.0))

    def contacts(self, surface: TopSurface) -> Contacts | RejectReason:
        if surface.has_step:
            return RejectReason.COVERED
        radius, on_part = self.diameter / 2, np.isfinite(surface.heights)
        to_edge = distances_to(~on_part) - 0.5
        margins = to_edge * surface.cell - radius - surface.play

        disc = surface.disc(radius).astype(float)
        y, x = (np.indices(disc.shape) - len(disc) // 2) * surface.cell

        def mean(values: Floats, weights: Floats | float = 1.0) -> Floats:
            return cv2.filter2D(values.astype(float), -1, disc * weights / disc.sum())

        heights, spread = np.nan_to_num(surface.heights), (disc * x * x).sum() / disc.sum()
        levels, slopes = mean(heights), np.dstack([mean(heights, x), mean(heights, y)]) / spread
        variances = mean(heights**2) - levels**2 - spread * (slopes**2).sum(axis=-1)
        seals = (margins >= 0) & (
            variances < (MAX_UNEVENNESS * self.diameter) ** 2 + surface.noise**2
        )
        seals &= mean(surface.confirmed) > MIN_CONFIRMED_SHARE
        if not seals.any():
            return RejectReason.NO_SEAL
        costs = 0.08 * (1 - margins / AMPLE_MARGIN).clip(0, 1) + 0.02 * surface.off_centre
        return Contacts(np.where(seals, costs, np.nan), levels, slopes)
