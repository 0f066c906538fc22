"""The two inspection papers' comparisons, on real labelled sets."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from aero_perception.bench.detectors.bootstrap import redrawn_map
from aero_perception.bench.detectors.comparison import Budget, Comparison, Figures, Variant
from aero_perception.core.model_folder import ModelDescription
from aero_perception.data.reading import read_set
from aero_perception.data.splits import scoring_split
from aero_perception.training.evaluation import Detector, detect_all
from aero_perception.training.metrics import score_detections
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


def prepare(
    data: Path, out: Path, variants: Mapping[str, Mapping[str, Any]], budget: Budget
) -> Comparison:
    trained = [
        Variant(name, TrainingSettings((data,), out / name, **changes))
        for name, changes in variants.items()
    ]
    return Comparison(trained, partial(score_on_val, data), budget)


def score_on_val(data: Path, detector: Detector, model: ModelDescription) -> Figures:
    samples = scoring_split(read_set(data), "val")
    scores = score_detections(samples, detect_all(detector, samples), model.class_names)
    boxes = redrawn_map(scores)
    figures = {"mAP50": boxes[:, 0], "mAP75": boxes[:, IOU_75], "mAP": boxes.mean(axis=1)}
    if by_mask := scores.by_mask():
        masks = redrawn_map(by_mask)
        figures |= {"Mask mAP50": masks[:, 0], "Mask mAP": masks.mean(axis=1)}
    return figures
