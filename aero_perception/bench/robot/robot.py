"""The robot's program: take a part and set it upright into a nest, or stir.

It is the `Robot` of examples/grasp_client.py. It knows the cell's drawing, what the client tells
it, and how far its fingers are open. It never learns where a part truly is.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import cycle, pairwise, product

import numpy as np

from aero_perception.bench.robot import cell
from aero_perception.bench.robot.cell import rotated, shifted
from aero_perception.bench.robot.motion import Boxes, Envelope, MotionPlanner
from aero_perception.bench.robot.parts import Kind, kind_named
from aero_perception.bench.robot.world import Controller
from aero_perception.core.arrays import Floats
from aero_perception.core.errors import AeroError

UP = np.array([0.0, 0.0, 1.0])
# Heights and lengths, in metres.
ABOVE_BIN, ABOVE_NEST, WITHDRAWAL = 0.12, 0.06, 0.06
CARRIED = (0.07, 0.07, 0.03)  # an envelope for any part, wherever it is held
DROPS = np.arange(0.0005, 0.007, 0.001)  # from the part to the nest's floor, when it is let go
PLAY = 0.0005  # around the fingers
WIDTH_TOLERANCE = 0.002  # fingers that stop further from the part's width do not hold that part
# The hand leans by 40 degrees towards one finger, so a part that was gripped upright tips over.
REGRASP_HEIGHT, REGRASP_ROTATION = 0.08, rotated("zy", np.pi / 2, np.radians(140))
STIR_HEIGHT, STIR_STROKE = 0.001, 0.04
# Stroke after stroke: radians from the way to the bin's middle, and metres of run-up.
STROKES = ((0.0, 0.0), (0.7, 0.015), (-0.7, -0.004), (0.0, 0.015), (0.7, -0.004))
OFF_WALL = np.arange(0, 0.03, 0.003)  # further along the stroke, until the fingers clear the wall

# In MuJoCo's soft contacts a held part creeps, by about 0.5 mm in a swing at full speed.
CARRYING_SPEED = 0.3
YAWS, YAWS_TRIED = np.radians(np.arange(0, 360, 15)), 3
# At the nest, these are sines: a finger cannot be under the part, nor the hand come from below.
MAX_CLOSING_SLOPE, MAX_HAND_RISE = 0.35, 0.6


@dataclass(frozen=True)
class Plan:
    """All the moves of one pick, so that no part is lifted that cannot be set down."""

    kind: Kind
    part_pose: Floats
    opening: float
    width: float
    to_bin: Floats
    descent: Floats
    to_nest: Floats
    insertion: Floats
    withdrawal: Floats


class Robot:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._strokes = controller, cycle(STROKES)
        self.avoid([])
        self._parked = self._planner(None).tip_pose(cell.PARKED)

    def avoid(self, boxes: Boxes) -> None:
        """Takes the bin's floor and walls as obstacles."""
        self._bin_boxes, self._planner = boxes, cache(partial(MotionPlanner, boxes))

    def plan(
        self, name: str, part_pose: Floats, grasp_pose: Floats, opening: float, width: float
    ) -> Plan | None:
        """Plans a pick, or returns None if it is out of reach or cannot set the part upright."""
        kind = kind_named(name)
        for grasp in self._symmetric_grasps(grasp_pose):
            if (placing := self._placing(kind, np.linalg.inv(grasp) @ part_pose, opening)) is None:
                continue
            if (descent := _descent(self._planner(None), grasp)) is None:
                continue
            planner = self._planner(CARRIED)
            to_bin = planner.between(cell.PARKED, descent[0])
            to_nest = planner.between(descent[0], placing[0][0])
            if to_bin is not None and to_nest is not None:
                return Plan(kind, part_pose, opening, width, to_bin, descent, to_nest, *placing)
        return None

    def execute(self, plan: Plan) -> bool:
        """Runs a plan, and parks the arm. Returns whether the fingers held the part to the nest."""
        controller = self._controller
        controller.move_fingers(plan.opening)
        controller.present_nest(plan.kind.name)
        self._travel(plan.to_bin)
        self._slide(plan.descent)
        controller.move_fingers(0)
        if not self._holds(plan):
            controller.move_fingers(plan.opening)
        self._slide(plan.descent[::-1])
        if self._holds(plan):
            self._travel(plan.to_nest, CARRYING_SPEED)
        if held := self._holds(plan):
            self._slide(plan.insertion)
            controller.move_fingers(plan.opening)
            self._slide(plan.withdrawal)
        self._park()
        return held

    def regrasp(self, grasp_pose: Floats, opening: float) -> bool:
        """Takes a part and drops it on another side, in the bin's middle. False if out of reach."""
        planner, controller = self._planner(CARRIED), self._controller
        over_bin = shifted(np.append(self._bin_middle()[:2], REGRASP_HEIGHT)) @ REGRASP_ROTATION
        if (
            (descent := _descent(self._planner(None), self._symmetric_grasps(grasp_pose)[0]))
            is None
            or (to_bin := planner.between(cell.PARKED, descent[0])) is None
            or (tilted := planner.reach(over_bin)) is None
            or (to_drop := planner.between(descent[0], tilted)) is None
        ):
            return False
        controller.move_fingers(opening)
        self._travel(to_bin)
        self._slide(descent)
        controller.move_fingers(0)
        self._slide(descent[::-1])
        self._travel(to_drop)
        controller.move_fingers(cell.OPENING)
        self._park()
        return True

    def stir(self, position: Floats) -> None:
        """Drags the closed fingers through that place, towards the middle of the bin.

        With a run-up they plough through a heap. Without, they come down on the part, and the
        gripper gives way. That topples a standing part, and drags one away from a wall.
        """
        x, y, _ = self._bin_middle() - position
        angle, run_up = next(self._strokes)
        direction = rotated("z", np.arctan2(y, x) + angle)[:3, 0]
        # The envelope ends above the tips, which are meant to come this near to the floor.
        planner = self._planner(_fingers(0, reach=-0.005))
        for further in OFF_WALL:
            start = np.append((position + (further - run_up) * direction)[:2], STIR_HEIGHT)
            hand = shifted(start - self._parked[:3, 3]) @ self._parked
            if (
                (descent := _descent(planner, hand)) is not None
                and (stroke := planner.straight(descent[-1], STIR_STROKE * direction)) is not None
                and (ascent := planner.straight(stroke[-1], ABOVE_BIN * UP)) is not None
                and (to_bin := planner.between(cell.PARKED, descent[0])) is not None
            ):
                self._controller.move_fingers(0)
                self._travel(to_bin)
                for path in (descent, stroke, ascent):
                    self._slide(path)
                self._park()
                return

    def show(self, pose: Floats) -> Floats | None:
        """Moves the tip to a pose. Returns the flange's by the encoders, or None if it cannot."""
        planner = self._planner(CARRIED)
        if (joints := planner.reach(pose)) is None:
            return None
        if (path := planner.between(self._controller.joints, joints)) is None:
            return None
        self._travel(path)
        self._controller.wait(0.2)
        return planner.tip_pose(self._controller.joints) @ np.linalg.inv(cell.TIP)

    def _bin_middle(self) -> Floats:
        return np.mean([pose[:3, 3] for _, pose in self._bin_boxes], axis=0)

    def _symmetric_grasps(self, grasp: Floats) -> list[Floats]:
        """A grasp and its twin, half a turn about z, with the easier one for the wrist first."""
        both = [grasp, grasp @ rotated("z", np.pi)]
        return sorted(both, key=lambda each: -each[:3, 1] @ self._parked[:3, 1])

    def _placing(self, kind: Kind, in_hand: Floats, opening: float) -> tuple[Floats, Floats] | None:
        """The path down into the nest, as far as the fingers allow, and the path out of it."""
        planner = self._planner(_fingers(opening, reach=PLAY))
        for hand, drop in product(self._hands_at_nest(kind, in_hand), DROPS):
            if (
                (release := planner.reach(shifted(drop * UP) @ hand)) is not None
                and (ascent := planner.straight(release, ABOVE_NEST * UP)) is not None
                and (out := planner.straight(release, -WITHDRAWAL * hand[:3, 2])) is not None
            ):
                return ascent[::-1], out
        return None

    def _hands_at_nest(self, kind: Kind, in_hand: Floats) -> Iterator[Floats]:
        """The tip's poses that stand the part in its nest, the easiest for the arm first."""
        seated = shifted(cell.STATION + kind.height / 2 * UP)
        for end in (0, np.pi)[: 1 + kind.reversible]:
            hands = [seated @ rotated("xz", end, yaw) @ np.linalg.inv(in_hand) for yaw in YAWS]
            if abs(hands[0][2, 1]) < MAX_CLOSING_SLOPE and hands[0][2, 2] < MAX_HAND_RISE:
                hands.sort(
                    key=lambda h: -h[:3, 2] @ cell.OUTWARD - 0.1 * h[:3, 1] @ self._parked[:3, 1]
                )
                yield from hands[:YAWS_TRIED]

    def _holds(self, plan: Plan) -> bool:
        opening = self._controller.opening
        return PLAY < opening < plan.opening - PLAY and abs(opening - plan.width) < WIDTH_TOLERANCE

    def _park(self) -> None:
        planner = self._planner(_fingers(cell.OPENING, reach=PLAY))
        if (path := planner.between(self._controller.joints, cell.PARKED)) is None:
            raise AeroError("The simulated arm has found no way back to its parking place.")
        self._travel(path)

    def _travel(self, path: Floats, speed: float = 1.0) -> None:
        for start, end in pairwise(path):
            seconds = 0.2 + np.sqrt(np.abs(end - start).max())
            self._controller.follow(np.array([start, end]), seconds / speed)

    def _slide(self, path: Floats) -> None:
        self._controller.follow(path, 0.3 + 0.04 * len(path))
        self._controller.wait(0.05)


def _descent(planner: MotionPlanner, pose: Floats) -> Floats | None:
    """The approach path: straight along the hand's z, from above the bin to the pose."""
    offset = pose[:3, 2] * (pose[2, 3] - ABOVE_BIN) / pose[2, 2]
    above = planner.reach(shifted(-offset) @ pose)
    return None if above is None else planner.straight(above, offset)


def _fingers(opening: float, reach: float) -> Envelope:
    """The envelope of the fingers at that opening."""
    return cell.FINGER_WIDTH + 2 * PLAY, opening + 2 * (cell.FINGER_THICKNESS + PLAY), reach
