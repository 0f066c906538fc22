"""The Inception-SSD paper's experiment on its five parts, in simulation."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from aero_perception.bench.detectors.bootstrap import DRAWS, redrawn_map
from aero_perception.bench.detectors.comparison import Budget, Comparison, Figures, Variant
from aero_perception.core.model_folder import ModelDescription
from aero_perception.data.reading import read_set
from aero_perception.models.architectures import architecture_named
from aero_perception.synth.bin.writing import write_bin_set
from aero_perception.synth.settings import BinSettings, Condition, LabelBy
from aero_perception.training.breakdown import confusion_matrix
from aero_perception.training.evaluation import Detector, detect_all, visible_enough
from aero_perception.training.metrics import Scores, score_detections
from aero_perception.training.settings import TrainingSettings

# The paper's own test conditions, as far as the simulator has them.
CONDITIONS = (
    *(Condition.NORMAL, Condition.STACKED, Condition.BADLY_EXPOSED),
    *(Condition.CLUTTERED, Condition.SMALL),
)
TRAIN_SEED, FIRST_TEST_SEED = 100, 200
MIN_VISIBILITY = 0.5

log = logging.getLogger("aero_perception")


def prepare(out: Path, budget: Budget, train_frames: int, test_frames: int) -> Comparison:
    """Sets up the comparison, and renders the scenes that `out` still lacks."""
    scenes = BinSettings(seed=TRAIN_SEED, parts="paper", label_by=LabelBy.TYPE)
    log.info("Rendering into %s.", out)
    write_bin_set(out / "train", train_frames, scenes, budget.workers)
    tests = {condition: out / f"test_{condition.value}" for condition in CONDITIONS}
    for seed, (condition, folder) in enumerate(tests.items(), FIRST_TEST_SEED):
        own = replace(scenes, seed=seed, condition=condition)
        write_bin_set(folder, test_frames, own, budget.workers)

    def trained(name: str, architecture: str, repulsion: float) -> TrainingSettings:
        folder = out / f"{name}_{train_frames}_frames"
        return TrainingSettings((out / "train",), folder, architecture, repulsion_weight=repulsion)

    published = architecture_named("inception-ssd").paper_repulsion_weight
    with_repulsion = trained("repulsion", "inception-ssd", published)
    variants = (
        Variant("SSD", trained("ssd", "ssd", 0.0), "nms"),
        Variant("+ Inception", trained("inception", "inception-ssd", 0.0), "nms"),
        Variant("+ repulsion", with_repulsion, "nms"),
        Variant("+ NMW", with_repulsion, "nmw"),
    )
    return Comparison(variants, partial(_score, tests), budget)


def _score(tests: Mapping[Condition, Path], detector: Detector, model: ModelDescription) -> Figures:
    score = partial(
        score_detections, class_names=model.class_names, counts=visible_enough(MIN_VISIBILITY)
    )
    sets = {condition: read_set(folder).splits["train"] for condition, folder in tests.items()}
    by_condition = {name: score(each, detect_all(detector, each)) for name, each in sets.items()}
    overall = score(
        [sample for scores in by_condition.values() for sample in scores.samples],
        [found for scores in by_condition.values() for found in scores.found],
    )
    drawn = redrawn_map(overall)
    return {
        "mAP50": drawn[:, 0],
        "mAP": drawn.mean(axis=1),
        **{
            f"mAP50, {condition.value.replace('_', ' ')}": redrawn_map(scores)[:, 0]
            for condition, scores in by_condition.items()
        },
        "Cap nuts confused": np.full(1 + DRAWS, _cap_nut_confusion(overall, model.score_threshold)),
    }


def _cap_nut_confusion(scores: Scores, threshold: float) -> float:
    """Of the cap nuts found as either kind, the share given only the other kind's name."""
    caps = [index for index, name in enumerate(scores.class_names) if "cap_nut" in name]
    counts = confusion_matrix(scores, threshold)[caps][:, caps]
    return float((counts.sum() - counts.trace()) / max(counts.sum(), 1))
