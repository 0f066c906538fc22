"""The `paper` preset's feature pyramid."""

from collections.abc import Callable, Sequence

from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import FeaturePyramidNetwork


class Pyramid(FeaturePyramidNetwork):
    """torchvision's FPN with a choice of upsampling.

    It takes strides 4 to 32, and gives 4 to 64.
    """

    def __init__(self, channels: Sequence[int], width: int, upsampler: Callable[[], nn.Module]):
        super().__init__(list(channels), width)
        self.upsamplers = nn.ModuleList(upsampler() for _ in channels[1:])

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        inner = [self.inner_blocks[-1](maps[-1])]
        for level in reversed(range(len(maps) - 1)):
            lateral = self.inner_blocks[level](maps[level])
            context = self.upsamplers[level](inner[0])
            inner.insert(0, lateral + context[:, :, : lateral.shape[2], : lateral.shape[3]])
        outputs = [block(each) for block, each in zip(self.layer_blocks, inner, strict=True)]
        return [*outputs, functional.max_pool2d(outputs[-1], 1, 2)]
