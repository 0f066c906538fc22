"""A model folder from a stranger can neither run code nor reach outside itself."""

import json
import os
import pickle
import shutil

import pytest

from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import (
    find_model,
    read_description,
    with_checksums,
    write_description,
)
from aero_perception.inference.engine import Engine


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(find_model("parts"), tmp_path / "model")


def replace_file(folder, name, content):
    (folder / name).write_bytes(content)
    write_description(folder, with_checksums(folder, read_description(folder)))


@pytest.mark.parametrize("name", ["model.json", "int8.xml", "int8.bin"])
def test_a_link_to_outside_is_not_followed(folder, name):
    (folder / name).symlink_to((folder / name).rename(folder.parent / name))
    with pytest.raises(ModelError, match="outside the model's folder"):
        Engine(folder, "cpu")


def test_a_pipe_is_not_waited_on(folder):
    (folder / "int8.bin").unlink()
    os.mkfifo(folder / "int8.bin")
    with pytest.raises(ModelError, match="no regular file"):
        Engine(folder, "cpu")


def test_a_pickle_is_never_loaded(folder):
    class Payload:
        def __reduce__(self):
            return os.mkdir, (str(folder / "ran"),)

    for name, device in (("weights.safetensors", "float"), ("int8.xml", "cpu")):
        replace_file(folder, name, pickle.dumps(Payload()))
        with pytest.raises(ModelError, match=name):
            Engine(folder, device)
    assert not (folder / "ran").exists()


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("trunk", "hf-hub:someone/something", "Unknown trunk"),
        ("architecture", "os.system", "Unknown architecture"),
        ("input_wh", [100_000, 100_000], "input_wh"),
        ("class_names", ["a"] * 3000, "class_names"),
        ("weights", "../elsewhere", "weights"),
    ],
)
def test_the_description_can_name_nothing_but_what_is_built_in(folder, field, value, cause):
    description = json.loads((folder / "model.json").read_text())
    (folder / "model.json").write_text(json.dumps(description | {field: value}))
    with pytest.raises(ModelError, match=cause):
        Engine(folder, "float")
