"""Enlarges a far mount that the network is unsure of, so that a cart can set off towards it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.detections import Detections
from aero_perception.inference.engine import Engine

SMALL_SHARE = 0.07  # of the image's width; a larger mount gains nothing
WINDOW_SHARE = 0.5  # of the image's sides
SAME_MOUNT = 0.4  # IoU


def with_second_look(
    engine: Engine,
    image: Image,
    size_wh: tuple[int, int],
    found: Detections,
    label: str,
    sure: float,
) -> Detections:
    """If no box of `label` scores `sure`, its best small one may get a better score and box.

    The boxes count the pixels of a picture of `size_wh`, and their rows stay as they are.
    """
    rows = np.flatnonzero([each == label for each in found.labels])
    small = rows[found.xyxy[rows, 2] - found.xyxy[rows, 0] < SMALL_SHARE * size_wh[0]]
    if not len(small) or found.scores[rows].max() >= sure:
        return found
    row, whole = small[found.scores[small].argmax()], np.array(image.shape[1::-1])
    scale = np.tile(whole / size_wh, 2)
    box, window = found.xyxy[row] * scale, np.ceil(WINDOW_SHARE * whole)
    corner = ((box[:2] + box[2:] - window) / 2).clip(0, whole - window)
    roi = np.append(corner, corner + window).astype(int).tolist()
    closer = engine.detect(image, sure, roi, masks=False)
    same = pairwise_iou(box[None], closer.xyxy)[0] > SAME_MOUNT
    matches = np.flatnonzero(same & (closer.class_ids == found.class_ids[row]))
    if not len(matches):
        return found
    xyxy, scores = found.xyxy.copy(), found.scores.copy()
    xyxy[row], scores[row] = closer.xyxy[matches[0]] / scale, closer.scores[matches[0]]
    return replace(found, xyxy=xyxy, scores=scores)
