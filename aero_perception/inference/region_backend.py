"""A two-stage detector in plain PyTorch float32, on the device where it lies."""

from __future__ import annotations

import numpy as np
import torch

from aero_perception.core.arrays import Floats
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.stage_timer import end_stage
from aero_perception.inference.region_merging import Regions, TwoStageBackend
from aero_perception.models.rcnn.appearance import appearances
from aero_perception.models.rcnn.network import Dense, Rcnn


class RegionBackend(TwoStageBackend):
    _dense: Dense  # of the last frame

    def __init__(self, network: Rcnn, description: ModelDescription) -> None:
        self._network, self._device = network.eval(), network.mean.device
        canvas = np.zeros((*description.input_wh[::-1], 3), np.uint8)
        super().__init__(description, canvas, f"{self._device.type.upper()}, PyTorch float32")

    @torch.no_grad()
    def _judge(self, size_wh: Floats) -> Regions:
        pixels = torch.from_numpy(self.canvas)[None].to(self._device)
        dense = self._network(pixels.permute(0, 3, 1, 2).float())
        # Or each RoIAlign copies them again.
        self._dense = dense._replace(maps=[each.contiguous() for each in dense.maps])
        end_stage("network")
        judged = self._network.judge(self._dense, size_wh.tolist())
        return Regions._make(None if part is None else part.cpu().numpy() for part in judged)

    @torch.no_grad()
    def _outline(self, xyxy: Floats) -> Floats:
        assert self._network.mask_head is not None
        boxes = torch.tensor(xyxy, dtype=torch.float32, device=self._device)
        logits = self._network.mask_head(self._dense.trunk_maps[0], self._dense.maps, [boxes])
        return logits.sigmoid().cpu().numpy()

    def _appearance(self, size_wh: Floats) -> Floats:
        return appearances(self._dense.trunk_maps, size_wh.tolist())[0].cpu().numpy()
