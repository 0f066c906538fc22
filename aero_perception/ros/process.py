"""The life of a process that hosts detector nodes."""

import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.logging import get_logger
from rclpy.signals import SignalHandlerOptions

from aero_perception.core.errors import AeroError, InputError
from aero_perception.ros.dds_profile import use_large_frame_profile
from aero_perception.ros.detector_node import DetectorNode
from aero_perception.ros.logs import RosLogHandler
from aero_perception.ros.stop_signal import StopSignal


def run_nodes(node_types: Sequence[Callable[[], DetectorNode]], stop: StopSignal) -> int:
    """Run the nodes until a signal or a fatal error comes, and return the exit status."""
    try:
        _start_ros()
        with ExitStack() as teardown:
            teardown.callback(rclpy.shutdown)
            executor = SingleThreadedExecutor()
            nodes = [node_type() for node_type in node_types]
            for node in nodes:
                executor.add_node(node)
                teardown.callback(node.destroy_node)
            _forward_library_log(nodes[0])
            if not all(node.autostart() for node in nodes):
                return 1
            while not stop.received:
                executor.spin_once(timeout_sec=0.1)
    except AeroError as error:
        get_logger("aero_perception").fatal(str(error))
        return 1
    return 0


def _start_ros() -> None:
    use_large_frame_profile()
    try:
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise InputError(f"Cannot start ROS with these arguments: {error}") from error


def _forward_library_log(node: DetectorNode) -> None:
    library_log = logging.getLogger("aero_perception")
    library_log.setLevel(logging.INFO)
    library_log.addHandler(RosLogHandler(node.get_logger()))
    library_log.propagate = False
