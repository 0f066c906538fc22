"""The defects of a set's training images, and those images."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.errors import ImageError, InputError, LabelError
from aero_perception.data.axes import has_outline
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set
from aero_perception.data.samples import Sample
from aero_perception.training.evaluation import report_problems

MIN_SIDE = 4  # pixels; anything shorter is a slip of the mouse
CACHED_IMAGES = 16

log = logging.getLogger("aero_perception")


@dataclass(frozen=True, eq=False)
class Defect:
    label: str
    sample: Sample
    number: int  # among the sample's instances
    polygons: tuple[Floats, ...]

    @cached_property
    def centre(self) -> Floats:
        points = np.concatenate(self.polygons)
        return (points.min(axis=0) + points.max(axis=0)) / 2

    @cached_property
    def side(self) -> float:
        """The longer side of the defect's box."""
        return float(np.ptp(np.concatenate(self.polygons), axis=0).max())


@lru_cache(CACHED_IMAGES)
def _cached_pixels(path: Path, size_wh: tuple[int, int]) -> Image:
    pixels = load_pixels(Sample(path, size_wh, ()))
    pixels.flags.writeable = False
    return pixels


def pixels_of(sample: Sample) -> Image:
    return _cached_pixels(sample.path, sample.size_wh)


class Library:
    """A set's training images and their defects. Validation and test images are left out."""

    def __init__(self, data: Path) -> None:
        labelled = read_set(data)
        report_problems(labelled.root, labelled.problems)
        self.root, self.class_names = labelled.root, labelled.class_names
        if "train" not in labelled.splits:
            log.warning("%s has no training split, so all of it is used.", labelled.root)
        everything = [sample for samples in labelled.splits.values() for sample in samples]
        originals = (s for s in labelled.splits.get("train", everything) if not s.made_from)
        self.images = list(filter(_decodes, originals))
        self._versions = {sample.path: file_version(sample.path) for sample in self.images}
        self.defects = [
            Defect(item.label, sample, number, item.polygons)
            for sample in self.images
            for number, item in enumerate(sample.instances)
            if has_outline(item) and not item.ignore
        ]
        self.defects = [defect for defect in self.defects if defect.side >= MIN_SIDE]
        if not self.defects:
            raise LabelError(
                f"{labelled.root} has no outlined defect in an original training image. "
                "Transplanting needs polygons or masks; boxes are not enough."
            )

    def name_of(self, sample: Sample) -> str:
        inside = sample.path.is_relative_to(self.root)
        return sample.path.relative_to(self.root).as_posix() if inside else sample.path.name

    def check_unchanged(self, samples: Iterable[Sample]) -> None:
        """Refuses images that have changed on disk since their labels were read."""
        for sample in samples:
            if file_version(sample.path) != self._versions[sample.path]:
                raise InputError(
                    f"{self.name_of(sample)} has changed on disk. Start aero transplant again."
                )


def file_version(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


def _decodes(sample: Sample) -> bool:
    try:
        pixels_of(sample)
    except ImageError as error:
        log.warning("%s; the image was left out", error)
        return False
    return True
