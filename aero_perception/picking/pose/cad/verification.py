"""Whether a proposal's best hypothesis beats all of its rivals, and if not, which one wins.

The rivals are something else, other listed parts, other poses, and the same shape in another size
or, if its tip is hidden, a longer one. Each has its odds from the one comparison, and from the
bin's other parts.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.pose.cad.fit import Fit
from aero_perception.picking.pose.cad.pooling import Pool
from aero_perception.picking.reasons import RejectReason
from aero_perception.shapes.part_model import PartModel

MAX_ERROR_LOG_ODDS = -1.8


@dataclass(frozen=True)
class Candidate:
    """One listed part as the hypothesis for one proposal. Odds are logarithms."""

    model: PartModel
    centre: Floats
    evidence: float  # against something else lying there
    weakness: RejectReason  # what speaks most for something else
    other_poses: float  # the evidence of the poses that would fill other space
    sizes: Floats | None  # see size_likelihoods; None for a fit that is too poor to measure by
    fit: Fit | None  # None under LEAST_EVIDENCE, or if this view cannot prove it
    is_tip_hidden: bool = False


def verify(
    candidates: Sequence[Candidate], pools: Mapping[PartModel, Pool], tries: int = 1
) -> Fit | RejectReason:
    """The verified fit, or the reason. Each of the `tries` is a chance for a wrong fit to pass."""
    shares, odds = np.ones(len(candidates)), np.array([each.evidence for each in candidates])
    for index, each in enumerate(candidates):
        if each.sizes is not None:
            shares[index] = pools[each.model].listed_share(each.sizes)
    shares = shares.clip(1e-9, 1 - 1e-9)
    odds += np.log(shares)
    best = candidates[index := int(odds.argmax())]
    rivals = [
        (-pools[best.model].support(best.centre), best.weakness),
        (best.evidence + math.log1p(-shares[index]), RejectReason.NO_MATCH),
        (best.other_poses + math.log(shares[index]), RejectReason.AMBIGUOUS_POSE),
        *((each, RejectReason.AMBIGUOUS_PART) for each in np.delete(odds, index)),
    ]
    if best.is_tip_hidden:
        rivals.append((odds[index] + pools[best.model].longer_odds, RejectReason.END_HIDDEN))
    error_log_odds = float(reduce(np.logaddexp, (each for each, _ in rivals)) - odds[index])
    error_log_odds += math.log(tries)
    if error_log_odds > MAX_ERROR_LOG_ODDS:
        return max(rivals)[1]
    if best.fit is None:
        return best.weakness
    return replace(best.fit, error_log_odds=error_log_odds)
