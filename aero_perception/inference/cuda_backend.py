"""The CUDA back end: half precision, folded batch norm, pinned buffers and a captured graph."""

import torch

from aero_perception.core.errors import DeviceError
from aero_perception.inference.backend import Candidates
from aero_perception.models.deployable import Deployable
from aero_perception.models.folding import folded
from aero_perception.models.ssd import Ssd

WARM_UP_RUNS = 3  # cuDNN picks its kernels and allocates here, which a capture does not allow


def half_precision_model(network: Ssd, input_wh: tuple[int, int]) -> Deployable:
    """What the graph captures. It is built on the CPU, where the tests can run it too."""
    model = Deployable(folded(network), input_wh)
    model.network.half().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    return model


class CudaBackend:
    def __init__(self, network: Ssd, input_wh: tuple[int, int]) -> None:
        try:
            self._capture(half_precision_model(network, input_wh), input_wh)
        except RuntimeError as error:
            raise DeviceError(f"Cannot start the model on the GPU: {error}") from error
        self.canvas = self._host_pixels.numpy()[0]
        self.summary = f"CUDA on {torch.cuda.get_device_name()}, float16, captured graph"

    @torch.no_grad()
    def _capture(self, model: Deployable, input_wh: tuple[int, int]) -> None:
        shape = (1, input_wh[1], input_wh[0], 3)
        self._model = model.cuda()  # the graph holds only the addresses of its weights
        self._host_pixels = torch.zeros(shape, dtype=torch.uint8, pin_memory=True)
        self._pixels = self._host_pixels.cuda()
        self._stream = torch.cuda.Stream()
        self._stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self._stream):
            for _ in range(WARM_UP_RUNS):
                self._model(self._pixels)
        self._stream.synchronize()
        self._graph = torch.cuda.CUDAGraph()
        # Thread-local, so that another model can keep running in this process meanwhile.
        with torch.cuda.graph(self._graph, stream=self._stream, capture_error_mode="thread_local"):
            self._outputs = self._model(self._pixels)
        self._host_outputs = [
            torch.empty(output.shape, dtype=output.dtype, pin_memory=True)
            for output in self._outputs
        ]

    def run(self) -> Candidates:
        try:
            with torch.cuda.stream(self._stream):
                self._pixels.copy_(self._host_pixels, non_blocking=True)
                self._graph.replay()
                for host, output in zip(self._host_outputs, self._outputs, strict=True):
                    host.copy_(output, non_blocking=True)
            self._stream.synchronize()
        except RuntimeError as error:
            raise DeviceError(f"The GPU failed: {error}") from error
        return Candidates(*(host.numpy()[0] for host in self._host_outputs))
