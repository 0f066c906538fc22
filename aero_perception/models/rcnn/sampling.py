"""Which of an image's regions a box stage learns from.

Each function takes (B, R) values, of which negative ones mark padding, and returns the (B, count)
indices of its choice. Padding comes last.
"""

import torch
from torch import Tensor
from torchvision.ops import batched_nms

POSITIVE_SHARE = 0.25
# The hard band lies around the IoU that divides positives from negatives.
HARD_BELOW, HARD_ABOVE = 0.2, 0.15
BAND_SHARES = (0.4, 0.4, 0.2)  # easy negatives, hard cases, easy positives
OHEM_IOU = 0.7


def at_random(overlaps: Tensor, positive_iou: float, count: int) -> Tensor:
    order, shuffled = _shuffled(overlaps)
    positive = shuffled >= positive_iou
    in_quota = positive.cumsum(dim=-1) <= POSITIVE_SHARE * count
    turns = torch.where(positive, torch.where(in_quota, 0, 2), torch.where(shuffled < 0, 3, 1))
    return order.gather(-1, turns.argsort(dim=-1, stable=True)[..., :count])


def stratified(overlaps: Tensor, positive_iou: float, count: int) -> Tensor:
    """A fixed share from each of three IoU bands. What a band lacks, the others make up."""
    order, shuffled = _shuffled(overlaps)
    edges = (0, positive_iou - HARD_BELOW, positive_iou + HARD_ABOVE, torch.inf)
    turns = torch.full_like(shuffled, torch.inf)
    for band, share in enumerate(BAND_SHARES):
        members = (shuffled >= edges[band]) & (shuffled < edges[band + 1])
        turns = torch.where(members, (members.cumsum(dim=-1) - 0.5) / share, turns)
    return order.gather(-1, turns.argsort(dim=-1)[..., :count])


def hardest(boxes: Tensor, losses: Tensor, count: int) -> Tensor:
    """OHEM: the highest losses, and near copies of one box only when nothing else is left."""
    distinct = local_maxima(boxes, losses, OHEM_IOU)
    turns = torch.where(distinct, losses, losses.clamp(max=0))
    return turns.argsort(dim=-1, descending=True)[..., :count]


def local_maxima(boxes: Tensor, scores: Tensor, iou: float) -> Tensor:
    """(B, R): the boxes that non-maximum suppression keeps in each image."""
    images = torch.arange(len(boxes), device=boxes.device)[:, None].expand_as(scores)
    kept = batched_nms(boxes.flatten(0, 1), scores.flatten(), images.flatten(), iou)
    flags = torch.zeros(scores.numel(), dtype=torch.bool, device=scores.device)
    return flags.index_fill(0, kept, True).view(scores.shape)


def _shuffled(values: Tensor) -> tuple[Tensor, Tensor]:
    order = torch.rand_like(values).argsort(dim=-1)
    return order, values.gather(-1, order)
