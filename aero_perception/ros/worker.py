"""A thread that always works on the newest frame."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class NewestFrameWorker(Generic[Item]):
    """A worker with at most one waiting frame, so that latency cannot build up."""

    def __init__(
        self, process: Callable[[Item], None], lane: Callable[[Item], Hashable] = lambda _: None
    ) -> None:
        """A frame displaces only one of its own `lane`, and the lanes take turns."""
        self._process, self._lane = process, lane
        self._changed = threading.Condition()
        self._waiting: dict[Hashable, Item] = {}
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="detector", daemon=True)
        self._thread.start()

    def offer(self, frame: Item) -> bool:
        """Hand over a frame. Returns whether it displaced one that was still waiting."""
        with self._changed:
            displaced = (lane := self._lane(frame)) in self._waiting
            self._waiting[lane] = frame
            self._changed.notify()
        return displaced

    def close(self) -> None:
        """Discard the waiting frame, and return once the frame in hand is finished."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        while (frame := self._take()) is not None:
            self._process(frame)

    def _take(self) -> Item | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closing or self._waiting)
            return None if self._closing else self._waiting.pop(next(iter(self._waiting)))
