"""`aero detect` with the bundled model."""

import json
import signal
import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
from pycocotools import mask as coco_masks
from typer.testing import CliRunner

from aero_perception.bench.local_ros import BIN
from aero_perception.cli.main import app
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError, ModelError
from aero_perception.data.outlines import encoded_outline
from aero_perception.data.reading import read_set
from aero_perception.inference.engine import Engine
from aero_perception.media.bag_storage import zstd
from aero_perception.media.image_files import read_image, write_image
from image_bags import write_image_bag

PICTURE = cv2.resize(read_image(min(SAMPLE_IMAGES.iterdir())), (161, 121))


@pytest.fixture(autouse=True)
def in_a_folder_of_photographs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_image("left/a.png", PICTURE)


def detect(*arguments):
    return CliRunner().invoke(
        app, ["detect", "--device", "cpu", *arguments], catch_exceptions=False
    )


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_the_json_is_what_the_engine_finds_and_namesakes_stay_apart(tmp_path):
    write_image("right/a.png", PICTURE[:100])
    write_image_bag(tmp_path / "run", [PICTURE])
    result = detect(
        "left",
        "right/a.png",
        "run",
        "--threshold",
        "0.05",
        "--json",
        "found.jsonl",
        "--draw",
        "out",
    )
    assert result.exit_code == 0

    with Engine("parts", device="cpu") as engine:
        expected = engine.detect(PICTURE, threshold=0.05).to_records((161, 121))
    left, right, bag = records(tmp_path / "found.jsonl")
    assert expected
    assert left == {"image": "left/a.png", "width": 161, "height": 121, "detections": expected}
    assert (right["image"], right["height"]) == ("right/a.png", 100)
    assert (bag["image"], bag["detections"]) == ("run#0", expected)
    assert not np.array_equal(read_image("out/left/a.png"), PICTURE)
    assert read_image("out/right/a.png").shape == (100, 161, 3)


def test_an_unreadable_image_is_named_and_the_rest_are_processed(tmp_path):
    (tmp_path / "left" / "[bold]0.jpg").write_text("not a picture")
    write_image("left/[red]螺栓.png", PICTURE)
    result = detect("left", "--json", "found.jsonl")
    assert result.exit_code == 1
    assert "left/[bold]0.jpg: not a readable" in result.output
    assert "[red]螺栓.png: " in result.output
    assert [each["image"] for each in records(tmp_path / "found.jsonl")] == [
        "[red]螺栓.png",
        "a.png",
    ]


def test_console_json_and_report_agree_on_what_was_not_inspected(tmp_path, monkeypatch):
    monkeypatch.setattr("aero_perception.inference.postprocessing.MAX_DETECTIONS", 3)
    write_image("left/white.png", np.full_like(PICTURE, 255))
    result = detect("left", "--threshold", "0.001", "--json", "found.jsonl", "--report", "report")
    crowded, white = (each["not_inspected"] for each in records(tmp_path / "found.jsonl"))
    assert "more detections" in crowded and "blown out" in white
    assert f"; the rest not inspected: {crowded}" in result.output
    assert f"white.png: not inspected: {white}" in result.output
    table = (tmp_path / "report/findings.csv").read_text("utf-8")
    assert crowded in table and white in table and table.count("white.png") == 1


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(("method", "call", "listed"), [("__init__", 1, 0), ("detect", 2, 1)])
def test_a_signal_leaves_this_runs_partial_report(
    tmp_path, monkeypatch, stop, method, call, listed
):
    detect("left", "--threshold", "1", "--report", "report")
    write_image("left/b.png", PICTURE)
    original, calls = getattr(Engine, method), iter(range(1, 9))

    def interrupted(*arguments, **options):
        if next(calls) == call:
            signal.raise_signal(stop)
        return original(*arguments, **options)

    monkeypatch.setattr(Engine, method, interrupted)
    previous = signal.signal(stop, lambda *_: pytest.fail("the command has no handler"))
    try:
        assert detect("left", "--threshold", "1", "--report", "report").exit_code == 128 + stop
    finally:
        signal.signal(stop, previous)
    table = (tmp_path / "report/findings.csv").read_text("utf-8")
    assert "stopped" in table and table.count('"clean"') == listed
    assert b"stopped before its end" in (tmp_path / "report/index.html").read_bytes()


@pytest.mark.parametrize(
    "options",
    [
        "--json notes.json",
        "--draw kept",
        "--labelme set",
        "--draw out --labelme out",
        "--report out --json out/findings.csv",
        "--draw out --json out",
    ],
)
def test_what_would_lose_a_file_is_refused_before_the_model_is_loaded(tmp_path, options):
    (tmp_path / "notes.json").write_text("{}")
    for name in ("kept/a.png", "set/JPEGImages/a.png"):
        write_image(name, PICTURE[::-1])
    (tmp_path / "set/Annotations").mkdir()
    (tmp_path / "set/Annotations/a.xml").write_text("<annotation></annotation>")
    before = set(tmp_path.rglob("*"))
    with pytest.raises(InputError):
        detect("set/JPEGImages", "--model", "nowhere", *options.split())
    assert set(tmp_path.rglob("*")) == before


def test_a_compressed_bag_without_its_metadata_is_read(tmp_path):
    write_image_bag(tmp_path / "run", [PICTURE], storage="sqlite3")
    (storage,) = (tmp_path / "run").glob("*.db3")
    (tmp_path / "left/run_0.db3.zstd").write_bytes(zstd.compress(storage.read_bytes()))
    for given in ("left", "left/run_0.db3.zstd"):
        assert "run_0.db3.zstd#0: " in detect(given).stdout


def test_drawing_over_the_inputs_is_refused():
    with pytest.raises(InputError, match="would overwrite"):
        detect("left", "--draw", "left")
    assert np.array_equal(read_image("left/a.png"), PICTURE)


def test_a_missing_model_leaves_earlier_results_alone(tmp_path):
    detect("left", "--json", "found.jsonl")
    earlier = (tmp_path / "found.jsonl").read_text()
    with pytest.raises(ModelError):
        detect("left", "--model", "nowhere", "--json", "found.jsonl")
    assert (tmp_path / "found.jsonl").read_text() == earlier


def test_the_installed_command_runs_without_importing_torch():
    command = [
        sys.executable,
        "-X",
        "importtime",
        BIN / "aero",
        "detect",
        "left",
        "--device",
        "cpu",
    ]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.stdout.startswith("a.png: ")
    assert "cv2" in imported
    assert "torch" not in imported


def test_without_ros_replay_says_what_it_needs(monkeypatch):
    monkeypatch.setitem(sys.modules, "rclpy", None)  # makes its import fail
    monkeypatch.delitem(sys.modules, "aero_perception.ros.replay", raising=False)
    with pytest.raises(InputError, match="needs ROS 2"):
        CliRunner().invoke(app, ["replay", "left", "--topic", "/image"], catch_exceptions=False)


def test_labelme_files_are_marked_read_back_and_never_replace_corrections(tmp_path):
    write_image_bag(tmp_path / "run", [PICTURE])
    arguments = (
        "left",
        "run",
        "--threshold",
        "0.02",
        "--labelme",
        "labels",
        "--json",
        "found.jsonl",
    )
    assert detect(*arguments).exit_code == 0
    (samples,) = read_set(tmp_path / "labels").splits.values()
    assert sorted(sample.path.name for sample in samples) == ["a.png", "run_000000.png"]
    found = records(tmp_path / "found.jsonl")[0]["detections"]
    labels = json.loads((tmp_path / "labels/a.json").read_text())
    assert labels["flags"] == {"model-labelled": True}
    # A mask's pieces are shapes of one group.
    groups = [shape["group_id"] for shape in labels["shapes"]]
    assert len(found) == groups.count(None) + len(set(groups) - {None}) > 0
    points, box = np.array(labels["shapes"][0]["points"]), np.reshape(found[0]["box"], (2, 2))
    if "mask" in found[0]:
        assert ((box[0] - 1 <= points) & (points <= box[1] + 1)).all()
    else:
        assert np.array_equal(points, box)

    (tmp_path / "labels/a.json").write_text("corrected")
    assert "2 that were there already" in detect(*arguments).output
    assert (tmp_path / "labels/a.json").read_text() == "corrected"
    assert detect("left", "--labelme", "left").exit_code == 0
    assert sorted(path.name for path in (tmp_path / "left").iterdir()) == ["a.json", "a.png"]
    write_image("left/a.jpg", PICTURE)
    with pytest.raises(InputError, match="would share"):
        detect("left", "--labelme", "other")


def test_masks_are_made_only_for_an_output_and_a_washer_keeps_its_hole(tmp_path, monkeypatch):
    radii, asked = np.hypot(*np.mgrid[-13.5:14, -13.5:14]) / 14, []
    ring = np.float32([(radii < 1) & (radii > 0.5)])
    washer = Detections(np.array([[40.0, 30, 96, 86]]), np.ones(1), np.zeros(1, int), ("washer",))

    def find(*_, masks, **__):
        asked.append(masks)
        return replace(washer, masks=ring)

    monkeypatch.setattr(Engine, "detect", find)
    detect("left")
    detect("left", "--json", "found.jsonl", "--draw", "out", "--labelme", "labels")
    assert asked == [False, True]
    ((sample,),) = read_set(tmp_path / "labels").splits.values()
    (record,) = records(tmp_path / "found.jsonl")
    for mask in (
        coco_masks.decode(record["detections"][0]["mask"]),
        coco_masks.decode(encoded_outline(sample.instances[0].polygons, sample.size_wh)),
        (read_image("out/a.png") != read_image("left/a.png")).any(axis=2),
    ):
        assert mask[58, 46].all() and not mask[58, 68].any()
