"""How many operations a network needs, and work that shows how many a device can do."""

from collections.abc import Callable

import numpy as np
import torch
from torch.utils.flop_counter import FlopCounterMode

from aero_perception.models.architectures import Network

# Wide and dense, so that arithmetic and not memory sets the pace.
CHANNELS, SIDE, LAYERS = 256, 32, 4
MATRIX_SIDE = 8192


def network_gops(network: Network, input_wh: tuple[int, int]) -> float:
    """Billions of multiplications and additions for one frame."""
    with torch.no_grad(), FlopCounterMode(display=False) as counter:
        network(torch.zeros(1, 3, *input_wh[::-1]))
    return counter.get_total_flops() / 1e9


def ceiling_gops(on_gpu: bool, threads: int | None) -> tuple[float, Callable[[], object]]:
    """An ideal workload in the Engine's precision: its billions of operations, and its function."""
    if on_gpu:
        matrix = torch.randn(MATRIX_SIDE, MATRIX_SIDE, device="cuda", dtype=torch.half)
        return 2 * MATRIX_SIDE**3 / 1e9, lambda: (matrix @ matrix)[0, 0].item()
    return LAYERS * 2 * 9 * CHANNELS**2 * SIDE**2 / 1e9, _int8_convolutions(threads)


def _int8_convolutions(threads: int | None) -> Callable[[], object]:
    import openvino
    from openvino import opset13 as ops

    from aero_perception.inference.openvino_backend import compile_for_latency

    def quantised(values: openvino.Node, low: float, levels: int) -> openvino.Node:
        limits = [ops.constant(np.float32(limit)) for limit in (low, 1, low, 1)]
        return ops.fake_quantize(values, limits[0], limits[1], limits[2], limits[3], levels)

    kernel = np.random.default_rng(0).uniform(-1, 1, (CHANNELS, CHANNELS, 3, 3)).astype(np.float32)
    source = ops.parameter([1, CHANNELS, SIDE, SIDE], np.float32)
    features: openvino.Node = source
    for _ in range(LAYERS):
        inputs = quantised(features, 0, 256), quantised(ops.constant(kernel), -1, 255)
        features = ops.relu(ops.convolution(*inputs, [1, 1], [1, 1], [1, 1], [1, 1]))
    model = openvino.Model([features], [source])
    return compile_for_latency(model, threads).create_infer_request().infer
