"""Compares simulated depth errors with a real camera's, on steel posts that lie in a bin.

    python scripts/compare_depth_errors.py SCENE [PICTURE.png]

SCENE is a BOP scene with an ends.json: for each frame, the bin's `roi` and each post's
`head_xy_tip_xy`. Each post is rebuilt as a cylinder that rests on the floor, and given errors.
Heights are compared in the first frame only, whose posts must all lie on the floor.
"""

from __future__ import annotations

import sys
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from aero_perception.bench.tables import markdown_table
from aero_perception.bench.truth.real_scenes import depth_window, read_ends
from aero_perception.core.arrays import Floats
from aero_perception.core.outputs import Outputs
from aero_perception.media.depth_errors import with_depth_errors

RADIUS, HEAD_RADIUS = 0.003, 0.0045


def floor_depth(depth: Floats) -> Floats:
    """The plane through most of the known pixels."""
    rows, columns = np.indices(depth.shape)
    terms = np.dstack([columns, rows, np.ones(depth.shape)])
    plane = np.full(depth.shape, np.quantile(depth[depth > 0], 0.8))
    for tolerance in (0.003, 0.001, 0.0005):
        near = np.abs(depth - plane) < tolerance
        plane = terms @ np.linalg.lstsq(terms[near], depth[near], rcond=None)[0]
    return plane


def compare(scene: Path) -> tuple[dict[str, dict[str, list[Floats]]], list[Floats]]:
    """The samples behind each figure, by source; and each frame's heights, side by side."""
    samples: dict[str, dict[str, list[Floats]]] = defaultdict(lambda: defaultdict(list))
    pictures = []
    for number, (frame, labels) in enumerate(read_ends(scene).items()):
        x0, y0, x1, y1 = labels.roi
        real, matrix = depth_window(scene, frame, labels.roi)
        floor = floor_depth(real)
        pixels, height = np.mgrid[x0:x1, y0:y1].T, np.zeros(real.shape)
        shanks = []
        for head, tip in labels.ends:
            dx, dy = (tip - head) / np.linalg.norm(tip - head)
            along = (pixels - head) @ (dx, dy) / np.linalg.norm(tip - head)
            across = (pixels - head) @ (dy, -dx) * floor / matrix[0, 0]
            inside = (np.abs(along - 0.5) < 0.5) & (np.abs(across) < RADIUS)
            top = np.interp(along, (0, 1), (HEAD_RADIUS, RADIUS))
            top += np.sqrt(np.maximum(RADIUS**2 - across**2, 0))
            height = np.maximum(height, top * inside)
            shanks.append((inside & (np.abs(along - 0.5) < 0.3), abs(dx)))
        exact = floor - height
        simulated = with_depth_errors(np.random.default_rng(number), exact, matrix, height > 0)
        clear = cv2.dilate((height > 0).astype(np.uint8), np.ones((31, 31))) == 0
        clear &= np.abs(real - floor) < 0.001
        for source, depth in (("real", real), ("simulated", simulated)):
            found, errors = samples[source], 1000 * (exact - depth)
            for shank, cosine in shanks:
                lie = "across" if cosine < 0.5 else "along" if cosine > 0.85 else "aslant to"
                found[f"Holes on posts {lie} the baseline, %"].append(100 * (depth[shank] == 0))
                if number == 0:
                    found["Height error on posts, mean, mm"].append(errors[shank & (depth > 0)])
                    found["Height error on posts, mean size, mm"].append(
                        np.abs(errors[shank & (depth > 0)])
                    )
            found["Height error on the floor, mean size, mm"].append(
                np.abs(errors[clear & (depth > 0)])
            )
        pictures.append(np.hstack([np.where(d > 0, floor - d, np.nan) for d in (real, simulated)]))
    return samples, pictures


def main(scene: str, picture: str | None = None) -> None:
    outputs = Outputs("compare_depth_errors", "PICTURE")
    if picture:
        outputs.check(Path(picture))
    samples, heights = compare(Path(scene))
    rows = [
        [name, *(f"{np.concatenate(each[name]).mean():.2f}" for each in samples.values())]
        for name in sorted(samples["real"])
    ]
    print(markdown_table(["", "Real", "Simulated"], rows))
    if picture:
        stacked = np.vstack(heights)
        levels = np.clip(np.nan_to_num(stacked + 0.002) / 0.014 * 255, 0, 255).astype(np.uint8)
        colours = cv2.applyColorMap(levels, cv2.COLORMAP_TURBO)
        png = cv2.imencode(".png", colours * np.isfinite(stacked)[..., None])[1]
        outputs.write(Path(picture), png.tobytes())


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
