"""The Inception block that turns an SSD into an Inception-SSD."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.models.blocks import conv_norm


class InceptionExtra(nn.Module):
    """Replaces one of SSD's extra layers, with the same output size and channels.

    The 1x1 and 3x3 branches share channels 1:2, and two stacked 3x3 take the last quarter.
    """

    def __init__(self, in_channels: int, out_channels: int, stride: int, padding: int) -> None:
        super().__init__()
        quarter = out_channels // 4
        # A 1x1 cannot shrink a map as an unpadded 3x3 does, so it reads a pooled one.
        self.pool = nn.MaxPool2d(3, stride, padding)
        self.branch1 = conv_norm(in_channels, quarter, 1)
        self.branch3 = nn.Sequential(
            conv_norm(in_channels, 2 * quarter, 1),
            conv_norm(2 * quarter, 2 * quarter, 3, stride, padding),
        )
        self.branch5 = nn.Sequential(
            conv_norm(in_channels, quarter, 1),
            conv_norm(quarter, quarter, 3, stride, padding),
            conv_norm(quarter, quarter, 3),
        )
        self.close = conv_norm(out_channels, out_channels, 1, relu=False)
        self.shortcut: nn.Module = nn.Identity()
        if in_channels != out_channels:
            self.shortcut = conv_norm(in_channels, out_channels, 1, relu=False)

    def forward(self, features: Tensor) -> Tensor:
        pooled = self.pool(features)
        branches = [self.branch1(pooled), self.branch3(features), self.branch5(features)]
        return functional.relu(self.close(torch.cat(branches, dim=1)) + self.shortcut(pooled))
