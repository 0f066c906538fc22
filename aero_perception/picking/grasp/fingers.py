"""Two fingers, which come down around the part and close along its y."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import compress, product
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.parameters import ParameterSource, optional_length
from aero_perception.picking.grasp.body import BODY_SIZES, Body
from aero_perception.picking.grasp.candidates import Grasps, rotations_about
from aero_perception.picking.grasp.depth_grips import depth_grasps
from aero_perception.picking.grasp.grips import at_surfaces, placed_grips
from aero_perception.picking.grasp.mesh_grips import flanks, mesh_grasps, suited_grips
from aero_perception.picking.grasp.tool import PLAY, Tool
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.solids import SMEAR, Solid
from aero_perception.shapes.grips import ELONGATED, Grip

if TYPE_CHECKING:
    from aero_perception.shapes.part_model import PartModel

GRIPPER_OPENING = optional_length("gripper_opening", 0.002, 0.5, "The gap between the open fingers")
FINGER_WIDTH = optional_length("finger_width", 0.0005, 0.1, "A finger's extent along the part")
FINGER_THICKNESS = optional_length(
    "finger_thickness", 0.0002, 0.1, "A finger's extent in the direction in which it closes"
)
FINGER_GAP = optional_length(
    "finger_gap",
    0.001,
    0.1,
    "The gap from the part to each finger, if they do not come down fully open",
)
GRASP_DEPTH = optional_length(
    "grasp_depth", 0.0002, 0.1, "How far below a part's top to grip; unset, past its widest line"
)

GRIPPED_SHARE = 0.6  # of a part's thickness: past the middle of a shank
USUAL_DEPTH = 0.003  # metres: enough to hold a flat flank
GROUND_PLAY = 0.0005  # metres above the ground, beside a part too thin for depth to measure
FINGER_PLAY = 0.002  # metres that the opening must exceed a part by
MIN_SHIFT, MAX_SHIFT = 0.001, 0.003  # metres along a shank, where its middle has no room
STATIONS = np.array(
    [0, 1, -1, 0.33, -0.33, 0.67, -0.67]
)  # shares of the way from its middle to its ends
HEAD_LENGTH = 1.1  # of the shank's width: a socket screw's
# In radians: about z for a round part, about a shank, and about the closing line.
YAWS = np.linspace(0, np.pi, 8, endpoint=False)
ROLLS = np.array([0.25, -0.25, 0.5, -0.5])
PITCHES, MAX_PITCHED_TILT = (0.0, 0.3, -0.3, 0.6, -0.6), 1.2
SLIDES = (0.0, 0.3, -0.3)  # of a finger's width, so that the contact stays on its pad
DETOUR_COST = 0.3  # of a grasp that is not straight down onto the middle of its grip


@dataclass(frozen=True)
class Gripper(Tool):
    """A parallel gripper, with its sizes in metres."""

    opening: float  # between the open fingers
    finger_width: float  # along the part's x
    finger_thickness: float  # along its y
    grasp_depth: float | None = None  # how far the fingertips go below the part's top, at most
    finger_gap: float | None = None  # from the part to each finger; None comes down fully open
    body: Body | None = None

    SIZES = (GRIPPER_OPENING, FINGER_WIDTH, FINGER_THICKNESS)
    OPTIONS = (FINGER_GAP, GRASP_DEPTH, *BODY_SIZES)
    REASONS: ClassVar = {"fingers": (RejectReason.NO_ROOM, RejectReason.UNSEEN)}
    TOOL_ANGLES = (0.0, np.pi)
    uses_grips = True

    @classmethod
    def from_parameters(cls, parameters: ParameterSource) -> Gripper:
        opening, width, thickness = (parameters[setting] or 0 for setting in cls.SIZES)
        options = parameters[GRASP_DEPTH], parameters[FINGER_GAP], Body.from_parameters(parameters)
        return cls(opening, width, thickness, *options)

    def spans(self, sizes: Floats) -> Flags:
        """Whether it opens wide enough for parts of those (..., 3) sizes."""
        return sizes[..., 1] + FINGER_PLAY <= self.opening

    def gaps(self, sizes: Floats) -> Floats:
        """The distance from the middle of parts of those (..., 3) sizes to each open finger."""
        return np.minimum(self.opening / 2, sizes[..., 1] / 2 + (self.finger_gap or np.inf))

    def depths(self, sizes: Floats) -> Floats:
        """How far below such parts' tops the fingertips go.

        By default they pass a shank's middle.
        """
        length, width, height = sizes[..., 0], sizes[..., 1], sizes[..., 2]
        usual = np.where(length > ELONGATED * width, GRIPPED_SHARE * width, 0).clip(USUAL_DEPTH)
        deepest = np.minimum(GRIPPED_SHARE * height, height - GROUND_PLAY)
        return np.minimum(self.grasp_depth or usual, deepest)

    def candidates(self, poses: PoseEstimates, rows: list[int], max_tilt: float) -> Grasps:
        up, fits = poses.space.up, poses.fits
        detected = [row for row in rows if row not in fits and row not in poses.objects]
        found = Grasps.joined(
            *(depth_grasps(self, poses, row) for row in rows if row in poses.objects),
            *(mesh_grasps(self, row, fits[row], up, max_tilt) for row in rows if row in fits),
            self._on_surfaces(poses, detected, max_tilt) if detected else Grasps.none(),
        )
        found = self._suited(found, up, max_tilt)
        if poses.space.on_plane:
            return found
        rolled = self._suited(
            _rolled(found[found.free & np.isin(found.rows, list(fits))]), up, max_tilt
        )
        return Grasps.joined(found, rolled[rolled.free])

    def last_resorts(self, poses: PoseEstimates, blocked: Grasps, max_tilt: float) -> Grasps:
        """Further candidates: a verified part's spare grips, and all grips pitched and slid.

        Without a mesh, the pose's x must stay on the part's axis, so the hand only rolls about
        a shank and moves along it, to get past a detected neighbour.
        """
        up, fits, rows = poses.space.up, poses.fits, blocked.rows.tolist()
        if poses.space.on_plane:
            return Grasps.none()
        measured = set(compress(poses.proposals.ids, poses.parts.poses.located))
        pairs = zip(rows, blocked.blockers, strict=True)
        crowded = [row for row, by in pairs if by and by.part_id in measured and row not in fits]
        shanks = np.array([row for row in crowded if poses.parts.elongated[row]], int)
        along = self._along_shanks(poses, shanks, STATIONS, np.inf)
        placed = Grasps.joined(
            *(
                placed_grips(row, fit, grips, up, MAX_PITCHED_TILT)
                for row in rows
                if (fit := fits.get(row))
                and not fit.model.own_grips
                and (grips := suited_grips(self, fit.model).named + fit.model.spare_grips)
            )
        )
        placed = self._suited(Grasps.joined(placed, _rolled(placed)), up, MAX_PITCHED_TILT)
        placed = placed[placed.free]
        x, _, z = (up @ placed.rotations).T
        upright = placed.rotations @ rotations_about(1, np.arctan2(x, z))
        contacts = self.depths(placed.sizes) * 0.5 / GRIPPED_SHARE  # the middle of a shank
        positions = placed.positions + contacts[:, None] * (upright - placed.rotations)[..., 2]
        pitches, slides = np.array(list(product(PITCHES, SLIDES))).T
        varied = replace(placed, positions=positions, rotations=upright).varied(
            rotations_about(1, pitches),
            np.outer(slides, [self.finger_width, 0, 0]),
            DETOUR_COST * (np.abs(pitches) + np.abs(slides)),
            contacts,
        )
        varied = self._suited(Grasps.joined(varied, along, _rolled(along)), up, max_tilt)
        return varied[varied.free]

    def contact(self, model: PartModel, grip: Grip) -> Floats:
        return flanks(self, model, grip, np.zeros(1))[0]

    def solids(self, sizes: Floats) -> list[Solid]:
        """The solids of each finger, of what it sweeps as it closes, and of the part's path out."""
        gaps, tips, half_x = self.gaps(sizes), -self.depths(sizes), self.finger_width / 2
        middle, half_y = gaps + self.finger_thickness / 2, self.finger_thickness / 2
        # Nearer to the part, depth cannot tell a neighbour from the part's own blur.
        flank = np.minimum(sizes[:, 1] / 2 + SMEAR, gaps - PLAY)
        finger = Solid("fingers", half_x + PLAY, half_y + PLAY, tips, needs_clearance=True)
        closing = Solid("fingers", half_x, (gaps - flank) / 2, tips, may_touch_part=True)
        return [
            *(replace(finger, y=side * middle) for side in (-1, 1)),
            *(replace(closing, y=side * (gaps + flank) / 2) for side in (-1, 1)),
            replace(closing, half_y=flank, bottom=SMEAR),
        ]

    def tip_outlines(self, positions: Floats, rotations: Floats, sizes: Floats) -> Floats:
        """The four corners of each finger, before it closes."""
        local = np.zeros((len(sizes), 2, 4, 3))
        local[..., 0] = self.finger_width / 2 * np.array([-1, 1, 1, -1])
        outward = self.gaps(sizes)[:, None] + self.finger_thickness * np.array([0, 0, 1, 1])
        local[..., 1] = outward[:, None] * np.array([[-1], [1]])
        local[..., 2] = -self.depths(sizes)[:, None, None]
        return positions[:, None, None] + local @ rotations[:, None].swapaxes(2, 3)

    def _suited(self, grasps: Grasps, up: Floats, max_tilt: float) -> Grasps:
        grasps = grasps.rejecting(
            grasps.rotations[..., 2] @ up < np.cos(max_tilt), RejectReason.TOO_STEEP
        )
        return grasps.rejecting(~self.spans(grasps.sizes), RejectReason.TOO_WIDE)

    def _on_surfaces(self, poses: PoseEstimates, chosen: list[int], max_tilt: float) -> Grasps:
        """Candidates without a mesh: a round part at any yaw, and a long one near its middle."""
        parts, rows = poses.parts, np.array(chosen, int)
        rounds = at_surfaces(parts.poses, rows[~parts.elongated[rows]])
        stations = STATIONS[: 1 if poses.space.on_plane else 3]
        found = Grasps.joined(
            rounds.varied(rotations_about(2, YAWS), np.zeros((len(YAWS), 3)), 0 * YAWS),
            self._along_shanks(
                poses, rows[parts.elongated[rows]], stations, min(self.finger_width / 2, MAX_SHIFT)
            ),
        )
        return found.rejecting(parts.tilts[found.rows] > max_tilt, RejectReason.TOO_STEEP)

    def _along_shanks(
        self, poses: PoseEstimates, rows: Integers, stations: Floats, limit: float
    ) -> Grasps:
        """Candidates along shanks, at these shares of the way to the ends and within `limit`."""
        grasps = at_surfaces(poses.parts.poses, np.repeat(rows, len(stations)))
        (lengths, widths, _), shares = grasps.sizes.T, np.tile(stations, len(rows))
        has_head = (shares < 0) | ~poses.parts.direction_known[grasps.rows]
        reach = (lengths - self.finger_width) / 2 - HEAD_LENGTH * widths * has_head
        shifts = shares * reach.clip(0, limit)
        positions = grasps.positions + shifts[:, None] * grasps.rotations[..., 0]
        shifted = replace(grasps, positions=positions, costs=DETOUR_COST / 4 * np.abs(shares))
        return shifted[(shares == 0) | (np.abs(shifts) > MIN_SHIFT)]


def _rolled(grasps: Grasps) -> Grasps:
    """The grasps on round shanks, rolled so that one finger clears a higher neighbour."""
    radii = np.array([_roll_radius(*each) for each in zip(grasps.grips, grasps.sizes, strict=True)])
    if not (radii > 0).any():
        return Grasps.none()
    costs = DETOUR_COST * (1 + np.abs(ROLLS) / 2)
    return grasps[radii > 0].varied(
        rotations_about(0, ROLLS), np.zeros((len(ROLLS), 3)), costs, radii[radii > 0]
    )


def _roll_radius(grip: Grip | None, size: Floats) -> float:
    """The distance from the grasp's origin to the axis of a round section, or 0 if it has none."""
    length, width, height = size
    if grip is None:
        return width / 2 * (height >= width)
    is_lengthwise = abs(grip.rotation[2, 0]) > 0.9 and length > ELONGATED * width
    return grip.position @ grip.rotation[:, 2] * (grip.rolls and is_lengthwise)
