import csv
import shutil

import pytest
from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.bundled import BLADES_FOLDER, SAMPLE_IMAGES
from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import FAMILIARITY_FILE, find_model
from aero_perception.inference.engine import Engine


def test_a_bin_is_not_inspected_as_a_blade_unless_asked_for(tmp_path):
    bin_picture, blades = min(SAMPLE_IMAGES.iterdir()), BLADES_FOLDER / "images"
    command = ["detect", str(bin_picture), str(blades), "--model", "borescope"]
    printed = CliRunner().invoke(app, [*command, "--report", str(tmp_path)]).stdout
    assert printed.count("not inspected: the image is unlike all") == 1
    with (tmp_path / "findings.csv").open(encoding="utf-8-sig") as file:
        [row] = (row for row in csv.DictReader(file) if row["file"] == bin_picture.name)
    assert row["status"] == "not inspected" and "unlike all" in row["cause"]

    asked = CliRunner().invoke(app, [*command, "--inspect-unfamiliar"])
    assert asked.exit_code == 0 and "not inspected" not in asked.stdout


def test_a_model_that_lost_its_memory_does_not_load(tmp_path):
    folder = shutil.copytree(find_model("surface"), tmp_path / "model")
    (folder / FAMILIARITY_FILE).unlink()
    with pytest.raises(ModelError, match=FAMILIARITY_FILE):
        Engine(folder, "cpu")
