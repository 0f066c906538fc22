"""One defect, however many frames show it."""

from __future__ import annotations

from collections import defaultdict

from aero_perception.core.detections import UNNAMED_DAMAGE, Detections
from aero_perception.findings.pictures import WholePicture, close_ups
from aero_perception.media.sources import Frame


class Finding:
    """Its size, pictures and frame are those of the sighting with the highest score."""

    def __init__(self, frame: Frame, whole: WholePicture, sighting: Detections) -> None:
        self.source, self.sightings, self.score = frame.source.name, 0, -1.0
        self.first_frame, self.first_seconds = frame.index, frame.seconds
        self._votes: dict[str, float] = defaultdict(float)
        self.add(frame, whole, sighting)

    def add(self, frame: Frame, whole: WholePicture, sighting: Detections) -> None:
        """`sighting` is one row of the frame's detections."""
        score = float(sighting.scores[0])
        self.sightings += 1
        self.last_frame, self.last_seconds = frame.index, frame.seconds
        self._votes[sighting.labels[0]] += score
        if score > self.score:
            self.score, self.frame, self.seconds = score, frame.index, frame.seconds
            self.xyxy, self.whole = sighting.xyxy[0], whole
            self.mask_area = None
            if sighting.has_mask(0):
                self.mask_area = int(sighting.patch(0, whole.size_wh)[1].sum())
            self.outlined, self.plain = close_ups(frame.bgr, sighting)
            whole.jpeg()  # a finding may be followed for long, and must not hold the frame's pixels

    @property
    def label(self) -> str:
        """The class with the most score over all frames; `damage` only if none named it."""
        return max(self._votes, key=lambda name: (name != UNNAMED_DAMAGE, self._votes[name]))
