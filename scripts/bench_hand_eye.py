"""Measures `aero calibrate`: against the truth in simulation, or against Park's method on a folder.

python scripts/bench_hand_eye.py simulated --seed 7
python scripts/bench_hand_eye.py real FOLDER BOARD flange
"""

import tempfile
from itertools import product
from pathlib import Path

import numpy as np
import typer
from scipy.optimize import least_squares

from aero_perception.bench.tables import markdown_table
from aero_perception.bench.truth.board_scenes import Cell, write_folder
from aero_perception.calibration.boards import parse_board
from aero_perception.calibration.chain import Chain, Fit, rigid
from aero_perception.calibration.consensus import park_pose
from aero_perception.calibration.solution import solve
from aero_perception.calibration.views import read_views
from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.hand_eye import PARENT_FRAMES, Mounting

BOARDS = ("chessboard:9x6:20", "charuco:7x5:30:22:DICT_5X5_100", "apriltag:100")
LENS = CameraModel((1280, 720), (915.0, 914.0), (646.3, 355.8), (-0.1, 0.05, 0.001, -0.001, 0.0))
GOAL_METRES = 0.0005

app = typer.Typer(add_completion=False)


@app.command()
def simulated(seed: int = 7, cells: int = 10, views: int = 15, exact_arm: bool = False) -> None:
    """The error at the worst corner of a bin, for each kind of board and both mountings."""
    rows = []
    for number, (text, mounting) in enumerate(product(BOARDS, PARENT_FRAMES)):
        board, errors, stated, dropped = parse_board(text), [], [], 0
        for index in range(cells):
            rng = np.random.default_rng([seed, number, index])
            cell = Cell.random(mounting, rng)
            with tempfile.TemporaryDirectory() as folder:
                write_folder(Path(folder), cell, board, LENS, views, rng, exact_arm)
                solution = solve(read_views(Path(folder), board), mounting)
            errors.append(cell.error_at_bin(solution.camera_pose))
            stated.append(solution.uncertainty)
            dropped += len(solution.dropped)
        median, worst, said = (
            f"{m * 1000:.2f}" for m in (np.median(errors), max(errors), np.median(stated))
        )
        good = f"{sum(error < GOAL_METRES for error in errors)} of {cells}"
        rows.append([text, mounting, median, worst, good, said, str(dropped)])
    headings = (
        "Board",
        "Camera",
        "Median, mm",
        "Worst, mm",
        "Under 0.5 mm",
        "Stated, median",
        "Views dropped",
    )
    typer.echo(markdown_table(headings, rows))


@app.command()
def real(folder: Path, board: str, mounting: Mounting) -> None:
    """The reprojection error of all views, with the board's pose fitted to each camera pose."""
    views = read_views(folder, parse_board(board))
    solution = solve(views, mounting)
    chain = Chain([view.corners for view in views.usable], views.poses.matrices, mounting)
    parents = np.linalg.inv(chain.carriers)
    # Of the poses that each picture allows, Park gets the one that agrees with the other views.
    boards = np.array([check.board_pose for check in solution.checks])

    def error(camera_pose: Floats) -> float:
        start = parents[0] @ camera_pose @ boards[0]

        def residuals(step: Floats) -> Floats:
            fit = Fit(camera_pose, start @ rigid(step[:3], step[3:]), views.lens)
            return chain.errors(fit) * np.sqrt(chain.counts / chain.counts.sum())

        return float(np.linalg.norm(least_squares(residuals, np.zeros(6), max_nfev=5000).fun))

    park, ours = error(park_pose(parents, boards)), error(solution.camera_pose)
    typer.echo(
        f"{len(chain)} views: Park {park:.2f} px, ours {ours:.2f} px, {ours / park:.2f} of it"
    )


if __name__ == "__main__":
    app()
