import pytest

from aero_perception.core.parameters import FixedParameters
from aero_perception.picking.offers import Widths
from aero_perception.ros.parameters.postures import POSTURE_SETTINGS, missing_for_postures, postures

WIDTHS = Widths(coming_down=0.02, on_part=0.011, fully_open=0.04)
TWO = {"gripper_joints": "a,b"}


@pytest.mark.parametrize(
    ("values", "widths", "before", "during"),
    [
        ({}, WIDTHS, [0.02], [0.01]),
        ({"gripper_squeeze": 0.1}, WIDTHS, [0.02], [0]),
        (TWO, WIDTHS, [0.01, 0.01], [0.005, 0.005]),
        (TWO | {"gripper_joint_range": [0.8, 0, -0.8, 0]}, WIDTHS, [0.4, -0.4], [0.6, -0.6]),
        ({}, None, [], []),
        ({"gripper_joints": "valve", "gripper_joint_range": [1, 0]}, None, [0], [1]),
    ],
)
def test_widths_become_positions_of_joints(values, widths, before, during):
    found = postures(FixedParameters(POSTURE_SETTINGS, values | {"gripper_effort": 5}), widths)
    assert [each.positions for each in found] == [pytest.approx(before), pytest.approx(during)]
    assert [each.efforts for each in found] == [[], [5] * len(during)]


def test_ranges_that_do_not_match_the_joints_are_named():
    for values, cause in [({}, "set gripper_joints"), (TWO, "3 pairs for 2")]:
        ranges = {"gripper_joint_range": [0, 1] * 3}
        assert cause in missing_for_postures(FixedParameters(POSTURE_SETTINGS, values | ranges))
