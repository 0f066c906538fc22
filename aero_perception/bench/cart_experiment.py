"""The R-D SSD paper's comparison with plain SSD, on simulated bays."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from aero_perception.bench.tables import markdown_table
from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.boxes import areas
from aero_perception.core.model_folder import DESCRIPTION_FILE, find_model, read_description
from aero_perception.data.reading import read_set
from aero_perception.data.samples import Sample
from aero_perception.inference.openvino_backend import OpenVinoBackend
from aero_perception.synth.bay.views import SIZE_WH, write_bay_set
from aero_perception.training.breakdown import within_band
from aero_perception.training.evaluation import detect_all
from aero_perception.training.metrics import score_detections
from aero_perception.training.run import train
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


def run_experiment(out: Path, steps: int, train_frames: int, test_frames: int) -> str:
    """Renders, trains and scores whatever `out` still lacks. Returns a Markdown table."""
    log.info("Rendering into %s.", out)
    write_bay_set(out / "train", train_frames, TRAIN_SEED)
    write_bay_set(out / "test", test_frames, TEST_SEED)
    (samples,) = read_set(out / "test").splits.values()
    rows = []
    for title, architecture in CONTENDERS.items():
        model = out / f"{architecture}_{train_frames}_frames_{steps}_steps"
        if not (model / DESCRIPTION_FILE).exists():
            settings = TrainingSettings((out / "train",), model, architecture, steps=steps)
            train(replace(settings, input_wh=SIZE_WH, upright=True, resume=True))
        # Plain suppression for both, so that only the networks differ.
        rows.append([title, *_score(model, "nms", samples)])
    rows.append(["The bundled `mounts`", *_score(find_model("mounts"), "nmw", samples)])
    return markdown_table(["", *BANDS], rows)


def _score(folder: Path, suppression: str, samples: Sequence[Sample]) -> list[str]:
    model = read_description(folder).model_copy(update={"suppression": suppression})
    detector = OpenVinoBackend(folder, model, threads=None).detect
    scores = score_detections(samples, detect_all(detector, samples), model.class_names)
    bands = [within_band(scores, test) for test in BANDS.values()]
    return [f"{band.map50 or 0:.3f} / {band.map or 0:.3f}" for band in bands]
