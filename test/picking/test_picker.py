from dataclasses import replace

import numpy as np
import pytest

from aero_perception.core.errors import GeometryError, InputError
from aero_perception.core.status import Status
from aero_perception.media.capture import Capture
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.reasons import RejectReason
from toy_pile import FLOOR, Pile

BIN = {"bin_floor": [0, 0, FLOOR], "bin_size": [0.2, 0.12, 0.05]}


def test_one_result_holds_the_picks_the_reasons_and_the_fingers():
    pile = Pile().bolt((-0.06, 0), visibility=0.5).bolt((0.04, 0)).washer((0, 0.09))
    result = pile.pick(**BIN)
    assert (result.status, result.ranked_rows) == (Status.FOUND, [1])
    assert result.reject_reasons == {0: RejectReason.COVERED, 2: RejectReason.OUTSIDE_BIN}
    assert [record.get("rank") for record in result.records()] == [None, 1, None]
    assert result.picks[0].position == pytest.approx([0.04, 0, FLOOR - 0.008], abs=0.001)
    assert sorted(result.fingertips.mean(axis=1)[:, 1]) == pytest.approx([-0.015, 0.015], abs=0.001)


def test_a_picker_remembers_ids_and_failures_until_it_is_reset():
    pile = Pile().bolt((-0.06, 0)).bolt((0.06, 0))
    picker, capture = pile.picker(retry_after=10), pile.capture()
    first, second = (pick.id for pick in picker.pick(capture, now=0).picks)
    picker.report_failure(first, now=1)
    assert [pick.id for pick in picker.pick(capture, now=2).picks] == [second, first]
    picker.reset()
    assert picker.pick(capture, now=3).ranked_rows == pile.pick().ranked_rows


def test_a_bolt_with_an_unknown_head_end_ranks_last_and_the_answer_says_so():
    pile = Pile().bolt((-0.06, 0), lift=0.02).bolt((0.06, 0), visibility=0.9)
    capture, found = pile.capture(), replace(pile.detections, axis_signed=np.array([False, True]))

    def decided(found, **parameters):
        return pile.picker(**parameters).pick(capture, 0, Proposals.of(found))

    assert (decided(found).ranked_rows, decided(found).reason) == ([1, 0], "")
    assert decided(found, prefer_known_direction=False).ranked_rows == [0, 1]
    alone = decided(found[:1])
    assert "head and tip are not told apart" in alone.reason
    assert alone.picks[0].record()["direction_known"] is False


@pytest.mark.parametrize("degrees", [0, 45])
def test_the_last_part_on_a_plain_floor_is_not_taken_for_a_blurred_picture(degrees):
    assert Pile().bolt((0, 0), degrees, diameter=0.006).pick().status is Status.FOUND


def test_what_is_missing_is_named():
    pile = Pile().bolt((0, 0))
    unset = pile.pick(finger_width=0)
    assert (unset.status, unset.reason) == (Status.NOT_SET_UP, "set finger_width")
    assert list(unset.located) == [0]
    for part, word in (("depth", "no depth"), ("camera", "not calibrated")):
        result = pile.picker().pick(replace(pile.capture(), **{part: None}))
        assert (result.status, word in result.reason, result.picks) == (Status.NO_3D, True, [])
    with pytest.raises(InputError, match="did you mean finger_width"):
        pile.picker(finger_with=0.01)
    with pytest.raises(InputError, match="max_tilt must be"):
        pile.picker(max_tilt=40)


def test_arrays_become_a_capture_if_depth_is_in_metres():
    pile, matrix = Pile(), [[1000, 0, 319.5], [0, 1000, 239.5], [0, 0, 1]]
    pile.depth[0, :2] = 0, np.inf
    capture = Capture.from_arrays(pile.image, pile.depth, matrix)
    assert capture.camera == pile.camera
    assert np.isnan(capture.depth).sum() == 2
    with pytest.raises(GeometryError, match="not in metres"):
        Capture.from_arrays(pile.image, 1000 * pile.depth, matrix)


def test_the_picks_of_a_still_bin_stay_the_same_until_something_changes():
    pile = Pile(with_masks=True)
    for x, height in zip(np.linspace(-0.1, 0.1, 5), np.linspace(0.0022, 0.003, 5), strict=True):
        pile.bolt((x, 0), length=0.012).block((x, 0.015), (0.02, 0.004), height)
    pile.bolt((0.05, 0.07), length=0.02)
    assert len({len(pile.pick(seed=seed).picks) for seed in range(6)}) > 1
    picker = pile.picker()
    (rows,) = {frozenset(picker.pick(pile.capture(seed=seed)).ranked_rows) for seed in range(6)}
    assert 5 in rows
    capture = pile.capture()
    capture.depth[:, 432:444] = np.nan  # a cable that the picture does not show
    assert 5 not in picker.pick(capture).ranked_rows
