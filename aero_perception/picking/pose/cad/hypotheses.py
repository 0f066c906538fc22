"""Generates the hypotheses for one proposal: each listed part in each plausible pose, refined."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product, repeat
from operator import attrgetter, itemgetter, mul
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.fitting.alignment import align
from aero_perception.picking.pose.cad.comparison import Comparison, compare
from aero_perception.picking.pose.cad.differences import depth_leads
from aero_perception.picking.pose.cad.evidence import evidence
from aero_perception.picking.pose.cad.likeness import confusable_rotations
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.picking.pose.cad.search import resting_poses, starting_poses
from aero_perception.picking.scene.workspace import WorkPlane
from aero_perception.shapes.part_cache import cached_on_part
from aero_perception.shapes.part_model import PartModel

STARTS = 6  # of each part; twice as many without a mask, or for a part that is not round
START_GAP, MOST_STARTS = 0.45, 14  # of those that cost no more over the best, so many go on
# In log odds. A rough fit that is so far behind the best, or so poor, is not refined further.
FINAL_GAP, HOPELESS = 4.5, -5.0
FINALISTS = 4
# Rows for alignment.align: the stride, the slack, and the step of the outline's search.
BY_MASK = np.array([[4, 4, 0], [4, 3, 0], [4, 2, 0], [3, 2, 0], [3, 1.5, 0], [3, 2, 1]], float)
BY_BOX = np.array([[4, 6, 2], [4, 4, 2], [4, 3, 1.5], [3, 3, 1], [3, 2, 1], [3, 2, 1]], float)
BY_REGION = np.array([[2, 6, 0], [2, 4, 0], [2, 4, 2], [2, 3, 2], [2, 3, 1.5], [2, 2, 1]], float)
FINE = np.array([[2, 2.5, 1], [2, 2, 1], [2, 1.5, 1], [1, 1.5, 1], [1, 1.2, 1]], float)
# A step is about this large at most, in radians and in radii, where the evidence is weak.
STEP_ANGLE, STEP_SHARE = 0.06, 0.04
RIGID = 1e8  # times the damping: what a work plane does not let change
SIMILAR, LONGER = 0.35, 1.8  # of a rival: the logarithm of its width, and its length, over the best
SAME_POSE, DISTINCT = 0.1, 0.4  # radii between two poses: the same one, and two hypotheses
LEAST_EVIDENCE = 0.0  # under which no bin's support verifies a fit
RULED_OUT = 3.0  # log odds under the best, from which another part or pose is no hypothesis


class Hypothesis(NamedTuple):
    model: PartModel
    pose: Floats  # (3, 4) of the shape frame
    evidence: float = 0.0  # the log odds that it is right, against something else lying there
    compared: tuple[Comparison, int] | None = None  # what gave that evidence, and its row there

    def comparison(self, patch: Patch) -> Comparison:
        """Of this pose alone. `patch` must be the one on which it was refined, if it was."""
        batch, row = self.compared or (compare(patch, self.model, self.pose[None].copy()), 0)
        return batch.of(slice(row, row + 1))


def generate_hypotheses(
    patch: Patch, models: Sequence[PartModel], plane: WorkPlane | None
) -> list[Hypothesis]:
    """The best hypothesis, and then its closest rivals. Empty if no part is of the right size."""
    rounds = rough_rounds(patch)
    rough = refined(patch, starts(patch, models, plane), plane, rounds)
    if not rough or (best := rough[0]).evidence < HOPELESS:
        return rough[:1]
    finalists = distinct(_close_to(best, rough), FINALISTS)
    if plane is None:
        others = [each for model in models for each in rivals(best, model)]
        others = [each for each in others if not _is_among(each, finalists)]
        finalists += _close_to(best, refined(patch, others, plane, rounds[-4:]))
    return finished(patch, finalists, plane)


def finished(
    patch: Patch, hypotheses: Sequence[Hypothesis], plane: WorkPlane | None
) -> list[Hypothesis]:
    """The hypotheses refined as finely as the picture allows, the best first."""
    finalists = distinct(refined(patch, hypotheses, plane, FINE))
    return finalists if plane else _weighed_by_differences(patch, finalists)


def _weighed_by_differences(patch: Patch, hypotheses: list[Hypothesis]) -> list[Hypothesis]:
    """Sets the closest rivals further apart. The one that then leads keeps its own evidence."""
    best = hypotheses[0]
    close = [each for each in hypotheses if each.evidence > best.evidence - RULED_OUT]
    if best.evidence < LEAST_EVIDENCE or not any(differ(best, each) for each in close):
        return hypotheses
    leads = depth_leads(patch, [each[:2] for each in close])
    leads -= leads[np.argmax(leads + [each.evidence for each in close])]
    weighed = [e._replace(evidence=e.evidence + lead) for e, lead in zip(close, leads, strict=True)]
    return sorted(weighed + hypotheses[len(close) :], key=attrgetter("evidence"), reverse=True)


def differ(one: Hypothesis, other: Hypothesis) -> bool:
    """Whether they are two different hypotheses, and not one with its error."""
    return one.model is not other.model or separation(one.model, one.pose, other.pose) > DISTINCT


def rough_rounds(patch: Patch) -> Floats:
    return BY_REGION if patch.prior.is_region else BY_MASK if patch.pixels.has_mask else BY_BOX


def refined(
    patch: Patch, hypotheses: Sequence[Hypothesis], plane: WorkPlane | None, rounds: Floats
) -> list[Hypothesis]:
    """Aligns and scores the hypotheses, and returns them with the best first."""
    moved, comparisons = [], []
    for model in dict.fromkeys(each.model for each in hypotheses):
        poses = np.array([each.pose for each in hypotheses if each.model is model])
        align_poses(patch, model, poses, plane, rounds)
        comparisons.append(compare(patch, model, poses))
        moved += [(model, pose, (comparisons[-1], index)) for index, pose in enumerate(poses)]
    odds = evidence(*comparisons).tolist() if moved else []
    found = (Hypothesis(m, pose, e, seen) for (m, pose, seen), e in zip(moved, odds, strict=True))
    return sorted(found, key=attrgetter("evidence"), reverse=True)


def align_poses(
    patch: Patch, model: PartModel, poses: Floats, plane: WorkPlane | None, rounds: Floats
) -> Floats:
    """Aligns the poses in place. Returns the (K, 6, 6) information of rotation and translation."""
    information = np.empty((len(poses), 6, 6))
    align(model.views, patch.pixels, poses, rounds, _damping(model.radius, plane), information)
    return information


def distinct(hypotheses: Sequence[Hypothesis], most: int | None = None) -> list[Hypothesis]:
    """The first `most` of the hypotheses that repeat no earlier one."""
    kept: list[Hypothesis] = []
    for each in hypotheses:
        if len(kept) != most and not _is_among(each, kept):
            kept.append(each)
    return kept


def _close_to(best: Hypothesis, hypotheses: Sequence[Hypothesis]) -> list[Hypothesis]:
    return [each for each in hypotheses if each.evidence > best.evidence - FINAL_GAP]


def separation(model: PartModel, pose: Floats, other: Floats) -> float:
    """About how far the part's ends move between two poses, in its radii.

    Symmetries do not count, nor does the turn of a part that is nearly round.
    """
    symmetry = model.symmetry
    (*_, axis, origin), (*_, other_axis, other_origin) = pose.T.tolist(), other.T.tolist()
    if symmetry.nearly_round:
        cosine = sum(map(mul, axis, other_axis))
        cosine = abs(cosine) if symmetry.reversible else cosine
    else:
        cosine = (max(symmetry.traces(pose[:, :3], other[:, :3]).tolist()) - 1) / 2
    shift = math.dist(origin, other_origin)
    return math.sqrt(max(2 - 2 * cosine, 0)) + shift / model.radius


def rivals(leader: Hypothesis, model: PartModel) -> list[Hypothesis]:
    """The poses that the search may miss, and that matter most.

    They are the best one reversed or turned, and a similar part that shares either of its ends.
    """
    moves = _rival_moves(leader.model, model)
    return [Hypothesis(model, pose) for pose in leader.pose @ moves] if len(moves) else []


@cached_on_part
def _rival_moves(best: PartModel, model: PartModel) -> Floats:
    """(K, 4, 4): the poses of the rivals in the shape frame of the best."""
    x, y, z = np.abs(np.log(model.size / best.size)).tolist()
    if max(x, y) > SIMILAR or z > math.log(LONGER):
        return np.empty((0, 4, 4))
    turns = [np.eye(3)] * (model is not best) + confusable_rotations(model)
    shift = (model.size[2] - best.size[2]) / 2
    shifts = (-shift, shift) if abs(shift) > 0.1 * best.radius else (0.0,)
    moves = np.tile(np.eye(4), (len(turns) * len(shifts), 1, 1))
    for move, (turn, each) in zip(moves, product(turns, shifts), strict=True):
        move[:3, :3], move[2, 3] = turn, each
    return moves


def _is_among(one: Hypothesis, others: Sequence[Hypothesis]) -> bool:
    alike = (other.pose for other in others if other.model is one.model)
    return any(separation(one.model, one.pose, pose) < SAME_POSE for pose in alike)


def starts(patch: Patch, models: Sequence[PartModel], plane: WorkPlane | None) -> list[Hypothesis]:
    if plane is not None:
        return [Hypothesis(m, pose) for m in models for pose in resting_poses(m, patch, plane)]
    found: list[tuple[float, Hypothesis]] = []
    is_whole = patch.pixels.has_mask and not patch.open_ends.any()
    for model in models:
        easy = is_whole and model.symmetry.nearly_round
        poses, costs = starting_poses(model, patch, STARTS if easy else 2 * STARTS)
        found += zip(costs.tolist(), map(Hypothesis, repeat(model), poses), strict=True)
    found.sort(key=itemgetter(0))
    if not patch.pixels.has_mask:
        return [each for _, each in found]
    return [each for cost, each in found[:MOST_STARTS] if cost < found[0][0] + START_GAP]


@lru_cache(maxsize=256)
def _damping(radius: float, plane: WorkPlane | None) -> Floats:
    turn, shift = STEP_ANGLE**-2, (STEP_SHARE * radius) ** -2
    damping = np.diag([turn, turn, turn, shift, shift, shift])
    if plane is not None:
        vertical = np.outer(plane.up, plane.up)
        damping[:3, :3] += RIGID * turn * (np.eye(3) - vertical)
        damping[3:, 3:] += RIGID * shift * vertical
    return damping
