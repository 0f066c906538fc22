"""Default boxes, and the offsets that turn them into predictions."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from aero_perception.core.region_layout import MAX_LOG_GROWTH

BoxShapes = tuple[tuple[float, float], ...]  # the (width, height) of each default box of a cell


def ssd_shapes(size: float, next_size: float, ratios: Sequence[float]) -> BoxShapes:
    """SSD's boxes for one map: two squares, and each ratio lying and standing."""
    between = math.sqrt(size * next_size)
    shapes = [(size, size), (between, between)]
    for ratio in ratios:
        long, short = size * math.sqrt(ratio), size / math.sqrt(ratio)
        shapes += [(long, short), (short, long)]
    return tuple(shapes)


@dataclass(frozen=True)
class AnchorLayout:
    """Where default boxes lie on each map, in input pixels, and how offsets are scaled."""

    strides: tuple[float, ...]
    shapes: tuple[BoxShapes, ...]
    centre_variance: float = 0.1
    size_variance: float = 0.2

    @property
    def boxes_per_cell(self) -> list[int]:
        return [len(shapes) for shapes in self.shapes]

    def place(self, map_sizes_hw: Sequence[tuple[int, int]]) -> Tensor:
        """The (A, 4) default boxes as centre x, centre y, width and height.

        They are ordered by map, row, column and shape.
        """
        levels = []
        for (rows, columns), stride, shapes in zip(
            map_sizes_hw, self.strides, self.shapes, strict=True
        ):
            level = torch.empty(rows, columns, len(shapes), 4)
            level[..., 0] = (torch.arange(columns)[None, :, None] + 0.5) * stride
            level[..., 1] = (torch.arange(rows)[:, None, None] + 0.5) * stride
            level[..., 2:] = torch.tensor(shapes)
            levels.append(level.reshape(-1, 4))
        return torch.cat(levels)

    def decode(self, offsets: Tensor, anchors: Tensor) -> Tensor:
        """Turns (..., 4) offsets into xyxy boxes."""
        centres = anchors[..., :2] + offsets[..., :2] * self.centre_variance * anchors[..., 2:]
        log_growth = (offsets[..., 2:] * self.size_variance).clamp(max=MAX_LOG_GROWTH)
        half_sizes = anchors[..., 2:] / 2 * log_growth.exp()
        return torch.cat([centres - half_sizes, centres + half_sizes], dim=-1)

    def encode(self, xyxy: Tensor, anchors: Tensor) -> Tensor:
        """The offsets that `decode` turns into these boxes."""
        centres, sizes = (xyxy[..., :2] + xyxy[..., 2:]) / 2, xyxy[..., 2:] - xyxy[..., :2]
        shifts = (centres - anchors[..., :2]) / anchors[..., 2:] / self.centre_variance
        return torch.cat([shifts, (sizes / anchors[..., 2:]).log() / self.size_variance], dim=-1)
