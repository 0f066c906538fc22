"""Trunks: ImageNet classifiers, cut off after the last map that a detector uses."""

from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.core.errors import ModelError

IMAGENET_MEAN_RGB = (123.675, 116.28, 103.53)
IMAGENET_STD_RGB = (58.395, 57.12, 57.375)

# name: (pretrained weights, the stages that end at strides 4, 8, 16 and 32, their channels)
LIGHT_TRUNKS = {
    "mobilenetv2": ("mobilenetv2_100.ra_in1k", (1, 2, 4, 5), (24, 32, 96, 160)),
    "mobilenetv3": ("mobilenetv3_large_100.ra_in1k", (1, 2, 4, 5), (24, 40, 112, 160)),
    "mobilenetv4": ("mobilenetv4_conv_small.e2400_r224_in1k", (0, 1, 2, 3), (32, 64, 96, 128)),
    "resnet18": ("resnet18.a1_in1k", (0, 1, 2, 3), (64, 128, 256, 512)),
    "resnet50": ("resnet50.a1_in1k", (0, 1, 2, 3), (256, 512, 1024, 2048)),
}


class BgrNetwork(nn.Module):
    """A detector on an ImageNet trunk, which takes (B, 3, H, W) BGR values from 0 to 255."""

    mean: Tensor
    std: Tensor

    def __init__(self, trunk: Any) -> None:
        super().__init__()
        self.trunk = trunk
        for name, rgb in (("mean", IMAGENET_MEAN_RGB), ("std", IMAGENET_STD_RGB)):
            self.register_buffer(name, torch.tensor(rgb[::-1]).view(1, 3, 1, 1), persistent=False)
        # Swapping the first kernel's channels once spares swapping those of every frame.
        first = next(module for module in trunk.modules() if isinstance(module, nn.Conv2d))
        first.weight.data = first.weight.data.flip(1)

    def trunk_maps(self, images: Tensor) -> list[Tensor]:
        return self.trunk((images - self.mean) / self.std)


class LightTrunk(nn.Module):
    """Yields maps at strides 4, 8 and 16, and at 32 if asked."""

    def __init__(self, name: str, pretrained: bool, *, to_stride_32: bool = False) -> None:
        super().__init__()
        if name not in LIGHT_TRUNKS:
            raise ModelError(f"Unknown trunk '{name}'. Choose from {', '.join(LIGHT_TRUNKS)}.")
        weights_name, tapped, channels = LIGHT_TRUNKS[name]
        self.tapped_stages, self.channels = tapped[: 3 + to_stride_32], channels[: 3 + to_stride_32]
        source: Any = timm.create_model(weights_name, pretrained=pretrained)
        if name.startswith("resnet"):
            stem = [source.conv1, source.bn1, source.act1, source.maxpool]
            stages = [source.layer1, source.layer2, source.layer3, source.layer4]
        else:
            stem = [source.conv_stem, source.bn1]
            stages = source.blocks
        self.stem = nn.Sequential(*stem)
        self.stages = nn.ModuleList(stages[: self.tapped_stages[-1] + 1])

    def early_layers(self) -> list[nn.Module]:
        """The layers up to stride 4."""
        return [self.stem, *self.stages[: self.tapped_stages[0] + 1]]

    def forward(self, images: Tensor) -> list[Tensor]:
        features = self.stem(images)
        maps = []
        for index, stage in enumerate(self.stages):
            features = stage(features)
            if index in self.tapped_stages:
                maps.append(features)
        return maps


class VggTrunk(nn.Module):
    """VGG-16 as SSD300 uses it: yields Conv4_3 (38 cells) and Conv7 (19 cells)."""

    channels = (512, 1024)

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        source: Any = timm.create_model("vgg16.tv_in1k", pretrained=pretrained)
        layers = list(source.features)
        layers[16].ceil_mode = True  # 75 cells pool to 38
        conv6 = nn.Conv2d(512, 1024, 3, padding=6, dilation=6)
        conv7 = nn.Conv2d(1024, 1024, 1)
        # As in SSD, Conv6 and Conv7 start as a subsample of the classifier's fc6 and fc7.
        fc6, fc7 = source.pre_logits.fc1, source.pre_logits.fc2
        conv6.load_state_dict({"weight": fc6.weight[::4, :, ::3, ::3], "bias": fc6.bias[::4]})
        conv7.load_state_dict({"weight": fc7.weight[::4, ::4], "bias": fc7.bias[::4]})
        self.to_conv4 = nn.Sequential(*layers[:23])
        self.to_conv7 = nn.Sequential(
            *layers[23:30], nn.MaxPool2d(3, 1, 1), conv6, nn.ReLU(True), conv7, nn.ReLU(True)
        )
        self.conv4_scale = nn.Parameter(torch.full((512, 1, 1), 20.0))

    def early_layers(self) -> list[nn.Module]:
        """The layers of Conv1 and Conv2."""
        return list(self.to_conv4)[:10]

    def forward(self, images: Tensor) -> list[Tensor]:
        conv4 = self.to_conv4(images)
        # The sum of squares overflows in half precision.
        unit_conv4 = functional.normalize(conv4.float()).to(conv4.dtype)
        return [unit_conv4 * self.conv4_scale, self.to_conv7(conv4)]
