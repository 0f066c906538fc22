"""The demo and the evaluation through the node, run as a user runs them."""

import re
import subprocess
import sys
from pathlib import Path

from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.media.image_files import read_image

SCRIPTS = Path(__file__).parents[2] / "scripts"


def run_script(name, *arguments):
    command = [sys.executable, SCRIPTS / name, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def test_the_demo_prints_detections_and_saves_annotated_frames(tmp_path):
    demo = run_script("demo.py", "--out", tmp_path)
    assert demo.returncode == 0, demo.stderr
    assert re.search(r"frame +\d+: .*(bolt|nut|washer)", demo.stdout)
    assert re.search(r"parts frame +\d+: +pick \w+ \d+ at", demo.stdout)
    assert re.search(r"cart  frame +\d+: +target [\d.]+ m", demo.stdout)
    assert read_image(min(tmp_path.glob("approach_*.jpg"))).shape == (360, 640, 3)
    assert re.search(r"Latency: \d+ ms", demo.stdout)
    assert str(tmp_path) in demo.stdout
    assert read_image(min(tmp_path.glob("frame_*.jpg"))).size


def test_the_demo_names_an_input_that_it_cannot_use(tmp_path):
    (tmp_path / "broken.jpg").write_text("no picture")
    for name in ("absent.jpg", "broken.jpg"):
        demo = run_script("demo.py", tmp_path / name, "--out", tmp_path / "out")
        assert demo.returncode == 1
        assert name in demo.stderr
        assert "Traceback" not in demo.stderr


def test_evaluation_through_the_node_reports_accuracy_and_memory():
    evaluation = run_script("eval_node.py", SAMPLE_FOLDER)
    assert evaluation.returncode == 0, evaluation.stderr
    assert 0 < float(re.search(r"mAP50 ([\d.]+)", evaluation.stdout)[1]) <= 1
    assert re.search(r"peak memory: \d+ MB", evaluation.stdout)
