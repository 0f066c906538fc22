import numpy as np
import pytest
import trimesh

from aero_perception.picking.proposals.regions import RegionProposals
from aero_perception.shapes.catalogue import catalogue_shape
from aero_perception.shapes.meshes import block, join
from mesh_pile import NUT, SCREW, MeshPile, lying, turned

BRACKET = join(block([0.03, 0.008, 0.006]), block([0.008, 0.014, 0.006]).moved([0.011, 0.01, 0]))


def saved(mesh, path):
    trimesh.Trimesh(mesh.vertices * 1000, mesh.faces).export(path)
    return str(path)


@pytest.fixture
def searches(monkeypatch):
    calls, find = [], RegionProposals.find
    monkeypatch.setattr(RegionProposals, "find", lambda *a: calls.append(a) or find(*a))
    return calls


def test_a_part_that_the_detector_misses_is_picked_and_keeps_its_id(tmp_path):
    pile = MeshPile().add(BRACKET, (-0.02, 0), np.eye(3), score=0)
    pile.add(block([0.02, 0.02, 0.01]), (0.03, 0.02), np.eye(3), score=0)
    picker = pile.picker(saved(BRACKET, tmp_path / "bracket.stl"))
    first = picker.pick(pile.capture())
    (pick,) = first.picks
    assert (pick.label, pick.part.name, first.ids) == ("object", "bracket", [pick.id])
    pile.add(NUT, (0.03, -0.03), turned(), score=0)
    assert picker.pick(pile.capture(seed=1)).picks[0].id == pick.id


def test_regions_are_a_second_try_for_a_users_fastener_and_none_for_the_catalogues(
    tmp_path, searches
):
    own = saved(catalogue_shape(SCREW).mesh, tmp_path / "screw.stl")
    assert MeshPile().add(SCREW, (0, 0), lying(20)).pick(own).picks
    missed = MeshPile().add(SCREW, (0, 0), lying(20), score=0)
    assert not missed.pick([SCREW]).picks
    assert not searches
    assert missed.pick(own).picks[0].part.name == "screw"
