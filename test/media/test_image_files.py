import io
import os
import struct
import zlib

import cv2
import numpy as np
import PIL.Image
import PIL.ImageOps
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aero_perception.core.errors import ImageError
from aero_perception.media.image_files import decode_image, read_image, read_image_size, write_image

NOISE = np.random.default_rng(0).integers(0, 256, (24, 40, 3), dtype=np.uint8)
GREY = NOISE[..., 0]


def encoded(suffix, pixels=NOISE):
    return cv2.imencode(suffix, pixels)[1].tobytes()


@pytest.mark.parametrize(
    "name", ["a.png", "a.BMP", "a.tiff", "new/螺栓 [1].PNG", os.fsdecode(b"caf\xe9.png")]
)
def test_a_written_image_reads_back_under_any_name(tmp_path, name):
    write_image(tmp_path / name, NOISE)
    assert np.array_equal(read_image(tmp_path / name), NOISE)
    assert read_image_size(tmp_path / name) == (40, 24)


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        pytest.param(GREY, np.dstack([GREY] * 3), id="grey"),
        pytest.param(np.dstack([NOISE, np.full_like(GREY, 255)]), NOISE, id="alpha"),
        pytest.param(NOISE * np.uint16(257), NOISE, id="16 bits"),
        pytest.param(GREY.astype(np.uint16) * 16, np.dstack([GREY] * 3), id="12 bits of grey"),
    ],
)
def test_other_pixel_types_become_8_bit_bgr(suffix, stored, expected):
    bgr = decode_image(encoded(suffix, stored))
    assert bgr.dtype == np.uint8
    np.testing.assert_allclose(bgr.astype(int), expected, atol=1)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied_as_a_viewer_does(tmp_path, suffix, orientation):
    picture = PIL.Image.fromarray(GREY)
    picture.getexif()[PIL.Image.ExifTags.Base.Orientation] = orientation
    path = tmp_path / f"turned{suffix}"
    picture.save(path, exif=picture.getexif(), quality=100)
    expected = np.asarray(PIL.ImageOps.exif_transpose(picture))

    np.testing.assert_allclose(read_image(path)[..., 0].astype(int), expected, atol=3)
    assert read_image_size(path) == expected.shape[::-1]


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_a_small_file_that_claims_a_huge_image_is_refused(side):
    png = encoded(".png")
    chunk = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    with pytest.raises(ImageError, match="100 megapixels"):
        decode_image(png[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[33:])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(None, "No such file", id="missing"),
        pytest.param(b"", "not a readable", id="empty"),
        pytest.param(b"<html>", "not a readable", id="text"),
        pytest.param(encoded(".jpg")[:-600], "cut short", id="half a JPEG"),
        pytest.param(encoded(".png")[:-600], "cut short", id="half a PNG"),
        pytest.param(encoded(".tif", GREY.astype(np.int32)), "int32", id="signed"),
    ],
)
def test_an_unreadable_file_is_named_with_the_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.jpg").write_bytes(content)
    with pytest.raises(ImageError, match=rf"bad\.jpg: .*{cause}"):
        read_image(tmp_path / "bad.jpg")


@pytest.mark.parametrize("mode", ["P", "LA", "1", "CMYK"])
def test_unusual_colour_modes_are_read(mode):
    stream = io.BytesIO()
    PIL.Image.new("RGB", (8, 6), "white").convert(mode).save(
        stream, "JPEG" if mode == "CMYK" else "PNG"
    )
    bgr = decode_image(stream.getvalue())
    assert bgr.shape == (6, 8, 3)
    assert bgr.min() > 250


def test_writing_needs_an_image_suffix(tmp_path):
    with pytest.raises(ImageError, match="must end in"):
        write_image(tmp_path / "a.txt", NOISE)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    suffix=st.sampled_from([".jpg", ".png", ".bmp", ".tif"]),
    damage=st.dictionaries(st.integers(-200, 200), st.integers(0, 255), max_size=4),
    length=st.none() | st.integers(0, 3000),
)
def test_any_damage_gives_an_image_or_an_image_error(suffix, damage, length):
    data = bytearray(encoded(suffix))
    for position, value in damage.items():
        data[position] = value
    try:
        bgr = decode_image(bytes(data[:length]))
    except ImageError:
        return
    assert (bgr.dtype, bgr.shape[2]) == (np.uint8, 3)
