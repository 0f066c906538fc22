import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from pycocotools.coco import COCO

from aero_perception.core.errors import InputError
from aero_perception.data.reading import read_set
from aero_perception.shapes.catalogue import PAPER_PARTS
from aero_perception.synth.bin import writing
from aero_perception.synth.bin.writing import write_bin_set
from aero_perception.synth.settings import BinSettings, Condition, LabelBy, Light

TINY = BinSettings(seed=4, size_wh=(96, 72), quality=0.25)
COUNT = 6  # two scenes


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    assert write_bin_set(folder, COUNT, TINY) == COUNT
    return folder


@pytest.fixture
def copy(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "copy")


def test_the_project_and_pycocotools_both_read_it(finished):
    labelled, coco = read_set(finished), COCO(finished / "annotations.json")
    assert labelled.problems == []
    assert labelled.class_names == ("bolt", "nut", "washer", "cap_nut")
    assert len(labelled.splits["train"]) == len(coco.imgs) == COUNT
    instances = [each for sample in labelled.splits["train"] for each in sample.instances]
    assert instances
    assert [(each.visibility, each.ignore) for each in instances] == [
        (each["visibility"], bool(each["iscrowd"])) for each in coco.anns.values()
    ]
    assert (finished / "contact_sheet.jpg").stat().st_size > 0


def test_a_larger_count_extends_it_to_the_same_bytes(finished, tmp_path, folder_bytes):
    write_bin_set(tmp_path, 2, TINY)
    done = []
    assert write_bin_set(tmp_path, COUNT, TINY, progress=done.append) == COUNT - 2
    assert done == [2, 4, 6]
    assert folder_bytes(tmp_path) == folder_bytes(finished)


def test_two_workers_write_the_same_bytes(finished, tmp_path, folder_bytes):
    write_bin_set(tmp_path, COUNT, TINY, workers=2)
    assert folder_bytes(tmp_path) == folder_bytes(finished)


def test_a_killed_run_leaves_a_data_set_and_resumes(finished, tmp_path, folder_bytes):
    script = f"""
import os, pathlib, signal
from aero_perception.synth.bin.writing import write_bin_set
from aero_perception.synth.settings import BinSettings
settings = BinSettings(seed={TINY.seed}, size_wh={TINY.size_wh}, quality={TINY.quality})
kill = lambda done: done == {COUNT} and os.kill(os.getpid(), signal.SIGKILL)
from aero_perception.synth.dataset import filling
filling.SAVE_INTERVAL = float("inf")
write_bin_set(pathlib.Path({str(tmp_path)!r}), {COUNT}, settings, progress=kill)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -9
    assert len(read_set(tmp_path).splits["train"]) == 4
    max((tmp_path / "images").iterdir()).write_bytes(b"cut short")
    (tmp_path / "annotations.part").write_text("{")
    assert write_bin_set(tmp_path, COUNT, TINY) == 2
    assert folder_bytes(tmp_path) == folder_bytes(finished)


def test_a_deleted_frame_is_made_again(finished, copy, folder_bytes):
    sorted((copy / "depth").iterdir())[2].unlink()
    assert write_bin_set(copy, COUNT, TINY) == 1
    assert folder_bytes(copy) == folder_bytes(finished)


def test_a_smaller_count_removes_nothing(finished, copy, folder_bytes):
    assert write_bin_set(copy, 1, TINY) == 0
    assert folder_bytes(copy) == folder_bytes(finished)


@pytest.mark.parametrize("change", [{"seed": 5}, {"condition": Condition.EMPTY}])
def test_other_settings_are_refused_and_get_other_names(copy, tmp_path, folder_bytes, change):
    before, other = folder_bytes(copy), replace(TINY, **change)
    with pytest.raises(InputError, match=f"{next(iter(change))} was"):
        write_bin_set(copy, COUNT + 1, other)
    assert folder_bytes(copy) == before
    write_bin_set(tmp_path / "other", 1, other)
    (image,) = (tmp_path / "other" / "images").iterdir()
    assert f"images/{image.name}" not in before
    assert image.read_bytes() not in before.values()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.txt", "mine"),
        ("images/photo.jpg", "mine"),
        ("contact_sheet.jpg", "mine"),
        ("annotations.json", json.dumps({"images": [], "annotations": []})),
        ("annotations.json", "[1"),
    ],
)
def test_foreign_files_are_refused_and_kept(tmp_path, folder_bytes, name, content):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match="--out"):
        write_bin_set(tmp_path, 1, TINY)
    assert folder_bytes(tmp_path) == {name: content.encode()}


def test_an_edited_contact_sheet_stays_until_it_is_deleted(finished, copy, folder_bytes, caplog):
    sheet = copy / "contact_sheet.jpg"
    sheet.write_bytes(edited := sheet.read_bytes() + b"my notes")
    assert write_bin_set(copy, COUNT, TINY) == 0
    assert sheet.read_bytes() == edited and "contact_sheet.jpg was edited" in caplog.text
    sheet.unlink()
    write_bin_set(copy, COUNT, TINY)
    assert folder_bytes(copy) == folder_bytes(finished)


def test_a_file_is_no_place_for_a_set(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(InputError, match="file"):
        write_bin_set(tmp_path / "file", 1, TINY)


def test_a_second_run_is_kept_out(copy):
    with pytest.raises(InputError, match="another run"):
        write_bin_set(copy, 1, TINY, progress=lambda _: write_bin_set(copy, 1, TINY))


def test_labelling_by_type_names_the_papers_five_parts(tmp_path, read_labels):
    settings = replace(TINY, parts="paper", label_by=LabelBy.TYPE, condition=Condition.NORMAL)
    write_bin_set(tmp_path, 1, settings)
    labels = read_labels(tmp_path)
    names = {each["id"]: each["name"] for each in labels["categories"]}
    assert tuple(names.values()) == PAPER_PARTS
    assert labels["annotations"]
    assert all(names[each["category_id"]] == each["part_type"] for each in labels["annotations"])


def test_chosen_parts_are_the_only_ones(tmp_path, read_labels):
    longer_than_a_file_name = "post_M6x30, hex_nut_M8," * 12
    chosen = replace(TINY, parts=longer_than_a_file_name, condition=Condition.NORMAL)
    write_bin_set(tmp_path, 1, chosen)
    labels = read_labels(tmp_path)
    assert [each["name"] for each in labels["categories"]] == ["bolt", "nut", "washer", "cap_nut"]
    found = {(each["category_id"], each["part_type"]) for each in labels["annotations"]}
    assert found == {(1, "post_M6x30"), (2, "hex_nut_M8")}


def test_an_older_set_keeps_its_classes_and_says_which_frames_are_newer(
    tmp_path, read_labels, monkeypatch
):
    settings = replace(TINY, label_by=LabelBy.TYPE, condition=Condition.EMPTY)
    with monkeypatch.context() as older:
        older.setattr(writing, "GENERATOR_VERSION", 1)
        older.setattr(writing, "ENTRIES", {"hex_nut_M8": writing.ENTRIES["hex_nut_M8"]})
        write_bin_set(tmp_path, 1, settings)
    with pytest.raises(InputError, match="light was"):
        write_bin_set(tmp_path, 2, replace(settings, light=Light.RING))
    assert [write_bin_set(tmp_path, 2, settings) for _ in range(2)] == [1, 0]
    labels = read_labels(tmp_path)
    assert labels["categories"][0]["name"] == "hex_nut_M8" and len(labels["categories"]) > 100
    versions = [image.get("generator_version") for image in labels["images"]]
    assert versions == [None, writing.GENERATOR_VERSION]
