"""Counts what happens to frames, and says what is wrong with the stream."""

import statistics
import threading
import time
from collections import Counter, deque
from typing import NamedTuple

from aero_perception.media.camera_images import FROZEN_AFTER_REPEATS
from aero_perception.ros.inputs.frame import Frame

RECENT_SECONDS = 5.0
FROZEN_IMAGE = (
    "the image is frozen: the same picture arrives again and again; "
    "check the driver, or set noiseless_camera for a simulator"
)


class _Timing(NamedTuple):
    time: float  # time.monotonic()
    latency: float  # seconds from the frame's arrival to its published result


class StreamHealth:
    """The stream's statistics since activation. The executor and the worker both write to it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._start = time.monotonic()
        self._counts = Counter(received=0, processed=0, dropped=0, bad=0)
        self._timings: deque[_Timing] = deque(maxlen=1000)
        self._located_at: deque[float] = deque(maxlen=1000)
        self._internal_error, self._internal_error_time = "", 0.0
        self.latest: Frame | None = None
        self._stamp_repeats = 0
        self._fault = ""
        self._fault_time = 0.0
        self._lost_at = -RECENT_SECONDS
        self._last_was_bad = False

    def received(self, frame: Frame, lost_before: int | None) -> None:
        previous = self.latest
        same_stamp = previous is not None and previous.stamp_ns == frame.stamp_ns
        with self._lock:
            self._counts["received"] += 1
            if lost_before is not None and previous is not None:
                self._counts["lost"] += lost_before
                self._lost_at = frame.arrival if lost_before else self._lost_at
            self._stamp_repeats = self._stamp_repeats + 1 if same_stamp else 0
            self.latest = frame

    def dropped(self) -> None:
        with self._lock:
            self._counts["dropped"] += 1

    def published(self, frame: Frame) -> None:
        now = time.monotonic()
        with self._lock:
            self._counts["processed"] += 1
            self._timings.append(_Timing(now, now - frame.arrival))
            self._last_was_bad = False

    def located(self) -> None:
        with self._lock:
            self._located_at.append(time.monotonic())

    def failed(self, cause: str) -> None:
        with self._lock:
            self._internal_error, self._internal_error_time = cause, time.monotonic()

    def errors(self) -> list[str]:
        with self._lock:
            since_then = time.monotonic() - self._internal_error_time
            # It stays on show while no frame follows, as with a triggered camera.
            is_last = self.latest is not None and self.latest.arrival <= self._internal_error_time
            shown = self._internal_error and (since_then < RECENT_SECONDS or is_last)
            return [self._internal_error] if shown else []

    def skipped(self, cause: str) -> None:
        with self._lock:
            self._counts["bad"] += 1
            self._fault, self._fault_time = cause, time.monotonic()
            self._last_was_bad = True

    def figures(self, with_3d: bool) -> dict[str, str]:
        with self._lock:
            since = time.monotonic() - RECENT_SECONDS
            recent = [each for each in self._timings if each.time >= since]
            figures = {f"frames_{name}": str(count) for name, count in self._counts.items()}
            located = [moment for moment in self._located_at if moment >= since]
            latest = self.latest
        figures["rate_hz"] = _rate([each.time for each in recent])
        if with_3d:
            figures["rate_3d_hz"] = _rate(located)
        if recent:
            figures["latency_ms"] = f"{1e3 * statistics.median(a.latency for a in recent):.1f}"
        if latest is not None and latest.stamp_ns:
            figures["stamp_age_ms"] = f"{1e3 * latest.age_on_arrival:.1f}"
        return figures

    def warnings(self, stale_after: float, camera_streams: bool) -> list[str]:
        with self._lock:
            now, latest = time.monotonic(), self.latest
            if latest is None:
                silence = f"no frame has arrived in the {now - self._start:.1f} s since activation"
                return [silence] if camera_streams else []
            found = []
            if camera_streams and now - latest.arrival > stale_after:
                found.append(f"no frame for {now - latest.arrival:.1f} s")
            if self._fault and (self._last_was_bad or now - self._fault_time < RECENT_SECONDS):
                found.append(f"skipped a bad frame: {self._fault}")
            if now - self._lost_at < RECENT_SECONDS:
                found.append("DDS lost frames on their way from the camera")
            if latest.frozen:
                found.append(FROZEN_IMAGE)
            if self._stamp_repeats >= FROZEN_AFTER_REPEATS and latest.stamp_ns:
                found.append("the stamps do not advance")
        return found + _header_warnings(latest, stale_after)


def _rate(times: list[float]) -> str:
    return f"{(len(times) - 1) / (times[-1] - times[0]) if len(times) > 1 else 0:.1f}"


def _header_warnings(frame: Frame, stale_after: float) -> list[str]:
    found = []
    age = frame.age_on_arrival
    if frame.stamp_ns == 0:
        found.append("the stamp is 0")
    elif frame.arrival_ros_ns == 0:
        found.append("use_sim_time is set, but no time has come on /clock")
    elif age > stale_after:
        found.append(f"stale stamps, {age:.1f} s old: check the camera's clock and use_sim_time")
    elif -age > stale_after:
        found.append(f"stamps are {-age:.1f} s ahead: check the camera's clock and use_sim_time")
    if not frame.message.header.frame_id.strip():
        found.append("the frame id is blank")
    return found
