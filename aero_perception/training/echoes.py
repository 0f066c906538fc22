"""Data echoing (Choi et al., 2019): a fast GPU learns from each batch in several orientations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

import torch

from aero_perception.core.traits import DOUBLED_AXIS, HEAD_TO_TIP
from aero_perception.training.batches import Batch

# Whether to mirror x, to mirror y, and then to swap them. The first two keep a scene upright.
ORIENTATIONS = (
    (False, False, False),
    (True, False, False),
    (False, True, True),
    (True, True, True),
    (False, True, False),
    (True, True, False),
    (False, False, True),
    (True, False, True),
)
UPRIGHT_ORIENTATIONS = 2
ECHO_DELAY = 8  # steps between a batch and its echo, so that no two in a row are alike


def first_batch(step: int, echoes: int) -> int:
    """The number of the batch that `echoed` needs first, to resume at a step."""
    return step if echoes == 1 else step // (ECHO_DELAY * echoes) * ECHO_DELAY


def echoed(batches: Iterable[Batch], echoes: int, step: int) -> Iterator[Batch]:
    """Yields a batch for each step from the given one, repeating each in new orientations."""
    source = iter(batches)
    if echoes == 1:
        return source
    return islice(_in_turns(source, echoes), step % (ECHO_DELAY * echoes), None)


def _in_turns(source: Iterator[Batch], echoes: int) -> Iterator[Batch]:
    while True:
        held = []
        for batch in islice(source, ECHO_DELAY):
            held.append(batch)
            yield batch
        for orientation in ORIENTATIONS[1:echoes]:
            yield from (reoriented(batch, *orientation) for batch in held)


def reoriented(batch: Batch, mirror_x: bool, mirror_y: bool, swap: bool) -> Batch:
    pixels, targets = batch
    instances, traits = targets.instances, targets.traits.clone()
    boxes = torch.cat([targets.xyxy, targets.ignored_xyxy]).unflatten(1, (2, 2))
    for axis in (axis for axis, mirror in enumerate((mirror_x, mirror_y)) if mirror):
        pixels, instances = pixels.flip(2 - axis), instances.flip(2 - axis)
        boxes[..., axis] = instances.shape[2 - axis] - boxes[..., axis].flip(1)
        traits[:, HEAD_TO_TIP][:, axis] *= -1
        traits[:, DOUBLED_AXIS][:, 1] *= -1
    if swap:
        pixels, instances = (each.transpose(1, 2).contiguous() for each in (pixels, instances))
        boxes = boxes.flip(2)
        traits[:, HEAD_TO_TIP] = traits[:, HEAD_TO_TIP].flip(1)
        traits[:, DOUBLED_AXIS][:, 0] *= -1
    xyxy, ignored = boxes.flatten(1).split([len(traits), len(targets.ignored_xyxy)])
    reoriented_targets = targets._replace(
        instances=instances, xyxy=xyxy, traits=traits, ignored_xyxy=ignored
    )
    return Batch(pixels, reoriented_targets)
