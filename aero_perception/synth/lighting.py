"""The room around a scene, as an environment map. One broad emitter keeps the noise low."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.synth.chance import log_uniform, smooth_noise

SIZE_WH = (128, 64)


def random_room(rng: Generator) -> Floats:
    """Linear RGB by latitude (zenith first) and longitude, that lights a white floor to 1."""
    width, height = SIZE_WH
    polar, azimuth = np.meshgrid(
        np.linspace(0, np.pi, height), np.linspace(0, 2 * np.pi, width), indexing="ij"
    )
    floor_weights = np.maximum(np.cos(polar), 0) * np.sin(polar)

    def normalised(light: Floats) -> Floats:
        return light * floor_weights.sum() / (light * floor_weights).sum()

    def tint(spread: float) -> Floats:
        warmth = rng.normal(0, spread)
        return np.exp([warmth, 0, -warmth])

    # Furniture, doors and people: hard-edged patches are what make metal look like metal.
    walls = np.exp(rng.uniform(0.5, 1.1) * smooth_noise(rng, SIZE_WH, (9, 6)))
    walls *= np.where(smooth_noise(rng, SIZE_WH, (12, 8)) > 0.4, rng.uniform(0.1, 0.7), 1)
    walls *= 1 + rng.uniform(0, 2) * np.maximum(np.cos(polar), 0)
    hues = np.stack([smooth_noise(rng, SIZE_WH, (6, 4)) for _ in range(3)], axis=-1)
    ambient = rng.uniform(0.18, 0.68)
    room = ambient * normalised(walls)[..., None] * np.exp(0.06 * hues) * tint(0.08)
    for share in rng.dirichlet(np.ones(rng.integers(1, 4))):
        lamp_polar, lamp_azimuth = rng.uniform(0.15, 1.2), rng.uniform(0, 2 * np.pi)
        cosine = np.cos(polar) * np.cos(lamp_polar)
        cosine += np.sin(polar) * np.sin(lamp_polar) * np.cos(azimuth - lamp_azimuth)
        lamp = np.exp(-((np.arccos(np.clip(cosine, -1, 1)) / log_uniform(rng, 0.055, 0.4)) ** 4))
        room += (1 - ambient) * share * normalised(lamp)[..., None] * tint(0.1)
    room[height // 2 + 2 :] *= 0.01  # the floor hides this half, so no samples should go there
    return room.astype(np.float32)
