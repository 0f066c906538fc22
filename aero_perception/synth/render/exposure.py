"""Turns radiance into what a camera stores: uneven light, exposure, optics, noise and tone."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats, Image
from aero_perception.synth.random_draws import log_uniform, smooth_noise


def _uneven_light(rng: Generator, size_wh: tuple[int, int], strength: float) -> Floats:
    """A random gain for each pixel, for near lamps and shadows that an environment map lacks."""
    x, y = np.meshgrid(*(np.linspace(-1, 1, 96, dtype=np.float32),) * 2)
    stops = rng.uniform(0, 0.25) * smooth_noise(rng, (96, 96), (1, 1))
    stops -= rng.uniform(0, 0.25) * (x * x + y * y)
    if rng.random() < 0.2:
        outline = smooth_noise(rng, (96, 96), (2, 2)) - 0.5
        stops -= rng.uniform(0.3, 0.9) * np.clip(outline * log_uniform(rng, 1.5, 8), 0, 1)
    return cv2.resize(np.exp(strength * stops), size_wh)[..., None]


def _saturated(light: Floats, factor: float) -> Floats:
    """Scales the saturation, as a colour correction matrix does. A factor of 0 leaves grey."""
    matrix = factor * np.eye(3) + (1 - factor) * np.array([0.3, 0.5, 0.2])
    return np.maximum(cv2.transform(light, matrix), 0)


def develop(
    rng: Generator,
    radiance: Floats,
    badly_exposed: bool,
    industrial: bool = False,
    grey: bool = False,
) -> Image:
    """An 8-bit BGR picture from linear RGB, in which a white floor is about 1.

    An `industrial` camera has little or no gamma, and clips its highlights without a shoulder.
    """
    size_wh = radiance.shape[1], radiance.shape[0]
    light = radiance * _uneven_light(rng, size_wh, strength=1.6 if badly_exposed else 1.0)
    # Automatic exposure goes only part of the way, so dark benches stay dark.
    metered = float(light[::4, ::4].mean()) + 1e-3
    gain = (0.3 / metered) ** 0.6 * log_uniform(rng, 0.65, 1.3)
    noise = log_uniform(rng, 0.002, 0.012)
    if industrial:  # set by hand, for the brighter things in view
        shown = _saturated(light[::4, ::4], 0) if grey else light[::4, ::4]
        bright = float(np.quantile(shown.max(axis=2), 0.9)) + 1e-3
        gain, noise = (0.8 / bright) ** 0.8 * log_uniform(rng, 0.7, 1.7), noise * 0.6
    if badly_exposed and rng.random() < 0.5:
        gain, noise = gain * log_uniform(rng, 0.06, 0.2), noise * 1.6
    elif badly_exposed:
        gain *= log_uniform(rng, 2.8, 5.5)
    warmth = rng.normal(0, 0.09)
    light *= (gain * np.exp([warmth, rng.normal(0, 0.025), -warmth])).astype(np.float32)

    if grey or industrial:
        light = _saturated(light, 0 if grey else rng.uniform(0.9, 1.35))
    light = np.clip(light, 0, 5 if industrial else 3)
    light = cv2.GaussianBlur(light, (0, 0), log_uniform(rng, 0.35, 0.75))
    glare = rng.uniform(0.005, 0.04) * (0.4 if industrial else 1)
    light += glare * cv2.blur(light, (15, 15))
    if industrial:
        tone = cv2.pow(light.clip(1e-6, 1), 1 / rng.uniform(1.0, 1.9))
    else:
        tone = cv2.pow(np.tanh(light * 1.15) + np.float32(1e-6), 1 / rng.uniform(1.8, 2.3))
    tone += noise * rng.standard_normal((*tone.shape[:2], 1), dtype=np.float32)
    tone += rng.uniform(0, 0.8) * (tone - cv2.GaussianBlur(tone, (0, 0), 1.2))  # sharpening
    return cv2.cvtColor((tone.clip(0, 1) * 255 + 0.5).astype(np.uint8), cv2.COLOR_RGB2BGR)
