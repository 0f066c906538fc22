import numpy as np
import pytest
import torch

from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.segmenter_maps import network_input
from aero_perception.inference.segmenter import SegmenterEngine
from aero_perception.media.stored_frames import read_stored_frames

CUDA = pytest.param(
    "cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
)


@pytest.fixture(scope="module")
def frame():
    return next(read_stored_frames(SAMPLE_FOLDER))


def test_the_input_is_the_same_at_any_scale_and_spans_holes(frame):
    depth = np.full(frame.depth.shape, 0.5)
    depth[200:260, 200:260], depth[20:60, 20:60] = 0.49, np.nan
    near, far = (network_input(frame.image, depth * scale, 520).astype(int) for scale in (1, 7))
    assert np.abs(near - far).max() <= 1
    assert near[202, 230, 6] > 160  # above its surroundings
    assert (near[20:60, 20:60, 3:6] == [0, 128, 128]).all()  # unknown, and level


@pytest.mark.parametrize("device", ["cpu", CUDA])
def test_each_device_agrees_with_the_float_network(frame, device):
    window = np.s_[150:320, 200:410]
    inputs = frame.image[window], frame.depth[window], frame.intrinsics[0, 0]
    maps, exact = (SegmenterEngine(device=each).predict(*inputs) for each in (device, "float"))
    assert maps.foreground.shape == (85, 105)
    on_object = exact.foreground > 0.5
    assert on_object.sum() > 80
    assert ((maps.foreground > 0.5) != on_object).sum() < 0.1 * on_object.sum()
    assert np.abs(maps.affinities - exact.affinities)[:2, on_object].mean() < 0.05
