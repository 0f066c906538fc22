"""Model folders of release 0.1.0."""

import json

import numpy as np
import pytest
import safetensors.torch
import torch
from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.model_folder import read_description
from aero_perception.inference.engine import Engine
from aero_perception.media.image_files import read_image
from aero_perception.models.architectures import load_network
from released_files import RELEASED, contents, unpack_models

DETECTED_THEN = json.loads((RELEASED / "detections.json").read_text())


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = unpack_models(tmp_path_factory.mktemp("models"))
    before = contents(folder)
    yield folder
    assert contents(folder) == before


def assert_detects_as_then(model, picture, device, pixels, share, **search):
    found = Engine(model, device).detect(read_image(picture), 0.4, **search)
    then = DETECTED_THEN[device]
    assert [found.class_names[each] for each in found.class_ids] == ["disc", "pin"]
    np.testing.assert_allclose(found.xyxy, then["xyxy"], atol=pixels)
    for field in ("scores", "axes", "visibility"):
        np.testing.assert_allclose(getattr(found, field), then[field], atol=share, err_msg=field)


# int8 rounds differently from one processor to the next.
@pytest.mark.parametrize(
    ("device", "pixels", "share"), [("float", 0.05, 0.005), ("cpu", 1.5, 0.06)]
)
def test_a_model_detects_what_it_did(models, device, pixels, share):
    assert_detects_as_then(models / "trained", models / "shapes/0.png", device, pixels, share)


def test_fine_tuning_starts_from_all_that_the_model_knew(models, tmp_path):
    command = ["train", models / "shapes", "--init", models / "trained", "--out", tmp_path / "new"]
    command += ["--steps", 1, "--learning-rate", 1e-9, "--device", "cpu"]
    assert CliRunner().invoke(app, [*map(str, command)], catch_exceptions=False).exit_code == 0
    # The step moves the statistics of batch normalisation a little. One tile holds the picture,
    # because the new model would look closer at these small shapes.
    picture = models / "shapes/0.png"
    assert_detects_as_then(tmp_path / "new", picture, "float", 2, 0.1, tile_width=1000)


@pytest.mark.parametrize("name", ["trained", "rd-ssd", "carafe-rcnn", "progressive-rcnn"])
def test_every_setting_and_weight_is_read(models, name):
    description = read_description(models / name)
    stored = json.loads((models / name / "model.json").read_text())
    del stored["format_version"]
    assert description.model_dump(mode="json").items() >= stored.items()
    loaded = load_network(models / name, description).state_dict()
    for key, tensor in safetensors.torch.load_file(models / name / "weights.safetensors").items():
        assert torch.equal(loaded[key], tensor.to(loaded[key].dtype)), key
