"""Region proposal networks: where a defect may be, whatever its class."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.models.detection.rpn import RPNHead, concat_box_prediction_layers
from torchvision.ops import box_convert, box_iou

from aero_perception.core.region_layout import (
    CANDIDATES_A_PROPOSAL,
    FAST,
    MIN_PROPOSAL_SIDE,
    PAPER,
    PROPOSAL_IOU,
)
from aero_perception.models.anchors import AnchorLayout
from aero_perception.models.heads import HeadOutput, SharedHead
from aero_perception.models.losses import detection_loss
from aero_perception.models.matching import centres_inside
from aero_perception.models.rcnn.sampling import local_maxima
from aero_perception.models.rcnn.truth import pick
from aero_perception.models.ssd import Prediction
from aero_perception.models.targets import Targets

POSITIVE_IOU, NEGATIVE_IOU, SAMPLED_ANCHORS = 0.7, 0.3, 256  # Faster R-CNN's


class PaperProposer(nn.Module):
    """Faster R-CNN's RPN: three shapes a cell, matched by IoU, and 256 sampled anchors an image."""

    layout = AnchorLayout(*PAPER.anchors)

    def __init__(self, width: int) -> None:
        super().__init__()
        self.head = RPNHead(width, 3)

    def forward(self, maps: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Logits (B, A, 1) and offsets (B, A, 4)."""
        logits, offsets = concat_box_prediction_layers(*self.head(maps))
        return logits.view(len(maps[0]), -1, 1), offsets.view(len(maps[0]), -1, 4)

    def loss(self, logits: Tensor, offsets: Tensor, anchors: Tensor, targets: Targets) -> Tensor:
        corners, total = box_convert(anchors, "cxcywh", "xyxy"), logits.new_zeros(())
        for image, (logit, offset) in enumerate(zip(logits[..., 0], offsets, strict=True)):
            xyxy = targets.xyxy[targets.image_ids == image]
            ignored_xyxy = targets.ignored_xyxy[targets.ignored_image_ids == image]
            # The row of zeros stands in for the true boxes of an image that has none.
            overlaps = functional.pad(box_iou(xyxy, corners), (0, 0, 0, 1))
            overlap, matches = overlaps.max(dim=0)
            an_objects_best = (overlaps == overlaps.amax(dim=1, keepdim=True)) & (overlaps > 0)
            fits = (overlap >= POSITIVE_IOU) | an_objects_best.any(dim=0)
            ignored = centres_inside(anchors, ignored_xyxy).any(dim=0)
            background = (overlap < NEGATIVE_IOU) & ~fits & ~ignored
            positive = _some_of(fits, SAMPLED_ANCHORS // 2)
            chosen = torch.cat([positive, _some_of(background, SAMPLED_ANCHORS - len(positive))])
            wanted = self.layout.encode(xyxy[matches[positive]], anchors[positive])
            errors = functional.smooth_l1_loss(
                offset[positive], wanted, reduction="sum", beta=1 / 9
            )
            errors = errors + functional.binary_cross_entropy_with_logits(
                logit[chosen], fits[chosen].float(), reduction="sum"
            )
            total = total + errors / max(1, len(chosen))
        return total / len(logits)


def _some_of(flags: Tensor, count: int) -> Tensor:
    rows = flags.nonzero()[:, 0]
    return rows[torch.randperm(len(rows), device=rows.device)[:count]]


class FastProposer(nn.Module):
    """The `fast` SSD's head and matching, with one class. Its best few boxes are enough."""

    layout = AnchorLayout(*FAST.anchors)
    softmax = False

    def __init__(self, width: int) -> None:
        super().__init__()
        self.head = SharedHead(width, len(self.layout.strides), 1, 1, with_traits=False)

    def forward(self, maps: list[Tensor]) -> tuple[Tensor, Tensor]:
        return self.head(maps)[:2]

    def loss(self, logits: Tensor, offsets: Tensor, anchors: Tensor, targets: Targets) -> Tensor:
        prediction = Prediction(HeadOutput(logits, offsets, *[logits[..., :0]] * 3), anchors)
        one_class = targets._replace(class_ids=targets.class_ids * 0)
        terms = detection_loss(self, prediction, one_class, repulsion_weight=0)
        return terms["class"] + terms["box"]


def best_proposals(
    logits: Tensor, boxes: Tensor, size_wh: Sequence[float], count: int
) -> tuple[Tensor, Tensor]:
    """(B, count) boxes and their scores, the best first. Padding has zeros for both."""
    boxes = clipped(boxes, size_wh)
    scores = logits[..., 0].sigmoid() * (boxes[..., 2:] - boxes[..., :2] >= MIN_PROPOSAL_SIDE).all(
        dim=-1
    )
    scores, rows = scores.topk(min(scores.shape[1], CANDIDATES_A_PROPOSAL * count))
    boxes = pick(boxes, rows)
    scores = scores * local_maxima(boxes, scores, PROPOSAL_IOU)
    scores, rows = scores.topk(min(scores.shape[1], count))
    return pick(boxes, rows) * (scores > 0)[..., None], scores


def clipped(xyxy: Tensor, size_wh: Sequence[float]) -> Tensor:
    limits = (*size_wh, *size_wh)
    return torch.stack([xyxy[..., edge].clamp(0, limits[edge]) for edge in range(4)], dim=-1)
