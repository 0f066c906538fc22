"""The odds that a fit is another part, or lies another way, than it says.

No one feature of a fit decides that, for true fits of shiny parts show each now and then. The log
odds are a sum with a rising curve for each feature. scripts/fit_odds.py fits the curves to
simulated scenes, in which every part is also fitted with its own mesh left off the list.
"""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from aero_perception.picking.pose.cad.evidence import BY_EDGES, BY_EXCESS
from aero_perception.picking.pose.cad.residuals import Residuals
from aero_perception.picking.reasons import RejectReason

CURVES_FILE = Path(__file__).with_name("odds.json")
CLEAR_MARGIN = 1.5  # of cost; more proves no more


class Feature(NamedTuple):
    of: Callable[[Residuals], float]  # the higher, the worse
    reason: RejectReason = RejectReason.UNCERTAIN


def _closeness(margin: float) -> float:
    return -min(max(margin, -CLEAR_MARGIN), CLEAR_MARGIN)


def _coarseness(residuals: Residuals) -> float:
    return math.log(residuals.patch.pixel_size / residuals.model.girth)


def _blur_of_depth(residuals: Residuals) -> float:
    return math.log(residuals.patch.pixels.depth_deviation / residuals.model.radius)


def _reversal(residuals: Residuals) -> float:
    return float(
        residuals.patch.prior.is_reversed(residuals.model, residuals.evidence.pose[None])[0]
    )


def _unexplained_cover(residuals: Residuals) -> float:
    """A short part that is whole explains a longer one that the network sees to be covered."""
    return residuals.visibility - residuals.patch.prior.visibility


_OUTLINE, _SIZE = RejectReason.UNEXPLAINED, RejectReason.NO_MATCH
# The cheap ones come first, because the sum stops once it is too high.
FEATURES = {
    "coarseness": Feature(_coarseness),
    "blur_of_depth": Feature(_blur_of_depth),
    "stubbiness": Feature(lambda m: math.log(m.model.girth / m.model.size[2])),
    "end_on": Feature(lambda m: abs(float(m.evidence.pose[:, 2] @ m.patch.sight[:, 2]))),
    "other_class": Feature(lambda m: m.patch.prior.class_cost(m.model) * m.patch.prior.score),
    "reversal": Feature(_reversal, RejectReason.AMBIGUOUS_POSE),
    "rival_part": Feature(lambda m: _closeness(m.part_margin), RejectReason.AMBIGUOUS_PART),
    "rival_pose": Feature(lambda m: _closeness(m.pose_margin), RejectReason.AMBIGUOUS_POSE),
    "depth_off": Feature(lambda m: m.depth_deviations, RejectReason.UNCLEAR),
    "seen_through": Feature(lambda m: m.seen_through, RejectReason.SEEN_THROUGH),
    "unexplained_cover": Feature(_unexplained_cover),
    "hidden_outline": Feature(lambda m: m.evidence.hidden.mean(), RejectReason.COVERED),
    "weak_edges": Feature(lambda m: m.evidence.terms[BY_EDGES], _OUTLINE),
    "mask_excess": Feature(lambda m: m.evidence.terms[BY_EXCESS], _OUTLINE),
    "mask_beyond": Feature(lambda m: min(m.mask_beyond, 8), _OUTLINE),
    "edges_inside": Feature(lambda m: m.offset_cost(-1), _OUTLINE),
    "edges_outside": Feature(lambda m: m.offset_cost(1), _OUTLINE),
    "edges_askew": Feature(lambda m: -m.agreement[0], _OUTLINE),
    "stretch_askew": Feature(lambda m: -m.agreement[1], _OUTLINE),
    "worst_stretch": Feature(lambda m: min(m.worst_stretch, 4), _OUTLINE),
    "seems_longer": Feature(lambda m: m.size_errors[0], _SIZE),
    "seems_shorter": Feature(lambda m: -m.size_errors[0], _SIZE),
    "seems_wider": Feature(lambda m: m.size_errors[1], _SIZE),
    "hidden_end": Feature(lambda m: m.ends.hidden, RejectReason.END_HIDDEN),
    "faint_end": Feature(lambda m: m.ends.edge_weakness, RejectReason.END_HIDDEN),
    "goes_on": Feature(lambda m: m.goes_on, RejectReason.GOES_ON),
    "flatness": Feature(lambda m: -min(m.relief / m.model.size.min(), 2), RejectReason.FLAT),
    "larger_fits": Feature(lambda m: _closeness(m.larger_margin), _SIZE),
    "longer_fits": Feature(lambda m: _closeness(m.longer_margin), _SIZE),
    "wider_fits": Feature(lambda m: _closeness(m.wider_margin), _SIZE),
    "smaller_fits": Feature(lambda m: _closeness(m.smaller_margin), _SIZE),
}


def shape_of(residuals: Residuals) -> str:
    return "long" if residuals.model.elongated else "compact"


@cache
def _curves() -> Mapping[str, Any]:
    """By shape: the least log odds, and for each feature its usual term, knots and added slopes."""
    return json.loads(CURVES_FILE.read_bytes())


def error_log_odds(residuals: Residuals, limit: float) -> tuple[float, RejectReason]:
    """The log odds, summed until they pass the limit, and the reason of the worst feature."""
    curves = _curves()[shape_of(residuals)]
    total, worst = curves["least"], (0.0, RejectReason.UNCERTAIN)
    for name, curve in curves["signs"].items():
        feature = FEATURES[name]
        value = float(feature.of(residuals))
        term = sum(slope * max(value - knot, 0) for knot, slope in curve["hinges"])
        total, worst = total + term, max(worst, (term - curve["usual"], feature.reason))
        if total > limit:
            break
    return total, worst[1]
