"""A tool's body from boxes or from a mesh."""

import numpy as np
import pytest
import trimesh

from aero_perception.core.errors import InputError
from aero_perception.core.status import Status
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.picking.grasp.enclosing_boxes import enclosing_boxes
from aero_perception.picking.reasons import RejectReason
from aero_perception.shapes.meshes import Mesh
from toy_bin import pose
from toy_pile import FLOOR, Pile

TIP = {"tip_offset": [0.0, 0.0, 0.1], "finger_gap": 0.003}
# In the flange's frame: a palm that ends 30 mm behind the tip, and a camera on its +x side.
PALM, CAMERA = [0.0, 0.0, 0.035, 0.02, 0.02, 0.07], [0.03, 0.0, 0.05, 0.04, 0.02, 0.04]
MAGNET = {"tool": "magnet", "magnet_diameter": 0.006, "magnet_reach": 0.002}


def as_mesh(*boxes):
    pieces = [trimesh.creation.box(box[3:], pose(box[:3])) for box in boxes]
    return trimesh.util.concatenate(pieces)


def beside_towers(*places):
    pile = Pile().bolt((0, 0), length=0.016, diameter=0.006)
    for place in places:
        pile.block(place, (0.012, 0.012), 0.05)
    return pile


def camera_sides(result):
    """Where each offer puts the flange's x, as the optical frame's x and y."""
    return {tuple(offer.pose[:2, 0].round().astype(int).tolist()) for offer in result.offers}


@pytest.mark.parametrize("form", ["boxes", "mesh", "mesh with its fingers"])
def test_a_body_that_is_not_symmetric_comes_down_the_way_round_that_fits(form, tmp_path):
    body = {"body_boxes": PALM + CAMERA}
    if form != "boxes":
        fingers = [[0, 0, 0.085, 0.008, 0.008, 0.03]] * (form != "mesh")
        as_mesh(PALM, CAMERA, *fingers).apply_scale(1000).export(tmp_path / "hand.stl")
        body = {"body_mesh": str(tmp_path / "hand.stl"), "tool_length": 0.03 * len(fingers)}
    assert camera_sides(beside_towers().pick(**TIP | body)) == {(1, 0), (-1, 0)}

    usual, turned = (beside_towers((x, 0)).pick(**TIP | body) for x in (-0.04, 0.04))
    assert (camera_sides(usual), camera_sides(turned)) == ({(1, 0)}, {(-1, 0)})
    assert "tool_turn" not in usual.answer()
    assert turned.answer()["tool_turn"] == pytest.approx(np.pi, abs=1e-5)
    assert pose_matrix(turned.picks[0].position, turned.picks[0].orientation)[0, 0] < -0.99

    neither = beside_towers((-0.04, 0), (0.04, 0)).pick(**TIP | body)
    assert neither.reject_reasons == {0: RejectReason.BODY_BLOCKED}


def test_a_magnet_may_also_turn_by_a_quarter():
    pile = beside_towers((-0.04, 0), (0.04, 0), (0, 0.04))
    result = pile.pick(body_boxes=PALM + CAMERA, **TIP | MAGNET)
    assert camera_sides(result) == {(0, -1)}
    assert result.picks[0].size[0] < result.picks[0].size[1]


@pytest.mark.parametrize("degrees", [90, 30])
def test_the_body_stays_on_the_flange_when_the_fingers_are_turned_against_it(degrees):
    tool = TIP | {"body_boxes": PALM + CAMERA, "tip_rotation": [0, 0, np.radians(degrees)]}
    flange = beside_towers().pick(**tool).offers[0].pose
    assert abs((flange @ pose(z=degrees))[1, 1]) > 0.99  # the fingers close across the bolt
    tower = (flange @ [0.04, 0, 0, 1])[:2]
    (first, *others) = beside_towers(tower).pick(**tool).offers
    assert all(each.pose[:3, 0] @ flange[:3, 0] < -0.99 for each in (first, *others))


def test_a_body_of_boxes_leans_away_from_a_wall():
    wide = {"tip_offset": [0, 0, 0.12], "body_boxes": [0, 0, 0.035, 0.02, 0.044, 0.07]}
    walls = {"bin_floor": [0.0, 0.0, FLOOR], "bin_size": [0.2, 0.14, 0.08]}
    pile = Pile().bolt((0.08, 0), degrees=90)
    offer = pile.pick(**TIP | wide | walls).offers[0]
    assert offer.approach[0] == pytest.approx(np.sin(0.13), abs=0.03)
    assert offer.clearing_distance == pytest.approx(0.08 - 0.003, abs=0.002)  # from tip to rim
    upright = pile.pick(max_lean=0.0, **TIP | wide | walls)
    assert upright.reject_reasons == {0: RejectReason.BODY_AT_WALL}


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"body_boxes": PALM}, "ends 70 mm beyond its tip: set tip_offset"),
        (TIP | {"body_boxes": [0, 0, -0.06, 0.02, 0.02, 0.06]}, "behind the flange"),
        (TIP | {"body_boxes": [0, 0, 0.05, 0.02, 0.02, 0.1]}, "reaches to its tip"),
        (TIP | {"body_boxes": [0, 0, 35, 20, 20, 70]}, "six numbers of metres"),
        (TIP | {"body_boxes": PALM[:5]}, "six numbers of metres"),
        (TIP | {"body_mesh": "absent.stl"}, "absent.stl: No such file"),
    ],
)
def test_a_body_that_cannot_be_meant_is_refused(parameters, cause):
    with pytest.raises(InputError, match=cause):
        Pile().picker(**parameters)


def test_a_mesh_that_is_replaced_is_read_again(tmp_path):
    path, pile = tmp_path / "hand.stl", beside_towers((-0.04, 0), (0.04, 0))
    as_mesh(PALM).export(path)
    with pytest.raises(InputError, match="try body_mesh_unit m"):
        pile.picker(body_mesh=str(path), **TIP)
    picker = pile.picker(body_mesh=str(path), body_mesh_unit="m", **TIP)
    assert picker.pick(pile.capture()).picks
    as_mesh(PALM, CAMERA).export(path)
    assert picker.pick(pile.capture()).status is Status.NOTHING_PICKABLE
    path.write_text("")
    result = picker.pick(pile.capture())
    assert result.status is Status.NOT_SET_UP and "hand.stl" in result.reason


def test_the_boxes_enclose_all_of_a_mesh_and_little_else():
    barrel = trimesh.creation.cylinder(0.0375, 0.1, sections=64)
    pin = trimesh.creation.cylinder(0.0001, 0.06, transform=pose((0.05, 0.02, -0.04), x=50, z=20))

    def enclosed(mesh, points):
        boxes = np.array(enclosing_boxes(Mesh(mesh.vertices, mesh.faces)))
        inside = (np.abs(points[:, None, :2] - boxes[:, :2]) <= boxes[:, 2:4]).all(axis=2)
        return (inside & (points[:, 2:] >= boxes[:, 4] - 1e-7)).any(axis=1)

    points = np.vstack([trimesh.sample.sample_surface(m, 3000, seed=0)[0] for m in (barrel, pin)])
    assert enclosed(barrel + pin, points).all()
    around = 0.041 * np.exp(1j * np.linspace(0, 2 * np.pi, 500))
    assert not enclosed(barrel, np.column_stack([around.real, around.imag, 0 * around.real])).any()
