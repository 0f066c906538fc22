"""Tracks one mount from frame to frame, and gives its position only while it is in view."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.cart_ranging import Measurement

# The state is the slopes x/z and y/z and the logarithm of z, in which a camera's errors are
# independent of one another. These say how fast a cart can change them.
SPEED_DEVIATION = np.array([0.5, 0.3, 1.0])
ACCELERATION_DEVIATION = np.array([1.5, 0.8, 1.0])
# A measurement is of the followed mount within this many of its widths, and this factor in range.
GATE_WIDTHS, GATE_SLOPE, GATE_LOG_RANGE = 0.75, 0.02, 0.25
LOST_AFTER = 1.0  # seconds without a measurement, after which the mount must be confirmed again
# For this long, only a mount near the lost one can follow it, so that the cart does not swerve.
HOLD_PLACE = 3.0


def _state(position: Floats) -> Floats:
    return np.array([position[0] / position[2], position[1] / position[2], np.log(position[2])])


class SteadyFilter:
    """A constant-velocity Kalman filter for each of several independent coordinates."""

    def __init__(self, state: Floats, variances: Floats, speed_deviations: Floats) -> None:
        self.state, self.speed = state, np.zeros(len(state))
        self._variance, self._shared = variances, np.zeros(len(state))
        self._speed_variance = speed_deviations**2

    def predicted(self, step: float, accelerations: Floats) -> tuple[Floats, Floats]:
        """The state `step` seconds on, and its variances. `accelerations` are deviations."""
        variance = self._variance + step * (2 * self._shared + step * self._speed_variance)
        return self.state + step * self.speed, variance + accelerations**2 * step**4 / 4

    def update(self, seen: Floats, variances: Floats, step: float, accelerations: Floats) -> None:
        (expected, variance), noise = self.predicted(step, accelerations), accelerations**2
        shared = self._shared + step * self._speed_variance + noise * step**3 / 2
        innovation, innovation_variance = seen - expected, variance + variances
        self.state = expected + variance / innovation_variance * innovation
        self.speed = self.speed + shared / innovation_variance * innovation
        self._variance, self._shared = (
            part * (1 - variance / innovation_variance) for part in (variance, shared)
        )
        self._speed_variance = (
            self._speed_variance + noise * step**2 - shared**2 / innovation_variance
        )


class _Track(SteadyFilter):
    def __init__(self, measurement: Measurement, time: float) -> None:
        super().__init__(_state(measurement.position), _variances(measurement), SPEED_DEVIATION)
        self.time, self.measurements, self.size = time, 1, measurement.size

    @property
    def position(self) -> Floats:
        return np.append(self.state[:2], 1) * np.exp(self.state[2])

    def distance(self, measurement: Measurement, time: float) -> float:
        """The distance of a measurement from the track.

        It is below 1 inside the gate, which widens with time.
        """
        elapsed = time - self.time
        driven_on = self.state + self.speed * min(elapsed, LOST_AFTER)
        # A cart that has lost its target is told to stop, so it may be anywhere on the way there.
        expected = _state(measurement.position).clip(*np.sort([self.state, driven_on], axis=0))
        slope = GATE_WIDTHS * self.size[0] / np.exp(self.state[2]) + GATE_SLOPE
        gate = [slope, slope, GATE_LOG_RANGE] + 0.2 * SPEED_DEVIATION * elapsed
        return float((np.abs(_state(measurement.position) - expected) / gate).max())

    def add(self, measurement: Measurement, time: float) -> None:
        seen = _state(measurement.position), _variances(measurement)
        self.update(*seen, time - self.time, ACCELERATION_DEVIATION)
        self.time, self.measurements = time, self.measurements + 1
        if measurement.whole:
            self.size = measurement.size


def _variances(measurement: Measurement) -> Floats:
    bearing = measurement.bearing_deviation
    return np.square([bearing, bearing, measurement.range_deviation])


@dataclass(frozen=True)
class Target:
    position: Floats  # filtered
    index: int  # of the measurement that it rests on


class MountTracker:
    """Confirms and tracks one mount at a time. Times are the images' stamps, in seconds."""

    def __init__(self) -> None:
        self._track: _Track | None = None
        self._confirmed: _Track | None = None  # the last track that gave a target
        self._confirmed_size: Floats | None = None

    @property
    def known_size(self) -> Floats | None:
        """The mount's measured size.

        It outlasts the track, as a close cart never sees all of it.
        """
        return self._confirmed_size if self._track is None else self._track.size

    def holds_a_place(self, time: float) -> bool:
        """Whether only a measurement near the confirmed mount can become the target."""
        return self._confirmed is not None and 0 < time - self._confirmed.time <= HOLD_PLACE

    def follow(
        self, measurements: Sequence[Measurement], time: float, confirm: int
    ) -> Target | str:
        """Updates the track with one frame's measurements, the best first.

        Returns the target, or the reason why there is none.
        """
        track = self._track
        if track is not None and not 0 < time - track.time <= LOST_AFTER:
            track = self._track = None
        held = self._confirmed = self._confirmed if self.holds_a_place(time) else None

        reference = track or held
        distances = [reference.distance(each, time) if reference else 0.0 for each in measurements]
        if not measurements or min(distances) > 1:
            if track is not held:
                self._track = None  # confirming takes frames in a row
            if not measurements:
                return "the mount is lost" if held else "no mount is in view"
            return "the mount is lost, and what is seen is elsewhere"
        index = int(np.argmin(distances))
        if track is None:
            track = self._track = _Track(measurements[index], time)
        else:
            track.add(measurements[index], time)
        if track.measurements < confirm:
            return f"confirming the mount: seen in {track.measurements} of {confirm} frames"
        self._confirmed, self._confirmed_size = track, track.size
        return Target(track.position, index)
