"""Measures a picture's detail at four scales, with its sensor noise taken out."""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Image

CELL = 24  # pixels a side: enough of them to tell a faint texture from noise
STRONGEST_CELLS = 4  # one small part on a bare bench touches about as many
# A cell's noise variance is at most so many times that of most cells, or else this many levels.
NOISE_SPREAD, MIN_NOISE_LIMIT = 3, 2.0
_CURVATURE, _SMOOTH = np.array([1, -2, 1], np.float32), np.array([1, 2, 1], np.float32) / 4
# The variance that white noise of variance 1 has after the filters. Those of the octaves are
# raised by half or more, since the strongest cells are those where noise happened to be high.
_NOISE_GAIN, _OCTAVE_GAINS = 36, (3.4, 0.25, 0.08, 0.03)


class Detail(NamedTuple):
    # (4, 2): the RMS second derivative in grey levels, where it is strongest. The rows are at
    # full size, a half, a quarter and an eighth, and the columns along x and y.
    octaves: Floats
    noise: float  # its standard deviation


def measure_detail(grey: Image | Floats) -> Detail:
    samples: Floats = grey.astype(np.float32)
    # Immerkaer's noise estimate, for each cell because noise grows with brightness.
    noise = _cell_energies(samples, _CURVATURE, _CURVATURE, CELL) / _NOISE_GAIN
    # The steps of a pixel-sharp diagonal edge look like noise, but only in a few cells.
    noise = noise.clip(max=max(NOISE_SPREAD * float(np.quantile(noise, 0.9)), MIN_NOISE_LIMIT))
    variance, octaves = float(noise.sum()) * CELL**2 / grey.size, []
    for octave, gain in enumerate(_OCTAVE_GAINS):
        kernels = (_CURVATURE, _SMOOTH), (_SMOOTH, _CURVATURE)
        energies = np.array([_cell_energies(samples, x, y, CELL >> octave) for x, y in kernels])
        energies -= gain * (variance if octave else noise)
        octaves.append(np.sort(energies)[:, -STRONGEST_CELLS:].mean(axis=1))
        samples = cv2.pyrDown(samples)
    return Detail(np.sqrt(np.clip(octaves, 0, None)), variance**0.5)


def evenness(grey: Image) -> float:
    """Coarse detail in the median cell over that in the strongest: near 0 for things on a floor."""
    samples = cv2.pyrDown(cv2.pyrDown(grey.astype(np.float32)))
    kernels = (_CURVATURE, _SMOOTH), (_SMOOTH, _CURVATURE)
    energies = np.sum([_cell_energies(samples, x, y, CELL // 4) for x, y in kernels], axis=0)
    return float(np.sqrt(np.median(energies) / max(energies.max(), 1e-6)))


def _cell_energies(samples: Floats, along_x: Floats, along_y: Floats, cell: int) -> Floats:
    # Without the border, where a mirrored slope would look like an edge.
    response = cv2.sepFilter2D(samples, -1, along_x, along_y)[1:-1, 1:-1]
    if not response.size:
        return np.zeros(1, np.float32)
    down, across = (math.ceil(side / cell) for side in response.shape)
    squares = np.zeros((down * cell, across * cell), np.float32)  # whole cells are quick to sum
    np.square(response, out=squares[: response.shape[0], : response.shape[1]])
    return cv2.resize(squares, (across, down), interpolation=cv2.INTER_AREA).ravel()
