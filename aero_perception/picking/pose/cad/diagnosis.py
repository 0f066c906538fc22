"""Names what is worst about a fit, for the user. It has no say in whether the fit is verified."""

from __future__ import annotations

from aero_perception.core.arrays import Floats
from aero_perception.picking.pose.cad import comparison as cue
from aero_perception.picking.reasons import RejectReason

ENDS = [cue.ENDS_OUTSIDE, cue.ENDS_INSIDE, cue.OFF_MASK, cue.MASK_BEYOND]


def weakness(stretches: Floats, facets: Floats, context: Floats, elongated: bool) -> RejectReason:
    """The worst aspect of one pose's comparison. Each is scaled by what few true fits reach."""
    outline, surface = stretches.mean(axis=0), facets.mean(axis=0)
    measured, ends = surface[cue.MEASURED] + 0.01, stretches[:, cue.IS_END] * elongated
    shares = {
        RejectReason.UNCERTAIN: 1.0,
        RejectReason.NO_DEPTH: surface[cue.UNSEEN] / 0.85 * context[cue.HAS_DEPTH],
        RejectReason.COVERED: max(surface[cue.COVERED] / 0.25, outline[cue.IS_HIDDEN] / 0.4),
        RejectReason.END_HIDDEN: (ends * stretches[:, cue.IS_HIDDEN]).max() / 0.4,
        RejectReason.SEEN_THROUGH: surface[cue.SEEN_THROUGH] / measured / 0.2,
        RejectReason.UNCLEAR: surface[cue.ABS_RESIDUAL] / measured / 0.45,
        RejectReason.FLAT: outline[cue.LEVEL_BESIDE] / 0.65,
        RejectReason.NO_MATCH: context[cue.GAP_BELOW] / 0.45,
        RejectReason.UNEXPLAINED: outline[ENDS].sum() / 0.5,
    }
    return max(shares, key=shares.__getitem__)
