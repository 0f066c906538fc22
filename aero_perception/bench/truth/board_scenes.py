"""Simulated hand-eye calibrations: a cell, an arm's poses, and pictures of the board."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from aero_perception.calibration.boards import Board
from aero_perception.calibration.chain import rigid
from aero_perception.calibration.recording import Recording
from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.geometry.hand_eye import Mounting

DISTANCE = 0.5  # metres from the camera to the middle of the bin
BIN_CORNERS = np.array(
    list(product((-0.15, 0.15), (-0.1, 0.1), DISTANCE + np.array([-0.05, 0.05])))
)
MAX_TILT, MAX_ROLL = math.radians(35), math.radians(90)
# The standard deviations, along and about each axis, of the flange from its reported pose.
ARM_METRES, ARM_RADIANS = 0.0001, math.radians(0.01)
BLUR_PIXELS, NOISE_LEVELS = 0.8, 2.0
INK, PAPER, TABLE = 30, 215, 120  # grey levels


def render_board(board: Board, lens: CameraModel, pose: Floats, rng: np.random.Generator) -> Image:
    """A grey picture of the board at a 4x4 pose in the optical frame, with blur and noise."""
    printed, metres = board.pattern()
    # The blur is applied to the print, where it also keeps fine detail from aliasing.
    footprint = np.linalg.norm(pose[:3, 3]) / lens.focal_xy[0] / metres
    blurred = cv2.GaussianBlur(printed / np.float32(255), (0, 0), BLUR_PIXELS * footprint)
    middle = (np.array(printed.shape[::-1]) - 1) / 2
    to_print = np.array([[1 / metres, 0, middle[0]], [0, 1 / metres, middle[1]], [0, 0, 1]])
    slopes = ray_grid(lens, *lens.size_wh)[..., :2].copy()
    places = cv2.perspectiveTransform(slopes, to_print @ np.linalg.inv(pose[:3, [0, 1, 3]]))
    levels = INK + (PAPER - INK) * blurred
    seen = cv2.remap(levels, places, None, cv2.INTER_LINEAR, borderValue=TABLE)
    light = 1 + slopes @ rng.uniform(-0.15, 0.15, 2).astype(np.float32)
    noise = NOISE_LEVELS * rng.standard_normal(seen.shape, np.float32)
    return np.rint(seen * light + noise).clip(0, 255).astype(np.uint8)


@dataclass(frozen=True, eq=False)
class Cell:
    """A simulated cell: the true poses that a calibration should find."""

    mounting: Mounting
    camera_pose: Floats  # in the flange's frame, or the base's
    board_pose: Floats  # in the other of the two

    @classmethod
    def random(cls, mounting: Mounting, rng: np.random.Generator) -> Cell:
        on_flange = rigid(
            rng.uniform(-0.5, 0.5, 3), rng.uniform(-0.08, 0.08, 3) + np.eye(3)[2] / 10
        )
        downward = Rotation.from_euler("xz", [math.pi + rng.uniform(-0.2, 0.2), rng.uniform(-3, 3)])
        height = DISTANCE if mounting == "fixed" else 0
        on_base = rigid(
            downward.as_matrix(), rng.uniform(-0.1, 0.1, 3) + np.array([0.6, 0, height])
        )
        poses = (on_flange, on_base) if mounting == "flange" else (on_base, on_flange)
        return cls(mounting, *poses)

    def flange_for(self, seen: Floats) -> Floats:
        """The flange's pose at which the board has the pose `seen` in the optical frame."""
        carrier = self.camera_pose @ seen @ np.linalg.inv(self.board_pose)
        return carrier if self.mounting == "fixed" else np.linalg.inv(carrier)

    def error_at_bin(self, camera_pose: Floats) -> float:
        """The metres by which a calibration misplaces the worst corner of the bin."""
        difference = (camera_pose - self.camera_pose)[:3]
        return float(
            np.linalg.norm(BIN_CORNERS @ difference[:, :3].T + difference[:, 3], axis=1).max()
        )


def random_view(rng: np.random.Generator) -> Floats:
    """A pose of the board in the optical frame, over the bin, as the manual advises."""
    direction, tilt = rng.uniform(0, math.tau), rng.uniform(0.4, 1) * MAX_TILT
    tilted = rigid(tilt * np.array([math.cos(direction), math.sin(direction), 0]), np.zeros(3))
    tilted[:3, 3] = rng.uniform([-0.12, -0.05, -0.1], [0.12, 0.05, 0.1]) + np.eye(3)[2] * DISTANCE
    return tilted @ rigid(np.array([0, 0, rng.uniform(-MAX_ROLL, MAX_ROLL)]), np.zeros(3))


def write_folder(
    folder: Path,
    cell: Cell,
    board: Board,
    lens: CameraModel,
    views: int,
    rng: np.random.Generator,
    exact_arm: bool = False,
) -> None:
    recording = Recording(folder)
    for _ in range(views):
        seen = random_view(rng)
        arm_error = rigid(rng.normal(0, ARM_RADIANS, 3), rng.normal(0, ARM_METRES, 3))
        flange = cell.flange_for(seen) @ (np.eye(4) if exact_arm else arm_error)
        recording.add(render_board(board, lens, seen, rng), lens, flange)
