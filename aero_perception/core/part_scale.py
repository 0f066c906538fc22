"""How large parts should appear to a network. Training and adaptive tiling both go by it."""

from statistics import median

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.boxes import areas

# In the network's pixels. Below the first, accuracy falls steeply; above the second it is level.
SMALL_PART_SIZE = 32.0
WANTED_PART_SIZE = 48.0


def part_size(xyxy: Floats) -> float:
    """The typical size of the boxes: the median of the square roots of their areas."""
    return float(median(np.sqrt(areas(xyxy)).tolist()))


def searched_scale(size: float, whole_scale: float) -> float:
    """The scale at which parts of that size are searched, if the frame fits at `whole_scale`."""
    if size * whole_scale >= SMALL_PART_SIZE:
        return whole_scale
    return max(whole_scale, min(1.0, WANTED_PART_SIZE / max(size, 1.0)))
