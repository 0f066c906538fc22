"""The CUDA path: its arithmetic and its self-check on any machine, and the rest on a GPU."""

import numpy as np
import pytest
import torch

from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.errors import DeviceError
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.inference.backend import Candidates
from aero_perception.inference.cuda_backend import half_precision_model
from aero_perception.inference.engine import Engine
from aero_perception.inference.float_backend import FloatBackend
from aero_perception.inference.self_check import check_agreement
from aero_perception.media.image_files import read_image
from aero_perception.models.architectures import load_network

INPUT_WH = (320, 240)  # half precision is slow on a CPU


@pytest.fixture(scope="module")
def network():
    return load_network(find_model("parts"), read_description(find_model("parts")))


class HalfOnCpu:
    summary = "half precision on the CPU"

    def __init__(self, network):
        self.model = half_precision_model(network, INPUT_WH)
        self.canvas = np.zeros((*INPUT_WH[::-1], 3), np.uint8)

    @torch.no_grad()
    def run(self):
        return Candidates(*(out[0].numpy() for out in self.model(torch.tensor(self.canvas)[None])))


def test_the_model_that_cuda_captures_passes_the_self_check(network):
    half = HalfOnCpu(network)
    check_agreement(half, FloatBackend(network, INPUT_WH))
    assert {weight.dtype for weight in half.model.parameters()} == {torch.float16}
    assert half.run().xyxy.dtype == np.float32


@pytest.mark.parametrize(
    "fault",
    [
        lambda found: found._replace(scores=found.scores * 0),
        lambda found: found._replace(scores=found.scores * np.nan),
        lambda found: found._replace(xyxy=found.xyxy + 5),
    ],
)
def test_the_self_check_catches_wrong_results(network, fault):
    class Faulty(FloatBackend):
        def run(self):
            return fault(super().run())

    with pytest.raises(DeviceError, match="disagrees with the float network"):
        check_agreement(Faulty(network, INPUT_WH), FloatBackend(network, INPUT_WH))


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
def test_cuda_finds_what_the_float_network_finds_frame_after_frame():
    with Engine("parts", "cuda") as cuda, Engine("parts", "float") as plain:
        for path in sorted(SAMPLE_IMAGES.iterdir()):
            found, expected = (
                cuda.detect(read_image(path), 0.3),
                plain.detect(read_image(path), 0.6),
            )
            distances = np.abs(expected.xyxy[:, None] - found.xyxy).max(axis=2)
            assert len(expected) and distances.min(axis=1).max() < 1
