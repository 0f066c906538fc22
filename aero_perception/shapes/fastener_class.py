"""Which kind of fastener a mesh is, by its shape alone: a file may have any name."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.shapes.symmetry import CONTINUOUS, Symmetry

# Height over width. A thin nut has a quarter, and a narrow washer an eighth.
MAX_WASHER_HEIGHT, MAX_NUT_HEIGHT = 0.2, 1.3
ROUNDNESS = 0.8  # the least width over the greatest: 0.87 for a hexagon
SHANK_SHARE = 0.7  # of the head's radius. A cap nut's dome is wider.


def fastener_class(points: Floats, symmetry: Symmetry, has_bore: bool) -> str | None:
    """The fastener category of a shape, or None. `points` lie on it, in the shape frame."""
    radii, heights = np.hypot(points[:, 0], points[:, 1]), points[:, 2] - points[:, 2].min()
    slenderness = heights.max() / (2 * radii.max())
    is_turned = symmetry.order == CONTINUOUS
    if has_bore:
        if slenderness < MAX_WASHER_HEIGHT:
            return "washer" if is_turned else None
        is_spacer = is_turned and symmetry.reversible
        return "nut" if slenderness < MAX_NUT_HEIGHT and not is_spacer else None
    # A modelled thread or a slot breaks a screw's symmetry, so its outline is judged instead.
    if symmetry.reversible or np.ptp(points[:, :2], axis=0).min() < ROUNDNESS * 2 * radii.max():
        return None
    shares = heights / heights.max()
    thinner_end = min(radii[shares < 0.3].max(), radii[shares > 0.7].max())
    if thinner_end < SHANK_SHARE * radii.max():
        return "bolt"
    return "cap_nut" if symmetry.order == 6 and slenderness < MAX_NUT_HEIGHT else None
