"""A two-stage detector in which no shape depends on the picture, so that CUDA can capture it.

It computes what `Rcnn.judge` does, for a batch. Unused proposals stay as rows with a score of 0.
"""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torchvision.ops import roi_align

from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.region_layout import (
    CANDIDATES_A_PROPOSAL,
    CONTEXT_PIXELS,
    MIN_PROPOSAL_SIDE,
    PROPOSAL_IOU,
    Pooling,
)
from aero_perception.models.matching import paired_iou
from aero_perception.models.rcnn.appearance import appearances
from aero_perception.models.rcnn.box_stage import BoxStage, RegionPool
from aero_perception.models.rcnn.mask_head import SlimMaskHead
from aero_perception.models.rcnn.network import Judged, Rcnn

# Each round settles one more link in a chain of boxes that suppress each other. After an even
# number, a box that is not settled is kept.
SUPPRESSION_ROUNDS = 8
MAX_MASKS = 100  # an image, as in Mask R-CNN


class _Cast(nn.Module):
    def __init__(self, dtype: torch.dtype) -> None:
        super().__init__()
        self._dtype = dtype

    def forward(self, features: Tensor) -> Tensor:
        return features.to(self._dtype)


class _FixedPool(nn.Module):
    """A `RegionPool` that pools each box from every level, and then keeps one."""

    def __init__(self, pooling: Pooling, dtype: torch.dtype) -> None:
        super().__init__()
        self._pooling, self._dtype = pooling, dtype

    def forward(self, maps: list[Tensor], boxes: list[Tensor]) -> Tensor:
        pool = self._pooling
        xyxy = boxes[0][None] if len(boxes) == 1 else torch.stack(boxes)
        near, far = xyxy[..., :2], xyxy[..., 2:]
        if pool.context:
            margins = far - near + CONTEXT_PIXELS
            near, far = near.sub(margins, alpha=pool.context), far.add(margins, alpha=pool.context)
        images = torch.arange(len(xyxy), dtype=xyxy.dtype, device=xyxy.device)[:, None, None]
        regions = torch.cat([images.expand(-1, xyxy.shape[1], 1), near, far], dim=2).flatten(0, 1)

        def from_level(level: int) -> Tensor:
            scale = 1 / (pool.finest_stride << level)
            return roi_align(maps[level], regions, pool.side, scale, pool.samples)

        pooled = from_level(0)
        if pool.levels > 1:
            areas = torch.mul(*(far - near).unbind(dim=2)).view(-1, 1, 1, 1)
        for level in range(1, pool.levels):
            pooled = torch.where(areas >= pool.least_area(level), from_level(level), pooled)
        return pooled.to(self._dtype)


class FixedRcnn(nn.Module):
    """Takes over the network, and runs it in `dtype`. Boxes and pooling stay in float32."""

    anchors: Tensor

    def __init__(self, network: Rcnn, description: ModelDescription, dtype: torch.dtype) -> None:
        super().__init__()
        self.network, self._description = network, description
        with torch.no_grad():
            anchors = network.anchors(network(torch.zeros(1, 3, *description.input_wh[::-1])))
        self.register_buffer("anchors", anchors)
        network.to(dtype=dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        for head in (network.damage_stage, network.class_stage, network.mask_head):
            if head is not None:
                assert isinstance(head.pool, RegionPool)
                head.pool = _FixedPool(head.pool.pooling, dtype)  # type: ignore[assignment]
        if isinstance(head := network.mask_head, SlimMaskHead):
            head.detail = nn.Sequential(head.detail, _Cast(torch.float32))  # type: ignore[assignment]
            head.edge.insert(0, _Cast(dtype))
        self.eval()

    def forward(
        self, pixels: Tensor, size_wh: tuple[int, int], limits: Tensor, masks: bool
    ) -> dict[str, Tensor]:
        """The fields of `Judged`, and `appearance`, `masks` and `mask_xyxy` where they apply.

        The images cover `size_wh` of (B, H, W, 3) `pixels`. `limits` are 0 and that size as xyxy.
        """
        network = self.network
        dense = network(pixels.permute(0, 3, 1, 2).to(network.mean.dtype))
        maps = [
            each.to(torch.float32, memory_format=torch.contiguous_format) for each in dense.maps
        ]
        boxes, scores = self._proposals(dense.logits, dense.offsets, limits)

        def judge(stage: BoxStage) -> tuple[Tensor, Tensor]:
            logits, offsets = (each.view(*scores.shape, -1) for each in stage(maps, list(boxes)))
            return stage.refined(boxes, offsets).clamp(*limits), logits.softmax(dim=2)[..., 1:]

        damage = None
        if network.damage_stage is not None:
            boxes, damage = judge(network.damage_stage)
            damage = damage[..., 0]
        boxes, class_scores = judge(network.class_stage)
        judged = Judged(boxes, scores, damage, class_scores)
        outputs = {name: part for name, part in judged._asdict().items() if part is not None}
        if self._description.novelty_limit is not None:
            outputs["appearance"] = appearances(dense.trunk_maps, size_wh)
        if masks and network.mask_head is not None:
            merged = self._merged_boxes(judged)
            logits = network.mask_head(dense.trunk_maps[0], maps, list(merged))
            outputs |= {
                "masks": logits.sigmoid().unflatten(0, merged.shape[:2]),
                "mask_xyxy": merged,
            }
        return outputs

    def _proposals(self, logits: Tensor, offsets: Tensor, limits: Tensor) -> tuple[Tensor, Tensor]:
        count = self.network.counts.proposals
        boxes = self.network.proposer.layout.decode(offsets, self.anchors).clamp(*limits)
        scores = logits[..., 0].sigmoid() * _is_as_large(boxes, MIN_PROPOSAL_SIDE)
        boxes, scores = _best(boxes, scores, CANDIDATES_A_PROPOSAL * count)
        overlaps = paired_iou(boxes[:, :, None], boxes[:, None])
        return _best(boxes, scores * _survivors(overlaps > PROPOSAL_IOU), count)

    def _merged_boxes(self, judged: Judged) -> Tensor:
        """The boxes that inference.region_merging will make, since masks lie across those."""
        model, strength = self._description, judged.class_scores.amax(dim=2)
        if judged.damage_scores is not None:
            strength = torch.maximum(strength, judged.damage_scores)
        is_fast = model.preset == "fast"
        strength = (
            (strength * judged.proposal_scores).sqrt()
            if is_fast
            else strength * (judged.proposal_scores > 0)
        )
        boxes, strength = _best(
            judged.xyxy, strength * _is_as_large(judged.xyxy, 1), strength.shape[1]
        )
        overlaps = paired_iou(boxes[:, :, None], boxes[:, None])
        rivals = overlaps > model.cluster_iou
        survives = _survivors(rivals)
        if model.suppression == "nmw":
            claims = rivals * survives[:, :, None]
            weights = claims * (claims.cumsum(dim=1) == 1) * overlaps * strength[:, None]
            totals = weights.sum(dim=2, keepdim=True).clamp(min=1e-12)
            boxes = ((weights / totals)[..., None] * boxes[:, None]).sum(dim=2)
        return (
            boxes
            if boxes.shape[1] <= MAX_MASKS
            else _best(boxes, strength * survives, MAX_MASKS)[0]
        )


def _is_as_large(boxes: Tensor, side: float) -> Tensor:
    return torch.minimum(*(boxes[..., 2:] - boxes[..., :2]).unbind(dim=-1)) >= side


def _best(boxes: Tensor, scores: Tensor, count: int) -> tuple[Tensor, Tensor]:
    scores, rows = scores.topk(min(count, scores.shape[1]))
    return boxes.gather(1, rows[..., None].expand(-1, -1, 4)), scores


def _survivors(rivals: Tensor) -> Tensor:
    """Greedy NMS as a fixed point: (B, N) ones and zeros, for boxes by falling score."""
    suppressors = rivals.float().tril(-1)
    survives = suppressors.sum(dim=2, keepdim=True).eq_(0)
    for _ in range(SUPPRESSION_ROUNDS - 1):
        survives = torch.bmm(suppressors, survives).eq_(0)
    return survives[..., 0]
