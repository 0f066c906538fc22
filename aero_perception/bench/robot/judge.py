"""Judges the robot by the simulation's truth alone, and asks the node nothing.

- A part is placed if, once the arm has left, it stands upright in a nest for its kind.
- A part is wrong if it was brought to a nest for another kind, however it ended there.
- A collision is a move in which the arm or the tool's body touched anything at all.
- A finger touch is a move in which a finger touched anything but a part.
- The placing error runs from the part's foot to the nest's axis, before the chamfer guides it.
- An attempt counts for the part nearest to its `part_pose`. Stirs and regrasps count apart.
- `EMPTY` is false if any part is in the bin.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from aero_perception.bench.robot import cell
from aero_perception.bench.robot.mujoco_model import FINGERS
from aero_perception.bench.robot.parts import Kind, kind_of
from aero_perception.bench.robot.robot import Plan, Robot
from aero_perception.bench.robot.world import State, World
from aero_perception.core.arrays import Floats
from aero_perception.shapes.catalogue import MILLIMETRE
from aero_perception.synth.render.annotations import pose_record

PLACED = "placed"
UPRIGHT_DEGREES, SEATED = 5.0, 0.0005  # and metres from the foot to the nest's floor
ARRIVED = 0.008  # metres from the foot to the nest's floor, at which the placing error is taken
AT_NEST = 0.03  # metres beside the nest's axis
# These only sort failures by cause.
NO_PART, BAD_POSITION, BAD_AXIS_DEGREES = 0.006, 0.002, 10.0
BLOCKED, LIFTED = 0.001, 0.08  # metres that the gripper gave way, and of a part's height

Record = dict[str, Any]


class JudgedRobot(Robot):
    """The robot, with a record of what truly came of each of its moves.

    A part that has left the bin is then taken away, as the next station or an operator would.
    """

    def __init__(
        self, world: World, watch: Callable[[list[State], Sequence[int]], None] = lambda *_: None
    ) -> None:
        """`watch` gets the states of each move, and the parts that it has placed."""
        super().__init__(world)
        self._world, self._watch = world, watch
        self._kinds = {index: kind_of(body) for index, body in world.bodies.items()}
        self.parts: list[Record] = [
            {"kind": kind.name, "attempts": 0, "outcome": None} for kind in self._kinds.values()
        ]
        self.moves: list[Record] = []

    def execute(self, plan: Plan) -> bool:
        before = self._world.state().parts
        held = super().execute(plan)
        states, move = self._record("pick")
        move |= {
            "asked": plan.kind.name,
            "part_pose": pose_record(plan.part_pose),
            "held": held,
            "wrong": 0,
            "outcome": None,
        }
        for index in before:
            if (arrival := self._arrival(index, states)) is None:
                continue
            kind = self._kinds[index]
            move["wrong"] += kind is not plan.kind
            self.parts[index] |= {
                "placing_error_mm": _rounded(_off_axis(kind, arrival) / MILLIMETRE),
                "placing_tilt_deg": _rounded(_degrees(kind, arrival[2, 2])),
            }
        placed = [
            index
            for index, pose in states[-1].parts.items()
            if self._kinds[index] is plan.kind and stands_in_nest(plan.kind, pose)
        ]
        cause = self._diagnose(plan, before, states, move)
        move["outcome"] = PLACED if placed else cause
        self._clear(states, placed, move.get("part"), cause)
        return held

    def regrasp(self, grasp_pose: Floats, opening: float) -> bool:
        if moved := super().regrasp(grasp_pose, opening):
            self._clear(self._record("regrasp")[0], [], None, "")
        return moved

    def stir(self, position: Floats) -> None:
        super().stir(position)
        self._clear(self._record("stir")[0], [], None, "")

    def show(self, pose: Floats) -> Floats | None:
        flange = super().show(pose)
        self._record("show")
        return flange

    def _record(self, name: str) -> tuple[list[State], Record]:
        states, touches = self._world.history()
        move: Record = {"move": name, "collisions": [], "finger_touches": []}
        for link, thing in sorted(touches):
            move["finger_touches" if link in FINGERS else "collisions"].append(f"{link}: {thing}")
        self.moves.append(move)
        return states, move

    def _arrival(self, index: int, states: list[State]) -> Floats | None:
        """The part's pose as it came down to the nest, before the chamfer could guide it."""
        kind = self._kinds[index]
        for state in states:
            pose = state.parts[index]
            if pose[2, 3] > cell.STATION[2]:
                height = _foot(kind, pose)[2] - cell.STATION[2]
                if height < ARRIVED and _off_axis(kind, pose) < AT_NEST:
                    return pose
        return None

    def _diagnose(
        self, plan: Plan, before: dict[int, Floats], states: list[State], move: Record
    ) -> str:
        """Records the pose's errors, and names the first thing that went wrong, if any did."""
        said = plan.part_pose
        errors = {i: float(np.linalg.norm(pose[:3, 3] - said[:3, 3])) for i, pose in before.items()}
        if min(errors.values(), default=np.inf) > NO_PART:
            return "perception: no part is there"
        index = min(errors, key=errors.__getitem__)
        kind = self._kinds[index]
        degrees = _degrees(kind, float(before[index][:3, 2] @ said[:3, 2]))
        self.parts[index]["attempts"] += 1
        move |= {
            "part": index,
            "true_pose": pose_record(before[index]),
            "pose_error_mm": _rounded(errors[index] / MILLIMETRE),
            "axis_error_deg": _rounded(degrees),
        }
        in_bin = [s for s in states if s.links["gripper"][2, 3] < cell.BIN_HEIGHT]
        causes = {
            "perception: it is of another kind": kind is not plan.kind,
            "perception: it lies the other way round": degrees > 90,
            "perception: its pose is off": errors[index] > BAD_POSITION
            or degrees > BAD_AXIS_DEGREES,
            "grasp: a finger came down on something": any(s.yielded > BLOCKED for s in in_bin),
            "grasp: the fingers did not lift it": all(
                s.parts[index][2, 3] < LIFTED for s in states
            ),
            "grasp: it fell on the way": "placing_error_mm" not in self.parts[index],
            "perception: its pose is off by more than the nest's clearance": (
                errors[index] + np.radians(degrees) * kind.height / 2 > cell.NEST_CLEARANCE
            ),
        }
        return next(filter(causes.get, causes), "placing: it does not stand in the nest")

    def _clear(
        self, states: list[State], placed: list[int], target: int | None, cause: str
    ) -> None:
        self._watch(states, placed)
        for index, pose in self._world.state().parts.items():
            if not is_in_bin(pose):
                lost = cause if index == target else "it fell out of the bin"
                self.parts[index]["outcome"] = PLACED if index in placed else f"lost, {lost}"
                self._world.take_away(index)


def stands_in_nest(kind: Kind, pose: Floats) -> bool:
    return bool(
        _degrees(kind, pose[2, 2]) < UPRIGHT_DEGREES
        and abs(_foot(kind, pose)[2] - cell.STATION[2]) < SEATED
        and _off_axis(kind, pose) < kind.nest_radius
    )


def is_in_bin(pose: Floats) -> bool:
    offset = np.abs(pose[:2, 3] - cell.BIN_POSE[:2, 3])
    return bool((offset < cell.BIN_HALF_SIZE + cell.BIN_FLARE).all())


def _foot(kind: Kind, pose: Floats) -> Floats:
    """The middle of the part's lower end."""
    return pose[:3, 3] - np.copysign(kind.height / 2, pose[2, 2]) * pose[:3, 2]


def _off_axis(kind: Kind, pose: Floats) -> float:
    return float(np.linalg.norm((_foot(kind, pose) - cell.STATION)[:2]))


def _degrees(kind: Kind, cosine: float) -> float:
    """The angle between two axes of a part, which for some kinds have no sign."""
    return float(np.degrees(np.arccos(np.clip(abs(cosine) if kind.reversible else cosine, -1, 1))))


def _rounded(value: float) -> float:
    return round(value, 2)
