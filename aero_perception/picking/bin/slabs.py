"""A bin as five boxes, for a motion planner."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.bin.model import SIDES, BinBox

THICKNESS = 0.005  # metres. Only the inner faces are measured, and this is usual for a plastic bin.


class Slab(NamedTuple):
    pose: Floats  # (4, 4) of its middle, in the bin's own frame
    sides: list[float]


def slabs(box: BinBox) -> list[Slab]:
    """The floor, and then the walls in the order of SIDES. Each lies outside its inner face."""
    floor = np.eye(4)
    floor[2, 3] = -THICKNESS / 2
    found = [Slab(floor, [*(2 * (box.half_size + THICKNESS)).tolist(), THICKNESS])]
    level, up = np.eye(3)[:2], np.eye(3)[2]
    for (axis, sign), height, flare in zip(SIDES, box.heights, box.wall_flares, strict=True):
        rise = sign * flare * level[axis] + height * up
        slope = rise / np.linalg.norm(rise)
        outward = sign * slope[2] * level[axis] - sign * slope[axis] * up
        before, after = box.rim_edges.reshape(2, 2)[1 - axis]  # it reaches to its neighbours' rims
        foot = sign * box.half_size[axis] * level[axis] + (after - before) / 2 * level[1 - axis]
        pose = np.eye(4)
        pose[:3, :3] = np.column_stack([outward, np.cross(slope, outward), slope])
        pose[:3, 3] = foot + (rise + THICKNESS * outward) / 2
        length = float(before + after + 2 * THICKNESS)
        found.append(Slab(pose, [THICKNESS, length, float(np.linalg.norm(rise))]))
    return found
