"""Two fingers, which must come down around the part, and may turn to find room."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.parameters import ParameterSource, number, optional_length
from aero_perception.picking.assessment import RejectReason
from aero_perception.picking.height_map import CELLS_A_SAMPLE, UNKNOWN
from aero_perception.picking.tools.body import BODY_SIZES, Body
from aero_perception.picking.tools.finger_adjustments import adjusted_holds
from aero_perception.picking.tools.finger_fit import check_fitted_room, has_exact_view
from aero_perception.picking.tools.scene import Scene
from aero_perception.picking.tools.tool import Holds, Tool

GRIPPER_OPENING = optional_length("gripper_opening", 0.002, 0.5, "Between the open fingers")
FINGER_WIDTH = optional_length("finger_width", 0.0005, 0.1, "A finger's extent along the part")
FINGER_THICKNESS = optional_length(
    "finger_thickness", 0.0002, 0.1, "A finger's extent in the direction in which it closes"
)
FINGER_GAP = optional_length(
    "finger_gap", 0.001, 0.1, "From the part to each finger, if they do not come down fully open"
)
GRASP_DEPTH = number(
    "grasp_depth", 0.003, 0.0002, 0.1, "How far below a part's top to grip", "metres"
)

TURNS = np.linspace(0, np.pi, 8, endpoint=False)  # tried for a round part
GRIPPED_SHARE = 0.6  # of a part's thickness: past the middle of a shank
# A hole in depth that is too large to fill in is more likely a part than free space.
MAX_UNKNOWN_SHARE = 0.15
OWN_EDGE_CELLS = 2.2  # how far the map smears the part itself
LEAST_TOLERANCE = 0.4  # noise lifts every obstacle by about this share of what it lifts a floor
MAX_APPROACH = 0.3  # metres: deeper than any bin that fingers reach into
MAX_STOPS = 30  # along it; bounds the time for a steep part beside a high wall
FINGER_PLAY = 0.002  # metres that the opening must exceed a part by
SPARE_ROOM = 0.004  # metres; more than this under the fingertips is no better
MIN_SHIFT, MAX_SHIFT = 0.001, 0.003  # metres along a shank, where its middle has no room
HEAD_LENGTH = 1.1  # of the shank's width: a socket screw's


@dataclass(frozen=True)
class Gripper(Tool):
    """In metres. The fingers close along the part's y."""

    opening: float  # between the open fingers
    finger_width: float  # along the part's x
    finger_thickness: float  # along its y
    grasp_depth: float = (
        GRASP_DEPTH.default
    )  # how far the fingertips go below the part's top, at most
    finger_gap: float | None = None  # from the part to each finger; None comes down fully open
    body: Body | None = None

    SIZES = (GRIPPER_OPENING, FINGER_WIDTH, FINGER_THICKNESS)
    OPTIONS = (FINGER_GAP, GRASP_DEPTH, *BODY_SIZES)
    uses_grips = True

    @classmethod
    def from_parameters(cls, parameters: ParameterSource) -> Gripper:
        opening, width, thickness = (parameters[setting] or 0 for setting in cls.SIZES)
        options = parameters[GRASP_DEPTH], parameters[FINGER_GAP], Body.from_parameters(parameters)
        return cls(opening, width, thickness, *options)

    @property
    def tip_reach(self) -> float:
        return self.opening + self.finger_thickness + self.finger_width

    def propose(self, scene: Scene) -> Holds:
        parts, rows = scene.parts, scene.rows
        holds = Holds.at_poses(scene, rows)
        too_wide = parts.poses.sizes[rows, 1] + FINGER_PLAY > self.opening
        if scene.in_view.may_adjust:
            adjusted = adjusted_holds(scene, holds[~too_wide], self)
            return Holds.joined([adjusted, holds.rejecting(holds.free, RejectReason.NO_ROOM)])
        holds = holds.rejecting(parts.tilts[rows] > scene.max_tilt, RejectReason.TOO_STEEP)
        holds = holds.rejecting(too_wide, RejectReason.TOO_WIDE)
        if scene.in_view.fits or scene.space.on_plane:
            return holds
        return Holds.joined(
            [holds, *self._shifted(scene, holds[holds.free & parts.elongated[rows]])]
        )

    def _shifted(self, scene: Scene, holds: Holds) -> Iterator[Holds]:
        """Along the shank, to each side, so far that the middle is still between the fingers."""
        lengths, widths, _ = scene.parts.poses.sizes[holds.rows].T
        half = self.finger_width / 2
        off_head = lengths / 2 - HEAD_LENGTH * widths - half
        off_tip = np.where(scene.parts.direction_known[holds.rows], lengths / 2 - half, off_head)
        for sign, free_length in ((1, off_tip), (-1, off_head)):
            shifts = np.minimum(free_length, min(half, MAX_SHIFT))
            positions = holds.positions + sign * shifts[:, None] * holds.rotations[..., 0]
            yield replace(holds, positions=positions)[shifts > MIN_SHIFT]

    def check_room(self, scene: Scene, holds: Holds) -> Holds:
        if has_exact_view(scene):
            return check_fitted_room(scene, holds, self)
        # A fitted part comes with each of its grips, which must stay as they are.
        may_turn = ~scene.parts.elongated[holds.rows] & (not scene.in_view.fits)
        groups = (holds[~may_turn], TURNS[:1]), (holds[may_turn], TURNS)
        return Holds.joined(
            [
                _FingerSweep(scene, some, self).best_of(turns)
                for some, turns in groups
                if len(some.rows)
            ]
        )

    def tip_outlines(self, positions: Floats, rotations: Floats, sizes: Floats) -> Floats:
        """The four corners of each finger, before it closes."""
        _, widths, heights = sizes.T
        local = np.zeros((len(sizes), 2, 4, 3))
        local[..., 0] = self.finger_width / 2 * np.array([-1, 1, 1, -1])
        outward = self.gaps(widths)[:, None] + self.finger_thickness * np.array([0, 0, 1, 1])
        local[..., 1] = outward[:, None] * np.array([[-1], [1]])
        local[..., 2] = -self.depths(heights)[:, None, None]
        return positions[:, None, None] + local @ rotations[:, None].swapaxes(2, 3)

    def gaps(self, widths: Floats) -> Floats:
        """From the middle of parts so wide to each finger, as it comes down."""
        return np.minimum(self.opening / 2, widths / 2 + (self.finger_gap or np.inf))

    def depths(self, heights: Floats) -> Floats:
        """From the top of parts so high to the fingertips."""
        return np.minimum(self.grasp_depth, GRIPPED_SHARE * heights)


class _FingerSweep:
    """The gripper around each of some parts, along the workspace's axes."""

    def __init__(self, scene: Scene, holds: Holds, gripper: Gripper) -> None:
        space, parts, heights, rows = scene.space, scene.parts, scene.heights, holds.rows
        self._space, self._gripper, self._heights, self._holds = space, gripper, heights, holds
        self._rotations = space.axes.T @ holds.rotations
        shifts = (holds.positions - parts.poses.positions[rows]) * holds.rotations[..., 0]
        self._central = np.abs(shifts.sum(axis=1)) < MIN_SHIFT
        _, width, thickness = parts.poses.sizes[rows].T
        sunk = gripper.depths(thickness)
        self._tips = holds.positions @ space.axes - sunk[:, None] * self._rotations[..., 2]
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

    def best_of(self, turns: Floats) -> Holds:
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
        scores = spare.clip(0, 1) * self._central  # so that a shifted hold is the second choice
        holds = replace(self._holds, rotations=self._space.axes @ rotations, scores=scores)
        holds = holds.rejecting(blocked, RejectReason.NO_ROOM)
        return holds.rejecting(unseen[chosen], RejectReason.UNSEEN)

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
