"""Antipodal grips: pairs of opposite places on any mesh, and the ways by which fingers get there.

Nothing here knows the gripper, or relies on a mesh being closed or its normals pointing outwards.
"""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.shapes.grips import GripTable, grip_rotation, rotation_closing_along

FRICTION_ANGLE = np.radians(17)  # a coefficient of 0.3: dry steel on a hard pad
SEEDS, MOST_PAIRS = 1200, 160
APPROACHES = np.arange(12) * np.pi / 6  # about the line on which the fingers close
NARROWEST = 0.0003  # metres; a nearer surface is the seed's own
# In metres: the smallest finger that is worth a grip, and the least that it must overlap the part.
FINGER_SIDE, LEAST_HEIGHT = 0.003, 0.0008
# Of the width: a round section is so much narrower where its flank leaves the friction cone.
FLANK_SHARE, LEAST_FLANK = 0.015, 0.0002
SPREAD = 0.2  # of the part's radius: nearer pairs of one direction and width are the same pair


def antipodal_grips(
    points: Floats, normals: Floats, spacing: float, centre_of_mass: Floats
) -> GripTable:
    """Antipodal grips from dense surface points `spacing` apart, those near the centre first."""
    middles, closings, widths = _pairs(points, normals, spacing)
    cell = SPREAD * float(np.linalg.norm(points, axis=1).max())
    side = max(FINGER_SIDE, 4 * spacing)
    grips = [
        grip
        for pair in _spread(middles - centre_of_mass, closings, widths, cell)
        for grip in _approaches(points, middles[pair], closings[pair], widths[pair], side)
    ]
    table = GripTable.of(grips)
    # Pairs above one another on a flat flank lead to the same grip.
    keys = np.column_stack(
        [table.positions / side, 5 * table.rotations[..., 2], 5 * np.abs(table.rotations[..., 1])]
    )
    return table.rows(_first_of_each(np.column_stack([keys, table.sizes[:, 1] / side])))


def _pairs(points: Floats, normals: Floats, spacing: float) -> tuple[Floats, Floats, Floats]:
    """The middle, the direction and the length of lines that lie in both friction cones."""
    middles, closings, widths, squares = [], [], [], (points**2).sum(axis=1)
    for seed, (point, normal) in enumerate(zip(points[:SEEDS], normals, strict=False)):
        along = points @ normal - point @ normal
        apart = squares - points @ (2 * point) + point @ point - along**2
        near = np.flatnonzero(apart < (1.5 * spacing) ** 2)
        facing = normals[near] @ normal
        # Both flanks of a taper lean, so the line that halves their angle is in both cones.
        is_opposite = np.abs(facing) > np.cos(2 * FRICTION_ANGLE)
        if not len(near := near[is_opposite & (np.abs(along[near]) > NARROWEST)]):
            continue
        other = near[seed % len(near)]  # a hollow part has several: its wall, and its far side
        opposite = normals[other] * np.sign(normals[other] @ normal)
        closing = (normal + opposite) / np.linalg.norm(normal + opposite)
        width = (points[other] - point) @ opposite / (closing @ opposite)
        if abs(width) > NARROWEST:
            middles.append(point + width / 2 * closing)
            closings.append(closing * np.sign(closing[np.abs(closing).argmax()]))
            widths.append(abs(width))
    return np.reshape(middles, (-1, 3)), np.reshape(closings, (-1, 3)), np.array(widths)


def _spread(offsets: Floats, closings: Floats, widths: Floats, cell: float) -> Integers:
    """The pairs nearest to the centre of mass, and then an even choice of the others."""
    order = np.argsort(np.linalg.norm(offsets, axis=1))
    keys = np.column_stack([offsets / cell, 4 * closings, 2 * np.log2(widths)])
    order = order[_first_of_each(keys[order])]
    nearest, others = np.split(order, [MOST_PAIRS // 4])
    step = max(1, len(others) / (MOST_PAIRS - len(nearest)))
    return np.append(nearest, others[np.arange(0, len(others) - 0.5, step).astype(int)])


def _first_of_each(keys: Floats) -> Integers:
    return np.sort(np.unique(keys.round().astype(int), axis=0, return_index=True)[1])


def _approaches(
    points: Floats, middle: Floats, closing: Floats, width: float, side: float
) -> list[tuple[Floats, Floats, Floats]]:
    """The rotation, position and size of each grip by which small fingers reach a pair."""
    frame = rotation_closing_along(closing)
    flank = max(FLANK_SHARE * width, LEAST_FLANK)
    across = points @ closing.astype("f4") - np.float32(middle @ closing)
    near = np.abs(across) < width / 2 + flank + side
    plane, across = ((points[near] - middle) @ frame[:, ::2]).T.astype("f4"), across[near]
    grips = []
    for sine, cosine in zip(np.sin(APPROACHES).tolist(), np.cos(APPROACHES).tolist(), strict=True):
        in_slice = np.abs(cosine * plane[0] - sine * plane[1]) < side / 2
        y, z = across[in_slice], sine * plane[0, in_slice] + cosine * plane[1, in_slice]
        # The grip's origin is as high as both flanks go on.
        top = min(z[np.abs(y - sign * width / 2) < flank].max(initial=-np.inf) for sign in (-1, 1))
        ground = z[np.abs(y) > width / 2 + 3 * flank].max(initial=z.min(initial=np.inf))
        if top - ground < LEAST_HEIGHT:
            continue
        outward = sine * frame[:, 0] + cosine * frame[:, 2]
        rotation = grip_rotation(closing, outward)
        rotation[:, :2] *= -1 if rotation[2, 0] < 0 else 1  # x runs with the part's axis
        size = np.array([np.ptp(points[:2000] @ rotation[:, 0]), width, top - ground])
        grips.append((rotation, middle + top * outward, size))
    return grips
