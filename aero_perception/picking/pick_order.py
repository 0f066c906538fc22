"""What earlier frames and the planner's reports add to the order of the picks."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from typing import Any

from aero_perception.picking.assessment import PickAssessment

# About twice what noise moves a pick score from one frame to the next.
LEADER_BONUS = 0.2


class PickOrder:
    """Keeps the best pick in front while it is nearly as good, and failed ones at the back."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._leader: str | None = None
        self._retry_at: dict[str, float] = {}

    def report_failure(self, part_id: str, now: float, retry_after: float) -> None:
        with self._lock:
            self._retry_at = {key: due for key, due in self._retry_at.items() if due > now}
            self._retry_at[part_id] = now + retry_after

    def memory(self, now: float) -> dict[str, Any]:
        """Ready for JSON: the id that leads, and the ids that failed, the earliest first."""
        with self._lock:
            waiting = sorted((due, key) for key, due in self._retry_at.items() if due > now)
            return {"leader": self._leader, "failed": [key for _, key in waiting]}

    def recall(self, memory: Mapping[str, Any], now: float) -> None:
        """Takes on a `memory`, for a ranking at `now`."""
        with self._lock:
            self._leader = memory.get("leader")
            self._retry_at = {key: now + n for n, key in enumerate(memory.get("failed", ()), 1)}

    def rank(self, assessment: PickAssessment, ids: Sequence[str], now: float) -> list[int]:
        """The rows of the picks. Of failed parts, the one that failed first is tried first."""

        def place(row: int) -> tuple[float, bool, float]:
            bonus = LEADER_BONUS * (ids[row] == self._leader)
            due = max(self._retry_at.get(ids[row], now), now)
            return due, assessment.last_resort[row], -(assessment.pick_scores[row] + bonus)

        with self._lock:
            rows = sorted(assessment.picks.tolist(), key=place)
            if rows:
                self._leader = ids[rows[0]]
        return rows
