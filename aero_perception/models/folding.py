"""Folds normalisations into the convolutions beside them, for inference."""

import copy
from itertools import pairwise
from typing import TypeVar

import torch
from timm.layers import BatchNormAct2d
from torch import nn
from torch.nn.utils import fuse_conv_bn_eval

from aero_perception.models.heads import SharedHead
from aero_perception.models.trunks import BgrNetwork

Module = TypeVar("Module", bound=nn.Module)


def folded(network: Module) -> Module:
    """A copy that computes the same, without batch norm."""
    network = copy.deepcopy(network).eval()
    for head in [each for each in network.modules() if isinstance(each, SharedHead)]:
        # Each map normalises the shared kernel its own way, so each gets its own copy.
        head.per_level = nn.ModuleList(nn.Sequential(head.tower, norm) for norm in head.per_level)
        head.tower = nn.Identity()
    for parent in list(network.modules()):
        # In every block used here, a norm is declared right after its convolution.
        for (conv_name, conv), (norm_name, norm) in pairwise(list(parent.named_children())):
            if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                setattr(parent, conv_name, fuse_conv_bn_eval(conv, norm))
                has_activation = isinstance(norm, BatchNormAct2d)
                setattr(parent, norm_name, norm.act if has_activation else nn.Identity())
    return network


@torch.no_grad()
def fold_normalisation(network: BgrNetwork, grey: int) -> None:
    """Folds the input normalisation into the first layer, so that only `grey` is subtracted."""
    first = next(each for each in network.trunk.modules() if isinstance(each, nn.Conv2d))
    first.weight /= network.std
    bias = (first.weight * (grey - network.mean)).sum(dim=(1, 2, 3))
    first.bias = nn.Parameter(bias if first.bias is None else bias + first.bias)
    network.mean, network.std = torch.tensor(float(grey)), torch.tensor(1.0)
