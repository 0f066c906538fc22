"""The R-D SSD paper's comparison with plain SSD, on simulated bays."""

from __future__ import annotations

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from aero_perception.bench.detectors.bootstrap import redrawn_map, with_interval
from aero_perception.bench.detectors.comparison import Budget, Comparison, Figures, Variant
from aero_perception.bench.tables import markdown_table
from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.boxes import areas
from aero_perception.core.model_folder import ModelDescription
from aero_perception.data.reading import read_set
from aero_perception.inference.engine import Engine
from aero_perception.synth.bay.views import SIZE_WH, write_bay_set
from aero_perception.training.breakdown import within_band
from aero_perception.training.evaluation import Detector, detect_all
from aero_perception.training.metrics import score_detections
from aero_perception.training.settings import TrainingSettings

TRAIN_SEED, TEST_SEED = 300, 301
SMALL_AREA = 0.03 * SIZE_WH[0] * SIZE_WH[1]
BANDS: dict[str, Callable[[Floats], Flags]] = {
    "under 32 px wide": lambda xyxy: xyxy[:, 2] - xyxy[:, 0] < 32,
    "small": lambda xyxy: areas(xyxy) < SMALL_AREA,
    "normal": lambda xyxy: areas(xyxy) >= SMALL_AREA,
    "all": lambda xyxy: areas(xyxy) >= 0,
}
CONTENDERS = {"SSD": "ssd", "R-D SSD": "rd-ssd"}

log = logging.getLogger("aero_perception")


def prepare(out: Path, budget: Budget, train_frames: int, test_frames: int) -> Comparison:
    """Sets up the comparison, and renders the scenes that `out` still lacks."""
    log.info("Rendering into %s.", out)
    write_bay_set(out / "train", train_frames, TRAIN_SEED, workers=budget.workers)
    write_bay_set(out / "test", test_frames, TEST_SEED, workers=budget.workers)
    input_wh = SIZE_WH if budget.preset == "fast" else None
    trained = partial(TrainingSettings, (out / "train",), input_wh=input_wh, upright=True)
    variants = [
        # Plain suppression for both, so that only the networks differ.
        Variant(title, trained(out / f"{architecture}_{train_frames}_frames", architecture), "nms")
        for title, architecture in CONTENDERS.items()
    ]
    return Comparison(variants, partial(_score, out / "test"), budget)


def bundled_table(out: Path) -> str:
    """The figures of the bundled `mounts` on the same test frames."""
    with Engine("mounts") as engine:
        figures = _score(out / "test", engine.detect, engine.description)
    rows = [[name, with_interval(values)] for name, values in figures.items()]
    return markdown_table(["", "The bundled `mounts`"], rows)


def _score(test: Path, detector: Detector, model: ModelDescription) -> Figures:
    (samples,) = read_set(test).splits.values()
    scores = score_detections(samples, detect_all(detector, samples), model.class_names)
    drawn = {name: redrawn_map(within_band(scores, holds)) for name, holds in BANDS.items()}
    figures = {f"mAP50, {name}": band[:, 0] for name, band in drawn.items()}
    return figures | {"mAP, all": drawn["all"].mean(axis=1)}
