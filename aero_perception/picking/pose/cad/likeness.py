"""Whether two placed meshes fill the same space, as a pulley does either way up."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from scipy.spatial import cKDTree

from aero_perception.core.arrays import Floats
from aero_perception.shapes.part_model import PartModel

PROBES = 200
ALIKE_SHARE = 0.96  # of the surface: the rest is a hole, a mark or a chamfer
ROLLED_SHARE, SAME_AXIS_COSINE = 0.85, 0.98  # of a part that is only rolled: a motor's shaft moves
SAME_SPACE = 0.12  # of a part's least size. A screw's head stands out by more.


def fills_same_space(model: PartModel, pose: Floats, other: Floats) -> bool:
    """For two (3, 4) poses of the shape frame."""
    points = model.points[:PROBES] @ pose[:, :3].T + pose[:, 3]
    share = ROLLED_SHARE if pose[:, 2] @ other[:, 2] > SAME_AXIS_COSINE else ALIKE_SHARE
    return lies_on(
        model, (points - other[:, 3]) @ other[:, :3], SAME_SPACE * model.size.min(), share
    )


def lies_on(model: PartModel, points: Floats, tolerance: float, share: float = ALIKE_SHARE) -> bool:
    """Whether nearly all of these points of the shape frame are within `tolerance` of the part."""
    tree, spacing = _surface(model)
    distances, _ = tree.query(points, distance_upper_bound=np.hypot(tolerance, spacing))
    return bool(np.isfinite(distances).mean() >= share)


@lru_cache(maxsize=64)
def _surface(model: PartModel) -> tuple[cKDTree, float]:
    tree = cKDTree(model.points)
    return tree, float(tree.query(model.points[:PROBES], k=[3])[0].mean())
