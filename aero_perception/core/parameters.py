"""Parameters, defined once for the nodes, their YAML files and Python, and their kinds."""

from __future__ import annotations

import difflib
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar, cast

from aero_perception.core.errors import InputError

Value = TypeVar("Value")


@dataclass(frozen=True, eq=False)
class Setting(Generic[Value]):
    """One parameter. `parse` raises ValueError or TypeError for whatever is not `allowed`."""

    name: str
    default: Any
    description: str
    allowed: str
    parse: Callable[[Any], Value]
    limits: tuple[float, float] | None = None  # shown by `ros2 param describe` and as a slider
    read_only: bool = False

    def checked(self, value: Any) -> Value:
        try:
            return self.parse(value)
        except (TypeError, ValueError):
            raise InputError(f"{self.name} must be {self.allowed}, not {value!r:.120}") from None


class ParameterSource(Protocol):
    """Gives the current value of a setting: a node's parameters, or fixed ones."""

    def __getitem__(self, setting: Setting[Value]) -> Value: ...


class FixedParameters:
    """Parameter values by name, checked on construction. The rest have their defaults."""

    def __init__(self, settings: Sequence[Setting[Any]], values: Mapping[str, Any]) -> None:
        by_name = {setting.name: setting for setting in settings}
        for name in values:
            if name not in by_name:
                nearest = difflib.get_close_matches(name, by_name, n=1)
                hint = f"; did you mean {nearest[0]}?" if nearest else ""
                raise InputError(f"There is no parameter {name}{hint}")
        self._values = {n: s.checked(values.get(n, s.default)) for n, s in by_name.items()}

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return cast(Value, self._values[setting.name])


class Overridden:
    """A parameter source with some settings overridden by values that are already parsed."""

    def __init__(self, source: ParameterSource, values: Mapping[Setting[Any], Any]) -> None:
        self._source, self._values = source, values

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return self._values[setting] if setting in self._values else self._source[setting]


def within(value: Any, low: float, high: float) -> float:
    if isinstance(value, bool) or not low <= value <= high:
        raise ValueError
    return float(value)


def whole(value: Any, low: int, high: int) -> int:
    if not within(value, low, high).is_integer():
        raise ValueError
    return int(value)


def of_type(kind: type) -> Callable[[Any], Any]:
    def parse(value: Any) -> Any:
        if not isinstance(value, kind):
            raise TypeError
        return value

    return parse


def names(value: Any) -> tuple[str, ...]:
    """Parses a list of names, or a text with commas between them."""
    entries = value.split(",") if isinstance(value, str) else list(value)
    if not all(isinstance(entry, str) for entry in entries):
        raise TypeError
    return tuple(filter(None, map(str.strip, entries)))


def flag(name: str, default: bool, description: str, read_only: bool = False) -> Setting[bool]:
    return Setting(name, default, description, "true or false", of_type(bool), read_only=read_only)


def text(name: str, description: str, allowed: str) -> Setting[str]:
    """A string parameter that is empty by default."""
    return Setting(name, "", description, allowed, of_type(str))


def choice(name: str, options: Sequence[str], description: str) -> Setting[str]:
    """A parameter that takes one of `options`. The first is the default."""
    allowed = f"{', '.join(options[:-1])} or {options[-1]}"
    return Setting(name, options[0], description, allowed, lambda v: options[options.index(v)])


def number(
    name: str, default: float, low: float, high: float, description: str, unit: str = ""
) -> Setting[float]:
    allowed = f"a number{unit and ' of ' + unit} from {low:g} to {high:g}"
    limits = float(low), float(high)
    return Setting(name, default, description, allowed, lambda v: within(v, low, high), limits)


def optional_length(name: str, low: float, high: float, description: str) -> Setting[float | None]:
    """A length parameter in which 0 means not set, since a parameter file cannot say None."""

    def parse(value: Any) -> float | None:
        return within(value, low, high) if within(value, 0, high) else None

    allowed = f"a number of metres from {low:g} to {high:g}, or 0 for not set"
    return Setting(name, 0.0, description, allowed, parse, limits=(0.0, float(high)))


def triple(
    name: str, default: list[float], description: str, allowed: str, is_valid: Callable[..., bool]
) -> Setting[tuple[float, ...]]:
    def parse(value: Any) -> tuple[float, ...]:
        numbers = tuple(within(part, -math.inf, math.inf) for part in value)
        if len(numbers) != 3 or not all(map(math.isfinite, numbers)) or not is_valid(*numbers):
            raise ValueError
        return numbers

    return Setting(name, default, description, f"three numbers {allowed}", parse)


def numbers(
    name: str, group: int, description: str, allowed: str, is_valid: Callable[..., bool]
) -> Setting[tuple[float, ...]]:
    """A parameter that is a flat list of groups of `group` numbers.

    ROS 2 has no nested lists. All zeros mean no group.
    """

    def parse(value: Any) -> tuple[float, ...]:
        if not any(flat := tuple(within(part, -math.inf, math.inf) for part in value)):
            return ()
        groups = [flat[start : start + group] for start in range(0, len(flat), group)]
        if len(flat) % group or not all(is_valid(*each) for each in groups):
            raise ValueError
        return flat

    return Setting(name, [0.0] * group, description, allowed, parse)
