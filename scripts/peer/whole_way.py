"""Times records and verified picks on first frames, in turns with YOLO26n's int8 network."""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from aero_perception.bench.poses.fit_experiment import PARAMETERS, Case, read_cases
from aero_perception.bench.poses.shape_experiment import parameters_for, shape_cases
from aero_perception.bench.speed.panorama import panorama
from aero_perception.bench.speed.pick import STAGES, TimedPick
from aero_perception.bench.tables import markdown_table
from aero_perception.bench.timing import SETTLE_SECONDS, processor_name, timed
from aero_perception.bench.truth.real_scenes import labelled_captures
from aero_perception.core.arrays import Image
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.media.image_files import read_image
from yolo_peer import YoloPeer, make_yardstick

HEAP_PARTS = range(45, 56)  # in view, whether covered or not
HEAPS, PICTURES, COPIES = 12, 20, (1, 2, 4, 10)
FIRST_PICK = {"enough_picks": 1}

Figures = dict[str, float]


class Job(NamedTuple):
    row: str
    capture: Capture
    parameters: dict[str, Any]
    moved: bool = True


def heap_jobs(cases: list[Case]) -> Iterator[Job]:
    for case in cases:
        listed = PARAMETERS | {"parts": case.parts}
        yield Job("640x480, first verified pick", case.capture, listed | FIRST_PICK)
        yield Job("640x480, all of a 50-part heap", case.capture, listed)
        yield Job("The same, when none has moved", case.capture, listed, moved=False)


def shape_jobs(folder: Path) -> Iterator[Job]:
    for case in shape_cases(folder, 2 * HEAPS):
        listed = parameters_for(case, folder)
        yield Job("Other shapes, first verified pick", case.capture, listed | FIRST_PICK)
        yield Job("Other shapes, all", case.capture, listed)


def real_jobs(scene: Path, mesh: Path) -> Iterator[Job]:
    gripper = {name: value for name, value in PARAMETERS.items() if name != "depth_noise"}
    for stored, labels in labelled_captures(scene):
        listed = gripper | {"parts": str(mesh), "roi": labels.roi}
        name = "Real {}x{}, frame {}".format(*stored.capture.size_wh, stored.index)
        yield Job(f"{name}, first verified pick", stored.capture, listed | FIRST_PICK)
        yield Job(f"{name}, all", stored.capture, listed)


def growth_jobs(cases: list[Case]) -> Iterator[Job]:
    """Jobs with ever more copies of the heap whose view is narrowest, and so stretched least."""
    case = max(cases, key=lambda each: each.truth.frame.intrinsics[0, 0])
    frame, depth = case.truth.frame, case.capture.depth
    assert depth is not None
    for copies in COPIES:
        capture = panorama(frame.image, depth, frame.intrinsics, copies)
        row = "{} parts in {}x{}, all".format(copies * len(frame.annotations), *capture.size_wh)
        yield Job(row, capture, PARAMETERS | {"parts": case.parts})


def records_of(engine: Engine, image: Image) -> list[dict[str, Any]]:
    return engine.detect(image).to_records((image.shape[1], image.shape[0]))


def measure(
    jobs: list[Job], folders: list[Path], yardstick: YoloPeer, rounds: int
) -> dict[str, list[Figures]]:
    # An Engine remembers its stream's scale, so each job has its own. They share the network.
    picks = [TimedPick(job.capture, job.parameters, Engine("parts", "cpu")) for job in jobs]
    pictures = sorted((SAMPLE_FOLDER / "images").iterdir()) * 4
    images = [(f, read_image(path)) for f in folders for path in sorted(f.iterdir())[:PICTURES]]
    figures: dict[str, list[Figures]] = defaultdict(list)
    for _ in range(rounds):
        time.sleep(SETTLE_SECONDS)
        figures["yardstick"] += yardstick.run(pictures)[1:]
        time.sleep(SETTLE_SECONDS)
        for folder, image in images:
            whole = timed(records_of, Engine("parts", "cpu"), image)[1]
            figures[f"Boxes and masks as records, {folder}"].append({"whole": whole})
        for job, pick in zip(jobs, picks, strict=True):
            stages = pick.run(job.moved)
            counts = {"verified": len(pick.result.verified), "picks": len(pick.result.picks)}
            figures[job.row].append(stages | counts | {"whole": sum(stages.values())})
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("heaps", type=Path, help="the folder heaps of `aero experiment fits`")
    parser.add_argument("--out", type=Path, required=True, help="for the peer's files")
    parser.add_argument("--pictures", nargs="+", type=Path, default=[], help="folders of them")
    parser.add_argument("--shapes", type=Path, help="the --out of `aero experiment shapes`")
    parser.add_argument("--real", nargs=2, type=Path, metavar=("SCENE", "MESH"))
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    sized = (c for c in read_cases(options.heaps) if len(c.truth.frame.annotations) in HEAP_PARTS)
    if not (cases := list(islice(sized, HEAPS))):
        parser.error(f"No heap shows {HEAP_PARTS[0]} to {HEAP_PARTS[-1]} parts.")
    real = real_jobs(*options.real) if options.real else ()
    shapes = shape_jobs(options.shapes) if options.shapes else ()
    jobs = [*heap_jobs(cases), *real, *shapes, *growth_jobs(cases)]
    make_yardstick(out := options.out.resolve())
    with ExitStack() as stack:
        figures = measure(jobs, options.pictures, YoloPeer(out, "yardstick", stack), options.rounds)

    yardstick, rows = np.median([each["network"] for each in figures.pop("yardstick")]), []
    for row, runs in figures.items():
        median = {key: np.median([run[key] for run in runs]) for key in runs[0]}
        counts = (f"{median[key]:.0f}" if key in median else "" for key in ("verified", "picks"))
        times = (f"{median[key]:.1f}" if key in median else "" for key in (*STAGES, "whole"))
        rows.append([row, *counts, *times, f"{median['whole'] / yardstick:.1f}"])
    print(processor_name(), Engine("parts", "cpu").device_summary, sep="; ")
    print(f"Medians in ms. YOLO26n's int8 network takes {yardstick:.1f}.\n")
    stages = (stage.capitalize() for stage in STAGES)
    print(markdown_table(["", "Verified", "Picks", *stages, "Whole", "Ratio"], rows))


if __name__ == "__main__":
    main()
