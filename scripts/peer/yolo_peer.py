"""The YOLO26n models that train_both.py made, each in a process of its own."""

import json
import os
import subprocess
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from pycocotools import mask as coco_masks

from aero_perception.core.arrays import Flags
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.detections import Detections
from peer_environment import ULTRALYTICS_PACKAGES, Worker, install, peer_command, peer_variables
from yolo_data import write_yolo_set

FORMS = {
    "int8": ("seg_openvino_model", "segment"),
    "torch": ("yolo/weights/last.pt", "segment"),
    "yardstick": ("boxes_openvino_model", "detect"),
}
THRESHOLD, SCORE_FLOOR = 0.25, 0.001  # its defaults for use and for scoring


@dataclass(frozen=True)
class PixelDetections(Detections):
    """Its `masks` are COCO's run lengths, so that the peer's lose nothing to our grid of 28."""

    def pixel_mask(self, row: int, size_wh: tuple[int, int]) -> Flags:
        assert self.masks is not None
        return coco_masks.decode({"size": size_wh[::-1], "counts": self.masks[row]}).view(bool)


def make_yardstick(out: Path) -> None:
    """Exports a YOLO26n, unless `out` has one. A network's time does not depend on its weights."""
    if not (out / FORMS["yardstick"][0]).exists():
        install(out / "env", ULTRALYTICS_PACKAGES)
        write_yolo_set([SAMPLE_FOLDER], out / "data")
        command = peer_command(out / "env", "yolo_training.py", out, 0)
        subprocess.run(command, env=peer_variables(1), check=True)


class YoloPeer:
    def __init__(self, out: Path, form: str, stack: ExitStack) -> None:
        # Beside OpenVINO, which takes all cores, torch's idle threads would only slow the peer.
        threads = len(os.sched_getaffinity(0)) if form == "torch" else 1
        (model, task), self._out, self._form = FORMS[form], out, form
        command = peer_command(out / "env", "yolo_worker.py", out / model, task, out)
        self._worker = Worker(command, threads, out / f"{form}.log", stack)

    def run(self, images: Sequence[Path]) -> list[dict[str, float]]:
        """For each image: the `count` of detections, and the ms of `whole` and `network`."""
        return self._worker.ask(images=images, threshold=THRESHOLD, records=False)

    def detect_all(self, images: Sequence[Path]) -> list[Detections]:
        """For images of 640x480. This is slow, so the answers are kept beside the model."""
        kept, names = self._out / f"{self._form}_found.json", [str(p.resolve()) for p in images]
        stored = json.loads(kept.read_text()) if kept.exists() else {}
        if missing := [name for name in names if name not in stored]:
            answers = self._worker.ask(images=missing, threshold=SCORE_FLOOR, records=True)
            stored.update(zip(missing, answers, strict=True))
            kept.write_text(json.dumps(stored))
        classes = tuple(yaml.safe_load((self._out / "data/data.yaml").read_text())["names"])
        found: list[Detections] = []
        for result in (stored[name] for name in names):
            rows, masks = np.reshape(result["rows"], (-1, 6)), np.array(result["masks"], object)
            ids = rows[:, 5].astype(int)
            found.append(PixelDetections(rows[:, :4], rows[:, 4], ids, classes, masks=masks))
        return found
