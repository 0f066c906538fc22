"""Several bins in the real node: a kit across them, their obstacles, and their snapshots."""

import json
import runpy
import threading
from pathlib import Path

import numpy as np
import pytest
import yaml
from moveit_msgs.msg import CollisionObject, MoveItErrorCodes
from rclpy.node import Node
from std_srvs.srv import Trigger
from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.camera_model import CameraModel
from aero_perception.picking.bin.model import BinBox, render_bin
from rgbd_camera import GRIPPER, RgbdCamera, xyz

pytestmark = pytest.mark.usefixtures("compiled_kernels")

EXAMPLE = Path(__file__).parents[2] / "examples" / "kitting.py"
SCREW, WASHER = "hex_screw_M8x25", "plain_washer_M8"
# Two places on the sample's table, each with its part, the middle of its floor and its roi.
TILT, SIZE = (-0.4859, 0.0, 0.0), (0.07, 0.07, 0.001)
BINS = {
    "screws": (SCREW, (-0.01, 0.006, 0.3968), [190, 150, 400, 370]),
    "washers": (WASHER, (-0.095, 0.026, 0.3862), [0, 200, 200, 420]),
}


def write_bins(folder):
    for name, (part, floor, roi) in BINS.items():
        values = {"bin_floor": floor, "bin_size": SIZE, "bin_rotation": TILT}
        values = {key: list(value) for key, value in values.items()} | {"roi": roi, "parts": part}
        (folder / f"{name}.yaml").write_text(yaml.safe_dump({"/**": {"ros__parameters": values}}))
    return [str(folder / f"{name}.yaml") for name in BINS]


def test_a_kit_is_filled_from_two_bins_which_each_answer_for_themselves(rig, tmp_path):
    obstacles, files = rig.collect(CollisionObject, "collision_object"), write_bins(tmp_path)
    rig.start(bins=files, on_request=True, snapshot_folder=tmp_path, **GRIPPER)
    camera = RgbdCamera(rig)
    camera.stream()
    rig.wait_for_publishers("collision_object")

    placed, outcome = [], []
    node = Node("planner", namespace=rig.namespace, context=rig.node.context)
    rig.callback(node.destroy_node)
    fill_kit = runpy.run_path(str(EXAMPLE))["fill_kit"]

    def place(part):
        placed.append((part["part"], part["bin"]))
        return len(placed) > 1

    kit = [(WASHER, 1), (SCREW, 1), ("hex_nut_M6", 1)]
    threading.Thread(target=lambda: outcome.append(fill_kit(node, kit, place)), daemon=True).start()
    rig.wait_until(lambda: outcome, "the end of the kit")
    assert placed == [(WASHER, "washers")] * 2 + [(SCREW, "screws")], outcome
    assert "NOT_SET_UP: there is no part hex_nut_M6" in outcome[0]
    figures = rig.figures()
    counts = [figures[f"{name}/picks_{kind}"] for name in BINS for kind in ("offered", "failed")]
    assert counts == ["1", "0", "2", "1"] and figures["washers/picks"].startswith("FOUND")

    rig.wait_until(lambda: {each.id for each in obstacles} == set(BINS), "both bins")
    for each in obstacles:
        assert np.allclose(xyz(each.pose.position), BINS[each.id][1])
        assert each.header.frame_id == "camera" and len(each.primitive_poses) == 5

    _, _, details, grasps = rig.grasps(WASHER)
    assert {part["bin"] for part in details["parts"].values()} == {"washers"}
    assert rig.grasps(WASHER, ["screws"])[0] == MoveItErrorCodes.INVALID_OBJECT_NAME
    snapshot, lines = rig.call(Trigger, "snapshot").message, tmp_path / "picks.jsonl"
    arguments = ["pick", snapshot, "--json", str(lines), "--draw", str(tmp_path / "drawn")]
    output = CliRunner().invoke(app, [*arguments, "-pdevice:=cpu"], catch_exceptions=False).output
    replayed = json.loads(lines.read_text().splitlines()[-2])
    assert (replayed["id"], replayed["bin"]) == (grasps[0].id, "washers")
    assert "the node" not in output

    assert rig.set_parameter("pick_parts", "").successful
    assert rig.set_parameter("bins", files[:1]).successful
    lens = CameraModel.from_matrix(camera.k, camera.depth.shape[::-1])
    camera.depth = render_bin(BinBox(BINS["screws"][1], (1, 1, 0.001), TILT), lens).depth
    camera.bgr = np.random.default_rng(0).integers(120, 124, camera.bgr.shape, np.uint8)
    code, status, details, _ = rig.grasps()
    assert (code, status) == (MoveItErrorCodes.GOAL_STATE_INVALID, "EMPTY"), details
    rig.wait_until(lambda: obstacles[-2].operation == CollisionObject.REMOVE, "a removal")
    assert [each.id for each in obstacles[-2:]] == ["washers", "screws"]
