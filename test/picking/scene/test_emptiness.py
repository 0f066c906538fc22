"""`EMPTY` needs evidence, and a bare bin gives it."""

import cv2
import numpy as np
import pytest

from aero_perception.core.status import Status
from aero_perception.media.capture import Capture
from aero_perception.picking.teaching.calibration import teach
from toy_pile import FLOOR, Pile

BIN = {"bin_floor": [0, 0, FLOOR], "bin_size": [0.2, 0.12, 0.05]}
GIVEN_OR_NOT = pytest.mark.parametrize("given", [BIN, {}], ids=["bin given", "no bin given"])


def stained(pile):
    for x in range(160, 480, 45):
        cv2.circle(pile.image, (x, 140 + x // 3), x // 40, (40, 90, 200), -1)
    return pile


def ribbed(pile):
    for x in np.arange(-0.08, 0.09, 0.02):
        pile.block((x, 0), (0.003, 0.12), 0.0015)
    return pile


@GIVEN_OR_NOT
@pytest.mark.parametrize("noise", [0, 0.001])
@pytest.mark.parametrize(
    "scene",
    [Pile, lambda: Pile().walls(), lambda: stained(Pile().walls())],
    ids=["bench", "plain", "stained"],
)
def test_a_bare_floor_is_empty(scene, noise, given):
    result = scene().pick(noise, **given)
    assert result.status is Status.EMPTY, result.reason


NOT_BARE = {
    "unknown part": lambda pile: pile.block((0.03, 0.02), (0.012, 0.012), 0.007),
    "in a corner": lambda pile: pile.block((0.094, 0.054), (0.012, 0.012), 0.007),
    "along a wall": lambda pile: pile.bolt((0, 0.057), length=0.02, diameter=0.006).unseen(),
    "thin washer": lambda pile: pile.washer((0.02, 0), 0.009, 0.0008).unseen(),
    "washer on ribs": lambda pile: ribbed(pile).washer((0, 0), 0.024, 0.0016, 0.0015).unseen(),
    "pin like a rib": lambda pile: pile.block((0, 0), (0.06, 0.003), 0.003),
    "rod like a rib": lambda pile: pile.block((0, 0), (0.08, 0.003), 0.003),
    "bar like a rib": lambda pile: pile.block((0.01, 0), (0.16, 0.012), 0.003),
    "rods askew": lambda pile: [
        pile.block((x, x), (0.08, 0.003), 0.003) for x in (-0.04, 0, 0.04)
    ].pop(),
    "sheet": lambda pile: pile.block((0, 0), (0.19, 0.11), 0.003),
    "shiny in a corner": lambda pile: pile.without_depth((0.096, 0.054), (0.008, 0.012)),
    "shiny along a wall": lambda pile: pile.without_depth((0.03, 0.058), (0.012, 0.004)),
    "bar along a wall": lambda pile: pile.block((0.02, 0.057), (0.032, 0.004), 0.004),
    "arm": lambda pile: pile.block((0.1, 0), (0.25, 0.06), 0.15),
    "thin arm": lambda pile: pile.block((0.04, 0.03), (0.015, 0.16), 0.1),
    "arm too near": lambda pile: pile.without_depth((0.1, 0), (0.25, 0.06), 0.15),
    "shiny plate": lambda pile: pile.without_depth((0.02, 0), (0.03, 0.03)),
    "shiny grub screw": lambda pile: pile.without_depth((0.02, 0), (0.006, 0.004)),
    "shiny screw": lambda pile: pile.without_depth((0.02, 0), (0.016, 0.007)),
}


@GIVEN_OR_NOT
@pytest.mark.parametrize("name", NOT_BARE)
def test_what_the_model_does_not_see_keeps_a_bin_from_being_empty(name, given):
    assert NOT_BARE[name](Pile().walls()).pick(**given).status is Status.NOTHING_PICKABLE


def taught(pile):
    """The parameters that teaching gives for it."""
    return teach(pile.capture(seed=9), engine=pile.picker().engine).values


def lined(pile, *ys):
    for y in ys:
        pile.block((y, y), (0.02, 0.0012), 0.0)
    return pile


def uncoloured(pile, change):
    """A change of depth alone."""
    image = pile.image.copy()
    change(pile).image = image
    return pile


FLOORS = {
    "plain": lambda: Pile().walls(),
    "ribbed": lambda: uncoloured(Pile().walls(), ribbed),
    "one rib": lambda: uncoloured(Pile().walls(), lambda p: p.block((0, 0), (0.003, 0.12), 0.002)),
    "lined": lambda: lined(Pile().walls(), 0, 0.015),
}
ONLY_IF_TAUGHT = {
    "wire": lambda pile: pile.block((0.02, 0.03), (0.03, 0.0005), 0.0002),
    "sheet from wall to wall": lambda pile: pile.block((0, 0), (0.2, 0.12), 0.001),
    "sheet of its colour": lambda pile: uncoloured(
        pile, lambda p: p.block((0, 0), (0.2, 0.12), 0.002)
    ),
}


@pytest.mark.parametrize("floor", FLOORS)
def test_a_taught_floor_is_empty_whatever_its_ribs_and_marks_until_something_differs(floor):
    values = taught(FLOORS[floor]())
    assert (result := FLOORS[floor]().pick(**values)).status is Status.EMPTY, result.reason
    changes = NOT_BARE | ONLY_IF_TAUGHT if floor in ("plain", "ribbed") else ONLY_IF_TAUGHT
    values["follow_bin"] = False
    missed = [
        n
        for n, add in changes.items()
        if add(FLOORS[floor]()).pick(**values).status is Status.EMPTY
    ]
    assert not missed


def test_what_is_narrower_than_the_smallest_part_is_no_part():
    pile = (
        Pile()
        .walls()
        .block((0.03, 0), (0.005, 0.005), 0.004)
        .without_depth((-0.03, 0), (0.008, 0.008))
    )
    assert pile.pick(**BIN).status is Status.NOTHING_PICKABLE
    assert pile.pick(**BIN, smallest_part=0.02).status is Status.EMPTY


def test_the_reason_is_something_unknown_and_not_its_shadow():
    pile = Pile().walls().block((0, 0), (0.04, 0.04), 0.03).without_depth((0.03, 0), (0.012, 0.04))
    assert "something that the model does not know" in pile.pick(**BIN).reason


def test_on_a_work_plane_a_part_along_a_wall_counts_and_the_walls_shadow_does_not():
    plane = BIN | {"pose_source": "plane", "plane_distance": FLOOR}
    pile = Pile().walls().block((0, 0.058), (0.2, 0.004), 0)
    assert pile.pick(**plane).status is Status.EMPTY
    assert pile.block((0.096, 0), (0.006, 0.01), 0).pick(**plane).status is Status.NOTHING_PICKABLE


@pytest.mark.parametrize(
    ("height", "smallest", "status"),
    [(0.05, 0.0, "NOTHING_PICKABLE"), (0.05, 0.01, "EMPTY"), (0.2, 0.01, "NOTHING_PICKABLE")],
)
def test_no_part_may_fit_behind_a_wall(height, smallest, status):
    result = Pile().pick(
        bin_floor=[0.115, 0, FLOOR], bin_size=[0.08, 0.1, height], smallest_part=smallest
    )
    assert (result.status.name, "walls hide" in result.reason) == (status, status != "EMPTY")


def test_fine_lines_pass_where_depth_shows_them_flat():
    pile = lined(Pile().walls(), 0, -0.03, -0.015, 0.015, 0.03)
    assert pile.pick(0, depth_noise=0.0002).status is pile.pick().status is Status.EMPTY


@GIVEN_OR_NOT
def test_a_lone_fine_line_may_be_a_wire_unless_depth_is_exact_enough(given):
    pile = lined(Pile().walls(), 0)
    assert "too fine for depth" in pile.pick(**given).reason
    assert pile.pick(0, depth_noise=0.00005, **given).status is Status.EMPTY
    assert pile.pick(smallest_part=0.01, **given).status is Status.EMPTY
    wire = Pile().walls().block((0, 0), (0.02, 0.0006), 0.00025)
    exact = Capture(wire.image, wire.depth, wire.camera)
    assert "too fine" in wire.picker(depth_noise=0.00005, **given).pick(exact).reason


def test_a_wire_stands_out_from_a_pattern_of_smaller_marks():
    pile = lined(Pile().walls(), -0.03, -0.015, 0.015, 0.03)
    assert pile.pick(**BIN).status is Status.EMPTY
    assert pile.block((0, 0), (0.08, 0.0008), 0.0002).pick(**BIN).status is Status.NOTHING_PICKABLE


def test_a_fine_line_counts_if_the_smallest_part_is_too_fine_for_depth():
    assert Pile().walls().pick(**BIN, smallest_part=0.001).status is Status.EMPTY
    for places in ((0, 0.015), (0, -0.03, -0.015, 0.015, 0.03)):
        result = lined(Pile().walls(), *places).pick(**BIN, smallest_part=0.001)
        assert result.status is Status.NOTHING_PICKABLE


def test_soft_grain_is_no_blur_if_depth_can_judge_the_floor():
    pile = Pile()
    pile.image[:] = (150 + 8 * np.sin(np.arange(480) / 7))[:, None, None]
    assert pile.pick().status is Status.EMPTY
    assert pile.pick(pose_source="plane", plane_distance=FLOOR).status is Status.BAD_IMAGE
    pile.depth[200:230, 200:230] -= 0.005
    assert pile.pick().status is Status.BAD_IMAGE


def test_a_covered_floor_is_not_the_floor_that_the_user_gave():
    for depth in (0.006, 0.012):
        result = Pile().block((0, 0), (0.2, 0.12), depth).walls().pick(**BIN)
        assert result.status is not Status.EMPTY
        assert f"{1000 * depth:.0f} mm" in result.reason


def test_only_the_bin_or_the_roi_must_be_bare():
    pile = Pile().walls().washer((0, 0.095)).block((0.14, 0), (0.02, 0.02), 0.01)
    assert pile.pick(**BIN).status is Status.EMPTY
    assert pile.unseen().pick(roi=[80, 90, 560, 390]).status is Status.EMPTY
    assert pile.pick().status is Status.NOTHING_PICKABLE


def test_a_floor_that_is_partly_out_of_view_is_not_known_to_be_bare():
    for x in (0.1, 0.067):
        result = Pile().pick(**BIN | {"bin_floor": [x, 0, FLOOR]})
        assert (result.status, "outside" in result.reason) == (Status.NOTHING_PICKABLE, True)


def test_without_depth_the_picture_must_be_plain():
    plane = {"pose_source": "plane", "plane_distance": FLOOR}
    assert Pile().pick(**plane).status is Status.EMPTY
    assert Pile().block((0, 0), (0.01, 0.01), 0.005).pick(**plane).status is Status.NOTHING_PICKABLE


def test_a_dark_or_defocused_picture_shows_nothing_whatever_was_detected():
    pile = Pile().walls().bolt((0, 0)).washer((0.05, 0))
    for image in (pile.image // 10, cv2.GaussianBlur(pile.image, (0, 0), 14)):
        pile.image = image
        assert pile.pick().status is Status.BAD_IMAGE
