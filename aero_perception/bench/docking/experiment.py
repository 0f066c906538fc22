"""`aero experiment docking`: docks again and again, each time in a new bay. A later run resumes."""

from __future__ import annotations

import json
import logging
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import trimesh

from aero_perception.bench.docking.course import draw_course
from aero_perception.bench.docking.one_docking import DISTURBANCES, Record, dock_once
from aero_perception.bench.docking.sensing import Mount, Sensing
from aero_perception.bench.local_ros import BIN, running, use_private_domain
from aero_perception.bench.robot.programs import require_success
from aero_perception.bench.tables import markdown_table
from aero_perception.core.errors import InputError
from aero_perception.core.outputs import Outputs, claim_folder
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.ros.simulated_cart import simulated_cart
from aero_perception.synth.bay.scene import CATEGORIES

STREAM = 2  # of random numbers. `aero synth bay` draws the bays of every training set from 0.
# A cart has docked if it says so within these millimetres sideways and degrees, and so many short.
WITH_DEPTH, WITHOUT_DEPTH, ALONG_MM = (5.0, 0.5), (15.0, 1.5), 30.0
NODE_PARAMETERS = {
    "model": "mounts",
    "threads": 1,
    # The stamps count simulated time, which the node's clock cannot judge. The cart does that.
    "stale_after": 3600.0,
}

log = logging.getLogger("aero_perception")


def run_experiment(
    out: Path, count: int, seed: int, sensing: Sensing = Sensing.DEPTH, mount: Mount = Mount.FRONT
) -> str:
    """Writes figures.json after each docking, and returns the figures as a table."""
    use_private_domain()
    out = out.absolute()  # the node resolves no paths against this folder
    outputs = Outputs("experiment docking", "--out", out)
    run = {"seed": seed, "sensing": sensing.value, "mount": mount.value}
    depth_camera = None if sensing is Sensing.MESH else DepthCamera.ACTIVE_STEREO
    tolerances = WITH_DEPTH if depth_camera else WITHOUT_DEPTH
    options = [word for name, each in NODE_PARAMETERS.items() for word in ("-p", f"{name}:={each}")]
    command, node_log = [str(BIN / "mount_detector"), "--ros-args", *options], out / "node.log"

    def write(path: Path, record: Record) -> None:
        outputs.write(path, (json.dumps(record) + "\n").encode())

    with claim_folder(out):
        _require_own_folder(out, outputs, run)
        write(out / "run.json", run)
        with (
            running(command, node_log) as node,
            simulated_cart(bool(depth_camera), partial(require_success, node, node_log)) as ros,
        ):
            ros.wait_for_detector()
            records = []
            for number in range(count):
                if not (result := out / f"docking_{number:03}.json").exists():
                    rng = np.random.default_rng([seed, STREAM, number])
                    course = draw_course(rng, CATEGORIES.index(mount.value))
                    parameters = {"target_class": mount.value}
                    if sensing is not Sensing.DEPTH:
                        mesh, file = course.mount.part.mesh, result.with_suffix(".stl")
                        solid = trimesh.Trimesh(1000 * mesh.vertices, mesh.faces)
                        outputs.write(file, trimesh.exchange.stl.export_stl(solid))
                        parameters["mount_mesh"] = str(file)
                    ros.start_over(parameters)
                    disturbance = DISTURBANCES[number % len(DISTURBANCES)]
                    record, picture = dock_once(rng, course, disturbance, depth_camera, ros)
                    outputs.write(
                        result.with_suffix(".jpg"), cv2.imencode(".jpg", picture)[1].tobytes()
                    )
                    write(result, record)
                records.append(record := json.loads(result.read_bytes()))
                outcome = "{ended}, {lateral_mm} mm aside and {yaw_deg} degrees off".format(
                    **record
                )
                log.info("Docking %d of %d: %s.", number + 1, count, outcome)
                write(out / "figures.json", figures := run | figures_of(records, *tolerances))
    rows = [[name, str(value)] for name, value in figures.items()]
    return markdown_table(["Simulated dockings", ""], rows)


def figures_of(records: Sequence[Record], lateral_mm: float, yaw_deg: float) -> Record:
    """The figures over all runs, including those in which the cart never arrived."""
    errors = {
        name: np.abs([e[name] for e in records]) for name in ("lateral_mm", "yaw_deg", "along_mm")
    }
    within = np.all((lateral_mm, yaw_deg, ALONG_MM) >= np.array([*errors.values()]).T, axis=1)
    endings = [
        "arrived, but too far off" if each["ended"] == "arrived" else each["ended"]
        for each, is_within in zip(records, within, strict=True)
        if not (is_within and each["ended"] == "arrived")
    ]
    return {
        "count": len(records),
        "docked": len(records) - len(endings),
        **{f"worst_{name}": float(values.max()) for name, values in errors.items()},
        **{f"median_{name}": round(float(np.median(each)), 3) for name, each in errors.items()},
        "oldest_target_s": max(each["oldest_target_s"] for each in records),
        "median_seconds": round(float(np.median([each["seconds"] for each in records])), 1),
        "runs_with_a_retry": sum(each["retries"] > 0 for each in records),
        "courses_redrawn": sum(each["courses_redrawn"] for each in records),
        "failures": dict(Counter(endings)),
    }


def _require_own_folder(out: Path, outputs: Outputs, run: Record) -> None:
    if not outputs.owns(file := out / "run.json"):
        if any(not each.name.startswith(".") for each in out.iterdir()):
            raise InputError(f"{out} is not empty, and holds no run to resume. Choose a new --out.")
    elif (earlier := json.loads(file.read_bytes())) != run:
        options = " ".join(f"--{name} {value}" for name, value in earlier.items())
        raise InputError(f"{out} holds a run with {options}. Use that, or a new --out.")
