"""Keeps images that were made from validation images, such as transplants, out of training."""

import hashlib
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path

from aero_perception.data.samples import Sample

log = logging.getLogger("aero_perception")


def file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def without_leaks(
    training: Mapping[str, Sequence[Sample]], validation: Mapping[str, Sequence[Sample]]
) -> dict[str, Sequence[Sample]]:
    """The training sets without the images that were made from validation images.

    A set with no split is transplanted whole, and its validation images are chosen only later.
    """
    if not any(sample.made_from for samples in training.values() for sample in samples):
        return dict(training)
    held_out = {file_digest(sample.path) for samples in validation.values() for sample in samples}
    kept: dict[str, Sequence[Sample]] = {}
    for name, samples in training.items():
        kept[name] = [sample for sample in samples if held_out.isdisjoint(sample.made_from)]
        if lost := len(samples) - len(kept[name]):
            log.warning(
                "%d images of %s hold parts of validation images, and are left out.", lost, name
            )
    return kept
