"""One stage after the proposals: it classifies regions, and refines their boxes."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import MultiScaleRoIAlign, box_area, box_convert, box_iou

from aero_perception.models.anchors import AnchorLayout
from aero_perception.models.rcnn import sampling
from aero_perception.models.targets import ImageTargets

# A proposal stands in for the default box. The scales are Faster R-CNN's.
BOX_CODER = AnchorLayout((), (), centre_variance=0.1, size_variance=0.2)
IGNORED_SHARE = 0.5  # a negative with more than this in an ignored region teaches nothing


class RegionPool(nn.Module):
    """RoIAlign from the level that fits each box, which is first grown by some context."""

    def __init__(self, levels: int, side: int, *, fast: bool, context: float = 0.0) -> None:
        super().__init__()
        self._context, self._finest_stride = context, 8 if fast else 4
        # `fast` has no stride 4, and takes one sample a bin, so it moves up a level sooner.
        self._align = MultiScaleRoIAlign(
            [str(level) for level in range(levels)],
            side,
            sampling_ratio=1 if fast else 2,
            canonical_scale=112 if fast else 224,
        )

    def forward(self, maps: list[Tensor], boxes: list[Tensor]) -> Tensor:
        if self._context:
            # The constant gives a dent of a few pixels something of its surroundings too.
            margins = (self._context * (box[:, 2:] - box[:, :2] + 24) for box in boxes)
            boxes = [b + torch.cat([-m, m], dim=1) for b, m in zip(boxes, margins, strict=True)]
        size_hw = tuple(side * self._finest_stride for side in maps[0].shape[2:])
        return self._align({str(level): each for level, each in enumerate(maps)}, boxes, [size_hw])


class Regions(NamedTuple):
    """Boxes of one image with their truth."""

    xyxy: Tensor  # (R, 4)
    overlaps: Tensor  # (R,) the IoU with the best true box
    matches: Tensor  # (R,) that box's index
    labels: Tensor  # (R,) 0 for background
    wanted: Tensor  # (R, 4) offsets; zero for background

    def only(self, rows: Tensor) -> "Regions":
        return Regions(*(column[rows] for column in self))


class BoxStage(nn.Module):
    """With one class, it only tells damage from none. Its boxes do not depend on the class."""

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
        self,
        maps: list[Tensor],
        proposals: list[Tensor],
        targets: Sequence[ImageTargets],
        method: str,
        count: int,
    ) -> tuple[Tensor, list[Regions]]:
        """The loss on `count` regions an image, and those regions with their refined boxes."""
        images = [self._matched(*pair) for pair in zip(proposals, targets, strict=True)]
        if method == "ohem":
            with torch.no_grad():
                losses = self._losses(maps, images)[0].split([len(each.xyxy) for each in images])
            pairs = zip(images, losses, strict=True)
            images = [each.only(sampling.hardest(each.xyxy, loss, count)) for each, loss in pairs]
        else:
            choose = sampling.stratified if method == "stratified" else sampling.at_random
            images = [
                each.only(choose(each.overlaps, self._positive_iou, count)) for each in images
            ]
        loss, offsets = self._losses(maps, images)
        by_image = offsets.detach().split([len(each.xyxy) for each in images])
        return loss.sum() / max(1, len(loss)), [
            each._replace(xyxy=self.refined(each.xyxy, own))
            for each, own in zip(images, by_image, strict=True)
        ]

    def _losses(self, maps: list[Tensor], images: list[Regions]) -> tuple[Tensor, Tensor]:
        logits, offsets = self(maps, [each.xyxy for each in images])
        truth = Regions(*map(torch.cat, zip(*images, strict=True)))
        box_loss = functional.smooth_l1_loss(offsets, truth.wanted, reduction="none", beta=1 / 9)
        class_loss = functional.cross_entropy(logits, truth.labels, reduction="none")
        return class_loss + box_loss.sum(dim=1) * (truth.labels > 0), offsets

    def _matched(self, boxes: Tensor, truth: ImageTargets) -> Regions:
        boxes = torch.cat([boxes[(boxes[:, 2:] - boxes[:, :2] >= 1).all(dim=1)], truth.xyxy])
        # The column of zeros stands in for the true boxes of an image that has none.
        overlaps, matches = functional.pad(box_iou(boxes, truth.xyxy), (0, 1)).max(dim=1)
        positive = overlaps >= self._positive_iou
        labels, wanted = torch.zeros_like(matches), torch.zeros_like(boxes)
        class_ids = truth.class_ids[matches[positive]]
        labels[positive] = (class_ids + 1).clamp(max=self.classes.out_features - 1)
        proposed = box_convert(boxes[positive], "xyxy", "cxcywh")
        wanted[positive] = BOX_CODER.encode(truth.xyxy[matches[positive]], proposed)

        near = torch.maximum(boxes[:, None, :2], truth.ignored_xyxy[:, :2])
        far = torch.minimum(boxes[:, None, 2:], truth.ignored_xyxy[:, 2:])
        shared = (far - near).clamp(min=0).prod(dim=2)
        ignored = (shared > IGNORED_SHARE * box_area(boxes)[:, None]).any(dim=1)
        return Regions(boxes, overlaps, matches, labels, wanted).only(positive | ~ignored)
