"""A part whose pose is ambiguous is picked only by a grasp that is the same in all of its poses."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.grasp.tool import CONTACT_PLAY, Tool
from aero_perception.picking.reasons import RejectReason
from aero_perception.shapes.grips import Grip

if TYPE_CHECKING:
    from aero_perception.picking.pose.cad.fit import Fit

LEAST_AGREEMENT = 0.95  # of the contact: a few samples fall on either side of an edge by chance


def without_ambiguous(grasps: Grasps, tool: Tool, fits: Mapping[int, Fit]) -> Grasps:
    """Rejects each part's free grasps, from the best on, until one holds in all of its poses."""
    ambiguous, free = np.zeros(len(grasps), bool), grasps.free
    for row, fit in fits.items():
        if len(fit.alternatives):
            own = np.flatnonzero(free & (grasps.rows == row))
            for index in own[np.argsort(grasps.costs[own], kind="stable")]:
                if _is_same(tool, fit, grasps[[index]]):
                    break
                ambiguous[index] = True
    return grasps.rejecting(ambiguous, RejectReason.AMBIGUOUS_POSE)


def _is_same(tool: Tool, fit: Fit, grasp: Grasps) -> bool:
    def contact(pose: Floats) -> Floats:
        position = (grasp.positions[0] - pose[:, 3]) @ pose[:, :3]
        grip = Grip("", pose[:, :3].T @ grasp.rotations[0], position, grasp.sizes[0])
        return tool.contact(fit.model, grip)

    expected = contact(fit.pose)
    return all(
        np.mean(np.abs(contact(pose) - expected) < CONTACT_PLAY) >= LEAST_AGREEMENT
        for pose in fit.alternatives
    )
