import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from aero_perception.shapes.catalogue import catalogue_shape
from aero_perception.shapes.meshes import Mesh, block, join
from aero_perception.shapes.symmetry import CONTINUOUS, find_shape_frame

SKEW = Rotation.from_euler("xyz", [25, -40, 110], degrees=True).as_matrix()
ORIGIN = np.array([0.1, -0.03, 0.02])


@pytest.mark.parametrize(
    ("name", "order", "reversible"),
    [
        ("hex_screw_M6x30", 6, False),
        ("flange_bolt_M8x20", 6, False),
        ("pan_screw_M4x20", 4, False),
        ("cheese_screw_M5x16", 2, False),
        ("weld_stud_M6x20", CONTINUOUS, False),
        ("hex_nut_M6", 6, True),
        ("square_nut_M6", 4, True),
        ("nylon_lock_nut_M6", 6, False),
        ("low_cap_nut_M8", 6, False),
        ("plain_washer_M6", CONTINUOUS, True),
    ],
)
def test_symmetries_are_found_whatever_the_origin_and_axes(name, order, reversible):
    mesh = catalogue_shape(name).mesh
    frame, symmetry = find_shape_frame(Mesh(mesh.vertices @ SKEW.T + ORIGIN, mesh.faces))
    assert (symmetry.order, symmetry.reversible) == (order, reversible)
    assert frame[:3, 3] == pytest.approx(ORIGIN, abs=0.00005)
    cosine = frame[:3, 2] @ SKEW[:, 2]
    assert (cosine if "x" in name.split("_M")[1] else abs(cosine)) > np.cos(np.radians(0.3))


@pytest.mark.parametrize(
    ("mesh", "count"),
    [
        (block([0.01, 0.01, 0.01]), 24),
        (block([0.03, 0.02, 0.01]), 4),
        (
            join(block([0.03, 0.006, 0.006]), block([0.006, 0.02, 0.006]).moved([0.012, 0.008, 0])),
            1,
        ),
    ],
    ids=["cube", "brick", "angle"],
)
def test_other_shapes_have_their_own_number_of_equal_poses(mesh, count):
    assert len(find_shape_frame(mesh)[1].rotations) == count
