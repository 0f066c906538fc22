"""How a mesh would have to be scaled for its outline to lie where the part seems to end."""

from __future__ import annotations

import math

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.fitting.alignment import HIDDEN, OFFSET, VARIANCE, compiled

RESCALING_CUES = 6
# What is expected beforehand: of a turn in radians, a shift in metres, and a change of scale.
PRIOR = np.repeat([0.1, 0.01, 0.1], [3, 3, 2]) ** -2.0
USUAL_CHANGE = 0.04


@compiled
def rescaling_cues(outlines: Floats, poses: Floats, focal: float) -> Floats:
    """(K, 6), from one Gauss-Newton step in which the scale is free as well as the pose.

    Across the axis and along it, they are the change of scale, the change that one pixel of blur
    would feign, and the deviation.
    """
    cues, system = np.empty((len(poses), RESCALING_CUES)), np.empty((8, 10))
    for index in range(len(poses)):
        _normal_equations(outlines[index], poses[index], focal, system)
        for pivot in range(6):  # eliminates the pose
            for row in range(pivot + 1, 8):
                factor = system[pivot, row] / system[pivot, pivot]
                for column in range(row, 10):
                    system[row, column] -= factor * system[pivot, column]
        determinant = system[6, 6] * system[7, 7] - system[6, 7] ** 2
        for axis in range(2):
            own, other = 6 + axis, 7 - axis
            variance, shared = system[other, other] / determinant, -system[6, 7] / determinant
            cues[index, axis] = variance * system[own, 8] + shared * system[other, 8]
            cues[index, 2 + axis] = variance * system[own, 9] + shared * system[other, 9]
            cues[index, 4 + axis] = math.sqrt(variance)
        for cue in range(RESCALING_CUES):
            cues[index, cue] /= USUAL_CHANGE + abs(cues[index, cue]) / 2
    return cues


@compiled
def _normal_equations(outline: Floats, pose: Floats, focal: float, system: Floats) -> None:
    """Fills the upper triangle, and right-hand sides for the offsets and for one pixel of blur."""
    for row in range(8):
        for column in range(10):
            system[row, column] = PRIOR[row] if row == column else 0.0
    p, q, r, terms = pose[0, 2], pose[1, 2], pose[2, 2], np.empty(10)
    for point in range(len(outline)):
        if outline[point, HIDDEN] > 0:
            continue
        x, y = outline[point, 0] - pose[0, 3], outline[point, 1] - pose[1, 3]
        z, scale = outline[point, 2] - pose[2, 3], focal / outline[point, 2]
        a, b, c = scale * outline[point, 3], scale * outline[point, 4], scale * outline[point, 5]
        along = (x * p + y * q + z * r) * (a * p + b * q + c * r) / (p * p + q * q + r * r)
        terms[0], terms[1], terms[2] = y * c - z * b, z * a - x * c, x * b - y * a
        terms[3], terms[4], terms[5] = a, b, c
        terms[6], terms[7] = x * a + y * b + z * c - along, along
        terms[8], terms[9] = outline[point, OFFSET], 1.0
        weight = 1 / (outline[point, VARIANCE] + terms[8] ** 2 / 2)
        for row in range(8):
            for column in range(row, 10):
                system[row, column] += weight * terms[row] * terms[column]
