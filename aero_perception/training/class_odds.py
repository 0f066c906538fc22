"""Puts the classes of an inspection model on one scale, so that one threshold suits them all.

A score also says how well a box fits. Crazing has no edge, so it scores low however plain it is,
and a threshold low enough to catch it would flag every faint mark of the other classes.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from aero_perception.inference.region_merging import with_odds
from aero_perception.training.metrics import Scores

MIN_PICTURES = 40  # of a class, to tell where its weakest ones score
WEAK_PERCENTILE = 5
MAX_ODDS = 3.0


def fit_class_odds(sets: Sequence[Scores], class_names: Sequence[str]) -> dict[str, float]:
    """Fits a factor on each class's odds, so that all classes' weak pictures score alike."""
    log_odds = {}
    for class_id, name in enumerate(class_names):
        best = [
            found.scores[found.class_ids == class_id].max(initial=0)
            for scores in sets
            for sample, found in zip(scores.samples, scores.found, strict=True)
            if {item.label for item in sample.instances} == {name}
        ]
        if len(best) >= MIN_PICTURES:
            weak = np.percentile(best, WEAK_PERCENTILE).clip(0.01, 0.99)
            log_odds[name] = np.log(weak / (1 - weak))
    if len(log_odds) < 2:
        return {}
    middle = np.mean(list(log_odds.values()))
    factors = {name: np.exp(middle - own) for name, own in log_odds.items()}
    return {
        name: round(float(own.clip(1 / MAX_ODDS, MAX_ODDS)), 2) for name, own in factors.items()
    }


def rescored(scores: Scores, class_odds: Mapping[str, float]) -> Scores:
    """Applies the class odds to scores. Each class keeps its order, its matches and its AP."""
    return replace(scores, found=[with_odds(found, class_odds) for found in scores.found])
