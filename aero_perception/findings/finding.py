"""One defect, however many frames show it."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.detections import UNNAMED_DAMAGE, Detections
from aero_perception.core.resizing import fitted_size, resize
from aero_perception.media.drawing import draw_detections
from aero_perception.media.sources import Frame

PICTURE_WH = (480, 360)
CONTEXT = 2.5  # the picture is this many boxes across, and at least a quarter of the frame


class Finding:
    """Its size, picture and frame are those of the sighting with the highest score."""

    def __init__(self, frame: Frame, sighting: Detections) -> None:
        self.source, self.sightings, self.score = frame.source.name, 0, -1.0
        self.first_frame, self.first_seconds = frame.index, frame.seconds
        self._votes: dict[str, float] = defaultdict(float)
        self.add(frame, sighting)

    def add(self, frame: Frame, sighting: Detections) -> None:
        """`sighting` is one row of the frame's detections."""
        score = float(sighting.scores[0])
        self.sightings += 1
        self.last_frame, self.last_seconds = frame.index, frame.seconds
        self._votes[sighting.labels[0]] += score
        if score > self.score:
            self.score, self.frame, self.seconds = score, frame.index, frame.seconds
            self.xyxy = sighting.xyxy[0]
            self.mask_area = None
            if sighting.has_mask(0):
                size_wh = frame.bgr.shape[1], frame.bgr.shape[0]
                self.mask_area = int(sighting.patch(0, size_wh)[1].sum())
            self.jpeg = cv2.imencode(".jpg", _close_up(frame.bgr, sighting))[1].tobytes()

    @property
    def label(self) -> str:
        """The class with the most score over all frames; `damage` only if none named it."""
        return max(self._votes, key=lambda name: (name != UNNAMED_DAMAGE, self._votes[name]))


def _close_up(bgr: Image, sighting: Detections) -> Image:
    frame_wh, (near, far) = np.array(bgr.shape[1::-1]), sighting.xyxy[0].reshape(2, 2)
    zoom = max((CONTEXT * (far - near) / PICTURE_WH).max(), (frame_wh / 4 / PICTURE_WH).max())
    size = np.clip(zoom * np.array(PICTURE_WH), 1, frame_wh).astype(int)
    left, top = np.clip((near + far - size) / 2, 0, frame_wh - size).astype(int)
    shown_wh = fitted_size((size[0], size[1]), PICTURE_WH)
    picture = resize(bgr[top : top + size[1], left : left + size[0]], shown_wh)
    moved = sighting.shifted(-left, -top)
    moved = replace(moved, xyxy=moved.xyxy * np.tile(shown_wh / size, 2))
    return draw_detections(picture, moved, captions=False)
