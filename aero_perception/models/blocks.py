"""Convolution blocks that the SSD family is assembled from."""

from torch import nn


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


class PlainExtra(nn.Sequential):
    """SSD's extra layer: a 1x1 that halves the channels, then a 3x3 that shrinks the map."""

    def __init__(self, in_channels: int, out_channels: int, stride: int, padding: int) -> None:
        super().__init__(
            conv_norm(in_channels, out_channels // 2, 1),
            conv_norm(out_channels // 2, out_channels, 3, stride, padding),
        )
