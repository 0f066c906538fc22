"""Starts this package's programs as a user would, each in a process of its own."""

from __future__ import annotations

import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from aero_perception.bench.local_ros import BIN, running
from aero_perception.core.errors import AeroError

POLL_SECONDS = 0.5


def aero(
    arguments: Sequence[str | Path], log: Path, meanwhile: Callable[[], None] = lambda: None
) -> None:
    """Runs an `aero` command to its end, and calls `meanwhile` again and again until then."""
    with running([BIN / "aero", *arguments], log) as process:
        while process.poll() is None:
            meanwhile()
            time.sleep(POLL_SECONDS)
    require_success(process, log)


def require_success(process: subprocess.Popen[bytes], log: Path) -> None:
    """Raises if the program has ended with an error, quoting the end of its output."""
    if process.poll():
        last_lines = "\n".join(log.read_text(errors="replace").splitlines()[-5:])
        raise AeroError(f"A program of the simulated cell has failed. From {log}:\n{last_lines}")
