"""How noisy this camera's depth is, measured on the smoothest places of one frame."""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.sampling import quantile

# A window is so many cells a side, each the mean of so many pixels a side. That is wide enough
# for the waves of a stereo camera, which no smoothing removes.
CELLS, CELL_PIXELS = 8, 3
WINDOWS = (16, 12)  # across the image, and down
SMOOTH_SHARE = 0.25  # of the windows: the rest may lie on edges and small parts

_X, _Y = (each.ravel() for each in np.meshgrid(*[np.linspace(-1, 1, CELLS)] * 2))
_BOWL = np.column_stack([_X**0, _X, _Y, _X * _X, _X * _Y, _Y * _Y])
_TO_RESIDUALS = (np.eye(CELLS**2) - _BOWL @ np.linalg.pinv(_BOWL)).astype(np.float32)


def noise_at_one_metre(depth: Floats) -> float | None:
    """The deviation of smoothed depth, in metres. It grows with the square of the distance.

    None if no window has readings throughout.
    """
    side = CELLS * CELL_PIXELS
    if min(depth.shape) < side:
        return None
    every = np.lib.stride_tricks.sliding_window_view(depth, (side, side))
    rows = np.linspace(0, every.shape[0] - 1, WINDOWS[1]).astype(int)
    columns = np.linspace(0, every.shape[1] - 1, WINDOWS[0]).astype(int)
    windows = every[rows[:, None], columns].reshape(-1, side, side)
    to_cells = np.eye(CELLS, dtype=np.float32).repeat(CELL_PIXELS, axis=1)
    known = windows > 0
    sums, counts = (
        (to_cells @ each @ to_cells.T).reshape(-1, CELLS**2)
        for each in (np.where(known, windows, 0), known.astype(np.float32))
    )
    if not (whole := counts.min(axis=1) > 0).any():
        return None
    cells = sums[whole] / counts[whole]
    deviations = (cells @ _TO_RESIDUALS).std(axis=1) / cells.mean(axis=1) ** 2
    return float(quantile(deviations, SMOOTH_SHARE))
