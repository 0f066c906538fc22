"""The CUDA back end: one upload of a batch's bytes, one captured graph, and one download."""

import logging
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch
from torch import Tensor

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.detections import Detections
from aero_perception.core.errors import DeviceError
from aero_perception.core.familiarity import load_familiarity
from aero_perception.core.model_folder import ModelDescription
from aero_perception.inference.graph_backend import Compute, GraphBackend, Runner
from aero_perception.inference.self_check import check_agreement
from aero_perception.models.architectures import Network

WARM_UP_RUNS = 2  # cuDNN picks its kernels and allocates here, which a capture does not allow
ALIGNMENT = 256  # bytes, of each output in the download

# A process can capture one graph at a time. Before torch 2.8, it cannot replay another or empty
# the cache meanwhile.
_capturing = threading.Lock()

log = logging.getLogger("aero_perception")


def release_memory() -> None:
    with _capturing:
        torch.cuda.empty_cache()


@cache
def _capture_stream() -> torch.cuda.Stream:
    return torch.cuda.Stream()


def packed_like(outputs: dict[str, Tensor], **place: object) -> tuple[Tensor, dict[str, Tensor]]:
    """One block of bytes, and a view of it in the shape and type of each output."""
    sizes = [-(-output.nbytes // ALIGNMENT) * ALIGNMENT for output in outputs.values()]
    block = torch.empty(sum(sizes), dtype=torch.uint8, **place)  # type: ignore[call-overload]
    return block, {
        name: piece[: output.nbytes].view(output.dtype).view(output.shape)
        for (name, output), piece in zip(outputs.items(), block.split(sizes), strict=True)
    }


class CapturedRunner:
    def __init__(self, compute: Compute, shape: tuple[int, ...], stream: torch.cuda.Stream):
        self._compute, self._stream = compute, stream  # the graph reads what `compute` holds
        self._host_input = torch.zeros(shape, dtype=torch.uint8, pin_memory=True)
        self._pixels = self._host_input.numpy()
        self.graph, capturing = torch.cuda.CUDAGraph(), _capture_stream()
        with _capturing:
            self._input = self._host_input.cuda()
            capturing.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(capturing):
                for _ in range(WARM_UP_RUNS):
                    outputs = compute(self._input)
            capturing.synchronize()
            self._output, places = packed_like(outputs, device="cuda")
            self._host_output, on_host = packed_like(outputs, pin_memory=True)
            # cuBLAS keeps a workspace for each stream. Graphs must not share it: they run at
            # once, and may free it. Dropped before and after, it lies in the graph's own memory.
            torch._C._cuda_clearCublasWorkspaces()
            try:
                # Thread-local, so that a model that is not captured can keep running meanwhile.
                with torch.cuda.graph(
                    self.graph, stream=capturing, capture_error_mode="thread_local"
                ):
                    for name, output in compute(self._input).items():
                        places[name].copy_(output)
            finally:
                torch._C._cuda_clearCublasWorkspaces()
        self._arrays = {name: output.numpy() for name, output in on_host.items()}

    def __call__(self, images: Sequence[Image]) -> dict[str, Floats]:
        for row, image in enumerate(images):
            self._pixels[row] = image
        with _capturing, torch.cuda.stream(self._stream):
            self._input.copy_(self._host_input, non_blocking=True)
            self.graph.replay()
            self._host_output.copy_(self._output, non_blocking=True)
        self._stream.synchronize()
        return self._arrays


class CudaBackend(GraphBackend):
    """Captures a graph for each size of frame and of batch, when the first such batch comes."""

    def __init__(self, network: Network, description: ModelDescription) -> None:
        super().__init__(network, description, "cuda")
        self._stream = torch.cuda.Stream()
        self.summary = f"CUDA on {torch.cuda.get_device_name()}, float16, captured graph"

    def detect_each(
        self, images: Sequence[Image], threshold: float, masks: bool = True
    ) -> list[Detections]:
        try:
            return super().detect_each(images, threshold, masks)
        except RuntimeError as error:
            raise DeviceError(f"The GPU failed: {error}") from error

    def _new_runner(self, compute: Compute, shape: tuple[int, ...]) -> Runner:
        try:
            return CapturedRunner(compute, shape, self._stream)
        except RuntimeError as error:
            size = f"{shape[2]}x{shape[1]}"
            log.warning("Cannot capture a graph for %s frames, which run slower. %s", size, error)
            return super()._new_runner(compute, shape)


def checked_cuda_backend(
    network: Network, description: ModelDescription, folder: Path
) -> CudaBackend:
    try:
        backend = CudaBackend(network, description)
        check_agreement(backend, network)
    except RuntimeError as error:
        raise DeviceError(f"Cannot start the model on the GPU: {error}") from error
    backend.familiarity = load_familiarity(folder, description, network.trunk.channels)
    return backend
