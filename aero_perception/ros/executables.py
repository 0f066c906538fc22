"""The entry points of the nodes.

The imports come late on purpose: NumPy and DDS start threads, and those must not exist before
`StopSignal` does.
"""

import sys
from importlib.util import find_spec

from aero_perception.ros.stop_signal import StopSignal


def parts_detector() -> int:
    stop = StopSignal()
    _require_ros()
    from aero_perception.ros.parts_detector import PartsDetector
    from aero_perception.ros.process import run_nodes

    return run_nodes([PartsDetector], stop)


def _require_ros() -> None:
    for package in ("rclpy", "vision_msgs"):
        if find_spec(package) is None:
            sys.exit(f"Cannot import {package}. Source a ROS 2 that has it; see docs/install.md.")
