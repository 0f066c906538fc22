import array

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aero_perception.core.errors import ImageError
from aero_perception.media.encodings import ENCODINGS, decode_compressed, decode_raw

HEIGHT, WIDTH = 24, 32
ROWS, COLUMNS = np.mgrid[:HEIGHT, :WIDTH]
# Smooth, so that mosaics and shared chroma lose little; lopsided, so that a swap shows.
SCENE = np.dstack([20 + 2 * COLUMNS, 90 + 2 * ROWS, 240 - ROWS - COLUMNS]).astype(np.uint8)
RED = np.full_like(SCENE, (0, 0, 255))
GREY = SCENE[..., 2]
PATTERNS = ["rggb", "bggr", "gbrg", "grbg"]


def mosaic(bgr, pattern):
    channel = np.array(["bgr".index(colour) for colour in pattern]).reshape(2, 2)
    return bgr[ROWS, COLUMNS, channel[ROWS % 2, COLUMNS % 2]]


def with_alpha(samples):
    return np.dstack([samples, np.full_like(samples[..., 0], np.iinfo(samples.dtype).max)])


def in_bits(samples, bits):
    return (samples * ((2**bits - 1) / 255)).round().astype(np.uint16)


def yuv(order):
    """The scene in BT.601 studio range, packed in the byte order that `order` spells."""
    blue, green, red = SCENE.transpose(2, 0, 1) / 255
    y = 16 + 65.481 * red + 128.553 * green + 24.966 * blue
    u = 128 - 37.797 * red - 74.203 * green + 112 * blue
    v = 128 + 112 * red - 93.786 * green - 18.214 * blue
    planes = {"y": y[:, ::2], "Y": y[:, 1::2], "u": u[:, ::2], "v": v[:, ::2]}
    packed = np.dstack([planes[letter] for letter in order]).reshape(HEIGHT, -1)
    return (packed if len(order) == 4 else np.vstack([y, packed[::2]])).round().astype(np.uint8)


def decode(samples, encoding, padding=0, big_endian=False):
    ordered = samples.astype(samples.dtype.newbyteorder(">" if big_endian else "<"))
    rows = np.frombuffer(ordered.tobytes(), np.uint8).reshape(len(samples), -1)
    rows = np.pad(rows, ((0, 0), (0, padding)), constant_values=255)
    return decode_raw(
        array.array("B", rows.tobytes()),
        height=HEIGHT,
        width=WIDTH,
        step=rows.shape[1],
        encoding=encoding,
        is_bigendian=big_endian,
    )


def assert_close(bgr, expected, tolerance=1):
    assert (bgr.dtype, bgr.shape) == (np.uint8, expected.shape)
    np.testing.assert_allclose(bgr.astype(int), expected, atol=tolerance)


EIGHT_BIT = {
    "bgr8": SCENE,
    "8UC3": SCENE,
    "rgb8": SCENE[..., ::-1],
    "bgra8": with_alpha(SCENE),
    "8UC4": with_alpha(SCENE),
    "rgba8": with_alpha(SCENE[..., ::-1]),
}
SUBSAMPLED = {
    "yuv422": yuv("uyvY"),
    "uyvy": yuv("uyvY"),
    "yuv422_yuy2": yuv("yuYv"),
    "yuyv": yuv("yuYv"),
    "nv12": yuv("uv"),
    "nv21": yuv("vu"),
    **{f"bayer_{pattern}8": mosaic(SCENE, pattern) for pattern in PATTERNS},
}


@pytest.mark.parametrize("padding", [0, 1, 8])
@pytest.mark.parametrize("encoding", [*EIGHT_BIT, *SUBSAMPLED])
def test_one_scene_in_every_8_bit_encoding(encoding, padding):
    bgr = decode((EIGHT_BIT | SUBSAMPLED)[encoding], encoding, padding)
    assert_close(bgr, SCENE, 0 if encoding in EIGHT_BIT else 4)


@pytest.mark.parametrize("bits", [10, 11, 12, 13, 14, 16])
@pytest.mark.parametrize(("padding", "big_endian"), [(0, False), (1, False), (6, True)])
def test_one_scene_in_every_16_bit_encoding(bits, padding, big_endian):
    bgr = in_bits(SCENE, bits)
    grey = np.dstack([GREY] * 3)
    for encoding, samples, expected in [
        ("bgr16", bgr, SCENE),
        ("rgb16", bgr[..., ::-1], SCENE),
        ("bgra16", with_alpha(bgr), SCENE),
        ("rgba16", with_alpha(bgr[..., ::-1]), SCENE),
        ("bayer_grbg16", mosaic(bgr, "grbg"), SCENE),
        ("mono16", bgr[..., 2], grey),
        ("16UC1", bgr[..., 2], grey),
    ]:
        tolerance = 3 if "bayer" in encoding else 0
        assert_close(decode(samples, encoding, padding, big_endian), expected, tolerance)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_pure_red_is_red_in_every_bayer_pattern(pattern):
    samples = mosaic(RED, pattern)
    assert_close(decode(samples, f"bayer_{pattern}8"), RED)
    assert_close(decode(in_bits(samples, 16), f"bayer_{pattern}16"), RED)


@pytest.mark.parametrize("encoding", ["mono8", "8UC1"])
def test_grey_fills_all_three_channels(encoding):
    assert_close(decode(GREY, encoding), np.dstack([GREY] * 3), 0)


@pytest.mark.parametrize("white", [1, 255, 4095])
@pytest.mark.parametrize("big_endian", [False, True])
def test_a_scanners_floats_are_grey_and_its_gaps_black(white, big_endian):
    samples, expected = GREY * np.float32(white / 255), GREY.copy()
    samples[5, :3], expected[5, :3] = (np.nan, np.inf, -white), 0
    assert_close(decode(samples, "32FC1", 3, big_endian), np.dstack([expected] * 3))


@pytest.mark.parametrize(("padding", "step"), [(0, WIDTH), (4, WIDTH + 4), (0, 3 * WIDTH)])
def test_nv24_has_chroma_for_every_pixel(padding, step):
    blue, green, red = SCENE.transpose(2, 0, 1) / 255
    u = 128 - 37.797 * red - 74.203 * green + 112 * blue
    v = 128 + 112 * red - 93.786 * green - 18.214 * blue
    planes = yuv("uv")[:HEIGHT], np.dstack([u, v]).reshape(HEIGHT, -1).round().astype(np.uint8)
    data = b"".join(
        np.pad(plane, ((0, 0), (0, n * padding))).tobytes() for n, plane in enumerate(planes, 1)
    )
    bgr = decode_raw(data, height=HEIGHT, width=WIDTH, step=step, encoding="nv24", is_bigendian=0)
    assert_close(bgr, SCENE, 2)


def test_a_dark_16_bit_frame_stays_dark():
    assert decode(np.full((HEIGHT, WIDTH), 20, np.uint16), "mono16").max() < 10


def test_row_padding_does_not_shear_and_the_last_row_may_lack_it():
    rows = np.arange(48, dtype=np.uint8).reshape(3, 16)
    bgr = decode_raw(
        rows.tobytes()[:-1], height=3, width=5, step=16, encoding="rgb8", is_bigendian=0
    )
    assert np.array_equal(bgr, rows[:, :15].reshape(3, 5, 3)[..., ::-1])


@pytest.mark.parametrize("step", [3 * WIDTH, 0])
def test_bgr8_is_not_copied(step):
    data = SCENE.reshape(-1)
    bgr = decode_raw(data, height=HEIGHT, width=WIDTH, step=step, encoding="bgr8", is_bigendian=0)
    assert np.shares_memory(bgr, data)
    assert np.array_equal(bgr, SCENE)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"height": 5}, "cut short: 48 bytes"),
        ({"width": 0}, "empty"),
        ({"step": 11}, "step is 11"),
        ({"encoding": "32SC1"}, "'32SC1' is not supported"),
        ({"encoding": ""}, "'' is not supported"),
        ({"encoding": "yuyv", "width": 3}, "odd size"),
        ({"encoding": "bayer_rggb8", "width": 2}, "at least 3"),
        ({"width": 20_000, "height": 20_000, "step": 60_000}, "100 megapixels"),
    ],
)
def test_a_bad_raw_frame_names_its_cause(change, cause):
    fields = {"height": 4, "width": 4, "step": 12, "encoding": "rgb8", "is_bigendian": False}
    with pytest.raises(ImageError, match=cause):
        decode_raw(bytes(48), **fields | change)


@pytest.mark.parametrize(
    ("format", "suffix", "payload"),
    [
        ("jpeg", ".jpg", SCENE),
        ("", ".jpg", SCENE),
        ("png", ".png", with_alpha(SCENE)),
        ("rgb8; jpeg compressed bgr8", ".jpg", SCENE),
        ("rgb8; jpeg compressed rgb8", ".jpg", SCENE[..., ::-1]),
        ("rgb16; png compressed bgr16", ".png", in_bits(SCENE, 12)),
        ("bayer_rggb8; png compressed ", ".png", mosaic(SCENE, "rggb")),
        ("bayer_gbrg16; png compressed bayer_gbrg16", ".png", mosaic(in_bits(SCENE, 12), "gbrg")),
        ("bayer_rggb8; jpeg compressed bgr8", ".jpg", SCENE),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_scene_in_every_compressed_format(format, suffix, payload):
    assert_close(decode_compressed(cv2.imencode(suffix, payload)[1], format), SCENE, 6)


def test_a_bayer_frame_that_the_plugin_made_grey_is_not_debayered():
    data = cv2.imencode(".jpg", mosaic(RED, "rggb"))[1]
    bgr = decode_compressed(data, "bayer_rggb8; jpeg compressed mono8")
    assert np.array_equal(bgr, cv2.imdecode(data, cv2.IMREAD_COLOR))


def test_a_compressed_grey_frame_becomes_bgr():
    data = cv2.imencode(".png", GREY)[1]
    assert_close(decode_compressed(data, "mono8; png compressed "), np.dstack([GREY] * 3), 0)


@pytest.mark.parametrize(
    ("length", "format", "cause"),
    [
        (0, "jpeg", "not a readable"),
        (-60, "jpeg", "cut short"),
        (None, "16UC1; compressedDepth png", "is depth"),
    ],
)
def test_a_bad_compressed_frame_names_its_cause(length, format, cause):
    with pytest.raises(ImageError, match=cause):
        decode_compressed(cv2.imencode(".jpg", SCENE)[1].tobytes()[:length], format)


UINT32 = st.integers(0, 8) | st.integers(0, 2**32 - 1)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(
    length=st.integers(0, 1000),
    height=UINT32,
    width=UINT32,
    step=st.integers(0, 80) | UINT32,
    encoding=st.sampled_from(list(ENCODINGS)) | st.text(max_size=4),
    is_bigendian=st.integers(0, 2),
)
def test_any_raw_frame_gives_an_image_or_an_image_error(length, **fields):
    try:
        bgr = decode_raw(SCENE.tobytes()[:length], **fields)
    except ImageError:
        return
    assert (bgr.dtype, bgr.shape) == (np.uint8, (fields["height"], fields["width"], 3))


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    suffix=st.sampled_from([".jpg", ".png"]),
    is_grey=st.booleans(),
    damage=st.dictionaries(st.integers(-100, 100), st.integers(0, 255), max_size=3),
    format=st.sampled_from(["jpeg", "bayer_rggb8; png", "x; y rgb8"]) | st.text(max_size=8),
)
def test_any_compressed_frame_gives_an_image_or_an_image_error(suffix, is_grey, damage, format):
    data = bytearray(cv2.imencode(suffix, GREY if is_grey else SCENE)[1])
    for position, value in damage.items():
        data[position % len(data)] = value
    try:
        bgr = decode_compressed(data, format)
    except ImageError:
        return
    assert (bgr.dtype, bgr.shape[2]) == (np.uint8, 3)


@pytest.mark.parametrize("width", [96, 300, 2000])
@pytest.mark.parametrize("padding", [0, 6])
def test_a_mosaic_is_debayered_at_the_size_needed(width, padding):
    mosaic = np.zeros((width // 2, width + padding), np.uint8)
    mosaic[::2, 1 : width // 2 : 2] = 255  # red in the left half
    fields = {"height": width // 2, "width": width, "step": width + padding, "is_bigendian": False}
    bgr = decode_raw(mosaic, **fields, encoding="bayer_grbg8", needed_wh=(64, 64))
    assert bgr.shape == ((48, 96, 3) if width == 96 else (64, 128, 3))
    assert bgr[20, 30].tolist() == [0, 0, 255] and not bgr[20, 70].any()
