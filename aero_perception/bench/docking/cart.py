"""The cart as it truly moves: two driven wheels that lag and slip."""

from __future__ import annotations

import math

import numpy as np
from numpy.random import Generator

from aero_perception.bench.docking.controller import TICK, Command
from aero_perception.bench.docking.course import CartPose

HALF_TRACK = 0.25  # metres
MOTOR_LAG, ACCELERATION, BRAKING = 0.06, 0.8, 3.5  # seconds, and m/s² at a wheel
# Shares of each wheel's way, and of the cart's way sideways: one that lasts, and one that varies.
STEADY_SLIP, CHANGING_SLIP = np.array([0.02, 0.02, 0.005]), np.array([0.03, 0.03, 0.01])
SLIP_MEMORY = 0.5  # seconds


class Cart:
    def __init__(self, rng: Generator, pose: CartPose) -> None:
        self._rng, self.pose = rng, pose
        self._wheels = np.zeros(2)  # left and right, in m/s
        self._steady_slip, self._slip = rng.normal(0, STEADY_SLIP), rng.normal(0, CHANGING_SLIP)

    @property
    def is_moving(self) -> bool:
        return bool(self._wheels.any())

    def drive(self, command: Command) -> None:
        """Drives for one tick. A command of zeros applies the brakes."""
        if any(command):
            wanted = command.speed + np.array([-1, 1]) * command.turn * HALF_TRACK
            change = (wanted - self._wheels) / MOTOR_LAG
            self._wheels += TICK * change / max(1.0, np.abs(change).max() / ACCELERATION)
        else:
            self._wheels -= self._wheels.clip(-BRAKING * TICK, BRAKING * TICK)
        kept = math.exp(-TICK / SLIP_MEMORY)
        self._slip = kept * self._slip + math.sqrt(1 - kept**2) * self._rng.normal(0, CHANGING_SLIP)
        slip = self._steady_slip + self._slip
        left, right = self._wheels * (1 + slip[:2]) * TICK
        way, (x, y, heading) = (left + right) / 2, self.pose
        heading += (right - left) / (2 * HALF_TRACK)
        course = heading + slip[2]
        self.pose = CartPose(x + way * math.cos(course), y + way * math.sin(course), heading)
