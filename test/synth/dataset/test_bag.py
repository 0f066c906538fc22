import json

import numpy as np
import pytest
from rosbags.highlevel import AnyReader
from typer.testing import CliRunner

from aero_perception.cli.synth import app
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.errors import InputError
from aero_perception.media.bags import read_bag
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.image_files import read_image
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.synth.dataset.bag import write_bag


def test_the_bag_holds_colour_depth_and_info_that_agree_with_the_truth(tmp_path):
    truth = json.loads((SAMPLE_FOLDER / "annotations.json").read_text())
    assert write_bag(SAMPLE_FOLDER, tmp_path / "bag") == len(truth["images"])
    with AnyReader([tmp_path / "bag"]) as reader:
        last = {c.topic: reader.deserialize(raw, c.msgtype) for c, _, raw in reader.messages()}
    image, depth, info = (last[f"/camera/{name}"] for name in ("image_raw", "depth", "camera_info"))
    assert image.header == depth.header == info.header and depth.encoding == "16UC1"

    metres = depth.data.view("<u2").reshape(depth.height, depth.width) / 1000
    frame = truth["images"][-1]
    parts = [part for part in truth["annotations"] if part["image_id"] == frame["id"]]
    centres = np.array([part["pose"]["position"] for part in parts])
    columns, rows, _ = (info.k.reshape(3, 3) @ (centres / centres[:, 2:]).T).round().astype(int)
    assert np.median(np.abs(metres[rows, columns] - centres[:, 2])) < 0.006

    *_, replayed = read_bag(tmp_path / "bag")
    assert np.array_equal(replayed.image.decode(), read_image(SAMPLE_FOLDER / frame["file_name"]))


def test_other_folders_are_refused(tmp_path):
    with pytest.raises(InputError, match="not a folder that `aero synth` wrote"):
        write_bag(tmp_path, tmp_path / "bag")
    with pytest.raises(InputError, match="never overwritten"):
        write_bag(SAMPLE_FOLDER, tmp_path)


def test_depth_errors_reach_the_bag(tmp_path):
    result = CliRunner().invoke(app, ["bag", "--out", str(tmp_path / "bag"), "--depth-errors"])
    assert result.exit_code == 0
    with AnyReader([tmp_path / "bag"]) as reader:
        last = {c.topic: reader.deserialize(raw, c.msgtype) for c, _, raw in reader.messages()}
    assert (last["/camera/depth"].data.view("<u2") == 0).mean() > 0.01


def test_the_chosen_depth_camera_reaches_the_bag(tmp_path):
    arguments = ["bag", "--out", str(tmp_path / "bag"), "--depth-camera", "consumer"]
    assert CliRunner().invoke(app, arguments).exit_code == 0
    with AnyReader([tmp_path / "bag"]) as reader:
        last = {c.topic: reader.deserialize(raw, c.msgtype) for c, _, raw in reader.messages()}
    *_, frame = read_stored_frames(SAMPLE_FOLDER, True, DepthCamera.CONSUMER)
    assert np.abs(last["/camera/depth"].data.view("<u2") - 1000 * frame.depth.ravel()).max() <= 1
