"""The judge must fail a bad pick, whatever the product thinks of it."""

import numpy as np
import pytest

from aero_perception.bench.truth.physics_judge import attempt
from aero_perception.picking.grasp.body import Body as ToolBody
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.grasp.magnet import Magnet
from aero_perception.picking.grasp.suction import SuctionCup
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body, Piece, pose_of
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.finishes import plastic

FINISH = plastic(np.random.default_rng(0))
BIN, BODY = Bin(np.array([0.1, 0.07]), 0.05, 0.003, FINISH), ToolBody(0.04, 0.024)
FINGERS = Gripper(0.03, 0.006, 0.002, finger_gap=0.002, body=BODY)
CUP, MAGNET = SuctionCup(0.004, BODY), Magnet(0.006, BODY, 0.0015)
HEIGHTS = {"hex_nut_M8": 0.0068, "wide_washer_M8": 0.0016, "plain_washer_M10": 0.002}


def tried(tool, name, places, at, width=0.013):
    height = HEIGHTS[name]
    pieces = (Piece(catalogue_part(name), FINISH),)
    bodies = [Body(pieces, pose_of(np.eye(3), (*xy, height / 2))) for xy in places]
    return attempt(
        bodies, BIN, tool, pose_of(np.eye(3), (*at, height)), np.array([width, width, height])
    )


@pytest.mark.parametrize(("name", "width"), [("hex_nut_M8", 0.013), ("plain_washer_M10", 0.02)])
def test_fingers_lift_a_free_part_and_nothing_from_beside_it(name, width):
    good = tried(FINGERS, name, [(0, 0)], (0, 0), width)
    assert (good.lifted, good.pressed, good.hit_wall) == ({0}, set(), False)
    assert not tried(FINGERS, name, [(0, 0)], (0.018, 0), width).lifted


def test_a_finger_that_lands_on_a_neighbour_presses_it():
    assert tried(FINGERS, "hex_nut_M8", [(0, 0), (0, 0.0145)], (0, 0)).pressed == {1}


def test_a_body_that_meets_the_rim_hits_the_wall():
    assert tried(MAGNET, "hex_nut_M8", [(0, 0.063)], (0, 0.066)).hit_wall


@pytest.mark.parametrize(("x", "lifted"), [(0.008, {0}), (0.005, set()), (0.011, set())])
def test_a_cup_holds_on_the_ring_and_leaks_at_the_hole_and_at_the_edge(x, lifted):
    assert tried(CUP, "wide_washer_M8", [(0, 0)], (x, 0)).lifted == lifted


@pytest.mark.parametrize(("y", "lifted"), [(-0.005, {0}), (0.005, {0, 1})])
def test_a_magnet_lifts_all_that_it_reaches(y, lifted):
    assert tried(MAGNET, "hex_nut_M8", [(0, 0), (0, 0.014)], (0, y)).lifted == lifted
