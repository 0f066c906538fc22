"""Gives each object an id that lasts from frame to frame."""

from __future__ import annotations

import itertools

import numpy as np

from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.detections import Detections

MIN_IOU = 0.25  # for a part that was in the last frame: it may have been nudged
MIN_IOU_AFTER_GAP = 0.5  # and then of the same class, or it is another part in the same place
# A part is remembered until both have passed: an arm hides it for many frames, and a triggered
# camera takes few.
MEMORY_SECONDS, MEMORY_FRAMES = 30.0, 3
MAX_REMEMBERED = 500

# One count for the process, so that a report about an old id never meets a new part.
_new_ids = itertools.count(1)


class Tracker:
    """Tracks objects by their boxes' overlap. It needs no depth, and expects a still camera."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._xyxy = np.empty((0, 4), np.float32)
        self._ids, self._class_ids, self._missed = np.empty((3, 0), np.int64)
        self._seen_at = np.empty(0)

    def identify(self, detections: Detections, now: float) -> list[str]:
        """The id of each detection. `now` is in seconds, on any monotonic clock."""
        xyxy = detections.xyxy.astype(np.float32)
        overlaps = pairwise_iou(xyxy, self._xyxy)
        rows, tracks = np.nonzero(overlaps >= MIN_IOU)
        overlaps = overlaps[rows, tracks]
        same_class = detections.class_ids[rows] == self._class_ids[tracks]
        fresh = self._missed[tracks] == 0
        allowed = (same_class & fresh) | ((same_class | fresh) & (overlaps >= MIN_IOU_AFTER_GAP))
        order = np.flatnonzero(allowed)
        order = order[np.argsort(-(overlaps + 0.2 * same_class + 0.1 * fresh)[order])]

        ids, unmatched = np.zeros(len(xyxy), np.int64), np.ones(len(self._ids), bool)
        for row, track in zip(rows[order].tolist(), tracks[order].tolist(), strict=True):
            if not ids[row] and unmatched[track]:
                ids[row], unmatched[track] = self._ids[track], False
        ids[ids == 0] = list(itertools.islice(_new_ids, int((ids == 0).sum())))

        recent = (now - self._seen_at < MEMORY_SECONDS) | (self._missed < MEMORY_FRAMES)
        kept = np.flatnonzero(unmatched & recent)[:MAX_REMEMBERED]
        self._xyxy = np.vstack([xyxy, self._xyxy[kept]])
        self._ids = np.append(ids, self._ids[kept])
        self._class_ids = np.append(detections.class_ids, self._class_ids[kept])
        self._missed = np.append(np.zeros_like(ids), self._missed[kept] + 1)
        self._seen_at = np.append(np.full(len(ids), now), self._seen_at[kept])
        return [str(number) for number in ids.tolist()]
