import cv2
import numpy as np
import pytest

from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.media.image_files import read_image
from aero_perception.media.picture_quality import exposure_fault, picture_warning


def test_black_and_blown_out_pictures_are_faults_but_a_plain_or_backlit_one_is_not():
    def picture(level):
        noise = np.random.default_rng(0).normal(level, 3, (240, 320, 3))
        return noise.clip(0, 255).astype(np.uint8)

    assert "black" in exposure_fault(picture(8), None, found_something=True)
    assert "blown out" in exposure_fault(picture(255), None, found_something=False)
    assert exposure_fault(picture(255), None, found_something=True) is None
    assert exposure_fault(picture(45), None, found_something=False) is None
    half_lit = np.hstack([picture(8), picture(120)])
    assert "black" in exposure_fault(half_lit, (0, 0, 300, 200), found_something=False)


@pytest.mark.parametrize("path", sorted(SAMPLE_IMAGES.iterdir())[::2], ids=range(3))
def test_blur_and_dimness_are_flagged_and_a_good_picture_is_not(path):
    picture = read_image(path)
    noise = np.random.default_rng(0).normal(0, 2, picture.shape)
    blurred = (cv2.GaussianBlur(picture, (0, 0), 4) + noise).clip(0, 255).astype(np.uint8)
    assert "blurred" in picture_warning(blurred, None, True)
    assert "dark" in picture_warning(picture // 5, None, True)
    assert picture_warning(picture, None, True) is None
    assert picture_warning(cv2.resize(picture, None, fx=4, fy=4), None, True) is None
    assert picture_warning((120 + noise).astype(np.uint8), None, False) is None
