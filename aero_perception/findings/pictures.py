"""The report's pictures: a defect's close-up, and the whole frame."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.detections import Detections
from aero_perception.core.resizing import fitted_size, resize
from aero_perception.media.drawing import draw_detections
from aero_perception.media.sources import Frame

CLOSE_UP_WH = (480, 360)
CONTEXT = 2.5  # a close-up is this many boxes across, and at least a quarter of the frame
FINDINGS_SIDE, OVERVIEW_SIDE = 2048, 960  # of a whole frame with findings, and without
JPEG_QUALITY = 90


class WholePicture:
    """One frame, which its findings and its row of the table share. It is encoded once."""

    def __init__(self, number: int, frame: Frame, has_findings: bool) -> None:
        self.file_name = f"frame_{number:06d}.jpg"
        self.size_wh = frame.bgr.shape[1], frame.bgr.shape[0]
        self._side = FINDINGS_SIDE if has_findings else OVERVIEW_SIDE
        self._content: Image | bytes = frame.bgr

    def jpeg(self) -> bytes:
        """The encoded picture. The first call frees the pixels."""
        if not isinstance(self._content, bytes):
            side = min(self._side, max(self.size_wh))
            self._content = _jpeg(resize(self._content, fitted_size(self.size_wh, (side, side))))
        return self._content


def close_ups(bgr: Image, detection: Detections) -> tuple[bytes, bytes]:
    """A defect's close-up as JPEGs with and without its outline, which can hide a thin crack."""
    frame_wh, (near, far) = np.array(bgr.shape[1::-1]), detection.xyxy[0].reshape(2, 2)
    zoom = max((CONTEXT * (far - near) / CLOSE_UP_WH).max(), (frame_wh / 4 / CLOSE_UP_WH).max())
    size = np.clip(zoom * np.array(CLOSE_UP_WH), 1, frame_wh).astype(int)
    left, top = np.clip((near + far - size) / 2, 0, frame_wh - size).astype(int)
    shown_wh = fitted_size((size[0], size[1]), CLOSE_UP_WH)
    plain = resize(bgr[top : top + size[1], left : left + size[0]], shown_wh)
    moved = detection.shifted(-left, -top)
    moved = replace(moved, xyxy=moved.xyxy * np.tile(shown_wh / size, 2))
    return _jpeg(draw_detections(plain, moved, captions=False)), _jpeg(plain)


def _jpeg(bgr: Image) -> bytes:
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()
