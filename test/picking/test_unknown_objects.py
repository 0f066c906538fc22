"""`pick_unknown`, with the regions given, so that the segmenter is not what is tested."""

from dataclasses import replace

import numpy as np
import pytest

from aero_perception.core.status import Status
from aero_perception.picking.proposals.regions import RegionProposals
from aero_perception.reporting.picture.decision import draw_decision
from aero_perception.reporting.shown import ShownDecision
from aero_perception.shapes.meshes import block, lathe
from mesh_pile import FLOOR, SCREW, MeshPile, lying, pose_matrix

BODY = {"tool_length": 0.06, "body_diameter": 0.02}
TOOLS = {
    "fingers": {"finger_gap": 0.003},
    "cup": {"tool": "suction", "cup_diameter": 0.005} | BODY,
    "magnet": {"tool": "magnet", "magnet_diameter": 0.005, "magnet_reach": 0.001} | BODY,
}
BOX = block([0.03, 0.012, 0.008])
GIVEN_BIN = {"bin_floor": [0, 0, FLOOR], "bin_size": [0.084, 0.054, 0.015]}


@pytest.fixture
def decide(monkeypatch):
    """The detector finds the `detected` rows of a pile, and all of its rows are regions."""

    def decide(pile, detected=(), **parameters):
        regions = replace(pile.detections, class_names=("object",))
        monkeypatch.setattr(RegionProposals, "engine", None)
        monkeypatch.setattr(RegionProposals, "find", lambda *_: regions)
        picker = pile.picker([], **{"pick_unknown": True} | parameters)
        picker.engine.detect = lambda *_, **__: pile.detections[np.array(detected, int)]
        return picker.pick(pile.capture(noise=0.0002))

    return decide


def tray():
    """Its rim is wide enough for each tool, and in four pieces."""
    pile = MeshPile()
    for side in (-1, 1):
        pile.add(block([0.1, 0.008, 0.015]), (0, side * 0.031), np.eye(3))
        pile.add(block([0.008, 0.054, 0.015]), (side * 0.046, 0), np.eye(3))
    return pile


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("given", [{}, GIVEN_BIN], ids=["no bin", "bin"])
def test_an_object_is_picked_and_the_bin_is_not(decide, tool, given):
    result = decide(tray().add(BOX, (0.005, 0), np.eye(3)), **TOOLS[tool], **given)
    (pick,) = result.picks
    assert (result.detections.labels, pick.record()["class"]) == (["object"], "object")
    assert pick.position == pytest.approx([0.005, 0, FLOOR - 0.008], abs=0.002)
    assert pick.size == pytest.approx([0.03, 0.012, 0.008], abs=0.0015)
    assert abs(pose_matrix(pick)[1, 1]) > 0.99


@pytest.mark.parametrize("size", [(0.03, 0.02, 0.0002), (0.05, 0.008, 0.0024)])
def test_a_patch_or_a_rib_of_the_table_is_no_object(decide, size):
    result = decide(MeshPile().add(block(size), (0, 0), np.eye(3)), **TOOLS["cup"])
    assert (result.picks, len(result.detections)) == ([], 0)


def test_a_cup_is_not_set_on_the_floor_of_a_bore_that_the_mask_covers(decide):
    ring = lathe([(0.01, 0), (0.014, 0), (0.014, 0.006), (0.01, 0.006), (0.01, 0)])
    pile = MeshPile().add(ring, (0, 0), np.eye(3))
    pile._owners[np.hypot(*(np.indices(pile.depth.shape).T - (150, 200)).T) < 35] = 0
    assert decide(pile, **TOOLS["cup"]).reason == "no flat place is wide enough for the cup (1)"


def test_a_known_part_ranks_first_and_is_not_offered_twice(decide):
    pile = MeshPile().add(SCREW, (0, -0.02), lying()).add(BOX, (0, 0.02), np.eye(3), lift=0.005)
    result = decide(pile, [0], **TOOLS["fingers"])
    assert [pick.label for pick in result.picks] == ["part", "object"]
    assert draw_decision(ShownDecision.of(pile.capture(), result, None, None)).any()
    for only, labels in (
        ({"pick_unknown": False}, ["part"]),
        ({"pick_classes": "object"}, ["object"]),
    ):
        assert [
            pick.label for pick in decide(pile, [0], **TOOLS["fingers"], **only).picks
        ] == labels


def test_fingers_keep_off_an_objects_neighbours(decide):
    pile = MeshPile().add(BOX, (0, 0), np.eye(3))
    for y in (-0.011, 0.011):
        pile.add(block([0.05, 0.003, 0.008]), (0, y), np.eye(3), score=0)
    result = decide(pile, **TOOLS["fingers"])
    assert (result.status, result.reason) == (
        Status.NOTHING_PICKABLE,
        "no room for the fingers (1)",
    )


def test_it_needs_depth(decide):
    result = decide(MeshPile().add(BOX, (0, 0), np.eye(3)), pose_source="plane", plane_distance=0.5)
    assert result.status is Status.NOT_SET_UP and "pick_unknown needs depth" in result.reason
