"""The training loop: steps within a budget, with validation and checkpoints on the way."""

from __future__ import annotations

import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

from torch import Tensor

from aero_perception.core.errors import TrainingError
from aero_perception.data.crops import TrainingCrops
from aero_perception.data.samples import Sample
from aero_perception.inference.float_backend import float_backend
from aero_perception.training.batches import batches
from aero_perception.training.checkpoints import RunRecord, write_checkpoint
from aero_perception.training.class_odds import fit_class_odds, rescored
from aero_perception.training.echoes import echoed, first_batch
from aero_perception.training.evaluation import by_picture, score_validation
from aero_perception.training.learner import Learner
from aero_perception.training.metrics import Scores, best_threshold, is_quiet, recall_threshold
from aero_perception.training.settings import TrainingSettings

CHECKPOINT_SECONDS = 60
GPU_STEPS_AN_IMAGE = 25  # scoring runs on the CPU there too
# Shares of the budget. They crowd at the end, where the best checkpoint nearly always lies.
VALIDATE_AT = (0.2, 0.45, 0.7, 0.85, 0.93, 1.0)

OnStep = Callable[[float, int, float], None]  # progress, step, loss

log = logging.getLogger("aero_perception")


def run_loop(
    learner: Learner,
    crops: TrainingCrops,
    validation: dict[str, Sequence[Sample]],
    settings: TrainingSettings,
    record: RunRecord,
    best: dict[str, Tensor],
    on_step: OnStep,
) -> dict[str, Tensor]:
    """Trains on from `record`, which it updates, and returns the best weights."""
    group = learner.group
    loaded = batches(crops, first_batch(record.step, settings.echoes), settings.batch_size, group)
    coming = echoed((batch.to(learner.device) for batch in loaded), settings.echoes, record.step)
    started = time.monotonic() - record.seconds
    saved_at = record.seconds
    # So many steps between validations keep scoring from eating a short budget.
    least_steps = sum(map(len, validation.values())) * (GPU_STEPS_AN_IMAGE if group.on_gpu else 1)

    def review(validate: bool) -> None:
        nonlocal best
        _require_finite(learner, record.step)
        if validate and _is_best(learner, validation, settings, record):
            best = {name: t.clone() for name, t in learner.averaged.state_dict().items()}
        best_tensors = {f"best/{name}": tensor for name, tensor in best.items()}
        write_checkpoint(settings.out, record, learner.state() | best_tensors)

    progress = settings.progress(record.step, record.seconds)
    record.validated_at = min(record.validated_at, progress)  # a resumed run's budget may differ
    while record.validated_at < 1:
        if progress < 1:
            loss = learner.step(next(coming), record.step, progress)
            record.step += 1
            record.seconds = group.from_leader(lambda: time.monotonic() - started)
            progress = settings.progress(record.step, record.seconds)
            on_step(progress, record.step, loss)
        due = any(record.validated_at < share <= progress for share in VALIDATE_AT)
        earned = record.step - record.validated_step >= least_steps
        if validate := progress >= 1 or (due and earned):
            record.validated_at, record.validated_step = progress, record.step
        if validate or record.seconds - saved_at >= CHECKPOINT_SECONDS:
            group.from_leader(partial(review, validate))
            saved_at = record.seconds
    return best


def _require_finite(learner: Learner, step: int) -> None:
    """Raises on diverged weights, which must never replace the last good checkpoint."""
    if not all(tensor.isfinite().all() for tensor in learner.averaged.state_dict().values()):
        raise TrainingError(
            f"The weights diverged by step {step}. Resume with a lower --learning-rate."
        )


def _is_best(
    learner: Learner,
    validation: dict[str, Sequence[Sample]],
    settings: TrainingSettings,
    record: RunRecord,
) -> bool:
    """Scores the averaged network with each set counting the same, and notes a new best."""
    model = record.description
    sets = score_validation(float_backend(learner.averaged, model), model, validation, masks=False)
    threshold = (recall_threshold if model.two_stage else best_threshold)(list(sets.values()))
    class_odds: dict[str, float] = {}
    # A damage score knows no class, and would report whatever a class's factor holds back.
    if model.two_stage and not model.progressive and not is_quiet(list(sets.values()), threshold):
        class_odds = fit_class_odds(list(sets.values()), model.class_names)
        sets = {name: rescored(scores, class_odds) for name, scores in sets.items()}
        threshold = recall_threshold(list(sets.values()))
    if settings.select == "recall":
        merit = fmean(scores.at(threshold).recall or 0 for scores in sets.values())
    else:
        merit = fmean(((scores.map50 or 0) + (scores.map or 0)) / 2 for scores in sets.values())
    figures = (
        f"{name} {scores.map50 or 0:.3f} / {scores.map or 0:.3f}"
        if scores.object_count
        else f"{name} {scores.at(threshold).false_per_image:.2f} false an image"
        for name, scores in sets.items()
    )
    log.info("Step %d, mAP50 / mAP: %s", record.step, ", ".join(figures))
    if model.two_stage:
        log.info("At a threshold of %g: %s", threshold, _alarms(list(sets.values()), threshold))
    if merit < record.best_merit:
        return False
    record.best_merit, record.best_step, record.best_threshold = merit, record.step, threshold
    record.best_class_odds = class_odds
    return True


def _alarms(sets: Sequence[Scores], threshold: float) -> str:
    counts = sum((Counter(by_picture(scores, threshold)) for scores in sets), Counter[str]())
    recalls = [each.for_any_class(threshold).recall or 0 for each in sets if each.object_count]
    return (
        f"{counts['caught']} of {counts['defective']} defective pictures caught, "
        f"{counts['flagged']} of {counts['sound']} sound ones flagged, "
        f"any-class recall {fmean(recalls or [0]):.3f}"
    )
