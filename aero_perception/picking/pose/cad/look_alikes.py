"""Which of the listed parts a camera cannot tell apart, to say so at set-up."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from aero_perception.geometry.sampling import quantile
from aero_perception.picking.pose.cad.likeness import HALF_TURNS, PROBES, lies_on
from aero_perception.picking.pose.cad.pooling import TOLERATED_PIXELS
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.part_model import PartModel

MOST_NAMED = 8  # pairs


def look_alike_warning(models: Sequence[PartModel], space: Workspace) -> str | None:
    """Names the pairs whose surfaces are nowhere much further apart than an edge is placed."""
    step = 1 + len(space.depth) // 32
    distance = (
        space.bin.floor_centre[2] if space.bin else quantile(space.depth[::step, ::step].ravel())
    )
    resolution = 2 * TOLERATED_PIXELS * float(distance) / space.camera.focal_xy[0]
    pairs = [
        f"{a.name} from {b.name}" for a, b in combinations(models, 2) if _alike(a, b, resolution)
    ]
    if not pairs:
        return None
    more = f", and {len(pairs) - MOST_NAMED} more pairs" * (len(pairs) > MOST_NAMED)
    return (
        f"This camera measures sizes to about {1000 * resolution:.1f} mm here, so it cannot tell "
        f"{', '.join(pairs[:MOST_NAMED])}{more}. Such parts will seldom be picked. Move the camera "
        "nearer, or keep them in separate bins."
    )


def _alike(one: PartModel, other: PartModel, resolution: float) -> bool:
    if not np.abs(one.size - other.size).max() < resolution:
        return False
    return any(
        lies_on(one, other.points[:PROBES] @ rotation, resolution / 2)
        and lies_on(other, one.points[:PROBES] @ rotation, resolution / 2)
        for rotation in (np.eye(3), *HALF_TURNS)
    )
