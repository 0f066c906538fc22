"""Depth as a point cloud, and depth that has frozen."""

import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from rclpy.clock import Clock
from sensor_msgs.msg import PointCloud2
from std_srvs.srv import Trigger

from aero_perception.core.detections import Detections
from aero_perception.media.bags import read_bag
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.depth import decode_depth
from aero_perception.ros.inputs.frame import Frame
from aero_perception.ros.inputs.frozen_depth import FrozenDepthWatch
from aero_perception.ros.inputs.observation import Observation
from detector_rig import header
from rgbd_camera import GRIPPER, RgbdCamera, cloud_message, depth_message, stored_frames

PILE, OTHER_PILE = stored_frames()[:2]
ONE_PART = Detections(np.array([[0, 0, 9, 9.0]]), np.ones(1), np.zeros(1, int), ("bolt",))


def test_an_organised_cloud_is_depth_and_its_snapshot_can_be_read(rig, tmp_path):
    rig.start(on_request=True, snapshot_folder=tmp_path, **GRIPPER)
    camera = RgbdCamera(rig, depth_type=PointCloud2)
    rig.wait_until(lambda: "PointCloud2" in rig.log, "the node to follow the cloud")
    camera.stream()
    status, answer = rig.detect()
    assert status == "FOUND", answer
    centres = np.array([part["pose"]["position"] for part in PILE.annotations])
    assert np.linalg.norm(centres - [*answer["pose"]["position"].values()], axis=1).min() < 0.012

    (saved,) = read_bag(Path(rig.call(Trigger, "snapshot").message), whole=True)
    np.testing.assert_allclose(decode_depth(saved.depth.image)[1:], PILE.depth[1:], atol=1e-6)

    camera.make_depth = lambda metres, stamp: cloud_message(metres.reshape(1, -1), stamp)
    status, answer = rig.detect()
    assert (status, "not organised" in answer["reason"]) == ("NO_3D", True), answer


def outdated(steps, detections=ONE_PART):
    """For each step of a picture and a depth."""
    watch, depth_frame, answers = FrozenDepthWatch(), None, []
    frame = Frame(depth_message(PILE.depth, header()), time.monotonic(), 0)
    seen = Observation(frame, PILE.image, (640, 480), detections, detections, (), None, BitDepth())
    for bgr, depth in steps:
        depth_frame = Frame.arriving_now(depth_message(depth, header()), Clock(), depth_frame)
        answers.append(watch.is_outdated(replace(seen, searched=bgr, depth_frame=depth_frame)))
    return answers


@pytest.mark.parametrize(
    ("picture", "depth", "expected"),
    [
        (OTHER_PILE.image, PILE.depth, True),
        (OTHER_PILE.image, OTHER_PILE.depth, False),
        (PILE.image, PILE.depth, False),
        ((PILE.image * 0.7).astype(np.uint8), PILE.depth, False),
    ],
    ids=["frozen", "both change", "still", "less light"],
)
def test_repeated_depth_is_frozen_once_the_picture_shows_another_scene(picture, depth, expected):
    assert outdated([(PILE.image, PILE.depth), (picture, depth)]) == [False, expected]


def test_with_no_part_known_only_a_sensors_depth_can_be_frozen():
    noisy = [(PILE.image, PILE.depth + 0.001 * step) for step in range(6)]
    change = (OTHER_PILE.image, noisy[-1][1])
    assert outdated([*noisy, change], ONE_PART[:0])[-1]
    assert not outdated([noisy[-1], change], ONE_PART[:0])[-1]
