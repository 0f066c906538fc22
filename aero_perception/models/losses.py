"""The training loss of the SSD family, and of the `fast` proposals."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss

from aero_perception.models.anchors import AnchorLayout
from aero_perception.models.matching import (
    BACKGROUND,
    centres_inside,
    match_by_overlap,
    match_by_prediction,
)
from aero_perception.models.repulsion import repulsion
from aero_perception.models.ssd import Prediction

NEGATIVES_PER_POSITIVE = 3
MIN_NEGATIVES = 16  # SSD's quota alone would let an empty image teach nothing
GIOU_WEIGHT = 2.5
STRAY_WEIGHT = 2.5  # a part seen where there is none is worse than a badly placed box
TRAIT_WEIGHTS = (0.4, 0.4, 0.8, 0.8, 1.5)  # by the columns of core.traits


class Targets(NamedTuple):
    """The truth of one image."""

    xyxy: Tensor  # (G, 4)
    class_ids: Tensor  # (G,)
    traits: Tensor  # (G, TRAIT_COUNT), NaN where the labels do not say
    ignored_xyxy: Tensor  # (I, 4) regions that are neither object nor background
    masks: Tensor | None = None  # (G, side, side) across each box, NaN where none is labelled


class DenseDetector(Protocol):
    layout: AnchorLayout
    softmax: bool


class _Assignment(NamedTuple):
    """The truth of each default box. The P positives are in the order of `positive`."""

    positive: Tensor  # (B, A)
    counted: Tensor  # (B, A): false in ignored regions
    stray: Tensor  # (B, A): outside every object
    xyxy: Tensor  # (P, 4)
    class_ids: Tensor  # (P,)
    traits: Tensor  # (P, TRAIT_COUNT)
    quality: Tensor  # (P,) the score to aim at, and the weight of the positive's other losses
    repulsion: Tensor  # (P,)


def detection_loss(
    network: DenseDetector,
    prediction: Prediction,
    targets: Sequence[Targets],
    repulsion_weight: float,
) -> dict[str, Tensor]:
    """The weighted terms by name; their sum is the loss."""
    logits, offsets, traits = (output.float() for output in prediction.head)
    anchors = prediction.anchors
    boxes = network.layout.decode(offsets, anchors)
    per_image = [
        _assign(anchors, *image, by_overlap=network.softmax)
        for image in zip(boxes, logits.detach(), targets, strict=True)
    ]
    truth = _Assignment(*(torch.cat(parts) for parts in zip(*per_image, strict=True)))

    if network.softmax:
        class_loss = _mined_cross_entropy(logits, truth)
        wanted = network.layout.encode(truth.xyxy, anchors.expand_as(boxes)[truth.positive])
        box_loss = functional.smooth_l1_loss(offsets[truth.positive], wanted, reduction="none")
        box_loss = box_loss.sum(dim=1)
    else:
        class_loss = _quality_loss(logits, truth)
        box_loss = GIOU_WEIGHT * generalized_box_iou_loss(boxes[truth.positive], truth.xyxy)

    # The floor keeps a batch with few objects from getting an outsized gradient.
    normaliser = truth.quality.sum().clamp(min=len(targets))
    terms = {
        "class": class_loss / normaliser,
        "box": box_loss @ truth.quality / normaliser,
        "repulsion": repulsion_weight * (truth.repulsion @ truth.quality) / normaliser,
    }
    if traits.shape[-1]:
        trait_loss = _trait_loss(traits[truth.positive], truth.traits)
        terms["traits"] = trait_loss @ truth.quality / normaliser
    return terms


def _assign(
    anchors: Tensor, boxes: Tensor, logits: Tensor, targets: Targets, *, by_overlap: bool
) -> _Assignment:
    quality = anchors.new_ones(len(anchors))
    if len(targets.xyxy) == 0:
        matches = torch.full_like(quality, BACKGROUND, dtype=torch.long)
    elif by_overlap:
        matches = match_by_overlap(anchors, targets.xyxy)
    else:
        scores = logits.sigmoid().T[targets.class_ids]
        matches, quality = match_by_prediction(anchors, targets.xyxy, boxes.detach(), scores)
    positive = matches != BACKGROUND
    ignored = centres_inside(anchors, targets.ignored_xyxy).any(dim=0)
    matches = matches[positive]
    return _Assignment(
        positive[None],
        (positive | ~ignored)[None],
        ~centres_inside(anchors, targets.xyxy).any(dim=0)[None],
        targets.xyxy[matches],
        targets.class_ids[matches],
        targets.traits[matches],
        quality[positive],
        repulsion(boxes[positive], matches, targets.xyxy),
    )


def _mined_cross_entropy(logits: Tensor, truth: _Assignment) -> Tensor:
    """SSD's confidence loss, over the positives and each image's hardest negatives."""
    labels = torch.zeros_like(truth.positive, dtype=torch.long)
    labels[truth.positive] = truth.class_ids + 1
    with_background = functional.pad(logits, (1, 0))
    losses = functional.cross_entropy(with_background.transpose(1, 2), labels, reduction="none")
    negative = truth.counted & ~truth.positive
    ranks = (losses.detach() * negative).argsort(dim=1, descending=True).argsort(dim=1)
    quotas = NEGATIVES_PER_POSITIVE * truth.positive.sum(dim=1, keepdim=True)
    return losses[truth.positive | (negative & (ranks < quotas.clamp(min=MIN_NEGATIVES)))].sum()


def _quality_loss(logits: Tensor, truth: _Assignment) -> Tensor:
    """Teaches a score that says how well the box fits, which is what NMW should weight by."""
    wanted = torch.zeros_like(logits)
    wanted[(*truth.positive.nonzero(as_tuple=True), truth.class_ids)] = truth.quality
    losses = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    # Easy background fades out as in the focal loss, and positives keep their full weight.
    weights = torch.where(wanted > 0, 1.0, logits.detach().sigmoid().clamp(min=0.02) ** 0.5)
    weights[truth.stray] *= STRAY_WEIGHT
    return (losses * weights)[truth.counted].sum()


def _trait_loss(traits: Tensor, wanted: Tensor) -> Tensor:
    errors = functional.smooth_l1_loss(traits, wanted.nan_to_num(), reduction="none", beta=0.1)
    return (errors * wanted.isfinite()) @ traits.new_tensor(TRAIT_WEIGHTS)
