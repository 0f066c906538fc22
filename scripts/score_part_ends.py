"""Scores verified long parts against their labelled ends, in a real BOP scene with no true poses.

    python scripts/score_part_ends.py SCENE MESH [NAME:=VALUE]...

SCENE has an ends.json: for each frame, the bin's `roi`, each part's `head_xy_tip_xy` in pixels,
and `unlabelled` boxes in which parts may be missing.
"""

from __future__ import annotations

import sys
from pathlib import Path

import numpy as np

from aero_perception.bench.tables import markdown_table
from aero_perception.bench.truth.real_scenes import labelled_captures
from aero_perception.core.arrays import Floats
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.picking.parameter_file import read_parameters
from aero_perception.picking.picker import Picker

TOLERANCE = 0.002  # metres across the line of sight, at each end


def in_any(boxes: Floats, pixel: Floats) -> bool:
    return bool(((boxes[:, :2] <= pixel) & (pixel <= boxes[:, 2:])).all(axis=1).any())


def main(scene: str, mesh: str, *assignments: str) -> None:
    rows = []
    for stored, (roi, true_ends, unlabelled_boxes) in labelled_captures(Path(scene)):
        assert stored.capture.camera is not None
        camera = stored.capture.camera
        picker = Picker({"parts": mesh, "roi": roi} | read_parameters([], assignments))
        right, wrong, unlabelled = set(), 0, 0
        for part in (each.part for each in picker.pick(stored.capture).verified if each.part):
            box = pose_matrix(part.box_position, part.box_orientation)
            ends = box[:3, 3] + np.outer([-0.5, 0.5], box[:3, 2]) * part.box_size[2]
            pixels = camera.project(ends)
            errors = np.linalg.norm(true_ends - pixels, axis=2) * ends[:, 2] / camera.focal_xy[0]
            if errors.max(axis=1).min() < TOLERANCE:
                right.add(errors.max(axis=1).argmin())
                continue
            apart = np.linalg.norm(true_ends.mean(axis=1) - pixels.mean(axis=0), axis=1).min()
            on_a_label = apart * box[2, 3] / camera.focal_xy[0] < min(part.box_size) / 2
            unknown = in_any(unlabelled_boxes, pixels.mean(axis=0))
            unlabelled += unknown and not on_a_label
            wrong += on_a_label or not unknown
        rows.append([*map(str, (stored.index, len(true_ends), len(right), wrong, unlabelled))])
    headings = ["Frame", "Labelled", "Verified within 2 mm", "Wrong", "Among unlabelled ones"]
    print(markdown_table(headings, rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
