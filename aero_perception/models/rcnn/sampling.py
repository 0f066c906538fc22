"""Which of an image's proposals a box stage learns from. Each function returns their indices."""

import torch
from torch import Tensor
from torchvision.models.detection._utils import BalancedPositiveNegativeSampler
from torchvision.ops import nms

POSITIVE_SHARE = 0.25
# The hard band lies around the IoU that divides positives from negatives.
HARD_BELOW, HARD_ABOVE = 0.2, 0.15
BAND_SHARES = (0.4, 0.4, 0.2)  # easy negatives, hard cases, easy positives
OHEM_IOU = 0.7


def at_random(overlaps: Tensor, positive_iou: float, count: int) -> Tensor:
    sampler = BalancedPositiveNegativeSampler(count, POSITIVE_SHARE)
    (positive,), (negative,) = sampler([(overlaps >= positive_iou).long()])
    return (positive | negative).nonzero()[:, 0]


def stratified(overlaps: Tensor, positive_iou: float, count: int) -> Tensor:
    """A fixed share from each of three IoU bands. What a band lacks, the others make up."""
    edges = overlaps.new_tensor([positive_iou - HARD_BELOW, positive_iou + HARD_ABOVE])
    order = torch.randperm(len(overlaps), device=overlaps.device)
    bands = torch.bucketize(overlaps[order], edges, right=True)
    turns = torch.empty_like(overlaps)
    for band, share in enumerate(BAND_SHARES):
        members = bands == band
        turns[members] = (members.cumsum(0)[members] - 0.5) / share
    return order[turns.argsort()[:count]]


def hardest(boxes: Tensor, losses: Tensor, count: int) -> Tensor:
    """OHEM: the highest losses, without near copies of one box."""
    return nms(boxes, losses, OHEM_IOU)[:count]
