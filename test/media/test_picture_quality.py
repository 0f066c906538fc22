import cv2
import numpy as np
import pytest

from aero_perception.core.bundled import BLADES_FOLDER, SAMPLE_IMAGES
from aero_perception.media.image_files import read_image
from aero_perception.media.picture_quality import BLANK, BLOWN_OUT, BLURRED, DARK, picture_fault

SCENES = [*sorted(SAMPLE_IMAGES.iterdir())[::2], *sorted(BLADES_FOLDER.glob("images/*"))[::2]]
NOISE = np.random.default_rng(0).normal(0, 1, (480, 640, 3))
SHADING = 1 - 0.3 * np.sum(np.square(np.mgrid[-1:1:480j, -1:1:640j]), axis=0)[..., None] / 2


def noisy(picture, deviation=2):
    picture = np.full(NOISE.shape, picture) if np.isscalar(picture) else picture
    noise = deviation * NOISE[: picture.shape[0], : picture.shape[1]]
    return (picture + noise).round().clip(0, 255).astype(np.uint8)


def as_jpeg(picture):
    return cv2.imdecode(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1], 1)


@pytest.mark.parametrize("may_be_plain", [False, True])
@pytest.mark.parametrize("path", SCENES, ids=range(len(SCENES)))
def test_a_scene_passes_at_any_size_and_its_spoiled_copies_do_not(path, may_be_plain):
    def fault(picture):
        return picture_fault(picture, may_be_plain=may_be_plain)

    scene = read_image(path)
    for good in (scene, noisy(scene, 6), as_jpeg(scene), cv2.resize(scene, None, fx=4, fy=4)):
        assert fault(good) is None
    for sigma in (4, 6, 14):
        blurred = cv2.GaussianBlur(scene, (0, 0), sigma)
        assert fault(blurred) == fault(noisy(blurred, 6)) == BLURRED
        assert fault(as_jpeg(noisy(blurred))) == BLURRED
    assert fault(scene // 5) == fault(noisy(scene / 10 + 40, 6)) == DARK


@pytest.mark.parametrize(("sample", "crop", "width"), [(5, 3 / 8, 2640), (1, 0, 5472)])
def test_the_fine_detail_of_a_large_heap_is_not_taken_for_noise(sample, crop, width):
    scene = read_image(sorted(SAMPLE_IMAGES.iterdir())[sample])
    top, left = round(480 * crop), round(640 * crop)
    patch = scene[top : 480 - top, left : 640 - left]
    heap = np.pad(
        patch, [(0, width * 3 // 4 - len(patch)), (0, width - patch.shape[1]), (0, 0)], "wrap"
    )
    assert picture_fault(heap) is None
    assert (
        picture_fault(cv2.blur(cv2.blur(heap, (width // 60,) * 2), (width // 60,) * 2)) is not None
    )


@pytest.mark.parametrize(("level", "deviation"), [(0, 0), (16, 6), (42, 1), (64, 10), (20, 25)])
def test_a_lens_cap_is_dark_at_any_black_level_and_with_hot_pixels(level, deviation):
    picture = noisy(level, deviation)
    picture[::97, ::89] = 255
    assert picture_fault(picture) == picture_fault(picture, may_be_plain=True) == DARK


@pytest.mark.parametrize("picture", [noisy(128, 0), noisy(128, 5), noisy(180 * SHADING)])
def test_a_featureless_picture_passes_only_with_other_evidence(picture):
    assert picture_fault(picture) == picture_fault(as_jpeg(picture)) == BLANK
    assert picture_fault(picture, may_be_plain=True) is None


def test_a_faint_sharp_texture_is_not_blank():
    grain = cv2.GaussianBlur(NOISE[..., 0], (0, 0), 1.2)[..., None]
    assert picture_fault(noisy(120 + 15 * grain, 1)) is None


def test_the_grain_of_smooth_steel_is_not_blank_but_a_shaded_cover_with_noise_is():
    shading = cv2.resize(SHADING, (200, 200))[..., None]
    fine, coarse = (cv2.GaussianBlur(NOISE[:200, :200, 0], (0, 0), sigma) for sigma in (0.8, 2))
    steel = noisy(90 * shading + (2 * fine + 3 * coarse)[..., None], 0.7)
    assert picture_fault(steel) is None
    for deviation in (0, 1, 2, 3):
        mosaic = noisy(200 * shading, deviation)[..., 0]
        cover = cv2.cvtColor(mosaic, cv2.COLOR_BayerBG2BGR)
        assert picture_fault(cover) == picture_fault(as_jpeg(cover)) == BLANK


def test_white_is_blown_out_unless_parts_stand_dark_against_it():
    table = noisy(255)
    assert picture_fault(table) == picture_fault(table, may_be_plain=True) == BLOWN_OUT
    assert picture_fault(cv2.line(table.copy(), (300, 200), (360, 230), (20,) * 3, 12)) is None
    assert picture_fault(cv2.line(table, (300, 200), (360, 230), (215,) * 3, 12)) == BLOWN_OUT


def test_a_deep_blue_bin_is_not_dark():
    assert picture_fault(read_image(SCENES[0]) * np.uint8([1, 0, 0])) is None


def test_movement_along_one_axis_is_blur():
    assert picture_fault(noisy(cv2.blur(read_image(SCENES[0]), (41, 1)))) == BLURRED


def test_the_roi_is_judged_and_a_sharp_lit_rim_vouches_for_a_plain_floor():
    def in_a_bin(floor):
        picture = noisy(170)
        picture[90:390, 110:530] = noisy(floor)[90:390, 110:530]
        return picture

    roi = (120, 100, 520, 380)
    shadow = cv2.GaussianBlur(np.where(SHADING > 0.97, 80.0, 120.0), (0, 0), 12)[..., None]
    for floor, fault in ((45, DARK), (shadow, BLURRED)):
        assert picture_fault(in_a_bin(floor), roi) == fault
        assert picture_fault(in_a_bin(floor), roi, may_be_plain=True) is None
    assert picture_fault(in_a_bin(8), roi, may_be_plain=True) == DARK
    assert "outside" in picture_fault(in_a_bin(8), (700, 0, 800, 100))


@pytest.mark.parametrize("shape", [(1, 1), (2, 3), (9, 9), (1, 4000), (3000, 5)])
def test_a_picture_of_any_shape_is_judged(shape):
    assert picture_fault(np.full((*shape, 3), 128, np.uint8)) == BLANK
