"""Which parts can be picked, in which order, and why the others cannot."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from enum import Enum
from typing import TYPE_CHECKING

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.boxes import areas, intersections
from aero_perception.core.detections import Detections
from aero_perception.picking.assemblies import on_a_shank
from aero_perception.picking.poses import Parts, Poses, locate_parts
from aero_perception.picking.tools.scene import InView, Owners, Scene
from aero_perception.picking.workspace import Workspace

if TYPE_CHECKING:
    from aero_perception.picking.tools.tool import Tool

MAX_DEPTH_MISFIT = 0.45  # holes alone give 0.24 at most, so some readings must be wrong too
HEIGHT_SPAN = 0.03  # metres below the highest pick, from where depth in the pile costs no more
# The large ones follow a logistic fit of which candidates were sound, in simulated heaps.
VISIBILITY_WEIGHT, SCORE_WEIGHT, SHADE_WEIGHT = 2.0, 0.9, 2.0
LONG_BONUS = 0.15  # a round part is more often hidden, or of another class, than its scores say
HEIGHT_WEIGHT, ROOM_WEIGHT, MISFIT_WEIGHT = 0.08, 0.08, 0.2


class RejectReason(str, Enum):
    """In the order in which they are checked."""

    NO_DEPTH = "no depth on the part"
    OUTSIDE_BIN = "outside the bin"
    OTHER_CLASS = "not of a wanted class"
    CUT = "cut by the border of the image"
    OTHER_SIZE = "not of a wanted size"
    SHAPE_UNKNOWN = "its axis is unknown"
    COVERED = "covered by something"
    UNCLEAR = "depth does not fit its shape"
    FLAT = "does not stand out in depth"
    ON_A_BOLT = "a bolt's head, or a nut on a bolt"
    TOO_STEEP = "too steep"
    TOO_WIDE = "wider than the gripper opens"
    NO_ROOM = "no room for the fingers"
    UNSEEN = "the place for the fingers is not seen"
    NO_SEAL = "no flat place is wide enough for the cup"
    NO_CONTACT = "too little of it would touch the magnet"
    LIFTS_NEIGHBOUR = "the magnet would lift a neighbour too"
    NO_ROOM_ABOVE = "no room for the tool's tip"
    BODY_BLOCKED = "no room for the tool's body"
    APPROACH_UNSEEN = "the way in is not seen"
    # With `parts` set. Most come before the others, which only a verified part is asked.
    NO_MATCH = "no listed part is of its size"
    SEEN_THROUGH = "depth sees through the fitted part"
    UNEXPLAINED = "the fitted part does not explain its outline"
    END_HIDDEN = "an end is hidden, so it may be longer"
    AMBIGUOUS_PART = "another listed part fits about as well"
    AMBIGUOUS_POSE = "it fits about as well reversed or turned"
    UNCERTAIN = "a similar part could look the same"
    OCCUPIED = "another fit fills the same space"
    GOES_ON = "a shank goes on beyond it"
    OTHER_PART = "not a wanted part"
    NOT_FITTED = "not fitted, as enough picks were found"


@dataclass(frozen=True)
class PickRules:
    classes: tuple[str, ...] = ()  # none means all
    length_range: tuple[float, float] = (0.0, math.inf)
    width_range: tuple[float, float] = (0.0, math.inf)
    min_visibility: float = 0.85
    max_tilt: float = 0.7  # radians
    prefer_known_direction: bool = True


@dataclass(frozen=True)
class PickAssessment:
    """A row for each detection."""

    parts: Parts
    reasons: list[RejectReason | None]  # None for a pick
    pick_scores: Floats  # the higher, the better a pick
    last_resort: Flags  # ranks after all others, whatever its score
    spare_room: Floats  # from 0 to 1, around the tool's tip

    @property
    def poses(self) -> Poses:
        return self.parts.poses

    @property
    def picks(self) -> Integers:
        """The rows that can be picked, best first."""
        rows = np.flatnonzero([reason is None for reason in self.reasons])
        return rows[np.lexsort((-self.pick_scores[rows], self.last_resort[rows]))]


def assess_picks(
    detections: Detections,
    space: Workspace,
    tool: Tool,
    rules: PickRules,
    parts: Parts | None = None,
    in_view: InView | None = None,
) -> PickAssessment:
    """`parts` are the detections' poses, for a caller that has located or refined them.

    With `in_view`, the rows are grips of fitted parts, and not all that is in the capture.
    """
    parts = parts or locate_parts(detections, space)
    poses = parts.poses
    visibility = parts.visibility
    if np.isnan(visibility[poses.located]).any():
        visibility = np.where(
            np.isnan(visibility), _uncovered_by_boxes(detections.xyxy), visibility
        )
    faults = _faults_of_the_part(detections, parts, visibility, space, rules)

    spare = np.zeros(len(detections))
    if len(rows := _without_fault(faults)):
        every_row = np.arange(len(detections))
        in_view = in_view or InView(detections, parts, Owners(detections, parts, space), every_row)
        holds = tool.best_holds(Scene(space, parts, rows, in_view, tool.reach, rules.max_tilt))
        poses = replace(poses, positions=poses.positions.copy(), rotations=poses.rotations.copy())
        poses.positions[rows[holds.free]] = holds.positions[holds.free]
        poses.rotations[rows] = holds.rotations
        spare[rows] = holds.scores
        for row, reason in zip(rows[~holds.free], holds.reasons[~holds.free], strict=True):
            faults[reason][row] = True

    table = np.array([faults[reason] for reason in RejectReason])
    pickable, order = ~table.max(axis=0), list(RejectReason)
    heights = poses.positions @ space.up
    below_top = heights[pickable].max(initial=-np.inf) - heights
    pick_scores = (
        VISIBILITY_WEIGHT * visibility
        + SCORE_WEIGHT * detections.scores
        - HEIGHT_WEIGHT * (below_top / HEIGHT_SPAN).clip(0, 1)
        + LONG_BONUS * parts.elongated
        + ROOM_WEIGHT * spare
        - MISFIT_WEIGHT * parts.depth_misfit
        - SHADE_WEIGHT * parts.overshadowed
    )
    firsts = zip(pickable.tolist(), table.argmax(axis=0).tolist(), strict=True)
    reasons = [None if free else order[first] for free, first in firsts]
    last_resort = parts.elongated & ~parts.direction_known & rules.prefer_known_direction
    return PickAssessment(replace(parts, poses=poses), reasons, pick_scores, last_resort, spare)


def _without_fault(faults: dict[RejectReason, Flags]) -> Integers:
    return np.flatnonzero(~np.any(list(faults.values()), axis=0))


def _faults_of_the_part(
    detections: Detections,
    parts: Parts,
    visibility: Floats,
    space: Workspace,
    rules: PickRules,
) -> dict[RejectReason, Flags]:
    length, width, _ = parts.poses.sizes.T
    wanted = np.array([not rules.classes or n in rules.classes for n in detections.class_names])
    return {reason: np.zeros(len(detections), bool) for reason in RejectReason} | {
        RejectReason.NO_DEPTH: ~parts.poses.located,
        RejectReason.OUTSIDE_BIN: space.outside_bin(parts.poses.positions),
        RejectReason.OTHER_CLASS: ~wanted[detections.class_ids],
        RejectReason.CUT: parts.cut,
        RejectReason.OTHER_SIZE: (length != length.clip(*rules.length_range))
        | (width != width.clip(*rules.width_range)),
        RejectReason.SHAPE_UNKNOWN: ~parts.shape_known,
        RejectReason.COVERED: visibility < rules.min_visibility,
        RejectReason.UNCLEAR: parts.depth_misfit > MAX_DEPTH_MISFIT,
        RejectReason.FLAT: parts.flat,
        RejectReason.ON_A_BOLT: on_a_shank(parts, space.up),
    }


def _uncovered_by_boxes(xyxy: Floats) -> Floats:
    """With neither depth nor learned visibility, any box over a part may be what covers it."""
    shared = intersections(xyxy, xyxy)
    np.fill_diagonal(shared, 0)
    return 1 - shared.max(axis=1) / areas(xyxy)
