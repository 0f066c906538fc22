"""Collects what a format's reader finds into a LabelledSet."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from aero_perception.core.errors import ImageError, LabelError
from aero_perception.data.formats.mending import Placed, fit_to_image, mend
from aero_perception.data.samples import LabelledSet, Sample
from aero_perception.media.image_files import ImageHeader

MAX_OBJECTS_AN_IMAGE = 5000
_PROBLEMS_IN_AN_ERROR = 3


class SetBuilder:
    def __init__(self, root: Path, label_format: str) -> None:
        self.problems: list[str] = []
        self._root = root
        self._label_format = label_format
        self._failures: list[str] = []
        # By real path, so that a link cannot put one image in two splits.
        self._splits: dict[str, dict[str, Sample]] = {"train": {}, "val": {}, "test": {}}

    @contextmanager
    def leaving_out_on_error(self) -> Iterator[None]:
        """Report a faulty image or label, and go on without that image.

        Keeping the image with some of its labels would teach that the others are background.
        """
        try:
            yield
        except (ImageError, LabelError) as error:
            self._failures.append(str(error))
            self.problems.append(f"{error}; the image was left out")

    def add(
        self,
        split: str,
        path: Path,
        header: ImageHeader,
        placed: list[Placed],
        stated_wh: tuple[int, int] | None = None,
        made_from: tuple[str, ...] = (),
    ) -> None:
        if len(placed) > MAX_OBJECTS_AN_IMAGE:
            raise LabelError(
                f"{path}: has {len(placed)} objects, over the limit of {MAX_OBJECTS_AN_IMAGE}"
            )
        real_path = os.path.realpath(path)
        if real_path in self._splits[split]:
            self.problems.append(f"{path}: is in {split} twice; only the first labels were kept")
            return
        placed, note = fit_to_image(placed, stated_wh, header)
        if note:
            self.problems.append(f"{path}: its label file {note}")
        instances = mend(placed, header.upright_wh, self.problems)
        self._splits[split][real_path] = Sample(path, header.upright_wh, instances, made_from)

    def report_unlabelled(self, images: Iterable[Path], labelled: set[Path]) -> None:
        # Masks and previews share the stem of the image that they show.
        stems = {image.stem for image in labelled}
        self.problems += [
            f"{image}: has no label file; the image was left out"
            for image in images
            if image.stem not in stems
        ]

    def finish(self, class_names: Iterable[str] | None = None) -> LabelledSet:
        """Builds the set. If the format declares no classes, they are those in use, sorted."""
        self._separate_splits()
        splits = {name: list(found.values()) for name, found in self._splits.items() if found}
        if not splits:
            causes = (self._failures or self.problems)[:_PROBLEMS_IN_AN_ERROR]
            raise LabelError("; ".join([f"{self._root}: no labelled image can be read", *causes]))
        if class_names is None:
            in_use = dict.fromkeys(
                instance.label
                for samples in splits.values()
                for sample in samples
                for instance in sample.instances
            )
            class_names = sorted(in_use, key=str.casefold)
        problems = list(dict.fromkeys(self.problems))
        return LabelledSet(self._root, self._label_format, tuple(class_names), splits, problems)

    def _separate_splits(self) -> None:
        train = self._splits["train"]
        for name in ("val", "test"):
            held_out = self._splits[name]
            if train and held_out.keys() == train.keys():  # a placeholder, as trainers demand one
                self.problems.append(
                    f"{self._root}: {name} is the same images as train, so there is no {name} split"
                )
                held_out.clear()
        for name in ("val", "test"):
            for real_path in self._splits[name]:
                if sample := train.pop(real_path, None):
                    self.problems.append(
                        f"{sample.path}: is in both train and {name}; taken out of train"
                    )
