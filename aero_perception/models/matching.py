"""Which true box each default box must predict. Matches are (A,) indices, or BACKGROUND."""

import torch
from torch import Tensor
from torchvision.ops import box_convert, box_iou

BACKGROUND = -1

# Task-aligned matching (Feng et al., TOOD, 2021) ranks default boxes by score^0.5 * IoU^6.
SCORE_POWER = 0.5
IOU_POWER = 6.0
MATCHES_PER_OBJECT = 10
# A 6 px washer can lie between the cell centres of the stride-8 map, so it claims this much.
MIN_CLAIM_SIDE = 14.0


def centres_inside(anchors: Tensor, xyxy: Tensor) -> Tensor:
    """(G, A): whether each default box's centre lies in each box, widened if it is tiny."""
    centres = (xyxy[:, :2] + xyxy[:, 2:]) / 2
    reach = (xyxy[:, 2:] - xyxy[:, :2]).clamp(min=MIN_CLAIM_SIDE) / 2
    inside_x = (anchors[:, 0] - centres[:, :1]).abs() <= reach[:, :1]
    return inside_x & ((anchors[:, 1] - centres[:, 1:]).abs() <= reach[:, 1:])


def match_by_overlap(anchors: Tensor, truth: Tensor) -> Tensor:
    """SSD's rule: every default box with an IoU of 0.5, and the best one of each object."""
    overlaps = box_iou(truth, box_convert(anchors, "cxcywh", "xyxy"))
    best_overlap, matches = overlaps.max(dim=0)
    matches[best_overlap < 0.5] = BACKGROUND
    matches[overlaps.argmax(dim=1)] = torch.arange(len(truth), device=truth.device)
    return matches


def match_by_prediction(
    anchors: Tensor, truth: Tensor, boxes: Tensor, scores: Tensor
) -> tuple[Tensor, Tensor]:
    """Gives each object the default boxes that already predict it best, whatever its shape.

    `boxes` (A, 4) are the predictions, and `scores` (G, A) those of each object's class. Returns
    the matches and the (A,) scores to aim at, which reach the IoU of the object's best box.
    """
    overlaps = box_iou(truth, boxes)
    inside = centres_inside(anchors, truth)
    # The floor keeps an object that nothing overlaps yet from getting no match at all.
    fitness = scores.clamp(min=1e-4) ** SCORE_POWER * overlaps.clamp(min=1e-2) ** IOU_POWER * inside
    best = fitness.topk(min(MATCHES_PER_OBJECT, len(anchors)), dim=1).indices
    claimed = torch.zeros_like(inside).scatter_(1, best, True) & inside

    winning_overlap, matches = overlaps.masked_fill(~claimed, -1).max(dim=0)
    matches[winning_overlap < 0] = BACKGROUND
    won = matches == torch.arange(len(truth), device=truth.device)[:, None]
    fitness = fitness * won
    relative_fitness = fitness / fitness.amax(dim=1, keepdim=True).clamp(min=1e-30)
    best_overlap = (overlaps * won).amax(dim=1, keepdim=True).clamp(min=0.1)
    return matches, (relative_fitness * best_overlap).amax(dim=0)
