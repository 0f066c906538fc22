"""R-D SSD's trunks: residual networks whose last two stages dilate instead of striding."""

from typing import Any

import timm
from timm.models.resnet import Bottleneck
from torch import Tensor, nn

from aero_perception.models.blocks import conv_norm
from aero_perception.models.trunks import LightTrunk

FAST_CHANNELS = 96
FAST_DILATIONS = (2, 2, 4, 4)


class DilatedTrunk(nn.Module):
    """Yields the map at stride 4, if `channels` has two entries, and the last one at stride 8."""

    def __init__(self, fine: nn.Module, coarse: nn.Module, channels: tuple[int, ...]) -> None:
        super().__init__()
        self.fine, self.coarse, self.channels = fine, coarse, channels

    def early_layers(self) -> list[nn.Module]:
        """The layers up to stride 4."""
        return [self.fine]

    def forward(self, images: Tensor) -> list[Tensor]:
        fine = self.fine(images)
        return [fine, self.coarse(fine)][-len(self.channels) :]


def dilated_resnet101(pretrained: bool) -> DilatedTrunk:
    source: Any = timm.create_model("resnet101", output_stride=8, zero_init_last=True)
    if pretrained:
        # ResNet-50 fills the blocks that the two share. The 17 others start as identities.
        shallower = timm.create_model("resnet50.a1_in1k", pretrained=True)
        source.load_state_dict(shallower.state_dict(), strict=False)
    fine = nn.Sequential(source.conv1, source.bn1, source.act1, source.maxpool, source.layer1)
    return DilatedTrunk(fine, nn.Sequential(source.layer2, source.layer3, source.layer4), (2048,))


def dilated_light_trunk(name: str, pretrained: bool) -> DilatedTrunk:
    """A light classifier as far as stride 8, and slim ResNet bottlenecks as the last two stages."""
    light = LightTrunk(name, pretrained)
    to_stride_4, to_stride_8 = (stage + 1 for stage in light.tapped_stages[:2])
    blocks = [
        Bottleneck(FAST_CHANNELS, FAST_CHANNELS // 4, base_width=128, dilation=rate)
        for rate in FAST_DILATIONS
    ]
    for block in blocks:
        block.zero_init_last()
    widen = conv_norm(light.channels[1], FAST_CHANNELS, 1)
    return DilatedTrunk(
        nn.Sequential(*light.early_layers()),
        nn.Sequential(*light.stages[to_stride_4:to_stride_8], widen, *blocks),
        (light.channels[0], FAST_CHANNELS),
    )
