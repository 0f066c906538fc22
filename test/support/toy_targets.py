"""The truth of a training batch, from boxes that their objects fill."""

import math

import numpy as np

from aero_perception.data.crops import Crop
from aero_perception.training.batches import collate


def batch_of(images, size_wh=(640, 480), ignored=(), traits=math.nan):
    def crop(boxes):
        instances = np.zeros(size_wh[::-1], np.uint8)
        for row, (left, top, right, bottom) in enumerate(boxes):
            instances[top:bottom, left:right] = row + 1
        return Crop(
            np.zeros((*size_wh[::-1], 3), np.uint8),
            instances,
            np.float32(boxes).reshape(-1, 4),
            np.zeros(len(boxes), np.int64),
            np.full((len(boxes), 5), traits, np.float32),
            np.ones(len(boxes), bool),
            np.float32(ignored).reshape(-1, 4),
        )

    return collate([crop(boxes) for boxes in images]).targets
