"""Empties simulated bins pick by pick, with the pile settling and a new picture in between."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator

from aero_perception.bench.picks.judge import Heap
from aero_perception.core.status import Status
from aero_perception.inference.engine import Engine
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.picker import Picker
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body, Piece
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.finishes import plastic, random_metal
from aero_perception.synth.objects.physics import arrange, settle
from aero_perception.synth.random_draws import one_of
from aero_perception.synth.render import backgrounds
from aero_perception.synth.render.camera import Camera, orbit_pose
from aero_perception.synth.render.frames import photograph
from aero_perception.synth.render.tracing import Floor, Stage

SEED, PARTS_A_BIN = 600, 20
PART_TYPES = (
    "hex_screw_M6x25",
    "hex_screw_M8x30",
    "socket_screw_M8x25",
    "hex_nut_M8",
    "hex_nut_M10",
    "plain_washer_M8",
    "plain_washer_M10",
    "domed_cap_nut_M8",
)
HALF_SIZE, WALL_HEIGHT, POURED_HALF_SIZE = np.array([0.1, 0.07]), 0.04, np.array([0.05, 0.04])
CAMERA = Camera((640, 480), 1400.0, (319.5, 239.5), orbit_pose(np.zeros(3), 0.5, 0, 0, 0))
BIN = {"bin_floor": [0.0, 0.0, 0.5], "bin_size": [*(2 * HALF_SIZE).tolist(), WALL_HEIGHT]}
MAX_POSITION_ERROR, MIN_VISIBILITY = 0.005, 0.75
PATIENCE = 6  # looks in a row that remove nothing, after which the bin is shaken
MAX_SHAKES = 3
SECONDS_A_LOOK = 5.0


@dataclass
class Tally:
    removed: int = 0
    removed_unshaken: int = 0
    shakes: int = 0
    failed_picks: int = 0
    false_empties: int = 0  # with a part at least half in view
    ended_empty: bool = False  # the bare bin was called empty


def empty_bin(number: int, engine: Engine, parameters: dict[str, Any]) -> Tally:
    """Empties one bin. A pick succeeds within 5 mm of a mostly free part, if no finger hits."""
    rng = np.random.default_rng([SEED, number])
    container = Bin(HALF_SIZE, WALL_HEIGHT, 0.004, plastic(rng))
    colour = container.finish.colours.mean(axis=(0, 1))
    floor = Floor(backgrounds.bin_floor(rng, colour).clip(0.008, 0.9), side=0.5)
    bodies = settle(arrange(rng, _parts(rng), POURED_HALF_SIZE, tries=2), HALF_SIZE)
    tally, picker, now = Tally(), Picker(parameters | BIN, engine), 0.0
    gripper = picker.tool
    assert isinstance(gripper, Gripper)

    while True:
        stage = Stage([*(body.placed_pieces[0] for body in bodies), container.piece()])
        frame = photograph(np.random.default_rng([SEED, number, 0]), stage, floor, CAMERA)
        heap = Heap(frame.image, frame.depth, CAMERA.matrix, frame.annotations)
        taken = None
        for _ in range(PATIENCE):
            now += SECONDS_A_LOOK
            result = picker.pick(heap.as_sensed(rng), now)
            if result.status is Status.EMPTY:
                tally.false_empties += any(a["visibility"] >= 0.5 for a in frame.annotations)
                tally.ended_empty = not bodies
                return tally
            if not result.picks:
                continue
            verdict = heap.judge(result, gripper)
            part = verdict.annotation
            exact = verdict.position_error < MAX_POSITION_ERROR and not verdict.collides
            if part and part["visibility"] >= MIN_VISIBILITY and exact:
                taken = part["piece"]
                break
            tally.failed_picks += 1
            picker.report_failure(result.picks[0].id, now)
        if taken is not None:
            tally.removed += 1
            tally.removed_unshaken += not tally.shakes
            bodies = settle(bodies[:taken] + bodies[taken + 1 :], HALF_SIZE)
        elif bodies and tally.shakes < MAX_SHAKES:
            tally.shakes += 1
            bodies = settle(arrange(rng, bodies, 0.8 * HALF_SIZE, tries=1), HALF_SIZE)
        else:
            return tally


def _parts(rng: Generator) -> list[Body]:
    finishes = {name: random_metal(rng) for name in PART_TYPES}
    names = [one_of(rng, PART_TYPES) for _ in range(PARTS_A_BIN)]
    return [Body((Piece(catalogue_part(name), finishes[name]),)) for name in names]
