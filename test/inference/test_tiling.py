import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.detections import Detections
from aero_perception.core.errors import ImageError, InputError
from aero_perception.inference.engine import Engine
from aero_perception.inference.tiling import detect_in_tiles
from aero_perception.media.image_files import read_image

TILE_WH = (160, 120)


def white_boxes(image):
    """A detector that reports cut pieces too, and misses what is small in a large picture."""
    stats = cv2.connectedComponentsWithStats(np.ascontiguousarray(image[..., 0]))[2][1:, :4]
    stats = stats[stats[:, 2:].max(axis=1) > image.shape[1] / 30]
    xyxy = np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:]]).astype(float)
    return Detections(xyxy, np.full(len(xyxy), 0.9), np.zeros(len(xyxy), int), ("part",))


@settings(max_examples=60, deadline=None)
@given(st.integers(0, 10**6), st.integers(150, 700), st.integers(100, 500))
def test_each_part_is_found_once_and_whole_wherever_the_seams_fall(seed, width, height):
    rng, image, placed = np.random.default_rng(seed), np.zeros((height, width, 3), np.uint8), []
    for _ in range(60):
        size = rng.integers(7, rng.choice([20, 40, 95]), 2)
        (x, y), (right, bottom) = (near := rng.integers(0, [width, height] - size + 1)), near + size
        if not image[max(0, y - 1) : bottom + 1, max(0, x - 1) : right + 1].any():
            image[y:bottom, x:right] = 255
            placed.append([x, y, right, bottom])
    found = detect_in_tiles(lambda tiles: list(map(white_boxes, tiles)), image, TILE_WH)
    assert sorted(found.xyxy.tolist()) == sorted(placed)


def test_tiles_find_parts_that_are_too_small_in_the_whole_frame():
    picture = read_image(min(SAMPLE_IMAGES.iterdir()))
    frame = cv2.copyMakeBorder(picture, 1700, 820, 900, 2460, cv2.BORDER_CONSTANT, value=(114,) * 3)
    with Engine("parts", "cpu") as engine:
        expected = engine.detect(picture, 0.6).shifted(900, 1700)
        for tile_width in (640, None):  # as the user says, and by itself
            overlaps = pairwise_iou(expected.xyxy, engine.detect(frame, tile_width=tile_width).xyxy)
            assert (overlaps > 0.6).sum(axis=1).tolist() == [1] * len(expected)
        whole = engine.detect(frame, tile_width=4000)
        assert len(whole[whole.scores > 0.6]) < len(expected) / 2
        with pytest.raises(InputError, match="at least 64"):
            engine.detect(frame, tile_width=2)
        with pytest.raises(ImageError, match="tiles, over 1000"):
            engine.detect(frame, tile_width=64)
