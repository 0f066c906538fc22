from dataclasses import replace

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.core.status import Status
from aero_perception.picking.pose.cad import fitter
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.reasons import RejectReason
from aero_perception.reporting.picture.decision import draw_decision
from aero_perception.reporting.shown import ShownDecision
from aero_perception.shapes.catalogue import catalogue_shape
from aero_perception.shapes.meshes import Mesh, block, join
from mesh_pile import (
    CAMERA,
    FLOOR,
    NUT,
    SCREW,
    SHORT_SCREW,
    WASHER,
    MeshPile,
    assert_pose,
    lying,
    pose_matrix,
    turned,
)

KIT = [SCREW, SHORT_SCREW, NUT, WASHER]


def kit(**fields):
    pile = MeshPile(**fields).add(SCREW, (-0.03, -0.02), lying(25))
    pile.add(SHORT_SCREW, (0.03, -0.02), lying(200)).add(NUT, (-0.03, 0.025), turned(10))
    return pile.add(WASHER, (0.03, 0.025), turned())


@pytest.mark.parametrize(
    "fields",
    [{}, {"with_masks": False}, {"camera": replace(CAMERA, distortion=(-9.0, *[0.0] * 13))}],
    ids=["masks", "boxes alone", "distortion"],
)
def test_each_part_gets_its_name_and_its_own_frame(fields):
    pile = kit(**fields)
    result = pile.pick(KIT)
    assert [each.part.name for each in result.verified] == KIT
    for each, true in zip(result.verified, pile.poses, strict=True):
        assert_pose(each.part, true, either_way=each.part.name in (NUT, WASHER))
        error = np.subtract(each.part.position, true[:3, 3])
        assert error @ np.linalg.solve(each.part.covariance[:3, :3], error) < 14  # 99.7%
        assert np.sqrt(each.part.covariance.diagonal()[:3]).max() < 0.001


def test_a_bolt_is_gripped_by_its_shank_and_a_nut_across_its_flats():
    result = kit().pick(KIT)
    screw, nut = result.located[0], result.located[2]
    assert (screw.part.grip, nut.part.grip) == ("shank", "flats")
    assert screw.size == pytest.approx([0.034, 0.006, 0.006], abs=0.0002)
    assert pose_matrix(screw)[:3, 0] == pytest.approx(lying(25)[:, 2], abs=0.05)
    assert pose_matrix(screw)[2, 2] < -0.99
    assert screw.position[2] == pytest.approx(FLOOR - 0.008, abs=0.0005)
    assert nut.size[1] == pytest.approx(0.010, abs=0.0002)
    closing = np.degrees(np.arctan2(*pose_matrix(nut)[1::-1, 1]))
    assert (closing - 10) % 60 == pytest.approx(30, abs=4)
    assert {"part", "part_pose", "grip"} <= nut.record().keys()


def test_a_mesh_with_any_origin_and_axes_keeps_its_own_frame(tmp_path):
    bracket = join(
        block([0.03, 0.008, 0.006]), block([0.008, 0.014, 0.006]).moved([0.011, 0.01, 0])
    )
    bracket = join(bracket, block([0.006, 0.008, 0.005]).moved([-0.012, 0, -0.005]))
    skew = Rotation.from_euler("xyz", [20, 50, -70], degrees=True).as_matrix()
    drawn = Mesh(bracket.vertices @ skew.T + [0.03, -0.02, 0.01], bracket.faces)
    trimesh.Trimesh(drawn.vertices * 1000, drawn.faces).export(tmp_path / "bracket.stl")
    rotation = Rotation.from_euler("z", 35, degrees=True).as_matrix() @ skew.T
    pile = MeshPile().add(drawn, (0.0, 0.0), rotation)
    (found,) = pile.pick(str(tmp_path)).verified
    assert found.part.name == "bracket"
    moved = (
        np.c_[drawn.vertices, np.ones(len(drawn.vertices))]
        @ (pose_matrix(found.part) - pile.poses[0]).T
    )
    assert np.linalg.norm(moved, axis=1).max() < 0.0008


@pytest.mark.parametrize(
    ("in_bin", "listed"),
    [("hex_screw_M6x25", [SCREW, SHORT_SCREW]), ("hex_screw_M8x30", [SCREW]), (NUT, [SCREW])],
)
def test_a_part_that_is_not_listed_is_no_pick(in_bin, listed):
    result = MeshPile().add(in_bin, (0, 0), lying(30)).pick(listed)
    assert (result.status, result.verified) == (Status.NOTHING_PICKABLE, [])


def test_a_long_screw_with_a_hidden_tip_is_not_taken_for_a_short_one():
    pile = MeshPile().add(SCREW, (0, 0), lying())
    pile.add(block([0.02, 0.03, 0.002]), (0.017, 0), np.eye(3), lift=0.012, score=0)
    result = pile.pick([SHORT_SCREW])
    assert result.reject_reasons == {0: RejectReason.END_HIDDEN}


def test_a_nut_that_is_thicker_than_the_listed_one_is_no_pick():
    mesh = catalogue_shape(NUT).mesh
    thicker = Mesh(mesh.vertices * (1, 1, 1.3), mesh.faces)
    assert MeshPile().add(NUT, (0, 0), lying(30)).pick([NUT]).verified
    assert not MeshPile().add(thicker, (0, 0), lying(30)).pick([NUT]).verified


def test_a_nut_from_above_is_no_washer_of_its_width():
    assert not MeshPile().add("hex_nut_M10", (0, 0), turned()).pick(["plain_washer_M8"]).verified
    floating = MeshPile().add(WASHER, (0, 0), turned(), lift=0.005)
    assert floating.pick([WASHER]).reject_reasons == {0: RejectReason.NO_MATCH}
    floating.add(NUT, (0.005, 0), turned(), score=0)
    assert floating.pick([WASHER]).verified


def test_a_sure_detection_of_a_class_that_is_not_listed_is_not_verified():
    pile = MeshPile().add(WASHER, (0, 0), turned())
    found = replace(pile.detections, class_names=("nut", "washer"))
    result = pile.picker([WASHER]).pick(pile.capture(), 0.0, Proposals.of(found))
    assert result.reject_reasons == {0: RejectReason.UNCERTAIN}


def test_a_whole_fit_of_what_the_network_sees_covered_is_doubted():
    pile = MeshPile().add(NUT, (0, 0), turned(10))
    reasons = []
    for visibility in (1.0, 0.5):
        found = replace(pile.detections, visibility=np.array([visibility]))
        result = pile.picker([NUT]).pick(pile.capture(), 0.0, Proposals.of(found))
        reasons.append(result.reject_reasons)
    assert reasons == [{}, {0: RejectReason.COVERED}]
    pile.add(NUT, (0.04, 0), turned(10))
    found = replace(pile.detections, visibility=np.array([0.65, 1.0]))
    result = pile.picker([NUT]).pick(pile.capture(), 0.0, Proposals.of(found))
    assert result.ranked_rows[0] == 1


def test_two_listed_parts_that_look_alike_are_not_guessed_at(tmp_path):
    mesh = catalogue_shape(SCREW).mesh
    trimesh.Trimesh(mesh.vertices * 1002, mesh.faces).export(tmp_path / "twin.stl")
    result = MeshPile().add(SCREW, (0, 0), lying()).pick([SCREW, str(tmp_path / "twin.stl")])
    assert result.reject_reasons == {0: RejectReason.AMBIGUOUS_PART}


def test_a_flat_print_is_not_verified():
    pile = kit()
    pile.depth[:] = FLOOR
    assert pile.pick(KIT, depth_noise=0.001).verified == []


def test_a_nut_on_a_bolt_is_no_pick():
    pile = MeshPile().add(NUT, (0.004, 0), lying()).add(SCREW, (0, 0), lying(), score=0)
    result = pile.pick([NUT])
    assert result.picks == []
    assert result.reject_reasons[0] in (RejectReason.GOES_ON, RejectReason.COVERED)


def test_one_part_that_is_detected_twice_is_verified_once():
    pile = MeshPile().add(SCREW, (0, 0), lying(30))
    twice = Detections.joined([pile.detections] * 2)
    result = pile.picker([SCREW]).pick(pile.capture(), 0.0, Proposals.of(twice))
    assert (result.ranked_rows, result.reject_reasons) == ([0], {1: RejectReason.OCCUPIED})


def test_a_faint_detection_is_a_pick_once_it_is_verified():
    result = MeshPile().add(SCREW, (0, 0), lying(), score=0.25).pick([SCREW])
    assert [each.part.name for each in result.picks] == [SCREW]
    assert len(result.ids) == len(result.detections) == 1


def test_pick_parts_chooses_and_the_others_are_still_verified():
    result = kit().pick(KIT, pick_parts=SHORT_SCREW)
    assert [each.part.name for each in result.picks] == [SHORT_SCREW]
    assert len(result.verified) == 4
    assert set(result.reject_reasons.values()) == {RejectReason.OTHER_PART}


def test_wrong_names_are_told_with_the_nearest():
    with pytest.raises(InputError, match=f"nearest are .*{SCREW}"):
        kit().picker(["hex_srew_M6x30"])
    result = kit().pick(KIT, pick_parts="hex_nut_M5")
    assert result.status is Status.NOT_SET_UP
    assert f"the nearest are {NUT}" in result.reason


def test_depth_in_another_unit_is_named():
    pile = kit()
    capture = pile.capture()
    result = pile.picker(KIT).pick(replace(capture, depth=10 * capture.depth))
    assert result.status is Status.NOTHING_PICKABLE and "depth_scale" in result.reason


def test_parts_are_verified_without_a_gripper():
    result = kit().pick(KIT, gripper_opening=0.0)
    assert (result.status, len(result.verified), result.picks) == (Status.NOT_SET_UP, 4, [])


def in_shadow(pile, columns):
    """The pile's capture and proposals, with nothing to be seen in these columns."""
    capture = pile.capture()
    capture.depth[:, columns], capture.image[:, columns] = np.nan, 45
    pile._owners[:, columns] = -1
    return capture, 0.0, Proposals.of(pile.detections)


def test_a_screw_whose_tip_is_not_seen_is_not_taken_for_a_shorter_listed_one():
    pile = MeshPile().add(SCREW, (0, 0), lying())
    result = pile.picker([SHORT_SCREW, SCREW]).pick(*in_shadow(pile, np.s_[221:270]))
    assert SHORT_SCREW not in [each.part.name for each in result.verified]
    assert MeshPile().add(SHORT_SCREW, (0, 0), lying()).pick([SHORT_SCREW, SCREW]).verified


@pytest.mark.parametrize("columns", [np.s_[135:182], np.s_[218:265]], ids=["left", "right"])
def test_nor_is_a_headless_pin_with_either_end_unseen(columns, tmp_path):
    files = [str(tmp_path / name) for name in ("short.stl", "long.stl")]
    pins = [trimesh.creation.cylinder(3, length) for length in (24, 36)]
    for pin, file in zip(pins, files, strict=True):
        pin.export(file)
    short, long = (MeshPile().add(Mesh(e.vertices / 1000, e.faces), (0, 0), lying()) for e in pins)
    assert [each.part.name for each in short.pick(files).verified] == ["short"]
    result = long.picker(files).pick(*in_shadow(long, columns))
    assert "short" not in [each.part.name for each in result.verified]


def test_nor_is_a_shaft_with_unlike_ends_verified_with_either_under_a_rim(tmp_path):
    profile = [(0, 0), (3, 0), (3, 30), (1.5, 30), (1.5, 36), (0, 36)]
    shaft = trimesh.creation.revolve(np.array(profile), sections=48)
    shaft.export(file := str(tmp_path / "shaft.stl"))
    for side in (-1, 1):
        pile = MeshPile().add(Mesh(shaft.vertices / 1000, shaft.faces), (0, 0), lying())
        assert pile.pick([file]).verified
        pile.add(block([0.01, 0.04, 0.002]), (side * 0.0205, 0), np.eye(3), lift=0.012, score=0)
        assert pile.pick([file]).reject_reasons == {0: RejectReason.END_HIDDEN}


def test_depth_that_comes_nearer_under_the_same_picture_gives_new_poses():
    pile = kit()
    picker, capture = pile.picker(KIT, depth_noise=0.001), pile.capture()
    nearer = replace(capture, depth=capture.depth - np.float32(0.002))
    before, after = (
        np.array([e.part.position for e in picker.pick(each).verified])
        for each in (capture, nearer)
    )
    picker.reset()
    assert after.tolist() == [each.part.position for each in picker.pick(nearer).verified]
    assert len(after) == len(KIT) and ((before - after)[:, 2] > 0.001).all()


def test_the_box_of_a_fitted_part_has_its_middle():
    pile = MeshPile().add(SCREW, (0, 0), lying(20))
    assert pile.pick([SCREW]).picks[0].box.position == pytest.approx(
        pile.poses[0][:3, 3], abs=0.0005
    )


def test_two_threads_give_the_poses_of_one():
    one, two = (kit().pick(KIT, threads=count).verified for count in (1, 2))
    assert [each.part.position for each in one] == [each.part.position for each in two]
    assert len(one) == len(KIT)


def test_enough_picks_stops_early_and_passes_over_a_failed_pick():
    pile = kit()
    picker = pile.picker(KIT, enough_picks=1)
    first = picker.pick(pile.capture())
    assert list(first.reject_reasons.values()) == [RejectReason.NOT_FITTED] * 3
    picker.report_failure(first.picks[0].id)
    assert picker.pick(pile.capture(seed=1)).picks[0].id != first.picks[0].id


def test_a_part_with_room_for_the_fingers_is_fitted_before_a_surer_one_without():
    pile = MeshPile().add(SCREW, (0, -0.02), lying(), score=0.95)
    for side in (-1, 1):
        pile.add(block([0.04, 0.006, 0.007]), (0, -0.02 + side * 0.0085), np.eye(3), score=0)
    for y in (0.004, 0.023, 0.042):  # it may take eight shanks to prove their size
        for x in (-0.042, 0, 0.042):
            pile.add(SCREW, (x, y), lying(), score=0.7)
    result = pile.pick([SCREW], enough_picks=1)
    assert result.picks and result.reject_reasons[0] is RejectReason.NOT_FITTED


def test_an_unmoved_part_is_verified_again_without_a_search(monkeypatch):
    pile = MeshPile().add(SCREW, (0, 0), lying())
    picker = pile.picker([SCREW])
    picker.pick(pile.capture())
    searches, explain = [], fitter.generate_hypotheses
    monkeypatch.setattr(
        fitter, "generate_hypotheses", lambda *given: searches.append(1) or explain(*given)
    )
    assert picker.pick(pile.capture(seed=1)).verified
    assert not searches
    picker.engine.pile = pile = MeshPile().add(SCREW, (0, 0), lying(180))
    assert_pose(picker.pick(pile.capture()).verified[0].part, pile.poses[0])


def test_a_part_is_searched_again_when_its_depth_or_a_neighbour_changes():
    pile = MeshPile().add(SCREW, (0, 0), lying())
    picker, capture = pile.picker([SCREW]), pile.capture()
    assert picker.pick(capture).verified
    assert not picker.pick(replace(capture, depth=np.full_like(pile.depth, FLOOR))).verified
    assert picker.pick(capture).verified
    pile.add(block([0.008, 0.03, 0.002]), (0.019, 0), np.eye(3), lift=0.012, score=0)
    assert not picker.pick(pile.capture()).verified


def test_a_still_part_keeps_its_very_pose():
    pile = MeshPile().add(WASHER, (0, 0), turned())
    picker = pile.picker([WASHER])
    parts = [picker.pick(pile.capture(0.0001, seed)).verified[0].part for seed in range(3)]
    assert len({(*part.position, *part.orientation) for part in parts}) == 1


def test_a_pose_does_not_jump_between_equal_ones():
    picker, rotations = MeshPile().picker([NUT]), []
    for step in range(8):
        picker.engine.pile = pile = MeshPile().add(NUT, (step * 0.0008, 0), turned(12 * step))
        rotations.append(pose_matrix(picker.pick(pile.capture(seed=step)).verified[0].part)[:3, :3])
    turns = Rotation.from_matrix(rotations)
    assert np.degrees((turns[:-1].inv() * turns[1:]).magnitude()) == pytest.approx(12, abs=6)


def test_a_screw_on_its_head_is_too_steep():
    result = MeshPile().add(SHORT_SCREW, (0.04, 0.02), turned()).pick([SHORT_SCREW])
    assert result.reject_reasons == {0: RejectReason.TOO_STEEP}


def test_the_first_free_grip_of_the_users_wins(tmp_path):
    mesh = catalogue_shape(SCREW).mesh
    trimesh.Trimesh(mesh.vertices * 1000, mesh.faces).export(tmp_path / "screw.stl")
    grip = "- {{name: {}, position: [0, 3, {}], approach: [0, -1, 0], closing: [1, 0, 0], "
    grip += "width: 6, any_turn: true}}\n"
    (tmp_path / "screw.yaml").write_text(
        "grips:\n" + grip.format("tip", 12) + grip.format("neck", -7)
    )
    pile = MeshPile().add(SCREW, (0, 0), lying())
    (free,) = pile.pick(str(tmp_path)).picks
    assert (free.part.grip, free.position[0]) == ("tip", pytest.approx(0.012, abs=0.0005))
    pile.add(block([0.01, 0.008, 0.012]), (0.014, 0.013), np.eye(3), score=0)
    (blocked,) = pile.pick(str(tmp_path)).picks
    assert (blocked.part.grip, blocked.position[0]) == ("neck", pytest.approx(-0.007, abs=0.0005))


def test_on_a_work_plane_the_outline_tells_two_lengths_apart():
    pile = MeshPile().add(SCREW, (-0.03, -0.02), lying(25))
    pile.add(SHORT_SCREW, (0.03, -0.02), lying(200)).add(WASHER, (0, 0.025), turned())
    picker = pile.picker(KIT, pose_source="plane", plane_distance=FLOOR)
    result = picker.pick(replace(pile.capture(), depth=None))
    assert [each.part.name for each in result.verified] == [SCREW, SHORT_SCREW, WASHER]
    assert len(result.picks) == 3
    for each, true in zip(result.verified[:2], pile.poses, strict=False):
        assert_pose(each.part, true, metres=0.002, degrees=8)


def test_on_a_work_plane_a_faint_or_tiny_outline_proves_nothing():
    far = replace(CAMERA, focal_xy=(600.0, 600.0))
    for pile in (
        MeshPile().add(NUT, (0, 0), turned(), score=0.3),
        MeshPile(far).add(NUT, (0, 0), turned()),
    ):
        picker = pile.picker([NUT], pose_source="plane", plane_distance=FLOOR)
        assert not picker.pick(replace(pile.capture(), depth=None)).verified


def test_the_picture_shows_the_fitted_outline_and_not_the_box():
    pile = MeshPile(with_masks=False).add(SCREW, (0, 0), lying(45))
    capture, result = pile.capture(), pile.pick([SCREW])
    unfitted = replace(result, located={0: result.located[0]._replace(part=None)})
    green = [
        (draw_decision(ShownDecision.of(capture, each, None, None)) == (60, 255, 60))
        .all(axis=2)
        .sum()
        for each in (result, unfitted)
    ]
    assert 0 < green[0] < green[1]
