"""Empties a bin through the `grasps` service: take the best grasp that the arm can use, or stir.

It needs rclpy, SciPy and Jazzy's moveit_msgs, and nothing of this package. Copy it, and put your
motion planner into `Robot`. `aero experiment robot` runs this very file with a simulated UR5. Start
the node with a taught bin, `parts` and `calibration`, and then:

    python examples/grasp_client.py
"""

from __future__ import annotations

import json
import sys
import time
from typing import Any

import numpy as np
import rclpy
from moveit_msgs.msg import CollisionObject, Grasp
from moveit_msgs.srv import GraspPlanning
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from scipy.spatial.transform import Rotation
from std_msgs.msg import String

PATIENCE = 8  # answers in a row after which no part was placed


class Robot:
    """Stands in for yours. Poses are 4x4 matrices in the base's frame, and lengths are metres.

    Each move must end with the arm out of the camera's view.
    """

    def avoid(self, boxes: list[tuple[Any, Any]]) -> None:
        """Put the bin's floor and walls into the planning scene: the size and the pose of each."""

    def plan(self, name: str, part: Any, grasp: Any, opening: float, width: float) -> Any:
        """All the moves for this grasp, or None. In the hand, the part is at inv(grasp) @ part."""
        return f"Open to {opening:.4f} m, and take the {name} at {grasp[:3, 3].round(4)}."

    def execute(self, plan: Any) -> bool:
        """True if the fingers held the part."""
        return input(f"{plan} Done? [y/n] ").strip().lower().startswith("y")

    def regrasp(self, grasp: Any, opening: float) -> bool:
        """Take a part that no grip suits, and drop it on another side. False if you cannot."""
        return False

    def stir(self, position: Any) -> None:
        input(f"Stir at {position.round(4)}, and press Enter. ")


def empty_the_bin(node: Node, robot: Robot, timeout: float = 15.0) -> str:
    """Returns why it stopped. Only an answer that starts with EMPTY means that the bin is empty."""
    service = node.create_client(GraspPlanning, "grasps")
    pick_failed = node.create_publisher(String, "pick_failed", 10)
    bins: dict[str, CollisionObject] = {}
    latched = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    node.create_subscription(
        CollisionObject, "collision_object", lambda each: bins.update({each.id: each}), latched
    )
    executor = SingleThreadedExecutor(context=node.context)
    if not service.wait_for_service(timeout):
        return f"No detector offers {service.srv_name}."

    in_vain = 0
    while True:
        reply = service.call_async(GraspPlanning.Request())
        rclpy.spin_until_future_complete(node, reply, executor, timeout)
        if not reply.done():
            return "The detector did not answer."
        status, _, details = reply.result().error_code.message.partition(" ")
        answer, grasps = json.loads(details), reply.result().grasps
        heaps = [vector(heap["position"]) for heap in answer.get("remaining", [])]
        if not (grasps or heaps) or in_vain == PATIENCE:
            return f"{status}: {answer['reason'] or 'no grasp led to a part being placed'}"
        deadline = time.monotonic() + timeout
        while not bins and time.monotonic() < deadline:  # the topic may come after the answer
            rclpy.spin_once(node, executor=executor, timeout_sec=0.1)
        if not bins:
            return "The detector has not said where the bin is."
        robot.avoid([box for each in bins.values() for box in boxes_of(each)])

        in_vain += 1
        for grasp in grasps:
            part = answer["parts"][grasp.id]
            if plan := robot.plan(part["part"], matrix(part["part_pose"]), *hold_of(grasp)):
                if robot.execute(plan):
                    in_vain = 0
                else:
                    pick_failed.publish(String(data=grasp.id))
                break
        else:  # there is no grasp, or none that suits: change how the parts lie
            if grasps and not robot.regrasp(*hold_of(grasps[0])[:2]):
                heaps = [vector(grasps[0].grasp_pose.pose.position)]
            if heaps:
                robot.stir(heaps[(in_vain - 1) % len(heaps)])


def hold_of(grasp: Grasp) -> tuple[Any, float, float]:
    """The tip's pose, the opening to come down with, and the width to close to."""
    opening, width = (
        p.points[0].positions[0] for p in (grasp.pre_grasp_posture, grasp.grasp_posture)
    )
    return matrix(grasp.grasp_pose.pose), opening, width


def field(value: Any, name: str) -> Any:
    """Of a message, or of its form in JSON."""
    return value[name] if isinstance(value, dict) else getattr(value, name)


def vector(value: Any, axes: str = "xyz") -> Any:
    return np.array([field(value, axis) for axis in axes])


def matrix(pose: Any) -> Any:
    result = np.eye(4)
    result[:3, :3] = Rotation.from_quat(vector(field(pose, "orientation"), "xyzw")).as_matrix()
    result[:3, 3] = vector(field(pose, "position"))
    return result


def boxes_of(obstacle: CollisionObject) -> list[tuple[Any, Any]]:
    pairs = zip(obstacle.primitives, obstacle.primitive_poses, strict=True)
    return [(np.array(box.dimensions), matrix(obstacle.pose) @ matrix(at)) for box, at in pairs]


def main() -> None:
    rclpy.init()
    outcome = empty_the_bin(Node("grasp_client", namespace="parts"), Robot())
    print(outcome)
    sys.exit(not outcome.startswith("EMPTY"))


if __name__ == "__main__":
    main()
