from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from aero_perception.core.status import Status
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.reasons import RejectReason
from mesh_pile import NUT, SCREW, MeshPile, lying, turned
from toy_pile import FLOOR, Pile

BODY = {"tool_length": 0.03, "body_diameter": 0.02}
CUP = {"tool": "suction", "cup_diameter": 0.004, **BODY}
MAGNET = {"tool": "magnet", "magnet_diameter": 0.006, "magnet_reach": 0.002, **BODY}
BIN = {"bin_floor": [0.0, 0.0, FLOOR], "bin_size": [0.2, 0.14, 0.08]}
WIDE_WASHER = "wide_washer_M8"  # 24 mm, around a hole of 8.4


def tilt(pick):
    """In degrees, towards the optical frame's x."""
    z = Rotation.from_quat(pick.orientation).as_matrix()[:, 2]
    return np.degrees(np.arctan2(z[0], -z[2]))


@pytest.mark.parametrize(
    ("parameters", "missing"),
    [
        ({"tool": "suction"}, "set cup_diameter, tool_length, body_diameter"),
        ({"tool": "magnet", **BODY}, "set magnet_diameter, magnet_reach"),
        ({"tool_length": 0.05}, "set both tool_length and body_diameter, or neither"),
    ],
)
def test_a_tool_has_no_default_sizes(parameters, missing):
    result = Pile().bolt((0, 0)).pick(**parameters)
    assert (result.status, result.reason) == (Status.NOT_SET_UP, missing)


def test_a_cup_is_set_on_a_washers_ring_even_if_depth_cannot_show_the_hole():
    pile = Pile().washer((0, 0), diameter=0.036, thickness=0.001)
    (pick,) = pile.pick(**CUP).picks
    assert 0.0099 + 0.002 < np.hypot(*pick.position[:2]) < 0.018 - 0.002
    assert pile.pick(**CUP | {"cup_diameter": 0.01}).reject_reasons == {0: RejectReason.NO_SEAL}


def test_a_cup_does_not_seal_on_a_shank():
    assert Pile().bolt((0, 0)).pick(**CUP).reject_reasons == {0: RejectReason.NO_SEAL}
    pile = MeshPile().add(SCREW, (0, 0), lying())
    assert pile.pick([SCREW], **CUP).reject_reasons == {0: RejectReason.NO_SEAL}


def test_a_cup_comes_in_along_a_fitted_washers_normal_within_max_tilt():
    slanting = Rotation.from_euler("y", -20, degrees=True).as_matrix() @ turned()
    pile = MeshPile().add(WIDE_WASHER, (0, 0), slanting)
    (pick,) = pile.pick([WIDE_WASHER], **CUP).picks
    assert tilt(pick) == pytest.approx(20, abs=2)
    x, y, z = (np.linalg.inv(pile.poses[0]) @ [*pick.position, 1])[:3]
    assert 0.0062 < np.hypot(x, y) < 0.01 and z == pytest.approx(0.001, abs=0.0004)
    steep = pile.pick([WIDE_WASHER], max_tilt=0.2, **CUP)
    assert steep.reject_reasons == {0: RejectReason.TOO_STEEP}


def test_a_magnet_takes_the_end_of_a_bolt_that_no_neighbour_lies_beside():
    pile = Pile().bolt((0, 0), diameter=0.006).block((0.015, 0.0065), (0.04, 0.006), 0.006)
    (pick,) = pile.pick(**MAGNET).picks
    assert pick.position[0] < -0.007
    pile.block((-0.015, -0.0065), (0.04, 0.006), 0.006)
    strong = MAGNET | {"magnet_reach": 0.004}
    assert pile.pick(**strong).reject_reasons == {0: RejectReason.LIFTS_NEIGHBOUR}


def test_a_magnet_takes_a_nut_by_its_ring():
    (nut,) = MeshPile().add(NUT, (0, 0), turned()).pick([NUT], **MAGNET).picks
    assert nut.position[2] == pytest.approx(FLOOR - 0.0052, abs=0.0006)
    assert 0.0025 < np.hypot(*nut.position[:2]) < 0.006


def test_a_magnet_takes_a_standing_screw_by_its_end():
    pile = MeshPile().add(SCREW, (0.02, 0), turned() * [1, -1, -1])
    result = pile.pick([], **MAGNET)
    assert not result.reject_reasons
    (screw,) = result.picks
    assert screw.position[2] == pytest.approx(FLOOR - 0.034, abs=0.0015) and abs(tilt(screw)) < 3


@pytest.mark.parametrize("tool", [MAGNET, BODY | {"finger_gap": 0.003}], ids=["magnet", "fingers"])
def test_a_tool_leans_away_from_a_wall_only_as_far_as_its_body_needs(tool):
    def at(x, **parameters):
        wide = {"tool_length": 0.05, "body_diameter": 0.044}
        return Pile().bolt((x, 0), degrees=90).pick(**BIN | tool | wide | parameters)

    assert abs(tilt(at(0.06).picks[0])) < 2
    assert tilt(at(0.08).picks[0]) == pytest.approx(-7.5, abs=2)
    assert at(0.08, max_lean=0.0).reject_reasons == {0: RejectReason.BODY_AT_WALL}
    assert at(0.08, max_tilt=0.1).reject_reasons == {0: RejectReason.BODY_AT_WALL}


def test_a_cup_leans_only_as_far_as_the_user_allows():
    def pick(**parameters):
        wide = {"tool_length": 0.05, "body_diameter": 0.056}
        return Pile().washer((0.084, 0), diameter=0.03).pick(**BIN | CUP | wide | parameters)

    assert pick().reject_reasons == {0: RejectReason.BODY_AT_WALL}
    assert 5 < abs(tilt(pick(max_lean=0.26).picks[0])) < 15.5


@pytest.mark.parametrize("tool", [CUP, MAGNET, {}], ids=["cup", "magnet", "fingers"])
def test_the_name_of_a_class_changes_nothing(tool):
    pile = (
        Pile()
        .washer((0, 0), diameter=0.02, thickness=0.001)
        .bolt((0.06, 0))
        .standing_bolt((-0.06, 0))
    )
    records = []
    for names in (("bolt", "washer"), ("Schraube", "Scheibe"), ("washer", "screw")):
        found = Proposals.of(replace(pile.detections, class_names=names))
        result = pile.picker(**tool).pick(pile.capture(), 0, found)
        records.append((result.reject_reasons, [each.position for each in result.located.values()]))
    assert records[0] == records[1] == records[2]


def test_the_body_is_checked_against_the_pile():
    pile = Pile().bolt((0, 0), degrees=90, length=0.016).block((0.025, 0), (0.008, 0.06), 0.05)
    assert pile.pick(**MAGNET).picks
    wide = pile.pick(**MAGNET | {"body_diameter": 0.05})
    assert wide.reject_reasons == {0: RejectReason.BODY_BLOCKED}


def test_the_body_does_not_pass_through_what_has_no_depth():
    pile = (
        Pile().bolt((0, 0), degrees=90, length=0.016).without_depth((0.04, 0), (0.03, 0.03), 0.05)
    )
    assert pile.pick(**MAGNET).picks
    wide = pile.pick(**MAGNET | {"body_diameter": 0.07})
    assert wide.reject_reasons == {0: RejectReason.APPROACH_UNSEEN}


def test_a_magnet_keeps_away_from_a_neighbour_that_has_no_depth():
    pile = Pile().bolt((0, 0), diameter=0.006).without_depth((0.015, 0.0075), (0.04, 0.008))
    (pick,) = pile.pick(**MAGNET).picks
    assert pick.position[0] < -0.007


def test_a_cup_works_on_a_work_plane():
    pile = Pile().washer((0, 0), diameter=0.036)
    picker = pile.picker(pose_source="plane", plane_distance=FLOOR - 0.004, **CUP)
    (pick,) = picker.pick(replace(pile.capture(), depth=None)).picks
    assert 0.012 < np.hypot(*pick.position[:2]) < 0.016


@pytest.mark.parametrize(("apart", "picks"), [(0.0125, 2), (0.009, 0)])
def test_fingers_go_between_two_fitted_screws_only_if_they_fit(apart, picks):
    pile = MeshPile().add(SCREW, (0, 0), lying()).add(SCREW, (0, apart), lying(180))
    result = pile.pick([SCREW], finger_gap=0.002, max_tilt=0.2)
    assert len(result.verified) == 2 and len(result.picks) == picks


def test_fingers_roll_about_a_shank_so_that_one_clears_its_neighbour():
    pile = MeshPile().add(SCREW, (0, 0), lying(90)).add(SCREW, (0.009, 0), lying(270))
    left, right = sorted(pile.pick([SCREW], finger_gap=0.002).picks, key=lambda p: p.position[0])
    assert -30 < tilt(left) < -10 and 10 < tilt(right) < 30


def test_a_nut_on_its_edge_is_gripped_across_its_faces():
    on_a_flat = Rotation.from_euler("x", 90, degrees=True).as_matrix()
    (pick,) = MeshPile().add(NUT, (0, 0), on_a_flat).pick([NUT]).picks
    assert pick.part.grip == "faces" and pick.size[1] == pytest.approx(0.0052, abs=0.0003)


def test_a_verified_washer_with_little_depth_is_not_in_its_own_way():
    pile = MeshPile().add("wide_washer_M10", (0, 0), turned())
    capture = pile.capture(0.0001)
    capture.depth[(pile.depth < pile.depth.max()) & (np.arange(400) % 12 > 3)] = np.nan
    assert pile.picker(["wide_washer_M10"], **CUP).pick(capture).picks
