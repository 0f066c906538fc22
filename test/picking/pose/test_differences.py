import numpy as np
import pytest

from aero_perception.picking.pose.cad.detector_prior import DetectorPrior
from aero_perception.picking.pose.cad.differences import depth_leads
from aero_perception.picking.pose.cad.likeness import confusable_rotations
from aero_perception.picking.pose.cad.patch import cut_patch
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.meshes import block, join
from aero_perception.shapes.part_model import part_model
from aero_perception.shapes.symmetry import about_z
from mesh_pile import CAMERA, MeshPile, turned

# A square plate with a boss near one edge, which is under 3% of its face.
PLATE = join(block((0.044, 0.044, 0.008)), block((0.007, 0.007, 0.004)).moved((0.013, 0, 0.006)))


def leads(model, rotation):
    """Of the plate a quarter turn further, against its true pose."""
    pile = MeshPile().add(PLATE, (0, 0), rotation)
    space, found = Workspace(CAMERA, pile.capture().depth, pile.image), pile.detections
    patch = cut_patch(space, found.xyxy[0], found.masks[0], DetectorPrior())
    quarter = np.eye(4)
    quarter[:3, :3] = about_z(np.array([np.pi / 2]))[0]
    poses = (pile.poses[0] @ each @ model.frame for each in (np.eye(4), quarter))
    return depth_leads(patch, [(model, pose[:3]) for pose in poses])[1]


def test_a_small_boss_tells_two_turns_apart_unless_it_is_hidden():
    model = part_model("plate", PLATE)
    assert leads(model, turned()) < -3
    assert abs(leads(model, np.eye(3))) < 0.5


def test_the_quarter_turns_of_a_nearly_square_part_are_among_its_rivals():
    model = part_model("plate", PLATE)
    normal = model.frame[2, :3]
    in_plane = [each for each in confusable_rotations(model) if normal @ each @ normal > 0.99]
    degrees = np.degrees(np.arccos(np.clip([(np.trace(e) - 1) / 2 for e in in_plane], -1, 1)))
    assert sorted(degrees) == pytest.approx([90, 90, 180], abs=8)
