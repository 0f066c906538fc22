"""What the planner wants of a capture, with `parts` set."""

from __future__ import annotations

from dataclasses import dataclass

from aero_perception.picking.assessment import PickRules
from aero_perception.picking.tools.tool import Tool


@dataclass(frozen=True)
class Request:
    tool: Tool | None  # without one, parts are verified, and none is a pick
    rules: PickRules
    names: tuple[str, ...] = ()  # of the wanted parts; none means all
    enough: int = 0  # picks, after which nothing more is fitted; 0 fits all
    threads: int | None = None  # the most that may fit at once; None for no limit
