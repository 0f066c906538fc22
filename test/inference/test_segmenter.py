import cv2
import numpy as np
import pytest
import torch

from aero_perception.core.segmenter_maps import network_input
from aero_perception.inference.segmenter import SegmenterEngine
from toy_bin import Scene

CUDA = pytest.param(
    "cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
)


@pytest.fixture(scope="module")
def capture():
    return Scene().bin(bars=[(-0.03, 0.01, 0), (0.025, -0.01, 60)]).capture()


def test_the_input_is_the_same_at_any_scale_and_spans_holes(capture):
    depth = capture.depth.copy()
    depth[20:60, 20:60] = np.nan
    near, far = (network_input(capture.image, depth * scale, 520).astype(int) for scale in (1, 7))
    assert np.abs(near - far).max() <= 1
    assert (near[25:55, 25:55, 3] == 0).all()
    assert np.abs(near[25:55, 25:55, 4:6] - 128).max() < 10  # the table's slopes


@pytest.mark.parametrize("device", ["cpu", CUDA])
def test_each_device_agrees_with_the_float_network(capture, device):
    inputs = (
        *(
            cv2.resize(each[110:195, 140:245], (210, 170))
            for each in (capture.image, capture.depth)
        ),
        1040,
    )
    maps, exact = (SegmenterEngine(device=each).predict(*inputs) for each in (device, "float"))
    assert maps.foreground.shape == (85, 105)
    on_object = exact.foreground > 0.5
    assert on_object.sum() > 80
    assert ((maps.foreground > 0.5) != on_object).sum() < 0.1 * on_object.sum()
    assert np.abs(maps.affinities - exact.affinities)[:2, on_object].mean() < 0.05
