"""A picture's appearance, as core.familiarity defines it, from the trunk's maps in torch."""

from collections.abc import Sequence

import torch
from torch import Tensor

from aero_perception.core.familiarity import MIN_DEVIATION, covered_cells


def appearances(trunk_maps: Sequence[Tensor], size_wh: Sequence[float]) -> Tensor:
    """The (B, D) appearances of pictures that each cover `size_wh` of the input."""
    parts = []
    for each, (rows, columns) in zip(trunk_maps, covered_cells(size_wh), strict=False):
        cells = each[:, :, :rows, :columns].to(torch.float32, memory_format=torch.contiguous_format)
        deviation, mean = torch.std_mean(cells, dim=(2, 3), correction=0)
        parts += [mean, (deviation + MIN_DEVIATION).log()]
    return torch.cat(parts, dim=1)
