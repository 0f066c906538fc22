"""The repulsion loss: a prediction is pushed off the neighbour of its own target."""

import math

import torch
from torch import Tensor
from torchvision.ops import box_area, box_iou

# Below 1, because a bolt's box often covers a whole washer, where -ln(1 - x) is infinite.
SIGMA = 0.5


def smooth_ln(x: Tensor, sigma: float = SIGMA) -> Tensor:
    """-ln(1 - x) up to sigma, and its tangent from there on."""
    tangent = (x - sigma) / (1 - sigma) - math.log(1 - sigma)
    return torch.where(x <= sigma, -torch.log1p(-x.clamp(max=sigma)), tangent)


def repulsion(boxes: Tensor, matches: Tensor, truth: Tensor) -> Tensor:
    """(P,) losses of the positives of one image; `matches` (P,) index their targets in `truth`."""
    if len(truth) < 2:
        return boxes.new_zeros(len(boxes))
    overlaps = box_iou(boxes.detach(), truth).scatter(1, matches[:, None], -1.0)
    neighbours = truth[overlaps.argmax(dim=1)]
    top_left = torch.maximum(boxes[:, :2], neighbours[:, :2])
    bottom_right = torch.minimum(boxes[:, 2:], neighbours[:, 2:])
    covered = (bottom_right - top_left).clamp(min=0).prod(dim=1)
    return smooth_ln(covered / box_area(neighbours))
