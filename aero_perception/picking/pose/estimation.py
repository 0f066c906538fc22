"""The poses of one capture's proposals, from their visible surfaces."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.boxes import areas, intersections
from aero_perception.picking.pose.surface.assemblies import on_a_shank
from aero_perception.picking.pose.surface.footprints import instance_map
from aero_perception.picking.pose.surface.poses import locate_parts
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.workspace import Workspace

if TYPE_CHECKING:
    from aero_perception.picking.pose.cad.fit import Fit

MAX_DEPTH_MISFIT = 0.45  # holes alone give 0.24 at most, so some readings must be wrong too


class PoseEstimates:
    """A row for each proposal. A subclass refines them against meshes, and fills `fits`."""

    def __init__(self, proposals: Proposals, space: Workspace) -> None:
        self.proposals, self.space = proposals, space
        self.parts = locate_parts(proposals.detections, space)
        self.sizes, self.visibility = self.parts.poses.sizes.copy(), self.parts.visibility.copy()
        if (unknown := np.isnan(self.visibility) & self.parts.poses.located).any():
            self.visibility[unknown] = _uncovered_by_boxes(proposals.detections.xyxy)[unknown]
        self.fits: dict[int, Fit] = {}
        self.rejected: dict[int, RejectReason] = {}  # those that the verification has decided on

    def batches(self) -> Iterator[list[int]]:
        """The rows whose poses are ready, as they become so. The caller may stop early."""
        yield list(range(self.proposals.confident))

    def faults(self) -> dict[RejectReason, Flags]:
        """For each reason that a pose itself can give, the rows that have it."""
        parts, confident = self.parts, self.proposals.confident
        return {
            RejectReason.LOW_CONFIDENCE: np.arange(len(parts.cut)) >= confident,
            RejectReason.NO_DEPTH: ~parts.poses.located,
            RejectReason.OUTSIDE_BIN: self.space.outside_bin(parts.poses.positions),
            RejectReason.CUT: parts.cut,
            RejectReason.SHAPE_UNKNOWN: ~parts.shape_known,
            RejectReason.UNCLEAR: parts.depth_misfit > MAX_DEPTH_MISFIT,
            RejectReason.FLAT: parts.flat,
            RejectReason.ON_A_BOLT: on_a_shank(parts, self.space.up),
        }

    @cached_property
    def instances(self) -> Floats:
        return instance_map(self.proposals.detections, self.parts, self.space)


def _uncovered_by_boxes(xyxy: Floats) -> Floats:
    """With neither depth nor learned visibility, any box over a part may be what covers it."""
    shared = intersections(xyxy, xyxy)
    np.fill_diagonal(shared, 0)
    return 1 - shared.max(axis=1) / areas(xyxy)
