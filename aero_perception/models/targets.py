"""The truth of a training batch."""

from typing import NamedTuple

import torch
from torch import Tensor

from aero_perception.core.masks import MASK_SIDE


class Targets(NamedTuple):
    """The M objects of all B images in one list, so that a GPU gets few and large operations."""

    instances: Tensor  # (B, H, W): at each pixel, the mark of the object there
    image_ids: Tensor  # (M,) in rising order
    xyxy: Tensor  # (M, 4)
    class_ids: Tensor  # (M,)
    traits: Tensor  # (M, TRAIT_COUNT), NaN where the labels do not say
    marks: Tensor  # (M,) 0 for an object that teaches no mask
    ignored_image_ids: Tensor  # (I,)
    ignored_xyxy: Tensor  # (I, 4) regions that are neither object nor background

    def every(self, stride: int) -> "Targets":
        """The same targets with only every `stride`-th object."""
        names = "image_ids", "xyxy", "class_ids", "traits", "marks"
        return self._replace(**{name: getattr(self, name)[::stride] for name in names})

    def masks(self, xyxy: Tensor) -> Tensor:
        """(M, side, side): how much each object covers the cells of a box (M, 4) of its own."""
        _, height, width = self.instances.shape
        steps = (torch.arange(MASK_SIDE, device=xyxy.device) + 0.5) / MASK_SIDE
        # (M, x and y, side), counting pixel centres
        points = xyxy[:, :2, None] + (xyxy[:, 2:] - xyxy[:, :2])[..., None] * steps - 0.5
        before = points.floor()
        share_x, share_y = (points - before).unbind(dim=1)
        x, y = before.long().unbind(dim=1)
        starts = (self.image_ids * height)[:, None]

        def along_row(down: int) -> Tensor:
            rows = (starts + (y + down).clamp(0, height - 1))[:, :, None] * width
            left, right = (
                self.instances.take(rows + (x + across).clamp(0, width - 1)[:, None])
                == self.marks[:, None, None]
                for across in (0, 1)
            )
            return torch.lerp(left.float(), right.float(), share_x[:, None])

        return torch.lerp(along_row(0), along_row(1), share_y[:, :, None])
