"""Finds round detections that are no loose parts: a bolt's head, or a nut screwed onto a bolt."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.picking.pose.surface.poses import Parts

# As shares of the round part's diameter: from its top down to its middle when it lies on its side,
# how far beyond a detected shank's end that middle may be, and how far off the shank's axis.
MIDDLE_DEPTH, BEYOND_END, MAX_OFFSET = 0.42, 0.4, 0.3
SHANK_RATIOS = (1.3, 2.8)  # a head's or a nut's diameter over its shank's


def on_a_shank(parts: Parts, up: Floats) -> Flags:
    """Round parts that show no face, and through whose middle a long part's axis runs."""
    poses, found = parts.poses, np.zeros(len(parts.elongated), bool)
    rounds, longs = poses.located & parts.faceless, poses.located & parts.elongated
    diameters, (lengths, widths, _) = poses.sizes[rounds, :1], poses.sizes[longs].T
    middles = poses.positions[rounds] - MIDDLE_DEPTH * diameters * up
    shanks = poses.positions[longs] - poses.rotations[longs, :, 2] * widths[:, None] / 2
    x, y, z = np.einsum("rli,lij->jrl", middles[:, None] - shanks, poses.rotations[longs])
    beyond = (np.abs(x) - lengths / 2 - BEYOND_END * diameters).clip(0)
    fits = (diameters > SHANK_RATIOS[0] * widths) & (diameters < SHANK_RATIOS[1] * widths)
    found[rounds] = (fits & (beyond**2 + y**2 + z**2 < (MAX_OFFSET * diameters) ** 2)).any(axis=1)
    return found
