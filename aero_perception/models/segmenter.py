"""The class-agnostic segmenter: a small U-Net from a picture and depth to affinities."""

from __future__ import annotations

from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.segmenter_maps import INPUT_COUNT, NEUTRAL, OUTPUT_COUNT
from aero_perception.models.architectures import with_weights
from aero_perception.models.blocks import Residual, conv_norm
from aero_perception.models.trunks import BgrNetwork, LightTrunk

WIDTHS = (16, 32, 64, 96, 128)  # at strides 2 to 32
ENCODER_BLOCKS = (1, 2, 2, 2)  # at strides 4 to 32
INPUT_DEVIATION = 48.0


class Segmenter(BgrNetwork):
    """Takes (B, INPUT_COUNT, H, W) from 0 to 255, and gives logits at half that size.

    Its ImageNet trunk is never trained, so it keeps what it knows of real pictures.
    """

    def __init__(self, trunk: str, pretrained: bool = False) -> None:
        super().__init__(LightTrunk(trunk, pretrained).requires_grad_(False).eval())
        steps = list(pairwise(WIDTHS))
        self.stem = conv_norm(INPUT_COUNT, WIDTHS[0], 3, 2)
        self.downs = nn.ModuleList(conv_norm(fine, coarse, 3, 2) for fine, coarse in steps)
        self.taps = nn.ModuleList(
            conv_norm(given, width, 1, relu=False)
            for given, width in zip(self.trunk.channels, WIDTHS[1:], strict=False)
        )
        self.encoders = nn.ModuleList(
            nn.Sequential(*(Residual(width) for _ in range(count)))
            for width, count in zip(WIDTHS[1:], ENCODER_BLOCKS, strict=True)
        )
        self.ups = nn.ModuleList(conv_norm(coarse, fine, 1, relu=False) for fine, coarse in steps)
        self.decoders = nn.ModuleList(conv_norm(width, width, 3) for width in WIDTHS[:-1])
        # The far affinities need more channels than the finest map can afford.
        self.predictor = nn.ModuleList(nn.Conv2d(width, OUTPUT_COUNT, 1) for width in WIDTHS[:2])

    def train(self, mode: bool = True) -> Segmenter:
        super().train(mode)
        self.trunk.eval()
        return self

    def forward(self, inputs: Tensor) -> Tensor:
        pictured = self.trunk_maps(inputs[:, :3])
        maps = [self.stem((inputs - NEUTRAL) / INPUT_DEVIATION)]
        for level, (down, encoder) in enumerate(zip(self.downs, self.encoders, strict=True)):
            features = down(maps[-1])
            if level < len(pictured):
                features = features + self.taps[level](pictured[level])
            maps.append(encoder(features))
        for level in reversed(range(len(self.ups))):
            coarse = _doubled(self.ups[level](maps[level + 1]))
            maps[level] = self.decoders[level](maps[level] + coarse)
        return self.predictor[0](maps[0]) + _doubled(self.predictor[1](maps[1]))


class DeployableSegmenter(nn.Module):
    """The segmenter for inference: (1, H, W, INPUT_COUNT) bytes in, probabilities out."""

    def __init__(self, network: Segmenter) -> None:
        super().__init__()
        self.network = network

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.sigmoid(self.network(inputs.permute(0, 3, 1, 2).float()))


def load_segmenter(folder: Path, description: ModelDescription) -> DeployableSegmenter:
    """The float32 network of a model folder, on the CPU and ready to infer."""
    return DeployableSegmenter(
        with_weights(Segmenter(description.trunk), folder, description)
    ).eval()


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0, mode="bilinear")
