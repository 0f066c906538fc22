"""A score threshold from the alarm scores of good parts, with no model of their distribution."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from scipy import stats

from aero_perception.core.arrays import Floats
from aero_perception.inference.postprocessing import SCORE_FLOOR

CONFIDENCE = 0.95
_TAIL = (1 - CONFIDENCE) / 2
_DIGITS = 3


@dataclass(frozen=True)
class ThresholdChoice:
    threshold: float
    # Where the threshold lies that gives exactly the wanted rate. None: too few pictures to say.
    threshold_interval: tuple[float, float | None]
    good_pictures: int
    flagged: int
    false_alarm_interval: tuple[float, float]  # of the rate on new good parts, at `threshold`
    pictures_for_threshold: int  # with fewer, even the highest score promises too many alarms
    pictures_for_interval: int


def choose_threshold(alarm_scores: Floats, false_alarm_rate: float) -> ThresholdChoice:
    """Chooses a threshold just above the k-th highest of n scores.

    A new good part is then flagged k times in n + 1.
    """
    highest_first, count = np.sort(alarm_scores)[::-1], len(alarm_scores)

    def above(rank: int) -> float:
        score = highest_first[rank - 1] if rank <= count else 0
        return min(1.0, max(SCORE_FLOOR, (math.floor(score * 10**_DIGITS) + 1) / 10**_DIGITS))

    threshold = above(max(1, math.floor(false_alarm_rate * (count + 1) + 1e-9)))
    # How many of the scores lie above the true threshold is binomial.
    fewest, most = map(int, stats.binom.interval(CONFIDENCE, count, false_alarm_rate))
    flagged = int((alarm_scores >= threshold).sum())
    return ThresholdChoice(
        threshold,
        (above(most + 1), above(fewest) if fewest else None),
        count,
        flagged,
        share_interval(flagged, count),
        math.ceil(1 / false_alarm_rate - 1e-9) - 1,
        math.ceil(math.log(_TAIL) / math.log1p(-false_alarm_rate)),
    )


def share_interval(some: int, count: int) -> tuple[float, float]:
    """The Clopper-Pearson confidence interval of a share."""
    low, high = stats.binomtest(some, count).proportion_ci(CONFIDENCE)
    return float(low), float(high)
