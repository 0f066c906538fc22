"""Simulated sets, transplanted sets and snapshots of release 0.1.0."""

import json
import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.data.reading import read_set
from aero_perception.media.stored_frames import read_stored_frames
from released_files import RELEASED, contents


def aero(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def labels_in(folder):
    return json.loads((folder / "annotations.json").read_text())


@pytest.mark.parametrize("name", ["simulated", "transplanted"])
def test_a_set_is_read_with_every_label(name):
    stored, labelled = labels_in(RELEASED / name), read_set(RELEASED / name)
    ((sample,),) = labelled.splits.values()
    assert labelled.problems == [] and bool(sample.made_from) == (name == "transplanted")
    names = {category["id"]: category["name"] for category in stored["categories"]}
    for item, label in zip(sample.instances, stored["annotations"], strict=True):
        x, y, width, height = label["bbox"]
        assert item.label == names[label["category_id"]] and item.polygons
        assert item.xyxy == pytest.approx((x, y, x + width, y + height), abs=0.01)
        assert item.visibility == label.get("visibility")


def test_a_simulated_frame_has_its_depth_and_camera():
    (frame,) = read_stored_frames(RELEASED / "simulated")
    (stored,) = labels_in(RELEASED / "simulated")["images"]
    assert frame.intrinsics.ravel().tolist() == stored["intrinsics"]
    assert frame.depth.shape == (120, 160) and 0.1 < np.median(frame.depth) < 2


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("simulated", ["synth", "bin", "--size", 160, 120]),
        ("transplanted", ["transplant", BLADES_FOLDER]),
    ],
)
def test_a_set_is_extended_and_keeps_what_it_had(tmp_path, name, command):
    folder = shutil.copytree(RELEASED / name, tmp_path / name)
    pixels, before = contents(folder / "images") | contents(folder / "depth"), labels_in(folder)
    aero(*command, "--out", folder, "--count", 2)
    after, labelled = labels_in(folder), read_set(folder)
    assert labelled.problems == [] and len(labelled.splits["train"]) == 2
    assert contents(folder).items() >= pixels.items()
    for key in ("categories", "images", "annotations"):
        assert after[key][: len(before[key])] == before[key]


def test_detect_reads_a_snapshots_frame(tmp_path):
    aero("detect", RELEASED / "snapshot", "--device", "cpu", "--json", tmp_path / "found.json")
    (record,) = map(json.loads, (tmp_path / "found.json").read_text().splitlines())
    assert (record["width"], record["height"]) == (320, 240) and record["detections"]


def picked(folder, tmp_path):
    aero("pick", folder, "-p", "device:=cpu", "--json", tmp_path / "picks.json")
    (answer,) = map(json.loads, (tmp_path / "picks.json").read_text().splitlines())
    return answer


def test_pick_finds_a_snapshots_best_part_where_it_was(tmp_path):
    snapshot = RELEASED / "snapshot"
    (then,) = json.loads((snapshot / "results.json").read_text())
    answer = picked(snapshot, tmp_path)  # with the gripper of its own parameters
    assert answer["status"] == then["status"] == "FOUND"
    # The bundled model may have changed since, and with it the order.
    positions = [each["pose"]["position"] for each in answer["detections"] if each.get("pose")]
    assert pytest.approx(then["pose"]["position"], abs=0.003) in positions


def test_pick_takes_a_simulated_frame_with_its_depth(tmp_path):
    answer = picked(RELEASED / "simulated", tmp_path)
    assert answer["status"] != "NO_3D" and any(each.get("pose") for each in answer["detections"])
