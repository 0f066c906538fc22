"""Tells a frame that comes a second time from a clock that has run backwards."""

from __future__ import annotations

from collections.abc import Callable

from aero_perception.ros.inputs.frame import Frame


class FrameOrder:
    """Remembers the newest frame that one stage of the pipeline has taken."""

    def __init__(self, on_rewind: Callable[[], None]) -> None:
        """`on_rewind` is called when stamps run backwards, as those of a looped bag do."""
        self._on_rewind = on_rewind
        self._arrival, self._stamp_ns = 0.0, 0

    def advance(self, frame: Frame) -> bool:
        """Takes a frame. Returns False if it, or one that arrived after it, was taken before."""
        if frame.arrival <= self._arrival:
            return False
        if frame.stamp_ns < self._stamp_ns:
            self._on_rewind()
        self._arrival, self._stamp_ns = frame.arrival, frame.stamp_ns
        return True
