"""How large parts should appear to a network. Training and adaptive tiling both go by it."""

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.model_folder import ModelDescription

WANTED_OVER_SMALL = 1.5  # accuracy falls steeply below a model's limit, and is level from here


def part_size(xyxy: Floats) -> float:
    """The typical size of the boxes: the median of the square roots of their areas."""
    return float(np.median(np.sqrt((xyxy[:, 2:] - xyxy[:, :2]).prod(axis=1))))


def wanted_part_size(model: ModelDescription) -> float:
    """The size, in the network's pixels, to which tiles bring parts that are too small."""
    return WANTED_OVER_SMALL * model.small_part_size


def searched_scale(model: ModelDescription, size: float, whole_scale: float) -> float:
    """The scale at which parts of that size are searched, if the frame fits at `whole_scale`."""
    if size * whole_scale >= model.small_part_size:
        return whole_scale
    return max(whole_scale, min(1.0, wanted_part_size(model) / max(size, 1.0)))
