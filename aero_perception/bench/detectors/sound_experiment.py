"""Whether an inspection model is quiet on sound parts, and refuses pictures of other things.

The sets have no sound picture, so crops without a label stand in. Crops around a defect get the
same treatment: a model that took every enlarged or mirrored picture for sound would fail those.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from aero_perception.bench.tables import count_and_share, markdown_table
from aero_perception.core.arrays import Image
from aero_perception.core.boxes import intersections, pairwise_iou
from aero_perception.core.resizing import fitting_scale
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set
from aero_perception.data.samples import Sample
from aero_perception.data.sound_regions import (
    CROP_SHARE,
    boxes_of,
    crop_of,
    diffuse_classes,
    label_free_crops,
    possible_windows,
)
from aero_perception.data.splits import scoring_split
from aero_perception.findings.inspected import why_not_inspected
from aero_perception.inference.engine import Engine
from aero_perception.training.evaluation import by_picture, detect_all
from aero_perception.training.metrics import Scores, score_detections

SPECK_SIDE = 16  # pixels of the network's input, as the root of the box's area
WIDE_SHARE = 0.4  # of the picture's area


def run_experiment(data: Path, model: str, foreign: Sequence[Path]) -> str:
    labelled = read_set(data)
    samples = scoring_split(labelled, "val")
    diffuse = diffuse_classes(labelled.splits.get("train", samples))
    sound, defective = label_free_crops(samples, diffuse), list(_defective_crops(samples, diffuse))
    groups = {
        "Label-free crops": map(load_pixels, sound),
        "The same, mirrored out": map(_mirrored_out, sound),
        "Label-free crops of a third": map(load_pixels, label_free_crops(samples, diffuse, 1 / 3)),
        "Crops around a defect": map(load_pixels, defective),
        "The same crops, mirrored out": map(_mirrored_out, defective),
    }
    for path in foreign:
        groups[path.name] = map(load_pixels, scoring_split(read_set(path), "val"))
    with Engine(model, "cpu") as engine:
        description = engine.description
        found = detect_all(engine.detect, samples)
        scores = score_detections(samples, found, description.class_names)
        groups = {"Whole pictures": map(load_pixels, samples)} | groups
        rows = [[name, *_counts(engine, pictures)] for name, pictures in groups.items()]

    threshold = description.score_threshold
    pictures, point = by_picture(scores, threshold), scores.for_any_class(threshold)
    figures = [
        ["mAP50", f"{scores.map50 or 0:.3f}"],
        ["Defective pictures caught", count_and_share(pictures["caught"], pictures["defective"])],
        ["Pictures with a detection that touches no label", _strays(scores, threshold, diffuse)],
        ["Any-class recall", f"{point.recall or 0:.3f} with {point.false_per_image:.2f} false"],
        ["The same at one false detection a picture", f"{_recall_at_one_false(scores):.3f}"],
        *(
            [f"Missed: {cause}", str(count)]
            for cause, count in _misses(scores, threshold, description.input_wh).most_common()
        ),
    ]
    tables = (
        markdown_table(["", "With a detection", "Unfamiliar", "Not inspected, any cause"], rows),
        markdown_table([f"At a threshold of {threshold:g}", ""], figures),
    )
    return "\n".join(tables)


def _defective_crops(samples: Iterable[Sample], diffuse: Collection[str]) -> Iterator[Sample]:
    """A crop around one whole defect of each picture, as large as those of `label_free_crops`."""
    rng = np.random.default_rng(0)
    for sample in samples:
        if _is_local(sample, diffuse):
            windows, boxes = possible_windows(sample, CROP_SHARE)[:, None], boxes_of(sample)
            holds = (windows[..., :2] <= boxes[:, :2]) & (windows[..., 2:] >= boxes[:, 2:])
            if len(fitting := windows[(holds.sum(axis=2) == 2).sum(axis=1) > 0, 0]):
                yield crop_of(sample, rng.choice(fitting))


def _is_local(sample: Sample, diffuse: Collection[str]) -> bool:
    return not any(item.label in diffuse for item in sample.instances)


def _mirrored_out(crop: Sample) -> Image:
    """A crop mirrored out to the whole picture's size, so that it is seen at the usual scale."""
    width, height = crop.size_wh
    return cv2.copyMakeBorder(load_pixels(crop), 0, height, 0, width, cv2.BORDER_REFLECT)


def _counts(engine: Engine, pictures: Iterable[Image]) -> list[str]:
    """Counts pictures with detections and refusals. A refusal hides no detection here."""
    flags = []
    for picture in pictures:
        found = engine.detect(picture, masks=False)
        flags.append((len(found), found.is_unfamiliar, why_not_inspected(picture, found)))
    return [
        count_and_share(sum(bool(row[column]) for row in flags), len(flags)) for column in range(3)
    ]


def _strays(scores: Scores, threshold: float, diffuse: Collection[str]) -> str:
    """Counts the pictures with a detection that touches no label, and so is a false alarm."""
    strays = [
        (intersections(found.at_threshold(threshold).xyxy, boxes_of(sample)).sum(axis=1) == 0).any()
        for sample, found in zip(scores.samples, scores.found, strict=True)
        if _is_local(sample, diffuse)
    ]
    return count_and_share(sum(strays), len(strays))


def _recall_at_one_false(scores: Scores) -> float:
    recall = 0.0
    for hundredths in range(60, 2, -1):
        if (point := scores.for_any_class(hundredths / 100)).false_per_image > 1:
            break
        recall = point.recall or 0
    return recall


def _misses(scores: Scores, threshold: float, input_wh: tuple[int, int]) -> Counter[str]:
    """The defects that no detection of any class fits, by the first cause that applies."""
    causes: Counter[str] = Counter()
    for sample, found in zip(scores.samples, scores.found, strict=True):
        boxes = boxes_of(sample)
        reported, low_confidence = (
            pairwise_iou(boxes, each.xyxy).max(axis=1, initial=0)
            for each in (found.at_threshold(threshold), found)
        )
        for row in np.flatnonzero(reported < 0.5):
            area = np.prod(boxes[row, 2:] - boxes[row, :2])
            applies = {
                "a speck": area**0.5 * fitting_scale(sample.size_wh, input_wh) < SPECK_SIDE,
                "fills much of the picture": area > WIDE_SHARE * np.prod(sample.size_wh),
                "found with another box": reported[row] >= 0.1,
                "scores too low": low_confidence[row] >= 0.5,
                "not seen": True,
            }
            if not sample.instances[row].ignore:
                causes[next(cause for cause, is_so in applies.items() if is_so)] += 1
    return causes
