"""The explanations of one detection: each listed part in each pose that might be it, refined."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.pose.cad.alignment import align
from aero_perception.picking.pose.cad.evidence import measured
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.picking.pose.cad.search import resting_poses, starting_poses
from aero_perception.picking.scene.workspace import WorkPlane
from aero_perception.shapes.part_model import PartModel

STARTS = 6  # of each part; twice as many without a mask, or for a part that is not round
# Of those that cost no more than so much over the best, so many go on: starts, and rough fits.
START_GAP, MOST_STARTS = 0.45, 14
FINAL_GAP, FINALISTS = 0.9, 5
CLOSE_GAP = 0.6  # from where a finalist's last rounds could not make it the winner
ROUGH_STRIDE, RIVAL_STRIDE = 3, 2  # through the points that give a cost
# Rows for alignment.align: the stride, the slack, and the step of the outline's search.
BY_MASK = np.array([[4, 4, 0], [4, 3, 0], [4, 2, 0], [3, 2, 0], [3, 1.5, 0], [3, 2, 1]], float)
BY_BOX = np.array([[4, 6, 2], [4, 4, 2], [4, 3, 1.5], [3, 3, 1], [3, 2, 1], [3, 2, 1]], float)
FINE = np.array([[2, 2.5, 1], [2, 2, 1], [2, 1.5, 1], [1, 1.5, 1], [1, 1.2, 1]], float)
RESIZED = np.vstack([BY_BOX[-4:], FINE[1:4]])
# A step is about this large at most, in radians and in radii, where the evidence is weak.
STEP_ANGLE, STEP_SHARE = 0.06, 0.04
RIGID = 1e8  # times stiffer: what a work plane does not let change
SIMILAR, LONGER = 0.35, 1.8  # of a rival: the logarithm of its width, and its length, over the best
HOPELESS_COST = 2.7  # of a rough fit: no further rounds make it good enough
SAME_POSE = 0.1  # radii
_COST = attrgetter("cost")
TURNED_OVER = np.array([np.diag([1.0, -1.0, -1.0]), np.diag([-1.0, 1.0, -1.0])])


class Hypothesis(NamedTuple):
    cost: float
    model: PartModel
    pose: Floats  # (3, 4) of the shape frame


def generate_hypotheses(
    patch: Patch, models: Sequence[PartModel], plane: WorkPlane | None
) -> list[Hypothesis]:
    """The best explanation, and then its closest rivals. Empty if no part is of the right size."""
    rounds = BY_MASK if patch.pixels.has_mask else BY_BOX
    if not (rough := refined(patch, _starts(patch, models, plane), plane, rounds, ROUGH_STRIDE)):
        return []
    best, finalists = rough[0], [rough[0]]
    if best.cost > HOPELESS_COST:
        return finalists
    for each in _within(rough[1:], best.cost + FINAL_GAP):
        if len(finalists) < FINALISTS and not _is_among(each, finalists):
            finalists.append(each)
    if plane is None:
        rivals = [rival for model in models for rival in _rivals(best, model)]
        rivals = [each for each in rivals if not _is_among(each, finalists)]
        tried = refined(patch, rivals, plane, rounds[-4:], ROUGH_STRIDE)
        finalists += _within(tried, best.cost + FINAL_GAP)
    finalists = refined(patch, finalists, plane, FINE[:3], RIVAL_STRIDE)
    close = [finalists[0]]
    for each in _within(finalists[1:], finalists[0].cost + CLOSE_GAP):
        close += [each] * (not _is_among(each, close))
    done = refined(patch, close, plane, FINE[3:])
    # The others keep their distance from the best.
    gain = max(finalists[0].cost - done[0].cost, -CLOSE_GAP / 2)
    rest = (each for each in finalists if each.cost >= finalists[0].cost + CLOSE_GAP)
    return sorted([*done, *(e._replace(cost=e.cost - gain) for e in rest)], key=_COST)


def refined(
    patch: Patch,
    hypotheses: Sequence[Hypothesis],
    plane: WorkPlane | None,
    rounds: Floats,
    stride: int = 1,
) -> list[Hypothesis]:
    """The cheapest first."""
    found: list[Hypothesis] = []
    for model in dict.fromkeys(each.model for each in hypotheses):
        poses = np.array([each.pose for each in hypotheses if each.model is model])
        information = np.empty((len(poses), 6, 6))
        align(model.views, patch.pixels, poses, rounds, _damping(model.radius, plane), information)
        costs = measured(patch, model, poses, stride)[2].sum(axis=1)
        costs += patch.prior.costs(model, poses)
        found += map(Hypothesis, costs.tolist(), repeat(model), poses)
    return sorted(found, key=_COST)


def _within(hypotheses: Sequence[Hypothesis], highest_cost: float) -> list[Hypothesis]:
    return [each for each in hypotheses if each.cost < highest_cost]


def resized_cost(
    patch: Patch, model: PartModel, pose: Floats, across: float, along: float
) -> float:
    """The least cost of the same shape, scaled across and along its axis. It may not be listed."""
    shifts: tuple[int, ...] = (-1, 0, 1) if model.elongated else (-1, 1)
    if along == 1 or (across == along and not model.elongated):
        shifts = (0,)
    shift = (along - 1) * model.size[2] / 2 * pose[:, 2]  # leaves one end in its place
    # Scaling a rotation's columns scales the part, and the alignment keeps that scale.
    scaled = pose[:, :3] * (across, across, along)
    poses = (np.column_stack([scaled, pose[:, 3] + each * shift]) for each in shifts)
    hypotheses = [Hypothesis(0, model, each) for each in poses]
    if len(hypotheses) > 1:
        hypotheses = refined(patch, hypotheses, None, RESIZED[:4], ROUGH_STRIDE)[:1]
        return refined(patch, hypotheses, None, RESIZED[4:])[0].cost
    return refined(patch, hypotheses, None, RESIZED)[0].cost


def information(patch: Patch, model: PartModel, pose: Floats) -> Floats:
    """(6, 6): how firmly the points hold a turn about the part's origin, and a shift."""
    found = np.empty((1, 6, 6))
    align(
        model.views,
        patch.pixels,
        pose[None].copy(),
        FINE[-1:],
        _damping(model.radius, None),
        found,
    )
    return found[0]


def separation(model: PartModel, pose: Floats, other: Floats) -> float:
    """About how far the part's ends move between two poses, in its radii.

    Symmetries do not count, nor does the turn of a part that is nearly round.
    """
    symmetry = model.symmetry
    if symmetry.nearly_round:
        cosine = float(pose[:, 2] @ other[:, 2])
        cosine = abs(cosine) if symmetry.reversible else cosine
    else:
        cosine = ((symmetry.nearest(pose[:, :3], other[:, :3]) * other[:, :3]).sum() - 1) / 2
    shift = math.dist(pose[:, 3].tolist(), other[:, 3].tolist())
    return math.sqrt(max(2 - 2 * cosine, 0)) + shift / model.radius


def _rivals(leader: Hypothesis, model: PartModel) -> list[Hypothesis]:
    """The poses that the search may miss, and that matter most.

    They are the best one reversed, and a similar part in its place, with either end in common.
    """
    _, best, pose = leader
    x, y, z = np.abs(np.log(model.size / best.size)).tolist()
    if max(x, y) > SIMILAR or z > math.log(LONGER):
        return []
    turns = [] if model is best else [np.eye(3)]
    if not model.symmetry.reversible:
        turns += list(TURNED_OVER[: 1 if model.symmetry.nearly_round else 2])
    shift = (model.size[2] - best.size[2]) / 2
    shifts = (-shift, shift) if abs(shift) > 0.1 * best.radius else (0.0,)
    return [
        Hypothesis(0, model, np.column_stack([pose[:, :3] @ turn, pose[:, 3] + each * pose[:, 2]]))
        for turn in turns
        for each in shifts
    ]


def _is_among(one: Hypothesis, others: Sequence[Hypothesis]) -> bool:
    alike = (other.pose for other in others if other.model is one.model)
    return any(separation(one.model, one.pose, pose) < SAME_POSE for pose in alike)


def _starts(patch: Patch, models: Sequence[PartModel], plane: WorkPlane | None) -> list[Hypothesis]:
    if plane is not None:
        return [Hypothesis(0, m, pose) for m in models for pose in resting_poses(m, patch, plane)]
    starts: list[Hypothesis] = []
    for model in models:
        easy = patch.pixels.has_mask and model.symmetry.nearly_round
        poses, costs = starting_poses(model, patch, STARTS if easy else 2 * STARTS)
        starts += map(Hypothesis, costs.tolist(), repeat(model), poses)
    if not (starts and patch.pixels.has_mask):
        return starts
    starts.sort(key=_COST)
    return _within(starts[:MOST_STARTS], starts[0].cost + START_GAP)


@lru_cache(maxsize=256)
def _damping(radius: float, plane: WorkPlane | None) -> Floats:
    turn, shift = STEP_ANGLE**-2, (STEP_SHARE * radius) ** -2
    damping = np.diag([turn, turn, turn, shift, shift, shift])
    if plane is not None:
        vertical = np.outer(plane.up, plane.up)
        damping[:3, :3] += RIGID * turn * (np.eye(3) - vertical)
        damping[3:, 3:] += RIGID * shift * vertical
    return damping
