"""Non-maximum weighting (NMW), and plain suppression for comparison.

Boxes come by falling score, as float32. Without footprints, that array has no columns.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.jit import njit

# Between two guesses at one bolt that share half its width (0.69), and two neighbours (0.22).
SAME_FOOTPRINT = 0.6


class Clusters(NamedTuple):
    tops: Integers  # (T,) the boxes that greedy NMS keeps
    cluster_ids: Integers  # (N,) the first of the tops that suppresses each box, or -1
    overlaps: Floats  # (N,) the IoU with that top

    def means(self, columns: Floats, scores: Floats) -> Floats:
        """Each cluster's mean of (N, C) columns, weighted by score times IoU with its top box."""
        return _weighted_means(columns, self.overlaps * scores, self.cluster_ids, len(self.tops))

    def maxima(self, values: Floats) -> Floats:
        """Each cluster's maximum of (N, ...) values. Every box must belong to a cluster."""
        order = np.argsort(self.cluster_ids)
        starts = np.searchsorted(self.cluster_ids[order], np.arange(len(self.tops)))
        return np.maximum.reduceat(values[order], starts)


def find_clusters(
    xyxy: Floats,
    cluster_iou: float,
    class_ids: Integers | None = None,
    footprints: Floats | None = None,
    contestants: int | None = None,
    max_tops: int | None = None,
) -> Clusters:
    """Greedy NMS within each class. Only the first `contestants` boxes can become tops."""
    count = len(xyxy)
    class_ids = np.zeros(count, np.int64) if class_ids is None else class_ids
    footprints = np.empty((count, 0), np.float32) if footprints is None else footprints
    limits = (count if limit is None else limit for limit in (contestants, max_tops))
    return Clusters(*_assign(xyxy, class_ids, footprints, cluster_iou, *limits))


@njit(cache=True, nogil=True)
def _assign(
    xyxy: Floats,
    class_ids: Integers,
    footprints: Floats,
    cluster_iou: float,
    contestants: int,
    max_tops: int,
) -> tuple[Integers, Integers, Floats]:
    tops, count = np.empty(len(xyxy), np.int64), 0
    cluster_ids, overlaps = np.empty(len(xyxy), np.int64), np.empty(len(xyxy), np.float32)
    for box in range(len(xyxy)):
        cluster_ids[box], overlaps[box] = -1, 0
        for place in range(count):
            top = tops[place]
            if class_ids[top] != class_ids[box]:
                continue
            overlap = _iou(xyxy, top, box)
            if overlap > cluster_iou and _footprints_agree(footprints, top, box):
                cluster_ids[box], overlaps[box] = place, overlap
                break
        if cluster_ids[box] < 0 and box < contestants and count < max_tops:
            tops[count], cluster_ids[box], overlaps[box] = box, count, 1
            count += 1
    return tops[:count], cluster_ids, overlaps


@njit(cache=True, nogil=True)
def _weighted_means(columns: Floats, weights: Floats, cluster_ids: Integers, count: int) -> Floats:
    means, totals = np.zeros((count, columns.shape[1]), np.float32), np.zeros(count, np.float32)
    for box in range(len(cluster_ids)):
        cluster_id = cluster_ids[box]
        if cluster_id >= 0:
            totals[cluster_id] += weights[box]
            share = weights[box] / totals[cluster_id]
            for column in range(columns.shape[1]):
                means[cluster_id, column] += share * (
                    columns[box, column] - means[cluster_id, column]
                )
    return means


@njit(cache=True, nogil=True)
def better_guesses(xyxy: Floats, footprints: Floats, scores: Floats, least_iou: float) -> Floats:
    """The best score of an earlier box, of whatever class, that shows the same object; or 0."""
    better = np.zeros(len(scores), np.float32)
    for box in range(len(scores)):
        for other in range(box):
            if _iou(xyxy, other, box) > least_iou and _footprints_agree(footprints, other, box):
                better[box] = scores[other]
                break
    return better


@njit(cache=True, nogil=True)
def without_twins(
    xyxy: Floats, class_ids: Integers, view_ids: Integers, least_iou: float
) -> Integers:
    """The boxes that are left if each stands for the most alike one of every other view."""
    kept, count, taken = np.empty(len(xyxy), np.int64), 0, np.zeros(len(xyxy), np.int64)
    views = 1 + max(view_ids) if len(view_ids) else 0
    twins, likenesses = np.zeros(views, np.int64), np.zeros(views, np.float32)
    for box in range(len(xyxy)):
        if taken[box]:
            continue
        kept[count], count = box, count + 1
        for other in range(box + 1, len(xyxy)):
            view, overlap = view_ids[other], _iou(xyxy, box, other)
            if overlap > least_iou and view != view_ids[box] and not taken[other]:
                likeness = overlap + 0.2 * (class_ids[other] == class_ids[box])
                if likeness > likenesses[view]:
                    twins[view], likenesses[view] = other, likeness
        for view in range(views):
            if likenesses[view] > 0:
                taken[twins[view]], likenesses[view] = 1, 0
    return kept[:count]


@njit(inline="always")
def _iou(xyxy: Floats, a: int, b: int) -> float:
    width = min(xyxy[a, 2], xyxy[b, 2]) - max(xyxy[a, 0], xyxy[b, 0])
    height = min(xyxy[a, 3], xyxy[b, 3]) - max(xyxy[a, 1], xyxy[b, 1])
    if min(width, height) <= 0:
        return 0.0
    total = (xyxy[a, 2] - xyxy[a, 0]) * (xyxy[a, 3] - xyxy[a, 1])
    total += (xyxy[b, 2] - xyxy[b, 0]) * (xyxy[b, 3] - xyxy[b, 1])
    return width * height / (total - width * height)


@njit()
def _footprints_agree(footprints: Floats, a: int, b: int) -> bool:
    """Whether two footprints overlap enough, as in core.footprints.footprint_overlap."""
    if footprints.shape[1] == 0:
        return True
    x, y = footprints[a, 0] - footprints[b, 0], footprints[a, 1] - footprints[b, 1]
    xx = (footprints[a, 2] + footprints[b, 2]) / 2
    xy = (footprints[a, 3] + footprints[b, 3]) / 2
    yy = (footprints[a, 4] + footprints[b, 4]) / 2
    shared = max(xx * yy - xy * xy, 0.5)
    first = max(footprints[a, 2] * footprints[a, 4] - footprints[a, 3] ** 2, 0.5)
    second = max(footprints[b, 2] * footprints[b, 4] - footprints[b, 3] ** 2, 0.5)
    distance = (yy * x * x - 2 * xy * x * y + xx * y * y) / shared
    return math.sqrt(math.sqrt(first * second) / shared) * math.exp(-distance / 8) > SAME_FOOTPRINT
