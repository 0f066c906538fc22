"""Scores and times what train_both.py trained: the same frames, threads and scorer for both."""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np

from aero_perception.bench.tables import markdown_table
from aero_perception.bench.timing import SETTLE_SECONDS, Stopwatch, processor_name, timed
from aero_perception.core.detections import Detections
from aero_perception.core.stage_timer import timing_stages
from aero_perception.data.reading import read_set
from aero_perception.data.samples import Sample
from aero_perception.data.splits import scoring_split
from aero_perception.inference.engine import Engine
from aero_perception.media.image_files import read_image
from aero_perception.training.evaluation import detect_all, visible_enough
from aero_perception.training.metrics import score_detections
from yolo_peer import YoloPeer

FRESH = "Ours, fresh"
PEER_FORMS = {"int8": "YOLO26n-seg, OpenVINO int8", "torch": "YOLO26n-seg, PyTorch"}
FRAME_WH = (640, 480)
TIMED_FRAMES, MIN_VISIBILITY = 20, 0.5

Results = list[dict[str, float]]


def run_ours(engine: Engine, paths: Sequence[Path]) -> Results:
    """Times our detector up to masks in the image's pixels, as the peer gives them."""
    results, stages = [], Stopwatch()
    for frame in [read_image(path) for path in paths]:
        started = time.perf_counter()
        with timing_stages(stages.start()):
            found = engine.detect(frame)
        found.instance_image(FRAME_WH)
        whole = 1000 * (time.perf_counter() - started)
        results.append({"count": len(found), "whole": whole, "network": stages.laps["network"][-1]})
    return results


def time_table(contenders: dict[str, Engine | YoloPeer], paths: Sequence[Path], rounds: int) -> str:
    results: dict[str, Results] = defaultdict(list)
    for _ in range(rounds):
        for name, each in contenders.items():
            time.sleep(SETTLE_SECONDS)
            warmed = [paths[0], *paths]
            found = run_ours(each, warmed) if isinstance(each, Engine) else each.run(warmed)
            results[name] += found[1:]
    rows, own = [], np.median([each["whole"] for each in results[FRESH]])
    for name, found in results.items():
        count, whole, network = (
            np.median([each[key] for each in found]) for key in ("count", "whole", "network")
        )
        rows.append([name, f"{count:.0f}", f"{whole:.1f}", f"{network:.1f}", f"{whole / own:.2f}"])
    headings = ["", "Detections", "Boxes and masks, ms", "The network alone, ms", "Ratio"]
    return markdown_table(headings, rows)


def boxes_table(engine: Engine, peer: YoloPeer, paths: Sequence[Path], rounds: int) -> str:
    """From pixels to boxes, beside the peer without its mask branch."""
    frames, ours, theirs = [read_image(path) for path in paths], [], []
    for _ in range(rounds):
        engine.detect(frames[0], masks=False)
        time.sleep(1)  # in which its graph without masks compiles
        ours += [timed(partial(engine.detect, masks=False), frame)[1] for frame in frames]
        time.sleep(SETTLE_SECONDS)
        theirs += [each["whole"] for each in peer.run([paths[0], *paths])[1:]]
    own, other = np.median(ours), np.median(theirs)
    row = [f"{own:.1f}", f"{other:.1f}", f"{other / own:.2f}"]
    return markdown_table(["`parts`, boxes alone, ms", "YOLO26n, ms", "Ratio"], [row])


def accuracy(samples: Sequence[Sample], found: Sequence[Detections]) -> list[str]:
    boxes = score_detections(samples, found, (), visible_enough(MIN_VISIBILITY))
    masks = boxes.by_mask()
    assert masks is not None
    return [f"{figure:.3f}" for figure in (boxes.map50, masks.map50, masks.map)]


def accuracy_table(contenders: dict[str, Engine | YoloPeer], samples: Sequence[Sample]) -> str:
    rows = []
    for name, each in contenders.items():
        if isinstance(each, Engine):
            found = detect_all(each.detect, samples)
        else:
            found = each.detect_all([sample.path for sample in samples])
        rows.append([name, *accuracy(samples, found)])
    return markdown_table(["", "Box mAP50", "Mask mAP50", "Mask mAP"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="heaps of 640x480 that neither was trained on")
    parser.add_argument("--out", type=Path, required=True, help="that of train_both.py")
    parser.add_argument("--rounds", type=int, default=4, help="0 times nothing")
    parser.add_argument("--no-scores", action="store_true")
    parser.add_argument("--torch", action="store_true", help="also the peer before quantisation")
    options = parser.parse_args()
    out, samples = options.out.resolve(), scoring_split(read_set(options.data), "val")
    if any(sample.size_wh != FRAME_WH for sample in samples):
        parser.error("The images must be 640x480, which both networks take as they are.")
    with ExitStack() as stack:
        ours = {FRESH: Engine(out / "ours", "cpu"), "`parts`": Engine("parts", "cpu")}
        forms = ["int8", "torch"] if options.torch else ["int8"]
        contenders = ours | {PEER_FORMS[form]: YoloPeer(out, form, stack) for form in forms}
        print(processor_name(), ours[FRESH].device_summary, sep="; ")
        print(f"Training: {json.loads((out / 'training.json').read_text())}\n")
        if options.rounds:
            paths = [each.path for each in samples[:: max(len(samples) // TIMED_FRAMES, 1)]]
            print(time_table(contenders, paths, options.rounds))
            plain = YoloPeer(out, "yardstick", stack)
            print(boxes_table(ours["`parts`"], plain, paths, options.rounds))
        if not options.no_scores:
            print(accuracy_table(contenders, samples))


if __name__ == "__main__":
    main()
