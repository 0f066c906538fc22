"""Which of several posed meshes depth favours, at the few pixels in which they differ.

The comparison averages over the whole part, so it hardly sees a pocket or a ring of holes.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.fitting.alignment import TOLERANCE
from aero_perception.geometry.morphology import square
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.shapes.part_model import PartModel
from aero_perception.shapes.rasteriser import rasterise

WINDOW = 3  # pixels within which a pose, or a step in depth, may be misplaced
NOTHING = 100.0  # metres: the depth where a mesh is not
STRAY_PIXELS, LOG_ODDS = 10, 1.5  # that speak for either pose by chance; for each factor of e


class _Readings(NamedTuple):
    on: Flags  # the posed mesh
    behind: Flags
    in_front: Flags


def depth_leads(patch: Patch, posed: Sequence[tuple[PartModel, Floats]]) -> Floats:
    """The log odds of each posed mesh against the first, by depth. Poses are (3, 4)."""
    first, *others = (_readings(patch, *each) for each in posed)
    ratios = [_votes(each, first) / _votes(first, each) for each in others]
    return LOG_ODDS * np.log([1, *ratios])


def _readings(patch: Patch, model: PartModel, pose: Floats) -> _Readings:
    depth, tolerance = patch.pixels.depth, TOLERANCE * patch.pixels.depth_deviation
    vertices = model.mesh.vertices @ pose[:, :3].T + pose[:, 3]
    mesh = np.full(depth.shape, NOTHING, np.float32)
    corners = np.column_stack([patch.project(vertices), vertices[:, 2]])
    rasterise(corners, np.ascontiguousarray(model.mesh.faces, np.int64), mesh)
    near, far = cv2.erode(mesh, square(WINDOW)), cv2.dilate(mesh, square(WINDOW))
    in_front = (depth > 0) & (depth < near - tolerance) & (far < NOTHING)
    return _Readings(np.abs(depth - mesh) < tolerance, depth > far + tolerance, in_front)


def _votes(pose: _Readings, rival: _Readings) -> float:
    explained = (rival.behind & ~pose.behind) | (rival.in_front & pose.on)
    return STRAY_PIXELS + int(explained.sum())
