"""The cell in motion. The robot gets a `Controller`'s view of it, and the judge gets the truth."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import mujoco
import numpy as np

from aero_perception.bench.robot import cell
from aero_perception.bench.robot.mujoco_model import (
    FINGER_SPEED,
    FINGERS,
    STORED,
    TIME_STEP,
    build_model,
)
from aero_perception.core.arrays import Floats
from aero_perception.core.errors import AeroError
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body

STEPS_A_STATE = 20
SQUEEZE = 0.0005  # metres by which closed fingers aim past each other, to keep their full force
JOINTS = len(cell.PARKED)


class Controller(Protocol):
    """What a real cell's controller offers. It knows nothing of the parts."""

    @property
    def joints(self) -> Floats: ...

    @property
    def opening(self) -> float: ...

    def follow(self, path: Floats, seconds: float) -> None: ...

    def move_fingers(self, opening: float) -> None: ...

    def present_nest(self, kind: str) -> None: ...

    def wait(self, seconds: float) -> None: ...


@dataclass(frozen=True)
class State:
    """The truth at one moment."""

    links: dict[str, Floats]  # the poses of the robot's links
    parts: dict[int, Floats]  # and of the parts that are still in the cell
    yielded: float  # metres by which the gripper has given way


class World:
    def __init__(self, container: Bin, bodies: Sequence[Body]) -> None:
        self._model = model = build_model(container, bodies)
        self._data = data = mujoco.MjData(model)
        self._bodies, self._steps = dict(enumerate(bodies)), 0
        self._part_ids = {index: model.body(str(index)).id for index in self._bodies}
        is_robot = model.body_rootid == model.body_rootid[model.body(cell.FLANGE).id]
        self._link_ids = {model.body(each).name: each for each in np.flatnonzero(is_robot)}
        self._is_robot = is_robot[model.geom_bodyid]
        self._is_finger = np.isin(model.geom_bodyid, [self._link_ids[name] for name in FINGERS])
        self._is_part = np.isin(model.geom_bodyid, list(self._part_ids.values()))
        self._states: list[State] = []
        self._touches: set[tuple[str, str]] = set()
        data.qpos[:JOINTS] = data.ctrl[:JOINTS] = cell.PARKED
        self.wait(0.5)
        self.history()

    @property
    def joints(self) -> Floats:
        return self._data.qpos[:JOINTS].copy()

    @property
    def opening(self) -> float:
        return sum(float(self._data.joint(name).qpos[0]) for name in FINGERS)

    def follow(self, path: Floats, seconds: float) -> None:
        """Drives the joints through (N, 6) evenly spaced waypoints, with the least jerk."""
        time = np.linspace(0, 1, round(seconds / TIME_STEP) + 1)[1:]
        progress, stops = time**3 * (10 - 15 * time + 6 * time**2), np.linspace(0, 1, len(path))
        for joints in np.column_stack([np.interp(progress, stops, each) for each in path.T]):
            self._data.ctrl[:JOINTS] = joints
            self._step()

    def move_fingers(self, opening: float) -> None:
        """Returns once they have had the time to get there. A part may stop them earlier."""
        self._data.ctrl[JOINTS:] = opening / 2 if opening else -SQUEEZE
        self.wait(abs(opening - self.opening) / 2 / FINGER_SPEED + 0.05)

    def present_nest(self, kind: str) -> None:
        self._data.mocap_pos[:] = STORED
        self._data.mocap_pos[self._model.body(f"nest for {kind}").mocapid] = cell.STATION

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / TIME_STEP)):
            self._step()

    @property
    def bodies(self) -> dict[int, Body]:
        """The parts that are still in the cell, where they are now."""
        return {i: replace(self._bodies[i], pose=pose) for i, pose in self.state().parts.items()}

    def state(self) -> State:
        data, poses = self._data, np.tile(np.eye(4), (self._model.nbody, 1, 1))
        poses[:, :3, :3], poses[:, :3, 3] = data.xmat.reshape(-1, 3, 3), data.xpos
        return State(
            {name: poses[each] for name, each in self._link_ids.items()},
            {index: poses[each] for index, each in self._part_ids.items()},
            float(data.joint("compensator").qpos[0]),
        )

    def history(self) -> tuple[list[State], set[tuple[str, str]]]:
        """The states since the last call, and each link that touched something, with that thing.

        The fingers are meant to touch parts, so that is left out.
        """
        if self._data.warning.number.any():
            raise AeroError("MuJoCo's solver failed, so this bin cannot be judged.")
        found = self._states, self._touches
        self._states, self._touches = [], set()
        return found

    def take_away(self, index: int) -> None:
        """Puts a part down far from the cell, where it comes to rest."""
        del self._part_ids[index]
        joint = self._data.joint(str(index))
        joint.qpos, joint.qvel = [-1 - 0.1 * index, -1, 0.015, 1, 0, 0, 0], 0

    def _step(self) -> None:
        mujoco.mj_step(self._model, self._data)
        self._steps += 1
        if self._steps % STEPS_A_STATE == 0:
            self._states.append(self.state())
        own = self._data.contact.geom
        other = own[:, ::-1]
        touching = self._is_robot[own] & ~(self._is_finger[own] & self._is_part[other])
        for pair in zip(own[touching], other[touching], strict=True):
            link, thing = (self._model.body(self._model.geom_bodyid[g]).name for g in pair)
            self._touches.add((link, "part" if thing.isdecimal() else thing))
