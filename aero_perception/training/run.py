"""A whole training run: from labelled folders to a finished model folder."""

from __future__ import annotations

import logging
from collections.abc import Collection, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor

from aero_perception.core.errors import TrainingError
from aero_perception.core.model_folder import (
    BUNDLED_MODELS,
    DESCRIPTION_FILE,
    ModelDescription,
)
from aero_perception.core.outputs import claim_folder
from aero_perception.data.audit import audit
from aero_perception.data.augmentation import AUGMENTATIONS, Augmentation
from aero_perception.data.crops import TrainingCrops
from aero_perception.data.provenance import without_leaks
from aero_perception.data.reading import merged_class_names, read_sets
from aero_perception.data.samples import Sample
from aero_perception.data.splits import training_splits
from aero_perception.models.architectures import Network, architecture_named, build_network
from aero_perception.training.checkpoints import CHECKPOINT_FILE, RunRecord, read_checkpoint
from aero_perception.training.echoes import UPRIGHT_ORIENTATIONS
from aero_perception.training.evaluation import report_problems
from aero_perception.training.inspection_data import (
    choose_diffuse,
    label_free_sets,
    side_for_large_defects,
)
from aero_perception.training.learner import Learner, under
from aero_perception.training.loop import OnStep, run_loop
from aero_perception.training.process_group import ProcessGroup
from aero_perception.training.retention import TrainingData, knows_more_than_boxes, with_retention
from aero_perception.training.settings import TrainingSettings
from aero_perception.training.starting_point import describe, planned_network, starting_network

Sets = dict[str, Sequence[Sample]]

log = logging.getLogger("aero_perception")


class _Trained(NamedTuple):
    settings: TrainingSettings  # with what the run decided
    record: RunRecord
    best: dict[str, Tensor]
    training: Sets
    validation: Sets


def train(
    settings: TrainingSettings, on_step: OnStep = lambda *_: None
) -> dict[str, dict[str, Any]]:
    """Writes the model to `settings.out`, and returns its int8 figures on each validation set.

    Under torchrun only the first process does so, and the others return no figures.
    """
    group = ProcessGroup(settings.device)
    with ExitStack() as claim:
        resuming = group.from_leader(partial(claim_out_folder, settings, claim))
        trained = _train(settings, group, resuming, on_step)
        if not group.leads:
            return {}
        require_int8_tools(settings.out)
        from aero_perception.training.finishing import finish

        return finish(*trained, group.size)


def train_float(settings: TrainingSettings) -> tuple[Network, ModelDescription]:
    """Trains, and returns the best network. `settings.out` gets only the checkpoint."""
    group = ProcessGroup(settings.device)
    with ExitStack() as claim:
        trained = _train(settings, group, claim_out_folder(settings, claim), lambda *_: None)
    network = build_network(trained.record.description)
    network.load_state_dict(trained.best)
    return network.to("cuda" if group.on_gpu else "cpu").eval(), trained.record.best_description


def _train(
    settings: TrainingSettings, group: ProcessGroup, resuming: bool, on_step: OnStep
) -> _Trained:
    if settings.shares and len(settings.shares) != len(settings.data):
        raise TrainingError(f"Give --share once for each of the {len(settings.data)} sets.")
    training, validation, class_names = _read_data(settings.data, planned_network(settings))
    if settings.init and knows_more_than_boxes(settings.init):
        own = TrainingData(training, settings.shares, class_names)
        training, shares, class_names = with_retention(own, settings.init, not settings.forget)
        settings = replace(settings, shares=shares, gentle=not settings.forget)
    everything = [sample for samples in training.values() for sample in samples]
    description = describe(settings, class_names, everything)

    augmentation = AUGMENTATIONS[architecture_named(description.architecture).scenes]
    if settings.sound_share is not None:
        augmentation = replace(augmentation, sound_share=settings.sound_share)
    diffuse = choose_diffuse(settings.diffuse, everything) if augmentation.sound_share else set()
    if augmentation.sound_share:
        validation |= label_free_sets(validation, diffuse)

    torch.manual_seed(settings.seed)
    learner, record, best = (
        _resumed(settings, description, group) if resuming else _fresh(settings, description)
    )
    log.info(
        "Training %s (%s) on %s: %d images of %s.",
        *(description.architecture, description.preset, learner.device.type.upper()),
        *(len(everything), ", ".join(class_names)),
    )
    crops = _crops(settings, description, training, augmentation, diffuse)
    best = run_loop(learner, crops, validation, settings, record, best, on_step)
    group.close()
    return _Trained(settings, record, best, training, validation)


def require_int8_tools(out: Path) -> None:
    if not all(map(find_spec, ("openvino", "nncf"))):
        raise TrainingError(
            f"Training is done, but its int8 form needs OpenVINO and NNCF. Take {out} "
            "to a machine that has them, and repeat the command there with --resume."
        )


def _crops(
    settings: TrainingSettings,
    model: ModelDescription,
    training: Sets,
    augmentation: Augmentation,
    diffuse: Collection[str],
) -> TrainingCrops:
    architecture, side = architecture_named(model.architecture), max(model.input_wh)
    if model.preset == "fast":
        needed = side_for_large_defects(training, model.input_wh) if model.two_stage else 0
        side = min(side, max(architecture.fast_crop_side, needed))
    upright = architecture.upright if settings.upright is None else settings.upright
    if upright and settings.echoes > UPRIGHT_ORIENTATIONS:
        raise TrainingError(
            f"An upright scene can only be mirrored, so --echoes is {UPRIGHT_ORIENTATIONS} at most."
        )
    return TrainingCrops(
        list(training.values()),
        model,
        side,
        settings.seed,
        settings.shares,
        upright,
        augmentation,
        diffuse,
    )


def claim_out_folder(
    settings: TrainingSettings, claim: ExitStack, description_file: str = DESCRIPTION_FILE
) -> bool:
    """Locks `--out`, refusing to overwrite unasked. Returns whether there is a run to resume."""
    out = settings.out
    if out.exists() and not out.is_dir():
        raise TrainingError(f"{out} is a file. --out needs a folder.")
    if out.resolve().is_relative_to(BUNDLED_MODELS.resolve()):
        raise TrainingError("--out must lie outside the bundled models.")
    claim.enter_context(claim_folder(out))
    if (out / CHECKPOINT_FILE).exists():
        if settings.resume or settings.overwrite:
            return settings.resume
        raise TrainingError(f"{out} holds an unfinished run. Add --resume, or --overwrite.")
    if not settings.overwrite:
        if (out / description_file).exists():
            raise TrainingError(
                f"{out} already holds a finished model. Choose another --out, or add --overwrite."
            )
        if any(not path.name.startswith((".", CHECKPOINT_FILE)) for path in out.glob("*")):
            raise TrainingError(f"{out} is not empty. Choose another --out, or add --overwrite.")
    if settings.resume:
        log.warning("%s holds no checkpoint, so training starts anew.", out)
    return False


def _read_data(paths: Sequence[Path], model: ModelDescription) -> tuple[Sets, Sets, list[str]]:
    training: Sets = {}
    validation: Sets = {}
    given = read_sets(paths, good_parts=model.two_stage)
    sets = [audit(labelled, model.input_wh).usable for labelled in given]
    for labelled in sets:
        report_problems(labelled.root, labelled.problems)
        name = labelled.root.resolve().name
        while name in training:
            name += "+"
        training[name], validation[name] = training_splits(labelled)
    if not (validation := {name: samples for name, samples in validation.items() if samples}):
        raise TrainingError(
            "Transplanted images cannot validate. Give the set that they were made from as well."
        )
    training = without_leaks(training, validation)
    if empty := [name for name, samples in training.items() if not samples]:
        raise TrainingError(f"All of {empty[0]} was made from validation images. Leave it out.")
    seen = {i.label for samples in training.values() for s in samples for i in s.instances}
    class_names = merged_class_names(sets)
    if unseen := [name for name in class_names if name not in seen]:
        log.warning("In no training image, so not in the model: %s.", ", ".join(unseen))
    return training, validation, [name for name in class_names if name in seen]


def _fresh(
    settings: TrainingSettings, description: ModelDescription
) -> tuple[Learner, RunRecord, dict[str, Tensor]]:
    learner = Learner(starting_network(settings, description), description, settings)
    return learner, RunRecord(description=description, optimizer=settings.optimizer), {}


def _resumed(
    settings: TrainingSettings, description: ModelDescription, group: ProcessGroup
) -> tuple[Learner, RunRecord, dict[str, Tensor]]:
    record, tensors = group.from_leader(partial(read_checkpoint, settings.out))
    changed = [key for key, value in description if getattr(record.description, key) != value]
    if changed := changed + ["optimizer"] * (record.optimizer != settings.optimizer):
        raise TrainingError(
            f"The run in {settings.out} was started with other {', '.join(changed)}. "
            "Resume with the same data and options."
        )
    learner = Learner(build_network(description), description, settings)
    learner.restore(tensors)
    log.info("Resuming at step %d, after %.1f minutes.", record.step, record.seconds / 60)
    return learner, record, under(tensors, "best")
