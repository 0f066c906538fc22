"""R-D SSD: an SSD on a dilated residual trunk, with six default boxes a cell on its first map."""

from itertools import pairwise

import numpy as np
from torch import nn

from aero_perception.core.model_folder import ModelDescription
from aero_perception.models.anchors import AnchorLayout, ssd_shapes
from aero_perception.models.blocks import PlainExtra
from aero_perception.models.dilated import dilated_light_trunk, dilated_resnet101
from aero_perception.models.fusion import PyramidFusion
from aero_perception.models.heads import MultiboxHead, SharedHead
from aero_perception.models.ssd import (
    FAST_ANCHORS,
    FAST_EXTRA_WIDTH,
    FAST_WIDTH,
    PAPER_ANCHORS,
    Ssd,
)

# Scales run from 0.2 to 0.95 of the input. The seventh only sizes the last map's second square.
_PAPER_SIZES = (300 * np.linspace(0.2, 1.1, 7)).tolist()
_PAPER_RATIOS = ([2, 3], [2, 3], [2, 3], [2, 3], [2], [2])
PAPER_RD_ANCHORS = AnchorLayout(
    PAPER_ANCHORS.strides,
    tuple(
        ssd_shapes(*sizes, ratios)
        for sizes, ratios in zip(pairwise(_PAPER_SIZES), _PAPER_RATIOS, strict=True)
    ),
)
# A mount that is still far away is 12 px wide, a fifth of the paper's smallest box.
FAST_RD_ANCHORS = AnchorLayout(
    FAST_ANCHORS.strides,
    tuple(ssd_shapes(size, 2.5 * size, [2, 3]) for size in (15, 38, 95, 238)),
    FAST_ANCHORS.centre_variance,
    FAST_ANCHORS.size_variance,
)


def paper_rd_ssd(model: ModelDescription, pretrained: bool) -> Ssd:
    """The paper's R-D SSD, with maps of 38, 19, 10, 5, 3 and 1 cells."""
    trunk = dilated_resnet101(pretrained)
    channels = (*trunk.channels, 1024, 512, 256, 256, 256)
    steps = ((2, 1), (2, 1), (2, 1), (1, 0), (1, 0))  # stride and padding
    extras = [
        PlainExtra(*widths, *step) for widths, step in zip(pairwise(channels), steps, strict=True)
    ]
    head = MultiboxHead(channels, PAPER_RD_ANCHORS.boxes_per_cell, len(model.class_names))
    return Ssd(trunk, extras, nn.Identity(), head, PAPER_RD_ANCHORS, softmax=True)


def fast_rd_ssd(model: ModelDescription, pretrained: bool) -> Ssd:
    """A light R-D SSD, whose extra layers at strides 16, 32 and 64 are fused back to stride 8."""
    trunk = dilated_light_trunk(model.trunk, pretrained)
    channels = (*trunk.channels, *[FAST_EXTRA_WIDTH] * 3)
    extras = [PlainExtra(*widths, 2, 1) for widths in pairwise(channels[1:])]
    head = SharedHead(FAST_WIDTH, len(FAST_RD_ANCHORS.strides), 6, len(model.class_names))
    fusion = PyramidFusion(channels, FAST_WIDTH)
    return Ssd(trunk, extras, fusion, head, FAST_RD_ANCHORS, softmax=False)
