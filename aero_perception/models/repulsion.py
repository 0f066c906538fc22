"""The repulsion loss: a prediction is pushed off the neighbour of its own target."""

import math

import torch
from torch import Tensor
from torchvision.ops import box_area

from aero_perception.models.matching import paired_iou
from aero_perception.models.targets import Targets

# Below 1, because a bolt's box often covers a whole washer, where -ln(1 - x) is infinite.
SIGMA = 0.5


def smooth_ln(x: Tensor, sigma: float = SIGMA) -> Tensor:
    """-ln(1 - x) up to sigma, and its tangent from there on."""
    tangent = (x - sigma) / (1 - sigma) - math.log(1 - sigma)
    return torch.where(x <= sigma, -torch.log1p(-x.clamp(max=sigma)), tangent)


def repulsion(boxes: Tensor, objects: Tensor, targets: Targets) -> Tensor:
    """(P,) losses of the positives' boxes; `objects` (P,) are the rows of their own targets."""
    if len(boxes) == 0:
        return boxes.sum(dim=1)
    counts, images = targets.image_ids.bincount(), targets.image_ids[objects]
    places = torch.arange(int(counts.max()), device=boxes.device)
    # (P, the most objects of an image): the rows of each positive's image, padded with its target.
    rows = (counts.cumsum(dim=0) - counts)[images, None] + places
    rows = torch.where(places < counts[images, None], rows, objects[:, None])
    overlaps = paired_iou(boxes.detach()[:, None], targets.xyxy[rows]) * (rows != objects[:, None])
    overlap, nearest = overlaps.max(dim=1, keepdim=True)
    neighbours = targets.xyxy[rows.gather(1, nearest)[:, 0]]
    top_left = torch.maximum(boxes[:, :2], neighbours[:, :2])
    bottom_right = torch.minimum(boxes[:, 2:], neighbours[:, 2:])
    covered = (bottom_right - top_left).clamp(min=0).prod(dim=1)
    return smooth_ln(covered / box_area(neighbours)) * (overlap[:, 0] > 0)
