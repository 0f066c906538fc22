"""Class names that differ only in case or surrounding spaces are one class."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from aero_perception.data.samples import LabelledSet, Sample


def class_key(name: str) -> str:
    """A key that is equal for every spelling of one class."""
    return name.strip().casefold()


def first_spellings(names: Iterable[str]) -> dict[str, str]:
    """Each class's first spelling, by its key, in order of appearance."""
    spellings: dict[str, str] = {}
    for name in names:
        spellings.setdefault(class_key(name), name.strip())
    return spellings


def respell(labelled: LabelledSet, spellings: dict[str, str]) -> LabelledSet:
    """The same set with its classes spelled as in `spellings`."""

    def spelled(name: str) -> str:
        return spellings.get(class_key(name), name)

    def respelled(sample: Sample) -> Sample:
        if all(each.label == spelled(each.label) for each in sample.instances):
            return sample
        instances = tuple(replace(each, label=spelled(each.label)) for each in sample.instances)
        return replace(sample, instances=instances)

    return replace(
        labelled,
        class_names=tuple(dict.fromkeys(map(spelled, labelled.class_names))),
        splits={name: list(map(respelled, samples)) for name, samples in labelled.splits.items()},
    )
