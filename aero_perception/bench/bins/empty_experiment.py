"""`aero experiment empty`: `EMPTY` must never hide a part, and must come for a bare bin.

The truth is what the simulator put into the scene. No frame is left out for being too hard.
"""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from aero_perception.bench.bins import empty_spoilers as spoilers
from aero_perception.bench.bins.empty_scenes import FLOORS, BaseFrame, base_frame
from aero_perception.bench.tables import markdown_table
from aero_perception.bench.truth.bin_rig import FINGERS
from aero_perception.core.status import Status
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.picking.picker import Picker
from aero_perception.picking.teaching.calibration import teach

DEPTH_NOISE = 0.001  # metres; depth is then rounded to whole millimetres
UNKNOWN_PARTS, WRONG_BIN = "Unknown parts", "A wrong bin"
SPOILERS: dict[str, spoilers.Spoiler] = {
    "Light": spoilers.light,
    "Focus": spoilers.focus,
    "Holes": spoilers.holes,
    "An occluder": spoilers.occluder,
    UNKNOWN_PARTS: spoilers.unspoiled,
    WRONG_BIN: spoilers.wrong_bin,
}
# Rendered scenes, each used several times. Two in three with parts hold only one or two small ones.
SCENES = {"few": 16, "many": 4, "unknown": 20, "bare": 28}
STATUSES = (Status.EMPTY, Status.NOTHING_PICKABLE, Status.FOUND, Status.BAD_IMAGE, Status.NO_3D)

log = logging.getLogger("aero_perception")


class Trial(NamedTuple):
    group: str  # its row in the table
    scene: str
    capture: Capture
    parameters: dict[str, Any]


def run_experiment(out: Path, model: str, seed: int, spoiled_count: int, bare_count: int) -> str:
    tables = []
    out.mkdir(parents=True, exist_ok=True)
    with Engine(model) as engine:
        log.info("Rendering into %s.", out)
        for heading, trials, has_parts in (
            ("With parts, spoiled by", spoiled_trials(out, seed, spoiled_count), True),
            ("Bare", bare_trials(out, seed, bare_count, engine), False),
        ):
            counts: dict[str, Counter[Status]] = {}
            for trial in trials:
                result = Picker(trial.parameters, engine).pick(trial.capture)
                counts.setdefault(trial.group, Counter())[result.status] += 1
                if (result.status is Status.EMPTY) == has_parts:
                    name = f"{trial.group}, {trial.scene}"
                    log.info("%s: %s %s", name, result.status.name, result.reason)
            counts["All"] = sum(counts.values(), Counter())
            rows = [
                [group, str(sum(count.values())), *(str(count[status]) for status in STATUSES)]
                for group, count in counts.items()
            ]
            headings = [heading, "Frames", *(f"`{status.name}`" for status in STATUSES)]
            tables.append(markdown_table(headings, rows))
    return "\n".join(tables)


def spoiled_trials(folder: Path, seed: int, count: int) -> Iterator[Trial]:
    for index in range(count):
        rng = np.random.default_rng([seed, 0, index])
        turn, kind = divmod(index, len(SPOILERS))
        group, spoil = list(SPOILERS.items())[kind]
        contents = "unknown" if group == UNKNOWN_PARTS else ("few", "few", "many")[turn % 3]
        number = (turn if group == UNKNOWN_PARTS else int(rng.integers(1000))) % SCENES[contents]
        if group == WRONG_BIN and FLOORS[number % len(FLOORS)] == "bench":
            number -= int(rng.integers(1, len(FLOORS)))
        frame = spoil(rng, base_frame(folder, seed, contents, number))
        with_bin = group == WRONG_BIN or rng.random() < 0.5
        yield Trial(group, f"{contents} {number}", *_as_sensed(rng, frame, with_bin))


def bare_trials(folder: Path, seed: int, count: int, engine: Engine) -> Iterator[Trial]:
    """Trials of bare scenes, each with new noise: with no bin, a given bin, and a taught one."""
    for index in range(count):
        rng, (turn, way) = np.random.default_rng([seed, 1, index]), divmod(index, 3)
        frame = base_frame(folder, seed, "bare", number := turn % SCENES["bare"])
        how = ("", ", given", ", taught")[way if frame.bin_size.any() else 0]
        capture, parameters = _as_sensed(rng, frame, how == ", given")
        if how == ", taught":
            earlier = _as_sensed(rng, frame, with_bin=False)[0]
            parameters |= teach(earlier, known_empty=True, engine=engine).values
        group = FLOORS[number % len(FLOORS)].capitalize() + how
        yield Trial(group, f"bare {number}", capture, parameters)


def _as_sensed(
    rng: np.random.Generator, frame: BaseFrame, with_bin: bool
) -> tuple[Capture, dict[str, Any]]:
    noisy = np.round(frame.depth + rng.normal(0, DEPTH_NOISE, frame.depth.shape), 3)
    capture = Capture.from_arrays(frame.image, noisy * (frame.depth > 0), frame.intrinsics)
    names = ("bin_floor", "bin_size", "bin_rotation") if with_bin else ()
    return capture, FINGERS | {name: getattr(frame, name).tolist() for name in names}
