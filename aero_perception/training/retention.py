"""Keeps what a model knew while it is fine-tuned on labels that say less.

An output drifts when the layers below it train without it. So the model itself fills in what the
user's labels lack, and a few simulated frames rehearse the classes that their pictures lack.
"""

from __future__ import annotations

import logging
import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import REHEARSAL_FOLDER
from aero_perception.core.detections import Detections
from aero_perception.core.masks import trace_outlines
from aero_perception.core.model_folder import ModelDescription, find_model, read_description
from aero_perception.data.axes import has_outline
from aero_perception.data.class_names import class_key, first_spellings, respell
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set
from aero_perception.data.samples import Instance, Sample
from aero_perception.inference.engine import Engine

REHEARSAL_NAME = "bundled rehearsal"
REHEARSAL_SHARE = 0.3  # of the crops
MIN_SCORE, MIN_IOU = 0.2, 0.4  # the label vouches for the part, and people draw loose boxes
KNOWN_SHARE = 0.5  # of a new class's objects; with fewer, the model does not know such parts

log = logging.getLogger("aero_perception")


class TrainingData(NamedTuple):
    sets: dict[str, Sequence[Sample]]
    shares: tuple[float, ...]  # none: by their sizes
    class_names: list[str]


def knows_more_than_boxes(init: str) -> bool:
    """Whether the model is a parts model that learned from simulated scenes."""
    return bool(read_description(find_model(init)).signed_axis_classes)


def with_retention(own: TrainingData, init: str, keeps_classes: bool) -> TrainingData:
    """Adds pseudo-labels and rehearsal frames, so that the model `init` keeps its knowledge."""
    parent = read_description(find_model(init))
    samples = [sample for each in own.sets.values() for sample in each]
    frames = _rehearsal(parent, samples) if keeps_classes else []
    rehearsed = {item.label for frame in frames for item in frame.instances}
    kept = [name for name in parent.class_names if name in rehearsed - {*own.class_names}]
    with Engine(init, "cpu" if find_spec("openvino") else "float") as engine:
        sets = {name: _completed(each, engine, kept) for name, each in own.sets.items()}
    if not frames:
        return own._replace(sets=sets)
    sizes = (sum(len(sample.instances) + 2 for sample in each) for each in sets.values())
    shares = own.shares or tuple(map(math.sqrt, sizes))
    shares += (sum(shares) * REHEARSAL_SHARE / (1 - REHEARSAL_SHARE),)
    return TrainingData(sets | {REHEARSAL_NAME: frames}, shares, [*own.class_names, *kept])


def _rehearsal(parent: ModelDescription, samples: Sequence[Sample]) -> list[Sample]:
    """The bundled frames, if they teach something that the parent knew and `samples` do not."""
    items = [item for sample in samples for item in sample.instances if not item.ignore]
    spellings = first_spellings([*(item.label for item in items), *parent.class_names])
    bundled = respell(read_set(REHEARSAL_FOLDER), spellings)
    rehearsed = set(map(class_key, bundled.class_names))
    fully_taught = {class_key(item.label) for item in items if item.visibility is not None}
    if not rehearsed <= set(map(class_key, parent.class_names)) or rehearsed <= fully_taught:
        return []
    frames = bundled.splits["train"]
    # So few frames keep masks alive, but cannot teach them.
    return frames if parent.mask_classes else list(map(_without_outlines, frames))


def _completed(samples: Sequence[Sample], engine: Engine, kept: Sequence[str]) -> Sequence[Sample]:
    """Adds the direction, visibility and outline that the model predicts to the labels."""
    if all(item.visibility is not None for sample in samples for item in sample.instances):
        return samples
    parent = engine.description
    log.info("Completing the labels of %d images with what the model knows.", len(samples))
    guessed = [_with_guesses(sample, engine, kept) for sample in samples]
    guesses = [item for sample in guessed for item in sample.instances if not item.ignore]
    totals = Counter(item.label for item in guesses)

    def known(names: Sequence[str], has: Callable[[Instance], bool]) -> set[str]:
        counts, keys = Counter(i.label for i in guesses if has(i)), set(map(class_key, names))
        return {n for n in totals if class_key(n) in keys or counts[n] >= KNOWN_SHARE * totals[n]}

    signed = known(parent.signed_axis_classes, lambda item: item.axis is not None)
    visible = known(parent.visibility_classes, lambda item: item.visibility is not None)
    outlined = known(parent.mask_classes, has_outline)

    def trusted(guess: Instance, label: Instance) -> Instance:
        return replace(
            guess,
            axis=(guess if label.label in signed else label).axis,
            visibility=(guess if label.label in visible else label).visibility,
            polygons=(guess if label.label in outlined else label).polygons,
        )

    def merged(guess: Sample, sample: Sample) -> Sample:
        own = map(trusted, guess.instances, sample.instances)
        return replace(sample, instances=(*own, *guess.instances[len(sample.instances) :]))

    return list(map(merged, guessed, samples))


def _with_guesses(sample: Sample, engine: Engine, unlabelled: Sequence[str]) -> Sample:
    """Completes one sample's labels from its detections.

    Parts of `unlabelled` classes are appended as ignored, or they would teach background.
    """
    if not sample.instances:
        return sample
    found, items = engine.detect(load_pixels(sample), MIN_SCORE), list(sample.instances)
    overlaps = pairwise_iou(np.array([item.xyxy for item in items]), found.xyxy)
    affinities = (overlaps >= MIN_IOU) * overlaps * found.scores
    for index, row in zip(*linear_sum_assignment(affinities, maximize=True), strict=True):
        if affinities[index, row]:
            items[index] = _filled_in(items[index], found, row, sample.size_wh)
    is_other = (overlaps < MIN_IOU).all(axis=0) & np.isin(found.labels, unlabelled)
    others = found[is_other & (found.scores >= engine.description.score_threshold)]
    for label, xyxy in zip(others.labels, others.xyxy.tolist(), strict=True):
        items.append(Instance(label, tuple(xyxy), ignore=True))
    return replace(sample, instances=tuple(items))


def _filled_in(item: Instance, found: Detections, row: int, size_wh: tuple[int, int]) -> Instance:
    is_signed = found.axis_signed is not None and found.axis_signed[row]
    if item.axis is None and found.axes is not None and is_signed:
        item = replace(item, axis=tuple(found.axes[row].tolist()))
    if item.visibility is None and found.visibility is not None and found.visibility[row] >= 0:
        item = replace(item, visibility=float(found.visibility[row]))
    if not has_outline(item) and found.has_mask(row):
        (rows, columns), mask = found.patch(row, size_wh)
        item = replace(item, polygons=trace_outlines(mask, (int(columns.start), int(rows.start))))
    return item


def _without_outlines(sample: Sample) -> Sample:
    return replace(sample, instances=tuple(replace(i, polygons=()) for i in sample.instances))
