from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from aero_perception.geometry.tracking import MEMORY_SECONDS, Tracker
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.filters import Filters
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.plan import Plan
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.ranking import PickOrder, merits
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.workspace import WorkPlane, Workspace
from toy_pile import CAMERA, FLOOR, Pile

GRIPPER = Gripper(opening=0.026, finger_width=0.008, finger_thickness=0.004)
BIN = BinBox((0, 0, FLOOR), (0.2, 0.12, 0.05))


def assessed(pile, space=None, gripper=GRIPPER, detections=None, **filters):
    found = pile.detections if detections is None else detections
    poses = PoseEstimates(Proposals.of(found), space or pile.space(0.001))
    plan = Plan.of(poses, gripper, Filters(**filters))
    picks, located = merits(poses, plan.grasps[plan.grasps.free], True), plan.located.values()
    return SimpleNamespace(
        merits=picks,
        picks=sorted(picks, key=picks.get),
        reasons=[plan.reasons.get(row) for row in range(len(found))],
        positions=np.array([each.position for each in located]),
        rotations=np.array([Rotation.from_quat(each.orientation).as_matrix() for each in located]),
    )


def test_the_most_visible_the_highest_and_the_surest_part_comes_first():
    places = (-0.06, 0), (0.06, 0)
    assert assessed(Pile().bolt(places[0], visibility=0.9).bolt(places[1])).picks == [1, 0]
    assert assessed(Pile().bolt(places[0]).bolt(places[1], lift=0.02)).picks == [1, 0]
    pile = Pile().bolt(places[0]).bolt(places[1])
    found = assessed(
        pile, pile.space(), detections=replace(pile.detections, scores=np.array([0.5, 0.9]))
    )
    assert found.picks == [1, 0]


@pytest.mark.parametrize(
    ("pile", "reason"),
    [
        (Pile().bolt((0, 0), visibility=0.6), RejectReason.COVERED),
        (Pile().bolt((0, 0)).block((0.008, 0), (0.008, 0.01), 0.02), RejectReason.COVERED),
        (Pile().bolt((0, 0), lift=0.03, slope=1.1), RejectReason.TOO_STEEP),
        (Pile().washer((0, 0), diameter=0.03), RejectReason.TOO_WIDE),
        (Pile().bolt((0.15, 0)), RejectReason.CUT),
        (Pile().bolt((0, 0)).block((0, 0.015), (0.0015, 0.003), 0.012), RejectReason.NO_ROOM),
        (Pile().bolt((0, 0)).block((0, -0.0115), (0.02, 0.002), 0.009), RejectReason.NO_ROOM),
        (Pile().bolt((0.09, 0), 90).block((0.075, 0), (0.003, 0.004), 0.15), RejectReason.NO_ROOM),
        (Pile().bolt((0, 0)).block((0, 0.03), (0.05, 0.01), 0.03), None),
        (Pile().bolt((0, 0)).block((0, 0.015), (0.05, 0.01), 0.002), None),
    ],
    ids=["hidden", "crossed", "steep", "wide", "cut", "wire", "between", "overhang", "far", "low"],
)
def test_a_part_is_passed_over_for_the_right_reason(pile, reason):
    assert assessed(pile).reasons == [reason]


def test_fingers_shift_along_a_shank_only_if_its_middle_has_no_room():
    pile = Pile().bolt((0, 0))
    assert assessed(pile).positions[0, 0] == pytest.approx(0, abs=0.0007)
    found = assessed(pile.block((-0.007, 0.015), (0.006, 0.004), 0.012))
    assert found.reasons == [None]
    assert found.positions[0, 0] == pytest.approx(0.003, abs=0.0007)


def test_a_neighbour_without_any_depth_is_taken_to_rest_on_its_head():
    pile = Pile(with_masks=True).bolt((0, 0.015), diameter=0.005)
    pile.depth[pile.depth < FLOOR] = np.nan
    found = assessed(pile.bolt((0, 0), lift=0.001))
    assert found.reasons == [RejectReason.NO_DEPTH, RejectReason.NO_ROOM]


@pytest.mark.parametrize("is_head", [False, True])
def test_a_round_thing_at_the_end_of_a_shank_is_a_head_unless_it_shows_a_bore(is_head):
    pile = Pile(with_masks=True).bolt((0.022, 0), lift=0.003).washer((0, 0), 0.016, 0.012)
    if is_head:
        pile.block((0, 0), (0.009, 0.009), 0.012)
        pile.rows[1][-1][7:21, 7:21] = 1
    assert (assessed(pile).reasons[1] is RejectReason.ON_A_BOLT) == is_head


def test_a_slanting_approach_must_be_clear_too():
    def leaning_towards(x):
        return Pile().bolt((0, 0), lift=0.012, slope=0.5).block((x, 0.015), (0.01, 0.006), 0.11)

    assert assessed(leaning_towards(-0.035)).reasons == [RejectReason.NO_ROOM]
    assert assessed(leaning_towards(0.035)).reasons == [None]


def test_a_hole_in_depth_is_not_free_space():
    pile = Pile().bolt((0, 0))
    pile.depth[258:285, 300:340] = np.nan
    assert assessed(pile).reasons == [RejectReason.UNSEEN]


def test_a_thin_ridge_between_holes_is_an_obstacle():
    """All that real depth shows of a polished neighbour."""
    pile = Pile().bolt((0, 0)).block((0, 0.011), (0.04, 0.002), 0.008)
    pile.depth[260:265:2, 280:360:2] = np.nan
    assert assessed(pile).reasons == [RejectReason.NO_ROOM]


def test_a_glint_on_the_floor_is_no_part():
    assert assessed(Pile().bolt((0, 0), 0, 0.004, 0.001, -0.001)).reasons == [RejectReason.FLAT]


def test_fingers_that_open_only_as_far_as_needed_reach_into_a_narrower_gap():
    pile = Pile().washer((0, 0), diameter=0.01)
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        pile.block((0.019 * x, 0.019 * y), (0.008 + 0.04 * abs(y), 0.008 + 0.04 * abs(x)), 0.01)
    assert assessed(pile).reasons == [RejectReason.NO_ROOM]
    assert assessed(pile, gripper=replace(GRIPPER, finger_gap=0.003)).reasons == [None]


@pytest.mark.parametrize("degrees", [0, 45, 90, 160])
def test_a_round_part_is_turned_so_that_the_fingers_keep_away_from_its_neighbour(degrees):
    towards = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    found = assessed(Pile().washer((0, 0)).block(0.017 * towards, (0.008, 0.008), 0.01))
    assert found.reasons == [None]
    assert abs(found.rotations[0, :2, 1] @ towards) < 0.4


@pytest.mark.parametrize("seed", range(5))
def test_a_part_too_thin_to_stand_out_takes_the_floor_and_can_be_picked(seed):
    pile = Pile().washer((0, 0), thickness=0.0001).bolt((0.06, 0), diameter=0.003, lift=-0.003)
    found = assessed(pile, pile.space(0.001, seed))
    assert found.reasons == [None, None]
    assert found.positions[:, 2] == pytest.approx(FLOOR, abs=0.001)


def test_the_walls_of_a_bin_count_though_depth_does_not_show_them():
    pile = Pile().bolt((0, 0.052)).bolt((0.05, 0.038), 90).bolt((0, -0.09))
    assert assessed(pile).reasons == [None] * 3
    in_bin = assessed(pile, pile.space(bin=BIN))
    assert in_bin.reasons == [RejectReason.NO_ROOM, None, RejectReason.OUTSIDE_BIN]
    turned = replace(BIN, rotation_rpy=(0, 0, np.pi / 2))
    assert assessed(pile, pile.space(bin=turned)).reasons[::2] == [None, RejectReason.NO_ROOM]


def test_filters_choose_by_class_and_by_size():
    pile = Pile().bolt((-0.07, 0), 45, diameter=0.006).bolt((0, 0), 45).washer((0.07, 0))
    assert assessed(pile, classes=("washer",)).picks == [2]
    assert assessed(pile, width_range=(0, 0.007)).picks == [0]
    assert assessed(pile, width_range=(0.007, 1), length_range=(0.03, 1)).picks == [1]


def test_on_a_plane_the_other_detections_are_in_the_way():
    pile = Pile().bolt((0, 0)).bolt((0, 0.014)).bolt((0.08, 0))
    space = Workspace(CAMERA, WorkPlane(FLOOR), pile.image)
    assert assessed(pile, space).reasons == [RejectReason.NO_ROOM, RejectReason.NO_ROOM, None]
    unknown = assessed(pile, space, detections=pile.boxes_alone)
    assert set(unknown.reasons) == {RejectReason.SHAPE_UNKNOWN}


def test_with_boxes_alone_depth_tells_which_of_two_crossed_bolts_lies_on_top():
    pile = Pile().bolt((0, 0), 0, length=0.05).bolt((0.008, 0.012), 90, length=0.07, lift=0.008)
    found = assessed(pile, detections=pile.boxes_alone)
    assert found.picks == [1]


def test_ids_outlast_noise_a_nudge_and_an_arm_but_are_never_given_twice():
    found, tracker = Pile().bolt((-0.06, 0)).washer((0, 0)).washer((0.018, 0)).detections, Tracker()
    ids = tracker.identify(found, 0)
    assert len(set(ids)) == 3
    assert tracker.identify(replace(found, xyxy=found.xyxy + 3)[::-1], 1) == ids[::-1]
    for _ in range(60):
        assert tracker.identify(found[:1], 2) == ids[:1]
    assert tracker.identify(found, 10) == ids
    for second in range(5):
        tracker.identify(found[:0], 10 + MEMORY_SECONDS + second)
    assert not set(tracker.identify(found, 100)) & set(ids)


def test_the_best_pick_does_not_flicker_and_a_failed_one_waits_its_turn():
    pile, order, ids = Pile().bolt((-0.06, 0)).bolt((0.06, 0)), PickOrder(), ["a", "b"]
    assessments = [assessed(pile, pile.space(0.001, seed)) for seed in range(12)]
    assert len({found.picks[0] for found in assessments}) == 2
    (best,) = {order.rank(found.merits, ids, 0)[0] for found in assessments}

    order.report_failure(ids[best], now=0, retry_after=30)
    assert order.rank(assessments[0].merits, ids, 1) == [1 - best, best]
    order.report_failure(ids[1 - best], now=5, retry_after=30)
    assert order.rank(assessments[0].merits, ids, 6) == [best, 1 - best]
    order.report_failure(ids[best], now=7, retry_after=1)
    assert order.rank(assessments[0].merits, ids, 9)[0] == best


@pytest.mark.parametrize("head_down", [True, False])
@pytest.mark.parametrize("at", [(0, 0), (0.08, 0.05)])
def test_a_bolt_that_stands_is_too_steep_and_has_its_origin_on_its_top(at, head_down):
    found = assessed(Pile().standing_bolt(at, head_down=head_down))
    assert found.reasons == [RejectReason.TOO_STEEP]
    assert found.positions[0] == pytest.approx([*at, FLOOR - 0.03], abs=0.003)
    assert abs(found.rotations[0, 2, 0]) > 0.95
