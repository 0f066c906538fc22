import numpy as np
import pytest

from aero_perception.fitting.alignment import HIDDEN, OFFSET, OUTLINE_COLUMNS, VARIANCE
from aero_perception.picking.pose.cad.rescaling import USUAL_CHANGE, rescaling_cues

FOCAL, DISTANCE, HALF_WIDTH, HALF_LENGTH = 2000.0, 0.5, 0.005, 0.02
POSE = np.array([[0, 0, 1, 0], [0, -1, 0, 0], [1, 0, 0, DISTANCE]], float)  # its axis lies along x


def rectangle(across, along, shift=0.0):
    """The outline of a mesh, where the part is larger by those shares and lies further along."""
    steps, sides = np.linspace(-0.9, 0.9, 24), []
    for sign in (-1, 1):
        sides += [(HALF_LENGTH * e, sign * HALF_WIDTH, 0, sign, across * HALF_WIDTH) for e in steps]
        grown = along * HALF_LENGTH + sign * shift
        sides += [(sign * HALF_LENGTH, HALF_WIDTH * e, sign, 0, grown) for e in steps]
    outline = np.zeros((len(sides), OUTLINE_COLUMNS))
    outline[:, [0, 1, 3, 4, OFFSET]] = np.multiply(sides, [1, 1, 1, 1, FOCAL / DISTANCE])
    outline[:, 2], outline[:, VARIANCE] = DISTANCE, 0.3
    return outline


def unsquashed(outline):
    cues = rescaling_cues(outline[None], POSE[None], FOCAL)[0]
    return (USUAL_CHANGE * cues / (1 - np.abs(cues) / 2)).reshape(3, 2)


def test_width_and_length_are_measured_apart_and_a_shift_changes_neither():
    changes, blur, _ = unsquashed(rectangle(0.05, -0.02, shift=0.0002))
    assert changes == pytest.approx([0.05, -0.02], abs=1e-3)
    assert blur == pytest.approx(DISTANCE / FOCAL / np.array([HALF_WIDTH, HALF_LENGTH]), rel=0.01)


def test_a_hidden_end_leaves_the_length_unknown():
    outline = rectangle(0.05, 0.02)
    outline[outline[:, 3] > 0, HIDDEN] = 1
    changes, _, deviations = unsquashed(outline)
    assert changes == pytest.approx([0.05, 0], abs=2e-3)
    assert deviations[1] > 0.09 > 0.01 > deviations[0]
