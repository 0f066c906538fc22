"""COCO's compressed run lengths of a mask, from the patch that holds it and not the whole image."""

import numpy as np

from aero_perception.core.arrays import Flags, Integers
from aero_perception.core.jit import njit

MAX_CHARACTERS = 8  # for one run, of five bits each


@njit(cache=True, nogil=True)
def encode(patch: Flags, left: int, top: int, width: int, height: int) -> Integers:
    """The run lengths as ASCII codes. Runs go down the columns, and the first is of zeros."""
    rows, columns = patch.shape
    # Each run ends where the next starts. The first starts at the zero in front.
    ends, count = np.zeros(columns * (rows + 1) + 2, np.int64), 1
    for column in range(columns):
        start, inside = (left + column) * height + top, False
        for row in range(rows + 1):
            if inside != (row < rows and patch[row, column]):
                inside = not inside
                if count > 1 and ends[count - 1] == start + row:  # goes on from the last column
                    count -= 1
                else:
                    ends[count], count = start + row, count + 1
    if count == 1 or ends[count - 1] < width * height:
        ends[count], count = width * height, count + 1

    text, length = np.empty(MAX_CHARACTERS * count, np.uint8), 0
    for run in range(1, count):
        value, more = ends[run] - ends[run - 1], True
        if run > 3:  # from the fourth run on, the difference from the last of its kind
            value -= ends[run - 2] - ends[run - 3]
        while more:
            bits, value = value & 31, value >> 5
            more = value != (-1 if bits & 16 else 0)
            text[length], length = 48 + bits + 32 * more, length + 1
    return text[:length]
