"""Feature fusion for the `fast` preset."""

from collections.abc import Callable, Sequence

from torch import Tensor, nn
from torch.nn import functional

from aero_perception.models.blocks import Residual, conv_norm


def nearest_upsampling() -> nn.Module:
    return nn.Upsample(scale_factor=2.0)


class PyramidFusion(nn.Module):
    """Passes context down from the coarse maps, and detail up from the finest.

    Takes maps at strides 4, 8, 16... and returns those from 8 on. A head at stride 4 would cost
    four times the one at 8, so that map is folded into the next instead.
    """

    def __init__(
        self,
        in_channels: Sequence[int],
        width: int,
        upsampler: Callable[[], nn.Module] = nearest_upsampling,
        refiners: int = 0,
    ) -> None:
        super().__init__()
        self.detail = conv_norm(in_channels[0], width, 3, stride=2, relu=False)
        self.laterals = nn.ModuleList(conv_norm(c, width, 1, relu=False) for c in in_channels[1:])
        self.mixers = nn.ModuleList(conv_norm(width, width, 3) for _ in in_channels[1:])
        self.refiners = nn.ModuleList(
            nn.Sequential(*(Residual(width) for _ in range(refiners))) for _ in in_channels[1:]
        )
        self.upsamplers = nn.ModuleList(upsampler() for _ in in_channels[2:])

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        fused: list[Tensor] = []
        for level in reversed(range(len(self.laterals))):
            total = self.laterals[level](maps[level + 1])
            if fused:
                # Doubling and cropping keeps cells aligned when a map's size is odd.
                context = self.upsamplers[level](fused[0])
                total = total + context[:, :, : total.shape[2], : total.shape[3]]
            if level == 0:
                total = total + self.detail(maps[0])
            fused.insert(0, self.refiners[level](self.mixers[level](functional.relu(total))))
        return fused
