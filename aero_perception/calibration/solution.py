"""Solves for the camera's pose, and cross-validates it on views that were left out."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aero_perception.calibration import diagnosis
from aero_perception.calibration.chain import Chain, Fit, rms
from aero_perception.calibration.consensus import add_agreeing, fit_majority
from aero_perception.calibration.views import CAMERA_FILE, Unusable, View, Views
from aero_perception.core.arrays import Floats
from aero_perception.core.errors import InputError
from aero_perception.geometry.hand_eye import Mounting

FEWEST_VIEWS = 4  # three fit the poses either way round, and leave none to test with
ENOUGH_VIEWS = 8
MOST_FOLDS = 20  # beyond it, several views are left out at a time
MAX_ERROR_SHARE = 0.03  # of the picture's diagonal; a real arm with a mis-sized board had 0.006
GOOD_METRES = 0.002  # about what a small part's grasp allows


@dataclass(frozen=True, eq=False)
class Check:
    """The errors of one view under a calibration that was fitted without it."""

    view: View
    kept: bool
    predicted: Floats  # (corners, 2) in pixel edges
    board_pose: Floats  # 4x4 in the optical frame: the nearest of those that the picture allows
    pixels: float  # RMS
    metres: float  # RMS, between the corners as the picture alone and as the robot places them

    @property
    def sideways(self) -> float:
        """The error in pixels, as metres at the board's distance."""
        return self.pixels * float(self.board_pose[2, 3] / np.mean(self.view.lens.focal_xy))


@dataclass(frozen=True, eq=False)
class Solution:
    """A hand-eye calibration with its errors and warnings."""

    camera_pose: Floats  # 4x4: the optical frame in the flange's, or in the base's
    fit_pixels: float  # the reprojection error of the kept views
    checks: list[Check]
    unusable: list[Unusable]
    uncertainty: float  # the standard error, in metres, of a point where the board was seen
    distance: float  # from the camera to that point
    doubts: list[str]

    @property
    def kept(self) -> list[Check]:
        return [check for check in self.checks if check.kept]

    @property
    def dropped(self) -> dict[str, str]:
        """The reason why each dropped picture was dropped, by the picture's name."""
        return _reasons(self.unusable) | {
            check.view.name: f"it disagrees with the other views by {check.pixels:.1f} px, or "
            f"{check.metres * 1000:.1f} mm: the arm or the board moved, or the pose is another's"
            for check in self.checks
            if not check.kept
        }

    @property
    def left_out_pixels(self) -> float:
        return self._over_kept([check.pixels for check in self.kept])

    @property
    def left_out_sideways(self) -> float:
        return self._over_kept([check.sideways for check in self.kept])

    @property
    def left_out_metres(self) -> float:
        return self._over_kept([check.metres for check in self.kept])

    @property
    def warnings(self) -> list[str]:
        warnings = list(self.doubts)
        if len(self.kept) < ENOUGH_VIEWS:
            warnings.append(f"{len(self.kept)} views are too few to trust these errors. Take 15.")
        if self.uncertainty > GOOD_METRES:
            warnings.append(
                "The result is too uncertain for small parts. Add views, with larger rotations."
            )
        return warnings

    def _over_kept(self, errors: Sequence[float]) -> float:
        return rms(np.array(errors), np.array([len(check.predicted) for check in self.kept]))


def solve(views: Views, mounting: Mounting) -> Solution:
    """Calibrates from the views. If that fails, an InputError names the cause."""
    _check_count(views)
    flanges = views.poses.matrices
    diagnosis.check_rotations(flanges)
    chain = Chain([view.corners for view in views.usable], flanges, mounting)
    majority = fit_majority(chain, views.usable)
    diagnosis.check_reading(views, mounting, chain.rms(*majority) if majority else math.inf)
    if majority is None:
        raise _no_fit_error(views, "")
    fit, kept = add_agreeing(chain, *majority)
    diagnosis.check_board_size(views, chain, fit, kept)
    if (error := chain.rms(fit, kept)) > MAX_ERROR_SHARE * math.hypot(*views.lens.size_wh):
        raise _no_fit_error(views, f", with an error of {error:.0f} px")
    outliers = ", ".join(views.usable[row].name for row in np.flatnonzero(~kept))
    diagnosis.check_rotations(flanges[kept], f" These disagree with the others: {outliers}.")

    folds = np.where(kept, (np.cumsum(kept) - 1) % MOST_FOLDS, -1)
    fits = [chain.refine(fit, kept & (folds != fold)) for fold in range(folds.max() + 1)]
    checks = [
        _check(chain, views.usable[row], row, fits[fold] if kept[row] else fit, bool(kept[row]))
        for row, fold in enumerate(folds)
    ]
    place = chain.board_poses(fit)[kept, :, 3].mean(axis=0)
    places = np.array([each.camera_pose @ place for each in fits])
    jackknife = math.sqrt((len(fits) - 1) * places.var(axis=0).sum())
    doubts = list(diagnosis.doubts(views, chain, fit, kept, mounting))
    distance = math.hypot(*place[:3])
    return Solution(fit.camera_pose, error, checks, views.unusable, jackknife, distance, doubts)


def _check(chain: Chain, view: View, row: int, fit: Fit, kept: bool) -> Check:
    offsets = view.corners_at(view.board_poses) - view.corners_at(chain.board_poses(fit)[row])
    metres = np.sqrt((offsets**2).sum(axis=-1).mean(axis=-1))
    predicted = chain.by_view(chain.predicted(fit))[row]
    errors = float(chain.errors(fit)[row]), float(metres.min())
    return Check(view, kept, predicted, view.board_poses[metres.argmin()], *errors)


def _check_count(views: Views) -> None:
    if (count := len(views.usable)) >= FEWEST_VIEWS:
        return
    names: dict[str, list[str]] = {}
    for name, reason in _reasons(views.unusable).items():
        names.setdefault(reason, []).append(name)
    reasons = "".join(f" {', '.join(each)}: {reason}." for reason, each in names.items())
    raise InputError(
        f"A calibration needs the board in at least {FEWEST_VIEWS} views, better 15, and has it in "
        f"{count}.{reasons}{views.hint()}"
    )


def _no_fit_error(views: Views, error: str) -> InputError:
    return InputError(
        f"The poses do not fit the pictures{error}.{views.hint()} Check that each pose is its "
        f"picture's, that board and camera were fixed firmly, and that --board and {CAMERA_FILE} "
        "are right."
    )


def _reasons(unusable: Sequence[Unusable]) -> dict[str, str]:
    return {each.name: each.reason for each in unusable}
