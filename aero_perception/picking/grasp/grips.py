"""The grasp candidates that a pose gives before any tool is asked."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.pose.surface.poses import Poses

if TYPE_CHECKING:
    from aero_perception.picking.pose.cad.fit import Fit
    from aero_perception.shapes.grips import Grip

ORDER_COST = 0.03  # for each name further down the list: more than clearance can make up for
MOST_FACES, OTHER_FACE = 3, math.cos(math.radians(5))  # of one part; between their normals


def at_surfaces(poses: Poses, rows: Integers) -> Grasps:
    """One for each part, at its own pose."""
    return Grasps.of(rows, poses.positions[rows], poses.rotations[rows], poses.sizes[rows])


def placed_grips(
    row: int, fit: Fit, grips: tuple[Grip, ...], up: Floats, max_tilt: float
) -> Grasps:
    """Each grip in all of the part's equal poses within `max_tilt`, or else the least steep one."""
    names, rotation = list(dict.fromkeys(grip.name for grip in grips)), fit.pose[:, :3]
    placed: list[tuple[Grip, Floats, Floats]] = []
    for grip in grips:
        rotations, positions = grip.placements(fit.model.symmetry, up @ rotation)
        placed += zip(
            [grip] * len(rotations), rotation @ rotations, fit.placed(positions), strict=True
        )
    tilts = [math.acos(min(max(float(each[1][:, 2] @ up), -1), 1)) for each in placed]
    kept: list[tuple[Grip, Floats, Floats]] = []
    for each, tilt in zip(placed, tilts, strict=True):
        if tilt <= max_tilt and not any(_same_fingers(each[1:], other[1:]) for other in kept):
            kept.append(each)
    chosen, axes, origins = zip(*kept or [placed[int(np.argmin(tilts))]], strict=True)
    sizes = np.array([grip.size for grip in chosen])
    grasps = Grasps.of(np.full(len(chosen), row), np.array(origins), np.array(axes), sizes)
    grasps.grips[:] = chosen
    return replace(grasps, costs=ORDER_COST * np.array([names.index(g.name) for g in chosen]))


def upper_faces(row: int, fit: Fit, up: Floats, max_tilt: float) -> Grasps:
    """For a cup or a magnet: the side of the part that is up, and its widest other flat patches."""
    model, rotation = fit.model, fit.pose[:, :3]
    faces = placed_grips(row, fit, model.grips, up, 0.0)[[0]]
    faces.grips[0], faces.costs[0] = replace(faces.grips[0], name="top"), 0
    for patch in [] if model.is_catalogued else model.flat_patches.grips("top"):
        axes = rotation @ patch.rotation
        is_new = (faces.rotations[..., 2] @ axes[:, 2]).max() < OTHER_FACE
        if is_new and axes[:, 2] @ up >= math.cos(max_tilt) and len(faces) < MOST_FACES:
            face = Grasps.of(
                faces.rows[:1], fit.placed(patch.position[None]), axes[None], patch.size[None]
            )
            face.grips[0] = patch
            faces = Grasps.joined(faces, face)
    return faces


def _same_fingers(one: tuple[Floats, ...], other: tuple[Floats, ...]) -> bool:
    """Two fingers are alike, so half a turn of the hand changes nothing."""
    if math.dist(one[1], other[1]) > 0.0005:
        return False
    _, closing, approach = (one[0] * other[0]).sum(axis=0).tolist()
    return abs(closing) > 0.999 and approach > 0.999
