"""`aero experiment picks`: the best pick, bins emptied, and the time that the geometry takes."""

from __future__ import annotations

import logging
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from aero_perception.bench.picks.emptying import PARTS_A_BIN, empty_bin
from aero_perception.bench.picks.heaps import best_pick_figures, read_heaps, render_heaps
from aero_perception.bench.picks.judge import Heap
from aero_perception.bench.tables import markdown_table
from aero_perception.bench.timing import Stopwatch
from aero_perception.bench.truth.bin_rig import FINGERS
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.geometry.tracking import Tracker
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.picking.picker import Picker
from aero_perception.picking.proposals.detector import Proposals

GRIPPERS = {
    "fingers 3 mm from the part": FINGERS | {"finger_gap": 0.003},
    "fully open": FINGERS,
}
TIMED_PARTS, TIMED_RUNS = 50, 60
TILINGS = ((1, 1), (2, 1), (2, 2), (5, 2))  # copies of the timed heap, across and down

log = logging.getLogger("aero_perception")


def run_experiment(
    out: Path, model: str, heap_count: int, bin_count: int, rendered: bool = False
) -> str:
    with Engine(model) as engine:
        if not rendered:
            log.info("Rendering into %s.", out)
            render_heaps(out, heap_count)

        def heaps() -> islice[Heap]:
            return islice(read_heaps(out), heap_count)

        columns = [best_pick_figures(heaps(), Picker(each, engine)) for each in GRIPPERS.values()]
        rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
        tables = [markdown_table(["", *GRIPPERS], rows)]

        gripper = next(iter(GRIPPERS.values()))
        found = [engine.detect(heap.image) for heap in heaps()]
        timed = int(np.argmin([abs(len(each) - TIMED_PARTS) for each in found]))
        capture = next(islice(heaps(), timed, None)).as_sensed(np.random.default_rng(0))
        rows = [
            _timed(*_tiled(found[timed], capture, *tiling), Picker(gripper, engine))
            for tiling in TILINGS
        ]
        tables.append(markdown_table(["Parts", "Image", "Geometry, median in ms"], rows))

        rows = []
        for number in range(bin_count):
            log.info("Emptying bin %d of %d.", number + 1, bin_count)
            tally = empty_bin(number, engine, gripper)
            removed = (
                f"{count} of {PARTS_A_BIN}" for count in (tally.removed_unshaken, tally.removed)
            )
            counts = map(str, (tally.shakes, tally.failed_picks, tally.false_empties))
            rows.append([str(number + 1), *removed, *counts, "yes" if tally.ended_empty else "no"])
    headings = ["Bin", "Removed before any shake", "Removed in all", "Shakes", "Failed picks"]
    headings += ["False `EMPTY`", "Ended with `EMPTY`"]
    return "\n".join([*tables, markdown_table(headings, rows)] if rows else tables)


def _tiled(
    found: Detections, capture: Capture, across: int, down: int
) -> tuple[Detections, Capture]:
    """The same heap side by side, as a camera with more pixels would see a larger bin."""
    assert capture.camera is not None and capture.depth is not None
    (width, height), copies = capture.camera.size_wh, across * down
    shifts = [[x * width, y * height] * 2 for x in range(across) for y in range(down)]
    many = found[np.tile(np.arange(len(found)), copies)]
    many = replace(many, xyxy=many.xyxy + np.repeat(shifts, len(found), axis=0))
    size_wh = across * width, down * height
    camera = CameraModel(size_wh, capture.camera.focal_xy, (size_wh[0] / 2, size_wh[1] / 2))
    image, depth = (cv2.repeat(part, down, across) for part in (capture.image, capture.depth))
    return many, Capture(image, depth, camera)


def _timed(found: Detections, capture: Capture, picker: Picker) -> list[str]:
    """Times ids, input checks, poses, grasps and ranking, from decoded depth on."""
    tracker, watch = Tracker(), Stopwatch()
    for _ in range(TIMED_RUNS):
        picker.reset()  # or the picks of the run before would stand
        now, lap = time.monotonic(), watch.start()
        picker.pick(capture, now, replace(Proposals.of(found), ids=tracker.identify(found, now)))
        lap("pick")
    size = "x".join(map(str, capture.image.shape[1::-1]))
    return [str(len(found)), size, f"{np.median(watch.laps['pick']):.1f}"]
