"""A film of one bin: the cell at the left, and at the right the node's picture of its decision."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image as Pillow

from aero_perception.bench.robot import cell
from aero_perception.bench.robot.cell_drawing import draw_cell
from aero_perception.bench.robot.world import State
from aero_perception.core.arrays import Image
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body

SLOW_MOVES = 2  # the first ones, which show how it works; the rest show that it goes on
SLOW_SPACING, FAST_SPACING = 0.035, 0.3  # metres that the hand moves from frame to frame
FRAME_MS, TURNING_POINT_MS, LAST_MS = 70, 200, 3000
DECISION_WIDTH, QUALITY = 420, 45


class Animation:
    def __init__(self, container: Bin, bodies: dict[int, Body]) -> None:
        self._container, self._bodies = container, bodies
        self._on_dial: list[Body] = []
        self._frames: list[Pillow.Image] = []
        self._durations: list[int] = []
        self._moves = 0

    def add(self, states: list[State], placed: Sequence[int], decision: Image) -> None:
        """Adds one move of the robot, with the decision before it and the parts that it placed."""
        spacing = SLOW_SPACING if self._moves < SLOW_MOVES else FAST_SPACING
        self._moves += 1
        for state, duration in _key_frames(states, spacing) if states else ():
            self._draw(state, decision, duration)
        for index in placed:
            self._on_dial.append(replace(self._bodies[index], pose=states[-1].parts[index]))
            self._on_dial = [replace(b, pose=cell.dial_step() @ b.pose) for b in self._on_dial]

    def finish(self, state: State, decision: Image) -> bytes:
        """The film as an animated WebP, which ends on the node's last answer."""
        self._draw(state, decision, LAST_MS)
        first, *rest = self._frames
        options = {"duration": self._durations, "quality": QUALITY, "minimize_size": True}
        first.save(film := io.BytesIO(), "WEBP", save_all=True, append_images=rest, **options)
        return film.getvalue()

    def _draw(self, state: State, decision: Image, duration: int) -> None:
        bodies = [replace(self._bodies[index], pose=pose) for index, pose in state.parts.items()]
        scene = draw_cell(self._container, state.links, bodies + self._on_dial)
        caption = f"Simulated. {len(self._on_dial)} of {len(self._bodies)} placed."
        height = len(scene)
        cv2.putText(scene, caption, (190, height - 12), 0, 0.55, (40, 40, 40), 1, cv2.LINE_AA)
        view = decision[:, : decision.shape[1] // 2]  # the other half shows the heights
        scale = DECISION_WIDTH / view.shape[1]
        view = cv2.resize(view, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)[:height]
        frame = np.hstack([scene, np.pad(view, [(0, height - len(view)), (0, 0), (0, 0)], "edge")])
        self._frames.append(Pillow.fromarray(frame[..., ::-1]))
        self._durations.append(duration)


def _key_frames(states: list[State], spacing: float) -> Iterator[tuple[State, int]]:
    """Chooses states evenly along the hand's path, and those at the bin and at the nest."""
    hand = np.array([[s.links[link][:3, 3] for link in ("gripper", cell.FLANGE)] for s in states])
    tips, steps = hand[:, 0], np.linalg.norm(np.diff(hand, axis=0), axis=2).max(axis=1)
    turning_points = {int(tips[:, 2].argmin())}
    if (to_nest := np.linalg.norm(tips - cell.STATION, axis=1)).min() < cell.DIAL_RADIUS / 2:
        turning_points.add(int(to_nest.argmin()))
    distance = 0.0
    for index, step in enumerate(steps):
        distance += step
        if index in turning_points or distance > spacing:
            distance = 0.0
            yield states[index], TURNING_POINT_MS if index in turning_points else FRAME_MS
