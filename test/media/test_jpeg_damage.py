import cv2
import numpy as np
import pytest

from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.errors import ImageError
from aero_perception.media.encodings import decode_compressed
from aero_perception.media.image_files import decode_image, read_image

SCENE = read_image(min(SAMPLE_IMAGES.iterdir()))
pytestmark = pytest.mark.parametrize(
    "options",
    [
        pytest.param([], id="baseline"),
        pytest.param([cv2.IMWRITE_JPEG_OPTIMIZE, 1], id="optimised"),
        pytest.param([cv2.IMWRITE_JPEG_PROGRESSIVE, 1], id="progressive"),
        pytest.param([cv2.IMWRITE_JPEG_RST_INTERVAL, 40], id="restarts"),
    ],
)


@pytest.mark.parametrize("share", [0.05, 0.3])
def test_a_jpeg_without_its_middle_is_refused(options, share):
    whole = cv2.imencode(".jpg", SCENE, options)[1].tobytes()
    start, lost = len(whole) // 3, int(share * len(whole))
    head, tail = whole[:start], whole[start + lost :]
    zeros = head.ljust(len(whole), b"\0")
    for damaged in (head + tail, head + bytes(lost) + tail, head + whole[-2:], zeros + whole[-2:]):
        with pytest.raises(ImageError, match="damaged"):
            decode_image(damaged)
        with pytest.raises(ImageError, match="damaged"):
            decode_compressed(damaged, "jpeg")


def test_a_hole_that_makes_a_marker_of_data_is_refused(options):
    whole = cv2.imencode(".jpg", SCENE, options)[1].tobytes()
    with pytest.raises(ImageError, match="damaged"):
        decode_image(whole[:-900] + b"\xff\x7a" + whole[-600:])


def test_the_few_bytes_that_a_webcam_leaves_before_a_marker_are_no_damage(options):
    whole = cv2.imencode(".jpg", SCENE, options)[1].tobytes()
    for at in (whole.index(b"\xff\xdb"), -2):
        spaced = whole[:at] + b"webcam" + whole[at:]
        assert np.array_equal(decode_image(spaced), decode_image(whole))


def test_a_whole_jpeg_is_read_however_grey_flat_or_padded(options):
    flat, grey_below, flat_above = np.full((900, 1200), 128, np.uint8), SCENE.copy(), SCENE.copy()
    grey_below[100:], flat_above[:-50] = 128, 0
    for picture in (SCENE, flat, grey_below, flat_above):
        whole = cv2.imencode(".jpg", picture, options)[1].tobytes()
        for stored in (whole, whole + bytes(999), whole[:-2] + bytes(999) + whole[-2:]):
            assert decode_image(stored).shape[:2] == picture.shape[:2]
