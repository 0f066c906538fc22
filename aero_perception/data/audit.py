"""Checks a data set for faults that would harm a model or inflate its scores."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import ImageError
from aero_perception.core.resizing import fitting_scale
from aero_perception.data.look_alikes import LookAlikes, fingerprint
from aero_perception.data.pixels import load_pixels
from aero_perception.data.samples import LabelledSet, Sample

SMALLEST_SEEN = 10  # pixels of the network's input, along a box's longer side


@dataclass(frozen=True)
class ClassFigures:
    by_split: dict[str, int]
    sides: tuple[float, ...]  # the least, the median and the largest, in the network's pixels
    too_small: int


@dataclass(frozen=True)
class Audit:
    usable: LabelledSet  # without the images that do not decode, and with every problem
    classes: dict[str, ClassFigures]
    without_objects: int
    look_alikes: list[tuple[Sample, Sample]]  # each a training image and a held-out one

    def figures(self) -> dict[str, object]:
        """The audit's figures, ready for JSON."""
        images = {name: len(samples) for name, samples in self.usable.splits.items()}
        return {
            "format": self.usable.label_format,
            "images": sum(images.values()),
            "images_by_split": images,
            "images_without_objects": self.without_objects,
            "boxes": {name: sum(each.by_split.values()) for name, each in self.classes.items()},
            "boxes_by_split": {name: each.by_split for name, each in self.classes.items()},
            "boxes_too_small": {name: each.too_small for name, each in self.classes.items()},
            "look_alikes": [[str(a.path), str(b.path)] for a, b in self.look_alikes],
            "problems": self.usable.problems,
        }


def audit(labelled: LabelledSet, input_wh: tuple[int, int]) -> Audit:
    """Checks a set, decoding every image once. `input_wh` is the input size of the network."""
    problems = list(labelled.problems)
    splits: dict[str, list[Sample]] = {name: [] for name in labelled.splits}

    def read(split: str, sample: Sample) -> Floats | None:
        try:
            pixels = load_pixels(sample)
        except ImageError as error:
            problems.append(f"{error}; the image was left out")
            return None
        splits[split].append(sample)
        return fingerprint(pixels)

    held_out = [
        (split, sample, found)
        for split, samples in labelled.splits.items()
        if split != "train"
        for sample in samples
        if (found := read(split, sample)) is not None
    ]
    known, pairs = LookAlikes([found for *_, found in held_out]), []
    for sample in labelled.splits.get("train", ()):
        found = read("train", sample)
        if found is not None and (index := known.match(found)) is not None:
            split, twin, _ = held_out[index]
            pairs.append((sample, twin))
            problems.append(
                f"{sample.path}: looks like {twin.path}, which flatters the {split} scores"
            )

    splits = {name: samples for name, samples in splits.items() if samples}
    classes = _class_figures(labelled.class_names, splits, input_wh)
    for name, figures in classes.items():
        if figures.too_small:
            problems.append(
                f"{labelled.root}: {figures.too_small} boxes of '{name}' are under "
                f"{SMALLEST_SEEN} px at {input_wh[0]}x{input_wh[1]}; crop, or raise --input-size"
            )
        if "train" in splits and figures.sides and not figures.by_split["train"]:
            problems.append(f"{labelled.root}: '{name}' is in no training image")
    empty = sum(not sample.instances for samples in splits.values() for sample in samples)
    return Audit(replace(labelled, splits=splits, problems=problems), classes, empty, pairs)


def _class_figures(
    names: tuple[str, ...], splits: dict[str, list[Sample]], input_wh: tuple[int, int]
) -> dict[str, ClassFigures]:
    sides: dict[str, list[float]] = {name: [] for name in names}
    counts: Counter[tuple[str, str]] = Counter()
    for split, samples in splits.items():
        for sample in samples:
            scale = fitting_scale(sample.size_wh, input_wh)
            for item in sample.instances:
                counts[item.label, split] += 1
                if not item.ignore:
                    x0, y0, x1, y1 = item.xyxy
                    sides[item.label].append(scale * max(x1 - x0, y1 - y0))
    return {
        name: ClassFigures(
            {split: counts[name, split] for split in splits},
            tuple(np.percentile(found, [0, 50, 100]).tolist()) if found else (),
            sum(side < SMALLEST_SEEN for side in found),
        )
        for name, found in sides.items()
    }
