"""Advice names sizes of the tool with which there really are that many picks."""

import pytest

from aero_perception.picking.plan import Plan
from mesh_pile import SCREW, MeshPile, lying
from toy_pile import FLOOR, Pile

BIN = {"bin_floor": [0.0, 0.0, FLOOR], "bin_size": [0.08, 0.08, 0.08]}
BODY = {"tool_length": 0.03, "body_diameter": 0.02}


def between_bars(gap):
    pile = Pile().bolt((0, 0))
    for side in (-1, 1):
        pile.block((0, side * (0.004 + gap + 0.015)), (0.07, 0.03), 0.008)
    return pile


@pytest.mark.parametrize(
    ("pile", "tool", "words"),
    [
        (between_bars(0.008), {"finger_gap": 0.002, "finger_thickness": 0.008}, "mm thick, 1 part"),
        (between_bars(0.011), {}, "with a finger_gap of 5 mm, 1 part could be picked"),
        (between_bars(0.007), {"finger_thickness": 0.008}, "mm thick and a finger_gap of"),
        (Pile().washer((0, 0), 0.03).washer((0.07, 0), 0.03), {}, "an opening of 40 mm, 2 parts"),
        (Pile().bolt((0, 0)), BIN | BODY | {"body_diameter": 0.1}, "a body 60 mm wide"),
        (
            Pile().bolt((0, 0)),
            BIN | {"tip_offset": [0, 0, 0.1], "body_boxes": [0, 0, 0.02, 0.1, 0.1, 0.04]},
            "fingers 20 mm longer",
        ),
        (
            Pile().washer((0, 0), diameter=0.036, thickness=0.001),
            BODY | {"tool": "suction", "cup_diameter": 0.01},
            "with a cup of",
        ),
    ],
)
def test_the_advised_sizes_give_the_promised_picks(pile, tool, words):
    result = pile.pick(**tool).advised()
    assert not result.picks and words in result.reason
    for advice in result.answer()["advice"]:
        assert len(pile.pick(**tool | advice["parameters"]).picks) == advice["parts"] > 0


@pytest.mark.parametrize("enough_picks", [0, 5])
def test_advice_holds_for_verified_parts(enough_picks):
    pile = MeshPile()
    for row in range(3):
        pile.add(SCREW, (0, 0.0125 * (row - 1)), lying(180 * row))
    tool = {"finger_thickness": 0.006, "max_tilt": 0.2, "enough_picks": enough_picks}
    tool |= {"gripper_opening": 0.012}
    (advice, *_) = pile.pick([SCREW], **tool).advised().answer()["advice"]
    assert len(pile.pick([SCREW], **tool | advice["parameters"]).picks) == advice["parts"]


def test_there_is_none_where_no_tool_would_help_or_no_time_is_left():
    assert not between_bars(0.0).pick().advised().advice
    assert not between_bars(0.011).pick().advised(deadline=0).advice


def test_no_other_tool_is_tried_while_there_is_a_pick_or_nobody_asks(monkeypatch):
    monkeypatch.delattr(Plan, "picks_with")
    assert between_bars(0.011).bolt((0, 0.08)).pick().advised().picks
    assert "could be picked" not in between_bars(0.011).pick().reason
