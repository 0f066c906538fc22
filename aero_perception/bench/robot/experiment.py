"""`aero experiment robot`: calibrates once, and empties bin after bin. A later run resumes it."""

from __future__ import annotations

import json
import logging
from pathlib import Path

import numpy as np

from aero_perception.bench.local_ros import use_private_domain
from aero_perception.bench.robot.calibration import calibrate
from aero_perception.bench.robot.cell import mounted_camera
from aero_perception.bench.robot.figures import figures_of, summary
from aero_perception.bench.robot.judge import PLACED, Record
from aero_perception.bench.robot.one_bin import CLIENT, empty_one_bin
from aero_perception.bench.robot.parts import draw_contents
from aero_perception.core.errors import InputError
from aero_perception.core.outputs import Outputs, claim_folder

log = logging.getLogger("aero_perception")


def run_experiment(out: Path, count: int, seed: int, animate: bool = False) -> str:
    """Writes figures.json after each bin, and returns the figures as tables."""
    if not CLIENT.is_file():
        raise InputError(f"This runs examples/{CLIENT.name}, so start it from a checkout.")
    use_private_domain()
    out = out.absolute()  # the node resolves no paths against this folder
    outputs = Outputs("experiment robot", "--out", out)

    def write(path: Path, record: Record) -> None:
        outputs.write(path, (json.dumps(record, indent=1) + "\n").encode())

    with claim_folder(out):
        _require_own_folder(out, outputs, seed)
        write(out / "run.json", {"seed": seed})
        rng, hand_eye = np.random.default_rng([seed, 0]), out / "hand_eye.yaml"
        camera = mounted_camera(rng)
        if not ((calibration := out / "calibration.json").exists() and hand_eye.exists()):
            log.info("The robot shows a board to the camera, for aero calibrate.")
            write(calibration, calibrate(rng, camera, out / "boards", hand_eye))
        bins = []
        for number in range(count):
            folder = out / f"bin_{number:02}"
            result, film = folder / "result.json", folder / "animation.webp" if animate else None
            if not result.exists() or (film and not film.exists()):
                rng = np.random.default_rng([seed, 1, number])
                contents = draw_contents(rng)
                log.info("Bin %d of %d holds %d parts.", number + 1, count, len(contents))
                write(result, empty_one_bin(rng, contents, camera, hand_eye, folder, film))
            bins.append(record := json.loads(result.read_bytes()))
            placed = sum(part["outcome"] == PLACED for part in record["parts"])
            log.info("Bin %d: %d placed. %s", number + 1, placed, record["ended"])
            figures = {"seed": seed} | figures_of(json.loads(calibration.read_bytes()), bins)
            write(out / "figures.json", figures)
    return summary(figures)


def _require_own_folder(out: Path, outputs: Outputs, seed: int) -> None:
    """Refuses a folder with the user's files, because the node and other commands write there."""
    if not outputs.owns(run := out / "run.json"):
        if any(not each.name.startswith(".") for each in out.iterdir()):
            raise InputError(f"{out} is not empty, and holds no run to resume. Choose a new --out.")
    elif (earlier := json.loads(run.read_bytes())["seed"]) != seed:
        raise InputError(f"{out} holds a run with --seed {earlier}. Use that, or a new --out.")
