"""Grasps of parts whose true pose is given, so that no fit is needed."""

from dataclasses import replace

import numpy as np
import pytest

from aero_perception.picking.filters import Filters
from aero_perception.picking.grasp.body import Body
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.grasp.magnet import Magnet
from aero_perception.picking.grasp.suction import SuctionCup
from aero_perception.picking.plan import Plan
from aero_perception.picking.pose.cad.fit import Fit
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.proposals.detector import Proposals
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes import part_model as part_models
from aero_perception.shapes.meshes import ANGLES, block, join, lathe
from aero_perception.shapes.part_model import part_model
from mesh_pile import FLOOR, MeshPile, pose_matrix, turned

# 40 mm wide and 20 mm high, with a wall of 2 mm, and open towards +z.
BEAKER = lathe([(0, 0), (0.02, 0), (0.02, 0.02), (0.018, 0.02), (0.018, 0.002), (0, 0.002)])
# A thin plate from x = -30 to 30 mm, with a block under its +x end.
MALLET = join(block([0.06, 0.012, 0.002]), block([0.02, 0.012, 0.012]).moved([0.02, 0, -0.007]))
CUP = SuctionCup(0.006, Body(0.05, 0.02, 0.0))


@pytest.fixture(scope="module")
def beaker():
    return part_model("beaker", BEAKER)


@pytest.fixture(scope="module")
def mallet():
    return part_model("mallet", MALLET)


def planned(model, mesh, tool, other_rotations=()):
    """`other_rotations` are alternatives, about the mesh's own origin."""
    pile = MeshPile().add(mesh, (0, 0), turned())
    capture, own = pile.capture(noise=0.0001), pile.poses[0]
    space = Workspace(capture.camera, capture.depth, capture.image, 0.0002)
    poses = PoseEstimates(Proposals.of(pile.detections), space)
    others = [(own @ np.diag([*signs, 1]) @ model.frame)[:3] for signs in other_rotations]
    fit = Fit(model, (own @ model.frame)[:3], np.eye(6), np.zeros((0, 6)), 1.0, -9.0)
    poses.fits[0] = replace(fit, alternatives=np.reshape(others, (-1, 3, 4)))
    poses.faults = dict
    return Plan.of(poses, tool, Filters(min_visibility=0))


def test_a_gripper_that_is_smaller_than_a_beaker_takes_its_wall(beaker):
    plan = planned(beaker, BEAKER, Gripper(0.012, 0.004, 0.002))
    pick = plan.located[0]
    assert (plan.reasons, pick.part.grip) == ({}, "antipodal")
    assert pick.size[1] == pytest.approx(0.002, abs=0.0002)
    assert np.hypot(*pick.position[:2]) == pytest.approx(0.019, abs=0.0003)
    assert pick.position[2] == pytest.approx(FLOOR - 0.02, abs=0.001)
    assert abs(pose_matrix(pick)[:2, 1] @ pick.position[:2]) > 0.95 * 0.019  # it closes radially


def test_a_wide_gripper_keeps_the_named_grip(beaker):
    assert planned(beaker, BEAKER, Gripper(0.05, 0.004, 0.002)).located[0].part.grip == "rim"


def test_fingers_that_are_too_broad_for_the_inside_of_a_beaker_get_no_grip(beaker):
    assert 0 in planned(beaker, BEAKER, Gripper(0.012, 0.05, 0.004)).reasons


def test_a_cone_that_fingers_would_slip_off_has_no_grip():
    cone = lathe([(0, 0), (0.012, 0), (0, 0.012)], ANGLES[::16])
    plan = planned(part_model("cone", cone), cone, Gripper(0.04, 0.004, 0.002))
    assert 0 in plan.reasons


@pytest.mark.parametrize("tool", [CUP, Magnet(0.006, CUP.body, 0.001)], ids=["cup", "magnet"])
def test_a_face_is_set_over_the_centre_of_mass(mallet, tool):
    assert planned(mallet, MALLET, tool).located[0].position[:2] == pytest.approx(
        [0.0133, 0], abs=0.002
    )


def test_flat_patches_face_outwards_and_are_cached(mallet, monkeypatch):
    patches = mallet.flat_patches
    normals = patches.rotations[..., 2] @ mallet.frame[:3, :3].T
    assert len(np.unique(normals.round(), axis=0)) == 6
    assert ((patches.positions - mallet.solid.centre_of_mass) * patches.rotations[..., 2]).sum(
        1
    ).min() > 0
    monkeypatch.delattr(part_models, "flat_patches")
    assert np.array_equal(part_model("again", MALLET).flat_patches.positions, patches.positions)


@pytest.mark.parametrize("tool", [CUP, Gripper(0.02, 0.004, 0.002, 0.001)], ids=["cup", "fingers"])
def test_an_ambiguous_pose_is_picked_where_the_grasp_is_the_same(mallet, tool):
    end_for_end = [(-1, -1, 1)]  # the plate hides which end has the block
    plan = planned(mallet, MALLET, tool, end_for_end)
    assert (plan.reasons, plan.located[0].direction_known) == ({}, False)
    fussy = replace(mallet, orientation_matters=True)
    assert planned(fussy, MALLET, tool, end_for_end).reasons == {0: RejectReason.AMBIGUOUS_POSE}
    assert planned(fussy, MALLET, tool).reasons == {}


@pytest.mark.parametrize("tool", [CUP, Gripper(0.012, 0.004, 0.002)], ids=["cup", "fingers"])
def test_an_ambiguous_pose_is_not_picked_where_the_tool_would_meet_nothing(beaker, tool):
    assert planned(beaker, BEAKER, tool).reasons == {}
    plan = planned(beaker, BEAKER, tool, [(1, -1, -1)])
    assert plan.reasons == {0: RejectReason.AMBIGUOUS_POSE}
