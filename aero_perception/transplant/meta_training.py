"""Trains the meta network on pairs of patches from any images. It needs no labels."""

from __future__ import annotations

import logging
import math
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import safetensors.torch
import torch
from torch import Tensor
from torch.nn import functional

from aero_perception.core.outputs import write_whole
from aero_perception.core.resizing import resize
from aero_perception.data.camera_effects import degrade, relight
from aero_perception.data.samples import Sample
from aero_perception.transplant.library import pixels_of
from aero_perception.transplant.meta_network import (
    BUNDLED_RESTYLER,
    MetaNetwork,
    read_meta_network,
    relative_light,
)

PATCH_SIDE, BATCH = 48, 16
MAX_IMAGES, PATCHES_AN_IMAGE = 300, 24
LEARNING_RATE = 2e-3
CONTENT_WEIGHT = 1.5  # lower, and defects fade into smooth surroundings

log = logging.getLogger("aero_perception")


def restyler_for(
    out: Path, samples: Sequence[Sample], minutes: float | None, seed: int
) -> MetaNetwork:
    """The output folder's restyler, or else the bundled one.

    With `minutes`, it is trained further.
    """
    own = out / BUNDLED_RESTYLER.name
    network = read_meta_network(own if own.exists() else BUNDLED_RESTYLER)
    if minutes:
        log.info("Fitting the restyler to the images for %g minutes.", minutes)
        log.info(
            "Its loss went from %.3f to %.3f.", *train_meta_network(network, samples, minutes, seed)
        )
        write_whole(own, safetensors.torch.save(network.state_dict()))
    return network


def train_meta_network(
    network: MetaNetwork, samples: Sequence[Sample], minutes: float, seed: int
) -> tuple[float, float]:
    """Trains for `minutes`, and returns the loss on one fixed batch before and after."""
    rng = np.random.default_rng(seed)
    torch.manual_seed(seed)
    patches = _patches(samples, rng)
    optimizer = torch.optim.Adam([*network.reader.parameters(), *network.writer.parameters()])
    check = _batch(patches, 8 * BATCH, rng)
    before, started = _loss(network, *check).item(), time.monotonic()
    while (progress := (time.monotonic() - started) / 60 / minutes) < 1:
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 + math.cos(math.pi * progress)) / 2
        optimizer.zero_grad()
        _loss(network, *_batch(patches, BATCH, rng)).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
    return before, _loss(network, *check).item()


def _loss(network: MetaNetwork, patches: Tensor, targets: Tensor, around: Tensor) -> Tensor:
    """The style loss on the surroundings, plus the content loss on the middle."""
    restyled = network(patches, targets, around)
    style = functional.l1_loss(network.style(restyled, around), network.style(targets, around))
    changes = relative_light(restyled, around) - relative_light(patches, around)
    # Grain may change freely, so shapes are compared at a coarser scale.
    content = functional.avg_pool2d(changes * (1 - around), 3).abs().sum() * 3 / (1 - around).sum()
    return style + CONTENT_WEIGHT * content


def _patches(samples: Sequence[Sample], rng: np.random.Generator) -> Tensor:
    patches = []
    for index in rng.permutation(len(samples))[:MAX_IMAGES]:
        pixels = pixels_of(samples[index])
        for _ in range(PATCHES_AN_IMAGE):
            side = min(*pixels.shape[:2], int(PATCH_SIDE * rng.uniform(1, 2)))
            top, left = rng.integers(0, np.array(pixels.shape[:2]) - side + 1)
            patch = resize(pixels[top : top + side, left : left + side], (PATCH_SIDE,) * 2)
            patches.append(degrade(relight(patch, rng, true_colour=True), rng))
    return torch.from_numpy(np.stack(patches)).permute(0, 3, 1, 2)


def _batch(patches: Tensor, count: int, rng: np.random.Generator) -> tuple[Tensor, Tensor, Tensor]:
    own, other = (patches[rng.integers(len(patches), size=count)].float() for _ in range(2))
    places = torch.linspace(-1, 1, PATCH_SIDE)
    radii = torch.tensor(rng.uniform(0.25, 0.75, (2, count, 1, 1, 1)), dtype=torch.float32)
    around = (places / radii[0]) ** 2 + (places[:, None] / radii[1]) ** 2 > 1
    return own, other, around.float()
