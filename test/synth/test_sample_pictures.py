import pytest

from aero_perception.core.bundled import SAMPLE_FOLDER as SAMPLE
from aero_perception.core.errors import InputError
from aero_perception.data.reading import read_set
from aero_perception.synth.sample_pictures import write_sample


def test_the_bundled_sample_is_small_and_holds_every_class(folder_bytes):
    labelled = read_set(SAMPLE)
    assert labelled.problems == []
    assert [sample.size_wh for sample in labelled.splits["train"]] == [(640, 480)] * 6
    assert sum(map(len, folder_bytes(SAMPLE).values())) < 800_000
    for sample in labelled.splits["train"]:
        assert {each.label for each in sample.instances} == {"bolt", "nut", "washer"}


def test_its_generator_writes_the_same_parts(tmp_path, read_labels):
    write_sample(tmp_path / "new", count=1, quality=0.25)
    made, bundled = read_labels(tmp_path / "new"), read_labels(SAMPLE)
    assert made["images"][0].keys() == bundled["images"][0].keys()
    assert [each["part_type"] for each in made["annotations"]] == [
        each["part_type"] for each in bundled["annotations"] if each["image_id"] == 1
    ]
    with pytest.raises(InputError, match="already exists"):
        write_sample(tmp_path / "new")
