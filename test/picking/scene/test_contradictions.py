"""Inputs that contradict each other are a named fault, and never a pick."""

import numpy as np
import pytest

from aero_perception.core.status import Status
from aero_perception.picking.reasons import RejectReason
from toy_pile import FLOOR, Pile

BIN = {"bin_floor": [0, 0, FLOOR], "bin_size": [0.2, 0.12, 0.05]}


def scattered(seed=0):
    pile, rng = Pile(), np.random.default_rng(seed)
    for x in (-0.06, -0.02, 0.02, 0.06):
        for y in (-0.03, 0.02):
            pile.bolt(
                rng.uniform(-0.008, 0.008, 2) + np.array([x, y]), rng.uniform(0, 360), length=0.03
            )
    return pile


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize(
    "wrong",
    [
        {"bin_floor": [0.6, 0, FLOOR]},
        {"bin_floor": [0.05, 0, FLOOR]},
        {"bin_floor": [0, 0, FLOOR - 0.1]},
        {"bin_floor": [0, 0, FLOOR + 0.1]},
        {"bin_floor": [0, 0, FLOOR + 0.03]},
        {"bin_rotation": [0, 0.3, 0]},
        {"bin_rotation": [-0.3, 0, 0]},
        {"bin_rotation": [0, 0, 1.57]},
    ],
    ids=str,
)
def test_a_bin_that_depth_contradicts_is_named(wrong, full):
    pile = (scattered() if full else Pile()).walls()
    assert pile.pick(**BIN).status is (Status.FOUND if full else Status.EMPTY)
    result = pile.pick(**BIN | wrong)
    assert (result.status, "bin disagrees with depth" in result.reason) == (Status.NO_3D, True)


def test_a_bin_given_so_far_aside_that_its_end_is_out_of_view_gives_no_pick():
    result = Pile().walls().bolt((0.06, 0)).pick(**BIN | {"bin_floor": [0.11, 0, FLOOR]})
    assert (result.status, "bin disagrees with depth" in result.reason) == (Status.NO_3D, True)


def test_a_region_inside_a_larger_bin_gives_picks_and_no_all_clear():
    region = BIN | {"bin_size": [0.1, 0.05, 0.05]}
    assert Pile().walls().bolt((0, 0)).pick(**region).status is Status.FOUND
    assert Pile().walls().pick(**region).status is not Status.EMPTY


def test_depth_that_lies_beside_the_image_is_named_with_its_shift():
    pile = scattered()
    pile.depth = np.roll(pile.depth, 30, axis=1)
    result = pile.pick()
    assert result.status is Status.NO_3D
    assert int(result.reason.split("about ")[1].split()[0]) == pytest.approx(30, abs=4)


def test_the_shadow_of_a_wall_is_not_taken_for_shifted_depth():
    pile = Pile().walls((0.14, 0.09))
    is_wall = pile.depth < FLOOR - 0.001
    pile.image[is_wall] = 150  # of the floor's colour, so only its shadow shows
    pile.image[np.roll(is_wall, (25, 25), axis=(0, 1)) & ~is_wall] = 110
    for at, degrees in (((-0.04, -0.015), 40), ((0, 0.015), 130), ((0.04, -0.01), 60)):
        pile.bolt(at, degrees, length=0.03)
    assert pile.pick().status is Status.FOUND


def test_depth_of_another_pile_gives_no_pick():
    pile, other = scattered(), Pile()
    for x, y in np.random.default_rng(0).uniform(-0.075, 0.075, (60, 2)):
        other.washer((x, y), lift=abs(x * y))
    pile.depth = other.depth
    result = pile.pick()
    assert (result.status, "disagrees with the image" in result.reason) == (Status.NO_3D, True)


@pytest.mark.parametrize("noise", [0, 0.001])
def test_a_print_of_parts_is_no_pick(noise):
    pile = Pile().bolt((-0.06, 0), 30).bolt((0, 0), 100, diameter=0.006).washer((0.06, 0))
    pile.depth[:] = FLOOR
    result = pile.pick(noise)
    assert list(result.reject_reasons.values()) == [RejectReason.FLAT] * 3
