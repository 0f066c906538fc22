"""Random draws that NumPy's generator lacks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.core.random_draws import log_uniform as log_uniform

T = TypeVar("T")


def one_of(rng: Generator, options: Sequence[T]) -> T:
    return options[int(rng.integers(len(options)))]


def weighted(rng: Generator, weights: Mapping[T, float]) -> T:
    shares = np.array(list(weights.values()), dtype=float)
    return list(weights)[rng.choice(len(shares), p=shares / shares.sum())]


def smooth_noise(rng: Generator, size_wh: tuple[int, int], cells_xy: tuple[int, int]) -> Floats:
    """A float32 image around 0 with a deviation of about 1, and so many bumps across and down."""
    coarse = rng.standard_normal((cells_xy[1] + 1, cells_xy[0] + 1), dtype=np.float32)
    return cv2.resize(coarse, size_wh, interpolation=cv2.INTER_CUBIC)


def cloud_noise(rng: Generator, size: int, cells: int, roughness: float = 0.6) -> Floats:
    """A square of noise with detail at every scale from `cells` bumps across down to pixels."""
    cloud = rng.standard_normal((cells, cells), dtype=np.float32)
    strength = 1.0
    while len(cloud) * 3 < size:
        strength *= roughness
        cloud = cv2.resize(cloud, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)  # type: ignore[assignment]
        cloud += strength * rng.standard_normal(cloud.shape, dtype=np.float32)
    return cv2.resize(cloud / cloud.std(), (size, size), interpolation=cv2.INTER_CUBIC)
