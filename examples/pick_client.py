"""Empties a bin through the parts node: detect, pick, and report a failure.

It needs only rclpy and standard messages. Copy it, and put your robot into `pick`.

    python examples/pick_client.py
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from typing import Any

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from std_msgs.msg import String
from std_srvs.srv import Trigger

TIMEOUT_SECONDS = 15.0  # longer than the node's detect_timeout
MAX_FAILURES_IN_A_ROW = 5


def pick(part: dict[str, Any]) -> bool:
    """Stands in for the robot. Return once the arm is out of view: True if it held the part."""
    position = part["pose"]["position"]
    place = ", ".join(f"{position[axis]:.4f}" for axis in "xyz")
    question = f"Pick {part['class']} {part['id']} at ({place}) in {part['frame_id']}. Done? [y/n] "
    return input(question).strip().lower().startswith("y")


def empty_the_bin(node: Node, try_to_pick: Callable[[dict[str, Any]], bool]) -> str:
    """Returns why it stopped. Only an answer that starts with EMPTY means that the bin is empty."""
    detect = node.create_client(Trigger, "detect")
    pick_failed = node.create_publisher(String, "pick_failed", 10)
    executor = SingleThreadedExecutor(context=node.context)
    if not detect.wait_for_service(TIMEOUT_SECONDS):
        return f"No detector offers {node.resolve_service_name('detect')}."
    failures = 0
    while failures < MAX_FAILURES_IN_A_ROW:
        reply = detect.call_async(Trigger.Request())
        rclpy.spin_until_future_complete(node, reply, executor, TIMEOUT_SECONDS)
        if not reply.done():
            return "The detector did not answer."
        status, _, details = reply.result().message.partition(" ")
        answer = json.loads(details)
        if status != "FOUND":
            return f"{status}: {answer['reason']}"
        if try_to_pick(answer):
            failures = 0
        else:
            failures += 1
            pick_failed.publish(String(data=answer["id"]))
    return f"{failures} picks failed in a row."


def main() -> None:
    rclpy.init()
    outcome = empty_the_bin(Node("pick_client", namespace="parts"), pick)
    print(outcome)
    sys.exit(not outcome.startswith("EMPTY"))


if __name__ == "__main__":
    main()
