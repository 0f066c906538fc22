"""A plain controller. It knows the node's targets, its camera's place, and its own commands."""

from __future__ import annotations

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from aero_perception.bench.docking.course import STANDOFF
from aero_perception.core.arrays import Floats
from aero_perception.geometry.quaternions import pose_matrix

TICK = 0.02  # seconds between two commands
STALE_AFTER, BRAKING_TIME = 0.5, 0.15  # the wheels are to stand when a target turns stale
SLOWEST, FASTEST, SPEED_GAIN = 0.02, 0.35, 0.4  # m/s, and of the way that is left, each second
FASTEST_TURN, TURN_GAIN = 0.4, 2.5
LOOKAHEAD, LOOKAHEAD_SHARE = 0.02, 0.3  # metres, and of the way that is left
WIDEST_BEARING = math.radians(19)  # keeps the mount in the picture
# The side from which the mount is seen: its error in one target at the dock, and from wheel slip.
SIDE_DEVIATION, SLIP_DEVIATION = math.radians(0.4), 0.003  # the second in metres after 1 m
OUTLIER = 3.0  # deviations, beyond which a target counts for less
DWELL = 3.0  # seconds of fresh targets at the dock, before the cart says that it has docked
NEAR_ENOUGH, STRAIGHT_ENOUGH = 0.0015, math.radians(0.1)
RETRIES, BACKING, BACKING_SPEED = 3, 0.12, 0.1  # more metres, the further it is aside


class Command(NamedTuple):
    speed: float = 0.0
    turn: float = 0.0  # radians a second, to the left


class _Belief(NamedTuple):
    distance: float  # to the mount, over the floor
    bearing: float  # of the mount, to the left of the cart's heading
    side: float  # of the line of sight, to the left of the bay's axis
    side_variance: float

    def after(self, command: Command) -> _Belief:
        way = command.speed * TICK
        swing = way * math.sin(self.bearing) / self.distance
        return _Belief(
            self.distance - way * math.cos(self.bearing),
            self.bearing + swing - command.turn * TICK,
            self.side + swing,
            self.side_variance + abs(way) * (SLIP_DEVIATION / self.distance) ** 2,
        )


class Controller:
    """Pursues a point on the mount's axis, and turns straight at the dock, or else backs up."""

    def __init__(self, to_cart: Floats) -> None:
        """`to_cart` turns the optical frame into the cart's. The camera is over the axle."""
        self._to_cart = to_cart
        self._belief: _Belief | None = None  # at the time of the newest target
        self._stamp = self._oriented_stamp = -math.inf
        self._commands: deque[tuple[float, Command]] = deque()  # since then
        self._dwelt, self._back_to = 0.0, 0.0
        self.retries, self.has_docked = 0, False

    def hear(self, stamp: float, position: Floats, quaternion: Floats) -> None:
        belief = self._belief
        while self._commands and self._commands[0][0] < stamp:
            command = self._commands.popleft()[1]
            belief = belief and belief.after(command)
        x, y, _ = self._to_cart @ position
        distance, bearing = math.hypot(x, y), math.atan2(y, x)
        side, variance = (belief.side, belief.side_variance) if belief else (0.0, 1.0)
        if np.any(quaternion):
            into_bay = -self._to_cart @ pose_matrix(position, quaternion)[:3, 2]
            error = bearing - math.atan2(into_bay[1], into_bay[0]) - side
            noise = (SIDE_DEVIATION * (distance / STANDOFF) ** 2.5) ** 2
            if (excess := abs(error) / OUTLIER / math.sqrt(noise + variance)) > 1:
                noise, variance = noise * excess, 2 * variance  # either of them may be wrong
            gain = variance / (variance + noise)
            side, variance, self._oriented_stamp = side + gain * error, variance * (1 - gain), stamp
        self._belief, self._stamp = _Belief(distance, bearing, side, variance), stamp

    def command(self, now: float) -> Command:
        command = Command()
        if self._belief and now - self._stamp < STALE_AFTER - BRAKING_TIME:
            belief = self._belief
            for _, earlier in self._commands:  # they make up for the latency
                belief = belief.after(earlier)
            command = self._steer(belief)
        self._commands.append((now, command))
        return command

    def _steer(self, belief: _Belief) -> Command:
        left = belief.distance * math.cos(belief.side) - STANDOFF
        aside, heading = -belief.distance * math.sin(belief.side), belief.side - belief.bearing
        if self._back_to:
            self._back_to *= left < self._back_to
            return Command(-BACKING_SPEED, _turn(belief.bearing))
        if left > 0 and not self._dwelt:
            wanted = belief.side + math.atan(aside / (LOOKAHEAD + LOOKAHEAD_SHARE * left))
            error = belief.bearing - np.clip(wanted, -WIDEST_BEARING, WIDEST_BEARING)
            speed = np.clip(SPEED_GAIN * left, SLOWEST, FASTEST) / (1 + (error / 0.15) ** 2)
            return Command(float(speed), _turn(error))
        self._dwelt += TICK
        is_straight = abs(heading) < STRAIGHT_ENOUGH
        if self._dwelt > DWELL and self._oriented_stamp == self._stamp and is_straight:
            if abs(aside) > NEAR_ENOUGH and self.retries < RETRIES:
                self.retries, self._dwelt, self._back_to = (
                    self.retries + 1,
                    0.0,
                    BACKING + 6 * abs(aside),
                )
            else:
                self.has_docked = True
            return Command()
        return Command(0.0, _turn(-heading))


def _turn(error: float) -> float:
    return float(np.clip(TURN_GAIN * error, -FASTEST_TURN, FASTEST_TURN))
