"""An SSD's masks from its kernels and features, without torch. See core.mask_kernels."""

import numpy as np

from aero_perception.core import mask_kernels
from aero_perception.core.arrays import Floats
from aero_perception.core.jit import njit
from aero_perception.core.mask_kernels import (
    CELL_CENTRES,
    FEATURE_COUNT,
    FEATURE_STRIDE,
    HIDDEN_COUNT,
    INPUT_COUNT,
    PLACE_TERMS,
)
from aero_perception.core.masks import MASK_SIDE

OUTPUT_WEIGHTS, OUTPUT_BIAS = mask_kernels.OUTPUT_WEIGHTS.start, mask_kernels.OUTPUT_BIAS.start
CELLS = MASK_SIDE**2


def decode_masks(features: Floats, kernels: Floats, xyxy: Floats) -> Floats:
    """(N, side, side) probabilities across the boxes, from (rows, columns, features)."""
    arrays = (np.ascontiguousarray(each, np.float32) for each in (features, kernels, xyxy))
    masks = _logits(*arrays)
    masks *= 0.5
    np.tanh(masks, out=masks)
    masks *= 0.5
    masks += 0.5
    return masks.reshape(-1, MASK_SIDE, MASK_SIDE)


@njit(cache=True, nogil=True, fastmath=True)
def _logits(features: Floats, kernels: Floats, xyxy: Floats) -> Floats:
    rows, columns = features.shape[:2]
    logits = np.empty((len(xyxy), CELLS), np.float32)
    # One row of the features is blended at a time, so the innermost loops run along memory.
    lines, line = features.reshape(rows, -1), np.empty(columns * FEATURE_COUNT, np.float32)
    sampled = np.empty((FEATURE_COUNT, CELLS), np.float32)
    lefts, rights = np.empty(MASK_SIDE, np.uint64), np.empty(MASK_SIDE, np.uint64)
    shares = np.empty(MASK_SIDE, np.float32)
    for box in range(len(xyxy)):
        for column in range(MASK_SIDE):
            left, right, shares[column] = _between(xyxy[box, 0], xyxy[box, 2], column, columns)
            lefts[column], rights[column] = left * FEATURE_COUNT, right * FEATURE_COUNT
        for row in range(MASK_SIDE):
            top, bottom, share = _between(xyxy[box, 1], xyxy[box, 3], row, rows)
            for place in range(lefts[0], rights[-1] + np.uint64(FEATURE_COUNT)):
                line[place] = lines[top, place] + share * (lines[bottom, place] - lines[top, place])
            for column in range(MASK_SIDE):
                for feature in range(np.uint64(FEATURE_COUNT)):
                    near, far = line[lefts[column] + feature], line[rights[column] + feature]
                    sampled[feature, row * MASK_SIDE + column] = near + shares[column] * (
                        far - near
                    )
        for cell in range(CELLS):
            logits[box, cell] = kernels[box, OUTPUT_BIAS]
        for unit in range(HIDDEN_COUNT):
            weights = kernels[box, unit * INPUT_COUNT : (unit + 1) * INPUT_COUNT].copy()
            output_weight = kernels[box, OUTPUT_WEIGHTS + unit]
            for cell in range(CELLS):
                hidden = np.float32(0)
                for feature in range(FEATURE_COUNT):
                    hidden += weights[feature] * sampled[feature, cell]
                for term in range(INPUT_COUNT - FEATURE_COUNT):
                    hidden += weights[FEATURE_COUNT + term] * PLACE_TERMS[term, cell]
                logits[box, cell] += output_weight * max(hidden, np.float32(0))
    return logits


@njit()
def _between(start: float, end: float, cell: int, length: int) -> tuple[int, int, np.float32]:
    """The two features around the middle of a box's cell, and the share of the second."""
    place = (start + (end - start) * CELL_CENTRES[cell]) / FEATURE_STRIDE - 0.5
    place = min(place, length - 1.0) if place > 0 else 0.0
    return int(place), min(int(place) + 1, length - 1), np.float32(place - int(place))
