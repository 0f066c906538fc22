"""`aero calibrate --record`, with a camera and an arm over DDS, and without PyTorch."""

import itertools
import signal
import subprocess
import sys

import cv2
import numpy as np
import pytest
from geometry_msgs.msg import Point, Pose, PoseStamped, Quaternion
from sensor_msgs.msg import CameraInfo, Image

from aero_perception.bench.truth.board_scenes import Cell, random_view, render_board
from aero_perception.calibration.boards import parse_board
from aero_perception.calibration.recording import Recording
from aero_perception.calibration.robot_poses import read_robot_poses
from aero_perception.core.errors import InputError
from aero_perception.core.pytorch import PYTORCH_MODULES
from aero_perception.geometry.hand_eye import HandEye, read_hand_eye
from aero_perception.ros.inputs.live_views import record_views
from board_views import LENS
from detector_rig import header, raw_frame

BOARD = "apriltag:100"
AERO = (
    f"import signal, sys; sys.modules.update(dict.fromkeys({(*PYTORCH_MODULES, 'mujoco')}));"
    "signal.signal(signal.SIGINT, signal.default_int_handler);"  # a background job ignores it
    "from aero_perception.cli.main import main; main()"
)


class Robot:
    """An arm and a camera, whose clock goes on by 0.2 s with each frame."""

    def __init__(self, rig):
        self._seconds = itertools.count(100, 0.2)
        self._images = rig.node.create_publisher(Image, "image", 1)
        self._infos = rig.node.create_publisher(CameraInfo, "camera_info", 1)
        self._poses = rig.node.create_publisher(PoseStamped, "tcp", 10)

    def send(self, flange, grey):
        now, pose = next(self._seconds), HandEye.from_matrix("fixed", flange)
        position = Point(**dict(zip("xyz", pose.translation, strict=True)))
        orientation = Quaternion(**dict(zip("xyzw", pose.rotation, strict=True)))
        message = Pose(position=position, orientation=orientation)
        self._poses.publish(PoseStamped(header=header(now, "base"), pose=message))
        self._infos.publish(CameraInfo(header=header(now, "eye"), k=LENS.matrix.ravel()))
        bgr = cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)
        self._images.publish(raw_frame(bgr, seconds=now - 0.1, frame_id="eye"))


def test_only_new_views_of_a_standing_arm_are_recorded_and_ctrl_c_calibrates(rig, tmp_path):
    rng, table = np.random.default_rng(0), tmp_path / "views/robot_poses.csv"
    cell, seen = Cell.random("fixed", rng), [random_view(rng) for _ in range(5)]
    flanges = np.array([cell.flange_for(pose) for pose in seen])
    pictures = [render_board(parse_board(BOARD), LENS, pose, rng) for pose in seen]
    options = f"views --board {BOARD} --camera fixed --out found.yaml"
    topics = f"--record {rig.namespace}/image --flange-pose {rig.namespace}/tcp"
    command = [sys.executable, "-c", AERO, "calibrate", *options.split(), *topics.split()]
    process = rig.enter_context(subprocess.Popen(command, cwd=tmp_path))
    rig.callback(process.kill)

    def recorded():
        return len(read_robot_poses(table).images) if table.exists() else 0

    def frames():
        for number, (flange, picture) in enumerate(zip(flanges, pictures, strict=True)):
            for left in (0.03, 0.02, 0.01):  # on its way, with the board in view
                yield flange + np.eye(4, k=3) * left, picture
            if number == 2:  # standing, with the board hidden
                yield from [(flange + np.eye(4, k=3) * 0.3, np.zeros_like(picture))] * 6
            while recorded() == number:
                yield flange, picture
            yield from [(flange, picture)] * 2
        process.send_signal(signal.SIGINT)
        yield from itertools.repeat((flange, picture))

    robot, script = Robot(rig), frames()
    rig.node.create_timer(0.02, lambda: robot.send(*next(script)))
    rig.wait_until(lambda: process.poll() is not None, "the end of aero calibrate")
    assert process.returncode == 0
    assert read_robot_poses(table).matrices == pytest.approx(flanges, abs=1e-6)
    found = read_hand_eye(tmp_path / "found.yaml")
    assert (found.parent_frame, found.child_frame) == ("base", "eye")
    assert found.matrix == pytest.approx(cell.camera_pose, abs=0.003)


def test_a_topic_that_nobody_publishes_is_named(rig, tmp_path):
    topics = {"image": f"{rig.namespace}/image"}
    with pytest.raises(InputError, match=f"nothing publishes images on {rig.namespace}/image"):
        record_views(Recording(tmp_path), parse_board(BOARD), 1, topics, patience=0)
