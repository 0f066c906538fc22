"""The grips of verified parts, and which of them the tool can reach."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.assessment import PickRules, RejectReason, assess_picks
from aero_perception.picking.fitting.fit import Fit
from aero_perception.picking.poses import Parts, Poses
from aero_perception.picking.tools.scene import InView
from aero_perception.picking.tools.tool import Tool
from aero_perception.picking.workspace import Workspace
from aero_perception.shapes.grips import ELONGATED, Grip
from aero_perception.shapes.symmetry import CONTINUOUS

ROLLS = (0.25, -0.25, 0.5, -0.5)  # radians from upright
MAX_PITCHED_TILT = 1.2  # radians, of a grip that is then pitched to within `max_tilt`
TIGHT_ROOM = 0.25  # of ample room
ROLL_COST, ROOM_WEIGHT = 0.4, 0.4  # in a pick score: a tight pick waits until others have made room
ROOM_STEP = 0.15  # of a pick score: less is noise, and must not turn the hand from frame to frame
# The surest fit goes first, and one that is whole: a fit sees too little of what covers it.
ODDS_WEIGHT, SURE_LOG_ODDS, COVER_WEIGHT = 0.2, -6.0, 4.0


class PlacedGrip(NamedTuple):
    """In the optical frame."""

    row: int  # of the detection
    fit: Fit
    grip: Grip
    rotation: Floats
    position: Floats
    tilt: float
    is_rolled: bool = False


class GripChoice(NamedTuple):
    placed: PlacedGrip
    reason: RejectReason | None  # why it is no pick
    pick_score: float


def placed_grips(
    row: int, fit: Fit, up: Floats, max_tilt: float, with_spares: bool = False
) -> list[PlacedGrip]:
    """In the order in which to try them. If all are too steep, the first grip at its best."""
    upright: list[PlacedGrip] = []
    steep, turn = [], fit.pose[:, :3]
    for grip in fit.model.grips + (fit.model.spare_grips if with_spares else ()):
        rotations, positions = grip.placements(fit.model.symmetry, up @ turn)
        rotations, positions = turn @ rotations, fit.placed(positions)
        tilts = np.arccos((rotations[:, :, 2] @ up).clip(-1, 1))
        for index in np.argsort(tilts.round(1), kind="stable").tolist():
            each = PlacedGrip(row, fit, grip, rotations[index], positions[index], tilts[index])
            if each.tilt > max_tilt:
                steep.append(each)
                break
            if not any(_same_fingers(each, other) for other in upright):
                upright.append(each)
    return upright or [min(steep, key=lambda each: each.tilt)]


def choose_grips(
    fits: Mapping[int, Fit],
    in_view: InView,
    space: Workspace,
    tool: Tool,
    rules: PickRules,
) -> dict[int, GripChoice]:
    """By row: the first free grip, a tight one last, or else the first and its fault."""
    placed = [each for row, fit in fits.items() for each in _to_try(row, fit, space, tool, rules)]
    choices: dict[int, GripChoice] = {}
    rooms: dict[int, float] = {}
    for (each, reason, score), spare_room in _assessed(placed, in_view, space, tool, rules):
        # Of so many ways to hold it, one may pass only through an error of depth.
        if reason is None and each.is_rolled and spare_room < TIGHT_ROOM:
            reason = RejectReason.NO_ROOM
        known = choices.setdefault(each.row, GripChoice(each, reason, score))
        is_equal = each.grip.name == known.placed.grip.name and not each.is_rolled
        roomier = is_equal and score > known.pick_score + ROOM_STEP
        known_room = rooms.setdefault(each.row, spare_room)
        roomier |= tool.uses_grips and known_room < TIGHT_ROOM <= spare_room
        if reason is None and (known.reason is not None or roomier):
            choices[each.row], rooms[each.row] = GripChoice(each, None, score), spare_room
    return choices


def choose_adjusted_grips(
    fits: Mapping[int, Fit],
    in_view: InView,
    space: Workspace,
    tool: Tool,
    rules: PickRules,
) -> dict[int, GripChoice]:
    """By row, for the parts that have a free one: the best, with the hand free to adjust it."""
    placed: list[PlacedGrip] = []
    for row, fit in fits.items():
        if not fit.model.own_grips:
            grips = placed_grips(row, fit, space.up, MAX_PITCHED_TILT, with_spares=True)
            upright = [each for each in grips if each.tilt <= MAX_PITCHED_TILT]
            placed += [*upright, *_rolled(upright, space.up, MAX_PITCHED_TILT)]
    choices: dict[int, GripChoice] = {}
    for choice, _ in _assessed(placed, in_view._replace(may_adjust=True), space, tool, rules):
        known = choices.get(row := choice.placed.row)
        if choice.reason is None and (known is None or choice.pick_score > known.pick_score):
            choices[row] = choice
    return choices


def _assessed(
    placed: list[PlacedGrip], in_view: InView, space: Workspace, tool: Tool, rules: PickRules
) -> Iterator[tuple[GripChoice, float]]:
    """Each as the tool would hold it, and the spare room there."""
    if not placed:
        return
    rows = np.array([each.row for each in placed])
    detections, rough = in_view.detections, in_view.parts
    in_view = in_view._replace(rows=rows, fits=[each.fit for each in placed])
    found = assess_picks(detections[rows], space, tool, rules, as_parts(placed, rough), in_view)
    for index, each in enumerate(placed):
        rotation, position = found.poses.rotations[index], found.poses.positions[index]
        score, spare_room = found.pick_scores[index], found.spare_room[index]
        score += ROOM_WEIGHT * spare_room * tool.uses_grips - ROLL_COST * each.is_rolled
        score -= ODDS_WEIGHT * max(each.fit.error_log_odds, SURE_LOG_ODDS)
        score -= COVER_WEIGHT * (1 - each.fit.visibility)
        tilt = math.acos(np.clip(rotation[:, 2] @ space.up, -1, 1))
        held = each._replace(rotation=rotation, position=position, tilt=tilt)
        yield GripChoice(held, found.reasons[index], score), spare_room


def _to_try(row: int, fit: Fit, space: Workspace, tool: Tool, rules: PickRules) -> list[PlacedGrip]:
    placed = placed_grips(row, fit, space.up, rules.max_tilt)
    if tool.uses_grips:
        return placed if space.on_plane else [*placed, *_rolled(placed, space.up, rules.max_tilt)]
    # Such a tool finds its own place, and the most level grip only says which side is up.
    level = min(placed, key=lambda each: each.tilt)
    return [level._replace(grip=replace(level.grip, name="top"))]


def _rolled(placed: list[PlacedGrip], up: Floats, max_tilt: float) -> Iterator[PlacedGrip]:
    """Those that hold a shank at any turn, turned so that one finger clears a higher neighbour."""
    for turn, each in product(ROLLS, placed):
        if each.grip.rolls and abs(each.grip.rotation[2, 0]) > 0.9 and each.fit.model.elongated:
            axis, origin = each.fit.pose[:, 2], each.fit.pose[:, 3]
            rolling = cv2.Rodrigues(turn * axis)[0]
            rotation = rolling @ each.rotation
            position = origin + rolling @ (each.position - origin)
            if (tilt := math.acos(min(float(rotation[:, 2] @ up), 1))) <= max_tilt:
                yield each._replace(rotation=rotation, position=position, tilt=tilt, is_rolled=True)


def as_parts(placed: list[PlacedGrip], rough: Parts, with_covariances: bool = False) -> Parts:
    """A row for each grip. `rough` has what the detections alone say."""
    rows, count = [each.row for each in placed], len(placed)
    rotations = np.array([each.rotation for each in placed])
    covariances = np.zeros((count, 6, 6))
    if with_covariances:
        covariances[:] = [e.fit.covariance_at(e.position, _turns_freely(e)) for e in placed]
    sizes = np.array([each.grip.size for each in placed])
    along_axis = np.array([each.grip.rotation[2, 0] > 0.9 for each in placed])
    lengthwise = along_axis & (sizes[:, 0] > ELONGATED * sizes[:, 1])
    poses = Poses(
        located=np.ones(count, bool),
        positions=np.array([each.position for each in placed]),
        rotations=rotations,
        sizes=sizes,
        position_covariances=covariances[:, :3, :3],
        angle_variances=np.einsum("nji,njk,nki->ni", rotations, covariances[:, 3:, 3:], rotations),
    )
    return Parts(
        poses=poses,
        elongated=lengthwise,
        shape_known=np.ones(count, bool),
        tilts=np.array([each.tilt for each in placed]),
        visibility=np.array([each.fit.visibility for each in placed]),
        depth_misfit=np.zeros(count),
        overshadowed=np.nan_to_num(rough.overshadowed[rows]),
        cut=rough.cut[rows],
        flat=np.zeros(count, bool),
        direction_known=np.ones(count, bool),
    )


def _turns_freely(placed: PlacedGrip) -> bool:
    return placed.grip.rolls or placed.fit.model.symmetry.order == CONTINUOUS


def _same_fingers(one: PlacedGrip, other: PlacedGrip) -> bool:
    """Two fingers are alike, so half a turn of the hand changes nothing."""
    if math.dist(one.position, other.position) > 0.0005:
        return False
    _, closing, approach = (one.rotation * other.rotation).sum(axis=0).tolist()
    return abs(closing) > 0.999 and approach > 0.999
