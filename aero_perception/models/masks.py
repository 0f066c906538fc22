"""An SSD's instance masks and footprints. core.mask_kernels and core.footprints explain them."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.core import mask_kernels
from aero_perception.core.footprints import MIN_VARIANCE
from aero_perception.models.blocks import conv_norm

BRANCH_WIDTH = 32
TYPICAL_DEVIATION = 0.26  # of a footprint over its box's side: a disc has 0.25, and a bar 0.29
MAX_DEVIATION = 250.0  # px; half precision still holds its square


class MaskFeatures(nn.Module):
    """Makes the mask features from the finest fused map and the trunk's stride-4 map."""

    def __init__(self, detail_channels: int, width: int) -> None:
        super().__init__()
        self.context = conv_norm(width, BRANCH_WIDTH, 1, relu=False)
        self.detail = conv_norm(detail_channels, BRANCH_WIDTH, 1, relu=False)
        self.mixer = conv_norm(BRANCH_WIDTH, BRANCH_WIDTH // 2, 3)
        self.output = nn.Conv2d(BRANCH_WIDTH // 2, mask_kernels.FEATURE_COUNT, 1)

    def forward(self, detail: Tensor, fused: Tensor) -> Tensor:
        context = functional.interpolate(self.context(fused), scale_factor=2.0)
        total = self.detail(detail) + context[:, :, : detail.shape[2], : detail.shape[3]]
        return self.output(self.mixer(functional.relu(total)))


def mask_logits(features: Tensor, kernels: Tensor, place_terms: Tensor) -> Tensor:
    """The (N, K, cells) mask logits, from N boxes' (N, FEATURE_COUNT, cells) features and K kernels
    each.
    """
    count, each, _ = kernels.shape
    inputs = torch.cat([features, place_terms.expand(count, -1, -1)], dim=1)
    weights = kernels[..., mask_kernels.HIDDEN_WEIGHTS].reshape(
        count, each * mask_kernels.HIDDEN_COUNT, mask_kernels.INPUT_COUNT
    )
    hidden = functional.relu(weights @ inputs).unflatten(1, (each, mask_kernels.HIDDEN_COUNT))
    weighted = hidden * kernels[..., mask_kernels.OUTPUT_WEIGHTS, None]
    return weighted.sum(dim=2) + kernels[..., mask_kernels.OUTPUT_BIAS]


def decode_footprints(offsets: Tensor, xyxy: Tensor) -> Tensor:
    """(..., 5) footprints from the head's offsets, which are relative to the predicted box."""
    sizes = xyxy[..., 2:] - xyxy[..., :2]
    centres = xyxy[..., :2] + sizes * (0.5 + 0.1 * offsets[..., :2])
    deviations = sizes * TYPICAL_DEVIATION * (0.25 * offsets[..., 2:4]).clamp(max=1).exp()
    deviations = deviations.clamp(max=MAX_DEVIATION)
    x, y = deviations[..., :1], deviations[..., 1:]
    variances = x * x + MIN_VARIANCE, x * y * offsets[..., 4:].tanh(), y * y + MIN_VARIANCE
    return torch.cat([centres, *variances], dim=-1)


def footprints_of(masks: Tensor, xyxy: Tensor) -> Tensor:
    """The (N, 5) footprints of (N, side, side) masks that span their boxes."""
    terms = masks.new_tensor(mask_kernels.PLACE_TERMS)
    weights = masks.flatten(1) + 1e-6
    _, x, y, xx, xy, yy = (weights @ terms.T / weights.sum(dim=1, keepdim=True)).unbind(dim=1)
    half_x, half_y = ((xyxy[:, 2:] - xyxy[:, :2]) / 2).unbind(dim=1)
    columns = (
        xyxy[:, 0] + half_x * (1 + x),
        xyxy[:, 1] + half_y * (1 + y),
        (xx - x * x) * half_x**2 + MIN_VARIANCE,
        (xy - x * y) * half_x * half_y,
        (yy - y * y) * half_y**2 + MIN_VARIANCE,
    )
    return torch.stack(columns, dim=1)
