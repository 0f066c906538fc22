"""How the benchmarks learn where a frame's time goes."""

from collections.abc import Callable

Lap = Callable[[str], None]  # called with a stage's name as that stage ends


def no_lap(stage: str) -> None:
    """For everyone who is not timing."""
