"""A training run of the segmenter, from simulated sets to a model folder."""

from __future__ import annotations

import itertools
import logging
import os
import time
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import torch
from torch.utils.data import DataLoader

from aero_perception.core.errors import TrainingError
from aero_perception.core.segmenter_folder import OBJECT, SEGMENTER_FILE, SegmenterDescription
from aero_perception.data.segmenter_crops import SegmenterCrops
from aero_perception.data.segmenter_frames import InstanceFrame
from aero_perception.media.stored_frames import StoredFrame, read_stored_frames
from aero_perception.models.segmenter import Segmenter
from aero_perception.training.batches import MAX_WORKERS
from aero_perception.training.checkpoints import RunRecord, read_checkpoint, write_checkpoint
from aero_perception.training.learner import Learner
from aero_perception.training.loop import CHECKPOINT_SECONDS, OnStep
from aero_perception.training.run import claim_out_folder, require_int8_tools
from aero_perception.training.segmenter.objective import SegmenterObjective, SegmenterTargets
from aero_perception.training.settings import TrainingSettings

LEARNING_RATE = 0.01
# The network never sees these, so the scores that are fitted to them are not too sure.
HELD_OUT_EVERY, MOST_HELD_OUT = 16, 200

log = logging.getLogger("aero_perception")


def train_segmenter(settings: TrainingSettings, on_step: OnStep = lambda *_: None) -> None:
    """Writes the model to `settings.out`."""
    rate = settings.learning_rate or LEARNING_RATE
    settings = replace(settings, optimizer="muon", learning_rate=rate)
    if int(os.environ.get("WORLD_SIZE", 1)) > 1:
        raise TrainingError("The segmenter trains in one process. Start it without torchrun.")
    with ExitStack() as claim:
        resuming = claim_out_folder(settings, claim, SEGMENTER_FILE)
        frames, held_out = _read_frames(settings.data)
        learner, record = _learner(settings, resuming)
        log.info("Training on %s: %d frames.", learner.device.type.upper(), len(frames))
        _run_loop(learner, SegmenterCrops(frames, settings.seed), settings, record, on_step)
        require_int8_tools(settings.out)
        from aero_perception.training.segmenter.finishing import finish

        finish(settings, record, learner.averaged.state_dict(), held_out, len(frames))


def _read_frames(folders: Sequence[Path]) -> tuple[list[InstanceFrame], list[StoredFrame]]:
    frames: list[InstanceFrame] = []
    held_out: list[StoredFrame] = []
    for folder in folders:
        for index, frame in enumerate(read_stored_frames(folder)):
            if any(each["category"] != OBJECT for each in frame.annotations):
                raise TrainingError(
                    f"{folder} may hold objects without a label. "
                    "Render it with `aero synth bin --parts generated`."
                )
            if index % HELD_OUT_EVERY == 0 and len(held_out) < MOST_HELD_OUT:
                held_out.append(frame)
            else:
                frames.append(InstanceFrame.of(frame))
    if not frames:
        raise TrainingError("The segmenter needs at least two frames; 1,000 make a useful one.")
    return frames, held_out


def _learner(settings: TrainingSettings, resuming: bool) -> tuple[Learner, RunRecord]:
    description = SegmenterDescription.untrained()
    torch.manual_seed(settings.seed)
    network = Segmenter(description.trunk, settings.pretrained and not resuming)
    learner = Learner(network, description, settings, SegmenterObjective(network))
    if not resuming:
        return learner, RunRecord(description=description, optimizer=settings.optimizer)
    record, tensors = read_checkpoint(settings.out)
    if record.description.architecture != description.architecture:
        raise TrainingError(f"The run in {settings.out} is a detector's. Use `aero train`.")
    learner.restore(tensors)
    log.info("Resuming at step %d, after %.1f minutes.", record.step, record.seconds / 60)
    return learner, record


def _run_loop(
    learner: Learner,
    crops: SegmenterCrops,
    settings: TrainingSettings,
    record: RunRecord,
    on_step: OnStep,
) -> None:
    """Trains on from `record`, which it updates."""
    started, saved_at = time.monotonic() - record.seconds, record.seconds
    progress = settings.progress(record.step, record.seconds)
    coming = iter(_batches(crops, record.step, settings.batch_size, learner.group.on_gpu))
    while progress < 1:
        inputs, *targets = (tensor.to(learner.device) for tensor in next(coming))
        loss = learner.step((inputs, SegmenterTargets(*targets)), record.step, progress)
        record.step, record.seconds = record.step + 1, time.monotonic() - started
        progress = settings.progress(record.step, record.seconds)
        on_step(progress, record.step, loss)
        if progress >= 1 or record.seconds - saved_at >= CHECKPOINT_SECONDS:
            write_checkpoint(settings.out, record, learner.state())
            saved_at = record.seconds


def _batches(
    crops: SegmenterCrops, first: int, size: int, on_gpu: bool
) -> Iterable[Sequence[torch.Tensor]]:
    return DataLoader(
        crops,  # type: ignore[arg-type]
        batch_sampler=(list(range(n, n + size)) for n in itertools.count(first * size, size)),
        num_workers=min(MAX_WORKERS, len(os.sched_getaffinity(0)) - 1) * on_gpu,
    )
