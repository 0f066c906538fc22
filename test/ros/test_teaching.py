"""From a live camera to a node that follows the bin."""

import subprocess
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from vision_msgs.msg import Detection3DArray

from aero_perception.bench.local_ros import BIN
from aero_perception.core.errors import InputError
from aero_perception.ros.inputs.live_capture import capture_from_topics
from rgbd_camera import GRIPPER, RgbdCamera, stored_frames, xyz

SIZE_WH = (800, 720)


def rolled(degrees):
    """A sample bin, from a camera with a wider view that has turned about its own axis."""
    frame = stored_frames()[3]
    intrinsics = frame.intrinsics.copy()
    intrinsics[:2, 2] = np.divide(SIZE_WH, 2)
    warp = cv2.getRotationMatrix2D(frame.intrinsics[:2, 2].tolist(), degrees, 1)
    warp[:, 2] += intrinsics[:2, 2] - frame.intrinsics[:2, 2]
    image = cv2.warpAffine(frame.image, warp, SIZE_WH)
    depth = cv2.warpAffine(frame.depth, warp, SIZE_WH, flags=cv2.INTER_NEAREST, borderValue=0.6)
    return SimpleNamespace(image=image, depth=depth, intrinsics=intrinsics)


def test_a_bin_that_was_taught_live_keeps_its_ids_when_the_camera_turns(rig, tmp_path):
    file, located = tmp_path / "cell.yaml", rig.collect(Detection3DArray, "detections_3d")
    gripper = [f"-p{name}:={value}" for name, value in GRIPPER.items()]
    command = [BIN / "aero", "teach", f"{rig.namespace}/image", "--out", file, "-pdevice:=cpu"]
    teaching = rig.enter_context(subprocess.Popen([*command, *gripper]))
    rig.callback(teaching.kill)
    camera = RgbdCamera(rig, rolled(0))
    stream = camera.stream(rate=2)
    rig.wait_until(lambda: teaching.poll() is not None, "the end of aero teach")
    stream.cancel()
    assert teaching.returncode == 0
    rig.start("--params-file", str(file))

    def positions(frame):
        camera.show(frame)
        stream.reset()
        rig.detect()  # so that the next answer is not of a frame that was under way
        status, answer = rig.detect()
        assert status == "FOUND", answer
        message = rig.wait_until(
            lambda: [m for m in located if m.header.stamp.nanosec == answer["stamp"]["nanosec"]],
            "the positions of that frame",
        )[0]
        flat = rig.result_for(message).detections
        assert {each.id for each in message.detections} <= {each.id for each in flat}
        return {each.id: xyz(each.bbox.center.position) for each in message.detections}

    before, after = positions(rolled(0)), positions(rolled(25))
    kept = before.keys() & after.keys()
    assert len(kept) >= 9
    turn = cv2.Rodrigues(np.radians([0, 0, -25.0]))[0]
    assert all(np.linalg.norm(turn @ before[key] - after[key]) < 0.006 for key in kept)
    assert "degrees from its taught place" in rig.figures()["bin"]

    camera.depth = np.full_like(camera.depth, 0.4)
    rig.detect()
    status, answer = rig.detect()
    assert status == "NO_3D" and "bin is gone" in answer["reason"]


def test_a_topic_that_nobody_publishes_is_named(rig):
    with pytest.raises(InputError, match=f"nothing publishes images on {rig.namespace}/image"):
        capture_from_topics(f"{rig.namespace}/image", None, {}, patience=0.3)
