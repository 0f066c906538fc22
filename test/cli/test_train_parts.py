import json

import pytest
from typer.testing import CliRunner

from aero_perception.cli import train_parts
from aero_perception.cli.main import app
from aero_perception.core.bundled import SAMPLE_FOLDER


def run(*arguments):
    return CliRunner().invoke(app, ["train-parts", *map(str, arguments)])


def test_the_shares_of_the_recipe_add_up():
    shares = [each.share for each in train_parts.SCENE_SETS.values()]
    assert sum(shares) + train_parts.PHOTOGRAPHS_SHARE == pytest.approx(1)


def test_a_missing_folder_is_named_before_anything_is_rendered(tmp_path):
    assert run(tmp_path / "absent", "--out", tmp_path / "run").exit_code == 2
    assert not (tmp_path / "run").exists()


def test_it_renders_once_and_resumes_the_training(tmp_path, monkeypatch):
    trainings, clutter = [], train_parts.SCENE_SETS["clutter"]
    monkeypatch.setattr(train_parts, "SCENE_SETS", {"clutter": clutter})
    monkeypatch.setattr(train_parts, "QUALITY", 0.25)
    monkeypatch.setattr(train_parts, "train_and_report", trainings.append)
    scenes, written = tmp_path / "scenes" / "clutter", []
    for _ in range(2):
        assert run(SAMPLE_FOLDER, "--out", tmp_path, "--scenes", 0.001).exit_code == 0
        images = json.loads((scenes / "annotations.json").read_bytes())["images"]
        written.append([(scenes / each["file_name"]).stat().st_mtime_ns for each in images])
    assert written[0] == written[1] != []
    assert trainings[0] == trainings[1] and trainings[0].resume
    assert trainings[0].data == (scenes, SAMPLE_FOLDER)
    assert trainings[0].shares == (clutter.share, train_parts.PHOTOGRAPHS_SHARE)
