"""Makes a picture look as another camera, in other light, would have taken it."""

import cv2
import numpy as np

from aero_perception.core.arrays import Image

_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)[:, None]


def relight(image: Image, rng: np.random.Generator, true_colour: bool = False) -> Image:
    """Changes exposure, tone curve and white balance, and unless `true_colour` also the hue."""
    strength = 0.7 if true_colour else 1.0 if rng.random() < 0.7 else 2.2
    gains = np.exp(strength * (rng.normal(0, 0.2) + rng.normal(0, 0.05, 3)))
    curve = _LEVELS ** np.exp(strength * rng.normal(0, 0.15)) * gains + rng.normal(0, 0.03)
    image = cv2.LUT(image, (curve.clip(0, 1) * 255).round().astype(np.uint8)[None])
    if true_colour:
        return image

    grey = np.tile([0.114, 0.587, 0.299], (3, 1))
    saturation = 0.0 if rng.random() < 0.15 else rng.uniform(0.5, 1.4)
    mixing = saturation * np.eye(3) + (1 - saturation) * grey
    return cv2.transform(image, rng.permutation(mixing) if rng.random() < 0.25 else mixing)


def degrade(image: Image, rng: np.random.Generator) -> Image:
    """Adds defocus or sharpening, sensor noise and JPEG artefacts, each now and then."""
    focus = rng.random()
    if focus < 0.2:
        image = cv2.GaussianBlur(image, (5, 5), rng.uniform(0.3, 1.1), sigmaY=rng.uniform(0.3, 1.1))
    elif focus < 0.35:
        amount = rng.uniform(0.3, 1.2)
        image = cv2.addWeighted(image, 1 + amount, cv2.GaussianBlur(image, (5, 5), 1.2), -amount, 0)
    if rng.random() < 0.3:
        noise = rng.standard_normal((*image.shape[:2], rng.choice([1, 3])), np.float32)
        image = (image + noise * np.float32(rng.uniform(1, 7))).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.3:
        quality = int(rng.integers(35, 95))
        _, encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])
        image = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return image
