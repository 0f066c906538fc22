"""Fits the chain robustly, and finds the views that are outliers."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from aero_perception.calibration.chain import Chain, Fit, angles_between, rigid
from aero_perception.calibration.views import View
from aero_perception.core.arrays import Flags, Floats, Integers

TRIPLES = 60  # with a third of the views wrong, a quarter of these hold none
MIN_TRIPLE_TILT = math.radians(1)
FEWEST_KEPT = 5  # fewer views fit almost anything
# A view is dropped if it adds this many times the others' error. In two real sets none reached 3.
OUTLIER_RATIO = 4.0
ABSORBED_VIEWS = 4  # the two unknown poses can take up the errors of about so many
CORNER_NOISE = 0.2  # pixels; an error below it is no sign that the other views are better


def least_tilt(rotations: Floats) -> Floats:
    """For (..., N, 3, 3) rotations, the RMS angle by which the axis that moves least is tilted."""
    deviations = rotations - rotations.mean(axis=-3, keepdims=True)
    stacked = deviations.reshape(*rotations.shape[:-3], -1, 3)
    return np.linalg.svd(stacked, compute_uv=False)[..., -1] / math.sqrt(rotations.shape[-3])


def fit_majority(chain: Chain, views: Sequence[View]) -> tuple[Fit, Flags] | None:
    """The fit of the two thirds of the views that agree best, and which those are."""
    count = min(len(chain), max(FEWEST_KEPT, math.ceil(len(chain) * 2 / 3)))
    starts = [fit for three in _triples(chain) if (fit := _closed_form(chain, views, three))]
    if not starts:
        return None
    fit = min(starts, key=lambda start: np.sort(chain.errors(start))[count - 1])
    for _ in range(2):  # three views rank the others only roughly
        best = np.isin(np.arange(len(chain)), chain.errors(fit).argsort()[:count])
        fit = chain.refine(fit, best)
    return fit, best


def add_agreeing(chain: Chain, fit: Fit, kept: Flags) -> tuple[Fit, Flags]:
    """Adds the other views, best first, until one spoils the fit."""
    while not kept.all():
        more = kept.copy()
        more[added := np.where(kept, np.inf, chain.errors(fit)).argmin()] = True
        wider = chain.refine(fit, more)
        before, after = chain.rms(fit, kept) ** 2, chain.rms(wider, more) ** 2
        # The rise in the sum, and not the view's own error, which is large for any unusual pose.
        counts = chain.counts
        rise = (after * counts[more].sum() - before * counts[kept].sum()) / counts[added]
        usual = before * kept.sum() / (kept.sum() - ABSORBED_VIEWS)
        if rise > OUTLIER_RATIO**2 * max(usual, CORNER_NOISE**2):
            break
        fit, kept = wider, more
    return fit, kept


def park_pose(parents: Floats, boards: Floats) -> Floats:
    """The camera's pose by Park's closed-form method.

    `parents` are the poses of the camera's parent frame in the board's carrier, and `boards` are
    the board's poses in the optical frame.
    """
    robot = list(parents[:, :3, :3]), list(parents[:, :3, 3])
    seen = list(boards[:, :3, :3]), list(boards[:, :3, 3])
    return rigid(*cv2.calibrateHandEye(*robot, *seen, method=cv2.CALIB_HAND_EYE_PARK))


def _triples(chain: Chain) -> Integers:
    """Triples of views between which the flange rotates about two axes, from a fixed seed."""
    drawn = np.random.default_rng(0).integers(len(chain), size=(20 * TRIPLES, 3))
    triples = np.array(list(dict.fromkeys(map(tuple, np.sort(drawn).tolist()))))
    return triples[least_tilt(chain.carriers[triples, :3, :3]) > MIN_TRIPLE_TILT][:TRIPLES]


def _closed_form(chain: Chain, views: Sequence[View], three: Integers) -> Fit | None:
    """Solves three views by Park's method. None where it fails, as on a half rotation."""
    parents = np.linalg.inv(chain.carriers[three])
    boards = _matching_poses(parents, [views[index].board_poses for index in three])
    try:
        camera = park_pose(parents, boards)
    except cv2.error:
        return None
    if not (np.isfinite(camera).all() and abs(np.linalg.det(camera) - 1) < 1e-3):
        return None
    mean = (parents @ camera @ boards).mean(axis=0)
    nearest_rotation = cv2.Rodrigues(mean[:3, :3])[0]
    return Fit(camera, rigid(nearest_rotation, mean[:3, 3]), views[0].lens)


def _matching_poses(robot: Floats, candidates: Sequence[Floats]) -> Floats:
    """Chooses one of each view's candidate board poses.

    Between two views, the board and the robot must rotate by the same angle.
    """
    residuals = np.zeros([len(each) for each in candidates])
    for first, second in combinations(range(3), 2):
        angles = angles_between(candidates[first][:, None], candidates[second])
        difference = np.abs(angles - angles_between(robot[first], robot[second]))
        residuals += np.expand_dims(difference, 3 - first - second)
    best = np.unravel_index(residuals.argmin(), residuals.shape)
    return np.array([each[index] for each, index in zip(candidates, best, strict=True)])
