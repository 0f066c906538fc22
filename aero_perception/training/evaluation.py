"""Runs a detector over labelled images and sums up how it did."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from aero_perception.core.arrays import Image
from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import ModelDescription
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_sets
from aero_perception.data.samples import Instance, Sample
from aero_perception.data.splits import scoring_split
from aero_perception.findings.inspected import TOO_MANY, why_not_inspected
from aero_perception.inference.adaptive_tiling import AdaptiveTiling
from aero_perception.inference.backend import Backend
from aero_perception.inference.engine import Engine
from aero_perception.inference.postprocessing import SCORE_FLOOR
from aero_perception.training.foreign_classes import with_matched_classes
from aero_perception.training.metrics import Scores, alarm_score, score_detections, score_together

MIN_VALIDATED_VISIBILITY = 0.5

Detector = Callable[[Image, float], Detections]

log = logging.getLogger("aero_perception")


def detect_all(detector: Detector, samples: Iterable[Sample]) -> list[Detections]:
    return [detector(load_pixels(sample), SCORE_FLOOR) for sample in samples]


def visible_enough(min_visibility: float) -> Callable[[Instance], bool]:
    return lambda item: item.visibility is None or item.visibility >= min_visibility


def score_validation(
    backend: Backend,
    model: ModelDescription,
    validation: Mapping[str, Sequence[Sample]],
    masks: bool = True,
) -> dict[str, Scores]:
    """Scores each validation set of a training run."""
    counts = visible_enough(MIN_VALIDATED_VISIBILITY)
    detect: Detector = partial(backend.detect, masks=masks)
    if model.looks_closer:
        detect = partial(AdaptiveTiling(model).detect, detect)
    return {
        name: score_detections(samples, detect_all(detect, samples), model.class_names, counts)
        for name, samples in validation.items()
    }


def evaluate(
    engine: Engine, data: Sequence[Path], split: str, min_visibility: float, tile_width: int | None
) -> tuple[Scores, dict[str, Scores]]:
    """Returns the scores of all the sets together, and of each set by its path."""
    names, counts = engine.description.class_names, visible_enough(min_visibility)
    by_set = {}
    for path, labelled in zip(
        data, read_sets(data, good_parts=engine.description.two_stage), strict=True
    ):
        report_problems(labelled.root, labelled.problems)
        samples = scoring_split(labelled, split)
        found = detect_all(partial(engine.detect, tile_width=tile_width), samples)
        matched = with_matched_classes(samples, found, engine.description)
        by_set[str(path)] = score_detections(*matched, names, counts)
    if len(by_set) == 1:
        return next(iter(by_set.values())), by_set
    return score_together(list(by_set.values()), names), by_set


def summarise(scores: Scores, model: ModelDescription, threshold: float) -> dict[str, Any]:
    """The figures of one set, ready for JSON."""
    traits = scores.trait_errors(threshold, model.axis_classes)
    if not model.signed_axis_classes:
        traits["head_told_from_tip"] = None
    masks = scores.by_mask()
    return {
        "map50": scores.map50,
        "map": scores.map,
        "mask_map50": masks and masks.map50,
        "mask_map": masks and masks.map,
        "images": len(scores.samples),
        "objects": scores.object_count,
        "ap50_by_class": scores.ap50_by_class,
        "recall_by_class": scores.recall_by_class(threshold),
        **asdict(scores.at(threshold)),
        "any_class": asdict(scores.for_any_class(threshold)) if model.two_stage else None,
        "by_picture": by_picture(scores, threshold) if model.two_stage else None,
        **traits,
    }


def by_picture(scores: Scores, threshold: float) -> dict[str, int]:
    """Counts verdicts by picture. One with a label is defective, and any detection catches it.

    One that is not inspected is neither caught nor flagged, as in the node and the report.
    """
    counts = dict.fromkeys(("defective", "caught", "sound", "flagged", "not_inspected"), 0)
    for sample, found in zip(scores.samples, scores.found, strict=True):
        kind, alarm = ("defective", "caught") if sample.instances else ("sound", "flagged")
        counts[kind] += 1
        if why_not_inspected(load_pixels(sample), found) in (None, TOO_MANY):
            counts[alarm] += alarm_score(found) >= threshold
        else:
            counts["not_inspected"] += 1
    return counts


def report_problems(root: Path, problems: Sequence[str], shown: int = 10) -> None:
    for problem in problems[:shown]:
        log.warning("%s", problem)
    if len(problems) > shown:
        log.warning(
            "%s has %d more problems, which `aero check` lists.", root, len(problems) - shown
        )
