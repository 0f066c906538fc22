"""The transplanting paper's experiment: a few images, enlarged tenfold in two ways."""

from __future__ import annotations

import itertools
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np

from aero_perception.bench.detectors.comparison import Budget, Comparison, Variant
from aero_perception.bench.detectors.inspection_experiment import score_on_val
from aero_perception.data.outlines import outline_or_box
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set
from aero_perception.data.samples import Sample
from aero_perception.data.splits import training_splits
from aero_perception.media.image_files import write_image
from aero_perception.training.settings import TrainingSettings
from aero_perception.transplant.bulk import transplant_in_bulk
from aero_perception.transplant.library import Library, pixels_of
from aero_perception.transplant.meta_network import read_meta_network
from aero_perception.transplant.output_folder import OutputFolder, outlined_instance
from aero_perception.transplant.placement import moved_outline
from aero_perception.transplant.transplanter import Transplanter, unstyled_classes

ENLARGEMENT = 10
SMALLEST_CROP = 0.6


def prepare(data: Path, out: Path, image_count: int, budget: Budget) -> Comparison:
    """Sets up the comparison, and makes the sets that `out` still lacks."""
    out = out / f"{image_count}_images"
    if not (few := out / "few").exists():
        train, val = training_splits(read_set(data))
        out.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=out) as staging:
            splits = {"train": _spread_over_classes(train, image_count), "val": val}
            _write_labelme(Path(staging, few.name), splits)
            Path(staging, few.name).rename(few)
    library = Library(few)
    count = (ENLARGEMENT - 1) * len(library.images)
    with OutputFolder(out / "flips", library) as folder:
        _flip_and_crop(library, folder, count)
    with OutputFolder(out / "transplants", library) as folder:
        unstyled = unstyled_classes(library.class_names, ())
        transplant_in_bulk(Transplanter(library, read_meta_network(), unstyled), folder, count, 0)

    trained = partial(
        TrainingSettings, architecture="progressive-rcnn", shares=(1, ENLARGEMENT - 1)
    )
    variants = [
        Variant(name, trained((few, out / name), out / f"{name}_models"))
        for name in ("flips", "transplants")
    ]
    return Comparison(variants, partial(score_on_val, few), budget)


def _spread_over_classes(samples: Sequence[Sample], count: int) -> list[Sample]:
    """Draws `count` images, from each class in turn so that none is missing."""
    by_class: dict[str, list[Sample]] = {}
    for index in np.random.default_rng(0).permutation(len(samples)):
        if instances := samples[index].instances:
            by_class.setdefault(instances[0].label, []).append(samples[index])
    in_turns = itertools.chain(*itertools.zip_longest(*by_class.values()))
    return list(filter(None, in_turns))[:count]


def _write_labelme(folder: Path, splits: dict[str, list[Sample]]) -> None:
    for split, samples in splits.items():
        for index, sample in enumerate(samples):
            picture = folder / split / f"{split}_{index:04d}.png"
            write_image(picture, load_pixels(sample))
            shapes: list[dict[str, Any]] = [
                {"label": item.label, "points": polygon.tolist(), "group_id": number}
                for number, item in enumerate(sample.instances)
                for polygon in outline_or_box(item)
            ]
            document = {"shapes": shapes, "imagePath": picture.name}
            picture.with_suffix(".json").write_text(json.dumps(document))


def _flip_and_crop(library: Library, folder: OutputFolder, count: int) -> None:
    """Adds flipped crops that each keep one defect whole, scaled to the image's size."""
    for index in range(len(folder.names), count):
        rng, sample = np.random.default_rng(index), library.images[index % len(library.images)]
        size = np.array(sample.size_wh)
        near, far = np.reshape(sample.instances[rng.integers(len(sample.instances))].xyxy, (2, 2))
        share = rng.uniform(max(SMALLEST_CROP, *((far - near) / size)), 1)
        corner = rng.uniform(
            np.maximum(far - share * size, 0) - 1e-6, np.minimum(near, (1 - share) * size)
        )
        signs = rng.choice([-1, 1], 2)
        affine = np.column_stack(
            [np.diag(signs / share), size * (signs < 0) - signs * corner / share]
        )
        to_centres = affine + np.column_stack([np.zeros((2, 2)), signs / share / 2 - 0.5])
        pixels = cv2.warpAffine(
            pixels_of(sample), to_centres, sample.size_wh, borderMode=cv2.BORDER_REPLICATE
        )
        outlines = (
            (item.label, moved_outline(item.polygons, affine, sample.size_wh, sample.size_wh))
            for item in sample.instances
        )
        labels = [outlined_instance(label, outline) for label, outline in outlines if outline]
        folder.add(f"flip_{index:06d}", pixels, [(item, {}) for item in labels], [sample])
