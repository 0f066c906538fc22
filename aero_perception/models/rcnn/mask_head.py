"""Masks: the probability that each of 28x28 points of a box is damaged, whatever the class."""

import torch
from torch import Tensor, nn
from torchvision.models.detection.mask_rcnn import MaskRCNNHeads, MaskRCNNPredictor
from torchvision.ops import roi_align

from aero_perception.core.masks import MASK_SIDE
from aero_perception.core.region_layout import FAST, NORM_GROUPS, PAPER
from aero_perception.models.losses import mask_errors
from aero_perception.models.rcnn.box_stage import RegionPool
from aero_perception.models.rcnn.truth import PaddedTruth, pick
from aero_perception.models.targets import Targets

SLIM_WIDTH, DETAIL_WIDTH = 48, 16


class PaperMaskHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.pool = RegionPool(PAPER.mask_pooling)
        self.body = nn.Sequential(
            MaskRCNNHeads(width, (256,) * 4, 1), MaskRCNNPredictor(256, 256, num_classes=1)
        )

    def forward(self, detail: Tensor, maps: list[Tensor], boxes: list[Tensor]) -> Tensor:
        return self.body(self.pool(maps, boxes))[:, 0]


class SlimMaskHead(nn.Module):
    """Takes the shape from the pyramid, and the edge from the trunk's stride-4 map."""

    def __init__(self, width: int, detail_channels: int) -> None:
        super().__init__()
        self.pool = RegionPool(FAST.mask_pooling)
        self.shape = nn.Sequential(
            *_layer(width, SLIM_WIDTH, 1),
            *_layer(SLIM_WIDTH, SLIM_WIDTH, 3),
            *_layer(SLIM_WIDTH, SLIM_WIDTH, 3),
            nn.Conv2d(SLIM_WIDTH, 4 * DETAIL_WIDTH, 1),
        )
        self.detail = nn.Conv2d(detail_channels, DETAIL_WIDTH, 1)
        self.edge = nn.Sequential(
            nn.ReLU(), *_layer(DETAIL_WIDTH, DETAIL_WIDTH, 3), nn.Conv2d(DETAIL_WIDTH, 1, 1)
        )

    def forward(self, detail: Tensor, maps: list[Tensor], boxes: list[Tensor]) -> Tensor:
        fine = roi_align(self.detail(detail), boxes, MASK_SIDE, 1 / 4, sampling_ratio=1)
        # A pixel shuffle by hand, because torch's has no gradient for a step without regions.
        shape = self.shape(self.pool(maps[:1], boxes)).unflatten(1, (DETAIL_WIDTH, 2, 2))
        return self.edge(shape.permute(0, 1, 4, 2, 5, 3).reshape(fine.shape) + fine)[:, 0]


def _layer(in_channels: int, channels: int, kernel: int) -> list[nn.Module]:
    # Batch norm would see only the handful of regions that a step has.
    conv = nn.Conv2d(in_channels, channels, kernel, padding=kernel // 2, bias=False)
    return [conv, nn.GroupNorm(NORM_GROUPS, channels), nn.ReLU(inplace=True)]


def mask_targets(
    boxes: Tensor, truth: PaddedTruth, batch: Targets, count: int
) -> tuple[list[Tensor], Tensor]:
    """Up to `count` of each image's boxes that lie on an outlined defect, and their true masks."""
    overlaps, matches = (truth.overlaps(boxes) * (truth.marks[:, None] > 0)).max(dim=-1)
    lots, rows = (torch.rand_like(overlaps) * (overlaps >= 0.5)).topk(min(count, boxes.shape[1]))
    image_ids, places = lots.nonzero(as_tuple=True)
    rows = rows[image_ids, places]
    chosen, marks = boxes[image_ids, rows], pick(truth.marks, matches)[image_ids, rows]
    wanted = batch._replace(image_ids=image_ids, marks=marks).masks(chosen)
    return list(chosen.split((lots > 0).sum(dim=1).tolist())), wanted


def mask_loss(logits: Tensor, wanted: Tensor) -> Tensor:
    errors = mask_errors(logits.float().flatten(1), wanted.flatten(1))
    return errors.sum() / max(1, len(errors))
