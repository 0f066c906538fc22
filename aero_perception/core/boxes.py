"""Box arithmetic on (N, 4) xyxy arrays."""

import numpy as np

from aero_perception.core.arrays import Floats


def areas(xyxy: Floats) -> Floats:
    return (xyxy[..., 2] - xyxy[..., 0]) * (xyxy[..., 3] - xyxy[..., 1])


def intersections(first: Floats, second: Floats) -> Floats:
    """(N, M) areas shared by each pair."""
    return _shared_areas(first[:, None], second)


def pairwise_iou(first: Floats, second: Floats) -> Floats:
    """(N, M) intersections over unions; zero for a pair without area."""
    return paired_iou(first[:, None], second)


def paired_iou(first: Floats, second: Floats) -> Floats:
    """The intersections over unions of (..., 4) boxes, which broadcast."""
    shared = _shared_areas(first, second)
    return shared / np.maximum(areas(first) + areas(second) - shared, 1e-9)


def _shared_areas(a: Floats, b: Floats) -> Floats:
    widths = np.minimum(a[..., 2], b[..., 2]) - np.maximum(a[..., 0], b[..., 0])
    heights = np.minimum(a[..., 3], b[..., 3]) - np.maximum(a[..., 1], b[..., 1])
    return np.maximum(widths, 0) * np.maximum(heights, 0)


def to_xywh(xyxy: Floats) -> Floats:
    return np.concatenate([xyxy[:, :2], xyxy[:, 2:] - xyxy[:, :2]], axis=1)
