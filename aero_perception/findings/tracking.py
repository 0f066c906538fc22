"""Follows defects through a video, so that each becomes one finding.

A borescope's blades turn while its casing stands, so each defect is moved by the optical flow at
its own place. It is trusted there only if the place still looks the same, which keeps the next
blade, or the next scene, from inheriting it.
"""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.boxes import areas, intersections, pairwise_iou
from aero_perception.core.detections import Detections
from aero_perception.core.resizing import fitted_size
from aero_perception.findings.finding import Finding
from aero_perception.findings.pictures import WholePicture
from aero_perception.media.sources import Frame

WORKING_WH = (480, 480)
PATCH_SIDE, PATCH_MARGIN = 24, 6  # pixels of the compared patch; working pixels around the box
SAME_PLACE, SAME_DEFECT = 0.6, 0.85  # correlations: where the flow points, and anywhere nearby
NEARBY = 0.25  # of the frame, for a defect that the flow has lost
MIN_IOU, INSIDE_SHARE = 0.2, 0.6
PATIENCE = 15  # frames of glare or blur that a defect is waited for


@dataclass(eq=False)
class _Track:
    finding: Finding
    xyxy: Floats  # in working pixels
    appearance: Floats
    lost_for: int = 0


class DefectTracker:
    """Tracks defects through the frames of one video or bag, which must come in order."""

    def __init__(self) -> None:
        self._tracks: list[_Track] = []
        self._previous: Image | None = None
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST)

    @property
    def tracked(self) -> set[Finding]:
        """The findings that a later frame may still add to."""
        return {track.finding for track in self._tracks}

    def new_findings(self, frame: Frame, whole: WholePicture, found: Detections) -> list[Finding]:
        """Adds each detection to the finding that it shows again, and returns the rest."""
        size_wh = frame.bgr.shape[1], frame.bgr.shape[0]
        working_wh = np.maximum(fitted_size(size_wh, WORKING_WH), 32).tolist()
        small = cv2.resize(frame.bgr, working_wh, interpolation=cv2.INTER_AREA)
        grey = cv2.cvtColor(small, cv2.COLOR_BGR2GRAY)
        self._advance(grey)
        boxes = found.xyxy * np.tile(np.divide(working_wh, size_wh), 2)
        appearances = [_appearance(grey, box) for box in boxes]
        matches = self._matches(boxes, appearances, max(working_wh))
        new = []
        for row, (box, appearance) in enumerate(zip(boxes, appearances, strict=True)):
            if track := matches.get(row):
                track.finding.add(frame, whole, found[row : row + 1])
                track.xyxy, track.appearance, track.lost_for = box, appearance, 0
            elif not any(_is_piece(box, found.labels[row], other) for other in matches.values()):
                new.append(Finding(frame, whole, found[row : row + 1]))
                self._tracks.append(_Track(new[-1], box, appearance))
        return new

    def _advance(self, grey: Image) -> None:
        previous, self._previous = self._previous, grey
        if previous is None or previous.shape != grey.shape:
            self._tracks = []
        if not self._tracks:
            return
        flow = self._flow.calc(previous, grey, None)  # type: ignore[call-overload]
        for track in self._tracks:
            shift = np.median(flow[_window(track.xyxy, grey)], axis=(0, 1))
            places = [track.xyxy + np.tile(shift, 2), track.xyxy]
            appearances = [_appearance(grey, place) for place in places]
            correlations = [float(appearance @ track.appearance) for appearance in appearances]
            best = int(np.argmax(correlations))
            track.lost_for = 0 if correlations[best] >= SAME_PLACE else track.lost_for + 1
            if not track.lost_for:
                track.xyxy, track.appearance = places[best], appearances[best]
        frame = np.array([[0, 0, grey.shape[1], grey.shape[0]]])
        self._tracks = [
            track
            for track in self._tracks
            if track.lost_for <= PATIENCE and intersections(track.xyxy[None], frame).item() > 0
        ]

    def _matches(self, boxes: Floats, appearances: list[Floats], side: int) -> dict[int, _Track]:
        """Matches detections to tracks greedily, and returns the track of each matched row."""
        fits = np.zeros((len(boxes), len(self._tracks)))
        for column, track in enumerate(self._tracks):
            if track.lost_for:
                correlations = np.array(
                    [appearance @ track.appearance for appearance in appearances]
                )
                near = np.abs(boxes - track.xyxy).max(axis=1) < NEARBY * side
                fits[:, column] = correlations * (near & (correlations >= SAME_DEFECT)) * MIN_IOU
            else:
                overlaps = pairwise_iou(boxes, track.xyxy[None])[:, 0]
                fits[:, column] = overlaps * (overlaps >= MIN_IOU)
        matches = {}
        while fits.any():
            row, column = divmod(int(fits.argmax()), fits.shape[1])
            matches[row], fits[row], fits[:, column] = self._tracks[column], 0, 0
        return matches


def _is_piece(box: Floats, label: str, track: _Track) -> bool:
    """Whether a box is a piece of a tracked defect, as of a long crack that is also seen whole."""
    shared = intersections(box[None], track.xyxy[None]).item()
    return label == track.finding.label and shared >= INSIDE_SHARE * areas(box[None]).item()


def _window(xyxy: Floats, grey: Image) -> tuple[slice, slice]:
    size_wh = np.array(grey.shape[::-1])
    left, top = np.clip(xyxy[:2] - PATCH_MARGIN, 0, size_wh - 1).astype(int)
    right, bottom = np.clip(xyxy[2:] + PATCH_MARGIN, (left + 1, top + 1), size_wh).astype(int)
    return np.s_[top:bottom, left:right]


def _appearance(grey: Image, xyxy: Floats) -> Floats:
    """The box's appearance as a unit vector, so that the product of two is their correlation."""
    size = (xyxy[2:] - xyxy[:2] + 2 * PATCH_MARGIN).round().astype(int).tolist()
    patch = cv2.getRectSubPix(grey, size, ((xyxy[:2] + xyxy[2:]) / 2 - 0.5).tolist())
    small = cv2.resize(patch.astype(np.float32), (PATCH_SIDE,) * 2, interpolation=cv2.INTER_AREA)
    detail = (small - cv2.GaussianBlur(small, (0, 0), PATCH_SIDE / 4)).ravel()
    return detail / max(float(np.linalg.norm(detail)), 1e-3)
