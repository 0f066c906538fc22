"""Runs Ultralytics YOLO26n for compare.py. Ultralytics is AGPL, so only the peer's own
environment has it, and this program talks to ours through files and pipes.

    yolo_worker.py train FOLDER MINUTES
    yolo_worker.py serve FOLDER int8|int8_end_to_end|torch THREADS
"""

import json
import os
import sys
import time
from pathlib import Path
from typing import Any

FRAME_HW = (480, 640)
# On a CPU budget the peer learns more from many small pictures than from few of 640 px.
TRAINING_SIDE = 416
BATCH = 8


def ultralytics_model(source: Path | str, folder: Path) -> Any:
    os.environ |= {
        "YOLO_OFFLINE": "1",
        "YOLO_AUTOINSTALL": "0",
        "YOLO_CONFIG_DIR": str(folder),
        "OPENVINO_TELEMETRY_OPTOUT": "1",
        "NNCF_CI": "1",
    }
    import ultralytics

    ultralytics.settings.update(sync=False)
    return ultralytics.YOLO(source, task="detect")


def train(folder: Path, minutes: float) -> None:
    pretrained, data = folder / "yolo26n.pt", folder / "data" / "data.yaml"
    model = ultralytics_model(pretrained if pretrained.exists() else "yolo26n.yaml", folder)
    model.train(
        data=data,
        time=minutes / 60,
        imgsz=TRAINING_SIDE,
        batch=BATCH,
        nbs=BATCH,  # a step for each batch: the default gathers 64 images, too few steps here
        flipud=0.5,
        close_mosaic=2,
        cache="ram",
        val=False,
        plots=False,
        amp=False,
        device="cpu",
        project=folder,
        name="yolo",
        exist_ok=True,
    )
    export(folder, "int8", nms=None)
    export(folder, "int8_end_to_end", nms=False)


def export(folder: Path, form: str, nms: bool | None) -> None:
    """`nms` is None for the default head, and False for the one that needs no suppression."""
    trained = ultralytics_model(folder / "yolo/weights/last.pt", folder)
    data = folder / "data" / "data.yaml"
    made = trained.export(format="openvino", quantize=8, imgsz=FRAME_HW, data=data, nms=nms)
    Path(made).rename(folder / "yolo/weights" / f"{form}_openvino_model")


def serve(folder: Path, form: str, threads: int) -> None:
    """Answers each line of JSON, a list of images and a threshold, with their boxes and times."""
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # the library prints
    name = "last.pt" if form == "torch" else f"{form}_openvino_model"
    model = ultralytics_model(folder / "yolo/weights" / name, folder)
    import cv2
    import torch

    for line in sys.stdin:
        request = json.loads(line)
        frames = [cv2.imread(path) for path in request["images"]]
        results = []
        for frame in frames:
            started = time.perf_counter()
            (found,) = model.predict(
                frame, imgsz=FRAME_HW, conf=request["threshold"], device="cpu", verbose=False
            )
            rows = found.boxes.data.tolist()
            whole = (time.perf_counter() - started) * 1000
            results.append({"rows": rows, "whole": whole, "network": found.speed["inference"]})
        torch.set_num_threads(threads)  # its first call lowers them
        print(json.dumps(results), file=answers, flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "train":
        train(Path(sys.argv[2]), float(sys.argv[3]))
    else:
        serve(Path(sys.argv[2]), sys.argv[3], int(sys.argv[4]))
