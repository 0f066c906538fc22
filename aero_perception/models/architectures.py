"""The architectures by name, and their weights on disk."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import safetensors.torch
from safetensors import SafetensorError
from torch import Tensor

from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import WEIGHTS_FILE, ModelDescription, read_model_file
from aero_perception.models.blocks import PlainExtra
from aero_perception.models.inception import InceptionExtra
from aero_perception.models.ssd import ExtraLayer, Ssd, fast_ssd, paper_ssd


@dataclass(frozen=True)
class Architecture:
    extra_layer: ExtraLayer
    suppression: Literal["nmw", "nms"]
    repulsion_weight: float


ARCHITECTURES = {
    "ssd": Architecture(PlainExtra, "nms", repulsion_weight=0.0),
    "inception-ssd": Architecture(InceptionExtra, "nmw", repulsion_weight=0.5),
}


def architecture_named(name: str) -> Architecture:
    if name not in ARCHITECTURES:
        raise ModelError(f"Unknown architecture '{name}'. Choose from {', '.join(ARCHITECTURES)}.")
    return ARCHITECTURES[name]


def build_network(description: ModelDescription, *, pretrained: bool = False) -> Ssd:
    extra = architecture_named(description.architecture).extra_layer
    class_count = len(description.class_names)
    if description.preset == "paper":
        return paper_ssd(extra, class_count, pretrained)
    return fast_ssd(extra, class_count, description.trunk, pretrained)


def write_weights(folder: Path, weights: Mapping[str, Tensor]) -> None:
    """Kernels go to half precision. Vectors are tiny, and variances can overflow it."""
    stored = {
        name: (tensor.half() if tensor.ndim == 4 else tensor).cpu().contiguous()
        for name, tensor in weights.items()
    }
    (folder / WEIGHTS_FILE).write_bytes(safetensors.torch.save(stored))


def load_network(folder: Path, description: ModelDescription) -> Ssd:
    """The float32 network of a model folder, on the CPU and ready to infer."""
    network = build_network(description)
    weights = read_model_file(folder, WEIGHTS_FILE, description)
    try:
        network.load_state_dict(safetensors.torch.load(weights))
    except (SafetensorError, RuntimeError) as error:
        raise ModelError(
            f"{folder / WEIGHTS_FILE} does not fit the described network: {str(error)[:300]}"
        ) from error
    return network.eval()
