"""Box arithmetic on (N, 4) xyxy arrays."""

import numpy as np

from aero_perception.core.arrays import Floats


def areas(xyxy: Floats) -> Floats:
    return (xyxy[:, 2] - xyxy[:, 0]) * (xyxy[:, 3] - xyxy[:, 1])


def intersections(first: Floats, second: Floats) -> Floats:
    """(N, M) areas shared by each pair."""
    left, top, right, bottom = first.T[:, :, None]
    widths = np.minimum(right, second[:, 2]) - np.maximum(left, second[:, 0])
    heights = np.minimum(bottom, second[:, 3]) - np.maximum(top, second[:, 1])
    return np.maximum(widths, 0) * np.maximum(heights, 0)


def pairwise_iou(first: Floats, second: Floats) -> Floats:
    """(N, M) intersections over unions; zero for a pair without area."""
    shared = intersections(first, second)
    return shared / np.maximum(areas(first)[:, None] + areas(second) - shared, 1e-9)


def to_xywh(xyxy: Floats) -> Floats:
    return np.concatenate([xyxy[:, :2], xyxy[:, 2:] - xyxy[:, :2]], axis=1)
