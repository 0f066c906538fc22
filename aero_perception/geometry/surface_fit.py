"""Fits a plane, or a gently bowed surface, to samples of which many lie on other things."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Flags, Floats

ROUNDS = 4  # of leaving out the worst; more changed no answer on simulated floors
KEPT_SHARE = 0.7
MAX_SAMPLES = 3000  # enough for six coefficients
MEDIAN_TO_DEVIATION = 1.4826  # of the absolute values of normal noise


def fit_residuals(x: Floats, y: Floats, values: Floats, used: Flags, bowed: bool = False) -> Floats:
    """How far each value lies above the surface through most of the `used` ones."""
    x, y = x - x[used].mean(), y - y[used].mean()
    terms = np.stack([np.ones_like(x), x, y, *((x * x, x * y, y * y) if bowed else ())], axis=-1)
    step = 1 + np.count_nonzero(used) // MAX_SAMPLES
    known_terms, known = terms[used][::step].astype(float), values[used][::step].astype(float)
    kept = np.ones(len(known), bool)
    for _ in range(ROUNDS):
        coefficients = np.linalg.lstsq(known_terms[kept], known[kept], rcond=None)[0]
        errors = np.abs(known - known_terms @ coefficients)
        kept = errors <= np.quantile(errors, KEPT_SHARE)
    return (values - terms @ coefficients).astype(np.float32)


def robust_deviation(residuals: Floats) -> float:
    """A robust standard deviation around zero, from the median absolute value. NaN is ignored."""
    known = residuals[np.isfinite(residuals)]
    return MEDIAN_TO_DEVIATION * float(np.median(np.abs(known))) if known.size else 0.0
