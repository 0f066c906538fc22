"""The optimiser, and each parameter's share of the learning rate."""

from __future__ import annotations

from functools import partial
from typing import Any

import timm.optim
import torch
from timm.optim import muon
from timm.optim.muon import zeropower_via_newtonschulz
from torch import Tensor, nn

from aero_perception.training.cpu_precision import has_bfloat16
from aero_perception.training.settings import TrainingSettings

CLASS_RATE_SHARE = 6.0  # in a gentle run, because a new class starts from nothing
TRUNK_RATE_SHARE = 0.5
WEIGHT_DECAY = 0.03


def build_optimizer(
    network: nn.Module, settings: TrainingSettings, on_gpu: bool
) -> torch.optim.Optimizer:
    groups = _parameter_groups(network, settings.gentle)
    if settings.optimizer == "muon":
        _orthogonalise_in(torch.bfloat16 if on_gpu or has_bfloat16() else torch.float32)
        return timm.optim.Muon(groups, nesterov=True)
    fused = on_gpu or torch.__version__ >= "2.4"  # it compares as a version, not as text
    return torch.optim.AdamW(groups, fused=fused)


def _orthogonalise_in(dtype: torch.dtype) -> None:
    """Sets the precision of the orthogonalisation, for which timm's Muon has no option."""
    muon.zeropower_via_newtonschulz = partial(zeropower_via_newtonschulz, dtype=dtype)


def _parameter_groups(network: nn.Module, gentle: bool) -> list[dict[str, Any]]:
    groups: dict[tuple[float, bool, bool], list[Tensor]] = {}
    for name, parameter in network.named_parameters():
        share = TRUNK_RATE_SHARE if name.startswith("trunk.") else 1.0
        if gentle and ".classes." in name:
            share = CLASS_RATE_SHARE
        is_kernel, is_output = parameter.ndim in (2, 4), ".predictor" in f".{name}"
        groups.setdefault((share, is_kernel, is_output), []).append(parameter)
    return [
        {
            "params": parameters,
            "share": share,
            "weight_decay": WEIGHT_DECAY if is_kernel else 0.0,
            "use_fallback": is_output,  # Muon is for hidden layers, and leaves these to Adam
        }
        for (share, is_kernel, is_output), parameters in groups.items()
    ]
