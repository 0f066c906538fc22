"""The single-shot detector, in both presets. Its variants swap the extra layers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from torch import Tensor, device, nn

from aero_perception.core.model_folder import ModelDescription
from aero_perception.models.anchors import AnchorLayout, ssd_shapes
from aero_perception.models.dilated import DilatedTrunk
from aero_perception.models.fusion import PyramidFusion
from aero_perception.models.heads import HeadOutput, MultiboxHead, SharedHead
from aero_perception.models.masks import MaskFeatures
from aero_perception.models.trunks import BgrNetwork, LightTrunk, VggTrunk

ExtraLayer = Callable[[int, int, int, int], nn.Module]  # in, out, stride, padding

PAPER_ANCHORS = AnchorLayout(
    strides=(8, 16, 32, 64, 100, 300),
    shapes=(
        ssd_shapes(30, 60, [2]),
        ssd_shapes(60, 111, [2, 3]),
        ssd_shapes(111, 162, [2, 3]),
        ssd_shapes(162, 213, [2, 3]),
        ssd_shapes(213, 264, [2]),
        ssd_shapes(264, 315, [2]),
    ),
)
# One square a cell is enough, because `fast` matches by what a box predicts, not by its shape.
FAST_ANCHORS = AnchorLayout(
    strides=(8, 16, 32, 64),
    shapes=(((16, 16),), ((44, 44),), ((110, 110),), ((250, 250),)),
    centre_variance=0.25,
    size_variance=0.5,
)
FAST_WIDTH, FAST_EXTRA_WIDTH = 64, 128


class Prediction(NamedTuple):
    head: HeadOutput
    anchors: Tensor  # (A, 4) as centre x, centre y, width, height
    mask_features: Tensor | None = None  # (B, FEATURE_COUNT, H / 4, W / 4)


class Ssd(BgrNetwork):
    """A single-shot detector, made of a trunk, extra layers, feature fusion and a head."""

    def __init__(
        self,
        trunk: LightTrunk | VggTrunk | DilatedTrunk,
        extras: Sequence[nn.Module],
        fusion: nn.Module,
        head: nn.Module,
        layout: AnchorLayout,
        *,
        softmax: bool,
        mask_features: MaskFeatures | None = None,
    ) -> None:
        super().__init__(trunk)
        self.extras = nn.ModuleList(extras)
        self.fusion = fusion
        self.head = head
        self.mask_features = mask_features
        self.layout = layout
        self.softmax = softmax  # against a background logit fixed at zero; otherwise sigmoids

    def outputs(self, images: Tensor) -> tuple[list[Tensor], HeadOutput, Tensor | None]:
        """The maps that the head reads, its output, and the features of the masks."""
        maps = self.trunk_maps(images)
        for extra in self.extras:
            maps.append(extra(maps[-1]))
        fused = self.fusion(maps)
        features = None if self.mask_features is None else self.mask_features(maps[0], fused[0])
        return fused, self.head(fused), features

    def forward(self, images: Tensor) -> Prediction:
        maps, head, features = self.outputs(images)
        sizes = tuple((level.shape[2], level.shape[3]) for level in maps)
        return Prediction(head, _anchors(self.layout, sizes, images.device), features)


@lru_cache(maxsize=8)
def _anchors(layout: AnchorLayout, sizes: tuple[tuple[int, int], ...], device: device) -> Tensor:
    """The default boxes, cached because copying them to a GPU in each step would stall it."""
    return layout.place(sizes).to(device)


def paper_ssd(extra: ExtraLayer, model: ModelDescription, pretrained: bool) -> Ssd:
    """SSD300: maps of 38, 19, 10, 5, 3 and 1 cells."""
    trunk = VggTrunk(pretrained)
    extras = [
        extra(1024, 512, 2, 1),
        extra(512, 256, 2, 1),
        extra(256, 256, 1, 0),
        extra(256, 256, 1, 0),
    ]
    channels = (*trunk.channels, 512, 256, 256, 256)
    head = MultiboxHead(channels, PAPER_ANCHORS.boxes_per_cell, len(model.class_names))
    return Ssd(trunk, extras, nn.Identity(), head, PAPER_ANCHORS, softmax=True)


def fast_ssd(extra: ExtraLayer, model: ModelDescription, pretrained: bool) -> Ssd:
    """A light trunk and extra layers up to stride 64, fused. Any input size works."""
    trunk = LightTrunk(model.trunk, pretrained, to_stride_32=model.trunk_stride == 32)
    channels, extras = list(trunk.channels), []
    while len(channels) <= len(FAST_ANCHORS.strides):
        extras.append(extra(channels[-1], FAST_EXTRA_WIDTH, 2, 1))
        channels.append(FAST_EXTRA_WIDTH)
    fusion = PyramidFusion(channels, FAST_WIDTH, refiners=model.refiners)
    levels, masks = len(FAST_ANCHORS.strides), bool(model.mask_classes)
    head = SharedHead(FAST_WIDTH, levels, 1, len(model.class_names), with_masks=masks)
    features = MaskFeatures(channels[0], FAST_WIDTH) if masks else None
    return Ssd(trunk, extras, fusion, head, FAST_ANCHORS, softmax=False, mask_features=features)
