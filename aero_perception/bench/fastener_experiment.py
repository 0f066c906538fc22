"""The Inception-SSD paper's experiment on its five parts, in simulation."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from aero_perception.bench.tables import markdown_table
from aero_perception.core.model_folder import DESCRIPTION_FILE, read_description
from aero_perception.data.reading import read_set
from aero_perception.data.samples import Sample
from aero_perception.inference.openvino_backend import OpenVinoBackend
from aero_perception.synth.bin.writing import write_bin_set
from aero_perception.synth.settings import BinSettings, Condition, LabelBy
from aero_perception.training.breakdown import confusion_matrix
from aero_perception.training.evaluation import detect_all, visible_enough
from aero_perception.training.metrics import Scores, score_detections
from aero_perception.training.run import train
from aero_perception.training.settings import TrainingSettings

CONDITIONS = tuple(c for c in Condition if c not in (Condition.EMPTY, Condition.SMALL_PILES))
TRAIN_SEED, FIRST_TEST_SEED = 100, 200
MIN_VISIBILITY = 0.5

log = logging.getLogger("aero_perception")


@dataclass(frozen=True)
class Variant:
    title: str
    folder: str  # NMW needs no training, so its row reuses the weights of the one before
    architecture: str
    repulsion_weight: float | None
    suppression: str


VARIANTS = (
    Variant("SSD", "ssd", "ssd", 0.0, "nms"),
    Variant("+ Inception", "inception", "inception-ssd", 0.0, "nms"),
    Variant("+ repulsion", "repulsion", "inception-ssd", None, "nms"),
    Variant("+ NMW", "repulsion", "inception-ssd", None, "nmw"),
)


def run_experiment(out: Path, steps: int, train_frames: int, test_frames: int) -> str:
    """Renders, trains and scores whatever `out` still lacks. Returns a Markdown table."""
    scenes = BinSettings(seed=TRAIN_SEED, parts="paper", label_by=LabelBy.TYPE)
    log.info("Rendering into %s.", out)
    write_bin_set(out / "train", train_frames, scenes)
    tests = []
    for seed, condition in enumerate(CONDITIONS, FIRST_TEST_SEED):
        folder = out / f"test_{condition.value}"
        write_bin_set(folder, test_frames, replace(scenes, seed=seed, condition=condition))
        tests.append(read_set(folder).splits["train"])

    headings = ["", *(c.value.replace("_", " ") for c in CONDITIONS), "all", "cap nuts confused"]
    rows = []
    for variant in VARIANTS:
        model = out / f"{variant.folder}_{train_frames}_frames_{steps}_steps"
        if not (model / DESCRIPTION_FILE).exists():
            settings = TrainingSettings((out / "train",), model, variant.architecture, steps=steps)
            train(replace(settings, repulsion_weight=variant.repulsion_weight, resume=True))
        rows.append([variant.title, *_score(model, variant.suppression, tests)])
    return markdown_table(headings, rows)


def _score(folder: Path, suppression: str, tests: Sequence[Sequence[Sample]]) -> list[str]:
    model = read_description(folder).model_copy(update={"suppression": suppression})
    detector = OpenVinoBackend(folder, model, threads=None).detect
    score = partial(
        score_detections, class_names=model.class_names, counts=visible_enough(MIN_VISIBILITY)
    )
    by_condition = [score(samples, detect_all(detector, samples)) for samples in tests]
    overall = score(
        [sample for scores in by_condition for sample in scores.samples],
        [found for scores in by_condition for found in scores.found],
    )
    cells = [f"{s.map50 or 0:.3f} / {s.map or 0:.3f}" for s in (*by_condition, overall)]
    return [*cells, _cap_nut_confusion(overall, model.score_threshold)]


def _cap_nut_confusion(scores: Scores, threshold: float) -> str:
    """Of the cap nuts found as either kind, those given only the other kind's name."""
    caps = [index for index, name in enumerate(scores.class_names) if "cap_nut" in name]
    counts = confusion_matrix(scores, threshold)[caps][:, caps]
    return f"{counts.sum() - counts.trace()} of {counts.sum()}"
