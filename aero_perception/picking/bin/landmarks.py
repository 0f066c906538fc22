"""Points that are known in the bin's frame, and whether a capture shows them at some pose."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image, Integers
from aero_perception.core.camera_model import CameraModel
from aero_perception.geometry.morphology import local_range
from aero_perception.geometry.sampling import sample
from aero_perception.picking.bin.background import CHANGE_LEVELS, CHANGE_SHARE, Background
from aero_perception.picking.bin.cloud import Cloud
from aero_perception.picking.bin.model import SIDES, BinBox, within

FLOOR = len(SIDES)  # the group of the floor's landmarks, after those of the walls
POINTS_A_GROUP = 120
RIM_WIDTH = 0.008  # metres: what lies further out may be a neighbour's
MIN_TOLERANCE = 0.002  # metres by which two views of one edge differ
# Of a wall's landmarks in view: what must be matched, and what may be seen through.
MIN_MATCHED, MAX_SEEN_THROUGH = 0.5, 0.2
# The reach of each round of iterative closest points, in tolerances.
ICP_GATES = np.geomspace(10, 1, 40)


class Landmarks(NamedTuple):
    points: Floats  # (N, 3) in the bin's frame
    groups: Integers  # the wall of each, or FLOOR

    @classmethod
    def of(cls, box: BinBox, background: Background | None) -> Landmarks:
        """Samples the floor and the upper half of each taught wall, or else the model's rim."""
        rng = np.random.default_rng(0)
        taught = np.empty((0, 3)) if background is None else background.points[background.taught]
        beyond = box.beyond_rim(taught)
        groups = []
        for wall, ((axis, sign), height) in enumerate(zip(SIDES, box.heights, strict=True)):
            own = (beyond.argmax(axis=1) == wall) & (beyond[:, wall] < RIM_WIDTH)
            own &= (taught[:, 2] > height / 2) & (taught[:, 2] < height + RIM_WIDTH)
            points = rng.permutation(taught[own])[:POINTS_A_GROUP]
            if not len(taught) or np.isnan(taught[:, 2]).all():
                points = np.full((POINTS_A_GROUP, 3), height)
                points[:, axis] = sign * (box.rim_edges[wall] + MIN_TOLERANCE / 4)
                points[:, 1 - axis] = np.linspace(-0.7, 0.7, len(points)) * box.half_size[1 - axis]
            groups.append(points)
        # A tape measure's error lower, since all that they test is that nothing is seen below.
        floor = rng.uniform(-0.7, 0.7, (POINTS_A_GROUP, 3)) * [*box.half_size, 0] - [
            0,
            0,
            RIM_WIDTH,
        ]
        groups.append(floor)
        return cls(np.vstack(groups), np.repeat(range(len(groups)), [len(each) for each in groups]))

    def shares(self, flags: Flags, among: Flags) -> Floats:
        """For each group, the share of the chosen landmarks that are flagged."""
        flagged, chosen = (
            np.bincount(self.groups, each, FLOOR + 1) for each in (flags & among, among)
        )
        return flagged / chosen.clip(POINTS_A_GROUP / 10)

    def pin_down(self, in_place: Flags) -> bool:
        """Whether the walls that are in place fix the bin. A pair is blind to a move along it."""
        was_taught = np.bincount(self.groups, minlength=FLOOR)[:FLOOR] > POINTS_A_GROUP / 10
        return bool(
            (
                in_place[:FLOOR].reshape(2, 2).any(axis=1) >= was_taught.reshape(2, 2).any(axis=1)
            ).all()
        )


class Surroundings(NamedTuple):
    """What lies around the bin, which tells a moved camera from a moved bin."""

    points: Floats  # (N, 3) in the bin's frame
    greys: Floats

    @classmethod
    def of(cls, box: BinBox, points: Floats, colours: Image) -> Surroundings:
        """Samples the surroundings from (rows, columns, 3) points in the bin's frame."""
        around = np.isfinite(points[..., 2])
        around &= ~within(points, box.rim_edges.reshape(2, 2).max(axis=1) + 3 * RIM_WIDTH)
        some = np.s_[:: 1 + int(around.sum()) // (20 * POINTS_A_GROUP)]
        return cls(points[around][some], cv2.cvtColor(colours, cv2.COLOR_BGR2GRAY)[around][some])


class Agreement(NamedTuple):
    """What a capture says of each landmark. One with none of these is covered, or has no depth."""

    in_view: Flags
    matched: Flags
    seen_through: Flags


@dataclass(frozen=True)
class View:
    """One capture, to compare landmarks with."""

    camera: CameraModel
    depth: Floats
    image: Image

    @cached_property
    def cloud(self) -> Cloud:
        return Cloud.of(self.depth, self.camera)

    @property
    def tolerance(self) -> float:
        return max(MIN_TOLERANCE, 1.5 * self.cloud.tolerance, self.cloud.cell)

    @cached_property
    def colours(self) -> Image:
        return cv2.resize(self.image, self.cloud.known.shape[::-1], interpolation=cv2.INTER_AREA)

    @cached_property
    def _depth_range(self) -> tuple[Floats, Floats]:
        return local_range(self.cloud.points[..., 2], 3)

    def _read(self, cells: Floats, points: Floats) -> Floats:
        pixels = self.camera.project(points.clip((-np.inf, -np.inf, 1e-3)))
        return sample(cells, *self.cloud.cells_at(pixels).T).ravel()

    def agreement(self, box: BinBox, points: Floats) -> Agreement:
        points = box.to_optical_frame(points)
        nearest, farthest = (self._read(each, points) - points[:, 2] for each in self._depth_range)
        in_view, tolerance = ~np.isnan(nearest), self.tolerance
        known = np.abs(nearest) < 1e3
        matched = known & (nearest < tolerance) & (farthest > -tolerance)
        return Agreement(in_view, matched, known & (nearest > 2 * tolerance))

    def shows_surroundings(self, box: BinBox, around: Surroundings) -> Flags:
        """Which of those points have their depth and their brightness, with the bin there."""
        greys = cv2.cvtColor(self.colours, cv2.COLOR_BGR2GRAY).astype(np.float32)
        points = box.to_optical_frame(around.points)
        darkest, brightest = (self._read(each, points) for each in local_range(greys, 3))
        alike = around.greys > (1 - CHANGE_SHARE) * darkest - CHANGE_LEVELS
        alike &= around.greys < (1 + CHANGE_SHARE) * brightest + CHANGE_LEVELS
        return alike & self.agreement(box, around.points).matched

    def is_vacant(self, box: BinBox, landmarks: Landmarks) -> bool:
        """Whether the camera sees through a wall or the floor, so that the bin is not there."""
        in_view, _, seen_through = self.agreement(box, landmarks.points)
        return bool(landmarks.shares(seen_through, in_view).max() > MAX_SEEN_THROUGH)

    def aligned(self, box: BinBox, landmarks: Landmarks) -> BinBox | None:
        """The nearest pose in which the walls' landmarks lie on the depth, if the bin is there."""
        from scipy.spatial import KDTree  # slow to import, and a bin that stands still needs none

        source, gates = landmarks.points[landmarks.groups < FLOOR], ICP_GATES * self.tolerance
        cloud = box.to_own_frame(self.cloud.points[self.cloud.known])
        near = within(cloud, box.rim_edges.reshape(2, 2).max(axis=1) + gates[0])
        cloud = cloud[near & (cloud[:, 2] > box.heights.min() / 4)]
        tree, rotation, shift = KDTree(cloud, balanced_tree=False), np.eye(3), np.zeros(3)
        for gate in gates:
            distances, rows = tree.query(source @ rotation.T + shift, distance_upper_bound=gate)
            if (paired := distances < gate).sum() < POINTS_A_GROUP / 2:
                return None
            rotation, shift = _rigid_fit(source[paired], cloud[rows[paired]])
        moved = box.placed(box.to_optical_frame(shift), box.axes @ rotation)
        on_walls = np.append(paired, np.zeros(POINTS_A_GROUP, bool))
        shares = landmarks.shares(on_walls, self.agreement(moved, landmarks.points).in_view)
        is_there = landmarks.pin_down(shares > MIN_MATCHED) and not self.is_vacant(moved, landmarks)
        return moved if is_there and self._stands_out(moved, landmarks) else None

    def _stands_out(self, box: BinBox, landmarks: Landmarks) -> bool:
        """Whether the camera sees below the rim, inside or around it.

        A rim alone fits any table.
        """
        level = landmarks.points[landmarks.groups == FLOOR] * [2, 2, 0] + [0, 0, box.size[2]]
        in_view, _, seen_through = self.agreement(box, level)
        return bool(seen_through.sum() > MAX_SEEN_THROUGH / 2 * in_view.sum())


def _rigid_fit(source: Floats, target: Floats) -> tuple[Floats, Floats]:
    """The rotation and the shift that take one set of points closest to the other (Kabsch)."""
    start, end = source.mean(axis=0), target.mean(axis=0)
    left, _, right = np.linalg.svd((target - end).T @ (source - start))
    rotation = left * [1, 1, np.linalg.det(left @ right)] @ right
    return rotation, end - rotation @ start
