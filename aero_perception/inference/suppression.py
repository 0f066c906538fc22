"""Non-maximum weighting (NMW), and plain suppression for comparison.

Boxes come by falling score, as float32. Without footprints, that array has no columns.
Compiled loops would save a millisecond, but Numba adds 110 MB to a node that fits no meshes.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.footprints import footprint_overlap

# Between two guesses at one bolt that share half its width (0.69), and two neighbours (0.22).
SAME_FOOTPRINT = 0.6
BLOCK = 192  # boxes that are compared with each other at once


class Clusters(NamedTuple):
    tops: Integers  # (T,) the boxes that greedy NMS keeps
    cluster_ids: Integers  # (N,) the first of the tops that suppresses each box, or -1
    overlaps: Floats  # (N,) the IoU with that top

    def means(self, columns: Floats, scores: Floats) -> Floats:
        """Each cluster's mean of (N, C) columns, weighted by score times IoU with its top box."""
        weights = (np.arange(len(self.tops))[:, None] == self.cluster_ids) * self.overlaps * scores
        weights /= weights.sum(axis=1, keepdims=True)
        # Not `@`: OpenBLAS's threads spin on afterwards, and halve the network's speed.
        return np.einsum("tn,cn->tc", weights, columns.T.copy())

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
    shapes = _Shapes(
        xyxy,
        np.zeros(len(xyxy), np.int64) if class_ids is None else class_ids,
        np.empty((len(xyxy), 0), np.float32) if footprints is None else footprints,
    )
    tops = _greedy_tops(shapes.only(slice(contestants)), cluster_iou)[:max_tops]
    if not len(tops):
        return Clusters(tops, np.full(len(xyxy), -1), np.zeros(len(xyxy), np.float32))
    overlaps = _rival_overlaps(shapes.only(tops), shapes, cluster_iou)
    overlaps[:, tops] = np.eye(len(tops))
    first = (overlaps > 0).argmax(axis=0)
    with_first = overlaps[first, np.arange(len(xyxy))]
    return Clusters(tops, np.where(with_first > 0, first, -1), with_first)


def better_guesses(xyxy: Floats, footprints: Floats, scores: Floats, least_iou: float) -> Floats:
    """The best score of an earlier box, of whatever class, that shows the same object; or 0."""
    shapes = _Shapes(xyxy, np.zeros(len(xyxy), np.int64), footprints)
    same_as_earlier = np.tril(_rival_overlaps(shapes, shapes, least_iou) > 0, -1)
    return (same_as_earlier * scores).max(axis=1, initial=0)


def without_twins(
    xyxy: Floats, class_ids: Integers, view_ids: Integers, least_iou: float
) -> Integers:
    """The boxes that are left if each stands for the most alike one of every other view."""
    free, kept = np.ones(len(xyxy), bool), []
    for box in range(len(xyxy)):
        if not free[box]:
            continue
        kept.append(box)
        free[box] = False
        overlaps = pairwise_iou(xyxy[[box]], xyxy)[0]
        twins = np.flatnonzero(free & (overlaps > least_iou) & (view_ids != view_ids[box]))
        twins = twins[np.argsort(-overlaps[twins] - 0.2 * (class_ids[twins] == class_ids[box]))]
        free[twins[np.unique(view_ids[twins], return_index=True)[1]]] = False
    return np.array(kept, np.int64)


class _Shapes(NamedTuple):
    xyxy: Floats
    class_ids: Integers
    footprints: Floats

    def only(self, rows: Integers | slice) -> _Shapes:
        return _Shapes(self.xyxy[rows], self.class_ids[rows], self.footprints[rows])


def _rival_overlaps(first: _Shapes, second: _Shapes, least_iou: float) -> Floats:
    """(N, M): the IoU of each pair that shows one object, and 0 for the others."""
    overlaps = pairwise_iou(first.xyxy, second.xyxy)
    overlaps *= (overlaps > least_iou) & (first.class_ids[:, None] == second.class_ids)
    if first.footprints.shape[1]:
        rows, columns = np.divmod(np.flatnonzero(overlaps > 0), max(1, overlaps.shape[1]))
        shared = footprint_overlap(first.footprints[rows], second.footprints[columns])
        overlaps[rows, columns] *= shared > SAME_FOOTPRINT
    return overlaps


def _greedy_tops(shapes: _Shapes, cluster_iou: float) -> Integers:
    waiting, tops = np.arange(len(shapes.xyxy)), [np.empty(0, np.int64)]
    while len(waiting):
        block, waiting = waiting[:BLOCK], waiting[BLOCK:]
        apart = _rival_overlaps(shapes.only(block), shapes.only(block), cluster_iou) == 0
        np.fill_diagonal(apart, True)
        survives = np.ones(len(block), bool)
        for row in range(len(block)):
            if survives[row]:
                survives &= apart[row]
        tops.append(block[survives])
        if len(waiting):
            suppressed = _rival_overlaps(shapes.only(tops[-1]), shapes.only(waiting), cluster_iou)
            waiting = waiting[~suppressed.any(axis=0)]
    return np.concatenate(tops)
