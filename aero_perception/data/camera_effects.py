"""Makes a picture look as another camera, in other light, would have taken it."""

from functools import cache

import cv2
import numpy as np

from aero_perception.core.arrays import Image

_NOISE_LEVELS = 32  # a deviation
_MAX_LOG_GAIN = 0.5  # more turns a bright scene white, with its labels still on it
_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)[:, None]


def relight(image: Image, rng: np.random.Generator, true_colour: bool = False) -> Image:
    """Changes exposure, tone curve and white balance, and unless `true_colour` also the hue."""
    strength = 0.7 if true_colour else 1.0 if rng.random() < 0.7 else 2.2
    exposure = min(strength * rng.normal(0, 0.2), _MAX_LOG_GAIN)
    gains = np.exp(exposure + strength * rng.normal(0, 0.05, 3))
    curve = _LEVELS ** np.exp(strength * rng.normal(0, 0.15)) * gains + rng.normal(0, 0.03)
    image = cv2.LUT(image, (curve.clip(0, 1) * 255).round().astype(np.uint8)[None])
    if true_colour:
        return image

    grey = np.tile([0.114, 0.587, 0.299], (3, 1))
    saturation = 0.0 if rng.random() < 0.15 else rng.uniform(0.5, 1.4)
    mixing = saturation * np.eye(3) + (1 - saturation) * grey
    return cv2.transform(image, rng.permutation(mixing) if rng.random() < 0.25 else mixing)


@cache
def _noise(count: int) -> Image:
    """Cached noise, because drawing it anew would cost as much as the rest of a crop."""
    drawn = np.random.default_rng(0).normal(128, _NOISE_LEVELS, 2 * count)
    return drawn.round().clip(0, 255).astype(np.uint8)


def _noisy(image: Image, rng: np.random.Generator) -> Image:
    noise = _noise(image.size)[rng.integers(image.size) :][: image.size].reshape(image.shape)
    if rng.random() < 0.5:
        noise = cv2.cvtColor(cv2.extractChannel(noise, 0), cv2.COLOR_GRAY2BGR)
    gain = rng.uniform(1, 7) / _NOISE_LEVELS
    return cv2.addWeighted(image, 1, noise, gain, -128 * gain)


def degrade(image: Image, rng: np.random.Generator) -> Image:
    """Adds defocus or sharpening, sensor noise and JPEG artefacts, each now and then."""
    focus = rng.random()
    if focus < 0.2:
        image = cv2.GaussianBlur(image, (5, 5), rng.uniform(0.3, 1.1), sigmaY=rng.uniform(0.3, 1.1))
    elif focus < 0.35:
        amount = rng.uniform(0.3, 1.2)
        image = cv2.addWeighted(image, 1 + amount, cv2.GaussianBlur(image, (5, 5), 1.2), -amount, 0)
    if rng.random() < 0.3:
        image = _noisy(image, rng)
    if rng.random() < 0.3:
        quality = int(rng.integers(35, 95))
        _, encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])
        image = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return image
