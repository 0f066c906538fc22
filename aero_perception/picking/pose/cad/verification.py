"""Whether the best explanation of a detection is good enough to act on, and if not, why."""

from __future__ import annotations

from collections.abc import Sequence

from aero_perception.picking.pose.cad.odds import error_log_odds
from aero_perception.picking.pose.cad.residuals import Residuals
from aero_perception.picking.reasons import RejectReason
from aero_perception.shapes.part_model import PartModel

# Beyond these, a fit fails whatever else speaks for it.
MIN_MEASURED = 0.08  # of the surface; a polished post across the baseline keeps about a fifth
MIN_VISIBILITY = 0.7
MAX_HIDDEN_OUTLINE = 0.45
MAX_HIDDEN_END, MAX_GOING_ON = 0.55, 0.8
MAX_SEEN_THROUGH = 0.3  # real depth ramps up across a shank, and lies behind one of its flanks
MAX_DEPTH_DEVIATIONS = 2.3
MIN_RELIEF = 0.35  # of the part's least thickness
PART_MARGIN, POSE_MARGIN = 0.2, 0.15  # of cost, over the next explanation
# With these, under 1% of the parts that are not listed pass for one that is.
MAX_LONG_LOG_ODDS, MAX_COMPACT_LOG_ODDS = -1.6, -2.0
# A screw with a hidden tip passes for a shorter one. Where both are listed, the shorter needs
# open space beyond its tip, or these odds.
MIN_OPEN_BEYOND, MAX_SHORTER_LOG_ODDS = 0.1, -3.0
SAME_GIRTH = 0.1

# The odds were fitted to masks and depth. A fit that lacks either is held to these as well.
MAX_MASK_BEYOND, MAX_WORST_STRETCH, MAX_END_OFF_MASK = 3.2, 2.3, 3.0
MAX_LONG_MISFIT, MAX_COMPACT_MISFIT = 2.25, 1.45  # a compact part has less shape to be told by
# A size may be off by a share, for making and calibration, and by pixels, for blur and glare.
LENGTH_SHARE, WIDTH_SHARE, SIZE_PIXELS = 0.05, 0.03, 2.0
GLARE_PIXELS = 2.0  # more for a part that seems thinner: bright surroundings eat into it
BOX_PENALTY = 0.5  # without a mask, a fit may lie across several parts
PLANE_ALLOWANCE = 0.5  # what having no depth costs every fit, over having good depth
# The least that a fit needs with no depth to back it.
PLANE_POSE_MARGIN, PLANE_RADIUS_PIXELS, PLANE_SCORE, PLANE_VISIBILITY = 0.4, 10, 0.35, 0.9


def verified_odds(residuals: Residuals, on_plane: bool) -> float | RejectReason:
    """The log odds that a fit is wrong, or why it is not verified."""
    if reason := (not on_plane and _against_depth(residuals)) or _against_view(residuals):
        return reason
    if (on_plane or not residuals.patch.pixels.has_mask) and (
        reason := _against_outline(residuals, on_plane)
    ):
        return reason
    if residuals.part_margin < PART_MARGIN:
        return RejectReason.AMBIGUOUS_PART
    if residuals.pose_margin < POSE_MARGIN:
        return RejectReason.AMBIGUOUS_POSE
    limit = MAX_LONG_LOG_ODDS if residuals.model.elongated else MAX_COMPACT_LOG_ODDS
    if on_plane:  # an outline alone gives no such odds, so there the clearest winner is the surest
        margin = min(residuals.part_margin, residuals.pose_margin, 1)
        return _against_plane(residuals) or limit - 3 * margin
    if residuals.goes_on > MAX_GOING_ON:
        return RejectReason.GOES_ON
    odds, reason = error_log_odds(residuals, limit)
    if odds > limit:
        return reason
    if min(residuals.larger_margin, residuals.wider_margin) < PART_MARGIN:
        return RejectReason.NO_MATCH
    # The allowance is for a washer, whose thickness is lost in depth's errors.
    if residuals.longer_margin < -PART_MARGIN:
        return RejectReason.NO_MATCH
    return RejectReason.FLAT if residuals.relief < MIN_RELIEF * residuals.model.size.min() else odds


def may_be_longer(residuals: Residuals, odds: float, listed: Sequence[PartModel]) -> bool:
    model = residuals.model
    has_longer = model.elongated and any(
        each.size[2] > model.size[2] and abs(each.girth / model.girth - 1) < SAME_GIRTH
        for each in listed
    )
    return (
        has_longer and odds > MAX_SHORTER_LOG_ODDS and residuals.open_beyond_tip < MIN_OPEN_BEYOND
    )


def _against_depth(residuals: Residuals) -> RejectReason | None:
    if residuals.measured_share < MIN_MEASURED:
        return RejectReason.NO_DEPTH
    if residuals.seen_through > MAX_SEEN_THROUGH:
        return RejectReason.SEEN_THROUGH
    return RejectReason.UNCLEAR if residuals.depth_deviations > MAX_DEPTH_DEVIATIONS else None


def _against_view(residuals: Residuals) -> RejectReason | None:
    if (
        residuals.visibility < MIN_VISIBILITY
        or residuals.evidence.hidden.mean() > MAX_HIDDEN_OUTLINE
    ):
        return RejectReason.COVERED
    return RejectReason.END_HIDDEN if residuals.ends.hidden > MAX_HIDDEN_END else None


def _against_plane(residuals: Residuals) -> RejectReason | None:
    """A nut on its edge has the outline of a bolt's head, and of any small blob."""
    patch, prior = residuals.patch, residuals.patch.prior
    if residuals.pose_margin < PLANE_POSE_MARGIN:
        return RejectReason.AMBIGUOUS_POSE
    is_small = residuals.model.radius < PLANE_RADIUS_PIXELS * patch.pixel_size
    is_doubted = prior.score < PLANE_SCORE or prior.visibility < PLANE_VISIBILITY
    return RejectReason.UNCERTAIN if is_small or is_doubted else None


def _against_outline(residuals: Residuals, on_plane: bool) -> RejectReason | None:
    patch, model = residuals.patch, residuals.model
    total = residuals.cost + residuals.unsupported + patch.prior.low_confidence_cost
    total += BOX_PENALTY * (not patch.pixels.has_mask) - PLANE_ALLOWANCE * on_plane
    if (
        residuals.mask_beyond > MAX_MASK_BEYOND
        or total > (MAX_LONG_MISFIT if model.elongated else MAX_COMPACT_MISFIT)
        or residuals.worst_stretch > MAX_WORST_STRETCH
    ):
        return RejectReason.UNEXPLAINED
    sizes, shares = (model.size[2], model.girth), (LENGTH_SHARE, WIDTH_SHARE)
    for error, size, share in zip(residuals.size_errors, sizes, shares, strict=True):
        pixels = SIZE_PIXELS + GLARE_PIXELS * (error < 0)
        if abs(error) > share + pixels * patch.pixel_size / size:
            return RejectReason.NO_MATCH
    return RejectReason.END_HIDDEN if residuals.ends.off_mask > MAX_END_OFF_MASK else None
