"""Scores and times what train_both.py trained: the same frames, threads and scorer for both."""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import yaml

from aero_perception.bench.tables import markdown_table
from aero_perception.bench.timing import SETTLE_SECONDS, Stopwatch, processor_name, spread
from aero_perception.core.detections import Detections
from aero_perception.core.resizing import letterbox
from aero_perception.core.stage_timer import timing_stages
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set
from aero_perception.data.samples import Sample
from aero_perception.inference.engine import Engine
from aero_perception.inference.postprocessing import SCORE_FLOOR
from aero_perception.media.image_files import read_image, write_image
from aero_perception.training.evaluation import detect_all
from aero_perception.training.metrics import score_detections
from peer_environment import peer_variables, worker_command

PEER_FORMS = {
    "YOLO26n, OpenVINO int8": "int8",
    "YOLO26n without NMS, OpenVINO int8": "int8_end_to_end",
    "YOLO26n, PyTorch": "torch",
}
PEER_THRESHOLD, PEER_SCORE_FLOOR = 0.25, 0.001  # its defaults for use and for scoring
TIMED_FRAMES_A_SET = 10


class Peer:
    def __init__(self, out: Path, form: str, stack: ExitStack) -> None:
        # Beside OpenVINO, which takes all cores, torch's idle threads would only slow the peer.
        threads = len(os.sched_getaffinity(0)) if form == "torch" else 1
        self._names = tuple(yaml.safe_load((out / "data/data.yaml").read_text())["names"])
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        variables = peer_variables() | {"OMP_NUM_THREADS": str(threads)}
        log = stack.enter_context((out / f"{form}.log").open("w"))
        command = worker_command(out, "serve", form, threads)
        self._worker = stack.enter_context(
            subprocess.Popen(command, env=variables, stderr=log, **pipes)
        )

    def run(self, images: Sequence[Path], threshold: float) -> list[dict[str, Any]]:
        assert self._worker.stdin and self._worker.stdout
        request = {"images": [str(path) for path in images], "threshold": threshold}
        print(json.dumps(request), file=self._worker.stdin, flush=True)
        return json.loads(self._worker.stdout.readline())

    def detect_all(self, samples: Sequence[Sample]) -> list[Detections]:
        results = self.run([sample.path for sample in samples], PEER_SCORE_FLOOR)
        tables = (np.reshape(result["rows"], (-1, 6)) for result in results)
        return [Detections(t[:, :4], t[:, 4], t[:, 5].astype(int), self._names) for t in tables]


def write_frames(sets: Sequence[Sequence[Sample]], folder: Path) -> list[Path]:
    canvas = np.empty((480, 640, 3), np.uint8)
    paths: list[Path] = []
    for sample in (sample for samples in sets for sample in samples[:TIMED_FRAMES_A_SET]):
        letterbox(load_pixels(sample), canvas)
        paths.append(folder / f"{len(paths)}.png")
        write_image(paths[-1], canvas)
    return paths


def time_in_turns(
    ours: dict[str, Engine], peers: dict[str, Peer], paths: list[Path], rounds: int
) -> dict[str, list[float]]:
    frames, watch, stages = [read_image(path) for path in paths], Stopwatch(), Stopwatch()
    for peer in peers.values():
        peer.run(paths[:2], PEER_THRESHOLD)
    for _ in range(rounds):
        for name, engine in ours.items():
            time.sleep(SETTLE_SECONDS)
            for frame in frames:
                lap = watch.start()
                with timing_stages(stages.start()):
                    engine.detect(frame, masks=False)
                lap(name)
                watch.laps[f"{name}: network"].append(stages.laps["network"][-1])
        for name, peer in peers.items():
            time.sleep(SETTLE_SECONDS)
            for result in peer.run(paths, PEER_THRESHOLD):
                watch.laps[name].append(result["whole"])
                watch.laps[f"{name}: network"].append(result["network"])
    return watch.laps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path, help="labelled sets with a val split")
    parser.add_argument("--out", type=Path, required=True, help="that of train_both.py")
    parser.add_argument("--rounds", type=int, default=8)
    options = parser.parse_args()
    out, sets = options.out.resolve(), [read_set(path).splits["val"] for path in options.data]
    with ExitStack() as stack:
        ours = {"Inception-SSD": Engine(out / "ours", "cpu"), "`parts`": Engine("parts", "cpu")}
        peers = {name: Peer(out, form, stack) for name, form in PEER_FORMS.items()}
        found = {name: [detect_all(e.detect, each) for each in sets] for name, e in ours.items()}
        found |= {name: [peer.detect_all(each) for each in sets] for name, peer in peers.items()}
        frames = write_frames(sets, Path(stack.enter_context(TemporaryDirectory())))
        times = time_in_turns(ours, peers, frames, options.rounds)

    rows, own_median = [], np.median(times["Inception-SSD"])
    for name in found:
        median, p99 = spread(times[name]).values()
        network = np.median(times[f"{name}: network"])
        scores = (score_detections(*pair, ()).map50 for pair in zip(sets, found[name], strict=True))
        speed = [f"{median:.1f}", f"{p99:.1f}", f"{network:.1f}", f"{median / own_median:.2f}"]
        rows.append([name, *speed, *(f"{score:.3f}" for score in scores)])
    print(processor_name(), ours["`parts`"].device_summary, sep="; ")
    print(f"Training: {json.loads((out / 'training.json').read_text())}")
    print(f"mAP50 counts scores from {SCORE_FLOOR}, and the peer's from {PEER_SCORE_FLOOR}.\n")
    headings = ["", "Median, ms", "99th, ms", "Network, ms", "Ratio"]
    headings += [path.name for path in options.data]
    print(markdown_table(headings, rows))


if __name__ == "__main__":
    main()
