"""Whether a two-finger gripper can come down around each part, and which way it should turn."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.picking.height_map import CELLS_A_SAMPLE, UNKNOWN, HeightMap
from aero_perception.picking.poses import Parts, Poses
from aero_perception.picking.workspace import Workspace

TURNS = np.linspace(0, np.pi, 8, endpoint=False)  # tried for a round part
GRIPPED_SHARE = 0.6  # of a part's thickness: past the middle of a shank
# A hole in depth that is too large to fill in is more likely a part than free space.
MAX_UNKNOWN_SHARE = 0.15
OWN_EDGE_CELLS = 2.2  # how far the map smears the part itself
LEAST_TOLERANCE = 0.4  # noise lifts every obstacle by about this share of what it lifts a floor
MAX_APPROACH = 0.3  # metres: deeper than any bin that fingers reach into
MAX_STOPS = 30  # along it; bounds the time for a steep part beside a high wall
MAX_LEAN = 0.06  # metres: how far beside the parts the map follows a slanting approach
SPARE_ROOM = 0.004  # metres; more than this under the fingertips is no better


@dataclass(frozen=True)
class Gripper:
    """In metres. The fingers close along the part's y."""

    opening: float  # between the open fingers
    finger_width: float  # along the part's x
    finger_thickness: float  # along its y
    grasp_depth: float = 0.003  # how far the fingertips go below the part's top, at most
    finger_gap: float | None = None  # from the part to each finger; None comes down fully open

    @property
    def reach(self) -> float:
        """How far from a part the height map is needed."""
        return self.opening + self.finger_thickness + self.finger_width + MAX_LEAN

    def gaps(self, widths: Floats) -> Floats:
        """From the middle of parts so wide to each finger, as it comes down."""
        return np.minimum(self.opening / 2, widths / 2 + (self.finger_gap or np.inf))

    def depths(self, heights: Floats) -> Floats:
        """From the top of parts so high to the fingertips."""
        return np.minimum(self.grasp_depth, GRIPPED_SHARE * heights)


class FingerClearance(NamedTuple):
    """A row for each part that was asked about."""

    rotations: Floats  # (N, 3, 3): a round part's is turned to where the fingers have most room
    unseen: Flags  # depth does not show where the fingers would go
    blocked: Flags
    spare: Floats  # from 0 to 1: how freely the fingers come down


def finger_clearance(
    parts: Parts,
    rows: Integers,
    space: Workspace,
    gripper: Gripper,
    heights: HeightMap,
    may_turn: bool = True,
) -> FingerClearance:
    unseen, blocked = np.zeros((2, len(rows)), bool)
    room = FingerClearance(parts.poses.rotations[rows], unseen, blocked, np.zeros(len(rows)))
    for elongated, turns in ((True, TURNS[:1]), (False, TURNS if may_turn else TURNS[:1])):
        if (group := parts.elongated[rows] == elongated).any():
            found = _FingerSweep(parts, rows[group], space, gripper, heights).best_of(turns)
            for column, values in zip(room, found, strict=True):
                column[group] = values
    return room


def fingertip_corners(poses: Poses, rows: Integers, gripper: Gripper) -> Floats:
    """(N, 2, 4, 3) in the optical frame: where each finger ends, before it closes."""
    _, widths, heights = poses.sizes[rows].T
    local = np.zeros((len(rows), 2, 4, 3))
    local[..., 0] = gripper.finger_width / 2 * np.array([-1, 1, 1, -1])
    outward = gripper.gaps(widths)[:, None] + gripper.finger_thickness * np.array([0, 0, 1, 1])
    local[..., 1] = outward[:, None] * np.array([[-1], [1]])
    local[..., 2] = -gripper.depths(heights)[:, None, None]
    return poses.positions[rows, None, None] + local @ poses.rotations[rows, None].swapaxes(2, 3)


class _FingerSweep:
    """The gripper around each of some parts, along the workspace's axes."""

    def __init__(
        self, parts: Parts, rows: Integers, space: Workspace, gripper: Gripper, heights: HeightMap
    ) -> None:
        self._space, self._gripper, self._heights = space, gripper, heights
        poses = parts.poses
        self._rotations = space.axes.T @ poses.rotations[rows]
        _, width, thickness = poses.sizes[rows].T
        sunk = gripper.depths(thickness)
        self._tips = poses.positions[rows] @ space.axes - sunk[:, None] * self._rotations[..., 2]
        # Noise lifts the floor into the fingertips only where they reach nearly down to it.
        self._tolerance = np.maximum(
            heights.tolerance - (thickness - sunk), LEAST_TOLERANCE * heights.tolerance
        )[:, None]
        self._gap = gripper.gaps(width)
        # A short bolt's head, twice as wide as its shank, may lie between the fingers.
        own_edge = width * np.where(parts.elongated[rows], 0.95, 0.5)
        self._sweep_from = np.minimum(own_edge + OWN_EDGE_CELLS * heights.cell, self._gap)
        # Nearer than this the map shows the part itself. It widens a neighbour there as much.
        self._sweep_from = np.maximum(self._sweep_from, width / 2 + OWN_EDGE_CELLS * heights.cell)
        self._spacing = CELLS_A_SAMPLE * heights.cell

    def best_of(self, turns: Floats) -> FingerClearance:
        gripper, tolerance = self._gripper, self._tolerance
        cosine, sine = np.cos(turns), np.sin(turns)
        about_z = np.zeros((len(turns), 3, 3))
        about_z[:, 0, 0], about_z[:, 0, 1], about_z[:, 2, 2] = cosine, -sine, 1
        about_z[:, 1, 0], about_z[:, 1, 1] = sine, cosine
        rotations = self._rotations[:, None] @ about_z  # (N, turns, 3, 3)

        # What lies between a finger and the part would be gripped with it, so that counts too.
        outer = np.maximum(self._gap + gripper.finger_thickness, self._sweep_from)
        distances = np.vstack([self._steps(self._sweep_from, outer), outer + 0.5 * self._gap])
        intrusion = self._intrusion(rotations, self._tips[:, None], distances)
        worst = intrusion[:, :-1].max(axis=(0, 1, 2)) - tolerance
        nearby = intrusion[:, -1].max(axis=(0, 1)) > tolerance
        unknown_shares = (intrusion[:, :-1] == UNKNOWN).mean(axis=(1, 2), dtype="f4").max(axis=0)
        unseen, blocked = unknown_shares > MAX_UNKNOWN_SHARE, worst > 0

        crowded = (nearby | blocked) + 2.0 * (blocked | unseen)
        closeness = crowded @ np.cos(turns - turns[:, None]) ** 2
        chosen = np.arange(len(worst)), (closeness + 100 * (blocked | unseen)).round(6).argmin(1)
        rotations, blocked = rotations[chosen], blocked[chosen]
        slanting = ~blocked & (rotations[:, 2, 2] < 1 - 1e-6)
        blocked[slanting] = self._approach_blocked(rotations, slanting)
        spare = (-worst[chosen] / SPARE_ROOM).clip(0, 1) - closeness[chosen] / (2 * len(turns))
        return FingerClearance(
            self._space.axes @ rotations, unseen[chosen], blocked, spare.clip(0, 1)
        )

    def _approach_blocked(self, rotations: Floats, rows: Flags) -> Flags:
        """A part that lies on a slope is approached at a slant, over other ground."""
        rotations, tips = rotations[rows], self._tips[rows]
        if len(tips) == 0:
            return np.zeros(0, bool)
        outward = rotations[..., 2]
        lengths = ((self._heights.highest - tips[:, 2]) / outward[:, 2]).clip(0, MAX_APPROACH)
        lean = (lengths * np.hypot(outward[:, 0], outward[:, 1])).max()
        count = min(math.ceil(lean / (self._gripper.finger_width + self._spacing)) + 1, MAX_STOPS)
        stops = lengths[:, None] * np.linspace(0, 1, count + 1)[1:]
        places = tips[:, None] + stops[..., None] * outward[:, None]
        inner = np.maximum(self._gap, self._sweep_from)[rows]
        outer = np.maximum(self._gap[rows] + self._gripper.finger_thickness, inner)
        fingers = self._steps(inner, outer)
        intrusion = self._intrusion(rotations[:, None], places, fingers)
        return intrusion.max(axis=(0, 1, 2, 4)) > self._tolerance[rows, 0]

    def _steps(self, start: Floats, end: Floats) -> Floats:
        """(steps, N), close enough together to miss nothing."""
        gaps = max(1, math.ceil((end - start).max() / self._spacing))
        return start + (end - start) * (np.arange(gaps + 1) / gaps)[:, None]

    def _intrusion(self, rotations: Floats, tips: Floats, distances: Floats) -> Floats:
        """How far the pile rises above the fingertips, as (2 fingers, distances, across, N, poses).

        The long axes come last, which is what makes NumPy quick here.
        """
        half = np.array([self._gripper.finger_width / 2])
        x = self._steps(-half, half)[:, :, None].astype("f4")
        y = np.array([-distances, distances], "f4")[:, :, None, :, None]
        turned, origin = rotations.astype("f4"), tips.astype("f4")
        east, north, up = (
            origin[..., axis] + turned[..., axis, 0] * x + turned[..., axis, 1] * y
            for axis in range(3)
        )
        flat = (-1, math.prod(up.shape[-2:]))
        return self._heights.at(east.reshape(flat), north.reshape(flat)).reshape(up.shape) - up
