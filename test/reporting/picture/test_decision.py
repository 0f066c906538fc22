from dataclasses import replace

import numpy as np
import pytest

from aero_perception.core.status import Status
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.reasons import RejectReason
from aero_perception.reporting.picture import legend, marks, style
from aero_perception.reporting.picture.decision import draw_decision
from aero_perception.reporting.picture.heights import height_panel
from aero_perception.reporting.picture.view import View
from aero_perception.reporting.shown import ShownDecision
from toy_pile import CAMERA, FLOOR, Pile

WHOLE = View.fitted(CAMERA.size_wh, (0, 0, 640, 480), (640, 480))


@pytest.fixture(scope="module")
def pile():
    return Pile().bolt((-0.08, 0)).bolt((0, 0.05)).washer((0.08, 0), visibility=0.5)


def count(picture, colour):
    return int((picture == colour).all(axis=2).sum())


def test_the_legend_has_each_mark_with_its_count(pile):
    result = pile.pick()
    part_marks, entries = legend.part_marks(result)
    assert [part_marks[row].tag for row in (*result.ranked_rows, 2)] == ["1", "2", "A"]
    assert entries[-1] == ("covered by something (1)", "tag", *part_marks[2])
    assert legend.explanation(result) == "2 of the 3 parts found can be picked"


def test_a_reason_keeps_its_letter_and_the_legend_leaves_none_out(pile):
    result = pile.pick(gripper_opening=0.005)
    assert legend.part_marks(result)[0][2].tag == "A"  # though another reason is commoner
    assert len(set(map(style.reason_letter, RejectReason))) == len(RejectReason)
    entries = [
        legend.Entry(each.value, "solid", style.reason_colour(each)) for each in RejectReason
    ]
    legend.draw_legend(canvas := style.blank((400, 600)), entries)
    assert all(count(canvas, entry.colour) for entry in entries)


def test_no_two_reasons_share_a_colour():
    colours = [style.reason_colour(reason) for reason in RejectReason]
    assert len({*colours, style.BEST, style.PICK}) == len(colours) + 2


def test_the_fingers_are_drawn_beside_the_best_pick(pile):
    result, panel = pile.pick(), np.zeros((480, 640, 3), np.uint8)
    marks.draw_best_pick(panel, WHOLE, result)
    x0, y0, x1, y1 = result.detections.xyxy[result.ranked_rows[0]]
    rows, columns = np.nonzero((panel == style.WHITE).all(axis=2))
    assert ((x0 < columns) & (columns < x1) & ((rows < y0) | (rows > y1))).all()
    assert (rows < y0).sum() == pytest.approx((rows > y1).sum(), rel=0.3) and len(rows) > 100


def test_a_washers_outline_keeps_its_hole(pile):
    radii = np.hypot(*np.mgrid[-13.5:14, -13.5:14]) / 14
    found = replace(pile.detections[2:], masks=np.float32([(radii < 1) & (radii > 0.5)]))
    widths = sorted(np.ptp(ring[:, 0]) for ring in marks.part_outlines(found, 0))
    assert widths == pytest.approx(np.ptp(found.xyxy[0, ::2]) * np.array([0.5, 1]), abs=2)


def test_heights_show_parts_and_holes_where_the_photograph_has_them():
    pile = Pile().bolt((0, 0), diameter=0.02, length=0.1).block((0.1, 0), (0.02, 0.02), 0.05)
    pile.depth[:20, :30] = np.nan
    panel = height_panel(pile.space(), WHOLE, pile.detections)
    assert np.array_equal(~panel.picture.any(axis=2), np.isnan(pile.depth))
    blue, _, red = panel.picture[[400, 240, 240], [100, 320, 540]].T.astype(int)
    assert (red > blue).tolist() == [False, True, True] and 0.008 < panel.span < 0.021


def test_every_answer_gives_a_picture_of_one_size_and_a_wrong_bin_is_shown(pile):
    capture, box = pile.capture(), BinBox((0, 0, FLOOR + 0.1), (0.25, 0.2, 0.05))
    results = [
        pile.pick(),
        pile.pick(gripper_opening=0.005),
        pile.pick(finger_width=0),
        Pile().pick(),
        pile.pick(bin_floor=box.floor_centre, bin_size=box.size),
    ]
    assert len({result.status for result in results}) == 5 and results[-1].status is Status.NO_3D
    pictures = [draw_decision(ShownDecision.of(capture, result, None, None)) for result in results]
    blind = replace(capture, depth=None, camera=None)
    pictures.append(draw_decision(ShownDecision.of(blind, pile.picker().pick(blind), None, box)))
    assert len({picture.shape for picture in pictures}) == 1
    assert [count(picture, style.BEST) > 0 for picture in pictures] == [True] + [False] * 5
    assert count(draw_decision(ShownDecision.of(capture, results[-1], None, box)), style.BIN) > 1000


@pytest.mark.parametrize("roi", [(100, 0, 220, 480), (0, 230, 640, 233), (0, 0, 9000, 9000)])
def test_any_roi_can_be_drawn(pile, roi):
    assert (
        count(draw_decision(ShownDecision.of(pile.capture(), pile.pick(), roi, None)), style.WHITE)
        > 100
    )
