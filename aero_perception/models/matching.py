"""Which default boxes must predict each true object."""

from __future__ import annotations

from typing import NamedTuple

import torch
from torch import Tensor
from torchvision.ops import box_convert, box_iou

from aero_perception.models.targets import Targets

# Task-aligned matching (Feng et al., TOOD, 2021) ranks default boxes by score^0.5 * IoU^6.
SCORE_POWER = 0.5
IOU_POWER = 6.0
MATCHES_PER_OBJECT = 10
# A 6 px washer can lie between the cell centres of the stride-8 map, so it claims this much.
MIN_CLAIM_SIDE = 14.0
# A bar ends 1.7 deviations from its middle, and a ring at 1.8. Half a cell widens a thin one.
FOOTPRINT_REACH, FOOTPRINT_MARGIN = 2.1, 4.0


class Matches(NamedTuple):
    """The matches, with a row for each positive default box."""

    objects: Tensor  # (P,) rows of the targets
    slots: Tensor  # (P,) its image's number times the number of default boxes, plus its own
    quality: Tensor  # (P,) the score to aim at, and the weight of its other losses


class Claims(NamedTuple):
    """(M, MATCHES_PER_OBJECT): the default boxes that each object asks for, the best first."""

    slots: Tensor
    scores: Tensor
    overlaps: Tensor  # -1 for a place that is not used


def centres_inside(anchors: Tensor, xyxy: Tensor) -> Tensor:
    """(G, A): whether each default box's centre lies in each box, widened if it is tiny."""
    centres = (xyxy[:, :2] + xyxy[:, 2:]) / 2
    reach = (xyxy[:, 2:] - xyxy[:, :2]).clamp(min=MIN_CLAIM_SIDE) / 2
    inside_x = (anchors[:, 0] - centres[:, :1]).abs() <= reach[:, :1]
    return inside_x & ((anchors[:, 1] - centres[:, 1:]).abs() <= reach[:, 1:])


def centres_on(anchors: Tensor, footprints: Tensor) -> Tensor:
    """(G, A): whether each default box's centre lies on each footprint."""
    middle_x, middle_y, xx, xy, yy = footprints[:, :, None].unbind(dim=1)
    x, y = anchors[:, 0] - middle_x, anchors[:, 1] - middle_y
    xx, yy = xx + FOOTPRINT_MARGIN**2, yy + FOOTPRINT_MARGIN**2
    return x * (yy * x - 2 * xy * y) + xx * y * y <= FOOTPRINT_REACH**2 * (xx * yy - xy * xy)


def paired_iou(first: Tensor, second: Tensor, least_area: float = 1e-9) -> Tensor:
    """The IoU of each pair of (..., 4) boxes, which broadcast."""
    (left, top, right, bottom), (x0, y0, x1, y1) = first.unbind(dim=-1), second.unbind(dim=-1)
    width = (torch.minimum(right, x1) - torch.maximum(left, x0)).clamp(min=0)
    shared = width * (torch.minimum(bottom, y1) - torch.maximum(top, y0)).clamp(min=0)
    total = (right - left) * (bottom - top) + (x1 - x0) * (y1 - y0)
    return shared / (total - shared).clamp(min=least_area)


def match_by_overlap(anchors: Tensor, targets: Targets) -> Matches:
    """SSD's rule: every default box with an IoU of 0.5, and the best one of each object."""
    overlaps = box_iou(targets.xyxy, box_convert(anchors, "cxcywh", "xyxy"))
    overlaps.scatter_(1, overlaps.argmax(dim=1, keepdim=True), 2.0)
    objects, columns = (overlaps >= 0.5).nonzero(as_tuple=True)
    slots = targets.image_ids[objects] * len(anchors) + columns
    won = _wins(slots, overlaps[objects, columns], len(targets.instances) * len(anchors))
    return Matches(objects[won], slots[won], torch.ones_like(slots[won], dtype=anchors.dtype))


def claim_by_prediction(targets: Targets, boxes: Tensor, scores: Tensor, near: Tensor) -> Claims:
    """Each object asks for the default boxes that already predict it best, whatever its shape.

    `boxes` (B, A, 4) and `scores` (B, A, classes) are the predictions, and `near` (M, A) says
    which an object may ask for.
    """
    # With the coordinates first, each of them is read as one stretch of memory.
    own_boxes = boxes.permute(2, 0, 1).contiguous()[:, targets.image_ids].permute(1, 2, 0)
    overlaps = paired_iou(targets.xyxy[:, None], own_boxes)
    own_scores = scores.transpose(1, 2)[targets.image_ids, targets.class_ids]
    best = (_fitness(own_scores, overlaps) * near).topk(min(MATCHES_PER_OBJECT, boxes.shape[1]))[1]
    return Claims(
        targets.image_ids[:, None] * boxes.shape[1] + best,
        own_scores.gather(1, best),
        torch.where(near.gather(1, best), overlaps.gather(1, best), -1),
    )


def granted_quality(claims: Claims, slot_count: int) -> Tensor:
    """The target score of each claim, or 0 if it lost. The best reaches the object's best IoU."""
    won = _wins(claims.slots.flatten(), claims.overlaps.flatten(), slot_count)
    won = won.view_as(claims.slots) & (claims.overlaps >= 0)
    fitness = _fitness(claims.scores, claims.overlaps) * won
    best_overlap = (claims.overlaps * won).amax(dim=1, keepdim=True).clamp(min=0.1)
    return fitness / fitness.amax(dim=1, keepdim=True).clamp(min=1e-30) * best_overlap


def _fitness(scores: Tensor, overlaps: Tensor) -> Tensor:
    # The floors keep an object that nothing overlaps yet from getting no match at all.
    return scores.clamp(min=1e-4) ** SCORE_POWER * overlaps.clamp(min=1e-2) ** IOU_POWER


def _wins(slots: Tensor, overlaps: Tensor, slot_count: int) -> Tensor:
    """Which claims win. Of those on one default box, it is the one with the highest overlap."""
    ranks = overlaps.argsort(stable=True).argsort()  # so that there is no tie
    highest = ranks.new_zeros(slot_count).scatter_reduce(0, slots, ranks, "amax")
    return ranks == highest[slots]
