"""The entry points of the nodes.

The imports come late on purpose: NumPy and DDS start threads, and those must not exist before
`StopSignal` does.
"""

import gc
import os
import sys
from importlib.util import find_spec
from typing import NoReturn

from aero_perception.ros.stop_signal import StopSignal


def parts_detector() -> NoReturn:
    stop = StopSignal()
    _require_ros()
    from aero_perception.ros.parts_detector import PartsDetector
    from aero_perception.ros.process import run_nodes

    _exit(run_nodes([PartsDetector], stop))


def _exit(status: int) -> NoReturn:
    """Skips the unloading of modules, which takes seconds on a busy machine and has no deadline."""
    gc.collect()  # Frees the nodes, upon which DDS says goodbye and removes its shared memory.
    sys.stdout.flush()
    os._exit(status)


def _require_ros() -> None:
    for package in ("rclpy", "vision_msgs"):
        if find_spec(package) is None:
            sys.exit(f"Cannot import {package}. Source a ROS 2 that has it; see docs/install.md.")
