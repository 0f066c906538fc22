"""An SSD's masks from its kernels and features, without torch. See core.mask_kernels."""

import cv2
import numpy as np

from aero_perception.core import mask_kernels
from aero_perception.core.arrays import Floats
from aero_perception.core.masks import MASK_SIDE

REMAPPED_CHANNELS = 4  # the most that OpenCV takes at once


def decode_masks(features: Floats, kernels: Floats, xyxy: Floats) -> Floats:
    """(N, side, side) probabilities across the boxes, from (rows, columns, features)."""
    count = len(xyxy)
    if count == 0:
        return np.empty((0, MASK_SIDE, MASK_SIDE), np.float32)
    points = xyxy[:, :2, None] + (xyxy[:, 2:] - xyxy[:, :2])[..., None] * mask_kernels.CELL_CENTRES
    points = (points / mask_kernels.FEATURE_STRIDE - 0.5).astype(np.float32)
    x, y = np.tile(points[:, 0], MASK_SIDE), points[:, 1].repeat(MASK_SIDE, axis=1)

    weights = kernels[:, mask_kernels.HIDDEN_WEIGHTS].reshape(count, mask_kernels.HIDDEN_COUNT, -1)
    hidden = weights[..., mask_kernels.FEATURE_COUNT :] @ mask_kernels.PLACE_TERMS
    for first in range(0, mask_kernels.FEATURE_COUNT, REMAPPED_CHANNELS):
        some = np.s_[..., first : first + REMAPPED_CHANNELS]
        sampled = cv2.remap(features[some], x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        hidden += weights[some] @ sampled.transpose(0, 2, 1)
    logits = (kernels[:, None, mask_kernels.OUTPUT_WEIGHTS] @ np.maximum(hidden, 0))[:, 0]
    logits += kernels[:, mask_kernels.OUTPUT_BIAS]
    return (0.5 + 0.5 * np.tanh(logits / 2)).reshape(count, MASK_SIDE, MASK_SIDE)
