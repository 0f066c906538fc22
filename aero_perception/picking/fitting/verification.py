"""Whether the best explanation of a detection is good enough, and clearly the best."""

from __future__ import annotations

import math
from typing import NamedTuple

from aero_perception.picking.assessment import RejectReason
from aero_perception.picking.fitting.evidence import Evidence
from aero_perception.picking.fitting.hypotheses import separation
from aero_perception.picking.fitting.misfits import Misfits

MIN_MEASURED = 0.12  # of the surface; a polished post across the baseline keeps about a fifth
MIN_VISIBILITY = 0.7
MAX_HIDDEN_OUTLINE = 0.45
MAX_HIDDEN_END = 0.55
MAX_SEEN_THROUGH = 0.2  # real depth ramps up across a shank, and lies behind one of its flanks
MAX_DEPTH_DEVIATIONS = 1.9
MIN_RELIEF = 0.35  # of the part's least thickness
# A size may be off by a share, for making and calibration, and by pixels, for blur and glare.
LENGTH_SHARE, WIDTH_SHARE, SIZE_PIXELS = 0.05, 0.03, 2.0
GLARE_PIXELS = 2.0  # more for a part that seems thinner: bright surroundings eat into it
GLARE_COST = 0.5  # a polished part looks thinner than it is, in the picture and in depth
BOX_PENALTY = 0.5  # without a mask, a fit may lie across several parts
PLANE_ALLOWANCE = 0.5  # what having no depth costs every fit, over having good depth
MIN_MARGIN = 0.2  # of cost, over the next explanation
DISTINCT = 0.4  # radii between two poses of a part that are different explanations
MAX_ERROR_LOG_ODDS = -2.5
CLEAR_MARGIN = 1.5  # more proves no more


class OutlineLimits(NamedTuple):
    mask_beyond: float  # deviations of the mask
    worst_stretch: float
    long_total_misfit: float  # see `_total_misfit`
    compact_total_misfit: float  # such a part has less shape to be told by


# With a mask and depth, `error_log_odds` does the fine work. It was not fitted to other cases.
WIDE_LIMITS, NARROW_LIMITS = OutlineLimits(5.0, 3.0, 2.5, 2.5), OutlineLimits(3.2, 2.3, 2.5, 1.7)


def misfit_reason(misfits: Misfits, on_plane: bool) -> RejectReason | None:
    """Why a pose fails on its own, if it does."""
    evidence, row = misfits.evidence, misfits.row
    patch, model = evidence.patch, evidence.models[row]
    if not on_plane:
        if misfits.measured_share < MIN_MEASURED:
            return RejectReason.NO_DEPTH
        if misfits.seen_through > MAX_SEEN_THROUGH:
            return RejectReason.SEEN_THROUGH
        if misfits.depth_deviations > MAX_DEPTH_DEVIATIONS:
            return RejectReason.UNCLEAR
        if misfits.relief < MIN_RELIEF * model.size.min():
            return RejectReason.FLAT
    if misfits.visibility < MIN_VISIBILITY or evidence.hidden[row].mean() > MAX_HIDDEN_OUTLINE:
        return RejectReason.COVERED
    limits = WIDE_LIMITS if patch.pixels.has_mask and not on_plane else NARROW_LIMITS
    max_total_misfit = limits.long_total_misfit if model.elongated else limits.compact_total_misfit
    if (
        misfits.mask_beyond > limits.mask_beyond * patch.pixels.mask_deviation * patch.pixel_size
        or _total_misfit(misfits, on_plane) > max_total_misfit
        or misfits.worst_stretch > limits.worst_stretch
    ):
        return RejectReason.UNEXPLAINED
    sizes, shares = (model.size[2], model.girth), (LENGTH_SHARE, WIDTH_SHARE)
    for error, size, share in zip(misfits.size_errors, sizes, shares, strict=True):
        if (
            abs(error)
            > share + (SIZE_PIXELS + GLARE_PIXELS * (error < 0)) * patch.pixel_size / size
        ):
            return RejectReason.NO_MATCH
    if misfits.hidden_end > MAX_HIDDEN_END:
        return RejectReason.END_HIDDEN
    if on_plane:  # there a part's height follows from its size, so no other size can be tried
        return None
    if misfits.goes_on:
        return RejectReason.GOES_ON
    if (
        misfits.larger_margin < 0
        or misfits.longer_margin < -MIN_MARGIN  # a washer's thickness is lost in depth's errors
        or misfits.smaller_margin < -GLARE_COST
    ):
        return RejectReason.NO_MATCH
    return None


def error_log_odds(misfits: Misfits, margin: float) -> float:
    """That a fit to depth which has no misfit is still another part, or the wrong way round.

    The weights are a logistic regression on 800 such fits in simulated heaps, where each part was
    also fitted with its own mesh left off the list, and on 15 fits of real polished posts.
    """
    evidence, row = misfits.evidence, misfits.row
    patch, model = evidence.patch, evidence.models[row]
    extra_pixels = misfits.size_errors[0] * model.size[2] / patch.pixel_size
    # A short part that is whole explains a longer one that the network sees to be covered.
    unexplained_cover = max(misfits.visibility - patch.opinion.visibility, 0)
    return float(
        2.0
        + 0.18 * evidence.costs[row]
        + 2.6 * misfits.depth_deviations
        + 0.3 * min(max(extra_pixels, 0), 6)
        + 5.3 * unexplained_cover
        - 2.6 * model.elongated
        - 1.55 * min(margin, CLEAR_MARGIN)
        - 2.6 * min(misfits.larger_margin, CLEAR_MARGIN)
        - 1.4 * min(misfits.longer_margin, CLEAR_MARGIN)
    )


def _total_misfit(misfits: Misfits, on_plane: bool) -> float:
    patch = misfits.evidence.patch
    total = misfits.evidence.costs[misfits.row] + misfits.unsupported + patch.opinion.faintness
    return float(total + BOX_PENALTY * (not patch.pixels.has_mask) - PLANE_ALLOWANCE * on_plane)


def closest_rival(evidence: Evidence, row: int) -> tuple[float, RejectReason | None]:
    """By how much the next explanation costs more, and the ambiguity if that is too little."""
    model, pose, costs = evidence.models[row], evidence.poses[row], evidence.costs
    for other in costs.argsort().tolist():
        another_part = evidence.models[other] is not model
        if another_part or separation(model, pose, evidence.poses[other]) > DISTINCT:
            margin = float(costs[other] - costs[row])
            ambiguity = RejectReason.AMBIGUOUS_PART if another_part else RejectReason.AMBIGUOUS_POSE
            return margin, ambiguity if margin < MIN_MARGIN else None
    return math.inf, None
