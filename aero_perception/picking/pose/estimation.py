"""The poses of one capture's proposals, from their visible surfaces."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.boxes import areas, intersections
from aero_perception.picking.pose.surface.assemblies import on_a_shank
from aero_perception.picking.pose.surface.footprints import instance_map
from aero_perception.picking.pose.surface.poses import AXIS_DEVIATION, locate_parts
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.workspace import Workspace

if TYPE_CHECKING:
    from aero_perception.picking.pose.cad.fit import Fit
    from aero_perception.picking.pose.surface.unknown_objects import UnknownObject
    from aero_perception.picking.scene.scene import Scene

SAME_OBJECT_SHARE = 0.5  # of a region: a detection that covers so much shows the same object
MAX_DEPTH_RESIDUAL = 0.45  # holes alone give 0.24 at most, so some readings must be wrong too


class PoseEstimates:
    """The poses of the proposals, a row each. A subclass fits meshes to them, and fills `fits`."""

    def __init__(self, proposals: Proposals, space: Workspace) -> None:
        self.proposals, self.space = proposals, space
        self.parts = locate_parts(proposals.detections, space)
        self.sizes, self.visibility = self.parts.poses.sizes.copy(), self.parts.visibility.copy()
        if (unknown := np.isnan(self.visibility) & self.parts.poses.located).any():
            self.visibility[unknown] = _uncovered_by_boxes(proposals.detections.xyxy)[unknown]
        self._instances: tuple[list[int], Integers] | None = None
        self._scene: Scene | None = None
        self.fits: dict[int, Fit] = {}
        self.objects: dict[int, UnknownObject] = {}  # the regions that are taken as they are seen
        self.rejected: dict[int, RejectReason] = {}  # those that the verification has decided on

    def early_batches(self) -> Iterator[list[int]]:
        """The rows whose poses are certain before all are known. The caller may stop there."""
        yield from ()

    def settle(self) -> list[int]:
        """Decides on all proposals, whatever was found early, and returns the rows with a pose."""
        return list(range(self.proposals.confident))

    def close(self) -> None:
        """Ends any work on poses that were not asked for."""

    def add_unknown_objects(self, max_tilt: float) -> list[int]:
        """Takes the regions that are neither detected nor verified, and returns their rows."""
        from aero_perception.picking.pose.surface.unknown_objects import find_unknown_objects

        proposals, parts, own = self.proposals, self.parts, self.parts.poses
        is_known = np.arange(len(self.sizes) + 1) <= proposals.confident
        is_known[0], is_known[[row + 1 for row in self.fits]] = False, True
        regions = range(proposals.detected, len(self.sizes))
        rows = [row for row in regions if row not in self.fits and not parts.cut[row]]
        self.objects = find_unknown_objects(proposals, self.space, is_known[self.instances], rows)
        for row, seen in self.objects.items():
            self.rejected.pop(row, None)
            own.positions[row], own.rotations[row], own.sizes[row] = seen.box(
                self.space.up, max_tilt
            )
            own.located[row], parts.elongated[row], parts.tilts[row] = True, False, 0
            own.position_covariances[row] = (seen.cell**2 + seen.noise**2) * np.eye(3)
            own.angle_variances[row] = AXIS_DEVIATION**2
            parts.overshadowed[row] = parts.depth_residual[row] = 0
            self.sizes[row], self.visibility[row] = own.sizes[row], seen.visibility
        return list(self.objects)

    def size_mismatches(self) -> list[str]:
        """For each wanted part of which the bin holds another size: both sizes, in words."""
        return []

    def faults(self) -> dict[RejectReason, Flags]:
        """For each reason that a pose itself can give, the rows that have it."""
        proposals, parts = self.proposals, self.parts
        if proposals.regions:  # which must not pass for prints or shanks beside the detections
            parts = locate_parts(proposals.detections[: proposals.detected], self.space)
        faults = {
            RejectReason.NO_DEPTH: ~parts.poses.located,
            RejectReason.OUTSIDE_BIN: self.space.outside_bin(parts.poses.positions),
            RejectReason.CUT: parts.cut,
            RejectReason.SHAPE_UNKNOWN: ~parts.shape_known,
            RejectReason.UNCLEAR: parts.depth_residual > MAX_DEPTH_RESIDUAL,
            RejectReason.FLAT: parts.flat,
            RejectReason.ON_A_BOLT: on_a_shank(parts, self.space.up),
        }
        unsure = {RejectReason.LOW_CONFIDENCE: np.arange(len(self.sizes)) >= proposals.confident}
        return unsure | {key: np.pad(rows, (0, proposals.regions)) for key, rows in faults.items()}

    def new_scene(self) -> Scene:
        """The frame's free and occupied space, still without any mesh."""
        from aero_perception.picking.scene.scene import Scene  # it needs Numba

        if self._scene is None:
            regions = self.proposals.detections[self.proposals.detected :]
            self._scene = Scene(self.space, self.instances, regions)
        else:
            self._scene = self._scene.with_instances(self.instances)
        return self._scene

    @property
    def instances(self) -> Integers:
        """The instance map, in which a region counts only once it is verified or an unknown object.

        It is a new array after each change.
        """
        owning = sorted(row for row in self.fits if row >= self.proposals.detected)
        owning += self.objects
        if self._instances is None or self._instances[0] != owning:
            instances = self._detected_instances.copy() if owning else self._detected_instances
            for row in owning:
                if seen := self.objects.get(row):
                    instances[seen.pixels] = row + 1
                else:
                    self._claim(instances, row)
            self._instances = owning, instances
        return self._instances[1]

    @cached_property
    def _detected_instances(self) -> Integers:
        found = self.proposals.detections[: self.proposals.detected]
        return instance_map(found, self.parts, self.space)

    def _claim(self, instances: Integers, row: int) -> None:
        """Gives a verified region its pixels, but for those of a part that may lie on it."""
        window, mask = self.proposals.detections.patch(row, self.space.camera.size_wh)
        instance_ids = instances[window]
        counts = np.bincount(instance_ids[mask], minlength=len(self.sizes) + 1)
        yields = counts > SAME_OBJECT_SHARE * mask.sum()
        yields[0] = yields[1 + self.proposals.confident :] = True
        yields[[each + 1 for each in self.fits]] = False
        instance_ids[mask & yields[instance_ids]] = row + 1


def _uncovered_by_boxes(xyxy: Floats) -> Floats:
    """Each box's share that no other box covers, for want of depth and learned visibility."""
    shared = intersections(xyxy, xyxy)
    np.fill_diagonal(shared, 0)
    return 1 - shared.max(axis=1) / areas(xyxy)
