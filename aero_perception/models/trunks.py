"""Trunks: ImageNet classifiers, cut off after the last map that a detector uses."""

from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.core.errors import ModelError

# name: (pretrained weights, the stages that end at strides 4, 8 and 16, their channels)
LIGHT_TRUNKS = {
    "mobilenetv2": ("mobilenetv2_100.ra_in1k", (1, 2, 4), (24, 32, 96)),
    "mobilenetv3": ("mobilenetv3_large_100.ra_in1k", (1, 2, 4), (24, 40, 112)),
    "mobilenetv4": ("mobilenetv4_conv_small.e2400_r224_in1k", (0, 1, 2), (32, 64, 96)),
    "resnet18": ("resnet18.a1_in1k", (0, 1, 2), (64, 128, 256)),
}


class LightTrunk(nn.Module):
    """Yields maps at strides 4, 8 and 16."""

    def __init__(self, name: str, pretrained: bool) -> None:
        super().__init__()
        if name not in LIGHT_TRUNKS:
            raise ModelError(f"Unknown trunk '{name}'. Choose from {', '.join(LIGHT_TRUNKS)}.")
        weights_name, self.tapped_stages, self.channels = LIGHT_TRUNKS[name]
        source: Any = timm.create_model(weights_name, pretrained=pretrained)
        if name.startswith("resnet"):
            stem = [source.conv1, source.bn1, source.act1, source.maxpool]
            stages = [source.layer1, source.layer2, source.layer3]
        else:
            stem = [source.conv_stem, source.bn1]
            stages = source.blocks[: self.tapped_stages[-1] + 1]
        self.stem = nn.Sequential(*stem)
        self.stages = nn.ModuleList(stages)

    def early_layers(self) -> list[nn.Module]:
        """Those up to stride 4."""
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
        """Conv1 and Conv2."""
        return list(self.to_conv4)[:10]

    def forward(self, images: Tensor) -> list[Tensor]:
        conv4 = self.to_conv4(images)
        # The sum of squares overflows in half precision.
        unit_conv4 = functional.normalize(conv4.float()).to(conv4.dtype)
        return [unit_conv4 * self.conv4_scale, self.to_conv7(conv4)]
