"""Non-maximum weighting (NMW), and plain suppression for comparison.

Boxes come by falling score, as float32. Without footprints, that array has no columns.
Compiled loops would save half a millisecond, but Numba adds 110 MB to a node that fits no meshes.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.boxes import paired_iou
from aero_perception.core.footprints import footprint_overlap

# Between two guesses at one bolt that share half its width (0.69), and two neighbours (0.22).
SAME_FOOTPRINT = 0.6
BLOCK = 256  # boxes that are compared with the others at once
GRID_STEPS = 2**15 - 1  # across all boxes, for a first comparison in 16 bits


class Clusters(NamedTuple):
    tops: Integers  # (T,) the boxes that greedy NMS keeps
    cluster_ids: Integers  # (N,) the first of the tops that suppresses each box, or -1
    overlaps: Floats  # (N,) the IoU with that top

    def means(self, columns: Floats, scores: Floats) -> Floats:
        """Each cluster's mean of (N, C) columns, weighted by score times IoU with its top box."""
        members = np.flatnonzero(self.cluster_ids >= 0)
        ids, weights = self.cluster_ids[members], (self.overlaps * scores)[members]
        weighted = (weights, *(columns.take(members, axis=0).T * weights))
        sums = np.array([np.bincount(ids, each, len(self.tops)) for each in weighted])
        return (sums[1:] / sums[0]).T.astype(columns.dtype, order="C")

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
    rivals, everyone = _Rivals(xyxy, cluster_iou, class_ids, footprints), np.arange(len(xyxy))
    cluster_ids, overlaps = np.full(len(xyxy), -1), np.zeros(len(xyxy), np.float32)
    tops, waiting = everyone[:0], everyone[:contestants]
    max_tops = len(xyxy) if max_tops is None else max_tops
    while len(waiting) and len(tops) < max_tops:
        block = waiting[:BLOCK]
        new = block[_survivors(len(block), *rivals.among(block)[:2])][: max_tops - len(tops)]
        cluster_ids[new], overlaps[new] = len(tops) + np.arange(len(new)), 1
        free = np.flatnonzero(cluster_ids < 0)
        rows, columns, ious = rivals.between(new, free)
        first = np.full(len(free), len(new))
        np.minimum.at(first, columns, rows)
        won = rows == first[columns]
        members = free[columns[won]]
        cluster_ids[members], overlaps[members] = len(tops) + rows[won], ious[won]
        tops, waiting = np.concatenate([tops, new]), waiting[cluster_ids[waiting] < 0]
    return Clusters(tops, cluster_ids, overlaps)


def better_guesses(xyxy: Floats, footprints: Floats, scores: Floats, least_iou: float) -> Floats:
    """The best score of an earlier box, of whatever class, that shows the same object; or 0."""
    earlier, later, _ = _Rivals(xyxy, least_iou, None, footprints).among(np.arange(len(xyxy)))
    best = np.zeros_like(scores)
    np.maximum.at(best, later, scores[earlier])
    return best


def without_twins(
    xyxy: Floats, class_ids: Integers, view_ids: Integers, least_iou: float
) -> Integers:
    """The boxes that are left if each stands for the most alike one of every other view."""
    rivals, everyone = _Rivals(xyxy, least_iou), np.arange(len(xyxy))
    is_left, views = [True] * len(xyxy), view_ids.tolist()
    for first in range(0, len(xyxy), BLOCK):
        boxes, twins, ious = rivals.between(everyone[first : first + BLOCK], everyone[first:])
        boxes, twins = boxes + first, twins + first
        order = np.lexsort((-ious - 0.2 * (class_ids[boxes] == class_ids[twins]), boxes))
        order = order[((boxes < twins) & (view_ids[boxes] != view_ids[twins]))[order]]
        answered = set()
        for box, twin in zip(boxes[order].tolist(), twins[order].tolist(), strict=True):
            if is_left[box] and is_left[twin] and (box, views[twin]) not in answered:
                answered.add((box, views[twin]))
                is_left[twin] = False
    return np.flatnonzero(is_left)


def _survivors(count: int, earlier: Integers, later: Integers) -> Flags:
    """Who is left if each survivor suppresses its later rivals."""
    # Each round settles one more link in every chain of boxes that suppress each other.
    survives, suppressing = np.ones(count, bool), None
    while (now := survives[earlier]).tobytes() != suppressing:
        survives[:], suppressing = True, now.tobytes()
        survives[later[now]] = False
    return survives


class _Rivals:
    """Finds the pairs of boxes that show one object. Only near pairs are measured."""

    def __init__(
        self,
        xyxy: Floats,
        least_iou: float,
        class_ids: Integers | None = None,
        footprints: Floats | None = None,
    ) -> None:
        self._least_iou = least_iou
        self._class_ids = None if class_ids is None else class_ids.astype(np.int16)
        columns = [xyxy.T] if footprints is None else [xyxy.T, footprints.T]
        self._table = table = np.ascontiguousarray(np.concatenate(columns))  # (4 or 9, N)
        corners = table[:4] - table[:4].min(initial=0)
        corners *= GRID_STEPS / corners.max(initial=1)
        self._centres = ((corners[:2] + corners[2:]) / 2).astype(np.int16)
        # No box whose centre is farther away reaches that IoU. Two steps cover the rounding.
        reaches = (corners[2:] - corners[:2]) * ((1 / max(least_iou, 1e-6) - 1) / 2) + 2
        self._reaches = np.minimum(reaches, GRID_STEPS).astype(np.int16)

    def among(self, boxes: Integers) -> tuple[Integers, Integers, Floats]:
        """Like `between`, with each pair once and its earlier box first."""
        return self._measured(boxes, boxes, self._near(boxes, boxes) & (boxes[:, None] < boxes))

    def between(self, ours: Integers, theirs: Integers) -> tuple[Integers, Integers, Floats]:
        """Each pair's place in `ours`, ascending, its place in `theirs`, and its IoU."""
        return self._measured(ours, theirs, self._near(ours, theirs))

    def _near(self, ours: Integers, theirs: Integers) -> Flags:
        centres, reaches = self._centres, self._reaches.take(ours, axis=1)[..., None]
        apart = centres.take(ours, axis=1)[..., None] - centres.take(theirs, axis=1)[:, None]
        in_x, in_y = np.abs(apart, out=apart) <= reaches
        in_x &= in_y
        if self._class_ids is not None:
            in_x &= self._class_ids[ours, None] == self._class_ids[theirs]
        return in_x

    def _measured(
        self, ours: Integers, theirs: Integers, near: Flags
    ) -> tuple[Integers, Integers, Floats]:
        places = np.flatnonzero(near)
        rows = places // max(1, len(theirs))
        columns = places - rows * len(theirs)
        a, b = self._table.take(ours[rows], axis=1), self._table.take(theirs[columns], axis=1)
        ious = paired_iou(a[:4].T, b[:4].T)
        are_one = ious > self._least_iou
        if len(a) > 4 and len(places):
            are_one &= footprint_overlap(a[4:].T, b[4:].T) > SAME_FOOTPRINT
        kept = np.flatnonzero(are_one)
        return rows[kept], columns[kept], ious[kept]
