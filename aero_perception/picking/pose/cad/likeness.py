"""Poses of a mesh that fill the same space, or nearly, as a pulley does either way up."""

from __future__ import annotations

import numpy as np
from scipy.spatial import cKDTree
from scipy.spatial.transform import Rotation

from aero_perception.core.arrays import Floats
from aero_perception.shapes.part_cache import cached_on_part
from aero_perception.shapes.part_model import PartModel

PROBES = 200
ALIKE_SHARE = 0.96  # of the surface: the rest is a hole, a mark or a chamfer
ROLLED_SHARE, SAME_AXIS_COSINE = 0.85, 0.98  # of a part that is only rolled: a motor's shaft moves
SAME_SPACE = 0.12  # of a part's least size. A screw's head stands out by more.
HALF_TURNS = [np.diag(each) for each in ([1.0, -1, -1], [-1.0, 1, -1], [-1.0, -1, 1])]
NEAR_SYMMETRY, MOST_ROTATIONS = (
    0.8,
    7,
)  # the share of the surface that such a turn leaves in its place
SAME_ROTATION_TRACE = 1 + 2 * np.cos(np.radians(25))


def fills_same_space(model: PartModel, pose: Floats, other: Floats) -> bool:
    """Whether two (3, 4) poses of the shape frame fill nearly the same space."""
    points = model.points[:PROBES] @ pose[:, :3].T + pose[:, 3]
    share = ROLLED_SHARE if pose[:, 2] @ other[:, 2] > SAME_AXIS_COSINE else ALIKE_SHARE
    return lies_on(
        model, (points - other[:, 3]) @ other[:, :3], SAME_SPACE * model.size.min(), share
    )


@cached_on_part
def confusable_rotations(model: PartModel) -> list[Floats]:
    """Rotations that are no symmetries, but after which the part may look much the same."""
    symmetry = model.symmetry
    if symmetry.nearly_round:
        return HALF_TURNS[: not symmetry.reversible]
    angles = np.radians(np.arange(0, 360, 7.5))
    spins = Rotation.from_rotvec(np.kron(np.eye(3), angles[:, None])).as_matrix()
    flips = np.repeat(np.roll(HALF_TURNS, 1, axis=0), len(angles), axis=0)  # about another axis
    rotations = np.vstack([spins, spins @ flips])
    tree, spacing = _surface(model)
    reach = np.hypot(SAME_SPACE * model.size.min(), spacing)
    distances, _ = tree.query(model.points[:PROBES] @ rotations, distance_upper_bound=reach)
    shares = np.isfinite(distances).mean(axis=1)
    order = np.argsort(distances.clip(0, reach).mean(axis=1))
    kept = [np.eye(3)]
    for rotation in (*HALF_TURNS, *rotations[order[shares[order] > NEAR_SYMMETRY]]):
        traces = np.einsum("kij,sij->ks", kept, rotation @ symmetry.rotations)
        kept += [rotation] * bool(traces.max() < SAME_ROTATION_TRACE)
    return kept[1 : 1 + MOST_ROTATIONS]


def lies_on(model: PartModel, points: Floats, tolerance: float, share: float = ALIKE_SHARE) -> bool:
    """Whether nearly all of these points of the shape frame are within `tolerance` of the part."""
    tree, spacing = _surface(model)
    distances, _ = tree.query(points, distance_upper_bound=np.hypot(tolerance, spacing))
    return bool(np.isfinite(distances).mean() >= share)


@cached_on_part
def _surface(model: PartModel) -> tuple[cKDTree, float]:
    tree = cKDTree(model.points)
    return tree, float(tree.query(model.points[:PROBES], k=[3])[0].mean())
