"""What stands behind a tool's tip, and how it leans away from a wall."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.parameters import ParameterSource, Setting, optional_length, within
from aero_perception.geometry.sampling import cross, unit
from aero_perception.picking.bin.model import SIDES, BinBox
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.scene.solids import APPROACH_LENGTH, Solid
from aero_perception.shapes.grips import ELONGATED

TOOL_LENGTH = optional_length("tool_length", 0.005, 1, "From the tool's tip to its body")
BODY_DIAMETER = optional_length(
    "body_diameter", 0.002, 0.5, "Of a cylinder around all that is behind the tool's tip"
)
MAX_LEAN = Setting(
    "max_lean",
    "auto",
    "How far a tool with a body may lean away from a wall",
    "a number of radians from 0 to 0.8, or 'auto' for 0 with a cup and 0.26 with other tools",
    lambda value: None if value == "auto" else within(value, 0, 0.8),
    limits=(0.0, 0.8),
)
BODY_SIZES: tuple[Setting[Any], ...] = (TOOL_LENGTH, BODY_DIAMETER)
USUAL_LEAN = 0.26  # radians
BODY_MARGIN = 0.002  # metres, for the errors of the pose and of the robot


@dataclass(frozen=True)
class Body:
    """A cylinder that begins `length` behind the tip, and goes on out of the bin."""

    length: float
    diameter: float
    max_lean: float = USUAL_LEAN

    @classmethod
    def from_parameters(
        cls, parameters: ParameterSource, usual_lean: float = USUAL_LEAN
    ) -> Body | None:
        length, diameter, lean = (
            parameters[TOOL_LENGTH],
            parameters[BODY_DIAMETER],
            parameters[MAX_LEAN],
        )
        return (
            cls(length, diameter, usual_lean if lean is None else lean)
            if length and diameter
            else None
        )

    def solid(self, tip: Floats | float) -> Solid:
        """For a tip that ends at that height in the grasp's frame."""
        bottom = tip + self.length - BODY_MARGIN
        top = np.maximum(APPROACH_LENGTH, bottom + BODY_MARGIN)
        return Solid("body", self.diameter / 2 + BODY_MARGIN, 0.0, bottom, top)

    def leaning(self, grasps: Grasps, box: BinBox, angle: float) -> Grasps:
        """Those near a wall, tilted away from it."""
        local, away = box.to_own_frame(grasps.positions), np.zeros((len(grasps), 3))
        for axis, sign in SIDES:
            gap = box.half_size[axis] - sign * local[:, axis]
            away[:, axis] -= sign * (self.diameter / 2 + 3 * BODY_MARGIN - gap).clip(0)
        away, (x, across, normals) = away @ box.axes.T, np.moveaxis(grasps.rotations, -1, 0)
        away -= normals * (away * normals).sum(axis=1, keepdims=True)
        lengths = np.linalg.norm(away, axis=1, keepdims=True)
        z = unit(normals + np.tan(angle) * away / (lengths + 1e-12))
        y = unit(cross(z, x))
        # On a shank it rolls about the axis, and so still meets the surface squarely.
        length, width, _ = grasps.sizes.T[..., None]
        rolled = width / 2 * (length > ELONGATED * width) * (z * across).sum(axis=1, keepdims=True)
        positions, rotations = grasps.positions + rolled * across, np.stack([cross(y, z), y, z], -1)
        return replace(grasps, positions=positions, rotations=rotations)[lengths[:, 0] > 0]
