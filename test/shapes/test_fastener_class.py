import pytest
import trimesh

from aero_perception.shapes.catalogue import catalogue_entry, catalogue_shape
from aero_perception.shapes.meshes import Mesh, block, join
from aero_perception.shapes.part_model import part_model


@pytest.mark.parametrize(
    "name", ["plain_washer_M8", "thin_nut_M8", "hex_screw_M8x12", "domed_cap_nut_M6"]
)
def test_a_fastener_has_its_class_under_any_name(name):
    model = part_model("PN-40817", catalogue_shape(name).mesh)
    assert model.fastener_class == catalogue_entry(name).category


def test_other_shapes_have_none_whatever_they_are_called():
    tube = trimesh.creation.annulus(0.004, 0.008, 0.006)
    bracket = join(block([0.03, 0.008, 0.004]), block([0.004, 0.02, 0.004]).moved([0.013, 0.01, 0]))
    for mesh in (Mesh(tube.vertices, tube.faces), bracket):
        assert part_model("hex_nut_M8", mesh).fastener_class is None
