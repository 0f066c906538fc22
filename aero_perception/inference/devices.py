"""Chooses a back end. torch is imported only for a GPU, or on request."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.detections import Detections
from aero_perception.core.errors import DeviceError
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.pytorch import require_pytorch
from aero_perception.inference.backend import Backend

DEVICES = ("auto", "cpu", "cuda", "float")
# The desktop driver, Jetson's two generations, and WSL.
GPU_DRIVER_FILES = (
    "/dev/nvidiactl",
    "/dev/nvgpu",
    "/dev/nvhost-gpu",
    "/usr/lib/wsl/lib/libcuda.so",
)
PCI_DEVICES = Path("/sys/bus/pci/devices")
NVIDIA_VENDOR, DISPLAY_CLASS = "0x10de", "0x03"

Opened = TypeVar("Opened")

log = logging.getLogger("aero_perception")


class _GpuThenCpu:
    """Goes on with the CPU once the GPU fails, so that a shift does not end."""

    def __init__(self, on_gpu: Backend, open_cpu: Callable[[], Backend]) -> None:
        self._backend, self.summary = on_gpu, on_gpu.summary
        self._open_cpu: Callable[[], Backend] | None = open_cpu

    def detect(self, image: Image, threshold: float, masks: bool = True) -> Detections:
        return self.detect_each([image], threshold, masks)[0]

    def detect_each(
        self, images: Sequence[Image], threshold: float, masks: bool = True
    ) -> list[Detections]:
        try:
            return self._backend.detect_each(images, threshold, masks)
        except (DeviceError, RuntimeError) as error:
            if self._open_cpu is None:
                raise
            log.warning("The CPU is used from now on. %s", error)
        self._backend, self._open_cpu = self._open_cpu(), None
        self.summary = f"{self._backend.summary}, since the GPU failed"
        return self._backend.detect_each(images, threshold, masks)


def open_backend(
    folder: Path, description: ModelDescription, device: str, threads: int | None
) -> Backend:
    open_on = partial(_open_on, folder, description, threads)
    backend, on_gpu = _first_that_opens(device, open_on)
    return _GpuThenCpu(backend, partial(open_on, "cpu")) if on_gpu and device == "auto" else backend


def open_segmenter(
    folder: Path, description: ModelDescription, device: str, threads: int | None
) -> tuple[Callable[[Image], Floats], bool]:
    """The network as a function, and whether it runs on a GPU."""

    def open_on(chosen: str) -> Callable[[Image], Floats]:
        if chosen in ("auto", "cpu"):
            from aero_perception.inference.openvino_backend import int8_segmenter

            return int8_segmenter(folder, description, threads)
        if chosen == "cuda":
            _require_cuda()
        require_pytorch("The float network", DeviceError)
        from aero_perception.inference.torch_segmenter import torch_segmenter

        try:
            return torch_segmenter(folder, description, "cuda" if chosen == "cuda" else "cpu")
        except RuntimeError as error:
            raise DeviceError(f"Cannot load the segmenter: {error}") from error

    return _first_that_opens(device, open_on)


def _first_that_opens(device: str, open_on: Callable[[str], Opened]) -> tuple[Opened, bool]:
    """Opens the first device that works, and tells whether it is a GPU."""
    if device not in DEVICES:
        raise DeviceError(f"Unknown device '{device}'. Choose from {', '.join(DEVICES)}.")
    if device == "auto" and (_has_gpu_driver() or _has_gpu_card()):
        try:
            return open_on("cuda"), True
        except DeviceError as error:
            log.warning("An NVIDIA GPU is present, but the CPU is used instead. %s", error)
    return open_on(device), device == "cuda"


def _open_on(
    folder: Path, description: ModelDescription, threads: int | None, device: str
) -> Backend:
    if device == "cuda":
        return _open_cuda(folder, description)
    if device == "float":
        return _open_float(folder, description)
    return _open_cpu(folder, description, threads)


def _open_float(folder: Path, description: ModelDescription) -> Backend:
    require_pytorch("The float network", DeviceError)
    from aero_perception.inference.float_backend import float_backend
    from aero_perception.models.architectures import load_network

    return float_backend(load_network(folder, description), description, folder)


def _open_cpu(folder: Path, description: ModelDescription, threads: int | None) -> Backend:
    from aero_perception.inference.openvino_backend import OpenVinoBackend

    if description.two_stage:
        from aero_perception.inference.openvino_regions import OpenVinoRegions

        return OpenVinoRegions(folder, description, threads)
    return OpenVinoBackend(folder, description, threads)


def _has_gpu_driver() -> bool:
    return any(Path(name).exists() for name in GPU_DRIVER_FILES)


def _has_gpu_card() -> bool:
    return any(
        (card / "vendor").read_text().startswith(NVIDIA_VENDOR)
        and (card / "class").read_text().startswith(DISPLAY_CLASS)
        for card in PCI_DEVICES.glob("*")
    )


def _require_cuda() -> None:
    if not _has_gpu_driver():
        raise DeviceError("CUDA is not available: no NVIDIA driver is loaded, or passed in.")
    require_pytorch("CUDA", DeviceError)

    import torch

    if not torch.cuda.is_available():
        cause = "sees no GPU that its driver supports" if torch.version.cuda else "is a CPU build"
        raise DeviceError(f"CUDA is not available: torch {torch.__version__} {cause}.")


def _open_cuda(folder: Path, description: ModelDescription) -> Backend:
    _require_cuda()
    from aero_perception.inference.cuda_backend import checked_cuda_backend
    from aero_perception.models.architectures import load_network

    return checked_cuda_backend(load_network(folder, description), description, folder)
