"""Turns the segmenter's trained weights into a model folder."""

from __future__ import annotations

import logging
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import openvino
import torch

from aero_perception.core.model_folder import CARD_FILE, INT8_GRAPH_FILE, with_checksums
from aero_perception.core.segmenter_folder import SEGMENTER_FILE, SegmenterDescription
from aero_perception.core.segmenter_maps import INPUT_COUNT
from aero_perception.data.segmenter_crops import SegmenterCrops
from aero_perception.data.segmenter_frames import InstanceFrame
from aero_perception.inference.segmenter import SegmenterEngine
from aero_perception.media.stored_frames import StoredFrame
from aero_perception.models.architectures import write_weights
from aero_perception.models.segmenter import load_segmenter
from aero_perception.training.checkpoints import CHECKPOINT_FILE, RunRecord
from aero_perception.training.finishing import move_in
from aero_perception.training.quantisation import quantised
from aero_perception.training.segmenter.scorer import fit_scorer
from aero_perception.training.settings import TrainingSettings

CALIBRATION_CROPS_A_FRAME = 2

log = logging.getLogger("aero_perception")


def finish(
    settings: TrainingSettings,
    record: RunRecord,
    weights: Mapping[str, torch.Tensor],
    held_out: Sequence[StoredFrame],
    frame_count: int,
) -> None:
    """Builds the model aside and moves it in, so that a failure here keeps the checkpoint."""
    log.info("Calibrating the int8 form, and fitting the scores of regions.")
    with tempfile.TemporaryDirectory(prefix=f"{CHECKPOINT_FILE}.", dir=settings.out) as name:
        staging, model = Path(name), SegmenterDescription.untrained()
        write_weights(staging, weights)
        _write_int8(staging, model, held_out)
        _describe(staging, model)
        scorer = fit_scorer(SegmenterEngine(staging, "cpu", torch.get_num_threads()), held_out)
        _describe(staging, model.model_copy(update={"scorer": scorer}))
        (staging / CARD_FILE).write_text(_card(settings, record, frame_count), encoding="utf-8")
        move_in(staging, settings.out, SEGMENTER_FILE)


def _describe(folder: Path, model: SegmenterDescription) -> None:
    text = with_checksums(folder, model).model_dump_json(indent=2)
    (folder / SEGMENTER_FILE).write_text(text + "\n", encoding="utf-8")


def _write_int8(folder: Path, model: SegmenterDescription, frames: Sequence[StoredFrame]) -> None:
    crops = SegmenterCrops([InstanceFrame.of(frame) for frame in frames], seed=0)
    inputs = [crops[n].inputs[np.newaxis] for n in range(CALIBRATION_CROPS_A_FRAME * len(frames))]
    network = load_segmenter(folder, with_checksums(folder, model))
    graph = quantised(network, [1, -1, -1, INPUT_COUNT], inputs, lambda each: each, [])
    openvino.save_model(graph, folder / INT8_GRAPH_FILE, compress_to_fp16=False)


def _card(settings: TrainingSettings, record: RunRecord, frame_count: int) -> str:
    sets = " ".join(folder.resolve().name for folder in settings.data)
    trunk = "was trained on ImageNet" if settings.pretrained else "is random"
    return (
        f"# {settings.out.resolve().name}\n\n"
        "A segmenter that proposes regions of any object, from a picture and its depth.\n\n"
        f"```sh\naero train-segmenter {sets} --out MODEL --steps {record.step} "
        f"--batch-size {settings.batch_size} --seed {settings.seed}\n```\n\n"
        f"It learned from {frame_count} simulated frames in {record.seconds / 60:.0f} minutes. "
        f"Its {record.description.trunk} trunk {trunk}.\n"
    )
