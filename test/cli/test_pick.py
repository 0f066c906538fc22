"""`aero pick` with the bundled model."""

import json
import math
import shutil
from pathlib import Path

import pytest
from scipy.spatial.transform import Rotation
from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.errors import InputError
from aero_perception.media.image_files import read_image
from aero_perception.media.rgbd_bag import RgbdFrame, write_rgbd_bag
from aero_perception.media.stored_frames import read_stored_frames
from bop_scenes import write_scene

ROOT = Path(__file__).parents[2]
GRIPPER = "--params", str(ROOT / "config/parts_demo.yaml")
FRAME = next(read_stored_frames(SAMPLE_FOLDER))


@pytest.fixture(autouse=True)
def beside_a_scene(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_scene(tmp_path / "scene", [FRAME], depth_scale=1)


def pick(*arguments):
    return CliRunner().invoke(
        app, ["pick", "-p", "device:=cpu", *arguments], catch_exceptions=False
    )


def records():
    return [json.loads(line) for line in Path("picks.jsonl").read_text().splitlines()]


def test_a_scene_and_a_bag_give_one_answer_in_every_output():
    write_rgbd_bag(Path("run"), [RgbdFrame(FRAME.image, FRAME.depth, FRAME.intrinsics)] * 2)
    for _ in range(2):  # a second run replaces the first
        outputs = "--json", "picks.jsonl", "--draw", "out", "--report", "out"
        result = pick("scene", "run", *GRIPPER, *outputs)
    assert result.exit_code == 0 and "run#1: FOUND" in result.output
    scene, first, second = records()
    assert (scene["image"], scene["status"]) == ("scene/rgb/000000.png", "FOUND")
    assert (scene["stamp"], first["stamp"]) == (None, {"sec": 1, "nanosec": 0})
    assert scene["pose"]["position"] == pytest.approx(first["pose"]["position"], abs=1e-5)
    assert first["id"] == second["id"]
    (best,) = (part for part in scene["detections"] if part.get("rank") == 1)
    assert (best["id"], best["class"], best["pose"]) == (scene["id"], scene["class"], scene["pose"])
    assert all(("rank" in part) != ("passed_over" in part) for part in scene["detections"])
    assert read_image("out/scene/000000.jpg").shape == read_image("out/run/000001.jpg").shape
    assert "Picks in 3 frames" in Path("out/index.html").read_text()


def test_a_verified_pick_is_printed_by_its_exact_name():
    listed = "-p", "parts:=hex_screw_M8x25"
    assert "FOUND hex_screw_M8x25 at" in pick("scene", *GRIPPER, *listed).output


def test_with_a_calibration_the_best_grasp_is_given_in_the_robots_frame():
    looking_down = "camera: fixed\ntranslation: [0.6, 0.1, 0.5]\nrotation: [1, 0, 0, 0]\n"
    Path("hand_eye.yaml").write_text(looking_down)
    options = "--calibration", "hand_eye.yaml", "--json", "picks.jsonl"
    assert "grasp in base_link: at (0." in pick("scene", *GRIPPER, *options).output
    (record,) = records()
    x, y, z = record["pose"]["position"].values()
    position, orientation = ([*each.values()] for each in record["grasp"]["pose"].values())
    assert math.dist(position, (0.6 + x, 0.1 - y, 0.5 - z)) == pytest.approx(
        record["grasp_depth"], abs=0.001
    )
    assert Rotation.from_quat(orientation).apply([0, 0, 1])[2] < -0.7  # into the bin
    pick("scene", *options)
    assert records()[0]["grasp"] is None


def test_without_a_gripper_parts_are_located_and_the_way_on_is_shown():
    result = pick("scene", "--json", "picks.jsonl")
    assert result.exit_code == 0 and "-p gripper_opening:=" in result.output
    (record,) = records()
    assert (record["status"], record["pose"]) == ("NOT_SET_UP", None)
    assert any("pose" in part for part in record["detections"])


def test_a_scene_without_depth_serves_parts_on_a_plane():
    shutil.rmtree("scene/depth")
    with pytest.raises(InputError, match="no depth images"):
        pick("scene", *GRIPPER)
    plane = "-p", "pose_source:=plane", "-p", "plane_distance:=0.4"
    assert "FOUND" in pick("scene", *GRIPPER, *plane, "--draw", "out").output


def test_an_unreadable_frame_is_named_and_fails_the_run():
    Path("scene/rgb/000001.png").write_text("not a picture")
    result = pick("scene", *GRIPPER, "--report", "out")
    assert result.exit_code == 1 and "1 answered, 1 unreadable" in result.output
    assert "000001.png" in Path("out/index.html").read_text()


@pytest.mark.parametrize(
    ("option", "target", "cause"),
    [
        ("--json", "scene/scene_camera.json", "not written by aero pick"),
        ("--draw", "scene/rgb", "holds the input's images"),
        ("--draw", "photos", "not written by aero pick"),
        ("--report", "photos", "not written by aero pick"),
    ],
)
def test_a_users_file_is_refused_before_the_model_is_looked_for(option, target, cause):
    Path("photos").mkdir()
    for name in ("000000.jpg", "index.html"):
        Path("photos", name).write_text("mine")
    with pytest.raises(InputError, match=cause):
        pick("scene", "-p", "model:=nowhere", option, target)
