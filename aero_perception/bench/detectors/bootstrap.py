"""Intervals for a mean AP, from drawing the scored images again with replacement."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.data.class_names import class_key
from aero_perception.training.coco_matching import FALSE
from aero_perception.training.metrics import Scores

DRAWS = 1000
RECALLS = np.linspace(0, 1, 101)


def redrawn_map(scores: Scores, draws: int = DRAWS) -> Floats:
    """The mAP of bootstrap resamples, as (1 + draws, 10 IoUs). The first row is the set as it is.

    Sets of one size get the same draws, so that two models' rows can be subtracted.
    """
    count = len(scores.samples)
    drawn = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), draws)
    counts = np.vstack([np.ones(count), drawn])
    images = np.repeat(np.arange(count), [len(found) for found in scores.found])
    labels = np.array([class_key(label) for found in scores.found for label in found.labels], str)
    order = np.argsort(-np.concatenate([found.scores for found in scores.found]), kind="stable")
    outcomes = np.hstack(scores.matching.outcomes)

    by_class = []
    for key in map(class_key, scores.class_names):
        objects = [
            sum(
                class_key(i.label) == key and scores.counts(i) and not i.ignore for i in s.instances
            )
            for s in scores.samples
        ]
        rows = order[labels[order] == key]
        own = outcomes[:, rows]
        by_class.append([_ap(own, each[images[rows]], each @ objects) for each in counts])
    return np.nanmean(by_class, axis=0)


def _ap(outcomes: Floats, weights: Floats, objects: float) -> Floats:
    """COCO's AP at each IoU, with each detection counted as often as its image was drawn."""
    if objects == 0:
        return np.full(len(outcomes), np.nan)
    hits, false = ((kind * weights).cumsum(axis=1) for kind in (outcomes >= 0, outcomes == FALSE))
    precision = np.pad(hits / np.maximum(hits + false, 1e-9), ((0, 0), (0, 1)))
    envelope = np.maximum.accumulate(precision[:, ::-1], axis=1)[:, ::-1]
    pairs = zip(envelope, hits / objects, strict=True)
    return np.array([curve[recall.searchsorted(RECALLS)].mean() for curve, recall in pairs])


def over_seeds(runs: Floats, rng: np.random.Generator) -> Floats:
    """Averages (seeds, 1 + draws) over the seeds, and adds the standard error of that mean to the
    draws.
    """
    mean, seeds = runs.mean(axis=0), len(runs)
    if seeds > 1:
        standard_error = runs[:, 0].std(ddof=1) / np.sqrt(seeds)
        mean[1:] += standard_error * rng.standard_t(seeds - 1, len(mean) - 1)
    return mean


def with_interval(values: Floats, sign: str = "") -> str:
    """Formats the first value, with the 95% interval of the others."""
    low, high = np.nanpercentile(values[1:], [2.5, 97.5])
    return f"{values[0]:{sign}.3f} ({low:{sign}.3f} to {high:{sign}.3f})"
