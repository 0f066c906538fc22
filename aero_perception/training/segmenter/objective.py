"""The segmenter together with its loss."""

from __future__ import annotations

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.core.segmenter_maps import NEIGHBOURS, OFFSETS, offset_windows
from aero_perception.models.segmenter import Segmenter

# Neighbours seldom differ, and one missed boundary merges two objects.
BOUNDARY_WEIGHT, NEIGHBOUR_WEIGHT = 3.0, 2.0
AFFINITY_WEIGHT, VISIBILITY_WEIGHT = 4.0, 0.5


class SegmenterTargets(NamedTuple):
    """The truth of a batch. Each field has the shape (B, rows, columns)."""

    instances: Tensor
    foreground: Tensor
    visibility: Tensor


class SegmenterObjective(nn.Module):
    def __init__(self, network: Segmenter) -> None:
        super().__init__()
        self.network = network

    def forward(self, inputs: Tensor, targets: SegmenterTargets) -> Tensor:
        logits = self.network(inputs).float().contiguous()
        instances = targets.instances
        on_object = instances > 0
        truth, weights = torch.zeros_like(logits), torch.zeros_like(logits)
        truth[:, 0], weights[:, 0] = targets.foreground, 1
        truth[:, 1], weights[:, 1] = targets.visibility, VISIBILITY_WEIGHT * on_object
        for channel, offset in enumerate(OFFSETS, start=2):
            here, there = ((..., *each) for each in offset_windows(instances.shape[1:], *offset))
            same = instances[here] == instances[there]
            # Grouping reads far affinities only between cells of the foreground.
            weight = (on_object[here] & on_object[there]).float()
            if offset in NEIGHBOURS:
                weight = NEIGHBOUR_WEIGHT * torch.where(
                    same, weight, BOUNDARY_WEIGHT * (weight + 1) / 2
                )
            truth[:, channel][here] = same
            weights[:, channel][here] = weight * (AFFINITY_WEIGHT * 2 / len(OFFSETS))
        total = functional.binary_cross_entropy_with_logits(logits, truth, weights, reduction="sum")
        return total / instances.numel()
