"""The odds that a fit is another part, or lies another way, than it says.

No one sign of a misfit decides that, for true fits of shiny parts show each now and then. The log
odds are a sum with a rising curve for each sign. scripts/fit_odds.py fits the curves to simulated
scenes, in which every part is also fitted with its own mesh left off the list.
"""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from aero_perception.picking.assessment import RejectReason
from aero_perception.picking.fitting.evidence import BY_EDGES, BY_EXCESS
from aero_perception.picking.fitting.misfits import Misfits

CURVES_FILE = Path(__file__).with_name("odds.json")
CLEAR_MARGIN = 1.5  # of cost; more proves no more


class Sign(NamedTuple):
    of: Callable[[Misfits], float]  # the higher, the worse
    reason: RejectReason = RejectReason.UNCERTAIN


def _closeness(margin: float) -> float:
    return -min(max(margin, -CLEAR_MARGIN), CLEAR_MARGIN)


def _coarseness(misfits: Misfits) -> float:
    return math.log(misfits.patch.pixel_size / misfits.model.girth)


def _blur_of_depth(misfits: Misfits) -> float:
    return math.log(misfits.patch.pixels.depth_deviation / misfits.model.radius)


def _reversal(misfits: Misfits) -> float:
    return float(misfits.patch.opinion.is_reversed(misfits.model, misfits.evidence.pose[None])[0])


def _unexplained_cover(misfits: Misfits) -> float:
    """A short part that is whole explains a longer one that the network sees to be covered."""
    return misfits.visibility - misfits.patch.opinion.visibility


_OUTLINE, _SIZE = RejectReason.UNEXPLAINED, RejectReason.NO_MATCH
# The cheap ones come first, because the sum stops once it is too high.
SIGNS = {
    "coarseness": Sign(_coarseness),
    "blur_of_depth": Sign(_blur_of_depth),
    "stubbiness": Sign(lambda m: math.log(m.model.girth / m.model.size[2])),
    "end_on": Sign(lambda m: abs(float(m.evidence.pose[:, 2] @ m.patch.sight[:, 2]))),
    "other_class": Sign(lambda m: m.patch.opinion.class_cost(m.model) * m.patch.opinion.score),
    "reversal": Sign(_reversal, RejectReason.AMBIGUOUS_POSE),
    "rival_part": Sign(lambda m: _closeness(m.part_margin), RejectReason.AMBIGUOUS_PART),
    "rival_pose": Sign(lambda m: _closeness(m.pose_margin), RejectReason.AMBIGUOUS_POSE),
    "depth_off": Sign(lambda m: m.depth_deviations, RejectReason.UNCLEAR),
    "seen_through": Sign(lambda m: m.seen_through, RejectReason.SEEN_THROUGH),
    "unexplained_cover": Sign(_unexplained_cover),
    "hidden_outline": Sign(lambda m: m.evidence.hidden.mean(), RejectReason.COVERED),
    "weak_edges": Sign(lambda m: m.evidence.terms[BY_EDGES], _OUTLINE),
    "mask_excess": Sign(lambda m: m.evidence.terms[BY_EXCESS], _OUTLINE),
    "mask_beyond": Sign(lambda m: min(m.mask_beyond, 8), _OUTLINE),
    "edges_inside": Sign(lambda m: m.offset_cost(-1), _OUTLINE),
    "edges_outside": Sign(lambda m: m.offset_cost(1), _OUTLINE),
    "edges_askew": Sign(lambda m: -m.agreement[0], _OUTLINE),
    "stretch_askew": Sign(lambda m: -m.agreement[1], _OUTLINE),
    "worst_stretch": Sign(lambda m: min(m.worst_stretch, 4), _OUTLINE),
    "seems_longer": Sign(lambda m: m.size_errors[0], _SIZE),
    "seems_shorter": Sign(lambda m: -m.size_errors[0], _SIZE),
    "seems_wider": Sign(lambda m: m.size_errors[1], _SIZE),
    "hidden_end": Sign(lambda m: m.ends.hidden, RejectReason.END_HIDDEN),
    "faint_end": Sign(lambda m: m.ends.faintness, RejectReason.END_HIDDEN),
    "goes_on": Sign(lambda m: m.goes_on, RejectReason.GOES_ON),
    "flatness": Sign(lambda m: -min(m.relief / m.model.size.min(), 2), RejectReason.FLAT),
    "larger_fits": Sign(lambda m: _closeness(m.larger_margin), _SIZE),
    "longer_fits": Sign(lambda m: _closeness(m.longer_margin), _SIZE),
    "wider_fits": Sign(lambda m: _closeness(m.wider_margin), _SIZE),
    "smaller_fits": Sign(lambda m: _closeness(m.smaller_margin), _SIZE),
}


def shape_of(misfits: Misfits) -> str:
    return "long" if misfits.model.elongated else "compact"


@cache
def _curves() -> Mapping[str, Any]:
    """By shape: the least log odds, and for each sign its usual term, knots and added slopes."""
    return json.loads(CURVES_FILE.read_bytes())


def error_log_odds(misfits: Misfits, limit: float) -> tuple[float, RejectReason]:
    """Or as much of them as passes the limit; and the sign that is furthest from a true fit's."""
    curves = _curves()[shape_of(misfits)]
    total, worst = curves["least"], (0.0, RejectReason.UNCERTAIN)
    for name, curve in curves["signs"].items():
        sign = SIGNS[name]
        value = float(sign.of(misfits))
        term = sum(slope * max(value - knot, 0) for knot, slope in curve["hinges"])
        total, worst = total + term, max(worst, (term - curve["usual"], sign.reason))
        if total > limit:
            break
    return total, worst[1]
