"""`aero teach` with the bundled model."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.errors import InputError
from aero_perception.media.image_files import read_image
from aero_perception.media.rgbd_bag import RgbdFrame, write_rgbd_bag
from aero_perception.picking.parameter_file import read_parameter_file
from bop_scenes import write_scene
from toy_bin import INTRINSICS, Scene


def aero(*arguments):
    return CliRunner().invoke(app, [*arguments, "-p", "device:=cpu"], catch_exceptions=False)


@pytest.fixture(autouse=True)
def beside_a_scene_and_a_bag(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    capture = Scene().bin().capture()
    capture.depth[105:195, 242:263] = 0
    frame = SimpleNamespace(image=capture.image, depth=capture.depth, intrinsics=INTRINSICS)
    write_scene(tmp_path / "scene", [frame])
    write_rgbd_bag(Path("run"), [RgbdFrame(**vars(frame))])


def test_the_file_of_a_scene_makes_a_bag_of_the_same_bin_empty():
    gripper = "-pgripper_opening:=0.03", "-pfinger_width:=6e-3", "-pfinger_thickness:=0.002"
    taught = aero("teach", "scene", "--out", "cell.yaml", *gripper)
    assert "The bin's floor is 1" in taught.output and "Warning" not in taught.output
    assert read_image(Path("cell.png")).shape[1] > 800
    values = read_parameter_file("cell.yaml")
    assert np.allclose(values["bin_floor"], [0, 0, 0.496], atol=0.001)
    assert values["finger_width"] == 0.006 and values["bin_background"]
    assert "run#0: EMPTY" in aero("pick", "run", "--params", "cell.yaml").output


def test_every_size_of_the_tool_is_listed_for_the_user_to_fill_in():
    output = aero("teach", "scene", "--out", "cell.yaml", "-pfinger_width:=0.006").output
    assert "For picks, set in the file: gripper_opening, finger_thickness\n" in output
    values = read_parameter_file("cell.yaml")
    for name in ("finger_gap", "grasp_depth", "tool_length", "body_mesh", "tip_offset"):
        assert name in values and name in output
    assert "cup_diameter" not in values and values["finger_width"] == 0.006


def test_it_replaces_its_own_file_but_not_one_that_was_edited():
    for source in ("run", "scene"):
        assert aero("teach", source, "--out", "cell.yaml").exit_code == 0
    edited = Path("cell.yaml").read_text().replace("opening: 0.0", "opening: 0.03")
    Path("cell.yaml").write_text(edited)
    with pytest.raises(InputError, match="has been changed"):
        aero("teach", "scene", "--out", "cell.yaml")
    assert Path("cell.yaml").read_text() == edited
