"""A batch's truth with as many rows for each image, so that a GPU is not waited for image by image.

A box without area is padding, here and among the regions that are matched with it.
"""

from __future__ import annotations

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from aero_perception.models.matching import paired_iou
from aero_perception.models.targets import Targets


class PaddedTruth(NamedTuple):
    xyxy: Tensor  # (B, G, 4)
    class_ids: Tensor  # (B, G)
    marks: Tensor  # (B, G)
    ignored_xyxy: Tensor  # (B, I, 4)

    @staticmethod
    def of(batch: Targets) -> PaddedTruth:
        count = len(batch.instances)
        return PaddedTruth(
            *_padded(batch.image_ids, count, batch.xyxy, batch.class_ids, batch.marks),
            *_padded(batch.ignored_image_ids, count, batch.ignored_xyxy),
        )

    def overlaps(self, boxes: Tensor) -> Tensor:
        """The (B, R, G) IoUs of (B, R, 4) boxes with the true ones."""
        return paired_iou(boxes[:, :, None], self.xyxy[:, None])


def pick(values: Tensor, rows: Tensor) -> Tensor:
    """Each image's own `rows` (B, K) of `values` (B, R, ...)."""
    return values[torch.arange(len(rows), device=rows.device)[:, None], rows]


def _padded(image_ids: Tensor, image_count: int, *columns: Tensor) -> list[Tensor]:
    """Pads the columns by image, with at least one row each so that every box has a best match."""
    own = image_ids == torch.arange(image_count, device=image_ids.device)[:, None]
    counts = own.sum(dim=1, keepdim=True)
    places = torch.arange(max(1, int(counts.max())), device=image_ids.device)
    rows = torch.where(places < counts, counts.cumsum(dim=0) - counts + places, len(image_ids))
    return [functional.pad(each, (0, 0) * (each.ndim - 1) + (0, 1))[rows] for each in columns]
