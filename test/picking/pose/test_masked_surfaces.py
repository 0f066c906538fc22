"""What masks give that boxes do not."""

from dataclasses import replace

import numpy as np
import pytest

from aero_perception.picking.pose.surface.poses import locate_parts
from aero_perception.picking.reasons import RejectReason
from toy_pile import FLOOR, Pile

MM = 0.001


def degrees_between(first, second):
    return np.degrees(np.arccos(min(1, np.dot(first, second) / np.linalg.norm(second))))


@pytest.mark.parametrize("slope", [(0, 0), (0.25, 0), (-0.3, 0.45)])
def test_a_washer_is_gripped_along_its_own_normal_at_the_height_of_its_ring(slope):
    result = Pile(with_masks=True).washer((0.01, 0), 0.018, 0.002, 0.02, slope=slope).pick()
    poses = locate_parts(result.detections, result.workspace).poses
    assert result.ranked_rows == [0]
    assert degrees_between(poses.rotations[0, :, 2], [-slope[0], -slope[1], -1]) < 3
    assert poses.rotations[0].T @ poses.rotations[0] == pytest.approx(np.eye(3), abs=1e-5)
    assert poses.positions[0] == pytest.approx([0.01, 0, FLOOR - 0.022], abs=0.6 * MM)
    assert poses.sizes[0, :2] == pytest.approx(0.018, abs=MM)


def test_a_tilted_washer_needs_its_slanting_way_in():
    def with_post_at(x):
        pile = Pile(with_masks=True).washer((0, 0), 0.018, 0.002, 0.02, slope=(0.5, 0))
        return pile.block((x, 0), (0.02, 0.08), 0.09).pick().reject_reasons

    assert with_post_at(-0.04) == {0: RejectReason.NO_ROOM}
    assert with_post_at(0.04) == {}


@pytest.mark.parametrize("degrees", [0, 40, 250])
def test_a_polished_bolt_with_depth_along_one_edge_keeps_its_width_and_its_axis(degrees):
    pile = Pile(with_masks=True).bolt((0, 0), degrees, diameter=0.006)
    axis = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees)), 0])
    aside = (np.moveaxis(np.indices((480, 640))[::-1], 0, -1) - [320, 240]) @ [-axis[1], axis[0]]
    pile.depth[(pile.depth < FLOOR) & ((aside < 2) | (aside > 5))] = np.nan
    skewed = np.radians(degrees + 10)
    found = replace(pile.detections, axes=np.array([[np.cos(skewed), np.sin(skewed)]]))
    poses = locate_parts(found, pile.space(0.0002)).poses
    assert poses.positions[0] == pytest.approx([0, 0, FLOOR - 0.006], abs=MM)
    assert poses.sizes[0, 0] == pytest.approx(0.04, abs=2.5 * MM)
    assert poses.sizes[0, 1] == pytest.approx(0.006, abs=0.6 * MM)
    assert degrees_between(poses.rotations[0, :, 0], axis) < 2


def test_a_neighbour_without_depth_stands_in_the_way_by_its_mask():
    pile = Pile(with_masks=True).bolt((0, 0)).bolt((0, 0.0135), diameter=0.007)
    pile.depth[255:] = np.where(pile.depth[255:] < FLOOR, np.nan, FLOOR)
    assert pile.pick().reject_reasons == {0: RejectReason.NO_ROOM, 1: RejectReason.NO_DEPTH}


def test_a_detection_without_a_mask_keeps_its_box_among_those_with_one():
    pile = (
        Pile(with_masks=True).bolt((-0.05, 0), 30).washer((0, 0)).bolt((0.05, 0)).washer((0, 0.05))
    )
    found, space = pile.detections, pile.space(MM)
    found.masks[2], found.masks[3] = np.nan, 0
    mixed, boxes = (locate_parts(each, space).poses for each in (found, replace(found, masks=None)))
    assert mixed.positions[2:] == pytest.approx(boxes.positions[2:])
    assert mixed.positions[:2] == pytest.approx(boxes.positions[:2], abs=MM)


def test_on_a_plane_the_mask_gives_the_width_whatever_the_shadow():
    pile = Pile(with_masks=True).bolt((0, 0), 45, diameter=0.006)
    pile.image[:] = np.minimum(pile.image, np.roll(pile.image, 8, axis=1))
    (pick,) = pile.pick(pose_source="plane", plane_distance=FLOOR).picks
    assert pick.size[1] == pytest.approx(0.006, abs=0.6 * MM)
