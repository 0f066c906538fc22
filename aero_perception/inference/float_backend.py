"""The plain float32 network in PyTorch: the reference for the int8 and CUDA forms."""

from pathlib import Path

import numpy as np
import torch

from aero_perception.core.familiarity import load_familiarity
from aero_perception.core.model_folder import ModelDescription
from aero_perception.inference.backend import Backend, SingleShotBackend
from aero_perception.inference.postprocessing import Candidates
from aero_perception.inference.region_backend import RegionBackend
from aero_perception.models.architectures import Network
from aero_perception.models.deployable import Deployable
from aero_perception.models.ssd import Ssd


def float_backend(
    network: Network, description: ModelDescription, folder: Path | None = None
) -> Backend:
    """The float back end. With the model's `folder`, an inspection model also reports novelty."""
    if isinstance(network, Ssd):
        return FloatBackend(network, description)
    backend = RegionBackend(network, description)
    if folder is not None:
        backend.familiarity = load_familiarity(folder, description, network.trunk.channels)
    return backend


class FloatBackend(SingleShotBackend):
    """Runs the network on the device where it lies."""

    def __init__(self, network: Ssd, description: ModelDescription) -> None:
        self._model = Deployable(network, description.input_wh)
        self._device = network.mean.device
        canvas = np.zeros((*description.input_wh[::-1], 3), np.uint8)
        super().__init__(description, canvas, f"{self._device.type.upper()}, PyTorch float32")

    @torch.no_grad()
    def run(self, masks: bool = True) -> Candidates:
        outputs = self._model(torch.from_numpy(self.canvas)[None].to(self._device))
        return Candidates(*(output[0].cpu().numpy() for output in outputs))
