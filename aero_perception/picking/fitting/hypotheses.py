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
# A step is about this large at most, in radians and in radii, where the evidence is weak.
STEP_ANGLE, STEP_SHARE = 0.06, 0.04
RIGID = 1e8  # times stiffer: what a work plane does not let change
TURNED_OVER = np.array([np.diag([1.0, -1.0, -1.0]), np.diag([-1.0, 1.0, -1.0])])

Groups = list[tuple[PartModel, Floats]]


def explain(patch: Patch, models: Sequence[PartModel], plane: WorkPlane | None) -> Evidence | None:
    """The best explanations, with their closest rivals. None if no part is of the right size."""
    groups = [(model, _starts(model, patch, plane)) for model in models]
    if not (groups := [(model, poses) for model, poses in groups if len(poses)]):
        return None
    rough = refined(patch, groups, plane, BY_MASK if patch.pixels.has_mask else BY_BOX)
    order = np.argsort(rough.costs)
    rows: list[int] = []
    for row in order[rough.costs[order] < rough.costs[order[0]] + FINAL_COST_GAP].tolist():
        if len(rows) < FINALISTS and not any(_duplicates(rough, row, kept) for kept in rows):
            rows.append(row)

    finalists: dict[PartModel, list[Floats]] = {}
    for row in rows:
        finalists.setdefault(rough.models[row], []).append(rough.poses[row])
    if plane is None:
        # The search may miss the rivals that matter most: the best one reversed, and its like.
        best, pose = rough.models[rows[0]], rough.poses[rows[0]]
        for model, _ in groups:
            if np.abs(model.size / best.size - 1).max() < 0.3:
                rivals = [] if model is best else [pose]
                if not model.symmetry.reversible:
                    turns = TURNED_OVER[: 1 if model.symmetry.nearly_round else 2]
                    rivals += [np.column_stack([pose[:, :3] @ t, pose[:, 3]]) for t in turns]
                finalists.setdefault(model, []).extend(rivals)
    return refined(patch, [(m, np.array(p)) for m, p in finalists.items() if p], plane, FINE)


def refined(patch: Patch, groups: Groups, plane: WorkPlane | None, rounds: Floats) -> Evidence:
    """Moves the poses in place."""
    for model, poses in groups:
        information = np.empty((len(poses), 6, 6))
        align(model.views, patch.pixels, poses, rounds, _stiffness(model, plane), information)
    return Evidence.of(patch, groups)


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
