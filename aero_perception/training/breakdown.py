"""Where a detector fails: by size, by occlusion, between classes, and on which images."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.boxes import areas, pairwise_iou
from aero_perception.data.class_names import class_key
from aero_perception.data.samples import Instance
from aero_perception.training.coco_matching import FALSE, IGNORED
from aero_perception.training.metrics import Scores, score_detections

# By the square root of a box's area. COCO's own bands would call nearly every fastener small.
SIZE_BANDS = {
    "under 16 px": (0, 16),
    "16 to 32 px": (16, 32),
    "32 to 96 px": (32, 96),
    "96 px and more": (96, math.inf),
}
VISIBILITY_BANDS = {
    "90% visible or more": (0.9, math.inf),
    "70 to 90% visible": (0.7, 0.9),
    "50 to 70% visible": (0.5, 0.7),
    "under 50% visible": (0, 0.5),
}


class ImageErrors(NamedTuple):
    image: int
    missed: list[int]  # rows of the sample's instances
    false: list[int]  # rows of its detections


def within_band(scores: Scores, accepts: Callable[[Floats], Flags]) -> Scores:
    """Scores the boxes that pass a test on (N, 4). As in COCO, false ones count only if they do."""
    found = [
        detections[(matches != FALSE) | accepts(detections.xyxy)]
        for detections, matches in zip(scores.found, scores.matching.matches, strict=True)
    ]
    counts = _both(scores, lambda item: bool(accepts(np.array([item.xyxy]))[0]))
    return score_detections(scores.samples, found, scores.class_names, counts)


def by_size(scores: Scores) -> dict[str, Scores]:
    def band(low: float, high: float) -> Scores:
        return within_band(scores, lambda xyxy: (low**2 <= areas(xyxy)) & (areas(xyxy) < high**2))

    bands = {name: band(*limits) for name, limits in SIZE_BANDS.items()}
    return {name: result for name, result in bands.items() if result.object_count}


def by_occlusion(scores: Scores) -> dict[str, Scores]:
    """Scores each band of visibility, if the labels give it.

    A false detection counts in every band.
    """

    def band(low: float, high: float) -> Scores:
        counts = _both(scores, lambda i: i.visibility is not None and low <= i.visibility < high)
        return score_detections(scores.samples, scores.found, scores.class_names, counts)

    if all(item.visibility is None for sample in scores.samples for item in sample.instances):
        return {}
    bands = {name: band(*limits) for name, limits in VISIBILITY_BANDS.items()}
    return {name: result for name, result in bands.items() if result.object_count}


def _both(scores: Scores, test: Callable[[Instance], bool]) -> Callable[[Instance], bool]:
    return lambda item: scores.counts(item) and test(item)


def image_errors(scores: Scores, threshold: float) -> list[ImageErrors]:
    errors = []
    for image, (sample, found) in enumerate(zip(scores.samples, scores.found, strict=True)):
        matches = np.where(found.scores >= threshold, scores.matching.matches[image], IGNORED)
        missed = [
            row
            for row, item in enumerate(sample.instances)
            if scores.counts(item) and not item.ignore and row not in matches
        ]
        errors.append(ImageErrors(image, missed, np.flatnonzero(matches == FALSE).tolist()))
    return errors


def confusion_matrix(scores: Scores, threshold: float) -> Integers:
    """Counts true classes by detected classes. The last row and column are the background."""
    ids = {class_key(name): index for index, name in enumerate(scores.class_names)}
    matrix = np.zeros((len(ids) + 1, len(ids) + 1), int)
    for image, missed, false in image_errors(scores, threshold):
        instances, found = scores.samples[image].instances, scores.found[image]
        found_ids = [ids[class_key(label)] for label in found.labels]
        for hit in np.flatnonzero(
            (scores.matching.matches[image] >= 0) & (found.scores >= threshold)
        ):
            matrix[found_ids[hit], found_ids[hit]] += 1
        # A false detection on a missed object is a confusion, not two separate errors.
        for row in false:
            boxes = np.array([instances[other].xyxy for other in missed]).reshape(-1, 4)
            overlaps = pairwise_iou(found.xyxy[[row]], boxes)[0]
            true_id = -1
            if overlaps.max(initial=0) >= 0.5:
                true_id = ids[class_key(instances[missed.pop(overlaps.argmax())].label)]
            matrix[true_id, found_ids[row]] += 1
        for row in missed:
            matrix[ids[class_key(instances[row].label)], -1] += 1
    return matrix
