"""Removes a path tracer's noise, guided by what each pixel is known to show."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats

NEIGHBOURS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def _masked_blur(light: Floats, mask: Floats, sigma: float) -> Floats:
    weights = cv2.GaussianBlur(mask, (0, 0), sigma) + 1e-6
    return cv2.GaussianBlur(light * mask[..., None], (0, 0), sigma) / weights[..., None]


def _along_normals(light: Floats, normals: Floats, tolerance: float) -> Floats:
    """Averages neighbours that face the same way and look alike, which keeps threads sharp."""
    height, width = light.shape[:2]
    tone = np.sqrt(cv2.GaussianBlur(light, (3, 3), 0.5).clip(0, 2)) / np.float32(tolerance)
    guide = cv2.merge([normals * np.float32(4), cv2.cvtColor(tone, cv2.COLOR_RGB2GRAY)])
    light = cv2.merge([light, np.ones((height, width), np.float32)])
    padded_guide, padded_light = (
        cv2.copyMakeBorder(layer, 1, 1, 1, 1, cv2.BORDER_REFLECT) for layer in (guide, light)
    )
    total = light.copy()
    for x, y in NEIGHBOURS:
        shifted = np.s_[1 + y : 1 + y + height, 1 + x : 1 + x + width]
        change = padded_guide[shifted] - guide
        weight = cv2.exp(cv2.transform(change * change, -np.ones((1, 4))))
        cv2.accumulateProduct(padded_light[shifted], cv2.merge([weight] * 4), total)
    return total[..., :3] / total[..., 3:]


def without_caustics(light: Floats, direct: Floats) -> Floats:
    """Dims lone pixels that a small lamp lit by way of a mirror. True glints are in `direct`."""
    glints = cv2.dilate(direct, np.ones((3, 3), np.uint8))
    return np.minimum(light, 1.2 * glints + 1.3 * cv2.medianBlur(light, 3) + np.float32(0.02))


def denoise(
    light: Floats, normals: Floats, matt: Flags, samples: int, exact: Floats | None = None
) -> Floats:
    """Denoises the light.

    `matt` marks smooth surfaces away from edges, and the rest got `samples` a pixel.

    `exact` is the part of the matt surfaces' light that has no noise, and is not to be blurred.
    """
    noisy = light
    # A lone bright pixel is a firefly on a matt surface, but on metal it may well be a glint.
    ceiling = np.where(matt, np.float32(0.1), np.float32(2))[..., None]
    light = np.minimum(light, 2 * cv2.medianBlur(light, 3) + ceiling)
    sharp = _along_normals(light, normals, tolerance=0.5 / np.sqrt(samples))
    if samples < 9:
        sharp = _along_normals(sharp, normals, tolerance=0.25 / np.sqrt(samples))
    # Contact shadows are narrow, so the blur widens with the distance from any edge.
    mask = matt.astype(np.float32)
    clearance = cv2.distanceTransform(matt.astype(np.uint8), cv2.DIST_L2, 3)
    rough = sharp
    if exact is not None:
        rough = noisy - exact
        usual = cv2.medianBlur(rough, 5)
        reach = np.abs(usual) + np.float32(0.05)
        rough = np.clip(rough, usual - reach, usual + reach)
    smooth = _masked_blur(rough, mask, 1.5)
    for sigma, start, span in ((3.5, 2, 5), (8.0, 14, 30)):
        share = np.clip((clearance - start) / span, 0, 1)
        smooth = cv2.blendLinear(_masked_blur(rough, mask, sigma), smooth, share, 1 - share)
    if exact is not None:
        smooth = np.maximum(smooth, 0) + exact
    return cv2.blendLinear(smooth, sharp, mask, 1 - mask)
