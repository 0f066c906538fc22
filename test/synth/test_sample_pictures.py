from pathlib import Path

import pytest

import aero_perception
from aero_perception.core.errors import InputError
from aero_perception.data.reading import read_set
from aero_perception.synth.sample_pictures import write_sample

SAMPLE = Path(aero_perception.__file__).parent / "sample"


def test_the_bundled_sample_is_small_and_plain_to_see(folder_bytes):
    labelled = read_set(SAMPLE)
    assert labelled.problems == []
    assert [sample.size_wh for sample in labelled.splits["train"]] == [(640, 480)] * 6
    assert sum(map(len, folder_bytes(SAMPLE).values())) < 500_000
    for sample in labelled.splits["train"]:
        assert {each.label for each in sample.instances} == {"bolt", "nut", "washer"}
        for each in sample.instances:
            x0, y0, x1, y1 = each.xyxy
            assert 25 <= max(x1 - x0, y1 - y0) <= 150
            assert each.visibility > 0.8


def test_its_generator_writes_the_same_parts_without_depth(tmp_path, read_labels):
    write_sample(tmp_path / "new", count=1, quality=0.25)
    assert sorted(path.name for path in (tmp_path / "new").iterdir()) == [
        "annotations.json",
        "images",
    ]
    made, bundled = read_labels(tmp_path / "new"), read_labels(SAMPLE)
    assert made["images"][0].keys() == bundled["images"][0].keys()
    assert [each["part_type"] for each in made["annotations"]] == [
        each["part_type"] for each in bundled["annotations"] if each["image_id"] == 1
    ]
    with pytest.raises(InputError, match="already exists"):
        write_sample(tmp_path / "new")
