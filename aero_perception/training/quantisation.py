"""Makes a model's int8 form for OpenVINO, calibrated on training images."""

import contextlib
import io
import logging
import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import nncf
import numpy as np
import openvino
import openvino.opset13
import torch

from aero_perception.core.arrays import Image
from aero_perception.core.model_folder import INT8_GRAPH_FILE, ModelDescription
from aero_perception.core.resizing import PADDING_GREY, letterbox
from aero_perception.data.pixels import load_pixels
from aero_perception.data.samples import Sample
from aero_perception.models.architectures import load_network
from aero_perception.models.deployable import Deployable
from aero_perception.models.folding import fold_normalisation, folded
from aero_perception.models.rcnn.network import DeployableDense
from aero_perception.models.ssd import Ssd
from aero_perception.training.rounding import round_kernels

CALIBRATION_IMAGES, ROUNDING_IMAGES = 60, 15
WEIGHT_STEPS = 63.5  # that NNCF gives a kernel's largest weight, with 7 bits
FLOAT_IN_SSD = [".*decoder.*"]
# Defects are faint textures, which eight bits in the trunk wash out.
FLOAT_IN_RCNN = [".*trunk.*"]
FLOAT_WITH_CARAFE = [".*trunk.*", ".*pyramid.*"]  # in eight bits, it costs crazing 0.03 of AP50

Item = TypeVar("Item")


def write_int8(
    folder: Path, description: ModelDescription, sets: Sequence[Sequence[Sample]]
) -> None:
    """Quantises the weights that the folder already holds. Each set gives as many images."""
    width, height = description.input_wh
    per_set = max(1, CALIBRATION_IMAGES // len(sets))
    samples = [s for samples in sets for s in samples[:: max(1, len(samples) // per_set)][:per_set]]

    def network_input(sample: Sample) -> Image:
        pixels = np.empty((1, height, width, 3), np.uint8)
        letterbox(load_pixels(sample), pixels[0])
        return pixels

    network = load_network(folder, description)
    model: torch.nn.Module
    if isinstance(network, Ssd):
        fold_normalisation(network, PADDING_GREY)
        model, in_float = Deployable(network, description.input_wh), FLOAT_IN_SSD
    else:  # Folded here, because the converter's own folding renames the layers.
        model = DeployableDense(folded(network), description)
        in_float = FLOAT_WITH_CARAFE if description.upsampling == "carafe" else FLOAT_IN_RCNN
    if isinstance(network, Ssd) and description.preset == "fast":  # VGG would take minutes
        some = samples[:: math.ceil(len(samples) / ROUNDING_IMAGES)]
        round_kernels(model, (torch.from_numpy(network_input(s)) for s in some), WEIGHT_STEPS)
    graph = quantised(model, [1, height, width, 3], samples, network_input, in_float)
    if isinstance(network, Ssd):
        _read_bytes_as_they_are(graph)
    openvino.save_model(graph, folder / INT8_GRAPH_FILE, compress_to_fp16=False)


def quantised(
    model: torch.nn.Module,
    shape: Sequence[int],
    samples: Sequence[Item],
    network_input: Callable[[Item], Image],
    in_float: list[str],
) -> openvino.Model:
    """Converts a network to OpenVINO, and quantises it on the samples.

    `shape` is the input's, with -1 for a free side. Layers that match `in_float` stay in float32.
    """
    example = torch.from_numpy(network_input(samples[0]))
    with _quietly():
        return nncf.quantize(
            openvino.convert_model(
                model, example_input=example, input=[openvino.PartialShape(list(shape))]
            ),
            nncf.Dataset(samples, network_input),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(samples),
            ignored_scope=nncf.IgnoredScope(patterns=in_float),
            # Processors without VNNI add products in 16 bits. Full-range weights overflow that,
            # which costs a tenth of the mAP50; with 7 bits one file is right on every processor.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE
            ),
        )


def _read_bytes_as_they_are(model: openvino.Model) -> None:
    """Gives the first quantiser one step a grey level, so OpenVINO drops it and two copies."""
    first = next(op for op in model.get_ordered_ops() if op.get_type_name() == "FakeQuantize")
    for port, level in enumerate((0, 255, 0, 255), start=1):
        limit = openvino.opset13.constant(np.float32(level - PADDING_GREY))
        first.input(port).replace_source_output(limit.output(0))


@contextlib.contextmanager
def _quietly() -> Iterator[None]:
    nncf.set_log_level(logging.ERROR)
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # it looks for CUDA
    levels = {handler: handler.level for handler in logging.getLogger().handlers}
    try:
        with warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()):
            warnings.simplefilter("ignore")  # shapes become constants in the trace, as intended
            yield
    finally:
        # OpenVINO's converter mutes the host program's log, and does not undo that.
        for handler, level in levels.items():
            handler.setLevel(level)
