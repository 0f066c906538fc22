"""The parameter that says how to fire a camera."""

from __future__ import annotations

from typing import Any, NamedTuple

import yaml

from aero_perception.core.parameters import Setting, of_type


class TriggerStep(NamedTuple):
    name: str  # of a service or an action
    fields: dict[str, Any]  # of its request or goal, where they are not the defaults


def _step(text: str) -> TriggerStep:
    name, brace, rest = of_type(str)(text).partition("{")
    try:
        fields = yaml.safe_load(brace + rest) or {}
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError from error
    if not name.strip() or not isinstance(fields, dict):
        raise ValueError
    return TriggerStep(name.strip(), fields)


def _steps(value: Any) -> tuple[TriggerStep, ...]:
    return tuple(
        _step(text) for text in ([value] if isinstance(value, str) else value) if text != ""
    )


TRIGGER_SERVICE = Setting(
    "trigger_service",
    "",
    "What detect calls to fire the camera",
    "a service or an action, or a list of them, each as NAME or NAME {field: value}; '' for none",
    _steps,
)
