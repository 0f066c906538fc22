"""`aero eval`, `train` and `bench`, run as a user runs them."""

import json
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

from aero_perception.core.bundled import SAMPLE_FOLDER
from in_process import run_aero


def aero(*arguments):
    command = [sys.executable, "-c", "from aero_perception.cli.main import main; main()"]
    return subprocess.run([*command, *map(str, arguments)], capture_output=True, text=True)


def test_eval_writes_its_figures_and_its_report(tmp_path):
    data = shutil.copytree(SAMPLE_FOLDER, tmp_path / "[red]set")
    result = aero(
        "eval", data, "--json", tmp_path / "out/scores.json", "--report", tmp_path / "out"
    )
    assert result.returncode == 0, result.stderr
    figures = json.loads((tmp_path / "out/scores.json").read_text())
    assert 0.5 < figures["map"] < figures["map50"] <= 1
    assert figures["axis_error_median_deg"] < 5 and figures["head_told_from_tip"] > 0.8
    assert "[red]set has no validation split" in result.stderr
    page = (tmp_path / "out/index.html").read_text(encoding="utf-8")
    assert f"{figures['map50']:.3f}" in page and "90% visible or more" in page
    assert "[red]set has no validation split" in page and "split val" not in page
    assert "head told from tip" in page


def test_eval_does_not_write_over_the_labels(tmp_path):
    labels = shutil.copytree(SAMPLE_FOLDER, tmp_path / "set") / "annotations.json"
    assert "not written by aero eval" in aero("eval", labels.parent, "--json", labels).stderr
    assert labels.read_bytes() == (SAMPLE_FOLDER / labels.name).read_bytes()


def test_bench_times_the_stages_the_contenders_and_the_node(tmp_path):
    result = aero("bench", "--rounds", 1, "--json", tmp_path / "speed.json")
    assert result.returncode == 0, result.stderr
    figures = json.loads((tmp_path / "speed.json").read_text())
    assert figures["speedup"] == figures["reference_ms_median"] / figures["frame_ms_median"]
    assert figures["detections_per_frame"] > 5 and figures["share_of_ceiling"] > 0
    assert {"decode", "resize", "network", "merging", "geometry"} <= set(figures["stages_ms"])
    if find_spec("rclpy"):
        node = figures["node"]
        assert node["detections_per_frame"] > 5 and node["peak_memory_mb"] > 50
        assert node["camera_to_result_ms"]["median"] > figures["stages_ms"]["messages"]["median"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["eval", "nowhere"], "nowhere"),
        (["eval", SAMPLE_FOLDER, "--split", "test"], "no 'test' split"),
        (["train", SAMPLE_FOLDER, "--arch", "yolo", "--out", "model"], "Unknown architecture"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    result = run_aero(capsys, *arguments)
    assert result.returncode == 1 and cause in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr and not any(tmp_path.iterdir())
