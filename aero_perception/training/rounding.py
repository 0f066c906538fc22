"""Rounds a network's kernels to few bits so that their errors cancel (Frantar et al., GPTQ, 2022).

Neighbouring pixels and channels are much alike, so the weights that are rounded later can make up
for those before them.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.core.arrays import Floats

PATCHES = 600  # of each map, about
DAMPING = 0.02  # of the inputs' mean energy; it guards against what the examples did not show


@torch.no_grad()
def round_kernels(model: nn.Module, examples: Iterable[Tensor], steps: float) -> None:
    """Rounds each kernel to whole steps, of which its largest weight has `steps`."""
    moments: defaultdict[nn.Conv2d, Tensor] = defaultdict(lambda: torch.zeros(()))
    convolutions = [each for each in model.modules() if isinstance(each, nn.Conv2d)]
    hooks = [each.register_forward_pre_hook(partial(_observe, moments)) for each in convolutions]
    for example in examples:
        model(example)
    for hook in hooks:
        hook.remove()
    for convolution, moment in moments.items():
        weights = convolution.weight.reshape(convolution.groups, -1, moment.shape[1])
        rounded = _rounded(weights.double().numpy(), moment.double(), steps)
        convolution.weight.copy_(torch.from_numpy(rounded).reshape(convolution.weight.shape))


def _observe(moments: dict[nn.Conv2d, Tensor], layer: nn.Conv2d, inputs: tuple[Tensor]) -> None:
    """Accumulates the second moments of a layer's input patches, as (groups, inputs, inputs)."""
    stride = max(1, round((inputs[0].shape[2:].numel() / PATCHES) ** 0.5))
    padding = layer.kernel_size[0] // 2
    patches = functional.unfold(inputs[0], layer.kernel_size[0], layer.dilation[0], padding, stride)
    patches = patches.reshape(layer.groups, -1, patches.shape[2])
    moments[layer] = moments[layer] + patches @ patches.mT


def _rounded(weights: Floats, moment: Tensor, steps: float) -> Floats:
    """Rounds (groups, kernels, inputs) weights input by input, carrying each error forward."""
    energy = moment.diagonal(dim1=1, dim2=2).mean(dim=1)[:, None, None]
    damped = moment + (DAMPING * energy + 1e-12) * torch.eye(moment.shape[1])
    spread = torch.linalg.cholesky(torch.linalg.inv(damped), upper=True).numpy()
    step = np.abs(weights).max(axis=2, keepdims=True).clip(1e-12) / steps
    exact = weights / step
    # The quantiser finds the step again from the largest weight, which therefore stays.
    is_largest = np.abs(exact) > steps - 1e-6
    rounded, errors = np.empty_like(exact), np.zeros_like(exact)
    for at in range(exact.shape[2]):
        wanted = exact[..., at] - (errors[..., :at] @ spread[:, :at, at, None])[..., 0]
        whole = wanted.round().clip(-int(steps), int(steps))
        whole = np.where(is_largest[..., at], exact[..., at], whole)
        rounded[..., at], errors[..., at] = whole, (wanted - whole) / spread[:, at, at, None]
    return rounded * step
