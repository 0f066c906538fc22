"""The single-shot detector, in both presets. Its variants swap the extra layers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from torch import Tensor, nn

from aero_perception.models.anchors import AnchorLayout, ssd_shapes
from aero_perception.models.dilated import DilatedTrunk
from aero_perception.models.fusion import PyramidFusion
from aero_perception.models.heads import HeadOutput, MultiboxHead, SharedHead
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
FAST_WIDTH = 64
FAST_EXTRA_WIDTH = 128


class Prediction(NamedTuple):
    head: HeadOutput
    anchors: Tensor  # (A, 4) as centre x, centre y, width, height


class Ssd(BgrNetwork):
    """Trunk, extra layers, fusion and head."""

    def __init__(
        self,
        trunk: LightTrunk | VggTrunk | DilatedTrunk,
        extras: Sequence[nn.Module],
        fusion: nn.Module,
        head: nn.Module,
        layout: AnchorLayout,
        *,
        softmax: bool,
    ) -> None:
        super().__init__(trunk)
        self.extras = nn.ModuleList(extras)
        self.fusion = fusion
        self.head = head
        self.layout = layout
        self.softmax = softmax  # against a background logit fixed at zero; otherwise sigmoids

    def maps(self, images: Tensor) -> list[Tensor]:
        maps = self.trunk_maps(images)
        for extra in self.extras:
            maps.append(extra(maps[-1]))
        return self.fusion(maps)

    def forward(self, images: Tensor) -> Prediction:
        maps = self.maps(images)
        anchors = self.layout.place([(level.shape[2], level.shape[3]) for level in maps])
        return Prediction(self.head(maps), anchors.to(images.device))


def paper_ssd(extra: ExtraLayer, class_count: int, pretrained: bool) -> Ssd:
    """SSD300: maps of 38, 19, 10, 5, 3 and 1 cells."""
    trunk = VggTrunk(pretrained)
    extras = [
        extra(1024, 512, 2, 1),
        extra(512, 256, 2, 1),
        extra(256, 256, 1, 0),
        extra(256, 256, 1, 0),
    ]
    channels = (*trunk.channels, 512, 256, 256, 256)
    head = MultiboxHead(channels, PAPER_ANCHORS.boxes_per_cell, class_count)
    return Ssd(trunk, extras, nn.Identity(), head, PAPER_ANCHORS, softmax=True)


def fast_ssd(extra: ExtraLayer, class_count: int, trunk_name: str, pretrained: bool) -> Ssd:
    """A light trunk to stride 16 and extra layers at 32 and 64, fused. Any input size works."""
    trunk = LightTrunk(trunk_name, pretrained)
    extras = [
        extra(trunk.channels[-1], FAST_EXTRA_WIDTH, 2, 1),
        extra(FAST_EXTRA_WIDTH, FAST_EXTRA_WIDTH, 2, 1),
    ]
    fusion = PyramidFusion((*trunk.channels, FAST_EXTRA_WIDTH, FAST_EXTRA_WIDTH), FAST_WIDTH)
    head = SharedHead(FAST_WIDTH, len(FAST_ANCHORS.strides), 1, class_count)
    return Ssd(trunk, extras, fusion, head, FAST_ANCHORS, softmax=False)
