import numpy as np
import pytest

from aero_perception.shapes.units import Unit
from aero_perception.shapes.wrong_scale import wrong_scale_reason

SCREW = 0.0303
# Screws, some partly covered, among nuts and washers that are not listed.
HEAP = np.array([0.031, 0.029, 0.030, 0.022, 0.016, 0.015, 0.017, 0.012, np.nan])


@pytest.mark.parametrize(
    ("measured", "listed", "unit", "words"),
    [
        (HEAP * 10, SCREW, "mm", ["10 times the size", "depth_scale is 10 times too large"]),
        (HEAP[:3] * 4, SCREW, "mm", ["depth_scale is 4 times too large"]),
        (HEAP / 10, SCREW, "mm", ["depth_scale is 10 times too small"]),
        (HEAP, SCREW / 25.4, "mm", ["25.4 times the size", "parts_unit must be inch"]),
        (HEAP, SCREW * 25.4, "inch", ["parts_unit must be mm"]),
        ([0.2], 0.003, "mm", ["about 200 mm", "parts_unit and depth_scale"]),
        (HEAP, SCREW, "mm", None),
        (HEAP, [SCREW, SCREW / 10], "mm", None),
        ([], SCREW, "mm", None),
        (HEAP, [], "mm", None),
    ],
)
def test_only_a_gross_error_of_size_is_blamed_on_a_unit(measured, listed, unit, words):
    reason = wrong_scale_reason(measured, listed, Unit(unit))
    assert reason is None if words is None else all(each in reason for each in words)
