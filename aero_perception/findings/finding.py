"""One defect, however many frames show it."""

from __future__ import annotations

from collections import defaultdict

from aero_perception.core.detections import UNNAMED_DAMAGE, Detections
from aero_perception.findings.pictures import WholePicture, close_ups
from aero_perception.media.sources import Frame


class Finding:
    """A tracked defect. Its size, pictures and frame are those of its best detection."""

    def __init__(self, frame: Frame, whole: WholePicture, detection: Detections) -> None:
        self.source, self.frames_seen, self.score = frame.source.name, 0, -1.0
        self.first_frame, self.first_seconds = frame.index, frame.seconds
        self._votes: dict[str, float] = defaultdict(float)
        self.add(frame, whole, detection)

    def add(self, frame: Frame, whole: WholePicture, detection: Detections) -> None:
        """Adds a detection of this defect, which is one row of the frame's detections."""
        score = float(detection.scores[0])
        self.frames_seen += 1
        self.last_frame, self.last_seconds = frame.index, frame.seconds
        self._votes[detection.labels[0]] += score
        if score > self.score:
            self.score, self.frame, self.seconds = score, frame.index, frame.seconds
            self.xyxy, self.whole = detection.xyxy[0], whole
            self.mask_area = None
            if detection.has_mask(0):
                self.mask_area = int(detection.patch(0, whole.size_wh)[1].sum())
            self.outlined, self.plain = close_ups(frame.bgr, detection)
            whole.jpeg()  # a finding may be followed for long, and must not hold the frame's pixels

    @property
    def label(self) -> str:
        """The class with the most score over all frames; `damage` only if none named it."""
        return max(self._votes, key=lambda name: (name != UNNAMED_DAMAGE, self._votes[name]))
