"""Tells two cameras on one topic from one camera whose frame id has changed."""

from __future__ import annotations

from typing import Any

from aero_perception.core.errors import GeometryError

# A frame id is remembered until both have passed, so that a slow or a triggered camera counts too.
MEMORY_SECONDS, MEMORY_FRAMES = 5.0, 4


def frame_id_of(message: Any) -> str:
    """The frame id of anything with a header, without the leading slash of ROS 1."""
    return str(message.header.frame_id).strip().lstrip("/")


class FrameIdHistory:
    """The frame ids seen lately on one topic. One thread adds to it, and any may check it."""

    def __init__(self) -> None:
        self.rivals: tuple[str, ...] = ()  # the frame ids that take turns, if any do
        self._last_seen: dict[str, tuple[float, int]] = {}  # the time, and the frame's number
        self._count = 0

    def add(self, frame_id: str, now: float) -> None:
        self._last_seen = {
            name: (time, number)
            for name, (time, number) in self._last_seen.items()
            if now - time < MEMORY_SECONDS or self._count - number < MEMORY_FRAMES
        }
        came_back = self._last_seen.get(frame_id, (now, self._count))[1] < self._count
        self._count += 1
        self._last_seen[frame_id] = now, self._count
        take_turns = len(self._last_seen) > 1 and (came_back or self.rivals)
        self.rivals = tuple(sorted(self._last_seen)) if take_turns else ()

    def check_one_camera(self) -> None:
        if rivals := self.rivals:
            raise GeometryError(
                f"images come in the frames {' and '.join(map(repr, rivals))}, so more than one "
                "camera publishes on the image topic: give each a topic of its own"
            )
