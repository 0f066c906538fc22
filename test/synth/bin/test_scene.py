from dataclasses import replace

import numpy as np
import pytest

from aero_perception.synth.bin.assortments import draw_bodies, paper_parts
from aero_perception.synth.bin.views import BinViews, random_camera
from aero_perception.synth.objects.bodies import transform
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.clutter import random_clutter
from aero_perception.synth.objects.look_alikes import random_look_alike
from aero_perception.synth.objects.physics import settle
from aero_perception.synth.settings import BinSettings, Condition, Material

TINY = BinSettings(seed=2, size_wh=(96, 72), quality=0.25)
BINNED = BinViews(replace(TINY, condition=Condition.BINNED), [catalogue_part("hex_nut_M8")])


def views(condition, **changes):
    return BinViews(replace(TINY, condition=condition, **changes), paper_parts())


def world_points(body):
    return np.vstack([transform(each.pose, each.part.mesh.vertices) for each in body.placed_pieces])


@pytest.mark.parametrize("draw", [random_clutter, random_look_alike])
def test_clutter_is_unlabelled_and_fits(draw):
    rng = np.random.default_rng(0)
    for _ in range(60):
        body = draw(rng, part_length=0.03, longest=0.1)
        assert all(piece.part.category is None for piece in body.pieces)
        assert 0.01 < np.ptp(world_points(body), axis=0).max() <= 0.1 + 1e-9


def test_assembled_nuts_fit_their_bolts():
    rng = np.random.default_rng(0)
    bodies = [body for _ in range(12) for body in draw_bodies(rng, paper_parts(), 20, True)]
    pairs = [body.pieces for body in bodies if len(body.pieces) == 2]
    assert pairs
    for bolt, nut in pairs:
        assert (bolt.part.part_type, nut.part.part_type) == ("truss_screw_M8x20", "knurled_nut_M8")
        assert 0 <= abs(nut.pose[2, 3]) < bolt.part.length / 2


def test_a_heap_rests_in_its_bin_and_settles_when_its_bottom_is_taken_out():
    scene = views(Condition.STACKED, seed=3).scene(0)
    points = [world_points(body) for body in scene.bodies]
    lowest = np.array([each[:, 2].min() for each in points])
    assert lowest.min() > -1e-3
    assert (np.abs(np.vstack(points)[:, :2]).max(axis=0) < scene.walls + 1e-3).all()
    raised = [body for body, z in zip(scene.bodies, lowest, strict=True) if z > 3e-3]
    assert len(raised) >= 3
    after = np.array([world_points(body)[:, 2].min() for body in settle(raised, scene.walls)])
    assert np.median(after) < 1e-3
    assert after.min() > -1e-3


def test_small_is_the_normal_scene_from_three_times_as_far():
    distances = []
    for condition in (Condition.NORMAL, Condition.SMALL):
        scene = views(condition).scene(0)
        pose = random_camera(np.random.default_rng(0), scene, TINY).pose
        distances.append(pose[2, 3] / -pose[2, 2])
    assert distances[1] == pytest.approx(3 * distances[0])


def test_the_users_camera_is_kept():
    source = views(Condition.NORMAL, intrinsics=(150, 150, 40, 30), distance=0.5, max_tilt=0)
    (frame,) = source([0])
    assert frame.camera.matrix.tolist() == [[150, 0, 40], [0, 150, 30], [0, 0, 1]]
    assert frame.camera.pose[2, 2] == pytest.approx(-1)
    assert frame.depth.max() == pytest.approx(0.5, rel=0.08)


@pytest.mark.parametrize("condition", Condition)
def test_a_forced_condition_is_the_only_one(condition):
    source = views(condition, seed=3)
    (frame,) = source([0])
    has_clutter = any(body.pieces[0].part.category is None for body in source.scene(0).bodies)
    assert frame.details["conditions"] == [condition.value]
    assert bool(frame.annotations) == (condition is not Condition.EMPTY)
    cluttered = Condition.CLUTTERED, Condition.EMPTY, Condition.LOOK_ALIKES
    assert has_clutter == (condition in cluttered)


def test_bad_exposure_is_far_from_the_normal_one():
    normal, bad = (views(each)([0, 1]) for each in (Condition.NORMAL, Condition.BADLY_EXPOSED))
    for good_frame, bad_frame in zip(normal, bad, strict=True):
        assert abs(good_frame.image.mean() - bad_frame.image.mean()) > 35
        assert good_frame.annotations == bad_frame.annotations


def test_a_fixed_camera_never_moves_and_a_finish_is_kept():
    source = views(
        Condition.NORMAL,
        intrinsics=(150, 150, 40, 30),
        distance=0.3,
        fixed_camera=True,
        camera_tilt=20,
        finish=Material.RUBBER,
    )
    first, other = source([0])[0], source([5])[0]
    assert np.array_equal(first.camera.pose, other.camera.pose)
    assert first.camera.pose[2, 3] == pytest.approx(0.3 * np.cos(np.radians(20)))
    assert {each["metal"] for each in first.annotations + other.annotations} == {False}


def test_binned_parts_have_bins_of_other_things_beside_them():
    scenes = map(BINNED.scene, range(20))
    scene = next(scene for scene in scenes if any(each.bodies for each in scene.neighbours))
    for neighbour in scene.neighbours:
        for body in neighbour.bodies:
            offset = body.pose[:2, 3] - neighbour.container.centre
            assert (np.abs(offset) < neighbour.container.half_size).all()
    centres = sorted(container.centre[1] for container in scene.containers)
    assert np.diff(centres).min() >= 2 * scene.container.outer_half_size[1]


def test_small_piles_have_many_parts_of_few_pixels_and_some_lie_on_others():
    settings = BinSettings(seed=2, condition=Condition.SMALL_PILES)
    scene = BinViews(settings, None).scene(0)
    lowest = np.array([world_points(body)[:, 2].min() for body in scene.bodies])
    assert len(lowest) > 50 and (lowest > 1e-3).mean() > 0.15 and lowest.min() > -1e-3
    for seed in range(10):
        camera = random_camera(np.random.default_rng(seed), scene, settings)
        assert 10 < camera.focal * scene.part_length / np.linalg.norm(camera.pose[:3, 3]) < 36


def test_a_bin_of_look_alikes_has_many_designs_among_its_parts():
    scene = BinViews(BinSettings(seed=2, condition=Condition.LOOK_ALIKES), None).scene(0)
    parts = [body.pieces[0].part for body in scene.bodies]
    distractors = [part for part in parts if part.category is None]
    assert len({id(part) for part in distractors}) >= 7 and len(parts) - len(distractors) >= 4
    places = np.array([body.pose[:2, 3] for body in scene.bodies])
    assert (np.abs(places) < scene.container.outer_half_size).all()
