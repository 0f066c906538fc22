import gc
import logging
import re
import weakref
from dataclasses import replace

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from aero_perception.core.segmenter_folder import OBJECT
from aero_perception.core.status import Status
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.depth_errors import with_depth_errors
from aero_perception.picking.pose.cad import estimation, fitter
from aero_perception.picking.pose.cad.look_alikes import look_alike_warning
from aero_perception.picking.pose.cad.pooling import SCALES, Pool
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.scene import Scene
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.catalogue import catalogue_shape
from aero_perception.shapes.meshes import Mesh, block, tube
from aero_perception.shapes.part_list import load_parts
from mesh_pile import CAMERA, FLOOR, NUT, SCREW, SHORT_SCREW, MeshPile, lying, turned

PLACES = [(x, y) for x in (-0.042, 0, 0.042) for y in (-0.025, 0, 0.025)]
MATRIX = np.array([[1500, 0, 199.5], [0, 1500, 149.5], [0, 0, 1]])


def saved(mesh, path):
    trimesh.Trimesh(mesh.vertices * 1000, mesh.faces).export(path)
    return str(path)


def bare_space(camera=CAMERA, depth=None):
    pile = MeshPile(camera)
    return Workspace(camera, pile.depth if depth is None else depth, pile.image)


def measured_as(scale, deviation=0.1):
    return -(((SCALES - np.array([[scale], [1]])) / deviation) ** 2) / 2


def pool_of(scales, evidence=2.0):
    pool = Pool(load_parts(["headed_pin_M6x30"])[0], bare_space(), np.zeros((0, 3)))
    for index, scale in enumerate(scales):
        pool.add(np.array([0.01 * index, 0, FLOOR]), evidence, measured_as(scale), True)
    return pool


def test_a_bin_shows_an_error_in_size_that_no_single_fit_could():
    one, many = pool_of([1.15]), pool_of([1.15] * 12)
    assert one.listed_share(measured_as(1.15)) > 0.9 and not (one.mismatch() or one.is_settled)
    assert many.listed_share(measured_as(1.15)) < 0.05
    assert many.listed_share(measured_as(1.0)) < 0.2
    assert re.match(
        r"the parts measure about 7\.\d x (3\d\.\d) mm, but \w+ is 6.0 x \1 mm", many.mismatch()
    )


def test_a_size_that_is_only_in_doubt_is_named_too_as_it_stops_all_picks():
    scales = np.linspace(1.0, 1.2, 80)
    pools = {scale: pool_of([scale] * 8) for scale in scales}
    in_doubt = [p for s, p in pools.items() if 0.55 < p.listed_share(measured_as(s)) < 0.75]
    assert in_doubt
    for pool in in_doubt:
        assert float(re.match(r"the parts measure about ([\d.]+)", pool.mismatch())[1]) > 6.3


def test_one_stray_measurement_does_not_condemn_a_mesh():
    pool = pool_of([1.0] * 11 + [1.25])
    assert pool.listed_share(measured_as(1.0)) > 0.99 and pool.mismatch() is None


def test_a_part_that_is_proposed_again_counts_once():
    pool = pool_of([1.15])
    for _ in range(20):
        pool.add(np.array([0.0005, 0, FLOOR]), 2.0, measured_as(1.15), True)
    assert pool.mismatch() is None
    assert pool.support(np.array([0, 0, FLOOR])) == pytest.approx(0)


def test_good_fits_of_a_mesh_support_another_and_poor_ones_speak_against_it():
    elsewhere = np.array([0, 0.05, FLOOR])
    assert pool_of([1.0] * 8, 3.0).support(elsewhere) > 1
    assert pool_of([1.0] * 8, -2.5).support(elsewhere) < -1


def test_poor_fits_on_things_of_another_size_do_not_speak_against_it():
    pool = pool_of([], -2.5)
    for index in range(8):
        pool.add(np.array([0.01 * index, 0, FLOOR]), -2.5, measured_as(0.76, deviation=0.05), False)
    assert -0.2 < pool.support(np.array([0, 0.05, FLOOR])) <= 0


@pytest.fixture(scope="module")
def screws():
    pile = MeshPile()
    for index, place in enumerate(PLACES):
        pile.add(SCREW, place, lying(180 * index + 5 * index - 20))
    return pile


@pytest.mark.parametrize("enough_picks", [0, 1])
@pytest.mark.parametrize("girth", [0.85, 1.2])
def test_a_mesh_of_the_wrong_girth_gives_no_pick_and_the_reason_has_both_sizes(
    screws, girth, enough_picks, tmp_path
):
    mesh = catalogue_shape(SCREW).mesh
    wrong = saved(Mesh(mesh.vertices * (girth, girth, 1), mesh.faces), tmp_path / "wrong.stl")
    result = screws.pick([wrong], enough_picks=enough_picks)
    assert (result.status, result.verified) == (Status.NOTHING_PICKABLE, [])
    sizes = re.search(r"measure about ([\d.]+) x .* but wrong is ([\d.]+) x", result.reason)
    shown = np.log(float(sizes[2]) / float(sizes[1])) / np.log(girth)
    assert 0.45 < shown < 1.3  # of the error: the fit leans towards its mesh
    assert [each.part.name for each in screws.pick([wrong, SCREW]).verified] == [SCREW] * 9


def test_an_early_answer_is_the_same_on_two_threads_and_in_a_replay(screws):
    one, two, replay = (screws.picker([SCREW], threads=count) for count in (1, 2, 2))
    first, second = (each.pick(screws.capture(), enough=1) for each in (one, two))
    replay.recall(first.order, 0.0)
    assert first.picks and RejectReason.NOT_FITTED in first.reject_reasons.values()
    for other in (second, replay.pick(screws.capture())):
        assert other.reject_reasons == first.reject_reasons
        assert other.picks[0].position == first.picks[0].position


def test_an_early_answer_does_not_stand_for_a_whole_one(screws):
    picker, capture = screws.picker([SCREW]), screws.capture()
    early, whole, again = (len(picker.pick(capture, enough=n).verified) for n in (1, 0, 1))
    assert early < whole == again == len(PLACES)


def test_a_fit_that_is_not_sure_waits_for_the_rest_of_the_bin(screws, monkeypatch):
    monkeypatch.setattr(estimation, "SURE_LOG_ODDS", -99)
    assert len(screws.pick([SCREW], enough_picks=1).verified) == len(PLACES)


@pytest.mark.parametrize(("doubtful", "verified"), [(1, 2), (2, 0)])
def test_a_second_look_counts_only_for_a_mesh_that_a_first_look_verified(
    doubtful, verified, monkeypatch
):
    pile = MeshPile().add(SCREW, (0, -0.02), lying(10)).add(SCREW, (0, 0.02), lying(170))
    regions = Proposals.of(replace(pile.detections, class_names=(OBJECT,)))
    generate = fitter.generate_hypotheses

    def in_doubt(patch, *given):
        found = generate(patch, *given)
        is_doubtful = doubtful == 2 or patch.sight[1, 2] > 0
        return [found[0]._replace(evidence=-0.5)] if is_doubtful else found

    monkeypatch.setattr(fitter, "generate_hypotheses", in_doubt)
    assert len(pile.picker([SCREW]).pick(pile.capture(), 0.0, regions).verified) == verified


@pytest.mark.parametrize("enough_picks", [0, 1, 2])
def test_a_verified_region_explains_the_holes_in_its_depth(enough_picks):
    pile = MeshPile().add(name := "hex_screw_M8x50", (0, 0), lying())
    capture = pile.capture()
    capture.depth[141:159, 135:277] = np.nan  # a highlight, as long and wide as a cable
    found = replace(pile.detections, class_names=(OBJECT,))
    regions = Proposals.of(found[:0]).with_regions(found, ["0"])
    result = pile.picker([name], enough_picks=enough_picks).pick(capture, 0.0, regions)
    assert [each.part.grip for each in result.picks] == ["shank"]


@pytest.mark.parametrize("has_depth", [True, False])
def test_a_hole_in_an_unverified_region_is_its_flank_unless_it_has_no_depth_at_all(has_depth):
    pile = MeshPile().add(block([0.014, 0.04, 0.003]), (0, 0), np.eye(3))
    pile.depth[89:211, 191 if has_depth else 178 : 222] = np.nan
    space = bare_space(depth=pile.depth)
    assert Scene(space).rays.limits.min() == 0
    assert (Scene(space, None, pile.detections).rays.limits.min() > 0) == has_depth


def test_a_bent_wire_is_no_mark_on_the_floor_and_is_as_wide_as_it_is_thick(tmp_path):
    angles = np.linspace(0.3, 2.8, 30)
    arc = tube(0.018 * np.column_stack([np.cos(angles), 0 * angles, np.sin(angles)]), 0.0009)
    path = saved(arc, tmp_path / "clip.stl")
    assert [each.width for each in load_parts([path, SCREW, "narrow_washer_M8"])] == pytest.approx(
        [0.0018, 0.006, 0.013], rel=0.15
    )
    flat = Rotation.from_euler("x", 90, degrees=True).as_matrix()
    result = MeshPile().add(arc, (0, 0), flat).pick([path], smallest_part=0.01)
    assert len(result.verified) == 1 and RejectReason.FLAT not in result.reject_reasons.values()


@pytest.mark.parametrize(("last", "is_verified"), [(SHORT_SCREW, True), (SCREW, False)])
def test_a_hidden_tip_is_taken_on_trust_only_where_the_bin_shows_no_longer_shank(last, is_verified):
    pile = MeshPile()
    for place in PLACES[:-1]:
        pile.add(SHORT_SCREW, place, lying())
    pile.add(last, PLACES[-1], lying())
    pile.add(block([0.006, 0.012, 0.002]), (-0.0295, -0.025), np.eye(3), lift=0.012, score=0)
    result = pile.pick([SHORT_SCREW])
    assert len(result.verified) == 7 + (last == SHORT_SCREW) + is_verified
    assert (result.reject_reasons.get(0) is RejectReason.END_HIDDEN) != is_verified


def test_a_tip_under_a_thin_cover_counts_as_hidden():
    pile = MeshPile()
    for place in PLACES[:-1]:
        pile.add(SHORT_SCREW, place, lying())
    pile.add(SCREW, PLACES[-1], lying())
    pile.add(block([0.006, 0.012, 0.001]), (-0.0265, -0.025), np.eye(3), lift=0.0096, score=0)
    assert pile.pick([SHORT_SCREW]).reject_reasons.get(0) is RejectReason.END_HIDDEN


def test_noise_is_measured_and_grows_with_the_square_of_the_distance():
    exact, rng = MeshPile().depth, np.random.default_rng(0)
    sensed = (with_depth_errors(rng, exact, MATRIX, exact < 0, each) for each in DepthCamera)
    industrial, *others = (bare_space(depth=each.astype("f4")) for each in sensed)
    assert industrial.measured_noise(FLOOR) < 0.0001
    for space in others:
        assert 2 * industrial.measured_noise(FLOOR) < space.measured_noise(FLOOR) < 0.001
        assert space.measured_noise(2 * FLOOR) == pytest.approx(4 * space.measured_noise(FLOOR))
    unseen = bare_space(depth=np.full_like(exact, np.nan))
    assert unseen.measured_noise(FLOOR) == unseen.depth_noise / 2


def test_a_pulley_is_picked_though_its_two_sides_cannot_be_told_apart(tmp_path):
    profile = [(3, 0), (9, 0), (9, 1.3), (10, 1.3), (10, 0), (16, 0), (16, 2), (13, 6), (16, 10)]
    profile += [(16, 12), (3, 12), (3, 0)]
    solid = trimesh.creation.revolve(np.array(profile) / 1000, sections=64)
    pulley = Mesh(solid.vertices, solid.faces)
    path = saved(pulley, tmp_path / "pulley.stl")
    pile = MeshPile().add(pulley, (0, 0), turned())
    capture = pile.capture()
    result = pile.picker([path], gripper_opening=0.05).pick(capture)
    (pick,) = result.picks
    assert pick.direction_known is False and "looks the same in another" in result.reason
    assert np.sort(np.linalg.eigvalsh(pick.part.covariance[3:, 3:]))[1] > 1
    (tmp_path / "pulley.yaml").write_text("orientation_matters: true\n")
    assert not pile.picker([path], gripper_opening=0.05).pick(capture).picks


def test_parts_that_the_camera_cannot_tell_apart_are_named_once(caplog):
    listed = [SCREW, SHORT_SCREW, NUT, "plain_washer_M8", "narrow_washer_M8"]
    models = load_parts(listed)
    assert look_alike_warning(models, bare_space()) is None
    far = replace(CAMERA, focal_xy=(500.0, 500.0))
    assert "cannot tell plain_washer_M8 from narrow_washer_M8." in look_alike_warning(
        models, bare_space(far)
    )
    pile = MeshPile(far).add(NUT, (0, 0), turned())
    picker = pile.picker(listed)
    with caplog.at_level(logging.WARNING, "aero_perception"):
        for seed in range(2):
            picker.reset()
            picker.pick(pile.capture(seed=seed))
    assert caplog.text.count("cannot tell") == 1


def test_nothing_keeps_a_part_once_its_picker_is_gone(screws):
    picker = screws.picker([SCREW])
    model = weakref.ref(picker._listed.fitter(*picker._parts).models[0])
    assert picker.pick(screws.capture()).picks
    del picker
    gc.collect()
    assert model() is None
