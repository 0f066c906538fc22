"""A network in the form that the Engine runs: bytes in, scored boxes out."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

from aero_perception.models.heads import HeadOutput
from aero_perception.models.masks import decode_footprints
from aero_perception.models.ssd import Ssd


class Decoder(nn.Module):
    """Decodes the head's output in float32, since pixel positions need the digits."""

    anchors: Tensor

    def __init__(self, network: Ssd, anchors: Tensor) -> None:
        super().__init__()
        self.layout = network.layout
        self.softmax = network.softmax
        self.register_buffer("anchors", anchors, persistent=False)

    def forward(self, head: HeadOutput, mask_features: Tensor | None) -> tuple[Tensor, ...]:
        boxes = self.boxes(head)
        if mask_features is None:
            return boxes
        return *boxes, head.kernels.float(), mask_features.float().permute(0, 2, 3, 1)

    def boxes(self, head: HeadOutput) -> tuple[Tensor, ...]:
        """Scores, boxes, traits, and footprints if the head has them."""
        logits = head.logits.float()
        if self.softmax:
            scores = functional.pad(logits, (1, 0)).softmax(dim=-1)[..., 1:]
        else:
            scores = logits.sigmoid()
        xyxy = self.layout.decode(head.offsets.float(), self.anchors)
        if not head.footprints.shape[-1]:
            return scores, xyxy, head.traits.float()
        return scores, xyxy, head.traits.float(), decode_footprints(head.footprints.float(), xyxy)


class Deployable(nn.Module):
    """Takes (1, H, W, 3) uint8 BGR; returns the fields of `Candidates`, with a batch axis."""

    def __init__(self, network: Ssd, input_wh: tuple[int, int]) -> None:
        super().__init__()
        self.network = network
        self.eval()
        with torch.no_grad():
            blank = network.mean.new_zeros(1, 3, input_wh[1], input_wh[0])
            self.decoder = Decoder(network, network(blank).anchors)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        return self.decoder(*self._outputs(pixels))

    def compact(self, pixels: Tensor, masks: bool) -> tuple[Tensor, ...]:
        """Less output than `forward` gives: raw kernels, and mask features only with `masks`."""
        head, features = self._outputs(pixels)
        if not masks or features is None:
            return self.decoder.boxes(head)
        return *self.decoder.boxes(head), head.kernels, features.float().permute(0, 2, 3, 1)

    def _outputs(self, pixels: Tensor) -> tuple[HeadOutput, Tensor | None]:
        return self.network.outputs(pixels.permute(0, 3, 1, 2).to(self.network.mean.dtype))[1:]
