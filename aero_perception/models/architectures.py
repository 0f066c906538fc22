"""The architectures by name, and their weights on disk."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import safetensors.torch
from safetensors import SafetensorError
from torch import Tensor

from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import WEIGHTS_FILE, ModelDescription, read_model_file
from aero_perception.models.blocks import PlainExtra
from aero_perception.models.inception import InceptionExtra
from aero_perception.models.rd_ssd import fast_rd_ssd, paper_rd_ssd
from aero_perception.models.ssd import Ssd, fast_ssd, paper_ssd


@dataclass(frozen=True)
class Architecture:
    paper: Callable[[int, bool], Ssd]  # from the class count, and whether the trunk is pretrained
    fast: Callable[[int, str, bool], Ssd]  # the same, with the trunk's name between them
    paper_trunk: str = "vgg16"
    fast_input_wh: tuple[int, int] = (640, 480)
    suppression: Literal["nmw", "nms"] = "nms"
    repulsion_weight: float = 0.0
    upright: bool = False  # whether its scenes have an up, so that training must not turn them


ARCHITECTURES = {
    "ssd": Architecture(partial(paper_ssd, PlainExtra), partial(fast_ssd, PlainExtra)),
    "inception-ssd": Architecture(
        partial(paper_ssd, InceptionExtra),
        partial(fast_ssd, InceptionExtra),
        suppression="nmw",
        repulsion_weight=0.5,
    ),
    # NMW's boxes are steadier, and a cart takes its range from their width.
    "rd-ssd": Architecture(
        paper_rd_ssd, fast_rd_ssd, "resnet101", (640, 360), suppression="nmw", upright=True
    ),
}


def architecture_named(name: str) -> Architecture:
    if name not in ARCHITECTURES:
        raise ModelError(f"Unknown architecture '{name}'. Choose from {', '.join(ARCHITECTURES)}.")
    return ARCHITECTURES[name]


def build_network(description: ModelDescription, *, pretrained: bool = False) -> Ssd:
    architecture = architecture_named(description.architecture)
    class_count = len(description.class_names)
    if description.preset == "paper":
        return architecture.paper(class_count, pretrained)
    return architecture.fast(class_count, description.trunk, pretrained)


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
