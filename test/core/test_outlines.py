import cv2
import numpy as np
import pytest
from pycocotools.mask import encode
from scipy.ndimage import distance_transform_edt

from aero_perception.core import run_length_coding
from aero_perception.core.masks import distances_to, has_hole, run_lengths
from aero_perception.data.formats.coco_masks import polygons_of
from aero_perception.data.outlines import filled_outline


def drawn(*circles):
    mask = np.zeros((90, 120), np.uint8)
    for x, y, radius, value in circles:
        cv2.circle(mask, (x, y), radius, value, -1)
    return mask


@pytest.mark.parametrize(
    ("mask", "pieces", "holed"),
    [
        (drawn((60, 40, 30, 1)), 1, False),
        (drawn((60, 40, 30, 1), (60, 40, 14, 0)), 1, True),
        (drawn((60, 45, 40, 1), (45, 40, 9, 0), (80, 50, 9, 0)), 1, True),
        (drawn((60, 45, 40, 1), (60, 45, 25, 0), (60, 45, 10, 1)), 2, True),
        (drawn((0, 0, 30, 1), (119, 89, 30, 1)), 2, False),
        (drawn(), 0, False),
    ],
)
def test_a_coco_mask_keeps_its_pieces_and_holes(mask, pieces, holed):
    polygons = polygons_of(run_lengths(mask.view(bool)))
    assert len(polygons) == pieces and any(map(has_hole, polygons)) == holed
    if polygons:
        filled = filled_outline(polygons, (120, 90))
        assert np.count_nonzero(filled != mask) < 0.05 * mask.sum()
        assert not filled[cv2.erode(1 - mask, np.ones((3, 3))) > 0].any()


def test_distances_are_exact_to_the_last_bit():
    rng = np.random.default_rng(0)
    for _ in range(50):
        mask = rng.random(rng.integers(20, 150, 2)) < 0.002
        mask[3, 3] = True
        assert np.array_equal(distances_to(mask), distance_transform_edt(~mask).astype(np.float32))


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.97, 1])
@pytest.mark.parametrize(
    "window", [np.s_[0:70, 0:90], np.s_[0:70, 30:33], np.s_[5:45, 20:60], np.s_[69:70, 89:90]]
)
def test_a_patch_has_the_run_lengths_that_coco_gives_its_whole_image(window, share):
    image = np.zeros((70, 90), bool, order="F")
    image[window] = np.random.default_rng(0).random(image[window].shape) < share
    found = run_lengths(image[window], (window[1].start, window[0].start), (90, 70))
    assert found == {"size": [70, 90], "counts": encode(image.view(np.uint8))["counts"].decode()}


def test_masks_that_are_coded_together_do_not_run_into_each_other():
    rng, shares = np.random.default_rng(0), (1, 1, 0, 0, 0.5, 1, 0.9, 0)
    images = [np.asfortranarray(rng.random((7, 5)) < share) for share in shares]
    found = run_length_coding.encode([(image, 0, 0) for image in images], (5, 7))
    assert [(coded["counts"], area) for coded, area in found] == [
        (encode(image.view(np.uint8))["counts"].decode(), image.sum()) for image in images
    ]
