"""Properties of the scene and of the collision query, on seeded random piles."""

from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from aero_perception.core.camera_model import CameraModel
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.reasons import Obstacle
from aero_perception.picking.scene.collision import collide
from aero_perception.picking.scene.scene import Limit, Scene
from aero_perception.picking.scene.solids import Solid
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.meshes import block
from toy_pile import FLOOR, Pile

DOWN = np.diag([1.0, -1, -1])
SEEDS = pytest.mark.parametrize("seed", range(6))


def random_pile(rng):
    pile = Pile(with_masks=True)
    for at in rng.uniform(-0.07, 0.07, (8, 2)):
        pile.bolt(at, rng.uniform(0, 360), 0.03, rng.uniform(0.005, 0.009))
    return pile


def random_points(rng, count):
    points = rng.uniform([-0.09, -0.09, 0], [0.09, 0.09, 1], (count, 3))
    points[:, 2] = FLOOR + 0.002 - 0.2 * points[:, 2] ** 4  # most are low, among the parts
    return points


def free_places(scene, points):
    """For (N, 3) points in the optical frame."""
    camera, rays = scene.grid.camera, scene.rays
    pixels = np.floor(camera.project(points)).astype(int)
    x, y = pixels.clip(0, np.subtract(camera.size_wh, 1)).T
    in_view = (pixels[:, 0] == x) & (pixels[:, 1] == y) & (rays.kinds[y, x] != Limit.OUT_OF_VIEW)
    return in_view & (points[:, 2] < rays.limits[y, x])


@SEEDS
def test_taking_readings_away_never_frees_a_place(seed):
    """A hole that is under 3 mm wide takes its rim's height, so 1 mm of a ridge may be lost."""
    rng = np.random.default_rng(seed)
    pile, points = random_pile(rng), random_points(rng, 100_000)
    was_free = free_places(Scene(pile.space(depth_noise=0.0001)), points * 0.998)
    for at, size in zip(
        rng.uniform(-0.08, 0.08, (25, 2)), rng.uniform(0.001, 0.03, (25, 2)), strict=True
    ):
        pile.without_depth(at, size)
    whole_cells = cv2.resize(pile.depth, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    pile.depth[np.isnan(whole_cells).repeat(2, axis=0).repeat(2, axis=1)] = np.nan
    is_free = free_places(Scene(pile.space(depth_noise=0.0001)), points)
    assert 0.3 < is_free.mean() < was_free.mean() and not (is_free & ~was_free).any()


@SEEDS
def test_adding_an_obstacle_never_adds_a_pick(seed):
    rng = np.random.default_rng(seed)
    pile = random_pile(rng)
    parts, picks = pile.depth < FLOOR, [set(pile.pick(0, finger_gap=0.003).ranked_rows)]
    for _ in range(4):
        before = pile.depth.copy()
        for at in rng.uniform(-0.08, 0.08, (6, 2)):
            add = pile.block if rng.random() < 0.5 else pile.without_depth
            add(at, rng.uniform(0.004, 0.02, 2), rng.uniform(0.004, 0.03))
        pile.depth[parts] = before[parts]
        picks.append(set(pile.pick(0, finger_gap=0.003).ranked_rows))
    assert all(later <= earlier for earlier, later in pairwise(picks))
    assert picks[-1] < picks[0]


@SEEDS
@pytest.mark.parametrize("half_y", [0.002, 0.0], ids=["box", "cylinder"])
def test_a_solid_is_free_exactly_if_all_its_points_are(seed, half_y):
    rng = np.random.default_rng(seed)
    scene = Scene(random_pile(rng).without_depth((0.02, 0), (0.008, 0.2)).space())
    positions = random_points(rng, 150) * [0.5, 0.5, 1]  # all of each is in view
    rotations = Rotation.from_rotvec(rng.normal(0, [0.3, 0.3, 2], (150, 3))).as_matrix() @ DOWN

    def points_are_free(margin):
        local = np.reshape(np.mgrid[-1:1:15j, -1:1:15j, 0:1:60j], (3, -1)).T
        local = local[(np.hypot(*local[:, :2].T) <= 1) | bool(half_y)]
        local = local * [0.004 + margin, (half_y or 0.004) + margin, 0.03 + 2 * margin] - [
            0,
            0,
            margin,
        ]
        return np.array(
            [
                free_places(scene, p + local @ r.T).all()
                for p, r in zip(positions, rotations, strict=True)
            ]
        )

    met = collide(
        scene, [Solid("", 0.004, half_y, 0.0, 0.03)], np.zeros(150, int), positions, rotations
    )
    is_free = met.solids < 0
    assert 0.1 < is_free.mean() < 0.9
    assert (points_are_free(-0.001) >= is_free).all() and (is_free >= points_are_free(0.001)).all()


@pytest.mark.parametrize(
    ("at", "obstacle", "part"),
    [
        ((-0.05, 0.03, 0.004), None, -1),
        ((-0.05, 0.03, -0.003), Obstacle.FLOOR, -1),
        ((0, 0, 0.004), Obstacle.PART, 0),
        ((0, 0.06, 0.004), Obstacle.WALL, -1),
        ((-0.05, -0.03, 0.004), Obstacle.NO_DEPTH, -1),
        ((0.08, 0, 0.004), Obstacle.HIDDEN, -1),
    ],
)
def test_the_answer_names_what_was_met(at, obstacle, part):
    pile = Pile(with_masks=True).bolt((0, 0)).block((0.06, 0), (0.012, 0.02), 0.12)
    pile.without_depth((-0.05, -0.03), (0.03, 0.03))
    space = replace(pile.space(), bin=BinBox((0, 0, FLOOR), (0.2, 0.12, 0.05)))
    scene = Scene(space, pile.detections.instance_image(pile.camera.size_wh))
    position = np.array([[at[0], at[1], FLOOR - at[2]]])
    met = collide(scene, [Solid("", 0.002, 0.002, 0.0)], np.ones(1, int), position, DOWN[None])
    assert (met.obstacles, met.parts.tolist()) == ([obstacle], [part])


def test_a_mesh_fills_the_holes_on_its_mask_and_no_others():
    camera = CameraModel((200, 200), (500.0, 500.0), (100.0, 100.0))  # a pixel is 1 mm
    depth, instances = np.full((200, 200), 0.5, np.float32), np.zeros((200, 200), np.uint16)
    depth[90:110, 70:130], instances[90:110, 70:110] = 0.498, 1
    depth[94:106, 78:90] = depth[94:106, 116:128] = np.nan
    scene = Scene(Workspace(camera, depth, np.zeros((200, 200, 3), np.uint8)), instances)
    plate = block([0.06, 0.02, 0.002]).moved([0, 0, 0.499])
    scene.add_mesh(0, plate.vertices, plate.faces)
    above_the_holes = np.array([[-0.016, 0, 0.493], [0.022, 0, 0.493]])
    assert free_places(scene, above_the_holes).tolist() == [True, False]


def test_the_corner_of_a_hole_is_no_seam():
    pile = Pile().without_depth((0, 0), (0.012, 0.012)).without_depth((0.04, 0), (0.002, 0.03))
    places = np.array([[0.0052, 0.0052, FLOOR - 0.003], [0.04, 0, FLOOR - 0.003]])
    assert free_places(Scene(pile.space()), places).tolist() == [False, True]


@SEEDS
def test_meshes_that_come_one_by_one_give_the_rays_of_all_at_once(seed):
    rng = np.random.default_rng(seed)
    pile = random_pile(rng)
    for at, size in rng.uniform([[-0.08], [0.001]], [[0.08], [0.03]], (15, 2, 2)):
        pile.without_depth(at, size)
    space = pile.space(0.0003, bin=BinBox((0, 0, FLOOR), (0.15, 0.15, 0.05)))
    stepwise, at_once = (Scene(space, pile.detections.instance_image((640, 480))) for _ in range(2))
    for row, box in enumerate(pile.detections.xyxy):
        before = stepwise.rays.limits.copy()
        middle = pile.camera.rays(box.reshape(2, 2)).mean(axis=0) * (FLOOR - 0.006)
        mesh = block([0.02, 0.02, 0.012]).moved(middle)
        for scene in (stepwise, at_once):
            scene.add_mesh(row, mesh.vertices, mesh.faces)
    assert (stepwise.rays.limits != before).any()
    for one, other in zip(stepwise.rays, at_once.rays, strict=True):
        np.testing.assert_array_equal(one, other)
    for by_windows, whole in zip(stepwise._bounds, at_once._bound_holes(np.s_[:, :]), strict=True):
        np.testing.assert_array_equal(by_windows, whole)
