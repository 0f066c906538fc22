"""How far a picture lies from those that a model was trained on.

A picture's appearance is the mean and the log deviation of each channel of the trunk's first
maps. Its distance is Mahalanobis's, from one Gaussian over the training pictures' appearances.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import FAMILIARITY_FILE, ModelDescription, read_model_file

# The map at stride 32 knows defects and little else, and told materials apart worst.
STRIDES = (4, 8, 16)
MIN_DEVIATION = 0.01
MAX_COMPONENTS = 256
SHRINKAGE = 0.03  # added to the variance of each direction, of features with unit variance


def covered_cells(size_wh: Sequence[float]) -> list[tuple[int, int]]:
    """The rows and columns of each map that show a picture which covers `size_wh` of the input."""
    width, height = size_wh
    return [(max(1, int(height / stride)), max(1, int(width / stride))) for stride in STRIDES]


class Familiarity(NamedTuple):
    """A Gaussian over the training pictures' appearances, for out-of-distribution detection."""

    mean: Floats  # (D,)
    deviation: Floats  # (D,)
    components: Floats  # (K, D) the principal axes of the standardised features
    variances: Floats  # (K,) along them

    @staticmethod
    def fitted(appearances: Floats) -> Familiarity:
        mean, deviation = appearances.mean(axis=0), appearances.std(axis=0) + 1e-3
        _, singular, axes = np.linalg.svd((appearances - mean) / deviation, full_matrices=False)
        variances = singular[:MAX_COMPONENTS] ** 2 / len(appearances)
        return Familiarity(mean, deviation, axes[:MAX_COMPONENTS], variances)

    def distances(self, appearances: Floats) -> Floats:
        """The Mahalanobis distance of each (..., D) appearance, as an RMS over the features."""
        standard = (appearances - self.mean) / self.deviation
        along = standard @ self.components.T
        rest = standard - along @ self.components
        squares = (along**2 / (self.variances + SHRINKAGE)).sum(axis=-1)
        return np.sqrt((squares + (rest**2).sum(axis=-1) / SHRINKAGE) / len(self.mean))

    def write(self, folder: Path) -> None:
        stored = self._replace(components=self.components.astype(np.float16))._asdict()
        arrays = {name: np.ascontiguousarray(array) for name, array in stored.items()}
        (folder / FAMILIARITY_FILE).write_bytes(safetensors.numpy.save(arrays))


def load_familiarity(
    folder: Path, description: ModelDescription, trunk_channels: Sequence[int]
) -> Familiarity | None:
    if description.novelty_limit is None:
        return None
    mismatch = ModelError(f"{folder / FAMILIARITY_FILE} does not fit the described network.")
    try:
        arrays = safetensors.numpy.load(read_model_file(folder, FAMILIARITY_FILE, description))
        loaded = Familiarity(*(arrays[name].astype(np.float32) for name in Familiarity._fields))
    except (SafetensorError, KeyError) as error:
        raise mismatch from error
    features, count = 2 * sum(trunk_channels[: len(STRIDES)]), loaded.variances.size
    if [each.shape for each in loaded] != [(features,), (features,), (count, features), (count,)]:
        raise mismatch
    return loaded
