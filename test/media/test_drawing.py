import numpy as np
import pytest

from aero_perception.core.detections import Detections
from aero_perception.media.drawing import class_colour, draw_detections

TABLE = np.full((240, 320, 3), 128, np.uint8)
TABLE.flags.writeable = False


def found(boxes, class_id=0, **extras):
    count = len(boxes)
    xyxy = np.array(boxes, float).reshape(-1, 4)
    return Detections(
        xyxy, np.full(count, 0.9), np.full(count, class_id), ("bolt", "nut"), **extras
    )


def changed(picture):
    return (picture != TABLE).any(axis=2)


def test_nothing_found_gives_an_untouched_copy():
    picture = draw_detections(TABLE, found([]))
    assert np.array_equal(picture, TABLE)
    assert not np.shares_memory(picture, TABLE)


@pytest.mark.parametrize("class_id", [0, 1])
def test_a_box_has_its_class_colour_and_leaves_the_part_visible(class_id):
    picture = draw_detections(TABLE, found([(100, 100, 160, 140)], class_id))
    assert tuple(picture[120, 100]) == tuple(picture[120, 159]) == class_colour(class_id)
    assert not changed(picture)[101:139, 101:159].any()
    assert changed(picture)[90:98, 102:140].all()  # the tag


def test_tags_do_not_bury_a_crowd_of_small_parts():
    boxes = [(x, y, x + 12, y + 12) for x in range(80, 240, 15) for y in range(60, 180, 15)]
    covered = changed(draw_detections(TABLE, found(boxes)))
    assert not any(covered[y0 + 3 : y1 - 3, x0 + 3 : x1 - 3].any() for x0, y0, x1, y1 in boxes)


@pytest.mark.parametrize("signed", [False, True])
def test_only_a_signed_axis_has_an_arrow_head_and_it_is_at_the_tip(signed):
    extras = {"axes": np.array([[1.0, 0.0]]), "axis_signed": np.array([signed])}
    covered = changed(draw_detections(TABLE, found([(100, 100, 200, 140)], **extras)))
    assert covered[120, 115:185].all()
    assert covered[124:135, 170:195].any() == signed
    assert not covered[124:135, 105:130].any()


def test_the_gauge_is_filled_as_far_as_the_part_is_visible():
    picture = draw_detections(TABLE, found([(100, 100, 200, 140)], visibility=np.array([0.3])))
    assert (picture[138, 100:200] == class_colour(0)).all(axis=1).sum() == pytest.approx(30, abs=2)


@pytest.mark.parametrize("shape", [(1, 1, 3), (9, 300, 3), (1500, 2000, 3)])
def test_odd_boxes_and_image_sizes_are_drawn(shape):
    boxes = [(-50, -50, 1e12, 1e12), (5, 5, 5, 5), (np.nan, 0, 1, 1)]
    axes = np.array([(np.nan, np.nan), (0.0, 1.0), (0.0, 0.0)])
    detections = found(boxes, axes=axes, axis_signed=np.ones(3, bool), visibility=np.zeros(3))
    picture = draw_detections(np.zeros(shape, np.uint8), detections)
    assert picture.shape == shape
    assert picture.any()
