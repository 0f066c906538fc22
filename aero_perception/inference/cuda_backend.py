"""The CUDA back end: one upload of the frame's bytes, one captured graph, one small download."""

import logging
import threading
from functools import cache

import numpy as np
import torch

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.detections import Detections
from aero_perception.core.errors import DeviceError
from aero_perception.core.model_folder import ModelDescription
from aero_perception.inference.backend import Backend
from aero_perception.inference.float_backend import FloatBackend
from aero_perception.inference.graph_backend import FrameRunner, GraphBackend
from aero_perception.inference.region_backend import RegionBackend
from aero_perception.inference.self_check import check_agreement
from aero_perception.inference.whole_frame import WholeFrame
from aero_perception.models.architectures import Network
from aero_perception.models.ssd import Ssd

WARM_UP_RUNS = 3  # cuDNN picks its kernels and allocates here, which a capture does not allow
THRESHOLD_BYTES = 256  # it travels in front of the pixels, which stay aligned

# A process can capture one graph at a time. Before torch 2.8, it cannot replay another or empty
# the cache meanwhile.
_capturing = threading.Lock()

log = logging.getLogger("aero_perception")


def release_memory() -> None:
    with _capturing:
        torch.cuda.empty_cache()


@cache
def _capture_stream() -> torch.cuda.Stream:
    """Always the same, as cuBLAS keeps a workspace for each stream that it has seen."""
    return torch.cuda.Stream()


class _CapturedRunner(FrameRunner):
    def __init__(self, frame: WholeFrame, shape: tuple[int, ...], stream: torch.cuda.Stream):
        super().__init__(frame.cuda())
        self._stream = stream
        size = THRESHOLD_BYTES + int(np.prod(shape))
        self._host_input = torch.zeros(size, dtype=torch.uint8, pin_memory=True)
        self._host_threshold = self._host_input.numpy()[:4].view(np.float32)
        self._host_pixels = self._host_input.numpy()[THRESHOLD_BYTES:].reshape(shape)
        self._input = self._host_input.cuda()
        pixels = self._input[THRESHOLD_BYTES:].view(1, *shape)
        threshold = self._input[:4].view(torch.float32)[0]

        self._graph, capturing = torch.cuda.CUDAGraph(), _capture_stream()
        with _capturing:
            capturing.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(capturing):
                for _ in range(WARM_UP_RUNS):
                    self._compute(pixels, threshold)
            capturing.synchronize()
            # Thread-local, so that a model that is not captured can keep running meanwhile.
            with torch.cuda.graph(self._graph, stream=capturing, capture_error_mode="thread_local"):
                self._rows = self._compute(pixels, threshold)
        self._host_rows = torch.empty(self._rows.shape, pin_memory=True)

    def run(self, image: Image, threshold: float) -> Floats:
        self._host_pixels[:], self._host_threshold[0] = image, threshold
        with _capturing, torch.cuda.stream(self._stream):
            self._input.copy_(self._host_input, non_blocking=True)
            self._graph.replay()
            self._host_rows.copy_(self._rows, non_blocking=True)
        self._stream.synchronize()
        return self._host_rows.numpy()


class CudaBackend(GraphBackend):
    """Captures a graph for each size of frame, when the first such frame comes."""

    def __init__(self, network: Ssd, description: ModelDescription) -> None:
        super().__init__(network, description)
        try:
            self.model.cuda()
            self._stream = torch.cuda.Stream()
        except RuntimeError as error:
            raise DeviceError(f"Cannot start the model on the GPU: {error}") from error
        self.summary = f"CUDA on {torch.cuda.get_device_name()}, float16, captured graph"

    def detect(self, image: Image, threshold: float, masks: bool = True) -> Detections:
        try:
            return super().detect(image, threshold, masks)
        except RuntimeError as error:
            raise DeviceError(f"The GPU failed: {error}") from error

    def _new_runner(self, frame: WholeFrame, image: Image) -> FrameRunner:
        try:
            return _CapturedRunner(frame, image.shape, self._stream)
        except RuntimeError as error:
            size = "x".join(map(str, image.shape[1::-1]))
            log.warning("Cannot capture a graph for %s frames, which run slower. %s", size, error)
            return FrameRunner(frame.cuda())


def checked_cuda_backend(network: Network, description: ModelDescription) -> Backend:
    if isinstance(network, Ssd):
        backend = CudaBackend(network, description)
        check_agreement(backend, FloatBackend(network, description))
        return backend
    # The shapes in a two-stage detector depend on the picture, so it is not captured.
    try:
        regions = RegionBackend(network.cuda(), description)
        regions.detect(regions.canvas.copy(), 0.5)
    except RuntimeError as error:
        raise DeviceError(f"Cannot start the model on the GPU: {error}") from error
    return regions
