"""Gives exact, simulated depth the errors of a real camera.

The projector is to the right of the lens. docs/results.md compares the result with real ones.
"""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Flags, Floats
from aero_perception.media.depth_cameras import DepthCamera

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


@dataclass(frozen=True)
class BlockMatcher:
    """A camera that matches windows of a dot pattern. Metres are at MATCHER_RANGE."""

    baseline: float  # as a share of the median range
    waves: dict[float, float]  # pixels from bump to bump: the deviation in metres
    blur: float  # pixels: rounds corners, but does not cross steps of over `largest_step`
    largest_step: float
    ragged: float  # pixels by which edges wander
    fattened: bool  # a window on an edge takes the nearer surface's depth
    resolution: float  # metres from one level of disparity to the next


MATCHER_RANGE = 0.8
MATCHERS = {
    DepthCamera.ACTIVE_STEREO: BlockMatcher(
        0.06, {1: 0.00025, 12: 0.0008, 60: 0.0025}, 2.5, 0.02, 0.6, False, 0.000125
    ),
    DepthCamera.CONSUMER: BlockMatcher(
        0.09, {4: 0.0007, 12: 0.0009, 60: 0.0008}, 1.8, 0.01, 0.9, True, 0.00186
    ),
}
# These four are judged by eye, because the real frames have no truth to measure them by.
MISREGISTRATION = 0.8  # pixels between depth and colour: the deviation from frame to frame
MATCHER_GRAZING_COSINE = 0.25
EDGE_DROPOUT, METAL_DROPOUT = 0.6, 0.7  # in deviations of a smooth noise: about a quarter is lost


def with_depth_errors(
    rng: Generator,
    depth: Floats,
    intrinsics: Floats,
    metal: Flags,
    camera: DepthCamera = DepthCamera.STRUCTURED_LIGHT,
) -> Floats:
    """Adds a camera's errors to exact depth. Both are in metres, with 0 where unknown."""
    known = depth > 0
    if not known.any():
        return depth
    depth = np.where(known, depth, depth.max()).astype(np.float32)
    if camera in MATCHERS:
        return _block_matched(rng, depth, known, intrinsics, metal, MATCHERS[camera])
    return _structured_light(rng, depth, known, intrinsics, metal)


def _structured_light(
    rng: Generator, depth: Floats, known: Flags, intrinsics: Floats, metal: Flags
) -> Floats:
    focal, distance = float(intrinsics[0, 0]), float(np.median(depth[known]))
    scale, pixels_a_metre = distance / REFERENCE_RANGE, focal / REFERENCE_RANGE
    rows, columns = np.indices(depth.shape, np.float32)
    rays = np.dstack([columns, rows, np.ones_like(rows)]) @ np.linalg.inv(intrinsics).T
    points = rays * cv2.GaussianBlur(depth, (0, 0), 0.5 * SMEAR * pixels_a_metre)[..., None]

    def blurred(values: Floats) -> Floats:
        return cv2.GaussianBlur(values.astype(np.float32), (0, 0), SMEAR * pixels_a_metre)

    def smooth_noise() -> Floats:
        return bumps(rng, depth.shape, BIAS_WAVELENGTH * pixels_a_metre)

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


def _block_matched(
    rng: Generator,
    depth: Floats,
    known: Flags,
    intrinsics: Floats,
    metal: Flags,
    matcher: BlockMatcher,
) -> Floats:
    focal, distance = float(intrinsics[0, 0]), float(np.median(depth[known]))
    scale, square = distance / MATCHER_RANGE, np.ones((3, 3), np.uint8)
    rows, columns = np.indices(depth.shape, np.float32)
    largest_step = scale * matcher.largest_step
    surface = cv2.erode(depth, square) if matcher.fattened else depth
    edges = cv2.morphologyEx(surface, cv2.MORPH_GRADIENT, square) > 2 * largest_step
    if matcher.fattened:  # only across edges, or every slope would come nearer
        surface = np.where(edges, surface, depth)
    surface = cv2.bilateralFilter(surface, round(5 * matcher.blur), largest_step, matcher.blur)

    slopes = np.hypot(*np.gradient(surface)) * focal / surface
    lost = ~known | _in_shadow(columns - focal * matcher.baseline * distance / depth)
    doubtful = edges | (slopes > 1 / MATCHER_GRAZING_COSINE)
    lost |= doubtful & (bumps(rng, depth.shape, 6) > EDGE_DROPOUT)
    lost |= metal & (bumps(rng, depth.shape, 10) > METAL_DROPOUT)

    # Errors are even in disparity, so in depth they grow with its square.
    disparity = MATCHER_RANGE * distance / surface
    for pixels, deviation in matcher.waves.items():
        disparity = disparity + deviation * bumps(rng, depth.shape, pixels)
    disparity = np.maximum(np.round(disparity / matcher.resolution), 1) * matcher.resolution
    sensed = np.where(lost, 0, MATCHER_RANGE * distance / disparity)
    x, y = (
        (each + rng.normal(0, MISREGISTRATION) + matcher.ragged * bumps(rng, depth.shape, 4))
        .round()
        .astype(int)
        for each in (columns, rows)
    )
    moved = sensed[y.clip(0, depth.shape[0] - 1), x.clip(0, depth.shape[1] - 1)]
    # On a slope, a ragged shift would be noise that `waves` already holds.
    near_edge = cv2.dilate(edges.astype(np.uint8), square, iterations=3) > 0
    return np.where(near_edge, moved, sensed) * known


def bumps(rng: Generator, shape: tuple[int, ...], pixels: float) -> Floats:
    """Smooth noise with a deviation of a little under 1, and bumps about `pixels` apart."""
    coarse = rng.standard_normal((np.array(shape) / pixels).astype(int) + 2)
    return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)


def _unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20)


def _in_shadow(projector_columns: Floats) -> Flags:
    """Which pixels lie in the projector's shadow, cast by something further right in the row."""
    caught = np.minimum.accumulate(projector_columns[:, ::-1], axis=1)[:, ::-1]
    return projector_columns > caught + 0.25
