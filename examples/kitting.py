"""Fills a kit through the parts node: three M6x30 screws, and then a washer.

It needs only rclpy and standard messages. Copy it, and put your robot into `place`. Start the node
with `parts` set to all that the bin may hold, or with `bins` that each list their own, and then:

    python examples/kitting.py
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Sequence
from typing import Any

import rclpy
from rcl_interfaces.srv import SetParameters
from rclpy.client import Client
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.parameter import Parameter
from std_msgs.msg import String
from std_srvs.srv import Trigger

KIT = (("hex_screw_M6x30", 3), ("plain_washer_M6", 1))
TIMEOUT_SECONDS = 15.0  # longer than the node's detect_timeout
MAX_FAILURES_IN_A_ROW = 5


def place(part: dict[str, Any]) -> bool:
    """Stands in for the robot. Return once the arm is out of view: True if the part is in the kit.

    Grip at `pose`. `part_pose` is the part's own frame, so the two say how it sits in the hand.
    """
    position = part["pose"]["position"]
    at = ", ".join(f"{position[axis]:.4f}" for axis in "xyz")
    source, grip = part.get("bin", "the bin"), part["grip"]
    question = f"Take the {part['part']} from {source} at ({at}) by its {grip}. Done? [y/n] "
    return input(question).strip().lower().startswith("y")


def fill_kit(
    node: Node, kit: Sequence[tuple[str, int]], try_to_place: Callable[[dict[str, Any]], bool]
) -> str | None:
    """Returns why the kit is not complete, or None if it is."""
    detect = node.create_client(Trigger, "detect")
    set_parameters = node.create_client(SetParameters, "detector/set_parameters")
    pick_failed = node.create_publisher(String, "pick_failed", 10)
    executor = SingleThreadedExecutor(context=node.context)

    def call(client: Client, request: Any) -> Any:
        if not client.wait_for_service(TIMEOUT_SECONDS):
            raise TimeoutError(f"No detector offers {client.srv_name}.")
        reply = client.call_async(request)
        rclpy.spin_until_future_complete(node, reply, executor, TIMEOUT_SECONDS)
        if not reply.done():
            raise TimeoutError(f"The detector did not answer {client.srv_name}.")
        return reply.result()

    def fetch(name: str) -> str | None:
        for _ in range(MAX_FAILURES_IN_A_ROW):
            status, details = call(detect, Trigger.Request()).message.split(" ", 1)
            answer = json.loads(details)
            if status != "FOUND":
                return f"No {name}. {status}: {answer['reason']}"
            if try_to_place(answer):
                return None
            pick_failed.publish(String(data=answer["id"]))
        return f"{MAX_FAILURES_IN_A_ROW} picks of {name} failed in a row."

    try:
        for name, count in kit:
            wanted = Parameter("pick_parts", value=name).to_parameter_msg()
            (result,) = call(set_parameters, SetParameters.Request(parameters=[wanted])).results
            if not result.successful:
                return str(result.reason)
            for _ in range(count):
                if problem := fetch(name):
                    return problem
    except TimeoutError as error:
        return str(error)
    return None


def main() -> None:
    rclpy.init()
    problem = fill_kit(Node("kitting", namespace="parts"), KIT, place)
    print(problem or "The kit is complete.")
    sys.exit(problem is not None)


if __name__ == "__main__":
    main()
