"""The grasp candidates that a pose gives before any tool is asked."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.pose.surface.poses import Poses

if TYPE_CHECKING:
    from aero_perception.picking.pose.cad.fit import Fit
    from aero_perception.shapes.grips import Grip

ORDER_COST = 0.03  # for each name further down the list: more than clearance can make up for
MOST_FACES, OTHER_FACE = 3, math.cos(math.radians(5))  # of one part; between their normals


def at_surfaces(poses: Poses, rows: Integers) -> Grasps:
    """One grasp candidate for each part, at the pose of its surface."""
    return Grasps.of(rows, poses.positions[rows], poses.rotations[rows], poses.sizes[rows])


def placed_grips(
    row: int, fit: Fit, grips: tuple[Grip, ...], up: Floats, max_tilt: float
) -> Grasps:
    """Each grip in all of the part's equal poses within `max_tilt`, or else the least steep one."""
    names, rotation = list(dict.fromkeys(grip.name for grip in grips)), fit.pose[:, :3]
    placements = [grip.placements(fit.model.symmetry, up @ rotation) for grip in grips]
    placed = [grip for grip, each in zip(grips, placements, strict=True) for _ in each[1]]
    axes, origins = map(np.concatenate, zip(*placements, strict=True))
    axes, origins = rotation @ axes, fit.placed(origins)
    tilts = np.arccos((axes[..., 2] @ up).clip(-1, 1))
    level, kept = np.flatnonzero(tilts <= max_tilt), list[int]()
    for index, same in enumerate(_same_fingers(axes[level], origins[level]).tolist()):
        kept += [index] * (not any(same[other] for other in kept))
    taken = level[kept].tolist() or [int(tilts.argmin())]
    chosen = [placed[index] for index in taken]
    sizes = np.array([grip.size for grip in chosen])
    grasps = Grasps.of(np.full(len(chosen), row), origins[taken], axes[taken], sizes)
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


def _same_fingers(axes: Floats, origins: Floats) -> Flags:
    """(N, N) for N grasps. Two fingers are alike, so half a turn of the hand changes nothing."""
    closing, approach = axes[..., 1], axes[..., 2]
    is_near = ((origins[:, None] - origins) ** 2).sum(axis=2) <= 0.0005**2
    return is_near & (np.abs(closing @ closing.T) > 0.999) & (approach @ approach.T > 0.999)
