"""The commands as they are after `make setup-runtime`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from aero_perception.core.bundled import BLADES_FOLDER, SAMPLE_FOLDER, SAMPLE_IMAGES
from aero_perception.core.pytorch import PYTORCH_MODULES
from aero_perception.inference import devices
from aero_perception.inference.engine import Engine

PICTURE = min(SAMPLE_IMAGES.iterdir())
DEMO_PARAMETERS = Path(__file__).parents[2] / "config" / "parts_demo.yaml"


def aero(folder, *arguments):
    code = (
        "from importlib.machinery import PathFinder as P; find = P.find_spec;"
        f"P.find_spec = lambda key, *more: None if key in {PYTORCH_MODULES} else find(key, *more);"
        "from aero_perception.cli.main import main; main()"
    )
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_parts_are_found(tmp_path):
    done = aero(tmp_path, "detect", PICTURE, "--json", "found.json")
    assert done.returncode == 0, done.stderr
    assert json.loads((tmp_path / "found.json").read_text())["detections"]


def test_parts_are_verified(tmp_path):
    options = "--params", DEMO_PARAMETERS, "-p", "parts:=hex_screw_M8x25", "--json", "picks.json"
    done = aero(tmp_path, "pick", SAMPLE_FOLDER, *options)
    assert done.returncode == 0, done.stderr
    assert '"part_pose"' in (tmp_path / "picks.json").read_text()


def test_a_blade_is_inspected(tmp_path):
    blade = min((BLADES_FOLDER / "images").iterdir())
    done = aero(tmp_path, "detect", blade, "--model", "borescope", "--json", "found.json")
    assert done.returncode == 0, done.stderr
    assert "detections" in json.loads((tmp_path / "found.json").read_text())


@pytest.mark.parametrize(
    "arguments",
    [("train", SAMPLE_FOLDER, "--out", "model"), ("detect", PICTURE, "--device", "float")],
)
def test_what_needs_pytorch_says_how_to_get_it(tmp_path, arguments):
    done = aero(tmp_path, *arguments)
    message = " ".join(done.stderr.split())
    assert done.returncode == 1 and "needs PyTorch" in message and "make setup" in message
    assert "Traceback" not in message and not any(tmp_path.iterdir())


def test_a_machine_with_a_gpu_uses_the_cpu_and_says_why(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.setattr(devices, "_has_gpu_driver", lambda: True)
    assert Engine("mounts", "auto", threads=3).device_summary.startswith("CPU")
    assert "CUDA needs PyTorch" in caplog.text
