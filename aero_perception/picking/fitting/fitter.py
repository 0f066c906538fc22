"""Fits the listed parts to one detection after another, and remembers them for the next capture."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.picking.assessment import RejectReason
from aero_perception.picking.fitting.fit import Fit, pose_covariance
from aero_perception.picking.fitting.hypotheses import FINE, explain, refined, separation
from aero_perception.picking.fitting.misfits import Misfits
from aero_perception.picking.fitting.opinion import Opinion
from aero_perception.picking.fitting.patch import Patch, cut_patch
from aero_perception.picking.fitting.search import starting_poses
from aero_perception.picking.fitting.verification import (
    MAX_ERROR_LOG_ODDS,
    closest_rival,
    error_log_odds,
    misfit_reason,
)
from aero_perception.picking.workspace import WorkPlane, Workspace
from aero_perception.shapes.part_model import PartModel

SAME_PLACE_IOU = 0.4
MOST_REMEMBERED = 1000
UNMOVED = 0.08  # radii
JITTER_PIXELS = 0.5  # a smaller move is ignored, or a tight grip would come and go in a still bin
MAX_COST_RISE = 0.3  # over the cost when it was fitted; also under half of its margin then
SHARED_VOLUME = 0.25  # neighbours that touch share a few percent, through the errors of their fits
MISLED = (RejectReason.UNEXPLAINED, RejectReason.UNCLEAR, RejectReason.SEEN_THROUGH)
LARGER = 1.5  # times the radius: a bolt, and its head taken for a nut


@dataclass(frozen=True)
class _Remembered:
    fit: Fit  # its cost, margin and odds are those of the last whole search
    xyxy: Floats


class Fitter:
    def __init__(self, models: Sequence[PartModel]) -> None:
        self.models = tuple(models)
        self.reset()
        self._compile()

    def reset(self) -> None:
        self._remembered: list[_Remembered] = []
        self._boxes = np.zeros((0, 4))

    def fit(self, space: Workspace, detections: Detections, row: int) -> Fit | RejectReason:
        """The part that one detection shows, or why none is verified."""
        masks, xyxy, opinion = detections.masks, detections.xyxy[row], Opinion.of(detections, row)
        mask = masks[row] if masks is not None and detections.has_mask(row) else None
        found = self._fit(space, xyxy, mask, opinion)
        if mask is not None and not opinion.faintness and any(found is each for each in MISLED):
            # The mask may have run onto a neighbour. A box is held to a stricter standard.
            by_box = self._fit(space, xyxy, None, opinion)
            return by_box if isinstance(by_box, Fit) else found
        return found

    def _fit(
        self, space: Workspace, xyxy: Floats, mask: Floats | None, opinion: Opinion
    ) -> Fit | RejectReason:
        if (patch := cut_patch(space, xyxy, mask, opinion)) is None:
            return RejectReason.NO_DEPTH
        plane = space.surface if isinstance(space.surface, WorkPlane) else None
        earlier = self._earlier_at(xyxy)
        if earlier and (unmoved := _verified_again(patch, earlier, plane)):
            return unmoved

        if (evidence := explain(patch, self.models, plane)) is None:
            return RejectReason.NO_MATCH
        best = int(evidence.costs.argmin())
        misfits = Misfits(evidence, best)
        margin, ambiguity = closest_rival(evidence, best)
        if reason := misfit_reason(misfits, space.on_plane) or ambiguity:
            return reason
        # An outline alone gives no such odds, so there the clearest winner is the surest.
        odds = MAX_ERROR_LOG_ODDS - 3 * min(margin, 1) if plane else error_log_odds(misfits, margin)
        if odds > MAX_ERROR_LOG_ODDS:
            return RejectReason.UNCERTAIN
        model, pose = evidence.models[best], evidence.poses[best].copy()
        reference = earlier.pose if earlier and earlier.model is model else np.eye(3)
        pose[:, :3] = model.symmetry.nearest(pose[:, :3], reference[:, :3])
        covariance = pose_covariance(patch, model, pose, plane)
        outline, cost = evidence.outlines[best, :, :6].copy(), float(evidence.costs[best])
        return Fit(model, pose, covariance, outline, misfits.visibility, cost, margin, odds)

    def remember(self, fits: Sequence[Fit], xyxy: Floats) -> None:
        """A capture's verified parts. Earlier ones elsewhere are kept: an arm may hide them."""
        replaced = pairwise_iou(self._boxes, xyxy).max(axis=1, initial=0) > SAME_PLACE_IOU
        kept = [each for each, gone in zip(self._remembered, replaced, strict=True) if not gone]
        self._remembered = [*map(_Remembered, fits, xyxy), *kept][:MOST_REMEMBERED]
        self._boxes = np.array([each.xyxy for each in self._remembered]).reshape(-1, 4)

    def _earlier_at(self, xyxy: Floats) -> Fit | None:
        remembered = self._remembered
        if not remembered:
            return None
        overlaps = pairwise_iou(xyxy[None], self._boxes)[0]
        return remembered[overlaps.argmax()].fit if overlaps.max() > SAME_PLACE_IOU else None

    def _compile(self) -> None:
        """Runs each kernel once, so that the first capture does not wait for the compiler."""
        camera = CameraModel((32, 32), (100.0, 100.0), (16.0, 16.0))
        space = Workspace(camera, np.ones((32, 32), np.float32), np.zeros((32, 32, 3), np.uint8))
        patch = cut_patch(space, np.array([8.0, 8.0, 24.0, 24.0]), np.ones((2, 2)), Opinion())
        assert patch is not None
        starting_poses(self.models[0], patch, 1)
        pose = np.column_stack([np.eye(3), [0.0, 0.0, 1.0]])
        _ = refined(patch, [(self.models[0], pose[None])], None, FINE).costs


def clash(fit: Fit, other: Fit) -> tuple[bool, bool]:
    """Whether each of two fits must go, because they fill the same space. The other came first."""
    offset = fit.pose[:, 3] - other.pose[:, 3]
    if offset @ offset > (fit.model.radius + other.model.radius) ** 2:
        return False, False
    small, large = sorted((fit, other), key=lambda each: each.model.radius)
    if small.shared_volume(large) < SHARED_VOLUME:
        return False, False
    if fit.model is other.model and separation(fit.model, fit.pose, other.pose) < 3 * UNMOVED:
        return True, False
    if large.model.radius > LARGER * small.model.radius:
        return fit is small, other is small
    return True, True


def _verified_again(patch: Patch, earlier: Fit, plane: WorkPlane | None) -> Fit | None:
    """A part that has not moved needs no search, and its rivals have lost before."""
    model = earlier.model
    evidence = refined(patch, [(model, earlier.pose[None].copy())], plane, FINE[-3:])
    misfits, pose = Misfits(evidence, 0), evidence.poses[0]
    moved = separation(model, pose, earlier.pose)
    if (
        moved > UNMOVED
        or evidence.costs[0] - earlier.cost > min(MAX_COST_RISE, earlier.margin / 2)
        or misfit_reason(misfits, plane is not None)
    ):
        return None
    if moved * model.radius < JITTER_PIXELS * patch.pixel_size:
        return replace(earlier, visibility=misfits.visibility)
    pose[:, :3] = model.symmetry.nearest(pose[:, :3], earlier.pose[:, :3])
    outline = evidence.outlines[0, :, :6].copy()
    return replace(
        earlier,
        pose=pose,
        outline=outline,
        visibility=misfits.visibility,
    )
