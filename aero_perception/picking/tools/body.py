"""What stands behind a tool's tip, and whether it can come down along the tool's axis."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.parameters import ParameterSource, Setting, number, optional_length
from aero_perception.picking.approach import FINGER_WIDTH, passes_holes
from aero_perception.picking.height_map import CELLS_A_SAMPLE
from aero_perception.picking.tools.scene import Scene
from aero_perception.picking.workspace import SIDES

TOOL_LENGTH = optional_length("tool_length", 0.005, 1, "From the tool's tip to its body")
BODY_DIAMETER = optional_length(
    "body_diameter", 0.002, 0.5, "Of a cylinder around all that is behind the tool's tip"
)
MAX_LEAN = number(
    "max_lean", 0.26, 0, 0.8, "How far a tool with a body may lean away from a wall", "radians"
)
BODY_SIZES: tuple[Setting[Any], ...] = (TOOL_LENGTH, BODY_DIAMETER)
BODY_MARGIN = 0.002  # metres, for the errors of the pose and of the robot
MAX_WAY = 0.5  # metres up the axis: deeper than any bin
MAX_STOPS = 24


@dataclass(frozen=True)
class Body:
    """A cylinder that begins `length` behind the tip, and goes on out of the bin."""

    length: float
    diameter: float
    max_lean: float = MAX_LEAN.default

    @classmethod
    def from_parameters(cls, parameters: ParameterSource) -> Body | None:
        length, diameter = parameters[TOOL_LENGTH], parameters[BODY_DIAMETER]
        return cls(length, diameter, parameters[MAX_LEAN]) if length and diameter else None

    def is_blocked(self, scene: Scene, tips: Floats, rotations: Floats) -> Flags:
        ends = tips + (self.length - BODY_MARGIN) * rotations[..., 2]
        return cylinder_blocked(scene, ends, rotations, self.diameter / 2 + BODY_MARGIN)

    def is_unseen(self, scene: Scene, tips: Floats, rotations: Floats) -> Flags:
        face = disc_points(self.diameter / 2, FINGER_WIDTH / 2) @ rotations[..., :2].swapaxes(1, 2)
        ends = tips + self.length * rotations[..., 2]
        return passes_holes(ends[:, None] + face, rotations[..., 2], scene.space)

    def away_from_walls(self, scene: Scene, tips: Floats) -> Floats:
        """(N, 3) level unit vectors in the optical frame, and zeros where no wall is near."""
        away = np.zeros((len(tips), 3))
        if (box := scene.space.bin) is None:
            return away
        local = box.to_own_frame(tips)
        for axis, sign in SIDES:
            room = box.half_size[axis] - sign * local[:, axis]
            away[:, axis] -= sign * (self.diameter / 2 + 3 * BODY_MARGIN - room).clip(0)
        return away / (np.linalg.norm(away, axis=1, keepdims=True) + 1e-12) @ box.axes.T


def cylinder_blocked(scene: Scene, ends: Floats, rotations: Floats, radius: float) -> Flags:
    """For N cylinders that come down along their z, until their lower ends are at `ends`."""
    if not len(ends):
        return np.zeros(0, bool)
    heights, axes = scene.heights, scene.space.axes
    ends, rotations = (ends @ axes).astype("f4"), (axes.T @ rotations).astype("f4")
    spacing, outward = CELLS_A_SAMPLE * heights.cell, rotations[..., 2]
    face = disc_points(radius, spacing).astype("f4")
    rim = face[np.hypot(*face.T) > radius - 1e-6]
    ways = ((heights.highest + radius - ends[:, 2]) / outward[:, 2].clip(0.1)).clip(0, MAX_WAY)
    drift = (ways * np.hypot(outward[:, 0], outward[:, 1])).max()
    # Only its rim meets anything new on a slanting way.
    stops = np.linspace(0, 1, min(math.ceil(drift / spacing), MAX_STOPS) + 1, dtype="f4")[1:]
    across = rotations[..., :2].swapaxes(1, 2)
    along = (ways[:, None] * stops)[..., None, None] * outward[:, None, None]
    swept = (along + (rim @ across)[:, None]).reshape(len(ends), -1, 3)
    x, y, z = np.moveaxis(ends[:, None] + np.hstack([face @ across, swept]), -1, 0)
    return (heights.at(x, y) > z).any(axis=1)


def disc_points(radius: float, spacing: float) -> Floats:
    """(K, 2) on rings out to the rim, no further apart than that."""
    rings = [np.zeros((1, 2))]
    for ring in np.linspace(0, radius, math.ceil(radius / spacing) + 1)[1:]:
        rings.append(circle_points(ring, max(8, math.ceil(2 * np.pi * ring / spacing))))
    return np.vstack(rings)


def circle_points(radius: float, count: int) -> Floats:
    turns = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return radius * np.column_stack([np.cos(turns), np.sin(turns)])
