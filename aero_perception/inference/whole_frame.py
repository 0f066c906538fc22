"""A single-shot detector from the source's bytes to merged boxes, with no shape that depends on
the picture. `aero export` writes it as ONNX.

It computes what core.resizing and inference.postprocessing do, which the tests hold it to. It has
no matrix product, since a GPU may round its inputs.
Every float fits half precision, in which TensorRT may run it, and indices stay integers.
"""

from __future__ import annotations

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.core import mask_kernels
from aero_perception.core.masks import MASK_SIDE
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.resizing import PADDING_GREY, fitted_size
from aero_perception.inference.postprocessing import (
    SAME_FOOTPRINT_IOU,
    SAME_OBJECT_IOU,
    SCORE_FLOOR,
)
from aero_perception.inference.suppression import SAME_FOOTPRINT
from aero_perception.models.deployable import Deployable
from aero_perception.models.matching import paired_iou

# A part has about ten boxes over the threshold and as many weaker ones, so these hold a full bin.
VOTERS, CONTESTANTS, ROWS = 2048, 1024, 300
# Each round settles one more link in a chain of boxes that suppress each other.
SUPPRESSION_ROUNDS = 12
AREA_UNIT = 32  # px a side. In it, half precision holds both one pixel and the largest input.
LEAST_AREA = 1e-4
# Footprints that lie more deviations apart do not overlap, and none is thinner than 1 to 60.
FAR_APART, LEAST_ROUNDNESS = 8, 1e-3


class Merged(NamedTuple):
    """ROWS rows, the highest score first. Unused ones are zero."""

    xyxy: Tensor
    scores: Tensor
    class_ids: Tensor
    traits: Tensor
    sources: Tensor  # the default box that leads each row's cluster
    complete: Tensor  # a scalar; false if the frame did not fit the limits above


class WholeFrame(nn.Module):
    """Takes (1, H, W, 3) uint8 BGR of one size, and the threshold as a scalar."""

    limits: Tensor
    to_source: Tensor
    place_terms: Tensor

    def __init__(
        self, model: Deployable, description: ModelDescription, source_wh: tuple[int, int]
    ) -> None:
        super().__init__()
        self.model, self._description = model, description
        self.fitted_wh = fitted_size(source_wh, description.input_wh)
        limits = torch.tensor(self.fitted_wh * 2, dtype=torch.float32)
        self.register_buffer("limits", limits)
        self.register_buffer("to_source", torch.tensor(source_wh * 2) / limits)
        self.register_buffer("place_terms", torch.tensor(mask_kernels.PLACE_TERMS))
        self.eval()

    def forward(self, pixels: Tensor, threshold: Tensor) -> tuple[Merged, Tensor, list[Tensor]]:
        """The detections in source pixels, their masks or no rows, and their candidates."""
        canvas = letterboxed(pixels, self.fitted_wh, self._description.input_wh)
        candidates = [output[0] for output in self.model(canvas)]
        scores, xyxy, traits, *shapes = candidates
        inside = torch.minimum(xyxy.clamp(min=0), self.limits)
        merged = merge(scores, inside, traits, threshold, self._description, *shapes[:1])
        masks = scores[:0]
        if shapes:
            masks = self._masks(shapes[2], shapes[1][merged.sources], merged.xyxy)
            masks = masks * (merged.scores > 0)[:, None, None]
        return merged._replace(xyxy=merged.xyxy * self.to_source), masks, candidates

    def _masks(self, features: Tensor, kernels: Tensor, xyxy: Tensor) -> Tensor:
        rows, columns, feature_count = map(int, features.shape)
        middles, halves = (xyxy[:, :2] + xyxy[:, 2:]) / 2, (xyxy[:, 2:] - xyxy[:, :2]) / 2
        points = middles[:, None] + halves[:, None] * self.place_terms[1:3].T
        points = points * (2 / mask_kernels.FEATURE_STRIDE)
        grid = torch.stack([points[..., 0] / columns, points[..., 1] / rows], dim=-1) - 1
        sampled = functional.grid_sample(
            features.permute(2, 0, 1)[None], grid[None], padding_mode="border", align_corners=False
        )
        weights = kernels[:, mask_kernels.HIDDEN_WEIGHTS]
        weights = weights.reshape(len(xyxy), -1, mask_kernels.INPUT_COUNT, 1)
        of_features, of_place = weights.split([feature_count, len(self.place_terms)], dim=2)
        hidden = (of_features * sampled.permute(2, 0, 1, 3)).sum(dim=2)
        hidden = (hidden + (of_place * self.place_terms).sum(dim=2)).relu()
        logits = (hidden * kernels[:, mask_kernels.OUTPUT_WEIGHTS, None]).sum(dim=1)
        logits = logits + kernels[:, mask_kernels.OUTPUT_BIAS]
        return logits.sigmoid().reshape(-1, MASK_SIDE, MASK_SIDE)


def letterboxed(pixels: Tensor, fitted_wh: tuple[int, int], input_wh: tuple[int, int]) -> Tensor:
    width, height = fitted_wh
    images = pixels.float().permute(0, 3, 1, 2)  # TensorRT allows nothing but a cast of uint8
    if images.shape[3] >= 2 * width:
        doubled = functional.interpolate(images, (2 * height, 2 * width), mode="bilinear")
        images = functional.avg_pool2d(doubled, 2)
    elif images.shape[2:] != (height, width):
        images = functional.interpolate(images, (height, width), mode="bilinear")
    if fitted_wh != input_wh:
        padding = (0, input_wh[0] - width, 0, input_wh[1] - height)
        images = functional.pad(images, padding, value=PADDING_GREY)
    return images.permute(0, 2, 3, 1)


class _Shapes(NamedTuple):
    xyxy: Tensor
    class_ids: Tensor
    footprints: Tensor | None

    def only(self, rows: Tensor | slice) -> _Shapes:
        footprints = None if self.footprints is None else self.footprints[rows]
        return _Shapes(self.xyxy[rows], self.class_ids[rows], footprints)


def merge(
    scores: Tensor,
    xyxy: Tensor,
    traits: Tensor,
    threshold: Tensor,
    model: ModelDescription,
    footprints: Tensor | None = None,
) -> Merged:
    """From (A, classes), (A, 4) and (A, traits) to one row an object."""
    class_count = int(scores.shape[1])
    has_area = (xyxy[:, 2:] - xyxy[:, :2]).amin(dim=1, keepdim=True) >= 1
    flat = (scores * has_area).reshape(-1)
    scores, places = flat.topk(min(VOTERS, len(flat)))
    scores = scores * (scores >= threshold.clamp(max=SCORE_FLOOR))
    rows = torch.div(places, class_count, rounding_mode="trunc")
    footprints, traits = None if footprints is None else footprints[rows], traits[rows]
    shapes = _Shapes(xyxy[rows], places - rows * class_count, footprints)

    strong = (scores >= threshold) & (scores > 0)
    first = slice(CONTESTANTS)
    survives, settled = _greedy(shapes.only(first), strong[first], model.cluster_iou)
    top_scores, tops = (scores[first] * survives).topk(min(ROWS, len(survives)))
    fits = ((flat >= threshold).sum() <= CONTESTANTS) & (survives.sum() <= ROWS)
    merged = shapes.only(tops)
    if model.suppression == "nmw":
        overlaps = _rival_overlaps(merged, shapes, model.cluster_iou) * (top_scores > 0)[:, None]
        columns = torch.cat([shapes.xyxy, traits], dim=1).T
        means = (_weights(overlaps, scores)[:, None] * columns).sum(dim=2)
        merged, traits = merged._replace(xyxy=means[:, :4]), means[:, 4:]
    else:
        traits = traits[tops]

    iou = SAME_OBJECT_IOU if footprints is None else SAME_FOOTPRINT_IOU
    one_class = merged._replace(class_ids=merged.class_ids * 0)
    same_as_better = _earlier(top_scores) & (_rival_overlaps(one_class, one_class, iou) > 0)
    lowered = top_scores * (1 - (same_as_better * top_scores).amax(dim=1))
    scores, order = (lowered * (lowered >= threshold)).topk(len(lowered))
    used = scores > 0
    return Merged(
        merged.xyxy[order] * used[:, None],
        scores,
        merged.class_ids[order] * used,
        traits[order] * used[:, None],
        rows[tops][order],
        fits & settled,
    )


def _rival_overlaps(first: _Shapes, second: _Shapes, least_iou: float) -> Tensor:
    overlaps = paired_iou((first.xyxy / AREA_UNIT)[:, None], second.xyxy / AREA_UNIT, LEAST_AREA)
    rivals = (overlaps > least_iou) & (first.class_ids[:, None] == second.class_ids)
    if first.footprints is not None and second.footprints is not None:
        rivals = rivals & (footprint_overlaps(first.footprints, second.footprints) > SAME_FOOTPRINT)
    return overlaps * rivals


def footprint_overlaps(first: Tensor, second: Tensor) -> Tensor:
    """The (N, M) footprint overlaps of core.footprints, without determinants: they overflow."""
    ours, theirs = first[:, None].unbind(dim=2), second.unbind(dim=1)
    mean = _Ellipse.of(*(a / 2 + b / 2 for a, b in zip(ours[2:], theirs[2:], strict=True)))
    x = ((ours[0] - theirs[0]) / mean.deviation_x).clamp(-FAR_APART, FAR_APART)
    y = ((ours[1] - theirs[1]) / mean.deviation_y).clamp(-FAR_APART, FAR_APART)
    across = y - mean.correlation * x
    exponent = x * x / 8 + across * across / 8 / mean.roundness
    our_share, their_share = (_Ellipse.of(*each[2:]).area / mean.area for each in (ours, theirs))
    return (our_share * their_share).sqrt() * (-exponent).exp()


class _Ellipse(NamedTuple):
    deviation_x: Tensor
    deviation_y: Tensor
    correlation: Tensor
    roundness: Tensor  # 1 - correlation squared
    area: Tensor  # the root of the covariance's determinant

    @staticmethod
    def of(xx: Tensor, xy: Tensor, yy: Tensor) -> _Ellipse:
        x, y = xx.sqrt(), yy.sqrt()
        correlation = xy / x / y
        roundness = (1 - correlation * correlation).clamp(min=LEAST_ROUNDNESS)
        return _Ellipse(x, y, correlation, roundness, x * y * roundness.sqrt())


def _greedy(shapes: _Shapes, strong: Tensor, iou: float) -> tuple[Tensor, Tensor]:
    """Greedy NMS of boxes by falling score, as a fixed point: who survives, and whether it held."""
    suppressors = (_earlier(strong) & (_rival_overlaps(shapes, shapes, iou) > 0)).float()
    survives = before = entered = strong.float()
    for _ in range(SUPPRESSION_ROUNDS):
        before, survives = survives, (entered - (suppressors * survives).sum(dim=1)).clamp(min=0)
    return survives, (survives - before).abs().sum() == 0


def _weights(overlaps: Tensor, scores: Tensor) -> Tensor:
    """The (tops, boxes) weights of NMW. A box belongs to the first top that suppresses it."""
    ranks = torch.arange(len(overlaps), 0, -1, device=scores.device, dtype=scores.dtype)
    claims = (overlaps > 0) * ranks[:, None]
    weights = (claims == claims.amax(dim=0)) * overlaps * scores
    totals = weights.sum(dim=1, keepdim=True)
    return weights / (totals + (totals == 0))


def _earlier(rows: Tensor) -> Tensor:
    """(N, N): whether the column comes before the row."""
    places = torch.arange(len(rows), device=rows.device)
    return places < places[:, None]
