"""Clocks and summaries for the benchmarks. Times are in milliseconds."""

from __future__ import annotations

import platform
import re
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from aero_perception.core.stage_timer import StageTimer

# The contenders' thread pools spin for a moment after their work, and would slow each other.
SETTLE_SECONDS = 0.25

Result = TypeVar("Result")


class Stopwatch:
    def __init__(self) -> None:
        self.laps: dict[str, list[float]] = defaultdict(list)
        self._last = 0.0

    def start(self) -> StageTimer:
        self._last = time.perf_counter()
        return self._lap

    def _lap(self, stage: str) -> None:
        before, self._last = self._last, time.perf_counter()
        self.laps[stage].append((self._last - before) * 1000)


def in_turns(
    contenders: Mapping[str, tuple[Callable[[], object], int]], rounds: int
) -> dict[str, list[float]]:
    """Times the contenders in turns, each so many times a round, so that a busy spell hits all."""
    watch = Stopwatch()
    for work, _ in contenders.values():
        work()
    for _ in range(rounds):
        for name, (work, repeats) in contenders.items():
            time.sleep(SETTLE_SECONDS)
            for _ in range(repeats):
                lap = watch.start()
                work()
                lap(name)
    return watch.laps


def spread(times: ArrayLike) -> dict[str, float]:
    median, p99 = np.percentile(np.asarray(times), [50, 99]).tolist()
    return {"median": median, "p99": p99}


def processor_name() -> str:
    named = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    return named[1] if named else platform.machine()


def timed(work: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    """Calls `work`, and returns its result and the time that it took."""
    started = time.perf_counter()
    result = work(*arguments)
    return result, 1000 * (time.perf_counter() - started)
