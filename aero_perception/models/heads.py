"""Heads: class logits, box offsets, traits and shapes for every default box."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.core.footprints import FOOTPRINT_COUNT
from aero_perception.core.mask_kernels import KERNEL_COUNT, OUTPUT_WEIGHTS
from aero_perception.core.traits import TRAIT_COUNT

# Starting every class at this score keeps thousands of background boxes from swamping step one.
INITIAL_SCORE = 0.01


class HeadOutput(NamedTuple):
    """The head's predictions for every default box. One that it lacks has no columns."""

    logits: Tensor  # (B, A, classes)
    offsets: Tensor  # (B, A, 4)
    traits: Tensor  # (B, A, TRAIT_COUNT)
    footprints: Tensor  # (B, A, FOOTPRINT_COUNT) offsets
    kernels: Tensor  # (B, A, KERNEL_COUNT)


class Predictor(nn.Module):
    """The last convolutions on one map."""

    def __init__(
        self,
        channels: int,
        boxes_per_cell: int,
        class_count: int,
        kernel: int,
        with_traits: bool = True,
        with_masks: bool = False,
    ) -> None:
        super().__init__()
        self.boxes_per_cell = boxes_per_cell

        def output(columns: int, bias: float = 0.0) -> nn.Conv2d:
            conv = nn.Conv2d(channels, boxes_per_cell * columns, kernel, padding=kernel // 2)
            assert conv.bias is not None
            nn.init.normal_(conv.weight, std=0.01 / kernel)
            nn.init.constant_(conv.bias, bias)
            return conv

        self.classes = output(class_count, math.log(INITIAL_SCORE / (1 - INITIAL_SCORE)))
        self.offsets = output(4)
        self.traits = output(TRAIT_COUNT) if with_traits else None
        self.footprints = output(FOOTPRINT_COUNT) if with_masks else None
        self.kernels = output(KERNEL_COUNT) if with_masks else None
        if self.kernels is not None and self.kernels.bias is not None:
            # Layers of zeros would pass no gradient to each other.
            biases = self.kernels.bias.data.normal_(std=0.3).view(boxes_per_cell, -1)
            biases[:, OUTPUT_WEIGHTS] = torch.tensor([1.0, -1.0, 1.0, -1.0])

    def forward(self, features: Tensor) -> HeadOutput:
        def rows(conv: nn.Conv2d) -> Tensor:
            columns = conv.out_channels // self.boxes_per_cell
            return conv(features).permute(0, 2, 3, 1).reshape(features.shape[0], -1, columns)

        logits, optional = rows(self.classes), (self.traits, self.footprints, self.kernels)
        further = (logits[..., :0] if conv is None else rows(conv) for conv in optional)
        return HeadOutput(logits, rows(self.offsets), *further)


def _joined(levels: Sequence[HeadOutput]) -> HeadOutput:
    return HeadOutput(*(torch.cat(parts, dim=1) for parts in zip(*levels, strict=True)))


class MultiboxHead(nn.Module):
    """SSD's head: 3x3 predictors of its own for each map."""

    def __init__(
        self, channels: Sequence[int], boxes_per_cell: Sequence[int], class_count: int
    ) -> None:
        super().__init__()
        self.predictors = nn.ModuleList(
            Predictor(width, boxes, class_count, kernel=3)
            for width, boxes in zip(channels, boxes_per_cell, strict=True)
        )

    def forward(self, maps: list[Tensor]) -> HeadOutput:
        return _joined([predict(m) for predict, m in zip(self.predictors, maps, strict=True)])


class SharedHead(nn.Module):
    """One set of weights for all maps, so that what small parts teach serves large ones too."""

    def __init__(
        self,
        width: int,
        levels: int,
        boxes_per_cell: int,
        class_count: int,
        with_traits: bool = True,
        with_masks: bool = False,
    ) -> None:
        super().__init__()
        self.tower: nn.Module = nn.Conv2d(width, width, 3, padding=1, bias=False)
        self.per_level = nn.ModuleList(nn.BatchNorm2d(width) for _ in range(levels))
        self.predictor = Predictor(width, boxes_per_cell, class_count, 1, with_traits, with_masks)

    def forward(self, maps: list[Tensor]) -> HeadOutput:
        return _joined(
            [
                self.predictor(functional.relu(norm(self.tower(features))))
                for norm, features in zip(self.per_level, maps, strict=True)
            ]
        )
