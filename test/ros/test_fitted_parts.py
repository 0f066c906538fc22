"""Verified parts and the kitting example, through the real node."""

import json
import runpy
import threading
from pathlib import Path

import numpy as np
import pytest
from rclpy.node import Node
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection3DArray
from visualization_msgs.msg import Marker, MarkerArray

from aero_perception.picking.reasons import RejectReason
from rgbd_camera import GRIPPER, RgbdCamera, stored_frames, xyz

pytestmark = pytest.mark.usefixtures("compiled_kernels")

EXAMPLE = Path(__file__).parents[2] / "examples" / "kitting.py"
SCREW, WASHER = "hex_screw_M8x25", "plain_washer_M8"


def test_the_kitting_example_gets_the_exact_parts_with_their_own_frames(rig):
    poses, markers = (
        rig.collect(Detection3DArray, "part_poses"),
        rig.collect(MarkerArray, "markers"),
    )
    rig.start(parts=f"{SCREW},{WASHER}", detect_timeout=60, **GRIPPER)
    camera = RgbdCamera(rig)
    camera.stream(rate=2)
    truth = stored_frames()[0].annotations
    centres = np.array([part["pose"]["position"] for part in truth])

    def true_name(position):
        distances = np.linalg.norm(centres - position, axis=1)
        assert distances.min() < 0.002
        return truth[distances.argmin()]["part_type"]

    message = rig.wait_until(lambda: markers and poses, "verified parts")[0]
    assert len(message.detections) >= 2
    for (result,) in (detection.results for detection in message.detections):
        assert result.hypothesis.class_id == true_name(xyz(result.pose.pose.position))
        assert 0 < result.pose.covariance[0] < 0.002**2
    meshes = [each for each in markers[0].markers if each.type == Marker.TRIANGLE_LIST]
    assert len(meshes) >= 2
    assert all(len(mesh.points) > 100 and len(mesh.points) % 3 == 0 for mesh in meshes)

    placed, outcome = [], []
    node = Node("planner", namespace=rig.namespace, context=rig.node.context)
    rig.callback(node.destroy_node)
    fill_kit = runpy.run_path(str(EXAMPLE))["fill_kit"]
    kit = [(SCREW, 3), (WASHER, 1), ("hex_nut_M6", 1)]

    def run():
        outcome.append(fill_kit(node, kit, lambda part: placed.append(part) or True))

    threading.Thread(target=run, daemon=True).start()
    rig.wait_until(lambda: outcome, "the end of the kit")
    assert [part["part"] for part in placed] == [SCREW] * 3 + [WASHER], outcome
    for part in placed:
        assert true_name(list(part["part_pose"]["position"].values())) == part["part"]
    assert [part["grip"] for part in placed] == ["shank"] * 3 + ["rim"]
    assert outcome[0].startswith("No hex_nut_M6. NOT_SET_UP")

    camera.depth = np.full_like(camera.depth, camera.depth.max())
    rig.wait_until(lambda: not poses[-1].detections, "a message with no part")


def test_detect_stops_at_a_sure_pick_unless_someone_listens_for_every_part(rig, tmp_path):
    rig.start(
        parts=f"{SCREW},{WASHER}",
        on_request=True,
        snapshot_folder=tmp_path,
        detect_timeout=60,
        **GRIPPER,
    )
    RgbdCamera(rig).stream()

    def left_unfitted():
        assert rig.detect()[0] == "FOUND"
        bag = Path(rig.call(Trigger, "snapshot").message)
        record = json.loads((bag / "results.json").read_text())[-1]
        return RejectReason.NOT_FITTED.value in [e.get("passed_over") for e in record["detections"]]

    assert left_unfitted()
    poses = rig.collect(Detection3DArray, "part_poses")
    rig.wait_until(lambda: rig.detect() and poses, "the node to notice the subscriber")
    assert not left_unfitted()


def test_what_the_detector_does_not_find_is_offered_as_an_object(rig):
    picks = rig.collect(Detection3DArray, "picks")
    rig.start(
        pick_unknown=True, score_threshold=1.0, detect_timeout=60, finger_gap=0.002, **GRIPPER
    )
    RgbdCamera(rig).stream(rate=2)
    status, answer = rig.detect()
    assert (status, answer["class"]) == ("FOUND", "object"), answer
    centres = [part["pose"]["position"] for part in stored_frames()[0].annotations]
    position = list(answer["pose"]["position"].values())
    assert np.linalg.norm(np.subtract(centres, position), axis=1).min() < 0.015
    best = rig.wait_until(lambda: picks, "picks")[0].detections[0]
    assert best.results[0].hypothesis.class_id == "object"


def test_detect_does_not_wait_for_new_meshes_beyond_its_timeout(rig, tmp_path):
    gate = tmp_path / "gate"
    held_until_the_gate_opens = f"""
import pathlib, time
from aero_perception.picking.pose import listed_parts
prepare = listed_parts._prepare
def held(*arguments):
    while not pathlib.Path({str(gate)!r}).exists():
        time.sleep(0.01)
    return prepare(*arguments)
listed_parts._prepare = held
"""
    rig.start(patch=held_until_the_gate_opens, detect_timeout=1.0, **GRIPPER)
    RgbdCamera(rig).stream(rate=2)
    try:
        assert rig.set_parameter("parts", SCREW).successful
        status, answer = rig.detect()
        assert status in ("NO_3D", "NO_IMAGE"), answer  # by whether a frame came in that second
    finally:
        gate.touch()
    assert rig.set_parameter("detect_timeout", 60.0).successful
    assert rig.detect()[1]["part"] == SCREW
