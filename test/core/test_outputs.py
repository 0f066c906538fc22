import os
import resource
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
import PIL.Image
import pytest

from aero_perception.core.errors import InputError
from aero_perception.core.outputs import Outputs, claim_folder, write_whole

OUTPUTS = Outputs("detect", "--json")
either_seal = pytest.mark.parametrize("name", ["found.json", "index.html"])


@contextmanager
def disk_full_after(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@either_seal
def test_a_command_replaces_its_own_output_and_no_other_commands(tmp_path, name):
    path = tmp_path / "new" / name
    OUTPUTS.write(path, b"first")
    OUTPUTS.write(path, b"second")
    assert path.read_bytes().startswith(b"second")
    with pytest.raises(InputError, match="not written by aero eval"):
        Outputs("eval", "--json").check(path)


@either_seal
@pytest.mark.parametrize(
    "edit", [lambda text: text.replace(b"bolt", b"nuts"), lambda text: text + b"checked"]
)
def test_an_edited_output_is_the_users(tmp_path, name, edit):
    path, outputs = tmp_path / name, Outputs("detect", "--json", lambda _: True)
    outputs.write(path, b"bolt")
    path.write_bytes(edit(path.read_bytes()))
    before = contents(tmp_path)
    outputs.remove(path)
    with pytest.raises(InputError, match="changed since"):
        outputs.write(path, b"again")
    assert contents(tmp_path) == before


def test_a_file_that_appears_during_the_run_stays(tmp_path):
    with pytest.raises(InputError), OUTPUTS.writing(tmp_path / "a.json"):
        (tmp_path / "a.json").write_bytes(b"mine")
    assert contents(tmp_path) == {"a.json": b"mine"}


@either_seal
def test_a_full_disk_leaves_the_earlier_output_and_nothing_else(tmp_path, name):
    OUTPUTS.write(tmp_path / name, b"first")
    before = contents(tmp_path)
    with pytest.raises(OSError, match=name), disk_full_after(500):
        OUTPUTS.write(tmp_path / name, b"long" * 200)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".bmp", ".tif", ".webp"])
def test_a_sealed_picture_opens_as_before(tmp_path, suffix):
    encoded = cv2.imencode(suffix, np.arange(192, dtype=np.uint8).reshape(8, 8, 3))[1]
    OUTPUTS.write(path := tmp_path / f"a{suffix}", encoded.tobytes())
    assert np.array_equal(cv2.imread(str(path)), cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    assert np.array(PIL.Image.open(path)).shape == (8, 8, 3)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine.json", "not written by"),
        ("link.json", "not written by"),
        ("new/../mine.json", "not written by"),
        ("mine.json/below/a.json", "is a file"),
        (".", "is a folder"),
        ("locked.json", "read-only"),
    ],
)
def test_what_cannot_be_written_is_refused_by_the_check(tmp_path, name, cause):
    (tmp_path / "mine.json").write_text("labels")
    (tmp_path / "link.json").symlink_to("mine.json")
    OUTPUTS.write(tmp_path / "locked.json", b"kept")
    (tmp_path / "locked.json").chmod(0o444)
    with pytest.raises(InputError, match=cause):
        OUTPUTS.check(tmp_path / name)


def test_an_empty_file_a_link_and_a_pipe_are_written_through(tmp_path):
    (tmp_path / "empty").touch(0o600)
    (tmp_path / "link").symlink_to("empty")
    OUTPUTS.write(tmp_path / "link", b"found")
    assert (tmp_path / "empty").read_bytes() == b"found"
    assert (tmp_path / "empty").stat().st_mode & 0o777 == 0o600
    reading, writing = os.pipe()
    OUTPUTS.write(Path(f"/dev/fd/{writing}"), b"found")
    assert os.read(reading, 100) == b"found"
    os.close(reading)
    os.close(writing)


def test_a_second_run_is_refused_until_the_first_ends(tmp_path):
    with claim_folder(out := tmp_path / "new/out"):
        with pytest.raises(InputError, match="Another run"), claim_folder(out):
            pass
        assert out.is_dir()
    assert not any(tmp_path.iterdir())
    with claim_folder(out), OUTPUTS.writing(out / "a.json") as file:
        file.write(b"first")
        with pytest.raises(InputError, match="Another run"):
            write_whole(out / "a.json", b"second")
    assert (out / "a.json").read_bytes() == b"first"
