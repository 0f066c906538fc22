"""A single-shot detector from the source's bytes to merged boxes, with no shape that depends on
the picture. CUDA captures it as one graph, and `aero export` writes it as ONNX.

It computes what core.resizing and inference.postprocessing do, which the tests hold it to.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.resizing import PADDING_GREY, fitted_size
from aero_perception.inference.postprocessing import SAME_OBJECT_IOU, SCORE_FLOOR
from aero_perception.models.deployable import Deployable

# A part has about ten boxes over the threshold and as many weaker ones, so these hold a full bin.
VOTERS, CONTESTANTS, ROWS = 2048, 1024, 300
# Each round settles one more link in a chain of boxes that suppress each other.
SUPPRESSION_ROUNDS = 12


class Merged(NamedTuple):
    """ROWS rows, the highest score first. Unused ones are zero."""

    xyxy: Tensor
    scores: Tensor
    class_ids: Tensor
    traits: Tensor
    complete: Tensor  # a scalar; false if the frame did not fit the limits above


class WholeFrame(nn.Module):
    """Takes (1, H, W, 3) uint8 BGR of one size, and the threshold as a scalar."""

    limits: Tensor
    to_source: Tensor

    def __init__(
        self, model: Deployable, description: ModelDescription, source_wh: tuple[int, int]
    ) -> None:
        super().__init__()
        self.model, self._description = model, description
        self.fitted_wh = fitted_size(source_wh, description.input_wh)
        limits = torch.tensor(self.fitted_wh * 2, dtype=torch.float32)
        self.register_buffer("limits", limits)
        self.register_buffer("to_source", torch.tensor(source_wh * 2) / limits)
        self.eval()

    def forward(self, pixels: Tensor, threshold: Tensor) -> tuple[Merged, list[Tensor]]:
        """The detections in source pixels, and the candidates that they were merged from."""
        canvas = letterboxed(pixels, self.fitted_wh, self._description.input_wh)
        scores, xyxy, traits = (output[0] for output in self.model(canvas))
        inside = torch.minimum(xyxy.clamp(min=0), self.limits)
        merged = merge(scores, inside, traits, threshold, self._description)
        return merged._replace(xyxy=merged.xyxy * self.to_source), [scores, xyxy, traits]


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


def merge(
    scores: Tensor, xyxy: Tensor, traits: Tensor, threshold: Tensor, model: ModelDescription
) -> Merged:
    """From (A, classes), (A, 4) and (A, traits) to one row an object."""
    class_count = scores.shape[1]
    has_area = (xyxy[:, 2:] - xyxy[:, :2]).amin(dim=1, keepdim=True) >= 1
    flat = (scores * has_area).flatten()
    scores, places = flat.topk(min(VOTERS, len(flat)))
    scores = scores * (scores >= threshold.clamp(max=SCORE_FLOOR))
    rows = torch.div(places, class_count, rounding_mode="trunc")
    xyxy, traits, class_ids = xyxy[rows], traits[rows], places - rows * class_count

    strong = (scores >= threshold) & (scores > 0)
    first = slice(CONTESTANTS)
    survives, settled = _greedy(xyxy[first], class_ids[first], strong[first], model.cluster_iou)
    top_scores, tops = (scores[first] * survives).topk(min(ROWS, len(survives)))
    fits = ((flat >= threshold).sum() <= CONTESTANTS) & (survives.sum() <= ROWS)
    if model.suppression == "nmw":
        weights = _weights(xyxy, scores, class_ids, tops, top_scores > 0, model.cluster_iou)
        # Not a matrix product: a GPU may round that one's inputs to a pixel of the far edge.
        merged = (weights[:, None] * torch.cat([xyxy, traits], dim=1).T).sum(dim=2)
        xyxy, traits = merged[:, :4], merged[:, 4:]
    else:
        xyxy, traits = xyxy[tops], traits[tops]

    same_as_better = _earlier(top_scores) & (_iou(xyxy, xyxy) > SAME_OBJECT_IOU)
    lowered = top_scores * (1 - (same_as_better * top_scores).amax(dim=1))
    scores, order = (lowered * (lowered >= threshold)).topk(len(lowered))
    used = scores > 0
    return Merged(
        xyxy[order] * used[:, None],
        scores,
        class_ids[tops][order] * used,
        traits[order] * used[:, None],
        fits & settled,
    )


def _greedy(xyxy: Tensor, class_ids: Tensor, strong: Tensor, iou: float) -> tuple[Tensor, Tensor]:
    """Greedy NMS of boxes by falling score, as a fixed point: who survives, and whether it held."""
    rivals = _earlier(class_ids) & (class_ids[:, None] == class_ids) & (_iou(xyxy, xyxy) > iou)
    suppressors, entered = rivals.float(), strong.float()[:, None]
    survives = before = entered
    for _ in range(SUPPRESSION_ROUNDS):
        before, survives = survives, (entered - suppressors @ survives).clamp(min=0)
    return survives[:, 0], (survives - before).abs().sum() == 0


def _weights(
    xyxy: Tensor, scores: Tensor, class_ids: Tensor, tops: Tensor, used: Tensor, iou: float
) -> Tensor:
    """(tops, boxes). A box belongs to the first top that suppresses it."""
    overlaps = _iou(xyxy[tops], xyxy)
    near = used[:, None] & (class_ids[tops][:, None] == class_ids) & (overlaps > iou)
    ranks = torch.arange(len(tops), 0, -1, device=tops.device, dtype=xyxy.dtype)
    claims = near * ranks[:, None]
    weights = (near & (claims == claims.amax(dim=0))) * overlaps * scores
    return weights / weights.sum(dim=1, keepdim=True).clamp(min=1e-20)


def _earlier(rows: Tensor) -> Tensor:
    """(N, N): whether the column comes before the row."""
    places = torch.arange(len(rows), device=rows.device)
    return places < places[:, None]


def _iou(first: Tensor, second: Tensor) -> Tensor:
    near = torch.maximum(first[:, None, :2], second[:, :2])
    sides = (torch.minimum(first[:, None, 2:], second[:, 2:]) - near).clamp(min=0)
    shared = sides[..., 0] * sides[..., 1]
    own, other = ((box[:, 2] - box[:, 0]) * (box[:, 3] - box[:, 1]) for box in (first, second))
    return shared / (own[:, None] + other - shared).clamp(min=1e-9)
