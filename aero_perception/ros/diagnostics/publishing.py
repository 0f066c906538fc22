"""Publishes a node's status on /diagnostics."""

from collections.abc import Callable
from dataclasses import dataclass, field

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.clock import Clock, ClockType
from rclpy.node import Node


@dataclass(frozen=True)
class Diagnostics:
    errors: list[str] = field(default_factory=list)  # nothing can come out until someone acts
    warnings: list[str] = field(default_factory=list)
    figures: dict[str, str] = field(default_factory=dict)
    hardware: str = "none"

    @property
    def level(self) -> bytes:
        if self.errors:
            return bytes(DiagnosticStatus.ERROR)
        return bytes(DiagnosticStatus.WARN if self.warnings else DiagnosticStatus.OK)


def publish_diagnostics(
    node: Node, period: float, make_diagnostics: Callable[[], Diagnostics]
) -> None:
    """Publish every period, in every lifecycle state, for as long as the node lives."""
    publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)

    def publish() -> None:
        stamp = node.get_clock().now().to_msg()  # first, so that no figure is older than it
        diagnostics = make_diagnostics()
        status = DiagnosticStatus(
            level=diagnostics.level,
            name=node.get_fully_qualified_name(),
            message="; ".join(diagnostics.errors + diagnostics.warnings) or "detecting",
            hardware_id=diagnostics.hardware,
            values=[KeyValue(key=key, value=value) for key, value in diagnostics.figures.items()],
        )
        message = DiagnosticArray(status=[status])
        message.header.stamp = stamp
        publisher.publish(message)

    # A steady clock, because simulated time stands still exactly when they are needed.
    node.create_timer(period, publish, clock=Clock(clock_type=ClockType.STEADY_TIME))
