"""The cell calibrates itself: the robot shows a board to the camera, and runs `aero calibrate`."""

from __future__ import annotations

from itertools import product
from pathlib import Path

import numpy as np
from numpy.random import Generator

from aero_perception.bench.robot import cell
from aero_perception.bench.robot.cell import rotated, shifted
from aero_perception.bench.robot.judge import JudgedRobot, Record
from aero_perception.bench.robot.programs import aero
from aero_perception.bench.robot.world import World
from aero_perception.bench.truth.board_scenes import render_board
from aero_perception.calibration.boards import parse_board
from aero_perception.calibration.recording import Recording
from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.hand_eye import read_hand_eye
from aero_perception.shapes.catalogue import MILLIMETRE
from aero_perception.synth.objects.bodies import transform
from aero_perception.synth.render.camera import Camera

BOARD, VIEWS = "chessboard:8x5:11", 16
# The board sticks out of the fingers at an angle, so that the hand does not hide it.
BOARD_ON_TIP = rotated("y", np.pi / 4) @ shifted((-0.07, 0, 0))
FACING_UP = rotated("y", np.pi)
LOWEST, HIGHEST = (-0.02, -0.015, 0.14), (0.02, 0.015, 0.2)  # from the middle of the bin's floor
MAX_TILT = np.radians(25)  # about each axis


def calibrate(rng: Generator, camera: Camera, views: Path, out: Path) -> Record:
    """Writes the pictures to `views` and the result to `out`. Returns the judge's record."""
    world, recording = World(cell.cell_bin(rng), []), Recording(views)
    robot, lens = (
        JudgedRobot(world),
        CameraModel(camera.size_wh, (camera.focal,) * 2, camera.centre),
    )
    for _ in range(VIEWS):
        middle = cell.BIN_POSE @ shifted(rng.uniform(LOWEST, HIGHEST))
        wanted = middle @ rotated("xyz", *rng.uniform(-MAX_TILT, MAX_TILT, 3)) @ FACING_UP
        flange = robot.show(wanted @ np.linalg.inv(BOARD_ON_TIP))
        seen = np.linalg.inv(camera.pose) @ world.state().links["gripper"] @ BOARD_ON_TIP
        picture = render_board(parse_board(BOARD), lens, seen, rng)
        if flange is not None and recording.is_new(flange):  # an interrupted run has left some
            recording.add(picture, lens, flange)
    command = ["calibrate", str(views), "--board", BOARD, "--camera", "fixed", "--out", str(out)]
    aero(command, out.with_suffix(".log"))
    return {"error_mm": _error_at_bin(read_hand_eye(out).matrix, camera.pose), "moves": robot.moves}


def _error_at_bin(found: Floats, truth: Floats) -> float:
    """The largest error at a corner of the bin's floor, in millimetres."""
    floor = np.array([*product((-1, 1), (-1, 1), (0,))]) * [*cell.BIN_HALF_SIZE, 0]
    corners = transform(cell.BIN_POSE, floor)
    errors = np.linalg.norm(transform(found @ np.linalg.inv(truth), corners) - corners, axis=1)
    return round(float(errors.max()) / MILLIMETRE, 3)
