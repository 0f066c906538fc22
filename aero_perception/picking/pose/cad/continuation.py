"""The rival that no comparison of the mesh itself can rule out: the part goes on beyond it."""

from __future__ import annotations

import math

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.fitting.alignment import TOLERANCE
from aero_perception.geometry.sampling import cross
from aero_perception.picking.pose.cad import comparison as cue
from aero_perception.picking.pose.cad.comparison import Comparison
from aero_perception.picking.pose.cad.hypotheses import FINE, Hypothesis, refined
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.picking.reasons import RejectReason
from aero_perception.shapes.part_model import PartModel

END_ON_COSINE = 0.8  # between the axis and the line of sight
UNSEEN_SHARE, ON_SHANK_SHARE = 0.55, 0.8
COVERING_DROP = -0.5  # as DROP_BESIDE has it: what lies beside an end is clearly higher
HEAD_WIDTH, HEAD_LENGTH = 1.2, 1.5  # girths: a head is wider, and lies within so many of the end
SHANK_ANGLES = np.radians([[-35], [-12], [12], [35]])  # about its top
TALLER, TALLER_MARGIN = 1.3, 0.8  # about the step from one kind of nut to the next; log odds
SMEAR = 0.0015  # metres to which a step in depth is blurred


def may_go_on(patch: Patch, fitted: Hypothesis, seen: Comparison) -> RejectReason | None:
    """Why the part may go on beyond its mesh, or None.

    A shank comes in any length, and a nut may be on a bolt, or be a bolt's head.
    """
    model, pose = fitted[:2]
    cosine = float(pose[:, 2] @ patch.sight[:, 2])
    if (is_shank := model.has_shank) and not seen_ends(patch, fitted, seen)[0]:
        return RejectReason.END_HIDDEN
    radius = (
        model.girth / 2
        if is_shank
        else 1.1 * model.bore_radius * (model.fastener_class is not None)
    )
    if radius and _share_on_shank(patch, model, pose, radius) > ON_SHANK_SHARE:
        return RejectReason.GOES_ON
    shows_height = not (model.elongated or patch.on_plane) and abs(cosine) < END_ON_COSINE
    if shows_height and _evidence_if_taller(patch, fitted) > fitted.evidence + TALLER_MARGIN:
        return RejectReason.NO_MATCH
    return None


def _evidence_if_taller(patch: Patch, fitted: Hypothesis) -> float:
    """The evidence for the same shape made taller, as a thicker nut would lie."""
    model, pose = fitted[:2]
    shift = (TALLER - 1) * model.size[2] / 2 * pose[:, 2]
    poses = (
        np.column_stack([pose[:, :3] * (1, 1, TALLER), pose[:, 3] + e * shift]) for e in (-1, 1)
    )
    return refined(patch, [Hypothesis(model, each) for each in poses], None, FINE)[0].evidence


def seen_ends(patch: Patch, fitted: Hypothesis, seen: Comparison) -> tuple[bool, bool]:
    """Whether a shank's head is seen, which fixes its place, and whether both of its ends are.

    An uncovered head proves its end, as no shank goes beyond one.
    """
    model, pose = fitted[:2]
    cosine = float(pose[:, 2] @ patch.sight[:, 2])
    has_head = model.size[:2].max() > HEAD_WIDTH * model.girth and not model.symmetry.reversible
    if abs(cosine) >= END_ON_COSINE:
        return (has_head and cosine < 0,) * 2  # it stands on its head, which shows around the tip
    middles = seen.outlines[:: len(seen.outlines) // cue.STRETCHES]
    points, facing = (middles[:, :3] - pose[:, 3]) @ pose[:, :3], middles[:, 3:6] @ pose[:, 2]

    def shows_end(sign: int, least_drop: float = COVERING_DROP) -> bool:
        is_last = sign * points[:, 2] > (sign * points[:, 2]).max() - model.girth / 2
        end = is_last & (sign * facing > (sign * facing)[is_last].max() - 0.3)
        return _unseen_share(seen.stretches[end], least_drop) <= UNSEEN_SHARE

    head = np.hypot(*points[:, :2].T) > HEAD_WIDTH * model.girth / 2
    head &= points[:, 2] < points[:, 2].min() + HEAD_LENGTH * model.girth
    shows_head = has_head and (seen.stretches[head, cue.IS_HIDDEN] < UNSEEN_SHARE).any()
    is_whole = shows_end(1) and bool(shows_head or shows_end(-1))
    # A thin washer on the tip lies about level with the shank, so only a drop proves that end.
    return is_whole or (has_head and shows_end(-1)), is_whole and shows_end(1, 0.0)


def _unseen_share(end: Floats, least_drop: float) -> float:
    """The share of one end that is under or against something, or has no edge and no depth."""
    has_depth, drop = end[:, cue.DEPTH_BESIDE], end[:, cue.DROP_BESIDE]
    is_blank = (end[:, cue.EDGE_STRENGTH] < 0.3) & (end[:, cue.COLOUR_CHANGE] < 0.2)
    unseen = end[:, cue.IS_HIDDEN], drop < least_drop, is_blank * (1 - has_depth)
    return float(np.max(unseen, axis=0).mean())


def _share_on_shank(patch: Patch, model: PartModel, pose: Floats, radius: float) -> float:
    """The share of the readings beyond an end of the axis that show a shank of that radius."""
    axis, sight, tolerance = pose[:, 2], patch.sight[:, 2], TOLERANCE * patch.pixels.depth_deviation
    cosine = float(axis @ sight)
    nearer_end = -math.copysign(1, cosine)
    if abs(cosine) > END_ON_COSINE:  # seen from above, a shank stands out of the hole
        centre = pose[:, 3] + nearer_end * model.size[2] / 2 * axis
        stands_out = 0 < float(patch.depth_at(centre)) < centre[2] - 1.5 * tolerance
        return float(stands_out and model.bore_radius > 0)
    top = (cosine * axis - sight) / math.sqrt(1 - cosine**2)
    around = radius * (np.cos(SHANK_ANGLES) * top + np.sin(SHANK_ANGLES) * cross(axis, top))
    shares = []
    for end in (nearer_end, -nearer_end):
        hidden = (end != nearer_end) * model.size[:2].min() / 2 * abs(cosine)  # by the part itself
        heights = model.size[2] / 2 + hidden + SMEAR + radius * np.array([0, 0.4, 0.8])
        points = pose[:, 3] + end * heights[:, None, None] * axis + around
        depths = patch.depth_at(points)
        on_shank = np.abs(depths - points[..., 2]) < min(tolerance, 0.7 * radius)
        shares.append(on_shank.sum() / max(int(np.count_nonzero(depths)), 4))
    return max(shares)
