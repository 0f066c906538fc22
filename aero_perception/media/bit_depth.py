"""Brings 16-bit samples down to 8 bits."""

import cv2
import numpy as np

from aero_perception.core.arrays import Image, Integers

_SHALLOWEST_SENSOR_BITS = 10  # a darker frame stays dark, so noise is not blown up
_DEEPEST_SENSOR_BITS = 14


def to_8_bit(samples: Integers) -> Image:
    """Scale uint8 or uint16 samples to uint8, in the same shape.

    Cameras put 10 to 14 bits in the low end of a 16-bit word and do not say so. The brightest
    sample tells how many are in use.
    """
    if samples.dtype == np.uint8:
        return samples
    bits = max(int(samples.max()).bit_length(), _SHALLOWEST_SENSOR_BITS)
    if bits > _DEEPEST_SENSOR_BITS:
        bits = 16
    return cv2.convertScaleAbs(samples, alpha=255 / (2**bits - 1)).reshape(samples.shape)
