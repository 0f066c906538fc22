"""Fits the listed parts to one detection after another, and remembers them for the next capture."""

from __future__ import annotations

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.picking.pose.cad.cache import CachedFit, FitCache
from aero_perception.picking.pose.cad.detector_prior import DetectorPrior
from aero_perception.picking.pose.cad.fit import Fit, pose_covariance
from aero_perception.picking.pose.cad.hypotheses import (
    FINE,
    HOPELESS_COST,
    Hypothesis,
    generate_hypotheses,
    refined,
    separation,
)
from aero_perception.picking.pose.cad.patch import cut_patch
from aero_perception.picking.pose.cad.residuals import Residuals
from aero_perception.picking.pose.cad.search import starting_poses
from aero_perception.picking.pose.cad.settling import settled, would_float
from aero_perception.picking.pose.cad.verification import may_be_longer, verified_odds
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.change import Thumbnail
from aero_perception.picking.scene.workspace import WorkPlane, Workspace
from aero_perception.shapes.part_model import PartModel

SAME_PART = 0.24  # radii between two fits of one part
SHARED_VOLUME = 0.25  # neighbours that touch share a few percent, through the errors of their fits
MISLED = (RejectReason.UNEXPLAINED, RejectReason.UNCLEAR, RejectReason.SEEN_THROUGH)
LARGER = 1.5  # times the radius: a bolt, and its head taken for a nut
MOST_THREADS = 2  # about half of a fit holds Python's lock, so more would only wait for it


class Fitter:
    def __init__(self, models: Sequence[PartModel]) -> None:
        self.models = tuple(models)
        self.reset()
        self._warm_up()

    def reset(self) -> None:
        self.cache = FitCache()

    def fit(self, space: Workspace, detections: Detections, row: int) -> CachedFit:
        """The part that one detection shows, or why none is verified."""
        masks, xyxy, prior = (
            detections.masks,
            detections.xyxy[row],
            DetectorPrior.of(detections, row),
        )
        unchanged, earlier = self.cache.recall(space, xyxy, prior.label)
        if unchanged is not None:
            return unchanged
        mask = masks[row] if masks is not None and detections.has_mask(row) else None
        found = self._fit(space, xyxy, mask, prior, earlier)
        if (
            mask is not None
            and not prior.low_confidence_cost
            and any(found is each for each in MISLED)
        ):
            # The mask may have run onto a neighbour. A box is held to a stricter standard.
            by_box = self._fit(space, xyxy, None, prior, earlier)
            found = by_box if isinstance(by_box, Fit) else found
        return CachedFit(
            xyxy, prior.label, Thumbnail.around(space, xyxy), found, self.cache.capture_number
        )

    def fit_all(
        self, space: Workspace, detections: Detections, rows: list[int], threads: int | None
    ) -> list[CachedFit]:
        """No fit depends on another of its capture, so threads change no result."""
        count = min(threads or MOST_THREADS, MOST_THREADS, len(os.sched_getaffinity(0)))
        if len(rows) < 2:
            return [self.fit(space, detections, row) for row in rows]
        with ThreadPoolExecutor(count) as pool:
            return list(pool.map(partial(self.fit, space, detections), rows))

    def _fit(
        self,
        space: Workspace,
        xyxy: Floats,
        mask: Floats | None,
        prior: DetectorPrior,
        earlier: Fit | None,
    ) -> Fit | RejectReason:
        if prior.rules_out(self.models):
            return RejectReason.UNCERTAIN
        if (patch := cut_patch(space, xyxy, mask, prior)) is None:
            return RejectReason.NO_DEPTH
        plane = space.surface if isinstance(space.surface, WorkPlane) else None
        if not (hypotheses := generate_hypotheses(patch, self.models, plane)):
            return RejectReason.NO_MATCH
        if hypotheses[0].cost > HOPELESS_COST:
            return RejectReason.UNEXPLAINED
        residuals = Residuals.of(patch, hypotheses)
        if isinstance(odds := verified_odds(residuals, space.on_plane), RejectReason):
            return odds
        model, evidence = residuals.model, residuals.evidence
        if plane is None and would_float(evidence, space):
            return RejectReason.NO_MATCH
        if plane is None and may_be_longer(residuals, odds, self.models):
            return RejectReason.END_HIDDEN
        covariance = pose_covariance(patch, model, evidence.pose, plane)
        pose = evidence.pose.copy() if plane else settled(evidence, space)
        outline = evidence.outline[:, :6].copy()
        outline[:, :3] += pose[:, 3] - evidence.pose[:, 3]
        reference = earlier.pose if earlier and earlier.model is model else np.eye(3)
        pose[:, :3] = model.symmetry.nearest(pose[:, :3], reference[:, :3])
        return Fit(model, pose, covariance, outline, residuals.visibility, odds)

    def _warm_up(self) -> None:
        """Runs each kernel once, so that the first capture does not wait for the compiler."""
        camera = CameraModel((32, 32), (100.0, 100.0), (16.0, 16.0))
        space = Workspace(camera, np.ones((32, 32), np.float32), np.zeros((32, 32, 3), np.uint8))
        patch = cut_patch(space, np.array([8.0, 8.0, 24.0, 24.0]), np.ones((2, 2)), DetectorPrior())
        assert patch is not None
        for model in self.models:
            _ = model.resting, model.grips
        starting_poses(model, patch, 1)
        start = Hypothesis(0, model, np.column_stack([np.eye(3), [0.0, 0.0, 1.0]]))
        _ = Residuals.of(patch, refined(patch, [start], None, FINE)).size_errors


def interpenetration(fit: Fit, other: Fit) -> tuple[bool, bool]:
    """Whether each of two fits must go, because they fill the same space. The other came first."""
    offset = fit.pose[:, 3] - other.pose[:, 3]
    if offset @ offset > (fit.model.radius + other.model.radius) ** 2:
        return False, False
    small, large = sorted((fit, other), key=lambda each: each.model.radius)
    if small.shared_volume(large) < SHARED_VOLUME:
        return False, False
    if fit.model is other.model and separation(fit.model, fit.pose, other.pose) < SAME_PART:
        return True, False
    if large.model.radius > LARGER * small.model.radius:
        return fit is small, other is small
    return True, True
