"""The `grasps` service, through the real node."""

import numpy as np
import pytest
from geometry_msgs.msg import PoseStamped
from moveit_msgs.msg import MoveItErrorCodes as Codes
from std_msgs.msg import String
from vision_msgs.msg import Detection3DArray

from aero_perception.geometry.hand_eye import HandEye, hand_eye_text
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.ros.outputs.messages_3d import pose_message
from detector_rig import header
from rgbd_camera import GRIPPER, RgbdCamera, stored_frames, xyz
from toy_bin import pose

pytestmark = pytest.mark.usefixtures("compiled_kernels")

SCREW, WASHER = "hex_screw_M8x25", "plain_washer_M8"
CAMERA_IN_BASE = pose((0.4, -0.1, 0.6), x=175, z=30)


def matrix(message):
    return pose_matrix(xyz(message.position), [*xyz(message.orientation), message.orientation.w])


def calibration(folder, mounting, camera_pose):
    path = folder / f"{mounting}.yaml"
    path.write_text(hand_eye_text(HandEye.from_matrix(mounting, camera_pose, "world")))
    return str(path)


def test_grasps_are_flange_poses_in_the_base_that_hold_the_part_that_was_asked_for(rig, tmp_path):
    poses = rig.collect(Detection3DArray, "part_poses")
    failed = rig.node.create_publisher(String, "pick_failed", 10)
    tip = pose((0.01, 0, 0.15), z=90)
    rig.start(
        parts=f"{SCREW},{WASHER}",
        calibration=calibration(tmp_path, "fixed", CAMERA_IN_BASE),
        tip_offset=[0.01, 0.0, 0.15],
        tip_rotation=[0.0, 0.0, np.pi / 2],
        finger_gap=0.003,
        on_request=True,
        **GRIPPER,
    )
    RgbdCamera(rig).stream()
    rig.wait_for_publishers("part_poses")
    screws = [part for part in stored_frames()[0].annotations if part["part_type"] == SCREW]
    centres = np.array([[*part["pose"]["position"], 1] for part in screws]) @ CAMERA_IN_BASE.T

    code, status, details, grasps = rig.grasps(SCREW)
    assert (code, status, details["frame_id"]) == (Codes.SUCCESS, "FOUND", "world")
    assert (np.diff([grasp.grasp_quality for grasp in grasps]) < 0).all()
    assert len(grasps) >= 2 * len(details["parts"]) >= 2
    for grasp, grip in zip(grasps, details["grips"], strict=True):
        part, at_tip = details["parts"][grasp.id], matrix(grasp.grasp_pose.pose) @ tip
        origin = [*part["part_pose"]["position"].values(), 1]
        assert part["part"] == SCREW and np.linalg.norm(centres - origin, axis=1).min() < 0.002
        assert grasp.grasp_pose.header.frame_id == "world" and at_tip[2, 2] < -0.7
        assert np.allclose(xyz(grasp.pre_grasp_approach.direction.vector), at_tip[:3, 2])
        assert np.allclose(xyz(grasp.post_grasp_retreat.direction.vector), -at_tip[:3, 2])
        if grip == "shank":
            _, across, along_tool, _ = np.linalg.inv(at_tip) @ origin
            assert abs(across) < 0.001 and -0.01 < along_tool < 0.01
            (before,), (during,) = grasp.pre_grasp_posture.points, grasp.grasp_posture.points
            assert [*before.positions, *during.positions] == pytest.approx([0.014, 0.007], abs=7e-4)
    best, stamp = grasps[0], grasps[0].grasp_pose.header.stamp
    assert details["grips"][0] == "shank"
    (same_frame,) = rig.wait_until(lambda: [p for p in poses if p.header.stamp == stamp], "poses")
    assert {grasp.id for grasp in grasps} <= {each.id for each in same_frame.detections}

    # Calls that wait together, but ask for different things, each get their own.
    replies = [rig.ask_for_grasps(name) for name in (WASHER, SCREW, "sprocket")]
    answers = [rig.grasps_of(reply) for reply in replies]
    parts = [{part["part"] for part in each[2].get("parts", {}).values()} for each in answers]
    assert parts == [{WASHER}, {SCREW}, set()]
    assert answers[2][0] == Codes.INVALID_OBJECT_NAME and SCREW in answers[2][2]["reason"]
    assert rig.grasps(bins=["table"])[0] == Codes.INVALID_OBJECT_NAME

    rig.wait_until(failed.get_subscription_count, "the node's subscription")
    failed.publish(String(data=best.id))
    rig.wait_until(lambda: rig.figures()["picks_failed"] == "1", "the count of failures")
    assert rig.set_parameter("gripper_joints", ["left", "right"]).successful
    last = rig.grasps()[3][-1]
    assert last.id == best.id and last.grasp_posture.joint_names == ["left", "right"]
    figures = rig.figures()
    assert (figures["calls"], figures["picks_offered"]) == ("6", "4")
    assert figures["answers"] == "FOUND (4), NOT_SET_UP (2)"

    assert rig.set_parameter("gripper_opening", 0.004).successful
    details = rig.grasps(SCREW)[2]
    assert "wider than the gripper opens" in details["reason"]
    assert details["advice"][0]["parameters"]["gripper_opening"] > 0.008

    assert rig.set_parameter("min_length", 0.3).successful
    code, _, details, grasps = rig.grasps()
    heap = [*details["remaining"][0]["position"].values(), 1]
    assert (code, grasps) == (Codes.PLANNING_FAILED, [])
    assert np.linalg.norm(centres - heap, axis=1).min() < 0.1
    assert "not of a wanted size" in rig.figures()["reasons"]

    (tmp_path / "fixed.yaml").write_text("camera: fixed")
    code, status, details, _ = rig.grasps()
    assert (code, status) == (Codes.FAILURE, "NOT_SET_UP") and "fixed.yaml" in details["reason"]
    assert rig.detect()[0] == "NOTHING_PICKABLE"


def test_a_camera_on_the_arm_gives_grasps_only_while_the_arm_is_known_to_stand(rig, tmp_path):
    on_flange, flange = pose((0.05, 0, 0.02), z=90), [pose((0.3, 0.2, 0.7), x=180)]
    file = calibration(tmp_path, "flange", on_flange)
    rig.start(calibration=file, on_request=True, **GRIPPER)
    RgbdCamera(rig).stream(rate=10)
    code, _, details, grasps = rig.grasps()
    assert (code, grasps) == (Codes.FRAME_TRANSFORM_FAILURE, [])
    assert "nothing has arrived on flange_pose" in details["reason"]
    status, seen = rig.detect()
    assert status == "FOUND"

    publisher, step = rig.node.create_publisher(PoseStamped, "flange_pose", 10), [0.002]

    def publish():
        flange[0] = pose((step[0], 0, 0)) @ flange[0]
        publisher.publish(PoseStamped(header=header(frame_id="base"), pose=pose_message(flange[0])))

    rig.node.create_timer(0.02, publish)
    rig.wait_until(lambda: "moving" in rig.grasps()[2]["reason"], "that the arm moves")
    step[0] = 0
    best = rig.wait_until(lambda: rig.grasps()[3], "grasps")[0].grasp_pose
    expected = flange[0] @ on_flange @ [*seen["pose"]["position"].values(), 1]
    expected += seen["grasp_depth"] * matrix(best.pose)[:, 2]
    assert best.header.frame_id == "base"
    assert np.allclose(xyz(best.pose.position), expected[:3], atol=0.001)


def test_without_moveit_msgs_the_node_starts_and_says_what_it_lacks(rig):
    rig.start(patch="import sys; sys.modules['moveit_msgs'] = None")
    assert "moveit_msgs is not installed" in rig.log and "grasps" in rig.figures()
    assert rig.detect()[0] == "NOT_SET_UP" and "Traceback" not in rig.log
