"""How the benchmarks learn where a frame's time goes, without a parameter in every function."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

StageTimer = Callable[[str], None]  # called with a stage's name as that stage ends

_timer: ContextVar[StageTimer | None] = ContextVar("stage_timer", default=None)


def end_stage(name: str) -> None:
    if timer := _timer.get():
        timer(name)


@contextmanager
def timing_stages(timer: StageTimer) -> Iterator[None]:
    token = _timer.set(timer)
    try:
        yield
    finally:
        _timer.reset(token)
