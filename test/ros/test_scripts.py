"""The demo and the evaluation through the node, run as a user runs them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set
from aero_perception.data.splits import scoring_split
from aero_perception.inference.engine import Engine
from aero_perception.inference.postprocessing import SCORE_FLOOR
from aero_perception.media.image_files import read_image
from aero_perception.training.metrics import score_detections

SCRIPTS = Path(__file__).parents[2] / "scripts"


def run_script(name, *arguments):
    command = [sys.executable, SCRIPTS / name, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


@pytest.mark.usefixtures("compiled_kernels")
def test_the_demo_prints_detections_and_saves_annotated_frames(tmp_path):
    demo = run_script("demo.py", "--out", tmp_path)
    assert demo.returncode == 0, demo.stderr
    assert re.search(r"frame +\d+: .*(bolt|nut|washer)", demo.stdout)
    assert re.search(r"parts frame +\d+: +pick \w+ \d+ at", demo.stdout)
    assert re.search(r"verified against CAD: \w+_M\d", demo.stdout)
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


def test_the_demo_refuses_a_folder_of_other_files(tmp_path):
    own = [tmp_path / name for name in ("frame_0001.jpg", "parts_params.yaml")]
    for file in own:
        file.write_text("mine")
    demo = run_script("demo.py", "--out", tmp_path)
    assert (demo.returncode, "no demo wrote" in demo.stderr) == (1, True)
    assert {file: file.read_text() for file in tmp_path.iterdir()} == dict.fromkeys(own, "mine")


def test_evaluation_through_the_node_reports_accuracy_and_memory():
    evaluation = run_script("eval_node.py", SAMPLE_FOLDER)
    assert evaluation.returncode == 0, evaluation.stderr
    samples = scoring_split(read_set(SAMPLE_FOLDER), "val")
    with Engine("parts") as engine:
        found = [engine.detect(load_pixels(sample), SCORE_FLOOR) for sample in samples]
    direct = score_detections(samples, found, found[0].class_names).map50
    through_node = float(re.search(r"mAP50 ([\d.]+)", evaluation.stdout)[1])
    assert direct > 0.5 and through_node == pytest.approx(direct, abs=0.001)
    assert re.search(r"peak memory: \d+ MB", evaluation.stdout)
