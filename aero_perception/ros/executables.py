"""The entry points of the nodes.

The imports come late on purpose: NumPy and DDS start threads, and those must not exist before
`StopSignal` does.
"""

import gc
import os
import sys
from functools import partial
from importlib.util import find_spec
from typing import NoReturn

from aero_perception.ros.process.memory import share_one_heap
from aero_perception.ros.process.stop_signal import StopSignal


def parts_detector() -> NoReturn:
    stop = _prepare()
    from aero_perception.ros.parts import PartsNode
    from aero_perception.ros.process.hosting import run_nodes

    _exit(run_nodes([PartsNode], stop))


def mount_detector() -> NoReturn:
    stop = _prepare()
    from aero_perception.ros.cart import CartNode
    from aero_perception.ros.process.hosting import run_nodes

    _exit(run_nodes([CartNode], stop))


def defect_detector() -> NoReturn:
    stop = _prepare()
    from aero_perception.ros.inspection import InspectionNode
    from aero_perception.ros.process.hosting import run_nodes

    _exit(run_nodes([InspectionNode], stop))


def cell() -> NoReturn:
    """Runs the parts and cart nodes. ROS arguments after `--parts` or `--cart` go to that node."""
    stop = _prepare()
    from aero_perception.ros.cart import CartNode
    from aero_perception.ros.parts import PartsNode
    from aero_perception.ros.process.hosting import run_nodes

    # ROS would apply a remapping anywhere on the command line to both nodes.
    sys.argv[1:], parts, cart = _cell_sections(sys.argv[1:])
    _exit(run_nodes([partial(PartsNode, parts), partial(CartNode, cart)], stop))


def _cell_sections(words: list[str]) -> list[list[str]]:
    """The ROS arguments for both nodes, for the parts node, and for the cart's."""
    sections = {heading: ["--ros-args"] for heading in ("--ros-args", "--parts", "--cart")}
    section = sections["--ros-args"]
    for word in words:
        if word in sections:
            section = sections[word]
        else:
            section.append(word)
    return list(sections.values())


def _exit(status: int) -> NoReturn:
    """Exits without unloading modules, which can take seconds on a busy machine."""
    gc.collect()  # Frees the nodes, upon which DDS says goodbye and removes its shared memory.
    sys.stdout.flush()
    os._exit(status)


def _prepare() -> StopSignal:
    share_one_heap()
    stop = StopSignal()
    for package in ("rclpy", "vision_msgs"):
        if find_spec(package) is None:
            sys.exit(f"Cannot import {package}. Source a ROS 2 that has it; see docs/install.md.")
    return stop
