"""The life of a process that hosts detector nodes."""

from __future__ import annotations

import logging
import threading
import time
import traceback
from collections.abc import Callable, Sequence

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.logging import get_logger
from rclpy.signals import SignalHandlerOptions

from aero_perception.core.errors import AeroError, InputError
from aero_perception.ros.detector_node import DetectorNode
from aero_perception.ros.diagnostics.logs import RosLogHandler
from aero_perception.ros.process.dds_profile import use_large_frame_profile
from aero_perception.ros.process.stop_signal import StopSignal

POLL_SECONDS = 0.1
TEARDOWN_SECONDS = 3.0  # after a fatal error, another node may hang in the same device


class _Host(threading.Thread):
    """Spins one node. A thread for each, so that loading one model does not stall the other."""

    def __init__(self, node: DetectorNode) -> None:
        super().__init__(name=node.get_fully_qualified_name(), daemon=True)
        self._node = node
        self.stopping = self.crashed = self._autostart_failed = False

    @property
    def failed_to_start(self) -> bool:
        return self._autostart_failed and not self._node.was_configured

    def run(self) -> None:
        executor = SingleThreadedExecutor()
        executor.add_node(self._node)
        try:
            self._autostart_failed = not self._node.autostart()
            while not self.stopping:
                executor.spin_once(timeout_sec=POLL_SECONDS)
        except Exception as error:
            cause = str(error) if isinstance(error, AeroError) else traceback.format_exc()
            self._node.get_logger().fatal(cause)
            self.crashed = True
        self._node.destroy_node()


def run_nodes(make_nodes: Sequence[Callable[[], DetectorNode]], stop: StopSignal) -> int:
    """Run the nodes until a signal or a fatal error comes, and return the exit status."""
    try:
        hosts = _start(make_nodes)
    except AeroError as error:
        get_logger("aero_perception").fatal(str(error))
        return 1
    failed = False
    while not (stop.received or failed):
        time.sleep(POLL_SECONDS / 2)
        failed = any(host.crashed for host in hosts) or all(host.failed_to_start for host in hosts)
    for host in hosts:
        host.stopping = True
    for host in hosts:
        host.join(TEARDOWN_SECONDS)
    if not any(host.is_alive() for host in hosts):
        rclpy.shutdown()
    return int(failed)


def _start(make_nodes: Sequence[Callable[[], DetectorNode]]) -> list[_Host]:
    use_large_frame_profile()
    try:
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        nodes = [make_node() for make_node in make_nodes]
    except RuntimeError as error:
        raise InputError(f"Cannot start ROS with these arguments: {error}") from error
    library_log = logging.getLogger("aero_perception")
    library_log.setLevel(logging.INFO)
    ros_log = nodes[0].get_logger() if len(nodes) == 1 else get_logger("aero_perception")
    library_log.addHandler(RosLogHandler(ros_log))
    library_log.propagate = False
    hosts = [_Host(node) for node in nodes]
    for host in hosts:
        host.start()
    return hosts
