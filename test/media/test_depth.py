import struct

import cv2
import numpy as np
import pytest

from aero_perception.core.errors import ImageError
from aero_perception.media.camera_images import CompressedImage, RawImage
from aero_perception.media.capture import Capture
from aero_perception.media.depth import decode_depth
from aero_perception.media.topics import is_rectified

SHAPE = (6, 8)


def raw(values, encoding, padding=0):
    rows = np.pad(np.broadcast_to(values, SHAPE), ((0, 0), (0, padding))).astype(values.dtype)
    return RawImage(rows.tobytes(), *SHAPE, rows.strides[0], encoding, values.dtype.str[0] == ">")


def compressed(value, encoding, constants=(0, 0), codec="png"):
    png = cv2.imencode(".png", np.full(SHAPE, value, np.uint16))[1].tobytes()
    data = struct.pack("<iff", 0, *constants) + png
    return CompressedImage(data, f"{encoding}; compressedDepth {codec}".strip())


@pytest.mark.parametrize(
    "image",
    [
        raw(np.array(800, "<u2"), "16UC1"),
        raw(np.array(800, ">u2"), "mono16", padding=3),
        raw(np.array(0.8, "<f4"), "32FC1"),
        raw(np.array(0.8, ">f4"), "32FC1", padding=1),
        compressed(800, "16UC1"),
        compressed(800, "16UC1", codec=""),
        compressed(11616, "32FC1", (10100, -1009)),
    ],
)
def test_one_plane_is_the_same_in_every_encoding(image):
    assert decode_depth(image) == pytest.approx(np.full(SHAPE, 0.8))


def test_zero_nan_and_infinities_are_unknown():
    row = np.array([0, np.nan, np.inf, -np.inf, -1, 0.5, 0.5, 0.5], "<f4")
    assert np.isnan(decode_depth(raw(row, "32FC1"))[0]).tolist() == [True] * 5 + [False] * 3


@pytest.mark.parametrize("scale", [0.001, 0.0001])
def test_the_largest_16_bit_value_marks_a_missing_reading(scale):
    row = np.array([65535] * 5 + [4000] * 3, "<u2")
    image, k = np.zeros((*SHAPE, 3), np.uint8), [9, 0, 4, 0, 9, 3, 0, 0, 1]
    from_array = Capture.from_arrays(image, np.broadcast_to(row / 1000, SHAPE), k).depth
    for depth in (decode_depth(raw(row, "16UC1"), scale), from_array):
        assert np.isnan(depth[0]).tolist() == [True] * 5 + [False] * 3


def test_depth_of_other_proportions_than_the_image_gives_no_position():
    image, k = np.zeros((480, 640, 3), np.uint8), [600, 0, 320, 0, 600, 240, 0, 0, 1]
    assert Capture.from_arrays(image, np.ones((161, 213)), k).depth is not None
    wide = Capture.from_arrays(image, np.ones((480, 848)), k)
    assert wide.depth is None and "depth is 848x480 and the image 640x480" in wide.missing


def test_float_millimetres_are_named_and_a_scale_mends_them():
    image = raw(np.array(543, "<f4"), "32FC1")
    with pytest.raises(ImageError, match=r"543 m.*depth_scale"):
        decode_depth(image)
    assert decode_depth(image, scale=0.001) == pytest.approx(0.543)


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (raw(np.array(0, "<u2"), "16UC1"), "no valid reading"),
        (compressed(0, "32FC1", (10100, -1009)), "no valid reading"),
        (raw(np.array(1, "<u2"), "16UC1"), "depth_scale"),
        (raw(np.array(80, "u1"), "mono8"), "'mono8' is not supported"),
        (RawImage(b"\1\1", *SHAPE, 16, "16UC1"), "cut short"),
        (RawImage(b"", 20_000, 20_000, 0, "16UC1"), "over the limit"),
        (compressed(800, "16UC1", codec="rvl"), "RVL"),
        (CompressedImage(b"short", "16UC1; compressedDepth"), "not a readable"),
        (CompressedImage(compressed(800, "16UC1").data[:-25], "16UC1; compressedDepth"), "damaged"),
    ],
)
def test_unusable_depth_is_named(image, cause):
    with pytest.raises(ImageError, match=cause):
        decode_depth(image)


def test_a_rectified_topic_is_told_by_its_name():
    assert is_rectified("/cam/image_rect_color/compressed")
    assert not is_rectified("/rect/direct_image")
