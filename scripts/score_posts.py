"""Scores a model on the real posts of the SDU bin-picking frames, whose ends `ends.json` marks."""

import argparse
from pathlib import Path

import numpy as np

from aero_perception.bench.tables import markdown_table
from aero_perception.bench.truth.real_scenes import read_ends
from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.data.pixels import load_pixels
from aero_perception.data.samples import Instance, Sample
from aero_perception.inference.engine import Engine
from aero_perception.inference.postprocessing import SCORE_FLOOR
from aero_perception.media.image_files import read_image
from aero_perception.training.metrics import score_detections

HEAD_RADIUS, SHANK_RADIUS = 4.5 / 32, 3 / 32  # of a post's length


def post(ends: Floats, label: str) -> Instance:
    head, tip = ends
    across = np.array([[0, -1], [1, 0]]) @ (tip - head)
    at_head, at_tip = HEAD_RADIUS * across, SHANK_RADIUS * across
    corners = np.array([head + at_head, head - at_head, tip + at_tip, tip - at_tip])
    axis = (tip - head) / np.linalg.norm(tip - head)
    return Instance(label, (*corners.min(axis=0), *corners.max(axis=0)), axis=tuple(axis))


def centres_in(found: Detections, xyxy: Floats) -> np.ndarray:
    centres = (found.xyxy[:, :2] + found.xyxy[:, 2:]) / 2
    return ((centres >= xyxy[:2]) & (centres <= xyxy[2:])).all(axis=1)


def scored_row(engine: Engine, scene: Path, label: str, with_roi: bool) -> list[str]:
    """Scores the marked bin, and counts by class what is found around it."""
    samples, judged, around = [], [], []
    threshold = engine.description.score_threshold
    for frame, truth in read_ends(scene).items():
        path = scene / "rgb" / f"{frame:06d}.png"
        posts = [post(ends, label) for ends in truth.ends]
        posts += [Instance(label, tuple(box), ignore=True) for box in truth.unlabelled.tolist()]
        samples.append(Sample(path, read_image(path).shape[1::-1], tuple(posts)))
        found = engine.detect(load_pixels(samples[-1]), SCORE_FLOOR, truth.roi * with_roi)
        in_bin = centres_in(found, np.array(truth.roi))
        judged.append(found[in_bin])
        around += found[~in_bin].at_threshold(threshold).labels
    scores = score_detections(samples, judged, engine.description.class_names)
    point, traits = scores.at(threshold), scores.trait_errors(threshold, [label])
    return [
        "roi" if with_roi else "whole frame",
        f"{scores.ap50_by_class[label]:.3f}",
        f"{round((point.recall or 0) * scores.object_count)} of {scores.object_count}",
        f"{point.false_per_image * len(samples):.0f}",
        f"{traits['head_told_from_tip'] or 0:.0%}",
        ", ".join(f"{around.count(name)} {name}" for name in sorted({*around})) or "none",
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene", type=Path)
    parser.add_argument("--model", default="parts")
    parser.add_argument("--label", default="bolt", help="The model's class for a post.")
    parser.add_argument("--device", default="cpu")
    given = parser.parse_args()
    with Engine(given.model, given.device) as engine:
        rows = [scored_row(engine, given.scene, given.label, roi) for roi in (True, False)]
    print(markdown_table(["", "AP50", "Found", "False", "Right way round", "Outside"], rows))
