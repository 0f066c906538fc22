"""Fits the listed parts to one detection after another, and remembers them for the next capture."""

from __future__ import annotations

import logging
from collections.abc import Sequence

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.picking.pose.cad.cache import CachedFit, FitCache
from aero_perception.picking.pose.cad.candidates import candidates_of
from aero_perception.picking.pose.cad.detector_prior import DetectorPrior
from aero_perception.picking.pose.cad.differences import depth_leads
from aero_perception.picking.pose.cad.fit import Fit
from aero_perception.picking.pose.cad.hypotheses import (
    FINE,
    Hypothesis,
    align_poses,
    generate_hypotheses,
    separation,
)
from aero_perception.picking.pose.cad.likeness import confusable_rotations, fills_same_space
from aero_perception.picking.pose.cad.look_alikes import look_alike_warning
from aero_perception.picking.pose.cad.patch import cut_patch
from aero_perception.picking.pose.cad.search import starting_poses
from aero_perception.picking.pose.cad.second_look import second_look
from aero_perception.picking.pose.cad.verification import MAX_ERROR_LOG_ODDS, Candidate
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.change import Thumbnail
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.part_model import PartModel

SAME_PART = 0.24  # radii between two fits of one part
SHARED_VOLUME = 0.25  # neighbours that touch share a few percent, through the errors of their fits
LARGER = 1.5  # times the radius: a bolt, and its head taken for a nut

log = logging.getLogger("aero_perception")


class Fitter:
    def __init__(self, models: Sequence[PartModel]) -> None:
        self.models = tuple(models)
        self._judged_camera: CameraModel | None = None
        self.reset()
        self._warm_up()

    def reset(self) -> None:
        self.cache = FitCache()

    def begin_capture(self, space: Workspace) -> None:
        self.cache.begin_capture(space)
        if space.camera != self._judged_camera:
            self._judged_camera = space.camera
            if warning := look_alike_warning(self.models, space):
                log.warning(warning)

    def fit(self, space: Workspace, detections: Detections, row: int) -> CachedFit:
        """The listed parts that one proposal may show, or why it can show none."""
        masks, xyxy, prior = (
            detections.masks,
            detections.xyxy[row],
            DetectorPrior.of(detections, row),
        )
        unchanged, earlier = self.cache.recall(space, xyxy, prior.label)
        if unchanged is not None:
            return unchanged
        mask = masks[row] if masks is not None and detections.has_mask(row) else None
        first, second = self._fit(space, xyxy, mask, prior, earlier)
        thumbnail = Thumbnail.around(space, xyxy)
        return CachedFit(xyxy, prior.label, thumbnail, first, self.cache.capture_number, second)

    def _fit(
        self,
        space: Workspace,
        xyxy: Floats,
        mask: Floats | None,
        prior: DetectorPrior,
        earlier: Fit | None,
    ) -> tuple[list[Candidate] | RejectReason, list[Candidate]]:
        """What the first look finds, and the second."""
        if prior.rules_out(self.models):
            return RejectReason.UNCERTAIN, []
        if (patch := cut_patch(space, xyxy, mask, prior)) is None:
            return RejectReason.NO_DEPTH, []
        hypotheses = generate_hypotheses(patch, self.models, space.plane)
        first = candidates_of(patch, hypotheses, space, earlier) or RejectReason.NO_MATCH
        return first, second_look(patch, hypotheses, space, earlier)

    def _warm_up(self) -> None:
        """Runs each kernel once, so that the first capture does not wait for the compiler."""
        camera = CameraModel((32, 32), (100.0, 100.0), (16.0, 16.0))
        space = Workspace(camera, np.ones((32, 32), np.float32), np.zeros((32, 32, 3), np.uint8))
        patch = cut_patch(space, np.array([8.0, 8.0, 24.0, 24.0]), np.ones((2, 2)), DetectorPrior())
        assert patch is not None
        for model in self.models:
            _ = model.resting, model.grips, confusable_rotations(model)
        starting_poses(model, patch, 1)
        poses = np.column_stack([np.eye(3), [0.0, 0.0, 1.0]])[None]
        align_poses(patch, model, poses, None, FINE)
        depth_leads(patch, [(model, poses[0])])
        candidates_of(patch, [Hypothesis(model, poses[0])], space, None)


def interpenetration(fit: Fit, other: Fit) -> tuple[bool, bool]:
    """Whether each of two fits must go, because they fill the same space. The other came first."""
    offset = fit.pose[:, 3] - other.pose[:, 3]
    if offset @ offset > (fit.model.radius + other.model.radius) ** 2:
        return False, False
    small, large = sorted((fit, other), key=lambda each: each.model.radius)
    if small.shared_volume(large) < SHARED_VOLUME:
        return False, False
    if fit.model is other.model and (
        separation(fit.model, fit.pose, other.pose) < SAME_PART
        or fills_same_space(fit.model, fit.pose, other.pose)
    ):
        return True, False
    if large.model.radius > LARGER * small.model.radius:
        return fit is small, other is small
    # They are rivals, like two poses for one proposal.
    lead = fit.error_log_odds - other.error_log_odds
    return lead > MAX_ERROR_LOG_ODDS, -lead > MAX_ERROR_LOG_ODDS
