"""Which images of a set train, validate and get scored."""

import logging
from dataclasses import replace

from aero_perception.core.errors import LabelError
from aero_perception.data.samples import LabelledSet, Sample

HELD_OUT_ONE_IN = 7
RUN_LENGTH = 4  # `aero synth bin` takes this many views of each pile
MAX_HELD_OUT = 64  # about; enough to pick a checkpoint, and quick to score

SCORED_WHOLE = "has no validation split, so all of it is scored"

log = logging.getLogger("aero_perception")


def training_splits(labelled: LabelledSet) -> tuple[list[Sample], list[Sample]]:
    """The training and the validation images. A set without a validation split has some held out.

    Transplants only ever train, in whichever split they lie.
    """
    made = [
        sample for samples in labelled.splits.values() for sample in samples if sample.made_from
    ]
    originals = {
        name: [s for s in each if not s.made_from] for name, each in labelled.splits.items()
    }
    if made and not originals.get("train"):
        return made, originals.get("val", [])
    train, val = _split_originals(replace(labelled, splits=originals))
    return train + made, val


def _split_originals(labelled: LabelledSet) -> tuple[list[Sample], list[Sample]]:
    train = labelled.splits.get("train")
    if not train:
        raise LabelError(f"{labelled.root} has no training images, only {_split_names(labelled)}.")
    if val := labelled.splits.get("val"):
        return train, val
    if len(train) < 2:
        raise LabelError(f"{labelled.root} has one image; training and validation need one each.")

    # Neighbours by name are often look-alike frames, so whole runs of them are held out.
    train = sorted(train, key=lambda sample: sample.path)
    run = 1 if len(train) < HELD_OUT_ONE_IN * RUN_LENGTH else RUN_LENGTH
    period = min(len(train), run * max(HELD_OUT_ONE_IN, len(train) // MAX_HELD_OUT))
    val = [sample for index, sample in enumerate(train) if index % period < run]
    log.warning(
        "%s has no validation split, so %d of its %d images are held out as one.",
        *(labelled.root, len(val), len(train)),
    )
    return [sample for index, sample in enumerate(train) if index % period >= run], val


def scoring_split(labelled: LabelledSet, split: str) -> list[Sample]:
    if samples := labelled.splits.get(split):
        return samples
    if split == "val" and _split_names(labelled) == "train":
        log.warning(
            "%s %s. The figures flatter a model that was trained on it.",
            *(labelled.root, SCORED_WHOLE),
        )
        return labelled.splits["train"]
    if split == "val" and _split_names(labelled) == "test":
        log.warning("%s is all test images, so those are scored.", labelled.root)
        return labelled.splits["test"]
    raise LabelError(f"{labelled.root} has no '{split}' split, only {_split_names(labelled)}.")


def _split_names(labelled: LabelledSet) -> str:
    return ", ".join(name for name, samples in labelled.splits.items() if samples)
