import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from aero_perception.picking.reasons import RejectReason
from aero_perception.shapes.catalogue import catalogue_shape
from aero_perception.shapes.meshes import block
from mesh_pile import FLOOR, NUT, SCREW, SHORT_SCREW, MeshPile, lying, pose_matrix, turned
from toy_pile import Pile

STANDING = (0.04, 0.02), turned()
SOCKET_SCREW = "socket_screw_M8x25"  # lying at the origin, its head is from x = -16.5 to -8.5 mm
FINGERS = {"finger_gap": 0.002, "grasp_depth": 0.005}


def beside(pile, start, end, y=0.0085):
    """An undetected wall, along a part that lies on the x axis."""
    return pile.add(block([end - start, 0.004, 0.02]), ((start + end) / 2, y), np.eye(3), score=0)


def hemmed_in():
    """Only its head is free."""
    pile = MeshPile().add(SOCKET_SCREW, (0, 0), lying())
    return beside(beside(pile, -0.006, 0.025), -0.006, 0.025, -0.0085)


def test_a_spare_grip_waits_until_the_other_picks_are_gone_or_have_failed():
    pile = hemmed_in().add(NUT, (-0.04, 0.03), turned())
    picker = pile.picker([SOCKET_SCREW, NUT], **FINGERS)
    first = picker.pick(pile.capture())
    assert first.reject_reasons == {0: RejectReason.NO_ROOM}
    picker.report_failure(first.picks[0].id)
    grips = [each.part.grip for each in picker.pick(pile.capture(seed=1)).picks]
    assert grips == ["head", "flats"]


def test_a_screw_on_its_head_is_a_pick_only_by_a_grip_of_the_users_for_that(tmp_path):
    mesh, pile = catalogue_shape(SHORT_SCREW).mesh, MeshPile().add(SHORT_SCREW, *STANDING)
    trimesh.Trimesh(mesh.vertices * 1000, mesh.faces).export(tmp_path / "screw.stl")
    grips = "grips:\n- {name: neck, position: [0, 3, 0], approach: [0, -1, 0], %s}\n"
    common = "closing: [1, 0, 0], width: 6, any_turn: true"
    (tmp_path / "screw.yaml").write_text(grips % common)
    assert pile.pick(str(tmp_path)).reject_reasons == {0: RejectReason.TOO_STEEP}
    grips += "- {name: tip, position: [0, 0, 12], approach: [0, 0, -1], %s}\n"
    (tmp_path / "screw.yaml").write_text(grips % (common, common))
    (pick,) = pile.pick(str(tmp_path)).picks
    assert pick.part.grip == "tip"
    assert pick.position == pytest.approx([0.04, 0.02, FLOOR - 0.024], abs=0.001)


def test_a_spare_grip_needs_its_place_to_be_seen():
    pile = hemmed_in()
    capture, around = pile.capture(), np.s_[100:200, 130:190]
    capture.depth[around][pile.depth[around] == FLOOR] = np.nan
    result = pile.picker([SOCKET_SCREW], **FINGERS).pick(capture)
    assert result.verified and not result.picks


def test_a_screw_whose_shank_has_no_room_is_gripped_by_its_head():
    pile = hemmed_in()
    (pick,) = pile.pick([SOCKET_SCREW], **FINGERS).picks
    assert (pick.part.grip, pick.size[1]) == ("head", pytest.approx(0.013, abs=0.0003))
    assert pick.position[0] == pytest.approx(-0.0125, abs=0.0025)
    assert pose_matrix(pick)[0, 0] > 0.8  # still from head to tip
    beside(pile, -0.025, -0.006, 0.011)
    assert pile.pick([SOCKET_SCREW], **FINGERS).reject_reasons == {0: RejectReason.NO_ROOM}


def test_the_hand_is_pitched_upright_over_a_steep_screw():
    steep = Rotation.from_euler("y", 30, degrees=True).as_matrix() @ lying()
    pile = MeshPile().add(SCREW, (0, 0), steep)
    (pick,) = pile.pick([SCREW], max_tilt=0.2, **FINGERS).picks
    hand = pose_matrix(pick)
    assert pick.part.grip.startswith("shank") and hand[2, 2] < -np.cos(0.2)
    between = np.linalg.inv(pile.poses[0]) @ hand @ [0, 0, -0.003, 1]
    assert np.hypot(*between[:2]) < 0.001


def test_a_roomy_grip_wins_over_an_earlier_tight_one():
    pile = MeshPile().add(SCREW, (0, 0), lying())
    pile.add(block([0.002, 0.002, 0.012]), (0.002, 0.0088), np.eye(3), score=0)
    (pick,) = pile.pick([SCREW], **FINGERS).picks
    assert pick.part.grip == "shank_near_head"


def test_a_hole_in_depth_beside_an_unverified_neighbour_is_taken_for_its_flank():
    pile = MeshPile().add(SCREW, (0, 0), lying())
    pile.add(block([0.06, 0.004, 0.007]), (0, 0.0105), np.eye(3))
    capture, picker = pile.capture(), pile.picker([SCREW], max_tilt=0.2, **FINGERS)
    assert picker.pick(capture).picks
    capture.depth[169:176] = np.nan  # the 2 mm before the block
    picker.reset()
    assert picker.pick(capture).reject_reasons[0] is RejectReason.NO_ROOM


@pytest.mark.parametrize("parts", [[SCREW], []], ids=["fitted", "not fitted"])
@pytest.mark.parametrize("length", [0.016, 0.06])
def test_bars_without_depth_on_both_sides_leave_no_pick(parts, length):
    pile = MeshPile().add(SCREW, (0, 0), lying())
    for x in np.arange(length / 2 - 0.03, 0.03, length + 0.002):
        for y in (-0.0085, 0.0085):
            pile.add(block([length, 0.005, 0.006]), (x, y), np.eye(3), score=0)
    capture = pile.capture()
    capture.depth[(pile.depth < FLOOR) & ~pile.detections.pixel_mask(0, (400, 300))] = np.nan
    result = pile.picker(parts, finger_gap=0.003).pick(capture)
    assert result.located and not result.picks


@pytest.mark.parametrize("parts", [[SOCKET_SCREW], []], ids=["fitted", "not fitted"])
def test_by_default_the_fingertips_pass_the_widest_line_of_a_shank(parts):
    pile = MeshPile().add(SOCKET_SCREW, (0, 0), lying())
    result = pile.pick(parts) if parts else Pile().bolt((0, 0), diameter=0.008).pick()
    axis_depth = pile.poses[0][2, 3] if parts else FLOOR - 0.004
    assert result.fingertips[..., 2].min() > axis_depth + 0.0003
    assert result.answer()["grasp_depth"] == pytest.approx(0.0048, abs=0.0005)
