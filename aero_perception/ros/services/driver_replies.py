"""Reads whether a camera driver's reply reports a failure, in the ways that drivers do."""

from __future__ import annotations

from typing import Any

_TEXT_FIELDS = ("message", "error_description", "error_message")


def reported_failure(reply: Any) -> str | None:
    """The cause in a service's response or an action's result, or None if it reports none."""
    if not getattr(reply, "success", True):
        return _text(reply) or "it gave no reason"
    for field in ("error_code", "return_code", "error"):
        status: Any = getattr(reply, field, None)
        if isinstance(status, int):  # Mech-Eye
            code, holder = status, reply
        elif hasattr(status, "value"):  # Roboception, where a positive value is only a warning
            code, holder = min(status.value, 0), status
        else:  # Ensenso
            code, holder = getattr(status, "code", 0), status
        if code:
            return f"{_text(holder) or 'it gave no reason'} ({field} {code})"
    return None


def _text(holder: Any) -> str:
    return next(filter(None, (str(getattr(holder, name, "")) for name in _TEXT_FIELDS)), "")
