"""The training loss of the SSD family, and of the `fast` proposals."""

from __future__ import annotations

import math
from typing import Protocol

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss, roi_align

from aero_perception.core import mask_kernels
from aero_perception.core.footprints import footprint_overlap
from aero_perception.core.masks import MASK_SIDE
from aero_perception.models import matching
from aero_perception.models.anchors import AnchorLayout
from aero_perception.models.masks import decode_footprints, footprints_of, mask_logits
from aero_perception.models.matching import Matches, centres_inside
from aero_perception.models.repulsion import repulsion
from aero_perception.models.ssd import Prediction
from aero_perception.models.targets import Targets

NEGATIVES_PER_POSITIVE = 3
MIN_NEGATIVES = 16  # SSD's quota alone would let an empty image teach nothing
GIOU_WEIGHT = 2.5
STRAY_WEIGHT = 2.5  # a part seen where there is none is worse than a badly placed box
TRAIT_WEIGHTS = (0.4, 0.4, 0.8, 0.8, 1.5)  # by the columns of core.traits
FOOTPRINT_WEIGHT, MASK_WEIGHT = 1.5, 1.5
MASKS_PER_OBJECT = 3  # only a cluster's best default box makes its mask
MASKED_OBJECTS = 6  # an image; all those of a heap would cost as much as the network


class DenseDetector(Protocol):
    layout: AnchorLayout
    softmax: bool


def detection_loss(
    network: DenseDetector, prediction: Prediction, targets: Targets, repulsion_weight: float
) -> dict[str, Tensor]:
    """The weighted terms of the loss, by name."""
    logits, offsets, traits = (output.float() for output in prediction.head[:3])
    anchors = prediction.anchors
    terms: dict[str, Tensor] = {}
    boxes = network.layout.decode(offsets, anchors)
    in_box = centres_inside(anchors, targets.xyxy)
    if network.softmax:
        matches = matching.match_by_overlap(anchors, targets)
    else:
        matches, terms = _match_by_prediction(prediction, boxes.detach(), targets, in_box)
    objects, slots, quality = matches
    found, true_boxes = boxes.flatten(0, 1)[slots], targets.xyxy[objects]

    counted = _counted(anchors, targets, slots)
    if network.softmax:
        class_loss = _mined_cross_entropy(logits, matches, targets, counted)
        wanted = network.layout.encode(true_boxes, anchors[slots % len(anchors)])
        errors = functional.smooth_l1_loss(offsets.flatten(0, 1)[slots], wanted, reduction="none")
        box_loss = errors.sum(dim=1)
    else:
        stray = ~_any_by_image(in_box, targets.image_ids, len(logits))
        weights = counted * torch.where(stray, STRAY_WEIGHT, 1)
        class_loss = _quality_loss(logits, matches, targets, weights)
        box_loss = GIOU_WEIGHT * generalized_box_iou_loss(found, true_boxes)

    sums = {"class": class_loss, "box": box_loss @ quality}
    if repulsion_weight:
        sums["repulsion"] = repulsion_weight * (repulsion(found, objects, targets) @ quality)
    if traits.shape[-1]:
        sums["traits"] = _trait_loss(traits.flatten(0, 1)[slots], targets.traits[objects]) @ quality
    # The floor keeps a batch with few objects from getting an outsized gradient.
    normaliser = quality.sum().clamp(min=len(logits))
    return terms | {name: total / normaliser for name, total in sums.items()}


def _match_by_prediction(
    prediction: Prediction, boxes: Tensor, targets: Targets, near: Tensor
) -> tuple[Matches, dict[str, Tensor]]:
    """The matches and, for a network with masks, the losses of the shapes that guided them."""
    head, outlined, terms = prediction.head, targets.marks[:, None] > 0, {}
    scores, slot_count = head.logits.detach().float().sigmoid(), boxes.shape[:2].numel()
    if prediction.mask_features is None:
        claims = matching.claim_by_prediction(targets, boxes, scores, near)
        quality = matching.granted_quality(claims, slot_count)
    else:
        # The corners of a slanted bolt's box lie on its neighbours, whose boxes are much the same.
        truth = footprints_of(targets.masks(targets.xyxy), targets.xyxy)
        near = near & (matching.centres_on(prediction.anchors, truth) | ~outlined)
        claims = matching.claim_by_prediction(targets, boxes, scores, near)
        claimed = boxes.flatten(0, 1)[claims.slots]
        found = decode_footprints(head.footprints.flatten(0, 1)[claims.slots].float(), claimed)
        shared = footprint_overlap(found, truth[:, None])
        agreement = torch.where(outlined, shared.detach().clamp(1e-4, 1).sqrt(), 1)
        claims = claims._replace(overlaps=claims.overlaps * agreement)
        quality = matching.granted_quality(claims, slot_count)
        weights = quality * outlined
        hellinger = (1.001 - shared).clamp(min=1e-3).sqrt()
        terms["footprint"] = FOOTPRINT_WEIGHT * _weighted_mean(hellinger, weights)
        terms["mask"] = MASK_WEIGHT * _mask_loss(prediction, boxes, targets, claims.slots, weights)
    objects, places = quality.nonzero(as_tuple=True)
    return Matches(objects, claims.slots[objects, places], quality[objects, places]), terms


def _mask_loss(
    prediction: Prediction, boxes: Tensor, targets: Targets, slots: Tensor, weights: Tensor
) -> Tensor:
    """The mask loss, taken across each object's best predicted box, as masks are in inference."""
    assert prediction.mask_features is not None
    stride = max(1, math.ceil(len(slots) / (MASKED_OBJECTS * len(boxes))))
    weights, best = weights[::stride].topk(min(MASKS_PER_OBJECT, weights.shape[1]), dim=1)
    slots, targets = slots[::stride].gather(1, best), targets.every(stride)
    xyxy = boxes.flatten(0, 1)[slots[:, 0]].clamp(0, max(targets.instances.shape[1:]))
    regions = torch.column_stack([targets.image_ids.float(), xyxy])
    scale = 1 / mask_kernels.FEATURE_STRIDE
    features = roi_align(prediction.mask_features.float(), regions, MASK_SIDE, scale, 1, True)
    kernels = prediction.head.kernels.flatten(0, 1)[slots].float()
    logits = mask_logits(features.flatten(2), kernels, xyxy.new_tensor(mask_kernels.PLACE_TERMS))
    return _weighted_mean(mask_errors(logits, targets.masks(xyxy).flatten(1)[:, None]), weights)


def mask_errors(logits: Tensor, truth: Tensor) -> Tensor:
    """Cross-entropy plus Dice loss over the last axis. Without Dice, thin things are dropped."""
    truth, probabilities = truth.expand_as(logits), logits.sigmoid()
    entropy = functional.binary_cross_entropy_with_logits(logits, truth, reduction="none")
    shared, total = (probabilities * truth).sum(dim=-1), (probabilities + truth).sum(dim=-1)
    return entropy.mean(dim=-1) + 1 - (2 * shared + 1) / (total + 1)


def _weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1)


def _any_by_image(flags: Tensor, image_ids: Tensor, image_count: int) -> Tensor:
    """Reduces (objects, A) flags to (B, A): whether any object of each image has the flag."""
    counts = torch.zeros(image_count, flags.shape[1], device=flags.device)
    return counts.index_add_(0, image_ids, flags.float()) > 0


def _counted(anchors: Tensor, targets: Targets, positive_slots: Tensor) -> Tensor:
    """Which (B, A) default boxes count in the loss.

    Those in ignored regions do not, unless a labelled object lies right there.
    """
    image_count, height, width = targets.instances.shape
    in_region = centres_inside(anchors, targets.ignored_xyxy)
    x, y = anchors[:, 0].long().clamp(max=width - 1), anchors[:, 1].long().clamp(max=height - 1)
    ignored = _any_by_image(in_region, targets.ignored_image_ids, image_count)
    counted = ~ignored | (targets.instances[:, y, x] > 0)
    return counted.flatten().index_fill(0, positive_slots, True).view_as(counted)


def _mined_cross_entropy(
    logits: Tensor, matches: Matches, targets: Targets, counted: Tensor
) -> Tensor:
    """SSD's confidence loss, over the positives and each image's hardest negatives."""
    labels = torch.zeros_like(counted, dtype=torch.long)
    labels.view(-1)[matches.slots] = targets.class_ids[matches.objects] + 1
    with_background = functional.pad(logits, (1, 0))
    losses = functional.cross_entropy(with_background.transpose(1, 2), labels, reduction="none")
    positive = labels > 0
    negative = counted & ~positive
    ranks = (losses.detach() * negative).argsort(dim=1, descending=True).argsort(dim=1)
    quotas = NEGATIVES_PER_POSITIVE * positive.sum(dim=1, keepdim=True)
    return losses[positive | (negative & (ranks < quotas.clamp(min=MIN_NEGATIVES)))].sum()


def _quality_loss(logits: Tensor, matches: Matches, targets: Targets, weights: Tensor) -> Tensor:
    """Teaches a score that says how well the box fits, which is what NMW should weight by."""
    logits = logits.flatten(0, 1)
    wanted = torch.zeros_like(logits)
    wanted[matches.slots, targets.class_ids[matches.objects]] = matches.quality
    losses = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    # Easy background fades out as in the focal loss, and positives keep their full weight.
    focus = torch.where(wanted > 0, 1.0, logits.detach().sigmoid().clamp(min=0.02) ** 0.5)
    return (losses * focus * weights.view(-1, 1)).sum()


def _trait_loss(traits: Tensor, wanted: Tensor) -> Tensor:
    errors = functional.smooth_l1_loss(traits, wanted.nan_to_num(), reduction="none", beta=0.1)
    return (errors * wanted.isfinite()) @ traits.new_tensor(TRAIT_WEIGHTS)
