"""Compares simulated depth noise with a real camera's, on a flat patch of one frame.

    python scripts/compare_plane_noise.py SCENE FRAME CAMERA X0 Y0 X1 Y1

SCENE is a BOP scene, and CAMERA a value of `aero synth bag --depth-camera`. The figures are the
deviation from the patch's plane in millimetres: in all, and between Gaussian blurs of these sigmas.
"""

from __future__ import annotations

import sys
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np

from aero_perception.bench.tables import markdown_table
from aero_perception.bench.truth.real_scenes import depth_window
from aero_perception.core.arrays import Floats
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.depth_errors import with_depth_errors

SIGMAS = (1, 3, 10)  # pixels
DRAWS = 20


def plane_through(depth: Floats) -> Floats:
    """A plane's inverse depth is linear in the pixel's coordinates."""
    terms, known = np.dstack([*np.indices(depth.shape), np.ones(depth.shape)]), depth > 0
    return 1 / (terms @ np.linalg.lstsq(terms[known], 1 / depth[known], rcond=None)[0])


def deviations(depth: Floats) -> list[float]:
    errors = np.where(depth > 0, 1000 * (depth - plane_through(depth)), 0)
    blurs = [errors, *(cv2.GaussianBlur(errors, (0, 0), sigma) for sigma in SIGMAS), 0 * errors]
    return [float(each.std()) for each in (errors, *(a - b for a, b in pairwise(blurs)))]


def main(scene: Path, frame: int, camera: DepthCamera, corners: list[int]) -> None:
    real, matrix = depth_window(scene, frame, corners)
    exact, matt = plane_through(real), np.zeros(real.shape, bool)
    simulated = [
        deviations(with_depth_errors(np.random.default_rng(seed), exact, matrix, matt, camera))
        for seed in range(DRAWS)
    ]
    print(f"At {np.median(exact):.2f} m")
    figures = {"Real": deviations(real), "Simulated": np.mean(simulated, axis=0)}
    rows = [[name, *(f"{value:.2f}" for value in row)] for name, row in figures.items()]
    headings = ["", "All", "Under 1 px", "1 to 3 px", "3 to 10 px", "Over 10 px"]
    print(markdown_table(headings, rows))


if __name__ == "__main__":
    if len(sys.argv) != 8:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]), DepthCamera(sys.argv[3]), [*map(int, sys.argv[4:])])
