"""CARAFE: upsampling by kernels that the content chooses (Wang et al., 2019)."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

KERNEL = 5
# Kernels start as a narrow bell around the new pixel. Flat ones would blur five cells into one.
INITIAL_SPREAD = 0.6


class Carafe(nn.Module):
    """Doubles a map's size."""

    def __init__(self, channels: int, compressed: int) -> None:
        super().__init__()
        self.compress = nn.Conv2d(channels, compressed, 1)
        # Its channels run by the new pixel's row and column, then by the kernel's.
        self.encode = nn.Conv2d(compressed, 4 * KERNEL**2, 3, padding=1)
        nn.init.normal_(self.encode.weight, std=0.001)
        distances = (torch.arange(KERNEL) - KERNEL // 2 - torch.tensor([[-0.25], [0.25]])) ** 2
        squared = distances[:, None, :, None] + distances[None, :, None, :]
        self.encode.bias = nn.Parameter(-squared.flatten() / (2 * INITIAL_SPREAD**2))

    def forward(self, features: Tensor) -> Tensor:
        batch, channels, height, width = features.shape
        logits = self.encode(self.compress(features)).permute(0, 2, 3, 1)
        kernels = logits.reshape(batch, height * width, 4, KERNEL**2).softmax(dim=-1)
        # The four new pixels of a cell share its neighbourhood, so that is gathered only once.
        padded = functional.pad(features, (KERNEL // 2,) * 4).permute(0, 2, 3, 1)
        new = kernels @ self._neighbourhoods(padded).reshape(
            batch, height * width, KERNEL**2, channels
        )
        new = new.view(batch, height, width, 2, 2, channels).transpose(2, 3)
        return new.reshape(batch, 2 * height, 2 * width, channels).permute(0, 3, 1, 2)

    def _neighbourhoods(self, padded: Tensor) -> Tensor:
        places = _neighbours(padded.shape[1] - KERNEL + 1, padded.shape[2] - KERNEL + 1)
        return padded.flatten(1, 2).index_select(1, places.to(padded.device))


class WindowedCarafe(Carafe):
    """CARAFE that needs no indices from the host, so that CUDA can capture it."""

    @staticmethod
    def of(carafe: Carafe) -> WindowedCarafe:
        windowed = WindowedCarafe(carafe.compress.in_channels, carafe.compress.out_channels)
        windowed.load_state_dict(carafe.state_dict())
        return windowed

    def _neighbourhoods(self, padded: Tensor) -> Tensor:
        return padded.unfold(1, KERNEL, 1).unfold(2, KERNEL, 1).movedim(3, -1)


def _neighbours(height: int, width: int) -> Tensor:
    """Each cell's neighbours, as places in the flattened padded map."""

    def grid(rows: int, columns: int) -> Tensor:
        return (
            torch.arange(rows)[:, None] * (width + KERNEL - 1) + torch.arange(columns)
        ).flatten()

    return (grid(height, width)[:, None] + grid(KERNEL, KERNEL)).flatten()
