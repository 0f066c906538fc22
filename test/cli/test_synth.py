import json

from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.errors import InputError
from cad_files import rivet


def synth_bin(out, *options):
    small = ["--count", 1, "--size", 96, 72, "--quality", 0.25, "--condition", "empty"]
    return CliRunner().invoke(app, list(map(str, ["synth", "bin", "--out", out, *small, *options])))


def test_parts_may_be_uris(tmp_path, monkeypatch):
    index = tmp_path / "share/ament_index/resource_index/packages"
    for folder in (index, tmp_path / "share/cell"):
        folder.mkdir(parents=True)
    (index / "cell").touch()
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path))
    for path in (tmp_path / "share/cell/rivet.stl", tmp_path / "my pin.stl"):
        rivet().export(path)
    uris = f"package://cell/rivet.stl, {(tmp_path / 'my pin.stl').as_uri()}"
    assert synth_bin(tmp_path / "set", "--parts", uris).exception is None
    labels = json.loads((tmp_path / "set/annotations.json").read_text())
    assert [each["name"] for each in labels["categories"]] == ["rivet", "my pin"]


def test_an_unknown_package_is_named_before_anything_is_written(tmp_path):
    for option in ("--parts", "--bin"):
        error = synth_bin(tmp_path / "set", option, "package://absent/a.stl").exception
        assert isinstance(error, InputError) and "no package absent" in str(error)
    assert not any(tmp_path.iterdir())
