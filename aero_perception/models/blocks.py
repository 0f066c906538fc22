"""Convolution blocks that the SSD family is assembled from."""

from torch import Tensor, nn
from torch.nn import functional


def conv_norm(
    in_channels: int,
    out_channels: int,
    kernel: int,
    stride: int = 1,
    padding: int | None = None,
    *,
    relu: bool = True,
) -> nn.Sequential:
    """Convolution, batch norm and ReLU. The padding keeps the size unless it is given."""
    padding = kernel // 2 if padding is None else padding
    return nn.Sequential(
        nn.Conv2d(in_channels, out_channels, kernel, stride, padding, bias=False),
        nn.BatchNorm2d(out_channels),
        nn.ReLU(inplace=True) if relu else nn.Identity(),
    )


class Residual(nn.Module):
    """Two 3x3 convolutions through half the channels. It starts as the identity."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.narrow = conv_norm(channels, channels // 2, 3)
        self.widen = conv_norm(channels // 2, channels, 3, relu=False)
        nn.init.zeros_(self.widen.get_parameter("1.weight"))

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.widen(self.narrow(features)))


class PlainExtra(nn.Sequential):
    """SSD's extra layer: a 1x1 that halves the channels, then a 3x3 that shrinks the map."""

    def __init__(self, in_channels: int, out_channels: int, stride: int, padding: int) -> None:
        super().__init__(
            conv_norm(in_channels, out_channels // 2, 1),
            conv_norm(out_channels // 2, out_channels, 3, stride, padding),
        )
