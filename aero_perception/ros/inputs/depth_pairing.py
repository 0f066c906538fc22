"""Finds the depth image that belongs to a colour image."""

from __future__ import annotations

import threading
from collections import deque

from aero_perception.media.spatial import stamps_too_far_apart
from aero_perception.ros.inputs.frame import Frame

KEPT_DEPTHS, KEPT_STAMPS = 16, 64
KEPT_BYTES = 80_000_000
MAX_TRANSPORT_SECONDS = 2.0  # between the arrivals of a pair, beyond what their stamps differ by


class DepthPairing:
    """The executor adds to it, and one worker waits on it."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._depths: deque[Frame] = deque(maxlen=KEPT_DEPTHS)
        self._image_stamps: deque[int] = deque(maxlen=KEPT_STAMPS)
        self._closed = False

    def add_image(self, image: Frame) -> None:
        with self._changed:
            if self._image_stamps and image.stamp_ns < self._image_stamps[-1]:
                # A bag has looped. Only depth that ran ahead of this image is of the new pass.
                last = self._image_stamps[-1]
                if self._depths and 2 * self._depths[-1].stamp_ns > last + image.stamp_ns:
                    self._depths.clear()
                self._image_stamps.clear()
            self._image_stamps.append(image.stamp_ns)

    def add_depth(self, depth: Frame) -> None:
        with self._changed:
            if self._depths and depth.stamp_ns < self._depths[-1].stamp_ns:
                self._depths.clear()
            self._depths.append(depth)
            while len(self._depths) > max(2, KEPT_BYTES // max(1, len(depth.message.data))):
                self._depths.popleft()
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def wait_for(self, image: Frame, tolerance: float, patience: float) -> Frame | str:
        """The image's depth, or why there is none. Both limits are in seconds."""

        def decided() -> bool:
            overtaken = self._depths and self._depths[-1].stamp_ns > image.stamp_ns
            return bool(self._closed or overtaken or self._partner(image, tolerance))

        with self._changed:
            self._changed.wait_for(decided, patience)
            return self._partner(image, tolerance) or self._explain(image, tolerance)

    def _partner(self, image: Frame, tolerance: float) -> Frame | None:
        """Depth that is nearer to another image is that one's: it may show the previous pile."""
        for depth in sorted(
            self._depths, key=lambda d: (abs(d.stamp_ns - image.stamp_ns), -d.arrival)
        ):
            apart = abs(depth.stamp_ns - image.stamp_ns)
            if apart > tolerance * 1e9:
                break
            in_time = abs(depth.arrival - image.arrival) <= tolerance + MAX_TRANSPORT_SECONDS
            if in_time and all(apart <= abs(depth.stamp_ns - s) for s in self._image_stamps):
                return depth
        return None

    def _explain(self, image: Frame, tolerance: float) -> str:
        if not self._depths:
            return "no depth image has arrived"
        apart = min(abs(depth.stamp_ns - image.stamp_ns) for depth in self._depths) / 1e9
        if apart <= tolerance:
            return "no depth image has arrived for this image"
        return stamps_too_far_apart(apart, tolerance)
