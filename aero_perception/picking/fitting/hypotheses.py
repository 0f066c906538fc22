"""The explanations of one detection: each listed part in each pose that might be it, refined."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.fitting.alignment import align
from aero_perception.picking.fitting.evidence import Evidence
from aero_perception.picking.fitting.patch import Patch
from aero_perception.picking.fitting.search import resting_poses, starting_poses
from aero_perception.picking.workspace import WorkPlane
from aero_perception.shapes.part_model import PartModel

STARTS = 6  # of each part; twice as many without a mask, or for a part that is not round
FINALISTS, FINAL_COST_GAP = 6, 0.9
# Rows for alignment.align: the stride, the slack, and the step of the outline's search.
BY_MASK = np.array([[4, 4, 0], [4, 3, 0], [4, 2, 0], [3, 2, 0], [3, 1.5, 0], [3, 2, 1]], float)
BY_BOX = np.array([[4, 6, 2], [4, 4, 2], [4, 3, 1.5], [3, 3, 1], [3, 2, 1], [3, 2, 1]], float)
FINE = np.array([[2, 2.5, 1], [2, 2, 1], [2, 1.5, 1], [1, 1.5, 1], [1, 1.2, 1]], float)
RESIZED = np.vstack([BY_BOX[-4:], FINE[1:4]])
# A step is about this large at most, in radians and in radii, where the evidence is weak.
STEP_ANGLE, STEP_SHARE = 0.06, 0.04
RIGID = 1e8  # times stiffer: what a work plane does not let change
SIMILAR, LONGER = 0.35, 1.8  # of a rival: the logarithm of its width, and its length, over the best
TURNED_OVER = np.array([np.diag([1.0, -1.0, -1.0]), np.diag([-1.0, 1.0, -1.0])])

Groups = list[tuple[PartModel, Floats]]


def explain(patch: Patch, models: Sequence[PartModel], plane: WorkPlane | None) -> Evidence | None:
    """The best explanations, with their closest rivals. None if no part is of the right size."""
    groups = [(model, _starts(model, patch, plane)) for model in models]
    if not (groups := [(model, poses) for model, poses in groups if len(poses)]):
        return None
    rounds = BY_MASK if patch.pixels.has_mask else BY_BOX
    rough = refined(patch, groups, plane, rounds)
    order = np.argsort(rough.costs)
    rows: list[int] = []
    for row in order[rough.costs[order] < rough.costs[order[0]] + FINAL_COST_GAP].tolist():
        if len(rows) < FINALISTS and not any(_duplicates(rough, row, kept) for kept in rows):
            rows.append(row)

    finalists: dict[PartModel, list[Floats]] = {}
    for row in rows:
        finalists.setdefault(rough.models[row], []).append(rough.poses[row])
    if plane is None:
        best, pose = rough.models[rows[0]], rough.poses[rows[0]]
        if rivals := [(m, np.array(poses)) for m in models if (poses := _rivals(best, pose, m))]:
            tried = refined(patch, rivals, plane, rounds[-4:])
            worthy = tried.costs < rough.costs[rows[0]] + FINAL_COST_GAP
            for row in np.flatnonzero(worthy).tolist():
                finalists.setdefault(tried.models[row], []).append(tried.poses[row])
    return refined(patch, [(m, np.array(poses)) for m, poses in finalists.items()], plane, FINE)


def refined(patch: Patch, groups: Groups, plane: WorkPlane | None, rounds: Floats) -> Evidence:
    """Moves the poses in place."""
    for model, poses in groups:
        information = np.empty((len(poses), 6, 6))
        align(model.views, patch.pixels, poses, rounds, _stiffness(model, plane), information)
    return Evidence.of(patch, groups)


def resized_cost(
    patch: Patch, model: PartModel, pose: Floats, across: float, along: float
) -> float:
    """The least cost of the same shape, scaled across and along its axis. It may not be listed."""
    shifts = (-1, 0, 1) if model.elongated else (0,) if across == along else (-1, 1)
    shift = (along - 1) * model.size[2] / 2 * pose[:, 2]  # leaves one end in its place
    # Scaling a rotation's columns scales the part, and the alignment keeps that scale.
    scaled = pose[:, :3] * (across, across, along)
    poses = np.array([np.column_stack([scaled, pose[:, 3] + each * shift]) for each in shifts])
    return float(refined(patch, [(model, poses)], None, RESIZED).costs.min())


def information(patch: Patch, model: PartModel, pose: Floats) -> Floats:
    """(6, 6): how firmly the points hold a turn about the part's origin, and a shift."""
    found = np.empty((1, 6, 6))
    align(model.views, patch.pixels, pose[None].copy(), FINE[-1:], _stiffness(model, None), found)
    return found[0]


def separation(model: PartModel, pose: Floats, other: Floats) -> float:
    """About how far the part's ends move between two poses, in its radii.

    Symmetries do not count, nor does the turn of a part that is nearly round.
    """
    symmetry = model.symmetry
    if symmetry.nearly_round:
        cosine = (symmetry.others[:, :, 2] @ (pose[:, :3].T @ other[:, 2])).max()
    else:
        cosine = ((symmetry.nearest(pose[:, :3], other[:, :3]) * other[:, :3]).sum() - 1) / 2
    shift = pose[:, 3] - other[:, 3]
    return float(max(2 - 2 * cosine, 0) ** 0.5 + (shift @ shift) ** 0.5 / model.radius)


def _rivals(best: PartModel, pose: Floats, model: PartModel) -> list[Floats]:
    """The poses that the search may miss, and that matter most.

    They are the best one reversed, and a similar part in its place, with either end in common.
    """
    ratios = model.size / best.size
    if np.abs(np.log(ratios[:2])).max() > SIMILAR or ratios[2] < 1 / LONGER or ratios[2] > LONGER:
        return []
    turns = [] if model is best else [np.eye(3)]
    if not model.symmetry.reversible:
        turns += list(TURNED_OVER[: 1 if model.symmetry.nearly_round else 2])
    shift = (model.size[2] - best.size[2]) / 2
    shifts = (-shift, shift) if abs(shift) > 0.1 * best.radius else (0.0,)
    return [
        np.column_stack([pose[:, :3] @ turn, pose[:, 3] + each * pose[:, 2]])
        for turn in turns
        for each in shifts
    ]


def _duplicates(evidence: Evidence, row: int, other: int) -> bool:
    model = evidence.models[row]
    same = model is evidence.models[other]
    return same and separation(model, evidence.poses[row], evidence.poses[other]) < 0.1


def _starts(model: PartModel, patch: Patch, plane: WorkPlane | None) -> Floats:
    if plane is not None:
        return resting_poses(model, patch, plane)
    easy = patch.pixels.has_mask and model.symmetry.nearly_round
    return starting_poses(model, patch, STARTS if easy else 2 * STARTS)


def _stiffness(model: PartModel, plane: WorkPlane | None) -> Floats:
    turn, shift = STEP_ANGLE**-2, (STEP_SHARE * model.radius) ** -2
    stiffness = np.diag([turn, turn, turn, shift, shift, shift])
    if plane is not None:
        vertical = np.outer(plane.up, plane.up)
        stiffness[:3, :3] += RIGID * turn * (np.eye(3) - vertical)
        stiffness[3:, 3:] += RIGID * shift * vertical
    return stiffness
