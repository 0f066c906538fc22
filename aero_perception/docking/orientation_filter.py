"""Steadies the followed mount's orientation, without lagging when the cart turns."""

from __future__ import annotations

import math

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.fitting.pixels import line_of_sight
from aero_perception.geometry.cart_orientation import FACING, Orientation
from aero_perception.geometry.cart_tracking import LOST_AFTER, SteadyFilter
from aero_perception.geometry.sampling import unit
from aero_perception.shapes.symmetry import about_z

# The state is the side from which the mount is seen, which only driving changes, and the roll about
# the line of sight. A turn of the cart is left to the bearing, which is far better measured.
SPEED_DEVIATION = np.array([0.1, 0.1, 0.3])
SIDEWAYS_ACCELERATION, ROLL_ACCELERATION = 0.2, 1.0  # in m/s² and rad/s²
GATE = 4.0  # deviations


class OrientationFilter:
    def __init__(self) -> None:
        self._filter: SteadyFilter | None = None
        self._time, self._doubted = 0.0, False

    def follow(
        self, seen: Orientation, seen_at: Floats, position: Floats, time: float
    ) -> Floats | None:
        """The rotation that goes with the filtered `position`, or None if `seen` jumps.

        `seen_at` is this frame's own position. After two jumps in a row it starts again.
        """
        sight = line_of_sight(seen_at)
        state, step = _state(seen.rotation, sight), time - self._time
        variances = (sight.T @ seen.covariance @ sight).diagonal()[[1, 0, 2]]
        sideways = SIDEWAYS_ACCELERATION / np.linalg.norm(position)
        accelerations = np.array([sideways, sideways, ROLL_ACCELERATION])
        steady = self._filter if 0 < step <= LOST_AFTER else None
        if steady is not None:
            expected, spread = steady.predicted(step, accelerations)
            if ((state - expected) ** 2 < GATE**2 * (spread + variances)).all():
                steady.update(state, variances, step, accelerations)
            elif self._doubted:
                steady = None
            else:
                self._doubted = True
                return None
        self._filter = steady or SteadyFilter(state, variances, SPEED_DEVIATION)
        self._time, self._doubted = time, False
        return _rotation(self._filter.state, line_of_sight(position))


def _state(rotation: Floats, sight: Floats) -> Floats:
    side = FACING @ rotation.T @ sight[:, 2]
    roll = sight.T @ rotation @ FACING @ line_of_sight(side)
    return np.append(np.arctan2(side[:2], side[2]), math.atan2(roll[1, 0], roll[0, 0]))


def _rotation(state: Floats, sight: Floats) -> Floats:
    side = unit(np.append(np.tan(state[:2]), 1))
    return sight @ about_z(state[2:])[0] @ line_of_sight(side).T @ FACING
