import numpy as np
import pytest

from aero_perception.picking.grasp.depth_steps import has_step
from aero_perception.picking.reasons import RejectReason
from mesh_pile import MeshPile, turned

CELL = 0.0004
Y, X = (np.indices((90, 90)) - 45) * CELL
WASHER = np.where((np.hypot(X, Y) < 0.015) & (np.hypot(X, Y) > 0.005), 0, np.nan)
LEDGE = 0.0016 * (np.hypot(X - 0.005, Y) < 0.009)


@pytest.mark.parametrize(
    ("mesh", "measured", "noise", "expected"),
    [
        (WASHER, LEDGE, 0.0001, True),
        (WASHER, 0.001 * np.sin(X / 0.005), 0.0001, False),
        (WASHER + LEDGE, np.roll(LEDGE, 2, axis=1), 0.0001, False),
        (WASHER, 0 * X, 0.001, False),
        (WASHER, np.nan * X, 0.0001, False),
    ],
    ids=["a washer on it", "metal's smooth error", "its own step", "noise", "no depth"],
)
def test_a_step_is_told_from_the_errors_of_depth(mesh, measured, noise, expected):
    measured = measured + np.random.default_rng(0).normal(0, noise, X.shape)
    assert has_step(mesh, measured, CELL, noise) == expected


def test_a_cup_leaves_a_washer_whose_mask_takes_in_one_that_lies_on_it():
    name, cup = "wide_washer_M10", {"tool": "suction", "cup_diameter": 0.004}
    pile = MeshPile().add(name, (0, 0), turned())
    picker = pile.picker([name], depth_noise=0.0002, tool_length=0.03, body_diameter=0.02, **cup)
    assert picker.pick(pile.capture(0.0001)).picks
    both = MeshPile().add(name, (0, 0), turned())
    both.add("wide_washer_M6", (0.005, 0), turned(), lift=0.002)
    pile.depth = both.depth + 0.0005 * (both.depth < both.depth.max())  # metal reads too far
    picker.reset()
    result = picker.pick(pile.capture(0.0001))
    assert result.verified and result.reject_reasons == {0: RejectReason.COVERED}
