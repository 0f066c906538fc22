from dataclasses import replace

import cv2
import numpy as np
import pytest

from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.core.errors import GeometryError
from aero_perception.picking.pose.surface.poses import locate_parts
from aero_perception.picking.scene.workspace import WorkPlane, Workspace
from toy_pile import CAMERA, FLOOR, Pile

MM = 0.001


def poses_of(pile, space=None):
    return locate_parts(pile.detections, space or pile.space()).poses


def degrees_between(first, second):
    return np.degrees(np.arccos(np.clip(np.dot(first, second), -1, 1)))


@pytest.mark.parametrize("noise", [0, MM])
@pytest.mark.parametrize("degrees", [0, 30, 45, 100, 225])
def test_a_thin_bolt_takes_its_own_depth_and_points_from_head_to_tip(degrees, noise):
    pile = Pile().bolt((0.04, -0.03), degrees, length=0.06, diameter=0.006, lift=0.01)
    poses = poses_of(pile, pile.space(noise))
    assert poses.positions[0] == pytest.approx([0.04, -0.03, FLOOR - 0.016], abs=MM)
    x, y, z = poses.rotations[0].T
    assert degrees_between(x, [np.cos(np.radians(degrees)), np.sin(np.radians(degrees)), 0]) < 2.5
    assert degrees_between(z, [0, 0, -1]) < 2.5
    assert np.cross(x, y) == pytest.approx(z)
    assert poses.sizes[0, 0] == pytest.approx(0.06, abs=3 * MM)
    assert poses.sizes[0, 1] == pytest.approx(0.006, abs=0.9 * MM)


def test_the_axis_of_a_bolt_on_a_slope_follows_it():
    pile = Pile().bolt((0, 0), lift=0.015, slope=0.4)
    assert degrees_between(poses_of(pile).rotations[0, :, 0], [0.928, 0, -0.371]) < 2


def test_a_washer_takes_the_depth_of_its_ring_and_not_of_its_hole():
    poses = poses_of(Pile().washer((0.02, 0.01), thickness=0.002, lift=0.02))
    assert poses.positions[0] == pytest.approx([0.02, 0.01, FLOOR - 0.022], abs=0.3 * MM)
    assert poses.sizes[0, :2] == pytest.approx(0.016, abs=0.6 * MM)


def test_holes_leave_the_position_to_what_is_valid_and_with_nothing_valid_there_is_none():
    pile = Pile().bolt((-0.05, 0)).washer((0, 0)).washer((0.05, 0))
    whole = poses_of(pile)
    pile.depth[np.random.default_rng(0).random(pile.depth.shape) < 0.4] = np.nan
    pile.depth[:, 390:][pile.image[:, 390:, 0] < 100] = np.nan
    holed = poses_of(pile)
    assert holed.located.tolist() == [True, True, False]
    assert holed.positions[:2] == pytest.approx(whole.positions[:2], abs=0.5 * MM)


def test_registered_depth_may_have_another_size_and_a_box_may_lie_on_the_border():
    pile = Pile(CameraModel((1280, 720), (1000.0, 1000.0), (639.5, 359.5))).washer((0.306, 0.168))
    assert pile.rows[0][0][2] > 1270
    small = cv2.resize(pile.depth, (848, 480), interpolation=cv2.INTER_NEAREST_EXACT)
    position = poses_of(pile, Workspace(pile.camera, small, pile.image)).positions[0]
    assert position == pytest.approx([0.306, 0.168, FLOOR - 0.004], abs=0.5 * MM)
    with pytest.raises(GeometryError, match="640x480 cannot be registered"):
        Workspace(pile.camera, np.ones((480, 640), np.float32), pile.image)


@pytest.mark.parametrize("source", ["plane", "depth"])
def test_a_tilted_floor_gives_positions_on_it_and_z_along_its_normal(source):
    up = np.array([0.3, -0.4, -np.sqrt(0.75)])
    pile = Pile().washer((0.05, 0.04)).bolt((-0.05, 0), 20)
    floor = (0.6 * up[2] / (ray_grid(CAMERA, 640, 480) @ up)).astype(np.float32)
    surface = WorkPlane(0.6, tuple(-2 * up)) if source == "plane" else floor
    poses = poses_of(pile, Workspace(CAMERA, surface, pile.image))
    assert (poses.positions - [0, 0, 0.6]) @ up == pytest.approx(0, abs=0.3 * MM)
    assert poses.positions[0, :2] / poses.positions[0, 2] == pytest.approx([0.1008, 0.0806], abs=MM)
    assert poses.rotations[:, :, 2] == pytest.approx(np.tile(up, (2, 1)), abs=0.02)


def test_a_wall_that_fills_most_of_the_view_is_not_taken_for_the_floor():
    pile = Pile()
    wall = (0.15 / (0.35 + ray_grid(CAMERA, 640, 480)[..., 0])).astype(np.float32)
    pile.depth = np.minimum(pile.depth, wall)
    assert (pile.depth < FLOOR).mean() > 0.55
    assert degrees_between(pile.space(MM).up, [0, 0, -1]) < 1


@pytest.mark.parametrize("degrees", [0, 45, 70])
def test_a_plain_camera_tells_an_m6_from_an_m8(degrees):
    pile = Pile().bolt((-0.05, 0), degrees, diameter=0.006).bolt((0.05, 0), degrees)
    sizes = poses_of(pile, Workspace(CAMERA, WorkPlane(FLOOR), pile.image)).sizes
    assert sizes[:, 1] == pytest.approx([0.006, 0.008], abs=0.8 * MM)


def test_whatever_is_unknown_shows_in_the_covariance():
    pile = Pile().bolt((-0.06, 0)).bolt((0, 0)).bolt((0.06, 0), visibility=0.5).washer((0, 0.05))
    detections = replace(pile.detections, axis_signed=np.array([True, False, True, False]))
    covariances = locate_parts(detections, pile.space()).poses.covariances
    assert np.linalg.eigvalsh(covariances).min() > 0
    deviations = np.sqrt(covariances.diagonal(axis1=1, axis2=2))
    assert deviations[0, 5] < np.radians(10) < np.radians(90) < deviations[[1, 3], 5].min()
    assert deviations[2, 0] > 2 * deviations[0, 0]
    on_plane = locate_parts(detections, Workspace(CAMERA, WorkPlane(FLOOR), pile.image)).poses
    assert on_plane.covariances[0, 2, 2] > 4 * covariances[0, 2, 2]


@pytest.mark.parametrize("degrees", [5, 40, 135])
def test_without_a_learned_axis_it_comes_from_depth_and_has_no_sign(degrees):
    pile = Pile().bolt((-0.04, 0), degrees).washer((0.04, 0))
    parts = locate_parts(pile.boxes_alone, pile.space(MM))
    assert parts.elongated.tolist() == [True, False]
    angle = degrees_between(parts.poses.rotations[0, :2, 0], pile.detections.axes[0])
    assert min(angle, 180 - angle) < 5
    assert parts.poses.covariances[0, 5, 5] > 2
