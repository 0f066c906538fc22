"""What was found at each place, for as long as the picture and the depth there stay the same."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.boxes import pairwise_iou
from aero_perception.picking.pose.cad.fit import Fit
from aero_perception.picking.pose.cad.verification import Candidate
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.change import Thumbnail
from aero_perception.picking.scene.workspace import Workspace

SAME_PLACE_IOU, SAME_BOX_IOU = 0.4, 0.8
MOST_REMEMBERED = 2000
RETRY_AFTER = 10  # captures, since noise may have decided against a fit


@dataclass(frozen=True)
class CachedFit:
    xyxy: Floats
    label: str
    thumbnail: Thumbnail
    candidates: Sequence[Candidate] | RejectReason
    capture_number: int
    second_look: Sequence[Candidate] = ()

    @property
    def fit(self) -> Fit | None:
        """The best candidate's fit, whether or not the bin's other parts let it be verified."""
        return None if isinstance(self.candidates, RejectReason) else self.candidates[0].fit


class FitCache:
    def __init__(self) -> None:
        self.capture_number = 0
        self._entries: list[CachedFit] = []
        self._boxes = np.zeros((0, 4))
        self._setting: object = None

    def begin_capture(self, space: Workspace) -> None:
        self.capture_number += 1
        setting = space.camera, space.depth_noise, space.on_plane and space.surface
        if setting != self._setting:
            self._entries, self._boxes, self._setting = [], np.zeros((0, 4)), setting

    def recall(
        self, space: Workspace, xyxy: Floats, label: str
    ) -> tuple[CachedFit | None, Fit | None]:
        """The entry that still holds for this box, and the fit that last lay about there."""
        if not self._entries:
            return None, None
        overlaps = pairwise_iou(xyxy[None], self._boxes)[0]
        rows = np.flatnonzero(overlaps > SAME_PLACE_IOU)
        earlier = None
        for row in rows[np.argsort(-overlaps[rows])].tolist():
            each = self._entries[row]
            is_recent = each.fit or self.capture_number - each.capture_number < RETRY_AFTER
            is_same = overlaps[row] > SAME_BOX_IOU and each.label == label
            if is_same and is_recent and each.thumbnail.is_unchanged(space):
                return each, None
            earlier = earlier or each.fit
        return None, earlier

    def remember(self, entries: list[CachedFit]) -> None:
        """Stores fits. Earlier ones at other places stay, as an arm may only be hiding them."""
        boxes = np.array([each.xyxy for each in entries]).reshape(-1, 4)
        replaced = pairwise_iou(self._boxes, boxes).max(axis=1, initial=0) > SAME_PLACE_IOU
        kept = [each for each, gone in zip(self._entries, replaced, strict=True) if not gone]
        self._entries = [*entries, *kept][:MOST_REMEMBERED]
        self._boxes = np.array([each.xyxy for each in self._entries]).reshape(-1, 4)
