"""The CPU back end: the model's int8 form in OpenVINO, with no torch in the process."""

from __future__ import annotations

import hashlib
import platform
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

import numpy as np
import openvino
from openvino import opset13 as ops

from aero_perception.core import mask_kernels
from aero_perception.core.arrays import Floats, Image
from aero_perception.core.errors import DeviceError, ModelError
from aero_perception.core.footprints import FOOTPRINT_COUNT
from aero_perception.core.model_folder import (
    INT8_GRAPH_FILE,
    INT8_WEIGHTS_FILE,
    ModelDescription,
    read_model_file,
)
from aero_perception.core.segmenter_maps import INPUT_COUNT
from aero_perception.core.traits import TRAIT_COUNT
from aero_perception.inference.backend import SingleShotBackend
from aero_perception.inference.compiled_graphs import cache_file, load_or_compile
from aero_perception.inference.postprocessing import Candidates

# On ARM, OpenVINO computes an int8 model in floating point.
PRECISION = "int8 as float32" if platform.machine() == "aarch64" else "int8"


@cache
def _core() -> openvino.Core:
    """The process's one OpenVINO core, so that all models share one pool of threads."""
    return openvino.Core()


def compile_for_latency(
    model: openvino.Model, threads: int | None, digest: str | None = None
) -> openvino.CompiledModel:
    """Compiles for the CPU. With the `digest` of the model's files, the result is cached."""
    settings: dict[str, object] = {
        "PERFORMANCE_HINT": "LATENCY",
        # Some processors default to 16-bit floats, which round box edges to whole pixels.
        "INFERENCE_PRECISION_HINT": "f32",
        # A robot's computer runs other nodes, and a pinned thread cannot dodge them.
        "ENABLE_CPU_PINNING": False,
    }
    if threads:
        settings["INFERENCE_NUM_THREADS"] = threads
    return load_or_compile(
        cache_file(digest, len(model.outputs), settings) if digest else None,
        lambda stored: _core().import_model(stored, "CPU", settings),
        lambda: _core().compile_model(model, "CPU", settings),
    )


def _load(
    folder: Path,
    description: ModelDescription,
    threads: int | None,
    shape: list[int],
    mismatch: str,
) -> tuple[openvino.Model, openvino.CompiledModel, str]:
    """The graph, its compiled form and its files' digest.

    Raises `mismatch` unless the one input has this shape, in which -1 is a free side.
    """
    graph = read_model_file(folder, INT8_GRAPH_FILE, description)
    weights = read_model_file(folder, INT8_WEIGHTS_FILE, description)
    # OpenVINO goes by content, and the other formats that it reads can name files elsewhere.
    if not graph.startswith(b"<?xml"):
        raise ModelError(f"{folder / INT8_GRAPH_FILE} is not an OpenVINO graph.")
    try:
        model = _core().read_model(graph, weights)
        shapes = [port.partial_shape for port in model.inputs]
        if shapes != [openvino.PartialShape(shape)] or model.is_dynamic() != (-1 in shape):
            raise ModelError(mismatch)
        digest = hashlib.sha256(graph + weights).hexdigest()
        if description.two_stage:
            model, digest = _with_channels_last(model), f"{digest}, channels last"
        return model, compile_for_latency(model, threads, digest), digest
    except RuntimeError as error:
        cause = str(error).strip().splitlines()[-1]
        raise ModelError(f"Cannot load the int8 model in {folder}: {cause}") from error


def _with_channels_last(model: openvino.Model) -> openvino.Model:
    """Returns maps as they were computed. That spares a copy, and pooling reads them faster."""
    outputs = [result.input_value(0) for result in model.get_results()]
    order = np.array([0, 2, 3, 1])
    transposed = [
        ops.transpose(each, order).output(0) if len(each.shape) == 4 else each for each in outputs
    ]
    return openvino.Model(transposed, model.get_parameters())


def as_function(model: openvino.Model, threads: int | None) -> Callable[..., list[Floats]]:
    """A model as a function of contiguous inputs. The next call overwrites its outputs."""
    request = compile_for_latency(model, threads).create_infer_request()

    def run(*inputs: Floats) -> list[Floats]:
        for port, array in enumerate(inputs):
            request.set_input_tensor(port, openvino.Tensor(array, shared_memory=True))
        return _infer(request)

    return run


def int8_segmenter(
    folder: Path, description: ModelDescription, threads: int | None
) -> Callable[[Image], Floats]:
    """The int8 segmenter as a function, for any size. The next call overwrites its output."""
    mismatch = f"The int8 model in {folder} is not a segmenter."
    compiled = _load(folder, description, threads, [1, -1, -1, INPUT_COUNT], mismatch)[1]
    request = compiled.create_infer_request()

    def run(inputs: Image) -> Floats:
        request.set_input_tensor(openvino.Tensor(inputs))
        return _outputs(request)[0]

    return run


class Int8Graph:
    """A model folder's compiled graph. `canvas` is its input, which the caller fills."""

    def __init__(self, folder: Path, description: ModelDescription, threads: int | None) -> None:
        self._mismatch = f"The int8 model in {folder} has another size or other classes."
        shape = [1, *description.input_wh[::-1], 3]
        self._model, compiled, self._digest = _load(
            folder, description, threads, shape, self._mismatch
        )
        self._threads = threads
        self._request = compiled.create_infer_request()
        self._input = self._request.get_input_tensor()  # a running request refuses to give it
        self.canvas = self._input.data[0]
        self.canvas[:] = 0
        self.output_shapes = [output.shape for output in self.run()]  # and sets up for frame one
        thread_count = compiled.get_property("INFERENCE_NUM_THREADS")
        self.summary = (
            f"CPU, OpenVINO {PRECISION}, {thread_count} thread{'s' * (thread_count != 1)}"
        )

    def require_outputs(self, shapes: Sequence[tuple[int, ...]], axes: int | None = None) -> None:
        """Raises unless the outputs have these shapes.

        With `axes`, only so many axes are compared.
        """
        if [shape[:axes] for shape in self.output_shapes] != list(shapes):
            raise ModelError(self._mismatch)

    def first_outputs(self, count: int) -> Callable[[], list[Floats]]:
        """Like `run`, without the layers that only the later outputs need."""
        model = self._model.clone()
        for result in model.get_results()[count:]:
            model.remove_result(result)
        request = compile_for_latency(model, self._threads, self._digest).create_infer_request()
        request.set_input_tensor(self._input)
        _outputs(request)
        return partial(_outputs, request)

    def run(self) -> list[Floats]:
        """The outputs without their batch axis. The next run overwrites them."""
        return _outputs(self._request)


def _outputs(request: openvino.InferRequest) -> list[Floats]:
    return [output[0] for output in _infer(request)]


def _infer(request: openvino.InferRequest) -> list[Floats]:
    try:
        request.infer(share_outputs=True)
    except RuntimeError as error:
        raise DeviceError(f"OpenVINO failed: {str(error).strip()}") from error
    return [np.asarray(output.data) for output in request.output_tensors]


class OpenVinoBackend(SingleShotBackend):
    def __init__(self, folder: Path, description: ModelDescription, threads: int | None) -> None:
        self._graph = graph = Int8Graph(folder, description, threads)
        boxes = graph.output_shapes[0][:1] if graph.output_shapes else ()
        columns = (len(description.class_names), 4, TRAIT_COUNT)
        shapes = [(*boxes, count) for count in columns]
        if description.mask_classes:
            cells = (-(-side // mask_kernels.FEATURE_STRIDE) for side in description.input_wh[::-1])
            shapes += [(*boxes, FOOTPRINT_COUNT), (*boxes, mask_kernels.KERNEL_COUNT)]
            shapes += [(*cells, mask_kernels.FEATURE_COUNT)]
        graph.require_outputs(shapes)
        self._boxes_alone: Future[Callable[[], list[Floats]]] | None = None
        super().__init__(description, graph.canvas, graph.summary)

    def run(self, masks: bool = True) -> Candidates:
        if masks or not self.description.mask_classes:
            return Candidates(*self._graph.run())
        # The graph without masks takes half a second to compile. Only who uses it pays for that,
        # and the whole graph serves meanwhile.
        count = Candidates._fields.index("kernels")
        if self._boxes_alone is None:
            compiler = ThreadPoolExecutor(1)
            self._boxes_alone = compiler.submit(self._graph.first_outputs, count)
            compiler.shutdown(wait=False)
        run = self._boxes_alone.result() if self._boxes_alone.done() else self._graph.run
        return Candidates(*run()[:count])
