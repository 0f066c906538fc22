import json

import cv2
import pytest
from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.core.errors import InputError
from aero_perception.inference.engine import Engine


def aero(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_the_threshold_quiets_the_good_parts_and_shows_what_it_costs(tmp_path):
    blades = [cv2.imread(str(path)) for path in sorted(BLADES_FOLDER.glob("images/*"))[:3]]
    (good := tmp_path / "good").mkdir()
    for index, picture in enumerate([*blades, blades[0] * 0]):
        cv2.imwrite(str(good / f"{index}.png"), picture)
    options = ["--model", "borescope", "--defects", BLADES_FOLDER, "--json", tmp_path / "t.json"]
    printed = aero("threshold", good, "--false-alarms", "2%", *options).stdout

    figures = json.loads((tmp_path / "t.json").read_text())
    chosen, own = (figures["operating_points"][name] for name in ("chosen", "the model's"))
    assert f"--threshold {figures['threshold']:g}" in printed
    assert (figures["good_pictures"], list(figures["not_inspected"].values())) == (3, [1])
    assert any("that takes 49" in warning for warning in figures["warnings"])
    assert (own["flagged"], chosen["flagged"]) == (3, 0) and chosen["caught"] <= 3 < own["caught"]
    engine = Engine("borescope")
    assert not any(len(engine.detect(blade, figures["threshold"])) for blade in blades)
    assert any(len(engine.detect(blade, figures["threshold"] - 0.002)) for blade in blades)


@pytest.mark.parametrize("share", ["2", "0", "60%", "few", "nan"])
def test_a_share_that_is_none_or_ambiguous_is_refused(tmp_path, share):
    with pytest.raises(InputError, match=r"as 2% or 0\.02"):
        aero("threshold", tmp_path, "--model", "surface", "--false-alarms", share)
