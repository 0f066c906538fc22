"""One bin: it is taught empty and filled, the node starts, and the example client empties it."""

from __future__ import annotations

import json
import runpy
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml
from numpy.random import Generator

import aero_perception
from aero_perception.bench.local_ros import BIN, running
from aero_perception.bench.robot import cell
from aero_perception.bench.robot.animation import Animation
from aero_perception.bench.robot.judge import PLACED, JudgedRobot, Record
from aero_perception.bench.robot.parts import MACHINED, kind_named, poured
from aero_perception.bench.robot.programs import aero, require_success
from aero_perception.bench.robot.world import State, World
from aero_perception.bench.truth.bin_cameras import BinPhotographer
from aero_perception.core.arrays import Floats
from aero_perception.core.outputs import write_whole
from aero_perception.media.snapshot_files import RESULTS_FILE
from aero_perception.ros.simulated_cell import (
    IMAGE_TOPIC,
    PATIENCE,
    TRIGGER,
    Shot,
    SimulatedCell,
    simulated_cell,
)
from aero_perception.synth.objects.bodies import Body, transform
from aero_perception.synth.render.camera import Camera

CLIENT = Path(aero_perception.__file__).resolve().parents[1] / "examples" / "grasp_client.py"
ENOUGH_PICKS = 3  # a choice for the arm, without fitting the whole heap


def empty_one_bin(
    rng: Generator,
    contents: list[str],
    camera: Camera,
    calibration: Path,
    folder: Path,
    animation_file: Path | None = None,
) -> Record:
    """Returns the judge's record. `folder` gets the node's files, its log and its snapshots."""
    container, to_bin = cell.cell_bin(rng), np.linalg.inv(cell.BIN_POSE)
    photographer = BinPhotographer(rng, container, replace(camera, pose=to_bin @ camera.pose))
    world = World(container, poured(rng, contents))
    animation = Animation(container, world.bodies) if animation_file else None

    def shoot(bodies: Sequence[Body]) -> Shot:
        capture = photographer.capture(rng, [replace(b, pose=to_bin @ b.pose) for b in bodies])
        assert capture.depth is not None
        return capture.image, capture.depth

    def watch(states: list[State], placed: Sequence[int]) -> None:
        if (move := robot.moves[-1]).get("outcome", PLACED) != PLACED:
            move["snapshot"] = ros.snapshot()
        if animation:
            animation.add(states, placed, ros.decision())

    robot, log = JudgedRobot(world, watch), folder / "node.log"
    files = folder / "taught.yaml", _write_parameters(folder, contents, calibration)
    with simulated_cell(camera.matrix, lambda: shoot([*world.bodies.values()])) as ros:
        bare = shoot([])
        teach = ["teach", IMAGE_TOPIC, "--empty", "--out", str(files[0])]
        aero(teach, folder / "teach.log", meanwhile=lambda: ros.publish(bare))
        if animation:
            ros.watch_decisions()
        options = [word for file in files for word in ("--params-file", str(file))]
        with running([BIN / "parts_detector", "--ros-args", *options], log) as node:
            ros.wait_for_detector(lambda: node.poll() is None)
            require_success(node, log)
            ended = runpy.run_path(str(CLIENT))["empty_the_bin"](ros.node, robot, PATIENCE)
            require_success(node, log)
            left = world.state().parts
            for index, reason in _reasons(ros, camera, left).items():
                robot.parts[index]["outcome"] = f"left, {reason}"
            if animation and animation_file:
                write_whole(animation_file, animation.finish(world.state(), ros.decision()))
    return {
        "light": photographer.light.value,
        "ended": ended,
        "false_empty": ended.startswith("EMPTY") and bool(left),
        "parts": robot.parts,
        "moves": robot.moves,
    }


def _write_parameters(folder: Path, contents: list[str], calibration: Path) -> Path:
    """Writes what a user adds to the taught file: the tool, the parts and the trigger."""
    parts = sorted(set(contents))
    for index, name in enumerate(parts):
        if name in MACHINED:
            parts[index] = str(folder / f"{name}.stl")
            write_whole(Path(parts[index]), kind_named(name).stl())
    values = cell.TOOL_PARAMETERS | {
        "parts": parts,
        "enough_picks": ENOUGH_PICKS,
        "calibration": str(calibration),
        "on_request": True,
        "trigger_service": TRIGGER,
        "detect_timeout": PATIENCE / 2,
        "snapshot_folder": str(folder / "snapshots"),
    }
    text = yaml.safe_dump({"/**": {"ros__parameters": values}})
    write_whole(path := folder / "robot.yaml", text.encode())
    return path


def _reasons(ros: SimulatedCell, camera: Camera, left: dict[int, Floats]) -> dict[int, str]:
    """Reads from a snapshot why the node passed over each part that is left."""
    if not left or (snapshot := ros.snapshot()) is None:
        return dict.fromkeys(left, "the node had no frame")
    last = json.loads(Path(snapshot, RESULTS_FILE).read_bytes())[-1]
    reasons = {}
    for index, pose in left.items():
        pixel = camera.project(transform(np.linalg.inv(camera.pose), pose[:3, 3]))
        boxes = np.reshape([each["box"] for each in last["detections"]], (-1, 2, 2))
        around = np.flatnonzero(((boxes[:, 0] < pixel) & (pixel < boxes[:, 1])).all(axis=1))
        reasons[index] = "neither detected nor verified"
        if len(around):
            nearest = around[np.linalg.norm(boxes[around].mean(axis=1) - pixel, axis=1).argmin()]
            reasons[index] = last["detections"][nearest].get("passed_over", "offered in vain")
    return reasons
