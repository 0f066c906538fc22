import numpy as np
import pytest

from aero_perception.shapes.meshes import block
from aero_perception.synth.objects.bodies import Part, Piece, pose_of
from aero_perception.synth.objects.finishes import Finish
from aero_perception.synth.render.camera import Camera, orbit_pose
from aero_perception.synth.render.lighting import Lighting, random_room
from aero_perception.synth.render.rendering import render
from aero_perception.synth.render.surfaces import FLOOR
from aero_perception.synth.render.tracing import Floor, Stage

CAMERA = Camera((90, 70), 200.0, (41.0, 37.0), orbit_pose(np.zeros(3), 0.4, 20, 30, 0))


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
