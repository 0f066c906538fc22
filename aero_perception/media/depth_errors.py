"""Gives exact, simulated depth the errors of a structured-light camera.

The projector is to the right of the lens. docs/simulation.md compares the result with a real one.
"""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Flags, Floats

BASELINE = 0.2  # from the lens to the projector, as a share of the median range
GRAZING_COSINE = 0.15  # no surface is measured that is seen more obliquely

# These lengths are in metres at REFERENCE_RANGE, and grow with the range.
REFERENCE_RANGE = 0.5
NOISE = 0.00008  # from pixel to pixel
MATT_BIAS = 0.0002  # smooth, like all bias: averaging does not remove it
METAL_BIAS, METAL_OFFSET = 0.0008, 0.0005  # metal seems farther than it is
METAL_RAMP = 0.002  # times the normal's x: farther still where it faces the projector
BIAS_WAVELENGTH = 0.015
SMEAR = 0.0007  # the blur across the surface, which puts flying pixels on every edge
LARGEST_SMEARED_STEP = 0.012  # most pixels on a higher edge are dropped

# Metal returns the pattern where its normal's x is within this of half the mirror direction's.
METAL_LOBE, LOBE_VARIATION, CREASE_GAIN = 0.26, 0.12, 0.9
KEPT_FLYING_SHARE = 0.15


def with_depth_errors(rng: Generator, depth: Floats, intrinsics: Floats, metal: Flags) -> Floats:
    """`depth` is in metres, with 0 where unknown, and so is the result."""
    known = depth > 0
    if not known.any():
        return depth
    depth = np.where(known, depth, depth.max()).astype(np.float32)
    focal, distance = float(intrinsics[0, 0]), float(np.median(depth[known]))
    scale, pixels_a_metre = distance / REFERENCE_RANGE, focal / REFERENCE_RANGE
    rows, columns = np.indices(depth.shape, np.float32)
    rays = np.dstack([columns, rows, np.ones_like(rows)]) @ np.linalg.inv(intrinsics).T
    points = rays * cv2.GaussianBlur(depth, (0, 0), 0.5 * SMEAR * pixels_a_metre)[..., None]

    def blurred(values: Floats) -> Floats:
        return cv2.GaussianBlur(values.astype(np.float32), (0, 0), SMEAR * pixels_a_metre)

    def smooth_noise() -> Floats:
        cells = np.array(depth.shape) / (BIAS_WAVELENGTH * pixels_a_metre)
        coarse = rng.standard_normal(cells.astype(int) + 2)
        return cv2.resize(coarse, depth.shape[::-1], interpolation=cv2.INTER_CUBIC)

    normals = _unit(np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1)))
    to_lens, to_projector = _unit(-points), _unit([BASELINE * distance, 0, 0] - points)
    off_mirror = (normals - 0.5 * _unit(to_lens + to_projector))[..., 0]
    lost = ~known | _in_shadow(columns - focal * BASELINE * distance / depth)
    # Threads and creases scatter the pattern back to the lens.
    creases = blurred(np.linalg.norm(normals - blurred(normals), axis=2))
    lobe = METAL_LOBE + LOBE_VARIATION * smooth_noise() + CREASE_GAIN * creases
    lost |= metal & (np.abs(off_mirror) > lobe)
    steps = cv2.morphologyEx(depth, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    doubtful = steps > LARGEST_SMEARED_STEP * scale
    doubtful |= np.sum(normals * to_lens, axis=2) < GRAZING_COSINE
    lost |= doubtful & (rng.random(depth.shape) > KEPT_FLYING_SHARE)

    on_metal = METAL_OFFSET + METAL_BIAS * smooth_noise() + METAL_RAMP * normals[..., 0]
    bias = np.where(metal, on_metal, MATT_BIAS * smooth_noise())
    sensed = blurred(depth + scale * bias) + scale * NOISE * rng.standard_normal(depth.shape)
    return np.where(lost, 0, sensed)


def _unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20)


def _in_shadow(projector_columns: Floats) -> Flags:
    """Where something further right in the row has already caught the projector's ray."""
    caught = np.minimum.accumulate(projector_columns[:, ::-1], axis=1)[:, ::-1]
    return projector_columns > caught + 0.25
