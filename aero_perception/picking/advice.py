"""Finds the sizes of the tool with which a capture without a pick would have some.

Nothing is estimated: each count comes from planning the same capture with those parameters.
"""

from __future__ import annotations

import math
import time
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from aero_perception.core.parameters import Overridden, ParameterSource
from aero_perception.picking import parameters as settings
from aero_perception.picking.plan import Plan
from aero_perception.picking.tool_changes import Change, tool_changes

MOST_ADVICE = 2
KEPT_SHARE = 0.5  # of the picks of the greatest change, which a lesser one must still give

_Steps = tuple[int, ...]  # for each size, how many of its changes on; 0 leaves it as it is


class Advice(NamedTuple):
    changes: tuple[Change, ...]  # which are needed together
    parts: int
    bin: str | None = None  # its name, with `bins`

    def __str__(self) -> str:
        *others, last = (change.words for change in self.changes)
        sizes = f"{', '.join(others)} and {last}" if others else last
        parts = f"{self.parts} part{'s' * (self.parts > 1)}" + f" in {self.bin}" * bool(self.bin)
        return f"with {sizes}, {parts} could be picked"

    def record(self) -> dict[str, Any]:
        values = {s.name: value for change in self.changes for s, value in change.values.items()}
        return {"parameters": values, "parts": self.parts} | ({"bin": self.bin} if self.bin else {})


def advise(plan: Plan, parameters: ParameterSource, deadline: float = math.inf) -> list[Advice]:
    """The tool sizes that would give picks, alone or else together.

    `deadline` is by time.monotonic().
    """
    if plan.tool is None or plan.stuck is None:
        return []
    sizes = tool_changes(parameters, plan.tool)
    quick, thorough = (_Trials(plan, parameters, sizes, deadline, slow) for slow in (False, True))
    easiest_first = range(len(sizes))[::-1]
    if found := quick.alone(easiest_first):
        return found
    if found := quick.together():
        return [*thorough.alone(easiest_first[:2])[:1], *found]
    if thorough.picks(thorough.greatest):
        return thorough.alone(easiest_first) or thorough.together()
    return []


class _Trials:
    """Plans with other sizes. Trying the `last_resorts` too makes each ten times slower."""

    def __init__(
        self,
        plan: Plan,
        parameters: ParameterSource,
        sizes: list[list[Change]],
        deadline: float,
        last_resorts: bool,
    ) -> None:
        self._plan, self._parameters, self._sizes = plan, parameters, sizes
        self._deadline, self._last_resorts = deadline, last_resorts
        self.greatest = tuple(map(len, sizes))
        self._picks = {(0,) * len(sizes): 0}

    def alone(self, sizes: Iterable[int]) -> list[Advice]:
        """The first of those sizes that each help by themselves."""
        choices = (tuple(n * (i == size) for i, n in enumerate(self.greatest)) for size in sizes)
        return [self._least(steps) for steps in islice(filter(self.picks, choices), MOST_ADVICE)]

    def together(self) -> list[Advice]:
        return [self._least(self.greatest)] if self.picks(self.greatest) else []

    def picks(self, steps: _Steps) -> int:
        """The number of picks with these sizes, or 0 if there is no time left to try."""
        if steps not in self._picks and time.monotonic() < self._deadline:
            values = {s: v for change in self._changes(steps) for s, v in change.values.items()}
            tool = settings.tool(Overridden(self._parameters, values))
            self._picks[steps] = self._plan.picks_with(tool, self._last_resorts) if tool else 0
        return self._picks.get(steps, 0)

    def _least(self, steps: _Steps) -> Advice:
        """The least change that still helps, found by bisecting each size."""
        enough = KEPT_SHARE * self.picks(steps)
        for size in range(len(steps)):
            too_little, tried = -1, 0
            while tried < steps[size]:
                if self.picks(lesser := (*steps[:size], tried, *steps[size + 1 :])) >= enough:
                    steps = lesser
                else:
                    too_little = tried
                tried = max((too_little + steps[size]) // 2, too_little + 1)
        return Advice(self._changes(steps), self.picks(steps))

    def _changes(self, steps: _Steps) -> tuple[Change, ...]:
        return tuple(size[step - 1] for size, step in zip(self._sizes, steps, strict=True) if step)
