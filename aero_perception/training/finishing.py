"""Turns a run's best weights into a model folder."""

from __future__ import annotations

import logging
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from aero_perception.core.model_folder import (
    CARD_FILE,
    DESCRIPTION_FILE,
    FAMILIARITY_FILE,
    read_description,
    with_checksums,
    write_description,
)
from aero_perception.data.samples import Sample
from aero_perception.inference.devices import open_backend
from aero_perception.models.architectures import write_weights
from aero_perception.training.checkpoints import CHECKPOINT_FILE, RunRecord
from aero_perception.training.evaluation import (
    score_validation,
    summarise,
)
from aero_perception.training.familiarity import write_familiarity
from aero_perception.training.model_card import model_card
from aero_perception.training.quantisation import write_int8
from aero_perception.training.settings import TrainingSettings

log = logging.getLogger("aero_perception")


def finish(
    settings: TrainingSettings,
    record: RunRecord,
    best: dict[str, Tensor],
    training: Mapping[str, Sequence[Sample]],
    validation: Mapping[str, Sequence[Sample]],
    processes: int,
) -> dict[str, dict[str, Any]]:
    """Builds the model aside and moves it in, so that a failure here keeps the checkpoint."""
    log.info("Calibrating the int8 form of step %d.", record.best_step)
    model = record.best_description
    with tempfile.TemporaryDirectory(prefix=f"{CHECKPOINT_FILE}.", dir=settings.out) as name:
        staging = Path(name)
        write_weights(staging, best)
        if model.two_stage:
            limit = write_familiarity(
                staging, with_checksums(staging, model), training.values(), validation.values()
            )
            model = model.model_copy(update={"novelty_limit": limit})
        write_int8(staging, with_checksums(staging, model), list(training.values()))
        write_description(staging, with_checksums(staging, model))
        figures = _int8_figures(staging, validation)
        sizes = {set_name: len(samples) for set_name, samples in training.items()}
        card = model_card(
            replace(settings, batch_size=settings.batch_size * processes),
            record.model_copy(update={"description": model}),
            sizes,
            figures,
        )
        (staging / CARD_FILE).write_text(card, encoding="utf-8")
        move_in(staging, settings.out, DESCRIPTION_FILE)
    return figures


def move_in(staging: Path, out: Path, description_file: str) -> None:
    """Moves a staged model into `out`.

    The description is removed first and moved last, so old and new files never pass as one model.
    """
    (out / description_file).unlink(missing_ok=True)
    (out / FAMILIARITY_FILE).unlink(missing_ok=True)
    for path in sorted(staging.iterdir(), key=lambda path: path.name == description_file):
        path.replace(out / path.name)
    (out / CHECKPOINT_FILE).unlink()


def _int8_figures(
    folder: Path, validation: Mapping[str, Sequence[Sample]]
) -> dict[str, dict[str, Any]]:
    model = read_description(folder)
    backend = open_backend(folder, model, "cpu", torch.get_num_threads())
    sets = score_validation(backend, model, validation)
    return {name: summarise(scores, model, model.score_threshold) for name, scores in sets.items()}
