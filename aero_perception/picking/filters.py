"""Which parts are worth a grasp: those that the user wants, and whose pose can be trusted."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.pose.surface.relief import MEASURABLE_DEVIATIONS
from aero_perception.picking.reasons import RejectReason

USUAL_SMALLEST_PART = 0.003  # metres: the shank of an M3 screw


@dataclass(frozen=True)
class Filters:
    classes: tuple[str, ...] = ()  # none means all
    length_range: tuple[float, float] = (0.0, math.inf)
    width_range: tuple[float, float] = (0.0, math.inf)
    min_visibility: float = 0.85
    max_tilt: float = 0.7  # radians, of a grasp
    smallest_part: float = USUAL_SMALLEST_PART

    def rejections(self, poses: PoseEstimates) -> dict[int, RejectReason]:
        """The first reason that applies to each rejected part, by row."""
        found, (length, width, height) = poses.proposals.detections, poses.sizes.T
        wanted = np.array(
            [not self.classes or name in self.classes for name in found.class_names], bool
        )
        is_object = np.isin(np.arange(len(found)), list(poses.objects))
        faults = {reason: rows & ~is_object for reason, rows in poses.faults().items()} | {
            RejectReason.OTHER_CLASS: ~wanted[found.class_ids],
            RejectReason.OTHER_SIZE: (length != length.clip(*self.length_range))
            | (width != width.clip(*self.width_range)),
            RejectReason.COVERED: poses.visibility < self.min_visibility,
        }
        # What is too thin for depth to show passes for a part only if it is wide enough for one.
        is_mark = (width < self.smallest_part / 2) & (
            height < MEASURABLE_DEVIATIONS * poses.space.depth_noise
        )
        is_mark[list(poses.fits)] = False
        faults[RejectReason.FLAT] = faults.get(RejectReason.FLAT, False) | is_mark
        reasons = {
            row: RejectReason.AMBIGUOUS_POSE
            for row, fit in poses.fits.items()
            if fit.model.orientation_matters and len(fit.alternatives)
        }
        for reason in filter(faults.__contains__, reversed(RejectReason)):
            reasons |= dict.fromkeys(faults[reason].nonzero()[0].tolist(), reason)
        return reasons | poses.rejected
