"""Finds out why pictures and poses disagree, by testing whether a common mistake explains it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from aero_perception.calibration.chain import FURTHER_UNKNOWNS, POSE_UNKNOWNS, Chain, Fit, Freed
from aero_perception.calibration.consensus import CORNER_NOISE, fit_majority, least_tilt
from aero_perception.calibration.robot_poses import (
    METRES,
    POSITION,
    QUATERNION,
    RADIANS,
    ROLL_PITCH_YAW,
    ROTATION_VECTOR,
    RobotPoses,
)
from aero_perception.calibration.views import CAMERA_FILE, POSES_FILE, Views
from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.errors import InputError
from aero_perception.geometry.hand_eye import Mounting

MIN_TILT = math.radians(2)  # the error along the axis is the views' own, times 1 / tilt
CLEARLY_BETTER = 3.0  # times smaller an error, for another reading of the poses to be the true one
TRAVEL_METRES = 0.005, 10.0  # of a flange between views, in any unit that is worth a try
MAX_SIZE_ERROR = 1.2  # a printer's "fit to page" stays within it; a tag's white border does not
# Of the F statistic, by which further unknowns must lower the error. Chance gives about 1.
SIGNIFICANT = 8.0
NEGLIGIBLE_METRES = 0.001
MAX_FLANGE_METRES = 0.3  # few brackets reach farther

_LENGTH_WORDS = {"m": "metres", "cm": "centimetres", "mm": "millimetres", "inch": "inches"}
_ANGLE_WORDS = {"rad": "radians", "deg": "degrees"}


def check_rotations(flanges: Floats, note: str = "") -> None:
    """Refuses poses that leave the camera's position undetermined. `note` ends the message."""
    if (tilt := least_tilt(flanges[:, :3, :3])) < MIN_TILT:
        raise InputError(
            "The poses turn about one axis only, or not at all, so the camera's position along it "
            f"cannot be known. The flange tilts by {math.degrees(tilt):.1f} degrees otherwise. "
            f"Add views with rotations of 15 to 30 degrees about a second axis.{note}"
        )


def check_reading(views: Views, mounting: Mounting, error: float) -> None:
    """Refuses poses that fit far better in other units or another convention.

    `error` is the reprojection error with the poses as they were given.
    """
    if error < CLEARLY_BETTER * CORNER_NOISE:
        return
    trials = []
    for reading in _other_readings(views.poses):
        chain = Chain([view.corners for view in views.usable], reading.matrices, mounting)
        if majority := fit_majority(chain, views.usable):
            fit, best = majority
            trials.append((chain.rms(fit, best), reading, fit))
    if trials and (least := min(trials, key=lambda trial: trial[0]))[0] < error / CLEARLY_BETTER:
        raise InputError(
            f"{' '.join(_differences(views.poses, least[1], least[2], mounting))} "
            f"Read that way, the poses fit the pictures to {least[0]:.1f} px."
        )


def check_board_size(views: Views, chain: Chain, fit: Fit, kept: Flags) -> None:
    """Refuse a size that is far from the one which the robot's motion gives the board."""
    sized = chain.refine(fit, kept, "board size")
    is_clear = chain.rms(sized, kept) < chain.rms(fit, kept) / CLEARLY_BETTER
    if is_clear and max(sized.board_scale, 1 / sized.board_scale) > MAX_SIZE_ERROR:
        raise InputError(
            f"The board's size is not {views.board.size * 1000:g} mm: by the robot's motion it is "
            f"{views.board.size * 1000 * sized.board_scale:.1f} mm. Measure one square, or a tag's "
            f"black square. If the size is right, check the unit of x, y and z in {POSES_FILE}."
        )


def doubts(views: Views, chain: Chain, fit: Fit, kept: Flags, mounting: Mounting) -> Iterator[str]:
    """Warnings about a calibration that fits well enough to be written."""
    suspects: dict[Freed, Fit] = {
        freed: chain.refine(fit, kept, freed) for freed in ("board size", "lens")
    }
    error = chain.rms(fit, kept)
    for freed, other in suspects.items():
        # A view's error is mostly that of its pose, which shows in about three ways.
        unknowns, other_error = FURTHER_UNKNOWNS[freed], chain.rms(other, kept)
        gain = (error / max(other_error, CORNER_NOISE)) ** 2 - 1
        spare = max(0, 3 * kept.sum() - POSE_UNKNOWNS - unknowns)
        moved = np.linalg.norm(other.camera_pose[:3, 3] - fit.camera_pose[:3, 3])
        if gain * spare / unknowns < SIGNIFICANT or moved < NEGLIGIBLE_METRES:
            continue
        size = views.board.size * 1000
        suspect, remedy = (
            (f"a lens other than {CAMERA_FILE}'s", "Calibrate the lens again.")
            if freed == "lens"
            else (f"a board of {size * other.board_scale:.2f} mm", f"Check that it is {size:g} mm.")
        )
        yield (
            f"With {suspect}, the error would fall from {error:.2f} to {other_error:.2f} px, and "
            f"the camera would move by {moved * 1000:.1f} mm. {remedy}"
        )
    on_flange, on_base = _offsets(fit, mounting)
    if on_flange > max(on_base, MAX_FLANGE_METRES):
        yield (
            f"The {'camera' if mounting == 'flange' else 'board'} is {on_flange:.2f} m from the "
            "flange. If that is not so, --camera is wrong and the poses are the other way round."
        )


def _other_readings(given: RobotPoses) -> Iterator[RobotPoses]:
    """The same poses, read in other units, in another order, or inverted."""
    columns = given.rotation_columns
    if len(columns) == len(QUATERNION):
        forms, angle_units = [columns, QUATERNION, ("qw", *QUATERNION[:3])], [given.angle_unit]
    else:
        forms = [columns, ROTATION_VECTOR, ROLL_PITCH_YAW, ROLL_PITCH_YAW[::-1]]
        angle_units = list(RADIANS)
    travel = np.ptp(given.positions, axis=0).max()
    length_units = [given.length_unit]
    length_units += [u for u in METRES if TRAVEL_METRES[0] < travel * METRES[u] < TRAVEL_METRES[1]]
    meanings = dict.fromkeys(product(forms, length_units, angle_units, (False, True)))
    del meanings[columns, given.length_unit, given.angle_unit, given.inverted]
    for form, length, angle, inverted in meanings:
        yield replace(
            given, rotation_columns=form, length_unit=length, angle_unit=angle, inverted=inverted
        )


def _differences(
    given: RobotPoses, true: RobotPoses, fit: Fit, mounting: Mounting
) -> Iterator[str]:
    if true.length_unit != given.length_unit:
        yield (
            f"The positions in {POSES_FILE} are in {_LENGTH_WORDS[true.length_unit]}, not "
            f"{_LENGTH_WORDS[given.length_unit]}: name their columns "
            f"{','.join(f'{axis}_{true.length_unit}' for axis in POSITION)}."
        )
    if (true.rotation_columns, true.angle_unit) != (given.rotation_columns, given.angle_unit):
        unit = f"_{true.angle_unit}"
        if len(true.rotation_columns) == len(QUATERNION):
            cause, unit = f"The quaternions in {POSES_FILE} are in another order", ""
        elif true.rotation_columns == given.rotation_columns:
            cause = f"The angles in {POSES_FILE} are in {_ANGLE_WORDS[true.angle_unit]}"
        else:
            cause = f"The angles in {POSES_FILE} follow another convention"
        yield f"{cause}: name their columns {','.join(n + unit for n in true.rotation_columns)}."
    if true.inverted != given.inverted:
        # The two causes give the very same equations. What is on the flange is usually near it.
        other = "fixed" if mounting == "flange" else "flange"
        remedy = "leave out" if given.inverted else "add"
        causes = [
            f"the poses are given the other way round, or inverted: {remedy} --invert-poses",
            f"--camera is wrong: use --camera {other}",
        ]
        on_flange, on_base = _offsets(fit, mounting)
        likely, unlikely = causes if on_flange < on_base else causes[::-1]
        yield f"Most likely, {likely}. Otherwise {unlikely}."


def _offsets(fit: Fit, mounting: Mounting) -> tuple[float, float]:
    """The metres from the flange, and from the base, to the camera or board that each carries."""
    camera, board = (math.hypot(*pose[:3, 3]) for pose in (fit.camera_pose, fit.board_pose))
    return (camera, board) if mounting == "flange" else (board, camera)
