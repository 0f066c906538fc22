"""Tells a wrong unit, of depth or of the meshes, from how large the parts in view measure."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from aero_perception.shapes.units import METRES, Unit

# One bin may hold parts that are this much shorter or longer than any listed one.
SAME_SCALE = 3.0
LENGTH_NOISE = 0.1  # of a length that a mask and depth give, as a share of it
# Cameras count in millimetres, and in quarters and tenths of one.
_DEPTH_FACTORS = (10.0, 4.0, 1 / 4, 1 / 10)


def wrong_scale_reason(
    measured: ArrayLike, listed: ArrayLike, unit: Unit = Unit.MILLIMETRE
) -> str | None:
    """Why nothing is verified, if the detections are far from the size of every listed part.

    Both are longest sides in metres, and `unit` is `parts_unit`. Sizes alone cannot tell a wrong
    depth from a wrong mesh, so each unit that would explain them is named, the best first.
    """
    lengths, wanted = np.asarray(measured, float).ravel(), np.asarray(listed, float).ravel()
    lengths = lengths[np.isfinite(lengths) & (lengths > 0)]
    if not (lengths.size and wanted.size):
        return None
    ratios = np.log(lengths[:, None] / wanted)
    if np.median(np.abs(ratios).min(axis=1)) < np.log(SAME_SCALE):
        return None

    def support(factor: float) -> float:
        """About how many detections would then have the length of a listed part."""
        errors = np.abs(ratios - np.log(factor)).min(axis=1) / LENGTH_NOISE
        return float(np.exp(-(errors**2) / 2).sum())

    remedies = {
        factor: [f"depth_scale is {factor:g} times too large"]
        if factor > 1
        else [f"depth_scale is {1 / factor:g} times too small"]
        for factor in _DEPTH_FACTORS
    }
    for other in Unit:
        if other is not unit:
            factor = round(METRES[other] / METRES[unit], 6)
            remedies.setdefault(factor, []).append(f"parts_unit must be {other.value}")
    best, *others = sorted(remedies, key=support, reverse=True)
    if support(best) < 0.5:
        return (
            f"the parts measure about {np.median(lengths) * 1000:.0f} mm, far from any listed "
            "part: check parts, parts_unit and depth_scale"
        )
    likely = [best, *(factor for factor in others if support(factor) > support(best) / 4)]
    return "; or ".join(
        f"the parts are {factor:.3g} times the size of their meshes, so "
        + " or ".join(remedies[factor])
        for factor in likely[:2]
    )
