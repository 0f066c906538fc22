"""What a part really covers, as the mean and the covariance of its visible pixels.

The upright boxes of two slanted bolts overlap by more than half where the bolts do not overlap at
all. Their footprints tell them apart, at a fraction of the cost of their masks.
"""

from typing import Any, TypeVar

FOOTPRINT_COUNT = 5  # x, y, and the variances xx, xy, yy, in pixels
MIN_VARIANCE = 1.0  # is added to xx and yy, so that a line of pixels still has an area

Array = TypeVar("Array", bound=Any)  # NumPy's or torch's


def footprint_overlap(first: Array, second: Array) -> Array:
    """The Bhattacharyya coefficient of (..., 5) footprints, which broadcast.

    It is 1 for equal ones, 0.69 for two bolts that share half their width, and 0.22 for two that
    lie side by side.
    """
    x, y = first[..., 0] - second[..., 0], first[..., 1] - second[..., 1]
    mean = (first + second) / 2
    shared = _determinant(mean)
    distance = (mean[..., 4] * x * x - 2 * mean[..., 3] * x * y + mean[..., 2] * y * y) / shared
    likeness = (_determinant(first) / shared * _determinant(second) / shared) ** 0.25
    return likeness * 2.718281828 ** (-distance / 8)


def _determinant(footprints: Array) -> Array:
    return (footprints[..., 2] * footprints[..., 4] - footprints[..., 3] ** 2).clip(min=0.5)
