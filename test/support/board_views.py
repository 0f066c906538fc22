"""Views of a simulated cell whose corners are computed, since rendering them takes long."""

import numpy as np
from scipy.spatial.transform import Rotation

from aero_perception.bench.truth.board_scenes import Cell, random_view
from aero_perception.calibration.boards import Corners, parse_board
from aero_perception.calibration.robot_poses import RobotPoses
from aero_perception.calibration.views import View, Views
from aero_perception.core.camera_model import CameraModel

LENS = CameraModel((640, 480), (600.0, 601.0), (322.5, 236.0))


def poses_of(flanges):
    names = tuple(f"{row:02d}.png" for row in range(len(flanges)))
    return RobotPoses(names, flanges[:, :3, 3], Rotation.from_matrix(flanges[:, :3, :3]).as_quat())


def computed_views(mounting, seen=9, *, tag=False, noise=0.1, seed=0, lens=LENS, scale=1.0):
    """A cell and its views. `seen` is a count, or the board's poses in the optical frame.

    The board is a 48 mm tag, or a square chessboard that is numbered from any of its corners.
    The pictures are taken through `lens`, of a board that is `scale` times its stated size.
    """
    rng = np.random.default_rng(seed)
    cell = Cell.random(mounting, rng)
    seen = [random_view(rng) for _ in range(seen)] if isinstance(seen, int) else seen
    board, side = parse_board("apriltag:48" if tag else "chessboard:3x3:48"), 2 if tag else 3
    grid = (np.indices((side, side))[::-1].transpose(1, 2, 0) - (side - 1) / 2) * board.size
    points = np.c_[grid.reshape(-1, 2), np.zeros(side**2)]
    poses, views = poses_of(np.array([cell.flange_for(pose) for pose in seen])), []
    for name, pose in zip(poses.images, seen, strict=True):
        pixels = lens.project(scale * points @ pose[:3, :3].T + pose[:3, 3])
        pixels = rng.normal(pixels, noise).reshape(side, side, 2)
        turns = [0] if tag else rng.permutation(4)
        numberings = np.array([np.rot90(pixels, turn).reshape(-1, 2) for turn in turns])
        views.append(View(name, None, Corners(points, numberings), LENS))
    return cell, Views(board, LENS, views, poses, [])
