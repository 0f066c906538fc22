"""The loop from the board through the robot to the camera, and fitting its two unknown poses.

A camera on the flange sees a board on the base, and a fixed one sees a board on the flange. So both
are one problem: the board's carrier moves by known poses in the camera's parent frame.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import cv2
import numpy as np
from scipy.optimize import least_squares

from aero_perception.calibration.boards import Corners
from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.hand_eye import Mounting

Freed = Literal["", "board size", "lens"]
POSE_UNKNOWNS = 12  # six of the camera, and six of the board
FURTHER_UNKNOWNS = {"": 0, "board size": 1, "lens": 4}
MAX_STEPS = 30  # so that a hopeless fit ends soon
NEAREST = 0.001  # metres; a wrong guess may put the board behind the camera


@dataclass(frozen=True, eq=False)
class Fit:
    """An estimate of the camera's pose, the board's pose, the lens and the board's scale."""

    camera_pose: Floats  # 4x4: the optical frame in its parent's
    board_pose: Floats  # 4x4: the board in its carrier's frame
    lens: CameraModel
    board_scale: float = 1.0


class Chain:
    """The kinematic chain from board to camera, for all views of one calibration.

    Arrays by view are in the order of `corners`.
    """

    def __init__(self, corners: Sequence[Corners], flanges: Floats, mounting: Mounting) -> None:
        self.corners = corners
        self.carriers = flanges if mounting == "fixed" else np.linalg.inv(flanges)
        self.counts = np.array([len(each.points) for each in corners])
        self._views = np.repeat(np.arange(len(corners)), self.counts)  # of each corner
        self._points = np.concatenate([each.points for each in corners])
        self._pixels = np.concatenate([each.pixels for each in corners], axis=1)

    def __len__(self) -> int:
        return len(self.corners)

    def by_view(self, values: Floats) -> list[Floats]:
        return np.split(values, np.cumsum(self.counts)[:-1])

    def board_poses(self, fit: Fit) -> Floats:
        """(views, 4, 4): where the robot says that the board is, in the optical frame."""
        return np.linalg.inv(fit.camera_pose) @ self.carriers @ fit.board_pose

    def predicted(self, fit: Fit) -> Floats:
        """(corners, 2): where the robot says that each corner is in its picture."""
        poses = self.board_poses(fit)[self._views, :3]
        points = np.einsum("nij,nj->ni", poses[..., :3], self._points * fit.board_scale)
        points += poses[..., 3]
        points[:, 2] = points[:, 2].clip(NEAREST)
        return fit.lens.project(points)

    def errors(self, fit: Fit) -> Floats:
        """(views,): the reprojection error, as RMS in pixels."""
        return np.sqrt(self._squares(fit).min(axis=0) / self.counts)

    def rms(self, fit: Fit, chosen: Flags) -> float:
        """The reprojection error over all corners of the chosen views."""
        return rms(self.errors(fit)[chosen], self.counts[chosen])

    def refine(self, start: Fit, chosen: Flags, freed: Freed = "") -> Fit:
        """Least squares on the reprojection error of the chosen views."""
        numberings = self._squares(start).argmin(axis=0)[self._views]
        seen, used = self._pixels[numberings, np.arange(len(numberings))], chosen[self._views]

        def residuals(step: Floats) -> Floats:
            return (self.predicted(_stepped(start, step, freed)) - seen)[used].ravel()

        no_step = np.zeros(POSE_UNKNOWNS + FURTHER_UNKNOWNS[freed])
        solution = least_squares(residuals, no_step, ftol=1e-6, max_nfev=MAX_STEPS)
        return _stepped(start, solution.x, freed)

    def _squares(self, fit: Fit) -> Floats:
        """(numberings, views): the sums of the squared errors."""
        squares = ((self.predicted(fit) - self._pixels) ** 2).sum(axis=-1)
        return np.add.reduceat(squares, np.cumsum(self.counts) - self.counts, axis=1)


def rms(errors: Floats, counts: Integers) -> float:
    """The RMS error over all corners, from each view's RMS error and its count of corners."""
    return float(np.sqrt(np.average(errors**2, weights=counts)))


def rigid(rotation: Floats, translation: Floats) -> Floats:
    """The 4x4 matrix of a rotation vector or matrix, and a translation."""
    matrix = np.eye(4)
    matrix[:3, :3] = rotation if rotation.size == 9 else cv2.Rodrigues(rotation)[0]
    matrix[:3, 3] = translation.ravel()
    return matrix


def angles_between(first: Floats, second: Floats) -> Floats:
    """The angles, in radians, between the rotations of two sets of (..., 4, 4) poses."""
    traces = (first[..., :3, :3] * second[..., :3, :3]).sum(axis=(-1, -2))
    return np.arccos(np.clip((traces - 1) / 2, -1, 1))


def _stepped(fit: Fit, step: Floats, freed: Freed) -> Fit:
    fit = replace(
        fit,
        camera_pose=fit.camera_pose @ rigid(step[:3], step[3:6]),
        board_pose=fit.board_pose @ rigid(step[6:9], step[9:12]),
    )
    if freed == "board size":
        return replace(fit, board_scale=fit.board_scale * float(np.exp(step[POSE_UNKNOWNS])))
    if freed == "lens":
        zoom, right, down, bend = step[POSE_UNKNOWNS:]
        (fx, fy), (cx, cy) = fit.lens.focal_xy, fit.lens.centre_xy
        k1, *others = fit.lens.distortion or (0.0,) * 5
        lens = replace(
            fit.lens,
            focal_xy=(fx * (1 + zoom), fy * (1 + zoom)),
            centre_xy=(cx + fx * right, cy + fy * down),
            distortion=(k1 + bend, *others),
        )
        return replace(fit, lens=lens)
    return fit
