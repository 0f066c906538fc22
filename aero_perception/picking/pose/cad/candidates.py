"""From the refined hypotheses of one proposal to a candidate for each listed part among them."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.pose.cad.comparison import (
    COVERED,
    DEPTH_BESIDE,
    IN_FRONT,
    LEVEL_BESIDE,
    Comparison,
)
from aero_perception.picking.pose.cad.continuation import may_go_on, seen_ends
from aero_perception.picking.pose.cad.diagnosis import weakness
from aero_perception.picking.pose.cad.evidence import size_likelihoods
from aero_perception.picking.pose.cad.fit import Fit, pose_covariance
from aero_perception.picking.pose.cad.hypotheses import (
    LEAST_EVIDENCE,
    RULED_OUT,
    Hypothesis,
    differ,
)
from aero_perception.picking.pose.cad.likeness import fills_same_space
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.picking.pose.cad.pooling import POOLED_FROM
from aero_perception.picking.pose.cad.settling import settled
from aero_perception.picking.pose.cad.verification import Candidate
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.workspace import Workspace

PLANE_RADIUS_PIXELS, PLANE_SCORE = 10, 0.35  # with no depth, any small or faint blob fits a nut
LEVEL, PRINT_SHARE = 0.75, 0.9  # a print's depth goes on beside nearly all of its outline


def candidates_of(
    patch: Patch, hypotheses: Sequence[Hypothesis], space: Workspace, earlier: Fit | None
) -> list[Candidate]:
    """A candidate for each contending part, best first. `earlier` is the last fit at that place."""
    contenders = (
        each.model for each in hypotheses if each.evidence > hypotheses[0].evidence - RULED_OUT
    )
    return [
        _candidate(patch, [each for each in hypotheses if each.model is model], space, earlier)
        for model in dict.fromkeys(contenders)
    ]


def _candidate(
    patch: Patch, hypotheses: Sequence[Hypothesis], space: Workspace, earlier: Fit | None
) -> Candidate:
    model, pose, evidence, _ = best = hypotheses[0]
    comparison = best.comparison(patch)
    seen = comparison.of(0)
    alternatives, other_poses, fit = [], -math.inf, None
    doubt = _unprovable(patch, best, seen) if evidence > LEAST_EVIDENCE else None
    if evidence > LEAST_EVIDENCE and not doubt:
        for _, other, odds, _ in (each for each in hypotheses if differ(best, each)):
            if odds > evidence - RULED_OUT and fills_same_space(model, pose, other):
                alternatives.append(other)
            else:
                other_poses = max(other_poses, odds)
        fit = _fit(patch, best, seen, np.reshape(alternatives, (-1, 3, 4)), space, earlier)
    return Candidate(
        model,
        pose[:, 3],
        evidence,
        doubt or weakness(seen.stretches, seen.facets, seen.context, model.elongated),
        other_poses,
        size_likelihoods(comparison)[0] if evidence > POOLED_FROM else None,
        fit,
        fit is not None and model.has_shank and not seen_ends(patch, best, seen)[1],
    )


def _unprovable(patch: Patch, hypothesis: Hypothesis, seen: Comparison) -> RejectReason | None:
    """Why this view cannot prove a fit, however good it is."""
    model = hypothesis.model
    is_small = model.radius < PLANE_RADIUS_PIXELS * patch.pixel_size
    if patch.on_plane and (is_small or patch.prior.score < PLANE_SCORE):
        return RejectReason.UNCERTAIN
    has_depth, level = seen.stretches[:, DEPTH_BESIDE], seen.stretches[:, LEVEL_BESIDE]
    is_thick = model.size.min() > 2 * patch.pixels.depth_deviation
    if is_thick and np.mean(level > LEVEL * has_depth.clip(0.5)) > PRINT_SHARE:
        return RejectReason.FLAT
    return may_go_on(patch, hypothesis, seen)


def _fit(
    patch: Patch,
    hypothesis: Hypothesis,
    seen: Comparison,
    alternatives: Floats,
    space: Workspace,
    earlier: Fit | None,
) -> Fit:
    model, aligned, evidence, _ = hypothesis
    plane = space.plane
    covariance = pose_covariance(patch, model, aligned, alternatives, plane)
    pose = aligned.copy() if plane else settled(patch, model, aligned, seen.surfaces, space)
    outline, shift = seen.outlines[:, :6].copy(), pose[:, 3] - aligned[:, 3]
    outline[:, :3] += shift
    alternatives[:, :, 3] += shift
    reference = earlier.pose if earlier and earlier.model is model else np.eye(3)
    pose[:, :3] = model.symmetry.nearest(pose[:, :3], reference[:, :3])
    visibility = 1 - float((seen.facets[:, COVERED] + seen.facets[:, IN_FRONT]).mean())
    return Fit(model, pose, covariance, outline, visibility, -evidence, alternatives)
