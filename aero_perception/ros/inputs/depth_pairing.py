"""Pairs images with their depth, at any ratio of their rates."""

from __future__ import annotations

import threading
import time
from collections import deque
from dataclasses import replace

from aero_perception.media.spatial import stamps_too_far_apart
from aero_perception.ros.inputs.frame import Frame

KEPT_DEPTHS, KEPT_STAMPS = 16, 256
KEPT_DEPTH_BYTES = 80_000_000
KEPT_IMAGE_BYTES = 280_000_000  # 3 s of 1280x960 colour at 25 Hz
MAX_TRANSPORT_SECONDS = 3.0  # between the arrivals of a pair, beyond what their stamps differ by
LAG_MEMORY_SECONDS = 5.0  # after this long without a pair, depth is missing and no longer just late


class DepthPairing:
    """Matches images with depth images by stamp. The executor adds both, and one worker waits.

    While depth keeps pace, the worker waits for the depth of the image in hand. Depth *lags* if it
    skips images, or comes later than the worker waits. The image in hand is then seldom the one
    that gets depth, so images are kept, and `new_pair` gives each one whose depth has come.
    All limits are in seconds.
    """

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._depths: deque[Frame] = deque(maxlen=KEPT_DEPTHS)
        self._image_stamps: deque[tuple[int, int]] = deque(maxlen=KEPT_STAMPS)  # and its trigger's
        self._unpaired: deque[Frame] = deque()  # the images since the last one that got depth
        self._lags_until = 0.0
        self._closed = False

    @property
    def lags(self) -> bool:
        return time.monotonic() < self._lags_until

    def add_image(self, image: Frame) -> None:
        with self._changed:
            if self._image_stamps and image.stamp_ns < (last := self._image_stamps[-1][0]):
                # A bag has looped. Only depth that ran ahead of this image is of the new pass.
                if self._depths and 2 * self._depths[-1].stamp_ns > last + image.stamp_ns:
                    self._depths.clear()
                self._image_stamps.clear()
                self._unpaired.clear()
            self._image_stamps.append((image.stamp_ns, image.trigger_ns))

    def keep(self, image: Frame, tolerance: float) -> None:
        """Holds an image that was added, for as long as its depth may still come."""
        with self._changed:
            self._unpaired.append(image)
            _keep_within(self._unpaired, KEPT_IMAGE_BYTES)
            while image.arrival - self._unpaired[0].arrival > tolerance + MAX_TRANSPORT_SECONDS:
                self._unpaired.popleft()

    def add_depth(self, depth: Frame) -> None:
        with self._changed:
            if self._depths and depth.stamp_ns < self._depths[-1].stamp_ns:
                self._depths.clear()
            self._depths.append(depth)
            _keep_within(self._depths, KEPT_DEPTH_BYTES)
            self._changed.notify()

    def new_pair(self, tolerance: float, patience: float) -> Frame | None:
        """The kept image that the last message has completed, with its `depth`.

        It is None if there is none, or if a worker will wait for that depth itself.
        """
        with self._changed:
            if not (self._unpaired and self._depths):
                return None
            last = self._depths[-1].stamp_ns
            nearest = min(self._unpaired, key=lambda image: abs(image.stamp_ns - last))
            for image in (self._unpaired[-1], nearest):
                if depth := self._partner(image, tolerance):
                    break
            else:
                return None
            skipped = self._unpaired.index(image)
            for _ in range(skipped + 1):
                self._unpaired.popleft()
            lags = skipped or depth.arrival - image.arrival > patience
            self._lags_until = time.monotonic() + LAG_MEMORY_SECONDS if lags else 0.0
            self._changed.notify()
            return replace(image, depth=depth) if lags or image.deferred else None

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._unpaired.clear()
            self._changed.notify()

    def wait_for(self, image: Frame, tolerance: float, patience: float) -> Frame | str:
        """The image's depth, or why there is none."""

        def decided() -> bool:
            overtaken = self._depths and self._depths[-1].stamp_ns > image.stamp_ns
            return bool(self._closed or self.lags or overtaken or self._partner(image, tolerance))

        with self._changed:
            self._changed.wait_for(decided, patience)
            return self._partner(image, tolerance) or self._explain(image, tolerance)

    def _partner(self, image: Frame, tolerance: float) -> Frame | None:
        """The depth frame that belongs to an image, or None.

        Depth that is nearer to another image, or from before the camera was triggered for this one,
        is not taken: it may show the previous pile.
        """
        stamp = image.stamp_ns
        near = [
            (apart, depth)
            for depth in self._depths
            if (apart := abs(depth.stamp_ns - stamp)) <= tolerance * 1e9
            and depth.stamp_ns >= image.trigger_ns
            and abs(depth.arrival - image.arrival) <= tolerance + MAX_TRANSPORT_SECONDS
        ]
        for apart, depth in sorted(near, key=lambda each: (each[0], -each[1].arrival)):
            taken = depth.stamp_ns
            if all(apart <= abs(taken - s) for s, fired in self._image_stamps if fired <= taken):
                return depth
        return None

    def _explain(self, image: Frame, tolerance: float) -> str:
        if not self._depths:
            return "no depth image has arrived"
        apart = min(abs(depth.stamp_ns - image.stamp_ns) for depth in self._depths) / 1e9
        if apart <= tolerance:
            return "no depth image has arrived for this image"
        return stamps_too_far_apart(apart, tolerance)


def _keep_within(frames: deque[Frame], size: int) -> None:
    while len(frames) > max(2, size // max(1, len(frames[-1].message.data))):
        frames.popleft()
