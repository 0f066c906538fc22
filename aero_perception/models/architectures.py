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
from aero_perception.models.folding import Module
from aero_perception.models.inception import InceptionExtra
from aero_perception.models.rcnn.network import Rcnn
from aero_perception.models.rcnn.presets import build_rcnn
from aero_perception.models.rd_ssd import fast_rd_ssd, paper_rd_ssd
from aero_perception.models.ssd import Ssd, fast_ssd, paper_ssd

Network = Ssd | Rcnn
Builder = Callable[[ModelDescription, bool], Network]  # also takes whether to fetch the trunk


@dataclass(frozen=True)
class Architecture:
    build: Builder
    family: str = "ssd"  # models of one family can start each other
    paper_trunk: str = "vgg16"
    paper_input_wh: tuple[int, int] = (300, 300)
    fast_input_wh: tuple[int, int] = (640, 480)
    fast_crop_side: int = 320  # `fast` is fully convolutional, so it learns on parts of a frame
    suppression: Literal["nmw", "nms"] = "nms"
    paper_repulsion_weight: float = 0.0  # `fast` learns better without
    scenes: str = "parts"  # chooses the augmentation
    upright: bool = False  # whether its scenes have an up, so that training must not turn them
    upsampling: Literal["nearest", "carafe"] = "nearest"
    sampling: str = "random"
    masks: bool = False  # whether outlines teach it masks; an SSD's `paper` preset has none


def _single_shot(paper: Builder, fast: Builder) -> Builder:
    return lambda model, pretrained: (paper if model.preset == "paper" else fast)(model, pretrained)


_MASK_RCNN = Architecture(
    partial(build_rcnn, masks=True),
    family="rcnn",
    paper_trunk="resnet50",
    paper_input_wh=(752, 564),
    fast_input_wh=(448, 352),
    fast_crop_side=256,
    suppression="nmw",
    scenes="borescope",
    masks=True,
)
ARCHITECTURES = {
    "ssd": Architecture(
        _single_shot(partial(paper_ssd, PlainExtra), partial(fast_ssd, PlainExtra)), masks=True
    ),
    "inception-ssd": Architecture(
        _single_shot(partial(paper_ssd, InceptionExtra), partial(fast_ssd, InceptionExtra)),
        suppression="nmw",
        paper_repulsion_weight=0.5,
        masks=True,
    ),
    "rd-ssd": Architecture(
        _single_shot(paper_rd_ssd, fast_rd_ssd),
        family="rd-ssd",
        paper_trunk="resnet101",
        fast_input_wh=(640, 360),
        suppression="nmw",  # its boxes are steadier, and a cart takes its range from their width
        upright=True,
    ),
    "carafe-rcnn": Architecture(
        partial(build_rcnn, masks=False),
        family="rcnn",
        paper_trunk="resnet50",
        paper_input_wh=(608, 608),
        fast_input_wh=(224, 224),
        suppression="nmw",
        scenes="surfaces",
        upsampling="carafe",
        sampling="stratified",
    ),
    "mask-rcnn": _MASK_RCNN,
    "progressive-rcnn": _MASK_RCNN,
}


def architecture_named(name: str) -> Architecture:
    if name not in ARCHITECTURES:
        raise ModelError(f"Unknown architecture '{name}'. Choose from {', '.join(ARCHITECTURES)}.")
    return ARCHITECTURES[name]


def build_network(description: ModelDescription, *, pretrained: bool = False) -> Network:
    return architecture_named(description.architecture).build(description, pretrained)


def write_weights(folder: Path, weights: Mapping[str, Tensor]) -> None:
    """Writes the weights in half precision, except for vectors: variances would overflow it."""
    stored = {
        name: (tensor.half() if tensor.ndim in (2, 4) else tensor).cpu().contiguous()
        for name, tensor in weights.items()
    }
    (folder / WEIGHTS_FILE).write_bytes(safetensors.torch.save(stored))


def load_network(folder: Path, description: ModelDescription) -> Network:
    """The float32 network of a model folder, on the CPU and ready to infer."""
    return with_weights(build_network(description), folder, description)


def with_weights(network: Module, folder: Path, description: ModelDescription) -> Module:
    weights = read_model_file(folder, WEIGHTS_FILE, description)
    try:
        network.load_state_dict(safetensors.torch.load(weights))
    except (SafetensorError, RuntimeError) as error:
        raise ModelError(
            f"{folder / WEIGHTS_FILE} does not fit the described network: {str(error)[:300]}"
        ) from error
    return network.eval()
