"""The topics between the parts node and `aero view`. Each is a std_msgs/String of JSON."""

from rclpy.qos import DurabilityPolicy, QoSProfile

DECISION, FAILURES = "view/decision", "view/failures"
KEPT_FAILURES = 10


def latched(depth: int) -> QoSProfile:
    return QoSProfile(depth=depth, durability=DurabilityPolicy.TRANSIENT_LOCAL)
