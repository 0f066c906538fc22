import pytest

from aero_perception.picking.reasons import RejectReason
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
    assert reason(pile) in (RejectReason.APPROACH_UNSEEN, RejectReason.UNSEEN)


def test_a_hand_elsewhere_and_a_walls_shadow_do_not():
    assert reason(Pile().bolt((0.1, 0), 90).without_depth((-0.05, 0), (0.08, 0.08), 0.1)) is None
    at_wall = Pile().bolt((0.06, 0)).walls((0.22, 0.2)).without_depth((0.113, 0), (0.02, 0.15))
    assert reason(at_wall) is None


@pytest.mark.parametrize(("width", "height"), [(0.005, 0.11), (0.01, 0.15), (0.005, 0.25)])
@pytest.mark.parametrize("walls", [False, True])
def test_no_pick_goes_through_a_cable_without_depth(width, height, walls):
    pile = Pile(with_masks=True).bolt((0.06, 0), length=0.02).bolt((-0.06, 0))
    pile = pile.walls((0.2, 0.16)) if walls else pile
    result = pile.without_depth((0.06, 0), (width, 0.5), height).pick()
    assert result.reject_reasons == {0: RejectReason.APPROACH_UNSEEN}
    assert result.records()[0]["blocked_by"] == {
        "tool": "approach path",
        "obstacle": "no depth",
        "id": None,
    }
