"""Non-maximum weighting (NMW), and plain suppression for comparison."""

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.boxes import pairwise_iou, to_xywh


def cluster_tops(xyxy: Floats, scores: Floats, class_ids: Integers, cluster_iou: float) -> Integers:
    """Greedy NMS within each class: the indices that survive, the highest score first."""
    if len(scores) == 0:
        return np.empty(0, np.int64)
    xywh = to_xywh(xyxy.astype(np.float64))
    xywh[:, 0] += class_ids * (float(np.ptp(xyxy)) + 1)  # so that classes never overlap
    return np.asarray(cv2.dnn.NMSBoxes(xywh, scores, 0.0, cluster_iou), np.int64)  # type: ignore[arg-type]


def cluster_weights(
    xyxy: Floats, scores: Floats, class_ids: Integers, tops: Integers, cluster_iou: float
) -> Floats:
    """(T, N) with rows that sum to one: `weights @ xyxy` are the NMW boxes.

    A box belongs to the first top that suppresses it, and counts by its score times their IoU.
    """
    overlaps = pairwise_iou(xyxy[tops], xyxy)
    suppressed = (overlaps > cluster_iou) & (class_ids[tops, None] == class_ids)
    suppressed[:, tops] = np.eye(len(tops), dtype=bool)
    first = suppressed.argmax(axis=0) if len(tops) else 0
    members = suppressed & (np.arange(len(tops))[:, None] == first)
    weights = members * overlaps * scores
    return weights / weights.sum(axis=1, keepdims=True)
