import subprocess
import sys

import pytest
from typer.testing import CliRunner

from aero_perception.cli.synth import app
from aero_perception.core.errors import AeroError, InputError


def run(out, options):
    arguments = ["bin", "--out", str(out), "--count", "1", *options.split()]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_every_option_reaches_the_recipe(tmp_path, read_labels):
    result = run(
        tmp_path,
        "--seed 9 --parts paper --unit cm --label-by type --condition normal --size 64 48 "
        "--intrinsics 90 90 32 24 --distance 0.3 --max-tilt 10 --quality 0.25 "
        "--finish rubber --light ring --fixed-camera --camera-tilt 12 --one-view --count 2",
    )
    assert result.exit_code == 0
    assert "Rendered 2 of 2" in result.stdout
    assert [image["scene"] for image in read_labels(tmp_path)["images"]] == [0, 1]
    assert (
        read_labels(tmp_path)["info"]["recipe"].items()
        >= {
            "seed": 9,
            "parts": "paper",
            "unit": "cm",
            "label_by": "type",
            "condition": "normal",
            "size_wh": [64, 48],
            "intrinsics": [90, 90, 32, 24],
            "distance": 0.3,
            "max_tilt": 10,
            "quality": 0.25,
            "finish": "rubber",
            "light": "ring",
            "fixed_camera": True,
            "camera_tilt": 12,
        }.items()
    )


@pytest.mark.parametrize(
    "options",
    [
        "--seed -1",
        "--size 8 8",
        "--distance 500",
        "--distance nan",
        "--distance 0.05",
        "--max-tilt 90",
        "--quality 0",
        "--intrinsics 1400 1400 960 540",
        "--intrinsics 600 700 320 240",
        "--parts papre",
        "--parts ,",
        "--parts hex_nut_M8,hex_nut_M9",
        "--fixed-camera",
        "--camera-tilt 10",
        "--label-by type --parts generated",
        "--condition small_piles --bin bin.stl",
    ],
)
def test_a_bad_option_is_named_and_nothing_is_written(tmp_path, options):
    with pytest.raises(InputError, match=options.split()[0]):
        run(tmp_path / "out", options)
    assert not (tmp_path / "out").exists()


def test_a_missing_extra_is_explained(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "mitsuba", None)
    with pytest.raises(AeroError, match=r"`synth` extra \(missing: mitsuba\)"):
        run(tmp_path, "")


def test_the_command_line_starts_without_the_extra():
    script = "import sys, aero_perception.cli.synth as cli\n"
    script += (
        "print({*sys.modules['aero_perception.cli.extras'].MODULES['synth']} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
