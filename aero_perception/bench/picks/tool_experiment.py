"""`aero experiment tools`: bins emptied by each tool with no shake, as physics judges it."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from aero_perception.bench.tables import count_and_share, markdown_table
from aero_perception.bench.truth.bin_cameras import BinCamera, SketchingCamera, TracingCamera
from aero_perception.bench.truth.bin_rig import FINGERS
from aero_perception.bench.truth.physics_judge import Attempt, attempt
from aero_perception.core.status import Status
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.picking.picker import Picker
from aero_perception.picking.result import PickResult
from aero_perception.picking.teaching.calibration import teach
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body, Piece
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.finishes import plastic, random_metal
from aero_perception.synth.objects.physics import arrange, settle
from aero_perception.synth.render.camera import Camera, orbit_pose

MIXED = ("hex_screw_M6x25", "socket_screw_M8x25", "hex_nut_M8", "plain_washer_M10")
WASHERS = ("wide_washer_M6", "wide_washer_M8", "wide_washer_M10")
BODY = {"tool_length": 0.04, "body_diameter": 0.024}
CELLS: dict[str, dict[str, Any]] = {
    "fingers": {"parts": MIXED, "finger_gap": 0.002, "grasp_depth": 0.005, **FINGERS},
    "magnet": {"parts": MIXED, "magnet_diameter": 0.006, "magnet_reach": 0.0015},
    "suction": {"parts": WASHERS, "cup_diameter": 0.004},
}
PARTS_A_BIN, MAX_ATTEMPTS = 30, 45
PATIENCE = 3  # captures in a row without a pick, after which the bin is left
HALF_SIZE, WALL_HEIGHT, POURED_HALF_SIZE = np.array([0.1, 0.07]), 0.05, np.array([0.06, 0.045])
CAMERA = Camera((640, 480), 1200.0, (319.5, 239.5), orbit_pose(np.zeros(3), 0.5, 0, 0, 0))
SECONDS_A_LOOK = 5.0

log = logging.getLogger("aero_perception")


@dataclass(frozen=True)
class Look:
    bodies: list[Body]
    capture: Capture
    result: PickResult
    attempt: Attempt | None = None

    @property
    def named(self) -> int:
        """The body that lies where the best pick's part is said to be."""
        part = self.result.picks[0].part
        assert part is not None
        middles = np.array([body.placed_pieces[0].pose[:3, 3] for body in self.bodies])
        place = CAMERA.pose[:3] @ [*part.box_position, 1]
        return int(np.linalg.norm(middles - place, axis=1).argmin())

    @property
    def is_exact(self) -> bool:
        """The part that was named came out alone, and is of the kind that was named."""
        part, true_kind = (
            self.result.picks[0].part,
            self.bodies[self.named].pieces[0].part.part_type,
        )
        lifted = self.attempt.lifted if self.attempt else None
        return lifted == {self.named} and part is not None and part.name == true_kind


def looks(tool: str, number: int, seed: int, engine: Engine | None = None) -> Iterator[Look]:
    """The bin is taught empty, then filled, and picked from until nothing more is offered.

    With no `engine`, the detections are the true ones.
    """
    rng, cell = np.random.default_rng([seed, number]), CELLS[tool]
    container, finish = Bin(HALF_SIZE, WALL_HEIGHT, 0.003, plastic(rng)), random_metal(rng)
    camera: BinCamera = SketchingCamera(container, CAMERA)
    if engine is not None:
        camera = TracingCamera(rng, container, CAMERA, engine)
    taught = teach(camera.capture(rng, []), engine=camera.engine).values
    picker = Picker(taught | cell | BODY | {"tool": tool}, camera.engine)
    assert picker.tool is not None
    names = rng.choice(cell["parts"], PARTS_A_BIN).tolist()
    bodies = [Body((Piece(catalogue_part(name), finish),)) for name in names]
    bodies = settle(arrange(rng, bodies, POURED_HALF_SIZE, tries=2), HALF_SIZE)

    now, attempts, in_vain = 0.0, 0, 0
    while attempts < MAX_ATTEMPTS and in_vain < PATIENCE:
        capture = camera.capture(rng, bodies)
        result = picker.pick(capture, now := now + SECONDS_A_LOOK)
        if not result.picks:
            yield Look(bodies, capture, result)
            in_vain = PATIENCE if result.status is Status.EMPTY else in_vain + 1
            continue
        best = result.picks[0]
        pose = CAMERA.pose @ pose_matrix(best.position, best.orientation)
        tried = attempt(bodies, container, picker.tool, pose, np.array(best.size))
        yield (look := Look(bodies, capture, result, tried))
        if look.named not in tried.lifted:
            picker.report_failure(best.id, now)
        attempts, in_vain = attempts + 1, 0
        left = [body for index, body in enumerate(tried.bodies) if index not in tried.lifted]
        bodies = settle(left, HALF_SIZE)


def counted(look: Look) -> Counter[str]:
    if (tried := look.attempt) is None:
        empty = look.result.status is Status.EMPTY
        return Counter({"false empty" if look.bodies else "ended empty": int(empty)})
    return Counter(
        attempts=1,
        exact=int(look.is_exact),
        extra=len(tried.lifted) - look.is_exact,
        hit=int(tried.hit_wall or bool(tried.pressed - {look.named})),
    )


def run_experiment(
    tools: Sequence[str], bin_count: int, model: str | None, seed: int = 1801
) -> str:
    engine = Engine(model) if model else None
    rows = []
    for tool in tools:
        total = Counter[str]()
        for number in range(bin_count):
            tally = sum(map(counted, looks(tool, number, seed, engine)), Counter[str]())
            log.info("%s, bin %d of %d: %s", tool, number + 1, bin_count, dict(tally))
            total += tally
        shares = (
            (total["exact"], total["attempts"]),
            (total["hit"], total["attempts"]),
            (total["exact"], bin_count * PARTS_A_BIN),
        )
        texts = [count_and_share(some, of) for some, of in shares]
        rows.append(
            [tool, *texts, *(str(total[n]) for n in ("extra", "false empty", "ended empty"))]
        )
    headings = ["Tool", "Lifted exactly the named part", "Hit a wall or pressed a neighbour"]
    headings += ["Parts removed so", "Removed otherwise", "False `EMPTY`", "Ended with `EMPTY`"]
    return markdown_table(headings, rows)
