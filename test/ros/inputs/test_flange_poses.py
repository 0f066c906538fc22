"""Where the arm was at a stamp, and whether it stood."""

import math
import threading

import pytest
from geometry_msgs.msg import PoseStamped

from aero_perception.ros.inputs.flange_poses import FlangePoses

MS = 1_000_000


def message(milliseconds, x=0.0, angle=0.0):
    pose = PoseStamped()
    pose.header.frame_id = "base"
    pose.header.stamp.sec, pose.header.stamp.nanosec = divmod(milliseconds * MS, 10**9)
    pose.pose.position.x = x
    pose.pose.orientation.z, pose.pose.orientation.w = math.sin(angle / 2), math.cos(angle / 2)
    return pose


def holding(messages):
    poses = FlangePoses()
    for each in messages:
        poses.add(each)
    return poses


@pytest.mark.parametrize("motion", ["x", "angle"])
def test_the_arm_moves_until_it_has_settled(motion):
    poses = holding(
        message(t, **{motion: min(max(t - 1000, 0), 1000) * 1e-4}) for t in range(0, 3000, 10)
    )
    moving = [poses.at(t * MS).moving for t in (905, 1505, 2105, 2305)]
    assert moving == [False, True, True, False]
    assert poses.at(905 * MS, until_ns=1500 * MS).moving


def test_the_pose_is_that_of_the_stamp():
    poses = holding(message(t, 0.1 * (t > 500), math.pi / 2) for t in range(0, 1000, 100))
    pose = poses.at(850 * MS)
    assert pose.base_frame == "base"
    assert pose.matrix @ [1, 0, 0, 1] == pytest.approx([0.1, 1, 0, 1])


def test_the_first_two_poses_already_show_motion():
    assert holding([message(0), message(2, 0.0002)]).at(MS).moving


def test_a_quaternion_that_changes_its_sign_is_no_motion():
    assert not holding([message(0, angle=1), message(100, angle=1 + math.tau)]).at(50 * MS).moving


def test_a_pose_with_the_very_stamp_is_enough_after_a_silence():
    assert not holding([message(0), message(5000, 0.1)]).at(5000 * MS).moving


def test_a_missing_pose_is_explained():
    assert "nothing has arrived" in FlangePoses().at(0)
    assert "length 1" in holding([message(0, math.nan)]).at(0)
    poses = holding([message(1000), message(4000)])
    assert "1 s later" in poses.at(0)
    assert "1 s earlier" in poses.at(2000 * MS)
    assert "0.01 s earlier" in poses.at(4010 * MS)


def test_it_waits_for_the_next_pose_and_forgets_a_bags_last_pass():
    poses = holding([message(9000, 0.3), message(0)])
    threading.Timer(0.01, poses.add, [message(100)]).start()
    assert not poses.at(50 * MS, patience=30).moving
