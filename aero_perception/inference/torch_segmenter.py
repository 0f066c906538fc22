"""The segmenter in PyTorch: on a GPU, or on the CPU as the reference for its int8 form."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import torch

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.model_folder import ModelDescription
from aero_perception.models.segmenter import load_segmenter


def torch_segmenter(
    folder: Path, description: ModelDescription, device: str
) -> Callable[[Image], Floats]:
    model = load_segmenter(folder, description).to(device)

    @torch.no_grad()
    def run(inputs: Image) -> Floats:
        return model(torch.from_numpy(inputs).to(device))[0].cpu().numpy()

    return run
