import os
import resource
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from aero_perception.core.errors import InputError
from aero_perception.core.outputs import Outputs, claim_folder, write_whole

OUTPUTS = Outputs("detect", "--json")
each_kind = pytest.mark.parametrize("name", ["found.json", "index.html"])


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


@each_kind
def test_a_command_replaces_its_own_output_and_no_other_commands(tmp_path, name):
    path = tmp_path / "new" / name
    OUTPUTS.write(path, b"first")
    OUTPUTS.write(path, b"second")
    assert path.read_bytes().startswith(b"second")
    with pytest.raises(InputError, match="not written by aero eval"):
        Outputs("eval", "--json").check(path)


@each_kind
@pytest.mark.parametrize(
    "edit", [lambda text: text.replace(b"bolt", b"nuts"), lambda text: text + b"checked"]
)
def test_an_edited_output_is_the_users(tmp_path, name, edit):
    path, outputs = tmp_path / name, OUTPUTS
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


@each_kind
def test_a_full_disk_leaves_the_earlier_output_and_nothing_else(tmp_path, name):
    OUTPUTS.write(tmp_path / name, b"first")
    before = contents(tmp_path)
    with pytest.raises(OSError, match=name), disk_full_after(500):
        OUTPUTS.write(tmp_path / name, b"long" * 200)
    assert contents(tmp_path) == before


def test_an_output_has_nothing_added_and_one_manifest_serves_its_folder(tmp_path):
    for turn in range(9):
        for name in ("a.jpg", "b.json"):
            Outputs("detect", "--json").write(tmp_path / name, b"%d" % turn)
    written = contents(tmp_path)
    assert written.pop(".aero_outputs").count(b"\n") <= 6
    assert written == {"a.jpg": b"8", "b.json": b"8"}


def test_a_copy_is_the_users_but_a_moved_folder_is_still_the_commands(tmp_path):
    OUTPUTS.write(tmp_path / "run/a.json", b"found")
    moved = (tmp_path / "run").rename(tmp_path / "moved")
    (moved / "kept.json").write_bytes(b"found")
    assert OUTPUTS.owns(moved / "a.json") and not OUTPUTS.owns(moved / "kept.json")


def test_a_run_that_dies_before_the_renaming_leaves_the_earlier_output_known(tmp_path, monkeypatch):
    OUTPUTS.write(tmp_path / "a.json", b"first")
    monkeypatch.setattr(Path, "replace", lambda *_: sys.exit())
    for content in (b"second", b"third", b"fourth"):
        with pytest.raises(SystemExit):
            Outputs("detect", "--json").write(tmp_path / "a.json", content)
    assert OUTPUTS.owns(tmp_path / "a.json")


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
