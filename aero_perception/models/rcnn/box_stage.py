"""One stage after the proposals: it classifies regions, and refines their boxes."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import MultiScaleRoIAlign, box_convert

from aero_perception.core.region_layout import CONTEXT_PIXELS, REFINEMENT, Pooling
from aero_perception.models.anchors import AnchorLayout
from aero_perception.models.rcnn import sampling
from aero_perception.models.rcnn.truth import PaddedTruth, pick

BOX_CODER = AnchorLayout(*REFINEMENT)
IGNORED_SHARE = 0.5  # a negative with more than this in an ignored region teaches nothing


class RegionPool(nn.Module):
    def __init__(self, pooling: Pooling) -> None:
        super().__init__()
        self.pooling, names = pooling, [str(level) for level in range(pooling.levels)]
        self._align = MultiScaleRoIAlign(
            names, pooling.side, pooling.samples, canonical_scale=pooling.canonical_side
        )

    def forward(self, maps: list[Tensor], boxes: list[Tensor]) -> Tensor:
        if self.pooling.context:
            joined = torch.cat(boxes)
            margins = self.pooling.context * (joined[:, 2:] - joined[:, :2] + CONTEXT_PIXELS)
            grown = joined + torch.cat([-margins, margins], dim=1)
            boxes = list(grown.split([len(each) for each in boxes]))
        size_hw = tuple(side * self.pooling.finest_stride for side in maps[0].shape[2:])
        return self._align({str(level): each for level, each in enumerate(maps)}, boxes, [size_hw])


class Regions(NamedTuple):
    """The boxes of each image with their truth."""

    xyxy: Tensor  # (B, R, 4)
    overlaps: Tensor  # (B, R) the IoU with the best true box; -1 for a box that teaches nothing
    labels: Tensor  # (B, R) 0 for background
    wanted: Tensor  # (B, R, 4) offsets; zero for background

    def only(self, rows: Tensor) -> "Regions":
        return Regions(*(pick(column, rows) for column in self))


class BoxStage(nn.Module):
    """A classification and box refinement stage. With one class, it only tells damage from none."""

    def __init__(
        self, pool: RegionPool, body: nn.Module, width: int, class_count: int, positive_iou: float
    ) -> None:
        super().__init__()
        self.pool, self.body, self._positive_iou = pool, body, positive_iou
        self.classes = nn.Linear(width, class_count + 1)
        self.offsets = nn.Linear(width, 4)
        nn.init.normal_(self.classes.weight, std=0.01)
        nn.init.normal_(self.offsets.weight, std=0.001)
        nn.init.zeros_(self.offsets.bias)

    def forward(self, maps: list[Tensor], boxes: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Logits and offsets for the boxes of all images, in one list."""
        features = self.body(self.pool(maps, boxes))
        return self.classes(features).float(), self.offsets(features).float()

    def refined(self, boxes: Tensor, offsets: Tensor) -> Tensor:
        return BOX_CODER.decode(offsets, box_convert(boxes, "xyxy", "cxcywh"))

    def learn(
        self, maps: list[Tensor], proposals: Tensor, truth: PaddedTruth, method: str, count: int
    ) -> tuple[Tensor, Regions]:
        """The loss on `count` regions an image, and those regions with their refined boxes."""
        regions = self._matched(proposals, truth)
        if method == "ohem":
            with torch.no_grad():
                losses = torch.where(regions.overlaps < 0, -1, self._losses(maps, regions)[0])
            regions = regions.only(sampling.hardest(regions.xyxy, losses, count))
        else:
            choose = sampling.stratified if method == "stratified" else sampling.at_random
            regions = regions.only(choose(regions.overlaps, self._positive_iou, count))
        losses, offsets = self._losses(maps, regions)
        taught = regions.overlaps >= 0
        refined = self.refined(regions.xyxy, offsets.detach()) * taught[..., None]
        return (losses * taught).sum() / taught.sum().clamp(min=1), regions._replace(xyxy=refined)

    def _losses(self, maps: list[Tensor], regions: Regions) -> tuple[Tensor, Tensor]:
        logits, offsets = self(maps, list(regions.xyxy))
        labels, offsets = regions.labels, offsets.view_as(regions.wanted)
        box_loss = functional.smooth_l1_loss(offsets, regions.wanted, reduction="none", beta=1 / 9)
        class_loss = functional.cross_entropy(logits, labels.flatten(), reduction="none")
        return class_loss.view_as(labels) + box_loss.sum(dim=-1) * (labels > 0), offsets

    def _matched(self, proposals: Tensor, truth: PaddedTruth) -> Regions:
        boxes = torch.cat([proposals, truth.xyxy], dim=1)
        sizes = boxes[..., 2:] - boxes[..., :2]
        usable = (sizes >= 1).all(dim=-1)
        boxes = boxes * usable[..., None]
        overlaps, matches = truth.overlaps(boxes).max(dim=-1)
        positive = overlaps >= self._positive_iou
        labels = (pick(truth.class_ids, matches) + 1).clamp(max=self.classes.out_features - 1)
        wanted = BOX_CODER.encode(pick(truth.xyxy, matches), box_convert(boxes, "xyxy", "cxcywh"))

        near = torch.maximum(boxes[:, :, None, :2], truth.ignored_xyxy[:, None, :, :2])
        far = torch.minimum(boxes[:, :, None, 2:], truth.ignored_xyxy[:, None, :, 2:])
        width, height = (far - near).clamp(min=0).unbind(dim=-1)
        ignored = (width * height).amax(dim=-1) > IGNORED_SHARE * sizes[..., 0] * sizes[..., 1]
        overlaps = torch.where(positive | (usable & ~ignored), overlaps, -1)
        wanted = torch.where(positive[..., None], wanted, 0)
        return Regions(boxes, overlaps, labels * positive, wanted)
