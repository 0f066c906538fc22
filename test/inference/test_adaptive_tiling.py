from dataclasses import replace

import cv2
import numpy as np
import pytest

from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.inference.adaptive_tiling import AdaptiveTiling

MODEL = read_description(find_model("parts"))


class WhiteBoxes:
    """A detector that sees only what is 10 px or more in the network's input.

    What has half that size leaves a hint.
    """

    def __init__(self, gives_hints=True):
        self.shapes, self._gives_hints = [], gives_hints

    def __call__(self, image, threshold):
        self.shapes.append(image.shape[:2])
        scale = min(640 / image.shape[1], 480 / image.shape[0])
        stats = cv2.connectedComponentsWithStats(np.uint8(image[..., 0] > 200))[2][1:, :4]
        sides = stats[:, 2:].min(axis=1) * scale
        every = np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:]]).astype(float)
        xyxy, hints = every[sides >= 10], every[sides >= 5] if self._gives_hints else None
        scores, axes = np.full(len(xyxy), 0.9), np.tile([1.0, 0.0], (len(xyxy), 1))
        return Detections(xyxy, scores, np.zeros(len(xyxy), int), ("part",), axes, hints=hints)


def frame_with(size_wh, boxes, textured=False):
    image = np.full((*size_wh[::-1], 3), 40, np.uint8)
    if textured:
        image[np.arange(size_wh[1]) % 64 < 16] = 120
    for left, top, right, bottom in boxes:
        image[top:bottom, left:right] = 255
    return image


def heap(left, top, side):
    corners = [(left + 2 * side * x, top + 2 * side * y) for x in range(3) for y in range(3)]
    return [[x, y, x + side, y + side] for x, y in corners]


def search(look, image, gives_hints=True):
    """The boxes in whole pixels, and the count of passes."""
    detector = WhiteBoxes(gives_hints)
    return sorted(look.detect(detector, image, 0.4).xyxy.round().tolist()), len(detector.shapes)


def assert_same_boxes(found, boxes):
    """An enlarged box's edge is blurred, so it may be a pixel off."""
    assert len(found) == len(boxes)
    assert np.abs(np.array(found)[:, None] - boxes).max(axis=2).min(axis=0).max() <= 1


@pytest.mark.parametrize(("size_wh", "side"), [((1944, 1200), 40), ((5472, 3648), 24)])
def test_a_small_heap_in_a_wide_view_is_found_whole(size_wh, side):
    boxes = [*heap(900, 500, side), [60, 60, 60 + side, 60 + side]]
    assert search(AdaptiveTiling(MODEL), frame_with(size_wh, boxes))[0] == sorted(boxes)


@pytest.mark.parametrize(
    ("size_wh", "boxes"),
    [((640, 480), heap(50, 50, 32)), ((2560, 1920), heap(300, 300, 200)), ((2560, 1920), [])],
)
def test_a_frame_that_needs_no_tiles_gets_one_pass(size_wh, boxes):
    assert search(AdaptiveTiling(MODEL), frame_with(size_wh, boxes)) == (boxes, 1)


def test_small_parts_among_large_ones_get_tiles_although_the_whole_frame_shows_few_of_them():
    large, seen = [*heap(100, 100, 160), *heap(1100, 100, 160)], heap(100, 1200, 60)
    boxes = [*large, *seen, *heap(700, 1200, 30), *heap(1100, 1200, 30)]
    assert_same_boxes(search(AdaptiveTiling(MODEL), frame_with((2560, 1920), boxes))[0], boxes)


@pytest.mark.parametrize("zoom", [1, 1.6])
def test_scattered_small_parts_take_one_more_pass_which_finds_those_only_hinted_at(zoom):
    corners = [(x, y) for x in (0, 150, 300, 450, 626) for y in (0, 150, 300, 466)]
    boxes = [[x, y, x + 14, y + 14] for x, y in corners] + [[80, 80, 86, 86], [200, 200, 270, 270]]
    boxes = (np.array(boxes) * zoom).round().astype(int).tolist()
    found, passes = search(
        AdaptiveTiling(MODEL), frame_with((int(640 * zoom), int(480 * zoom)), boxes)
    )
    assert_same_boxes(found, boxes)
    assert passes == 2


@pytest.mark.parametrize("gives_hints", [True, False])
def test_a_frame_full_of_small_parts_is_enlarged_whole_and_each_is_found_once(gives_hints):
    boxes = [[x, y, x + 12, y + 12] for x in range(5, 620, 30) for y in range(5, 460, 30)]
    boxes += [[20, 20, 28, 28]]
    found, passes = search(AdaptiveTiling(MODEL), frame_with((640, 480), boxes), gives_hints)
    assert_same_boxes(found, boxes)
    assert passes == 5


@pytest.mark.parametrize(
    ("size_wh", "side", "is_found"),
    [((1280, 960), 24, True), ((1280, 960), 36, False), ((5472, 3648), 24, False)],
)
def test_tiles_are_followed_by_close_ups_of_tiny_parts_unless_the_frame_is_huge(
    size_wh, side, is_found
):
    boxes, speck = heap(300, 200, side), [600, 200, 609, 209]
    found = search(AdaptiveTiling(MODEL), frame_with(size_wh, [*boxes, speck]))[0]
    assert_same_boxes(found, boxes + [speck] * is_found)


def test_a_large_part_that_a_close_up_cuts_is_reported_whole_and_once():
    boxes = [*heap(100, 100, 12), [170, 60, 400, 300]]
    assert_same_boxes(search(AdaptiveTiling(MODEL), frame_with((640, 480), boxes))[0], boxes)


def test_close_ups_without_a_sure_part_change_nothing():
    def unsure(image, threshold):
        found = WhiteBoxes()(image, threshold)
        return replace(found, scores=found.scores * 0 + 0.45)

    boxes = heap(100, 100, 12)
    found = AdaptiveTiling(MODEL).detect(
        unsure, frame_with((640, 480), [*boxes, [9, 9, 17, 17]]), 0.4
    )
    assert sorted(found.xyxy.tolist()) == boxes and (found.scores == 0.45).all()


def test_what_a_tile_is_unsure_of_stays_as_a_faint_hint():
    def unsure(image, threshold):
        found = WhiteBoxes()(image, threshold)
        return replace(found, scores=found.scores * 0 + 0.55)

    image = frame_with((2560, 1920), [[900, 500, 924, 524]])
    assert [len(AdaptiveTiling(MODEL).detect(unsure, image, least)) for least in (0.4, 0.3)] == [
        0,
        1,
    ]


def test_a_stream_skips_empty_tiles_until_a_part_comes_into_one():
    look, boxes, size_wh = AdaptiveTiling(MODEL), heap(100, 100, 30), (3200, 2400)
    _, first_passes = search(look, frame_with(size_wh, boxes, textured=True))
    assert search(look, frame_with(size_wh, boxes, textured=True)) == (boxes, 2)
    assert first_passes > 30
    boxes += [[2900, 2200, 2930, 2230]]
    assert search(look, frame_with(size_wh, boxes, textured=True))[0] == boxes


def test_a_stream_follows_a_change_to_large_parts_and_back():
    look = AdaptiveTiling(MODEL)
    for side, wants_detail in ((20, True), (250, False), (20, True)):
        boxes = heap(100, 100, side)
        assert search(look, frame_with((2560, 1920), boxes))[0] == boxes
        assert look.wants_detail == wants_detail


def test_a_portrait_frame_fills_the_input_and_its_answers_are_turned_back():
    detector, boxes = WhiteBoxes(), [[30, 500, 80, 600]]
    found = AdaptiveTiling(MODEL).detect(detector, frame_with((440, 760), boxes), 0.4)
    assert detector.shapes == [(440, 760)]
    assert (found.xyxy.tolist(), found.axes.tolist()) == (boxes, [[0, 1]])
