import cv2
import numpy as np
import pytest

from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.camera_images import CompressedImage, RawImage
from aero_perception.media.image_files import read_image
from aero_perception.media.picture_quality import DARK, NO_DATA, picture_fault

SCENE = cv2.normalize(read_image(min(SAMPLE_IMAGES.iterdir()))[..., 1], None, 0, 255, 32)
NOISE = np.random.default_rng(0).normal(0, 1, SCENE.shape)


def in_bits(bits, light=1.0):
    return (SCENE * (light * (2**bits - 1) / 255)).round().astype(np.uint16)


def mono16(samples):
    height, width = samples.shape
    return RawImage(samples.clip(0).astype("<u2").tobytes(), height, width, 2 * width, "mono16")


def as_png(samples):
    return CompressedImage(cv2.imencode(".png", samples)[1], "mono16; png compressed")


@pytest.mark.parametrize(
    ("bits", "black_level", "noise"),
    [(10, 64, 3), (12, 168, 8), (12, 256, 60), (16, 1024, 0), (16, 1024, 300), (16, 4096, 1500)],
)
def test_a_lens_cap_is_dark_as_the_first_frame_and_as_a_later_one(bits, black_level, noise):
    depth, capped = BitDepth(), mono16(black_level + noise * NOISE)
    assert picture_fault(capped.decode(None, depth), may_be_plain=True) == DARK
    np.testing.assert_allclose(mono16(in_bits(bits)).decode(None, depth)[..., 0], SCENE, atol=1)
    assert picture_fault(capped.decode(None, depth), may_be_plain=True) == DARK


@pytest.mark.parametrize("filled_rows", [0, 200])
def test_a_yuyv_buffer_of_zeros_has_no_data(filled_rows):
    samples = np.dstack([SCENE, np.full_like(SCENE, 128)])
    samples[filled_rows:] = 0
    bgr = RawImage(samples, *SCENE.shape, 0, "yuyv").decode()
    assert picture_fault(bgr, may_be_plain=True) == NO_DATA


@pytest.mark.parametrize("message", [mono16, as_png])
def test_a_stream_that_dims_is_not_brightened(message):
    depth = BitDepth()
    message(in_bits(12)).decode(None, depth)
    assert message(in_bits(12, light=0.2)).decode(None, depth).max() == 51


def test_hot_pixels_dim_neither_their_frame_nor_the_next():
    depth, samples = BitDepth(), in_bits(12)
    samples[NOISE > 3.7] = samples[0, :40] = 65535
    assert np.mean(depth.to_8_bit(samples) != SCENE) < 0.001
    assert np.array_equal(depth.to_8_bit(in_bits(12)), SCENE)


def test_a_depth_that_is_set_holds_from_the_first_frame():
    assert BitDepth(12).to_8_bit(in_bits(12, light=0.2)).max() == 51
    assert BitDepth(12).to_8_bit(np.full((8, 8), 2056, np.uint16)).min() == 128
