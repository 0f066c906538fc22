"""All of the CUDA back end but the capture, run on the CPU against the float network."""

from functools import cache

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import APPROACH_FOLDER, BLADES_FOLDER, SAMPLE_IMAGES
from aero_perception.core.errors import DeviceError
from aero_perception.core.familiarity import load_familiarity
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.inference.cuda_backend import packed_like
from aero_perception.inference.float_backend import float_backend
from aero_perception.inference.graph_backend import GraphBackend
from aero_perception.inference.self_check import check_agreement
from aero_perception.media.image_files import read_image
from aero_perception.models.architectures import load_network

BLADE = read_image(BLADES_FOLDER / "images/blade_3.jpg")
# Each with a small input, because half precision is slow on a CPU.
CASES = {
    "parts": (read_image(min(SAMPLE_IMAGES.iterdir())), (320, 256)),
    "mounts": (read_image(max((APPROACH_FOLDER / "images").iterdir())), (256, 160)),
    "surface": (BLADE, (128, 128)),
    "borescope": (BLADE, (288, 224)),
}


@cache
def opened(name):
    folder = find_model(name)
    model = read_description(folder).model_copy(update={"input_wh": CASES[name][1]})
    network = load_network(folder, model)
    backend = GraphBackend(network, model)
    backend.familiarity = load_familiarity(folder, model, network.trunk.channels)
    return network, backend, float_backend(network, model, folder)


@pytest.mark.parametrize("name", CASES)
def test_a_batch_in_half_precision_finds_what_the_float_network_finds(name):
    (_, backend, reference), picture = opened(name), CASES[name][0]
    pictures = [picture[:, ::-1], picture]
    for each, found in zip(pictures, backend.detect_each(pictures, 0.05), strict=True):
        expected = reference.detect(each, 0.05)[:3]
        likeness = pairwise_iou(expected.xyxy, found.xyxy)
        twins = found[(likeness * (expected.class_ids[:, None] == found.class_ids)).argmax(axis=1)]
        assert len(expected) and pairwise_iou(expected.xyxy, twins.xyxy).diagonal().min() > 0.9
        np.testing.assert_allclose(twins.scores, expected.scores, atol=0.03)
        assert (found.novelty or 0) == pytest.approx(expected.novelty or 0, rel=0.02)
        if expected.masks is not None:
            assert np.abs(twins.masks - expected.masks).mean() < 0.02
    assert {weight.dtype for weight in backend.model.parameters()} == {torch.float16}


@pytest.mark.parametrize("name", ["parts", "surface", "borescope"])
def test_nothing_waits_for_the_device(name):
    """A capture refuses to read a value, or to make a shape from one."""
    compute = opened(name)[1].computation((100, 60), masks=True)
    called = set()

    class Recording(TorchDispatchMode):
        def __torch_dispatch__(self, operator, types, arguments=(), options=None):
            called.add(operator.overloadpacket.__name__)
            return operator(*arguments, **options or {})

    pixels = torch.zeros(1, 60, 100, 3, dtype=torch.uint8)
    with Recording():
        compute(pixels)
    assert "convolution" in called
    assert not called & {"_local_scalar_dense", "nonzero", "index", "lift_fresh", "nms"}


def test_outputs_of_any_type_share_one_block():
    outputs = {"odd": torch.ones(3, 5).half(), "turned": torch.arange(6.0).view(2, 3).T}
    (block, views), (copy, copied) = packed_like(outputs), packed_like(outputs)
    for name, output in outputs.items():
        views[name].copy_(output)
    copy.copy_(block)
    assert all(torch.equal(copied[name], output) for name, output in outputs.items())


@pytest.mark.parametrize("name", ["mounts", "surface"])
def test_the_self_check_passes_a_sound_back_end_and_catches_a_fault(name, monkeypatch):
    network, backend, _ = opened(name)
    check_agreement(backend, network)
    monkeypatch.setattr(backend.model.network, "std", -backend.model.network.std)
    with pytest.raises(DeviceError, match="disagrees with the float network"):
        check_agreement(backend, network)
