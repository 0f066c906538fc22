import numpy as np
import pytest

from aero_perception.core.status import Status
from aero_perception.geometry.morphology import grown, opened
from toy_pile import FLOOR, Pile

BIN = {"bin_floor": [0.0, 0.0, FLOOR], "bin_size": [0.2, 0.14, 0.04]}


def test_when_nothing_is_pickable_the_answer_says_where_to_stir():
    pile = Pile().block((-0.06, 0.03), (0.02, 0.02), 0.01).bolt((0.13, 0))
    for y in (-0.039, -0.03, -0.021):
        pile.bolt((0.05, y))
    result = pile.pick(max_width=0.002, **BIN)
    assert result.status is Status.NOTHING_PICKABLE
    bolts, unknown = result.answer()["remaining"]
    assert (bolts["parts"], unknown["parts"]) == (3, 0)
    assert [*bolts["position"].values()] == pytest.approx([0.05, -0.03, FLOOR - 0.008], abs=0.005)
    assert [*unknown["position"].values()] == pytest.approx([-0.06, 0.03, FLOOR - 0.01], abs=0.005)
    assert 0.02 < bolts["radius"] < 0.032


def test_a_thing_with_a_shadow_in_depth_has_its_place():
    pile = Pile().walls((0.2, 0.14), 0.04).block((0.02, 0.01), (0.03, 0.03), 0.02)
    capture = pile.capture()
    is_thing = abs(capture.depth - (FLOOR - 0.02)) < 0.006
    capture.depth[grown(is_thing, 21) & ~is_thing] = np.nan
    (heap,) = pile.picker(**BIN).pick(capture).answer()["remaining"]
    assert [*heap["position"].values()] == pytest.approx([0.02, 0.01, FLOOR - 0.02], abs=0.006)


@pytest.mark.parametrize("side", [2, 3, 4])
def test_opening_leaves_a_wide_region_where_it_is(side):
    mask = np.zeros((12, 12), bool)
    mask[3:8, 4:9] = True
    assert np.array_equal(opened(mask, side), mask)


def test_a_pick_or_an_empty_bin_leaves_nothing_to_stir():
    assert "remaining" not in Pile().bolt((0, 0)).pick(**BIN).answer()
    assert Pile().pick(**BIN).answer() == {}
