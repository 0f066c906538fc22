"""The two-stage detectors. Their convolutional part may be int8, and the rest is float PyTorch."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import torch

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.stage_timer import end_stage
from aero_perception.inference.backend import CanvasBackend
from aero_perception.inference.region_merging import merge_regions, with_novelty
from aero_perception.models.architectures import load_network
from aero_perception.models.rcnn.familiarity import Familiarity, appearance, load_familiarity
from aero_perception.models.rcnn.network import Dense, DeployableDense, Rcnn

if TYPE_CHECKING:
    from aero_perception.inference.openvino_backend import Int8Graph


class RegionBackend(CanvasBackend):
    """Runs the network on the device where it lies."""

    def __init__(
        self, network: Rcnn, description: ModelDescription, graph: Int8Graph | None = None
    ) -> None:
        self._network, self._dense, self._graph = (
            network,
            DeployableDense(network, description),
            graph,
        )
        self._familiarity: Familiarity | None = None
        self._device = network.mean.device
        canvas = np.zeros((*description.input_wh[::-1], 3), np.uint8)
        super().__init__(description, canvas, f"{self._device.type.upper()}, PyTorch float32")
        if graph is not None:
            with torch.no_grad():
                outputs = self._dense(torch.from_numpy(canvas)[None])
            graph.require_outputs([tuple(output.shape[1:]) for output in outputs])
            self.canvas, self.summary = graph.canvas, f"{graph.summary}, with float heads"

    def load_familiarity(self, folder: Path) -> None:
        """From then on, detections say how novel their picture is, if the model can tell."""
        self._familiarity = load_familiarity(folder, self.description, self._network.trunk.channels)

    @torch.no_grad()
    def _find(self, threshold: float, size_wh: Floats, masks: bool) -> Detections:
        dense = self._run_dense()
        end_stage("network")
        judged = self._network.judge(dense, size_wh.tolist())
        arrays = (None if part is None else part.cpu().numpy() for part in judged)
        found = merge_regions(*arrays, model=self.description).at_threshold(threshold)  # type: ignore[arg-type]
        if masks and self.description.mask_classes:
            found = self._with_masks(found, dense)
        if self._familiarity:
            seen = appearance(dense.trunk_maps, size_wh.tolist())
            found = with_novelty(found, self._familiarity.distances(seen), self.description)
        end_stage("heads")
        return found

    def _run_dense(self) -> Dense:
        if self._graph is None:
            outputs = self._dense(torch.from_numpy(self.canvas)[None].to(self._device))
        else:
            outputs = [torch.from_numpy(output)[None] for output in self._graph.run()]
        return self._dense.unflattened(outputs)

    def _with_masks(self, found: Detections, dense: Dense) -> Detections:
        assert self._network.mask_head is not None
        outlined = np.array(
            [label in self.description.mask_classes for label in found.labels], bool
        )
        boxes = torch.tensor(found.xyxy[outlined], dtype=torch.float32, device=self._device)
        logits = self._network.mask_head(dense.trunk_maps[0], dense.maps, [boxes])
        probabilities = logits.sigmoid().cpu().numpy()
        masks = np.full((len(found), *probabilities.shape[1:]), np.nan, np.float32)
        masks[outlined] = probabilities
        return replace(found, masks=masks)


def open_int8_regions(
    folder: Path, description: ModelDescription, graph: Int8Graph
) -> RegionBackend:
    network = load_network(folder, description)
    assert isinstance(network, Rcnn)
    return RegionBackend(network, description, graph)
