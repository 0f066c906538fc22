from dataclasses import replace

import numpy as np
import pytest

from aero_perception.shapes.meshes import block
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Part, Piece, pose_of
from aero_perception.synth.objects.finishes import Finish
from aero_perception.synth.render.camera import Camera, orbit_pose
from aero_perception.synth.render.lighting import Lighting, random_lighting, random_room
from aero_perception.synth.render.rendering import render
from aero_perception.synth.render.surfaces import FLOOR
from aero_perception.synth.render.tracing import Floor, Lamp, Stage
from aero_perception.synth.settings import Light

CAMERA = Camera((90, 70), 200.0, (41.0, 37.0), orbit_pose(np.zeros(3), 0.4, 20, 30, 0))
ABOVE = Camera((90, 70), 400.0, (44.5, 34.5), orbit_pose(np.zeros(3), 0.4, 0, 0, 0))
GREY_FLOOR = Floor(np.full((8, 8, 3), 0.6, np.float32), side=1.0)


def test_the_picture_lines_up_with_the_truth():
    black = Finish(np.zeros((2, 2, 3)), roughness=0.3, metal=True)
    mesh = block((0.04, 0.03, 0.002))
    plate = Piece(Part(mesh, (mesh.vertices,)), black, pose_of(np.eye(3), (0.02, 0.01, 0.001)))
    floor = Floor(np.full((8, 8, 3), 0.6, np.float32), side=1.0)
    room = np.ones((8, 16, 3), np.float32)
    radiance, surfaces = render(
        np.random.default_rng(0), Stage([plate]), floor, Lighting(room), CAMERA, 4
    )
    dark, covered = radiance[..., 1] < 0.3, surfaces.pieces == 0
    assert covered.sum() > 200
    assert np.argwhere(dark).mean(axis=0) == pytest.approx(
        np.argwhere(covered).mean(axis=0), abs=0.25
    )
    assert (dark & covered).sum() / (dark | covered).sum() > 0.9


def test_a_bare_floor_shows_its_own_colours_in_their_place():
    colours = np.full((256, 256, 3), 0.5, np.float32)
    colours[:128, 128:] = (0.7, 0.1, 0.1)  # where x is positive and y negative
    rng = np.random.default_rng(0)
    room = np.repeat(random_room(rng)[..., 1:2], 3, axis=-1)
    radiance, surfaces = render(rng, Stage([]), Floor(colours, side=0.5), Lighting(room), CAMERA, 2)
    assert (surfaces.pieces == FLOOR).all()
    x, y = surfaces.floor_points.transpose(2, 0, 1)
    assert radiance[(x > 0.01) & (y < -0.01)].mean(axis=0) == pytest.approx(
        (0.7, 0.1, 0.1), rel=0.1
    )
    assert radiance[(x < -0.01) | (y > 0.01)].mean(axis=0) == pytest.approx((0.5,) * 3, rel=0.1)


def grey(value, roughness=0.4):
    return Finish(np.full((2, 2, 3), value), roughness, metal=False)


def cube(finish, x=0.0):
    mesh = block((0.02, 0.02, 0.02))
    return Piece(Part(mesh, (mesh.vertices,)), finish, pose_of(np.eye(3), (x, 0, 0.01)))


def test_a_lamp_in_a_dark_room_casts_a_hard_shadow():
    lamp = Lamp(np.array([0.3, 0, 0.3]), np.full(3, np.pi * 0.25))
    lighting = Lighting(np.full((8, 16, 3), 0.01, np.float32), lamp)
    rng = np.random.default_rng(0)
    radiance, surfaces = render(rng, Stage([cube(grey(0.05))]), GREY_FLOOR, lighting, ABOVE, 1)
    # The shadow ends 32 mm from the middle, and a pixel is 1 mm.
    x, row = surfaces.floor_points[35, :, 0], radiance[35, :, 1]
    assert row[(x > -0.030) & (x < -0.014)].max() < 0.05 < 0.3 < row[x < -0.034].min()


def test_a_backlight_shows_a_silhouette():
    rng = np.random.default_rng(0)
    lighting = random_lighting(rng, Light.BACKLIGHT, ABOVE)
    radiance, surfaces = render(rng, Stage([cube(grey(0.5))]), GREY_FLOOR, lighting, ABOVE, 1)
    on_cube = surfaces.pieces == 0
    assert np.median(radiance[on_cube]) < 0.4 * np.median(radiance[~on_cube])


def test_only_a_glossy_wall_mirrors_a_part():
    camera = replace(ABOVE, pose=orbit_pose(np.array([0.04, 0, 0]), 0.4, -90, 20, 0))
    red = Finish(np.tile([0.9, 0.01, 0.01], (2, 2, 1)), 0.4, metal=False)
    lighting, redness = Lighting(np.ones((8, 16, 3), np.float32)), []
    for roughness in (0.03, 0.4):
        walls = Bin(np.array([0.04, 0.1]), 0.08, 0.0, grey(0.1, roughness)).piece()
        stage = Stage([cube(red, x=0.029), walls])
        radiance, surfaces = render(
            np.random.default_rng(0), stage, GREY_FLOOR, lighting, camera, 1
        )
        redness.append(((radiance[..., 0] > 1.8 * radiance[..., 1]) & (surfaces.pieces == 1)).sum())
    assert redness[0] > redness[1] + 100
