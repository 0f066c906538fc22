"""The meta network (Shen et al., 2018): from a style, it writes the weights of a small restyler."""

from __future__ import annotations

import math
from pathlib import Path

import safetensors.torch
import torch
from safetensors import SafetensorError
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.core.arrays import Flags, Image
from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import BUNDLED_MODELS
from aero_perception.models.trunks import BgrNetwork, LightTrunk

BUNDLED_RESTYLER = BUNDLED_MODELS / "restyler" / "restyler.safetensors"
KERNELS = ((8, 3, 3, 3), (8, 8, 3, 3), (3, 8, 3, 3))  # of the restyler
STYLE_SIZE, HIDDEN = 2 * (3 + 32 + 32), 96
BLACK_LEVEL = 8.0  # keeps the logarithm of dark noise tame


class MetaNetwork(BgrNetwork):
    """Images are (B, 3, H, W) BGR from 0 to 255, and `around` (B, 1, H, W) marks surroundings.

    Style is read from the surroundings alone. Otherwise the defect would be restyled away.
    """

    def __init__(self, *, pretrained: bool = False) -> None:
        super().__init__(nn.ModuleList(LightTrunk("mobilenetv4", pretrained).early_layers()))
        self.trunk.requires_grad_(False)
        weight_count = sum(map(math.prod, KERNELS))
        self.reader = nn.Sequential(nn.Linear(STYLE_SIZE, HIDDEN), nn.LayerNorm(HIDDEN), nn.ReLU())
        self.writer = nn.Linear(HIDDEN, weight_count)
        # It starts by changing only the light: the last kernel is zero.
        nn.init.normal_(self.writer.weight, std=0.001)
        nn.init.normal_(self.writer.bias, std=0.15)
        nn.init.zeros_(self.writer.bias[-math.prod(KERNELS[-1]) :])
        self.eval()

    def style(self, images: Tensor, around: Tensor) -> Tensor:
        """(B, STYLE_SIZE): the mean and the deviation of the pixels and of two fixed maps."""
        maps = [(images - self.mean) / self.std]
        for layer in self.trunk:
            maps.append(layer(maps[-1]))
        moments = []
        for features in maps:
            weights = functional.adaptive_avg_pool2d(around, (features.shape[2], features.shape[3]))
            mean = _mean(features, weights)
            moments += [mean, (_mean((features - mean) ** 2, weights) + 1e-4).sqrt()]
        return torch.cat(moments, dim=1).flatten(1)

    def forward(self, patches: Tensor, targets: Tensor, around: Tensor) -> Tensor:
        written = self.writer(self.reader(self.style(targets, around)))
        shape = relative_light(patches, around)
        features = shape.flatten(0, 1)[None]  # each patch is a group, with kernels of its own
        for kernel, size in zip(written.split([*map(math.prod, KERNELS)], 1), KERNELS, strict=True):
            padded = functional.pad(features, (1,) * 4, mode="replicate")
            features = functional.conv2d(padded, kernel.reshape(-1, *size[1:]), groups=len(patches))
            features = features.tanh()
        light = _mean((targets + BLACK_LEVEL).log(), around)
        return (shape + features.view_as(shape) + light).exp() - BLACK_LEVEL

    @torch.no_grad()
    def restyle(self, patch: Image, target: Image, surroundings: Flags) -> Image:
        images = (torch.tensor(each).permute(2, 0, 1)[None].float() for each in (patch, target))
        restyled = self(*images, torch.tensor(surroundings)[None, None].float())
        return restyled[0].permute(1, 2, 0).round().clamp(0, 255).byte().contiguous().numpy()


def relative_light(images: Tensor, around: Tensor) -> Tensor:
    """What a picture shows, whatever the colour and the strength of its light."""
    logarithm = (images.clamp(min=0) + BLACK_LEVEL).log()
    return logarithm - _mean(logarithm, around)


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum((2, 3), keepdim=True) / weights.sum((2, 3), keepdim=True)


def read_meta_network(path: Path = BUNDLED_RESTYLER) -> MetaNetwork:
    network = MetaNetwork()
    try:
        network.load_state_dict(safetensors.torch.load_file(path))
    except (OSError, SafetensorError, RuntimeError) as error:
        raise ModelError(f"{path} is no restyler: {str(error)[:200]}") from error
    return network
