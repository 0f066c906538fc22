"""Fits the statistics by which an inspection model recognises unfamiliar pictures."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.familiarity import Familiarity
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.resizing import letterbox
from aero_perception.data.camera_effects import relight
from aero_perception.data.pixels import load_pixels
from aero_perception.data.samples import Sample
from aero_perception.models.architectures import load_network
from aero_perception.models.folding import folded
from aero_perception.models.rcnn.appearance import appearances

MAX_PICTURES = 600  # of each set
WANTED_VIEWS, MAX_VIEWS_A_PICTURE = 800, 8
WINDOW_SHARES = (0.33, 0.8)  # of a picture's width and height
FOLDS = 5
FAMILIAR_PERCENTILE = 99
MARGIN = 0.35  # over the root of the number of pictures: few show little of what is usual


def write_familiarity(
    folder: Path,
    description: ModelDescription,
    training: Iterable[Sequence[Sample]],
    validation: Iterable[Sequence[Sample]],
) -> float:
    """Writes the statistics for the folder's weights, and returns the limit on the distance.

    That is read from pictures that the fit has not seen: the validation sets, and each fold of
    the training pictures in turn.
    """
    network = folded(load_network(folder, description))
    canvas = np.empty((*description.input_wh[::-1], 3), np.uint8)

    @torch.no_grad()
    def look(image: Image) -> Floats:
        size_wh = np.multiply(letterbox(image, canvas), image.shape[1::-1])
        pixels = torch.from_numpy(canvas)[None].permute(0, 3, 1, 2).float()
        return appearances(network.trunk_maps(pixels), size_wh.tolist())[0].numpy()

    rng, samples = np.random.default_rng(0), _some_of(training)
    count = min(MAX_VIEWS_A_PICTURE, max(2, math.ceil(WANTED_VIEWS / len(samples))))
    seen = np.array([list(map(look, _views(load_pixels(each), count, rng))) for each in samples])
    familiarity = Familiarity.fitted(np.concatenate(seen))
    familiarity.write(folder)

    unseen = [familiarity.distances(np.array([look(load_pixels(s)) for s in _some_of(validation)]))]
    if len(seen) > 1:
        unseen.append(_cross_validated(seen))
    usual = max(np.percentile(distances, FAMILIAR_PERCENTILE) for distances in unseen)
    return round(float(usual) * (1 + MARGIN / math.sqrt(len(samples))), 4)


def _some_of(sets: Iterable[Sequence[Sample]]) -> list[Sample]:
    """A sample of the pictures. Transplants are left out, because they repeat backgrounds."""
    originals = ([sample for sample in samples if not sample.made_from] for samples in sets)
    return [s for own in originals if own for s in own[:: math.ceil(len(own) / MAX_PICTURES)]]


def _views(image: Image, count: int, rng: np.random.Generator) -> Iterable[Image]:
    """The picture, and windows of it with changed lighting."""
    yield image
    full_wh = np.array(image.shape[1::-1])
    for _ in range(count - 1):
        width, height = size_wh = np.ceil(rng.uniform(*WINDOW_SHARES) * full_wh).astype(int)
        left, top = rng.integers(0, full_wh - size_wh, endpoint=True)
        yield relight(image[top : top + height, left : left + width], rng, true_colour=True)


def _cross_validated(seen: Floats) -> Floats:
    """The distance of each view from a fit without its picture. `seen` is (pictures, views, D)."""
    folds, distances = np.arange(len(seen)) % FOLDS, []
    for fold in np.unique(folds):
        others = Familiarity.fitted(np.concatenate(seen[folds != fold]))
        distances.append(others.distances(seen[folds == fold]).ravel())
    return np.concatenate(distances)
