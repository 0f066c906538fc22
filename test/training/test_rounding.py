import copy

import pytest
import torch
from torch import nn

from aero_perception.training.rounding import round_kernels

STEPS = 63.5


def smooth_maps(seed):
    coarse = torch.rand(1, 1, 12, 12, generator=torch.Generator().manual_seed(seed))
    gains = torch.linspace(0.5, 1.5, 8).view(1, 8, 1, 1)
    return nn.functional.interpolate(coarse, scale_factor=4, mode="bilinear") * gains


@pytest.mark.parametrize("groups", [1, 8])
@torch.no_grad()
def test_rounded_kernels_lie_on_the_grid_and_err_less_than_plain_ones(groups):
    torch.manual_seed(0)
    exact = nn.Conv2d(8, 32, 3, groups=groups)
    step = exact.weight.abs().amax(dim=(1, 2, 3), keepdim=True) / STEPS
    plain, careful = copy.deepcopy(exact), copy.deepcopy(exact)
    plain.weight.copy_((exact.weight / step).round() * step)

    round_kernels(careful, map(smooth_maps, range(4)), STEPS)

    steps = (careful.weight / step).flatten(1).abs().sort().values
    assert torch.allclose(steps[:, -1], torch.tensor(STEPS))
    assert torch.allclose(steps[:, :-1], steps[:, :-1].round(), atol=1e-3)
    unseen = smooth_maps(9)
    errors = [(each(unseen) - exact(unseen)).norm() for each in (careful, plain)]
    assert errors[0] < 0.5 * errors[1]


def test_a_layer_that_only_sees_zeros_is_still_rounded():
    layer = nn.Conv2d(2, 2, 1)
    before = layer.weight.clone()
    round_kernels(layer, [torch.zeros(1, 2, 4, 4)], STEPS)
    assert torch.allclose(layer.weight, before, atol=before.abs().max().item() / STEPS)
