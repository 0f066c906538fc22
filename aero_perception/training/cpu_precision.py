"""Half precision for training on the processors that compute in it, where it saves a third."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import torch
from torch import Tensor, nn

CPU_INFO = Path("/proc/cpuinfo")


class _DepthwiseInFloat(nn.Conv2d):
    """oneDNN's depthwise gradients are several times slower in bfloat16 than in float32."""

    def forward(self, features: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=False):
            return super().forward(features.float()).to(features.dtype)


def has_bfloat16() -> bool:
    """Other processors emulate it, many times slower than they compute in float32."""
    return "avx512_bf16" in CPU_INFO.read_text()


def cpu_autocast(network: nn.Module) -> AbstractContextManager[object]:
    """The context for each forward pass. It prepares the network for it."""
    if not has_bfloat16():
        return nullcontext()
    for module in network.modules():
        if type(module) is nn.Conv2d and module.groups > 1:
            module.__class__ = _DepthwiseInFloat
    return torch.autocast("cpu", torch.bfloat16)
