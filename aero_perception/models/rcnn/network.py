"""Faster R-CNN, with the first stage and the masks of progressive Mask R-CNN as options."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from aero_perception.core import familiarity
from aero_perception.core.model_folder import ModelDescription
from aero_perception.models.rcnn.box_stage import BoxStage
from aero_perception.models.rcnn.mask_head import mask_loss, mask_targets
from aero_perception.models.rcnn.proposals import (
    FastProposer,
    PaperProposer,
    best_proposals,
    clipped,
)
from aero_perception.models.rcnn.truth import PaddedTruth
from aero_perception.models.targets import Targets
from aero_perception.models.trunks import BgrNetwork, LightTrunk

JITTERED_COPIES, JITTER = 4, 0.12  # of each true box, so that the stages have positives at once


class Counts(NamedTuple):
    """The numbers of regions for each image."""

    proposals: int
    training_proposals: int
    sampled: int
    masks: int


class Dense(NamedTuple):
    """All that the convolutional part gives. It is the part that has an int8 form."""

    logits: Tensor  # (B, A, 1)
    offsets: Tensor  # (B, A, 4)
    trunk_maps: list[Tensor]  # from stride 4 on
    maps: list[Tensor]


class Judged(NamedTuple):
    """The proposals of one image, after the last stage."""

    xyxy: Tensor  # (R, 4)
    proposal_scores: Tensor  # (R,)
    damage_scores: Tensor | None  # (R,)
    class_scores: Tensor  # (R, classes)


class Rcnn(BgrNetwork):
    def __init__(
        self,
        trunk: LightTrunk,
        pyramid: nn.Module,
        proposer: FastProposer | PaperProposer,
        damage_stage: BoxStage | None,
        class_stage: BoxStage,
        mask_head: nn.Module | None,
        counts: Counts,
    ) -> None:
        super().__init__(trunk)
        self.pyramid, self.proposer, self.counts = pyramid, proposer, counts
        self.damage_stage, self.class_stage, self.mask_head = damage_stage, class_stage, mask_head

    def forward(self, images: Tensor) -> Dense:
        trunk_maps = self.trunk_maps(images)
        maps = self.pyramid(trunk_maps)
        logits, offsets = self.proposer(maps)
        return Dense(logits.float(), offsets.float(), trunk_maps, maps)

    def losses(self, images: Tensor, batch: Targets, sampling: str) -> dict[str, Tensor]:
        dense, size_wh = self(images), (images.shape[3], images.shape[2])
        anchors, truth = self.anchors(dense), PaddedTruth.of(batch)
        with torch.autocast(images.device.type, enabled=False):
            terms = {"proposals": self.proposer.loss(dense.logits, dense.offsets, anchors, batch)}
        decoded = self.proposer.layout.decode(dense.offsets.detach(), anchors)
        boxes, _ = best_proposals(
            dense.logits.detach(), decoded, size_wh, self.counts.training_proposals
        )
        boxes = torch.cat([boxes, _jittered(truth.xyxy)], dim=1)
        # Or each RoIAlign converts and copies them again.
        maps = [each.float().contiguous() for each in dense.maps]
        for name, stage in (("damage", self.damage_stage), ("class", self.class_stage)):
            if stage is not None:
                terms[name], taught = stage.learn(
                    maps, clipped(boxes, size_wh), truth, sampling, self.counts.sampled
                )
                boxes = taught.xyxy
        if self.mask_head is not None:
            regions, wanted = mask_targets(boxes, truth, batch, self.counts.masks)
            terms["mask"] = mask_loss(self.mask_head(dense.trunk_maps[0], maps, regions), wanted)
        return terms

    def judge(self, dense: Dense, size_wh: Sequence[float]) -> Judged:
        """Runs the box stages on a batch of one image, which covers `size_wh` of the input."""
        decoded = self.proposer.layout.decode(dense.offsets, self.anchors(dense))
        boxes, scores = best_proposals(dense.logits, decoded, size_wh, self.counts.proposals)
        boxes, scores = boxes[scores > 0], scores[scores > 0]
        damage = None
        if self.damage_stage is not None:
            logits, offsets = self.damage_stage(dense.maps, [boxes])
            damage = logits.softmax(dim=1)[:, 1]
            boxes = clipped(self.damage_stage.refined(boxes, offsets), size_wh)
        logits, offsets = self.class_stage(dense.maps, [boxes])
        boxes = clipped(self.class_stage.refined(boxes, offsets), size_wh)
        return Judged(boxes, scores, damage, logits.softmax(dim=1)[:, 1:])

    def anchors(self, dense: Dense) -> Tensor:
        sizes = [(each.shape[2], each.shape[3]) for each in dense.maps]
        return self.proposer.layout.place(sizes).to(dense.logits.device)


class DeployableDense(nn.Module):
    """Takes (1, H, W, 3) uint8 BGR, and returns the fields of `Dense` as one flat tuple."""

    def __init__(self, network: Rcnn, description: ModelDescription) -> None:
        super().__init__()
        self.network = network
        # Masks need the first, and the check for foreign pictures more.
        self._trunk_count = 1 if description.novelty_limit is None else len(familiarity.STRIDES)
        self.eval()

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        dense = self.network(pixels.permute(0, 3, 1, 2).float())
        return dense.logits, dense.offsets, *dense.trunk_maps[: self._trunk_count], *dense.maps


def _jittered(xyxy: Tensor) -> Tensor:
    copies = xyxy.repeat(1, JITTERED_COPIES, 1)
    sizes = (copies[..., 2:] - copies[..., :2]).repeat(1, 1, 2)
    return copies + JITTER * torch.randn_like(copies) * sizes
