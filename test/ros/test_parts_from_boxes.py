"""A user's way from unlabelled pictures to picks, with a model that learns from boxes alone."""

import json

import numpy as np
from typer.testing import CliRunner
from vision_msgs.msg import Detection3DArray

from aero_perception.cli.main import app
from aero_perception.core.bundled import SAMPLE_IMAGES
from rgbd_camera import GRIPPER, RgbdCamera, stored_frames, xyz


def aero(*arguments):
    assert CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).exit_code == 0


def x_axis(turn):
    x, y, z, w = turn.x, turn.y, turn.z, turn.w
    return np.array([1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)])


def test_the_axis_comes_from_depth_and_without_depth_picks_are_withheld(rig, tmp_path):
    labels, model = tmp_path / "labels", tmp_path / "model"
    aero("detect", *sorted(SAMPLE_IMAGES.iterdir())[:3], "--labelme", labels)
    barely = ["--steps", 1, "--learning-rate", 1e-5, "--forget"]
    aero("train", labels, "--init", "parts", "--out", model, *barely)
    description = json.loads((model / "model.json").read_text())
    # As if it had not started from a model that knew these.
    unlearned = dict.fromkeys(("axis_classes", "signed_axis_classes", "visibility_classes"), ())
    (model / "model.json").write_text(json.dumps(description | unlearned))

    picks = rig.collect(Detection3DArray, "picks")
    rig.start(model=model, pick_classes="bolt", **GRIPPER)
    RgbdCamera(rig).stream()
    offered = rig.wait_until(lambda: picks, "picks")[0].detections
    assert len(offered) >= 2
    for pick in offered:
        pose = pick.results[0].pose.pose
        nearest = min(
            stored_frames()[0].annotations,
            key=lambda part: np.linalg.norm(part["pose"]["position"] - xyz(pose.position)),
        )
        assert abs(x_axis(pose.orientation) @ nearest["axis_3d"]) > np.cos(np.radians(12))
        # Depth cannot tell the head from the tip.
        assert np.trace(pick.results[0].pose.covariance.reshape(6, 6)[3:, 3:]) > 4

    assert rig.set_parameter("plane_distance", 0.4).successful
    assert rig.set_parameter("pose_source", "plane").successful
    status, answer = rig.detect()
    assert (status, "boxes alone" in answer["reason"]) == ("NOT_SET_UP", True)
