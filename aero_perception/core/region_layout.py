"""Where a two-stage detector looks, which the network in torch and its CPU back end share."""

from __future__ import annotations

import math
from typing import NamedTuple

from aero_perception.core.masks import MASK_SIDE

PROPOSAL_IOU = 0.7
CANDIDATES_A_PROPOSAL = 6
MIN_PROPOSAL_SIDE = 2  # pixels
POOLED_SIDE = 7
CONTEXT_PIXELS = 24  # give a dent of a few pixels something of its surroundings too
CANONICAL_STRIDE = 16
NORM_GROUPS = 4  # in the slim mask head
# Keeps exp() finite early in training; no part is 60 times its default box.
MAX_LOG_GROWTH = math.log(60.0)


class Anchors(NamedTuple):
    """The fields of models.anchors.AnchorLayout."""

    strides: tuple[float, ...]
    shapes: tuple[tuple[tuple[float, float], ...], ...]
    centre_variance: float
    size_variance: float


class Pooling(NamedTuple):
    """RoIAlign from the level that fits each box, which is first grown by some context."""

    side: int  # bins across a box
    levels: int
    finest_stride: int
    samples: int  # across a bin
    canonical_side: int = 224  # a box of this size and up to twice that reads CANONICAL_STRIDE
    context: float = 0.0  # as a share of the box

    def least_area(self, level: int) -> float:
        """The smallest area of a box that is pooled from this level or a coarser one."""
        return (self.canonical_side * (self.finest_stride << level) / CANONICAL_STRIDE) ** 2


class RegionLayout(NamedTuple):
    """The anchors, the count of proposals and the pooling of one preset."""

    anchors: Anchors
    proposals: int  # for each image
    box_pooling: Pooling
    mask_pooling: Pooling


# A proposal stands in for the default box. The scales are Faster R-CNN's.
REFINEMENT = Anchors((), (), centre_variance=0.1, size_variance=0.2)
DETAIL_POOLING = Pooling(MASK_SIDE, levels=1, finest_stride=4, samples=1)
PAPER = RegionLayout(
    Anchors(
        strides=(4, 8, 16, 32, 64),
        shapes=tuple(
            tuple((side * math.sqrt(ratio), side / math.sqrt(ratio)) for ratio in (0.5, 1, 2))
            for side in (32, 64, 128, 256, 512)
        ),
        centre_variance=1.0,
        size_variance=1.0,
    ),
    proposals=1000,
    box_pooling=Pooling(POOLED_SIDE, levels=4, finest_stride=4, samples=2),
    mask_pooling=Pooling(MASK_SIDE // 2, levels=4, finest_stride=4, samples=2),
)
# It has no stride 4, and takes one sample a bin, so it moves up a level sooner.
FAST = RegionLayout(
    Anchors(
        strides=(8, 16, 32),
        shapes=(((24, 24),), ((64, 64),), ((150, 150),)),
        centre_variance=0.25,
        size_variance=0.5,
    ),
    proposals=64,
    box_pooling=Pooling(
        POOLED_SIDE, levels=3, finest_stride=8, samples=1, canonical_side=112, context=0.15
    ),
    mask_pooling=Pooling(MASK_SIDE // 2, levels=1, finest_stride=8, samples=1),
)
LAYOUTS = {"paper": PAPER, "fast": FAST}
