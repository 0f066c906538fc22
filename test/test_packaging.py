"""An installed copy works outside the checkout, with the weights that it ships."""

import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import aero_perception


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(*arguments):
    # The dependencies are this environment's, so nothing is downloaded.
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    run(sys.executable, "-m", "pip", *arguments, *offline)


def as_wheel(source):
    pip("wheel", source, "--wheel-dir", source / "dist")
    (wheel,) = source.glob("dist/*.whl")
    return wheel


def as_git_url(source):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    add = ["-c", "core.compression=0", "add", "."]  # weights do not shrink
    for arguments in (["init"], add, [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


def files_under(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in files}


@pytest.mark.parametrize("distribute", [as_wheel, as_git_url])
def test_an_installed_copy_is_complete_and_detects(copy_source, tmp_path, distribute):
    source, target = copy_source(tmp_path / "source"), tmp_path / "installed"
    pip("install", distribute(source), "--target", target, "--no-compile")
    package = target / "aero_perception"
    assert files_under(package) == files_under(source / "aero_perception")
    assert (target / "share/aero_perception/launch/parts.launch.py").is_file()

    search_path = os.pathsep.join([str(target), *filter(None, [os.environ.get("PYTHONPATH")])])
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": search_path}}
    where = "import aero_perception; print(aero_perception.__path__[0])"
    assert run(sys.executable, "-c", where, **outside).strip() == str(package)
    picture = min((package / "sample/images").iterdir())
    detect = ["detect", picture, "--model", "parts", "--json", "found.json"]
    run(target / "bin" / "aero", *detect, **outside)
    images = map(json.loads, (tmp_path / "found.json").read_text().splitlines())
    assert any(image["detections"] for image in images)


def test_the_package_and_its_manifest_have_one_version(pytestconfig):
    manifest = ElementTree.parse(pytestconfig.rootpath / "package.xml")
    assert manifest.findtext("version") == aero_perception.__version__
