"""What was found at each place, for as long as the picture and the depth there stay the same."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.boxes import pairwise_iou
from aero_perception.picking.assessment import RejectReason
from aero_perception.picking.fitting.fit import Fit
from aero_perception.picking.workspace import Workspace

SAME_PLACE_IOU, SAME_BOX_IOU = 0.4, 0.8
MOST_REMEMBERED = 2000
MARGIN_SHARE = 0.1  # of the box: a part that comes to lie against an end changes the verdict
CELLS = 32  # along the box's longer side, and of two pixels or more
MAX_GREY_CHANGE = 14  # levels in any cell. A move by one pixel changes those on an edge by more.
MAX_DEPTH_CHANGE, MAX_CHANGED_SHARE = 0.001, 0.02  # metres besides the noise; of the cells
RETRY_AFTER = 10  # captures, since noise may have decided against a fit


@dataclass(frozen=True)
class Look:
    """A small copy of what the camera shows in a window."""

    window: Floats  # x0, y0, x1, y1 as shares of the view
    image: Image
    depth: Floats | None

    @classmethod
    def at(cls, space: Workspace, xyxy: Floats) -> Look:
        margin = MARGIN_SHARE * (xyxy[2:] - xyxy[:2]).max() * np.array([-1, -1, 1, 1])
        return cls.of(space, ((xyxy + margin) / np.tile(space.camera.size_wh, 2)).clip(0, 1))

    @classmethod
    def of(cls, space: Workspace, window: Floats) -> Look:
        depth = None if space.on_plane else _shrunk(space.depth, window)
        return cls(window, _shrunk(space.image, window), depth)

    def is_unchanged(self, space: Workspace) -> bool:
        now = Look.of(space, self.window)
        if now.image.shape != self.image.shape:
            return False
        if cv2.norm(now.image, self.image, cv2.NORM_INF) > MAX_GREY_CHANGE:
            return False
        if now.depth is None or self.depth is None or now.depth.shape != self.depth.shape:
            return now.depth is self.depth
        changed = np.abs(now.depth - self.depth) > MAX_DEPTH_CHANGE + 2 * space.depth_noise
        holes = np.count_nonzero(np.isnan(now.depth)) - np.count_nonzero(np.isnan(self.depth))
        # The edges of holes flicker.
        return bool(np.count_nonzero(changed) + abs(holes) / 5 < MAX_CHANGED_SHARE * changed.size)


def _shrunk(whole: Floats, window: Floats) -> Floats:
    x0, y0, x1, y1 = (window * (whole.shape[1::-1] * 2)).astype(int).tolist()
    step = max(2, (x1 - x0) // CELLS, (y1 - y0) // CELLS)
    size = max(1, (x1 - x0) // step), max(1, (y1 - y0) // step)
    x0, y0 = min(x0, whole.shape[1] - 1), min(y0, whole.shape[0] - 1)
    piece = whole[y0 : y0 + step * size[1], x0 : x0 + step * size[0]]
    return cv2.resize(piece, size, interpolation=cv2.INTER_AREA)


@dataclass(frozen=True)
class Finding:
    xyxy: Floats
    label: str
    look: Look
    result: Fit | RejectReason
    capture_number: int


class FitMemory:
    def __init__(self) -> None:
        self.capture_number = 0
        self._findings: list[Finding] = []
        self._boxes = np.zeros((0, 4))
        self._setting: object = None

    def begin_capture(self, space: Workspace) -> None:
        self.capture_number += 1
        setting = space.camera, space.depth_noise, space.on_plane and space.surface
        if setting != self._setting:
            self._findings, self._boxes, self._setting = [], np.zeros((0, 4)), setting

    def recall(
        self, space: Workspace, xyxy: Floats, label: str
    ) -> tuple[Finding | None, Fit | None]:
        """The finding that still holds for this box, and the fit that last lay about there."""
        overlaps = pairwise_iou(xyxy[None], self._boxes)[0]
        rows = np.flatnonzero(overlaps > SAME_PLACE_IOU)
        earlier = None
        for row in rows[np.argsort(-overlaps[rows])].tolist():
            each = self._findings[row]
            is_fit = isinstance(each.result, Fit)
            is_recent = is_fit or self.capture_number - each.capture_number < RETRY_AFTER
            is_same = overlaps[row] > SAME_BOX_IOU and each.label == label
            if is_same and is_recent and each.look.is_unchanged(space):
                return each, None
            if earlier is None and isinstance(each.result, Fit):
                earlier = each.result
        return None, earlier

    def remember(self, findings: list[Finding]) -> None:
        """A capture's. Earlier ones elsewhere are kept, as an arm may only be hiding them."""
        boxes = np.array([each.xyxy for each in findings]).reshape(-1, 4)
        replaced = pairwise_iou(self._boxes, boxes).max(axis=1, initial=0) > SAME_PLACE_IOU
        kept = [each for each, gone in zip(self._findings, replaced, strict=True) if not gone]
        self._findings = [*findings, *kept][:MOST_REMEMBERED]
        self._boxes = np.array([each.xyxy for each in self._findings]).reshape(-1, 4)
