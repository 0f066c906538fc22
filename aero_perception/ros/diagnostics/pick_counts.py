"""Counts what a planner has asked the parts node, what it was told, and what it has reported."""

from __future__ import annotations

from collections import Counter

from aero_perception.core.status import Status
from aero_perception.ros.parts_result import PartsResult
from aero_perception.ros.result import Result


class PickCounts:
    """The counts of answers and failed picks since the node started, for the executor alone."""

    def __init__(self) -> None:
        self._answers: Counter[str] = Counter()
        self._reasons: Counter[str] = Counter()
        self._offered: Counter[str | None] = Counter()  # by the bins' names, as are the failures
        self._failed: Counter[str | None] = Counter()

    def add_answer(self, result: Result) -> None:
        self._answers[result.status.name] += 1
        if not (isinstance(result, PartsResult) and result.decision):
            return
        if result.status is Status.FOUND:
            self._offered[result.decision.picks[0].bin] += 1
        elif result.status is Status.NOTHING_PICKABLE:
            self._reasons.update(each.value for each in result.decision.reject_reasons.values())

    def add_failure(self, bin_name: str | None) -> None:
        self._failed[bin_name] += 1

    def figures(self, bin_names: list[str]) -> dict[str, str]:
        figures = {
            "calls": str(self._answers.total()),
            "answers": _listed(self._answers),
            "picks_offered": str(self._offered.total()),
            "picks_failed": str(self._failed.total()),
            "reasons": _listed(self._reasons),
        }
        for name in bin_names:
            figures[f"{name}/picks_offered"] = str(self._offered[name])
            figures[f"{name}/picks_failed"] = str(self._failed[name])
        return figures


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} ({count})" for name, count in counts.most_common())
