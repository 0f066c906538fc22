"""`aero calibrate` on a folder of rendered pictures."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import yaml
from typer.testing import CliRunner

from aero_perception.bench.truth.board_scenes import Cell, write_folder
from aero_perception.calibration.boards import parse_board
from aero_perception.calibration.recording import Recording
from aero_perception.cli.main import app
from aero_perception.core.errors import InputError
from aero_perception.geometry.hand_eye import read_hand_eye
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.media.image_files import read_image, write_image
from board_views import LENS

BOARD = "apriltag:100"
WIDE = replace(LENS, distortion=(-0.2, 0.05, 0.0, 0.0, 0.0))
CELL = Cell.random("flange", np.random.default_rng(0))
BLANK = np.full((480, 640), 128, np.uint8)


def calibrate(*arguments, board=BOARD, out="hand_eye.yaml"):
    options = ["--board", board, "--camera", "flange", "--out", out]
    command = ["calibrate", "views", *options, *arguments]
    return CliRunner().invoke(app, command, catch_exceptions=False).output


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rendered")
    write_folder(folder, CELL, parse_board(BOARD), WIDE, 9, np.random.default_rng(1), True)
    return folder


@pytest.fixture(autouse=True)
def beside_the_views(rendered, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(rendered, "views")


def test_the_file_and_the_tf_command_hold_the_cameras_pose():
    root = [0, 0.015, 0], [-0.5, 0.5, -0.5, 0.5]
    output = calibrate(
        "--parent-frame", "wrist", "--camera-root", "link", *map(str, root[0] + root[1])
    )
    found = read_hand_eye("hand_eye.yaml")
    assert (found.camera, found.parent_frame) == ("flange", "wrist")
    assert found.matrix == pytest.approx(CELL.camera_pose, abs=0.002)
    assert "Used 9 of 9" in output and "--frame-id wrist --child-frame-id link" in output
    numbers = [float(each) for each in re.findall(r"--q?[xyzw] (\S+)", output)]
    published = pose_matrix(numbers[:3], numbers[3:]) @ pose_matrix(*root)
    assert published == pytest.approx(found.matrix, abs=1e-5)
    assert read_image("hand_eye.png").any()


def test_pictures_that_give_no_view_are_named(caplog):
    Path("views/00.png").rename("views/spare.png")
    Path("views/01.png").write_bytes(b"no picture")
    write_image("views/02.png", BLANK)
    write_image("views/03.png", BLANK[:100])
    write_image("views/old/06.png", BLANK)
    table = Path("views/robot_poses.csv")
    table.write_text(table.read_text().replace("04.png", "4").replace("05.png", r"C:\run\05.PNG"))
    for _ in range(2):  # the second run finds the first one's picture in the folder
        output = calibrate(out="views/hand_eye.yaml")
    for line in (
        "00.png: the folder has no",
        "01.png: not a readable",
        "02.png: the board was not",
    ):
        assert f"Dropped {line}" in output
    assert "spare.png" in caplog.text and "hand_eye.png" not in caplog.text
    notes = yaml.safe_load(Path("views/hand_eye.yaml").read_text())
    assert notes["views"] == 5 and sorted(notes["dropped"]) == [f"0{n}.png" for n in range(4)]


def test_a_refusal_names_the_cause_and_writes_nothing():
    with pytest.raises(InputError, match=r"board was not found.*the tag 0"):
        calibrate(board="apriltag:100:5")
    with pytest.raises(InputError, match="Choose another --out"):
        calibrate(out="views/camera.yaml")
    lens = Path("views/camera.yaml")
    lens.write_text(lens.read_text().replace("640", "1280"))
    with pytest.raises(InputError, match=r"camera\.yaml: it describes a 1280x480 image"):
        calibrate()
    assert [path.name for path in Path().iterdir()] == ["views"]


def test_a_recording_is_continued_only_with_its_own_camera_and_files():
    recording = Recording(Path("views"))
    assert not recording.is_new(recording.flanges[3]) and recording.is_new(np.eye(4))
    with pytest.raises(InputError, match="another camera_info"):
        recording.add(BLANK, LENS, np.eye(4))
    write_image("views/09.png", BLANK)
    assert recording.add(BLANK, WIDE, np.eye(4)) == "10.png"
    assert len(Recording(Path("views")).names) == 10
    Path("views/robot_poses.csv").write_text("edited")
    with pytest.raises(InputError, match="has been changed since"):
        Recording(Path("views"))
