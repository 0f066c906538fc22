"""Non-maximum weighting (NMW), and plain suppression for comparison."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.boxes import pairwise_iou, to_xywh
from aero_perception.core.footprints import footprint_overlap

# Between two guesses at one bolt that share half its width (0.69), and two neighbours (0.22).
SAME_FOOTPRINT = 0.6
BLOCK = 192  # boxes that are compared with each other at once


class Shapes(NamedTuple):
    """Boxes with their classes and, where the model knows them, their footprints."""

    xyxy: Floats
    class_ids: Integers
    footprints: Floats | None = None

    def only(self, rows: Integers | slice) -> Shapes:
        footprints = None if self.footprints is None else self.footprints[rows]
        return Shapes(self.xyxy[rows], self.class_ids[rows], footprints)


def rival_overlaps(first: Shapes, second: Shapes, least_iou: float) -> Floats:
    """(N, M): the IoU of each pair that shows one object, and 0 for the others."""
    overlaps = pairwise_iou(first.xyxy, second.xyxy)
    overlaps *= (overlaps > least_iou) & (first.class_ids[:, None] == second.class_ids)
    if first.footprints is not None and second.footprints is not None:
        rows, columns = np.divmod(np.flatnonzero(overlaps > 0), max(1, overlaps.shape[1]))
        shared = footprint_overlap(first.footprints[rows], second.footprints[columns])
        overlaps[rows, columns] *= shared > SAME_FOOTPRINT
    return overlaps


def cluster_tops(shapes: Shapes, scores: Floats, cluster_iou: float) -> Integers:
    """Greedy NMS within each class: the indices that survive, the highest score first."""
    if len(scores) == 0:
        return np.empty(0, np.int64)
    if shapes.footprints is None:
        xywh = to_xywh(shapes.xyxy.astype(np.float64))
        xywh[:, 0] += shapes.class_ids * (float(np.ptp(shapes.xyxy)) + 1)  # classes never overlap
        return np.asarray(cv2.dnn.NMSBoxes(xywh, scores, 0.0, cluster_iou), np.int64)  # type: ignore[arg-type]

    waiting, tops = np.argsort(-scores, kind="stable"), []
    while len(waiting):
        block, waiting = waiting[:BLOCK], waiting[BLOCK:]
        apart = rival_overlaps(shapes.only(block), shapes.only(block), cluster_iou) == 0
        np.fill_diagonal(apart, True)
        survives = np.ones(len(block), bool)
        for row in range(len(block)):
            if survives[row]:
                survives &= apart[row]
        tops.append(block[survives])
        suppressed = rival_overlaps(shapes.only(tops[-1]), shapes.only(waiting), cluster_iou)
        waiting = waiting[~suppressed.any(axis=0)]
    return np.concatenate(tops)


def cluster_weights(shapes: Shapes, scores: Floats, tops: Integers, cluster_iou: float) -> Floats:
    """(T, N) with rows that sum to one: `weights @ xyxy` are the NMW boxes.

    A box belongs to the first top that suppresses it, and counts by its score times their IoU.
    """
    overlaps = rival_overlaps(shapes.only(tops), shapes, cluster_iou)
    overlaps[:, tops] = np.eye(len(tops))
    first = (overlaps > 0).argmax(axis=0) if len(tops) else 0
    weights = (np.arange(len(tops))[:, None] == first) * overlaps * scores
    return weights / weights.sum(axis=1, keepdims=True)
