"""What stands behind a tool's tip, and how it leans away from a wall."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.parameters import ParameterSource, Setting, optional_length, within
from aero_perception.geometry.sampling import cross, unit
from aero_perception.picking.bin.model import SIDES, BinBox
from aero_perception.picking.grasp.body_shape import SHORTEST_TIP, body_boxes
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.grasp.enclosing_boxes import UprightBox
from aero_perception.picking.scene.solids import APPROACH_LENGTH, Solid
from aero_perception.shapes.grips import ELONGATED

TOOL_LENGTH = optional_length("tool_length", SHORTEST_TIP, 1, "The length from the tip to the body")
BODY_DIAMETER = optional_length(
    "body_diameter",
    0.002,
    0.5,
    "The diameter of a cylinder around all that is behind the tool's tip",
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
    """A tool's body: a cylinder from `length` behind the tip, and boxes, all open upwards."""

    length: float
    diameter: float  # 0 for no cylinder
    max_lean: float = USUAL_LEAN
    boxes: tuple[UprightBox, ...] = ()  # in a grasp's axes, from the tip

    @classmethod
    def from_parameters(
        cls, parameters: ParameterSource, usual_lean: float = USUAL_LEAN
    ) -> Body | None:
        """The body that the parameters describe, or None. Raises InputError if it is unusable."""
        length, lean = parameters[TOOL_LENGTH], parameters[MAX_LEAN]
        diameter = length and parameters[BODY_DIAMETER]
        boxes = body_boxes(parameters, length, has_cylinder=bool(diameter))
        if not (diameter or boxes):
            return None
        return cls(length or 0, diameter or 0, usual_lean if lean is None else lean, boxes)

    def solids(self, tip: Floats | float) -> list[Solid]:
        """The body's solids, for a tip that ends at that height in the grasp's frame."""

        def solid(x: float, y: float, half_x: float, half_y: float, height: float) -> Solid:
            bottom = tip + height - BODY_MARGIN
            top = np.maximum(APPROACH_LENGTH, bottom + BODY_MARGIN)
            halves = half_x + BODY_MARGIN, half_y and half_y + BODY_MARGIN
            return Solid("body", *halves, bottom, top, y, x)

        cylinder = [solid(0, 0, self.diameter / 2, 0, self.length)] if self.diameter else []
        return cylinder + [solid(*box) for box in self.boxes]

    def reaches(self, directions: Floats) -> Floats:
        """How far it stands out from the tool's axis along (N, 2) directions in the tool's axes."""
        boxes = np.reshape(self.boxes, (-1, 5))
        edges = directions @ boxes[:, :2].T + np.abs(directions) @ boxes[:, 2:4].T
        return edges.max(axis=1, initial=self.diameter / 2)

    def leaning(self, grasps: Grasps, box: BinBox, angle: float) -> Grasps:
        """The grasps that are near a wall, tilted away from it by `angle`."""
        local, away = box.to_own_frame(grasps.positions), np.zeros((len(grasps), 3))
        level_axes = grasps.tool_rotations[..., :2]
        for axis, sign in SIDES:
            gap = box.half_size[axis] - sign * local[:, axis]
            reach = self.reaches(sign * box.axes[:, axis] @ level_axes)
            away[:, axis] -= sign * (reach + 3 * BODY_MARGIN - gap).clip(0)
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
