"""Finds the taught bin again after a nudge or a move of the camera, and never another for it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import GeometryError
from aero_perception.geometry.image_regions import sample_depth
from aero_perception.picking.bin.background import Background
from aero_perception.picking.bin.finding import FoundBin, find_bins
from aero_perception.picking.bin.landmarks import (
    FLOOR,
    MAX_SEEN_THROUGH,
    MIN_TOLERANCE,
    POINTS_A_GROUP,
    RIM_WIDTH,
    Landmarks,
    Surroundings,
    View,
)
from aero_perception.picking.bin.model import UNMOVED, WALL_ERROR, BinBox, within

NUDGE_SHARE = 1 / 3  # of its shorter side: so near a place, no bin beside it can be meant
SIZE_SHARE = 0.05  # by which two measurements of one bin differ at most
CLEAR_GAIN = 1.1  # in matched landmarks
_QUARTER_TURN = np.array([[0.0, -1, 0], [1, 0, 0], [0, 0, 1]])
_SIDES_AFTER_TURN = [2, 3, 1, 0]

GONE = "the taught bin is gone, covered, or too far out of view"
AMBIGUOUS = (
    "the taught bin cannot be told from the bins like it: move the camera back to where the bin "
    "was last found, or teach it again"
)
CAMERA_MOVED = (
    "and the table has moved with it: unless the camera is on the arm, it has been bumped or its "
    "depth has drifted, so check the robot's calibration"
)


class BinPose(NamedTuple):
    """Where the bin is in one capture, and so where to search."""

    box: BinBox | None
    roi: tuple[int, ...] | None
    followed: bool = False  # the bin was found in this capture, and is not only taken as given
    fault: str = ""  # why a bin that is to be followed was not found
    displacement: str = ""  # how far it is from its taught place, if it has moved


class BinFollower:
    """Follows a taught bin. `neighbours` are the (x, y) of the bins like it, in its own frame."""

    def __init__(
        self, taught: BinBox, background: Background | None, neighbours: tuple[float, ...]
    ) -> None:
        self.setup = taught, background, neighbours
        self._box, self._landmarks = taught, Landmarks.of(taught, background)
        self._last_seen: View | None = None
        self._camera_moved = False

    def find(self, view: View, depth_noise: float) -> BinBox:
        """The bin's pose in this view. Raises GeometryError if it is not there."""
        if not self._is_still(view, depth_noise):
            box = self._search(view)
            limit = max(UNMOVED, 1.5 * depth_noise)
            # Values that stay the same keep the roi still, and make a snapshot repeat exactly.
            same = (old for old in (self.setup[0], self._box) if old.distance_to(box) < limit)
            if (box := next(same, box)) != self._box:
                self._camera_moved = box != self.setup[0] and self._table_moved(view, box)[0]
            self._box, self._rim_depths = box, self._depths_at_rim(view, box)
        self._last_seen = view
        return self._box

    @property
    def displacement(self) -> str:
        if (box := self._box) == (taught := self.setup[0]):
            return ""
        shift = 1000 * np.linalg.norm(np.subtract(box.floor_centre, taught.floor_centre))
        angle = np.degrees(np.arccos(min((np.trace(box.axes.T @ taught.axes) - 1) / 2, 1)))
        said = f"the bin is {shift:.0f} mm and {angle:.1f} degrees from its taught place"
        return f"{said}, {CAMERA_MOVED}" if self._camera_moved else said

    def _depths_at_rim(self, view: View, box: BinBox) -> Floats:
        pixels = view.camera.project(box.to_optical_frame(self._landmarks.points))
        return sample_depth(view.depth, view.camera.size_wh, *pixels.T).ravel()

    def _is_still(self, view: View, depth_noise: float) -> bool:
        """Whether the walls read as they did when the bin was found. It takes 0.2 ms."""
        if self._last_seen is None:
            return False
        landmarks, tolerance = self._landmarks, max(MIN_TOLERANCE, 4 * depth_noise)
        expected = self._box.to_optical_frame(landmarks.points)[:, 2]
        watched = np.abs(self._rim_depths - expected) < RIM_WIDTH + tolerance
        farther = self._depths_at_rim(view, self._box) - self._rim_depths
        same, covered = np.abs(farther) < tolerance, farther < -2 * RIM_WIDTH - tolerance
        changed = landmarks.shares(~same & ~covered, watched)[:FLOOR]
        in_place = landmarks.shares(same, watched) > MAX_SEEN_THROUGH
        return changed.max() < MAX_SEEN_THROUGH / 2 and landmarks.pin_down(in_place)

    def _search(self, view: View) -> BinBox:
        old, landmarks = self._box, self._landmarks
        nudged = view.aligned(old, landmarks)
        # In a row of its like, what seems a nudge may be a move of the camera to the next one.
        if nudged and nudged.distance_to(old) < (UNMOVED if self.setup[2] else RIM_WIDTH):
            return nudged
        poses = twins_in(view, old, landmarks, [nudged] if nudged else [])
        offsets = [*np.reshape(self.setup[2], (-1, 2))]
        if self._last_seen is not None and poses:
            offsets += neighbour_offsets(self._last_seen, old, landmarks)

        def is_in_row(pose: BinBox) -> bool:
            return all(any(_is_at(other, pose, offset) for other in poses) for offset in offsets)

        if offsets and len(in_row := list(filter(is_in_row, poses))) == 1:
            return in_row[0]
        # Under an arm or a bin on top, it may still be where it was, whatever else is in view.
        is_vacant = view.is_vacant(old, landmarks)
        # If the camera has moved, then the bin is the one that the table has moved with.
        carried = [pose for pose in poses if self._table_moved(view, pose)[not is_vacant]]
        carried = carried or [
            pose for pose in poses if is_vacant and self._has_its_parts(view, pose)
        ]
        if len(carried) == 1:
            return carried[0]
        poses = [pose for pose in poses if not any(_is_at(pose, old, each) for each in offsets)]
        if near := [pose for pose in poses if _is_at(pose, old, np.zeros(2))]:
            return near[0]
        if is_vacant and len(poses) == 1 and not offsets:
            return poses[0]
        raise GeometryError(AMBIGUOUS if poses and is_vacant else GONE)

    def _has_its_parts(self, view: View, box: BinBox) -> bool:
        """Whether the parts that last lay in the bin now lie in that pose, and did not before."""
        if (seen := self._last_seen) is None:
            return False
        points = self._box.to_own_frame(seen.cloud.points[seen.cloud.known])
        parts = points[
            within(points, box.half_size - RIM_WIDTH) & (points[:, 2] > 2 * seen.tolerance)
        ]
        before, now = (each.agreement(box, parts).matched.sum() for each in (seen, view))
        return bool(now > max(2 * before, 0.8 * len(parts), POINTS_A_GROUP / 2))

    def _table_moved(self, view: View, box: BinBox) -> tuple[bool, bool]:
        """Whether the surroundings moved with the bin to that pose: probably, and certainly."""
        old, background = self._box, self.setup[1]
        if (seen := self._last_seen) is not None:
            around = Surroundings.of(old, old.to_own_frame(seen.cloud.points), seen.colours)
        elif background is not None:
            around = Surroundings.of(old, background.points, background.colours)
        else:
            return False, False
        before, after = (view.shows_surroundings(each, around) for each in (old, box))
        gained, lost = (after & ~before).sum(), (before & ~after).sum()
        return gained > 3 * lost + len(after) / 30, after.sum() > 8 * before.sum() + len(after) / 8


def twins_in(view: View, box: BinBox, landmarks: Landmarks, known: list[BinBox]) -> list[BinBox]:
    """The `known` poses, and `box` moved onto each other bin of its shape that is in view."""
    poses = list(known)
    for found in find_bins(view.cloud):
        starts = sorted(
            _starting_poses(found, box), key=lambda s: -np.trace(s[0].axes.T @ box.axes)
        )
        pose = next(filter(None, (_refined(view, landmarks, *each) for each in starts)), None)
        if pose is not None:
            poses = [other for other in poses if not _is_at(pose, other, np.zeros(2))] + [pose]
    return poses


def neighbour_offsets(view: View, box: BinBox, landmarks: Landmarks) -> list[Floats]:
    """The (x, y) of each other bin of the same shape, in the frame of `box`."""
    others = [p for p in twins_in(view, box, landmarks, []) if not _is_at(p, box, np.zeros(2))]
    return [box.to_own_frame(np.array(other.floor_centre))[:2] for other in others]


def _starting_poses(found: FoundBin, box: BinBox) -> Iterator[tuple[BinBox, bool]]:
    """`box` with its rim on the found one's, and whether the two measure the same."""
    seen, axes = found.box, found.box.axes
    edges, rise = np.where(found.walls_seen, seen.rim_edges, np.nan), seen.size[2] - box.size[2]
    tolerances = np.maximum(2 * WALL_ERROR, SIZE_SHARE * np.array(box.size))
    for _ in range(4):
        shifts = (edges - box.rim_edges).reshape(2, 2) * [-1, 1]
        errors = np.abs([*(shifts[:, 1] - shifts[:, 0]), rise * found.floor_seen]) / tolerances
        if np.isfinite(shifts).any(axis=1).all() and not (errors[:2] > 3).any():
            centre = seen.floor_centre + axes @ np.append(np.nanmean(shifts, axis=1), rise)
            yield box.placed(centre, axes), np.isfinite(errors[:2]).any() and not (errors > 1).any()
        axes, edges = axes @ _QUARTER_TURN, edges[_SIDES_AFTER_TURN]


def _refined(view: View, landmarks: Landmarks, start: BinBox, fits: bool) -> BinBox | None:
    """Refines a pose by ICP, unless the bin was rotated or swapped, and so has other landmarks."""
    aligned = view.aligned(start, landmarks)
    if not (fits and aligned):
        return start if fits else aligned
    # From a new side, hidden landmarks drag the alignment, so it must be clearly better.
    before, after = (view.agreement(b, landmarks.points).matched.sum() for b in (start, aligned))
    return aligned if after > CLEAR_GAIN * before else start


def _is_at(other: BinBox, box: BinBox, offset: Floats) -> bool:
    """Whether a bin stands about there in the frame of `box`, and is not stacked on one there."""
    *place, rise = box.to_own_frame(np.array(other.floor_centre))
    is_near = np.linalg.norm(place - offset) < NUDGE_SHARE * min(box.size[:2])
    return bool(is_near and rise < RIM_WIDTH)
