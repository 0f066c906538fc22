"""`aero experiment hazards`: no false `EMPTY`, and no pick whose tool meets anything.

The true meshes judge every pick that is offered, with no allowance. No frame is left out.
"""

from __future__ import annotations

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from aero_perception.bench.bins.hazard_scenes import BARE, PARTS, HazardRig, Trial
from aero_perception.bench.tables import markdown_table
from aero_perception.bench.truth.bin_rig import FINGERS
from aero_perception.bench.truth.sketches import TrueDetector
from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.status import Status
from aero_perception.geometry.located import Located
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.picking.grasp.contact_tool import ContactTool
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.grasp.tool import Tool
from aero_perception.picking.picker import Picker
from aero_perception.picking.result import PickResult
from aero_perception.picking.teaching.calibration import teach
from aero_perception.shapes.rasteriser import rasterise
from aero_perception.synth.objects.bodies import Piece, transform

BODY = {"tool_length": 0.04, "body_diameter": 0.024, "smallest_part": 0.003}
TOOLS: tuple[dict[str, Any], ...] = (
    FINGERS | {"finger_gap": 0.003, "parts": PARTS},
    FINGERS | {"finger_gap": 0.003},
    {"tool": "magnet", "magnet_diameter": 0.006, "magnet_reach": 0.0015, "parts": PARTS},
    FINGERS,
    {"tool": "suction", "cup_diameter": 0.004},
)
CELL, REACH = 0.0001, 0.02  # metres: of the judge's map of heights, and to each side of a pick

log = logging.getLogger("aero_perception")


def run_experiment(bin_count: int, seed: int) -> str:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for number in range(bin_count):
        for rig, trial, tool, result in decisions(seed, number):
            group = trial.group + " that is not seen whole" * (
                trial.group == BARE and not rig.is_seen_whole
            )
            is_empty, hits = (
                result.status is Status.EMPTY,
                len(colliding_picks(rig, trial, tool, result)),
            )
            tallies[group].update(
                frames=1,
                empty=is_empty,
                found=bool(result.picks),
                picks=len(result.picks),
                hits=hits,
            )
            if hits or (group == BARE and not is_empty) or (is_empty and trial.group != BARE):
                log.info(
                    "Bin %d, %s: %d hits, %s %s",
                    number,
                    group,
                    hits,
                    result.status.name,
                    result.reason,
                )
    columns = ("frames", "empty", "found", "picks", "hits")
    rows = [
        [group, *(str(int(tally[name])) for name in columns)] for group, tally in tallies.items()
    ]
    return markdown_table(
        ["", "Frames", "`EMPTY`", "`FOUND`", "Picks", "Picks that meet something"], rows
    )


def decisions(seed: int, number: int) -> Iterator[tuple[HazardRig, Trial, Tool, PickResult]]:
    """Teaches a bin empty, and yields one Picker's decision on each of its frames."""
    rig, detector = HazardRig.drawn(seed, number), TrueDetector()
    detector.shown = rig.trial(BARE, []).view
    taught = teach(detector.shown.capture, engine=detector.as_engine).values
    picker = Picker(taught | BODY | TOOLS[number % len(TOOLS)], detector.as_engine)
    assert picker.tool is not None
    for second, trial in enumerate(rig.trials()):
        detector.shown = trial.view
        yield rig, trial, picker.tool, picker.pick(trial.view.capture, second)


def colliding_picks(rig: HazardRig, trial: Trial, tool: Tool, result: PickResult) -> list[int]:
    """The rows of the picks at which the tool, on its way down, meets a true mesh or the bench."""
    return [
        row
        for row, pick in zip(result.ranked_rows, result.picks, strict=True)
        if _collides(trial.pieces, trial.view.pieces[row], rig.camera.pose, tool, pick)
    ]


def _collides(
    pieces: list[Piece], picked: int, camera_pose: Floats, tool: Tool, pick: Located
) -> bool:
    assert tool.body is not None
    pose = camera_pose @ pose_matrix(pick.position, pick.orientation)
    x, y = np.meshgrid(*[np.arange(-REACH, REACH, CELL)] * 2)
    bench = -(pose[2, 3] + pose[2, 0] * x + pose[2, 1] * y) / pose[2, 2]
    others = np.maximum(_heights(pieces[:picked] + pieces[picked + 1 :], pose, x.shape), bench)
    everything, tip = np.maximum(others, _heights([pieces[picked]], pose, x.shape)), 0.0
    if isinstance(tool, Gripper):
        gap, tip = float(tool.gaps(np.array(pick.size))), -float(tool.depths(np.array(pick.size)))
        under: Flags = (
            (np.abs(x) < tool.finger_width / 2)
            & (np.abs(y) > gap)
            & (np.abs(y) < gap + tool.finger_thickness)
        )
        highest = everything[under].max()
    else:
        assert isinstance(tool, ContactTool)
        highest = others[np.hypot(x, y) < tool.diameter / 2].max()
    under_body = everything[np.hypot(x, y) < tool.body.diameter / 2].max()
    return bool(highest > tip or under_body > tip + tool.body.length)


def _heights(pieces: list[Piece], pose: Floats, shape: tuple[int, ...]) -> Floats:
    """The highest surface over each cell, along the pick's z."""
    depth = np.full(shape, np.inf, np.float32)
    for piece in pieces:
        local = transform(np.linalg.inv(pose) @ piece.pose, piece.part.mesh.vertices)
        cells = (local + np.array([REACH, REACH, 0])) * [1 / CELL, 1 / CELL, -1]
        rasterise(cells, np.ascontiguousarray(piece.part.mesh.faces, np.int64), depth)
    return -depth
