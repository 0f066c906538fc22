"""Each peer's own virtual environment, which keeps its code out of ours, and its process."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
# With our versions of torch and OpenVINO, so that only the detectors differ.
ULTRALYTICS = ("ultralytics-opencv-headless==8.4.190", "openvino", "nncf", "pycocotools")
ULTRALYTICS_PACKAGES = ("-c", str(HERE.parents[1] / "constraints.txt"), *ULTRALYTICS)
# The ROS 2 wheels set these for our interpreter, and they would break another.
OURS_ALONE = ("LD_LIBRARY_PATH", "_ROS_WHEELS_BOOTSTRAP_COMPLETE", "PYTHONPATH")
OFFLINE = {"YOLO_OFFLINE": "1", "OPENVINO_TELEMETRY_OPTOUT": "1"}
# Freed memory is kept. Otherwise the peers lose time to page faults.
KEEP_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "1000000000", "MALLOC_TRIM_THRESHOLD_": "4000000000"}


def peer_variables(threads: int) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name not in OURS_ALONE}
    return inherited | OFFLINE | KEEP_MEMORY | {"OMP_NUM_THREADS": str(threads)}


def install(environment: Path, packages: Sequence[str]) -> None:
    """Makes a peer's environment, unless it exists. Delete one whose installation failed."""
    if environment.exists():
        return
    pip = [str(environment / "bin/pip"), "install", *packages]
    for command in ([sys.executable, "-m", "venv", str(environment)], pip):
        subprocess.run(command, env=peer_variables(1), check=True)


def peer_command(environment: Path, script: str, *arguments: object) -> list[str]:
    return [str(word) for word in (environment / "bin/python", HERE / script, *arguments)]


class Worker:
    """A program that answers through serving.py. It ends with `stack`."""

    def __init__(self, command: list[str], threads: int, log: Path, stack: ExitStack) -> None:
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self._log, errors = log, stack.enter_context(log.open("w"))
        self._process = stack.enter_context(
            subprocess.Popen(command, env=peer_variables(threads), stderr=errors, **pipes)
        )

    def ask(self, **request: Any) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request, default=str), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            sys.exit(f"A peer has failed. See {self._log}.")
        return json.loads(answer)
