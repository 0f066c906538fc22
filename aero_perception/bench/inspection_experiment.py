"""The two inspection papers' comparisons, on real labelled sets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from aero_perception.bench.bootstrap import redrawn_map, with_interval
from aero_perception.bench.tables import markdown_table
from aero_perception.core.arrays import Floats
from aero_perception.core.model_folder import DESCRIPTION_FILE
from aero_perception.inference.engine import Engine
from aero_perception.training.evaluation import evaluate
from aero_perception.training.run import train
from aero_perception.training.settings import TrainingSettings

_CARAFE = {"architecture": "carafe-rcnn", "upsampling": "carafe"}
SURFACE_VARIANTS: dict[str, dict[str, Any]] = {
    "plain": _CARAFE | {"upsampling": "nearest", "sampling": "random"},
    "carafe": _CARAFE | {"sampling": "random"},
    "carafe-stratified": _CARAFE | {"sampling": "stratified"},
    "carafe-ohem": _CARAFE | {"sampling": "ohem"},
}
BORESCOPE_VARIANTS: dict[str, dict[str, Any]] = {
    "plain": {"architecture": "mask-rcnn"},
    "progressive": {"architecture": "progressive-rcnn"},
}
IOU_75 = 5  # its place among COCO's ten


def run_experiment(
    data: Path, out: Path, variants: Mapping[str, Mapping[str, Any]], steps: int
) -> str:
    """Trains whatever `out` still lacks, and returns a Markdown table."""
    models = {name: out / f"{name}_{steps}_steps" for name in variants}
    for name, changes in variants.items():
        train_once(replace(TrainingSettings((data,), models[name], steps=steps), **changes))
    return compare(models, data)


def train_once(settings: TrainingSettings) -> None:
    if not (settings.out / DESCRIPTION_FILE).exists():
        train(replace(settings, resume=True))


def compare(models: Mapping[str, Path], data: Path) -> str:
    """Figures on val with 95% intervals, and each model's gain over the first."""
    figures = {name: _redrawn_figures(folder, data) for name, folder in models.items()}
    (base_name, base), *others = figures.items()
    rows = [[name, *map(with_interval, own.values())] for name, own in figures.items()]
    for name, own in others:
        gains = (with_interval(own[key] - base[key], sign="+") for key in base)
        rows.append([f"{name} minus {base_name}", *gains])
    return markdown_table(["", *base], rows)


def _redrawn_figures(folder: Path, data: Path) -> dict[str, Floats]:
    with Engine(folder, "cpu") as engine:
        scores, _ = evaluate(engine, [data], "val", 0, None)
    boxes = redrawn_map(scores)
    figures = {"mAP50": boxes[:, 0], "mAP75": boxes[:, IOU_75], "mAP": boxes.mean(axis=1)}
    if by_mask := scores.by_mask():
        masks = redrawn_map(by_mask)
        figures |= {"Mask mAP50": masks[:, 0], "Mask mAP": masks.mean(axis=1)}
    return figures
