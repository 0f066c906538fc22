"""What `aero check`, `eval`, `bench` and `export` may write over, and what they print."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.errors import InputError
from aero_perception.media.image_files import write_image


@pytest.fixture(autouse=True)
def beside_a_set(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_image("set/a.png", np.zeros((50, 100, 3), np.uint8))
    (tmp_path / "set/a.txt").write_text("0 0.5 0.5 0.5 0.5")
    (tmp_path / "set/classes.txt").write_text("écrou", encoding="utf-8")


def aero(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.mark.parametrize("command", [["check", "set"], ["eval", "set"], ["bench"]])
def test_a_users_file_is_refused_before_the_model_is_looked_for(tmp_path, command):
    (tmp_path / "mine.json").write_text(text := '{"map50": 1, "boxes_too_small": {}}')
    with pytest.raises(InputError, match="not written by"):
        aero(*command, "--model", "nowhere", "--json", "mine.json")
    assert (tmp_path / "mine.json").read_text() == text


def test_own_figures_are_replaced_until_they_are_edited(tmp_path):
    aero("check", "set", "--json", "audit.json")
    written = (tmp_path / "audit.json").read_text()
    (tmp_path / "copy.json").write_text(written)
    assert aero("check", "set", "--json", "audit.json").exit_code == 0
    (tmp_path / "audit.json").write_text(written.replace("yolo", "mine"))
    noted = json.dumps(json.loads(written) | {"note": "seen"}, indent=2) + "\n"
    (tmp_path / "noted.json").write_text(noted)
    for name in ("audit.json", "noted.json", "copy.json"):
        with pytest.raises(InputError, match="changed since"):
            aero("check", "set", "--json", name)


@pytest.mark.parametrize(
    "arguments", [["export", "--out", "set/a.txt/a.onnx"], ["eval", "set", "--report", "set/a.txt"]]
)
def test_a_place_that_cannot_be_written_is_refused_first(arguments):
    with pytest.raises(InputError, match="is a file"):
        aero(*arguments, "--model", "nowhere")


def test_an_accented_class_is_printed_under_an_ascii_locale():
    command = [sys.executable, "-c", "from aero_perception.cli.main import main; main()"]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = subprocess.run([*command, "check", "set"], env=ascii_only, capture_output=True)
    assert result.returncode == 0 and "écrou".encode() in result.stdout


@pytest.mark.parametrize("name", ["fasteners", "mounts"])
def test_an_experiment_does_not_render_into_a_users_set(tmp_path, name):
    pytest.importorskip("mitsuba")
    (tmp_path / "set").rename(tmp_path / "train")
    with pytest.raises(InputError, match="which this command did not write"):
        aero("experiment", name, "--out", ".")
    assert len(list((tmp_path / "train").iterdir())) == 3
