"""Finds the taught bin again, after a nudge or a move of the camera."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import GeometryError
from aero_perception.picking.bins.blind_spots import floor_picture
from aero_perception.picking.bins.cloud import Cloud
from aero_perception.picking.bins.finding import find_bins
from aero_perception.picking.bins.matching import fitting_poses, offset_of
from aero_perception.picking.bins.rim_watch import RimWatch
from aero_perception.picking.workspace import BinBox, Workspace

UNMOVED = 0.0015  # metres at its corners: as much as two measurements differ
NUDGE_SHARE = 1 / 3  # of its shorter side: so near a place, no bin beside it can be meant
MIN_LIKENESS, LIKENESS_MARGIN = 0.6, 0.2  # correlations of the contents' pictures

GONE = "the taught bin is gone, covered, or too far out of view"
AMBIGUOUS = (
    "the taught bin cannot be told from the bins like it: move the camera back to where the bin "
    "was last found, or teach it again"
)


class BinFollower:
    """`neighbours` are the (x, y) of the bins like it, in its own frame."""

    def __init__(self, taught: BinBox, neighbours: tuple[float, ...] = ()) -> None:
        self.taught, self.neighbours = taught, neighbours
        self._offsets = np.reshape(neighbours, (-1, 2))
        self._box = taught
        self._rim: RimWatch | None = None
        self._last_seen: Workspace | None = None

    def find(self, space: Workspace) -> BinBox:
        """Raises GeometryError if it is not there."""
        if self._rim is None or not self._rim.is_still(space):
            self._search(space)
        self._last_seen = replace(space, bin=self._box)
        return self._box

    def _search(self, space: Workspace) -> None:
        cloud = Cloud.of(space.depth, space.camera)
        poses = fitting_poses(find_bins(cloud), self._box)
        elsewhere = [pose for pose in poses if not self._is_neighbour(pose, self._box)]
        if (box := self._choose(poses, elsewhere, space)) is not None:
            # Values that stay the same keep the roi still, and make a snapshot repeat exactly.
            self._box = next((old for old in (self.taught, self._box) if _same(old, box)), box)
            self._rim = RimWatch.of(self._box, cloud, space)
        # An arm across the bin spoils its outline, and leaves the rest of its rim in place.
        elif self._rim is None and (rim := RimWatch.of(self._box, cloud, space)).walls_in_place > 2:
            self._rim = rim
        elif self._rim is None or not self._rim.is_still(space, holes_count=False):
            raise GeometryError(AMBIGUOUS if elsewhere else GONE)

    def _choose(
        self, poses: list[BinBox], elsewhere: list[BinBox], space: Workspace
    ) -> BinBox | None:
        """By its place in the row, by its contents, or by having hardly moved."""
        if len(poses) == 1 and not self.neighbours:
            return poses[0]
        in_row = [
            pose
            for pose in poses
            if sum(self._is_neighbour(other, pose) for other in poses) == len(self._offsets) > 0
        ]
        if len(in_row) == 1:
            return in_row[0]
        if self._last_seen is not None and poses:
            now = np.array([_contents(replace(space, bin=pose)) for pose in poses])
            likeness = now @ _contents(self._last_seen)
            best = int(likeness.argmax())
            rivals = np.delete(likeness, best).tolist()
            if poses[best] not in elsewhere:  # it may look just as the neighbour did
                rivals.append(now[best] @ _contents(replace(self._last_seen, bin=poses[best])))
            if likeness[best] > max(MIN_LIKENESS, max(rivals, default=0) + LIKENESS_MARGIN):
                return poses[best]
        return next((pose for pose in elsewhere if self._is_at(pose, self._box, np.zeros(2))), None)

    def _is_neighbour(self, other: BinBox, box: BinBox) -> bool:
        return any(self._is_at(other, box, offset) for offset in self._offsets)

    def _is_at(self, other: BinBox, box: BinBox, offset: Floats) -> bool:
        apart = np.linalg.norm(offset_of(other, box) - offset)
        return bool(apart < NUDGE_SHARE * min(box.size[:2]))


def _same(first: BinBox, second: BinBox) -> bool:
    return bool(np.linalg.norm(first.rim_corners - second.rim_corners, axis=1).max() < UNMOVED)


def _contents(space: Workspace) -> Floats:
    """A unit vector of the picture's detail, in the bin's frame. Light and shade are left out."""
    grey = floor_picture(space).mean(axis=2)
    detail = cv2.GaussianBlur(grey, (0, 0), 1.5) - cv2.GaussianBlur(grey, (0, 0), 5)
    return detail.ravel() / (np.linalg.norm(detail) + 1e-6)
