import pytest

from aero_perception.picking.assessment import RejectReason
from toy_pile import Pile


def reason(pile):
    return pile.pick().reject_reasons.get(0)


@pytest.mark.parametrize(
    ("at", "size", "height"),
    [
        ((0.11, 0), (0.04, 0.08), 0.1),
        ((0.1, 0.07), (0.018, 0.16), 0.1),
        ((0.1, 0), (0.024, 0.024), 0.1),
        ((0.1, 0), (0.05, 0.08), 0.17),
    ],
    ids=["hand", "finger", "fingertip", "higher"],
)
def test_a_hand_too_near_for_depth_blocks_the_part_beneath_it(at, size, height):
    """The camera sees the bolt, and the place for the fingers, past the hand."""
    pile = Pile().bolt((0.1, 0), length=0.02).without_depth(at, size, height)
    assert reason(pile) is RejectReason.APPROACH_UNSEEN


def test_a_hand_elsewhere_and_a_walls_shadow_do_not():
    assert reason(Pile().bolt((0.1, 0), 90).without_depth((-0.05, 0), (0.08, 0.08), 0.1)) is None
    assert reason(Pile().bolt((0.09, 0)).without_depth((0.125, 0), (0.02, 0.15))) is None
