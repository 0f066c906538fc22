"""Depth as a point cloud."""

from pathlib import Path

import numpy as np
from sensor_msgs.msg import PointCloud2
from std_srvs.srv import Trigger

from aero_perception.media.bags import read_bag
from aero_perception.media.depth import decode_depth
from rgbd_camera import GRIPPER, RgbdCamera, cloud_message, stored_frames

PILE = stored_frames()[0]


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
