"""What examples/grasp_client.py does with each answer. The robot experiment has the real node."""

import json
import runpy
from pathlib import Path
from unittest.mock import create_autospec

import pytest
from moveit_msgs.msg import CollisionObject, Grasp
from moveit_msgs.srv import GraspPlanning
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectoryPoint

CLIENT = runpy.run_path(str(Path(__file__).parents[3] / "examples" / "grasp_client.py"))
PLACE = {"x": 0.5, "y": 0.0, "z": 0.01}
POSE = {"position": PLACE, "orientation": {"x": 0.0, "y": 0.0, "z": 0.0, "w": 1.0}}
DETAILS = {
    "FOUND": {"parts": {name: {"part": name, "part_pose": POSE} for name in "ab"}},
    "NOTHING_PICKABLE": {"remaining": [{"position": PLACE}]},
}


@pytest.fixture
def robot():
    return create_autospec(CLIENT["Robot"], instance=True)


@pytest.fixture
def run(rig, robot):
    """Runs the client against a service that answers with those statuses, the last for ever."""
    node = Node("grasp_client", namespace=rig.namespace, context=rig.node.context)
    rig.callback(node.destroy_node)
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    node.create_publisher(CollisionObject, "collision_object", latched).publish(CollisionObject())
    statuses, failed = [], []
    node.create_subscription(String, "pick_failed", lambda each: failed.append(each.data), 10)

    def answer(_, response):
        status = statuses.pop(0) if statuses[1:] else statuses[0]
        details = {"reason": "why"} | DETAILS.get(status, {})
        response.error_code.message = f"{status} {json.dumps(details)}"
        for name in details.get("parts", ()):
            response.grasps.append(grasp := Grasp(id=name))
            for posture in (grasp.pre_grasp_posture, grasp.grasp_posture):
                posture.points.append(JointTrajectoryPoint(positions=[0.01]))
        return response

    def run(*answers):
        statuses.extend(answers)
        node.create_service(GraspPlanning, "grasps", answer)
        return CLIENT["empty_the_bin"](node, robot, timeout=60), failed

    return run


def test_it_takes_the_first_grasp_with_a_plan_reports_a_failure_and_stirs_when_told(run, robot):
    robot.plan.side_effect = lambda name, *_: name == "b" and "plan"
    robot.execute.side_effect = [False, True]
    assert run("FOUND", "NOTHING_PICKABLE", "FOUND", "EMPTY") == ("EMPTY: why", ["b"])
    assert robot.execute.call_count == 2 and not robot.regrasp.called
    ((position,),) = [call.args for call in robot.stir.call_args_list]
    assert position.tolist() == [*PLACE.values()]


def test_it_regrasps_what_no_grip_suits_and_gives_up_in_the_end(run, robot):
    robot.plan.return_value = None
    assert run("FOUND")[0].startswith("FOUND")
    assert robot.regrasp.call_count == CLIENT["PATIENCE"] and not robot.stir.called


def test_a_fault_stops_it_and_is_not_taken_for_an_empty_bin(run, robot):
    assert run("NO_3D") == ("NO_3D: why", []) and not robot.method_calls
