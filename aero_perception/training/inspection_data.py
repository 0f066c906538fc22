"""Derives an inspection model's sound regions and crop size from its labels."""

from __future__ import annotations

import logging
import math
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from aero_perception.core.errors import TrainingError
from aero_perception.core.resizing import fitting_scale
from aero_perception.data.class_names import class_key
from aero_perception.data.samples import Sample
from aero_perception.data.sound_regions import boxes_of, diffuse_classes, label_free_crops

NO_CLASS = "none"
LARGE_PERCENTILE = 99
COARSEST_STRIDE = 32

Sets = Mapping[str, Sequence[Sample]]

log = logging.getLogger("aero_perception")


def choose_diffuse(asked: Sequence[str], samples: Sequence[Sample]) -> set[str]:
    """The diffuse classes: those that the user names, or else those whose boxes are large."""
    names = {class_key(item.label): item.label for sample in samples for item in sample.instances}
    if unknown := [name for name in asked if class_key(name) not in {*names, NO_CLASS}]:
        raise TrainingError(
            f"--diffuse: there is no class {', '.join(unknown)}. "
            f"Choose from {', '.join(names.values())}, or {NO_CLASS}."
        )
    named = {name for key, name in names.items() if key in map(class_key, asked)}
    if diffuse := named if asked else diffuse_classes(samples):
        log.info("No sound regions are taken from pictures of %s.", ", ".join(sorted(diffuse)))
    return diffuse


def label_free_sets(validation: Sets, diffuse: Collection[str]) -> dict[str, Sequence[Sample]]:
    crops = {name: label_free_crops(samples, diffuse) for name, samples in validation.items()}
    return {f"{name} (label-free crops)": own for name, own in crops.items() if own}


def side_for_large_defects(training: Sets, input_wh: tuple[int, int]) -> int:
    """The side of a crop that holds nearly every defect whole.

    A defect that training sees only in pieces is later found in pieces.
    """
    sides = [
        fitting_scale(sample.size_wh, input_wh) * max(box[2:] - box[:2])
        for samples in training.values()
        for sample in samples
        if not sample.made_from
        for box in boxes_of(sample)
    ]
    side = np.percentile(sides or [0], LARGE_PERCENTILE)
    return min(min(input_wh), COARSEST_STRIDE * math.ceil(side / COARSEST_STRIDE))
