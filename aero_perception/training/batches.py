"""Batches of crops as tensors. Worker processes make them if a GPU would otherwise wait."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import cv2
import numpy as np
import psutil
import torch
from torch import Tensor
from torch.utils.data import DataLoader

from aero_perception.data.crops import CACHE_BYTES, Crop, TrainingCrops
from aero_perception.models.targets import Targets
from aero_perception.training.process_group import ProcessGroup

MAX_WORKERS = 14
CACHED_SHARE = 0.4  # of the free memory, for decoded pictures


class Batch(NamedTuple):
    pixels: Tensor  # (B, H, W, 3) uint8 BGR
    targets: Targets

    def to(self, device: torch.device) -> Batch:
        pixels, *truth = (t.to(device, non_blocking=True) for t in (self.pixels, *self.targets))
        return Batch(pixels, Targets(*truth))


def collate(crops: Sequence[Crop]) -> Batch:
    def joined(arrays: Iterable[np.ndarray]) -> Tensor:
        return torch.from_numpy(np.concatenate(list(arrays)))

    def image_ids(arrays: Iterable[np.ndarray]) -> Tensor:
        return joined(np.full(len(array), image) for image, array in enumerate(arrays))

    pixels, instances, xyxy, class_ids, traits, outlined, ignored = zip(*crops, strict=True)
    # In a worker, this stacks straight into shared memory.
    stacked = torch.utils.data.default_collate(list(zip(pixels, instances, strict=True)))
    marks = joined(np.arange(1, len(flags) + 1) * flags for flags in outlined)
    objects = image_ids(xyxy), joined(xyxy), joined(class_ids), joined(traits), marks
    return Batch(stacked[0], Targets(stacked[1], *objects, image_ids(ignored), joined(ignored)))


def batches(crops: TrainingCrops, first: int, size: int, group: ProcessGroup) -> Iterable[Batch]:
    """Yields this process's batches, starting at the given batch number."""
    starts = itertools.count((first * group.size + group.rank) * size, group.size * size)
    processes = int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    # On a CPU the network needs every core, and workers would only take them from it.
    workers = min(MAX_WORKERS, len(os.sched_getaffinity(0)) // processes - 1) * group.on_gpu
    spare_bytes = int(CACHED_SHARE * psutil.virtual_memory().available / processes)
    crops.cache_limit = max(CACHE_BYTES, spare_bytes)
    if workers > 0:
        crops.preload(spare_bytes)
        crops.cache_limit += CACHE_BYTES // workers
    return DataLoader(
        crops,  # type: ignore[arg-type]
        batch_sampler=(list(range(start, start + size)) for start in starts),
        num_workers=max(0, workers),
        collate_fn=collate,
        pin_memory=group.on_gpu,
        worker_init_fn=_use_one_thread,
    )


def _use_one_thread(_: int) -> None:
    cv2.setNumThreads(0)
