"""The CPU back end: the model's int8 form in OpenVINO, with no torch in the process."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np
import openvino

from aero_perception.core.errors import DeviceError, ModelError
from aero_perception.core.model_folder import (
    INT8_GRAPH_FILE,
    INT8_WEIGHTS_FILE,
    ModelDescription,
    read_model_file,
)
from aero_perception.core.traits import TRAIT_COUNT
from aero_perception.inference.backend import Candidates


@cache
def _core() -> openvino.Core:
    """One for the process, so that all models draw on one pool of threads."""
    return openvino.Core()


def _checked_model(
    graph: bytes, weights: bytes, description: ModelDescription, folder: Path
) -> openvino.Model:
    # OpenVINO goes by content, and the other formats that it reads can name files elsewhere.
    if not graph.startswith(b"<?xml"):
        raise ModelError(f"{folder / INT8_GRAPH_FILE} is not an OpenVINO graph.")
    model = _core().read_model(graph, weights)
    if not model.is_dynamic() and model.outputs:
        (width, height), boxes = description.input_wh, list(model.outputs[0].shape)[1:2]
        columns = (len(description.class_names), 4, TRAIT_COUNT)
        expected = [[1, height, width, 3], *([1, *boxes, count] for count in columns)]
        if [list(port.shape) for port in (*model.inputs, *model.outputs)] == expected:
            return model
    raise ModelError(f"The int8 model in {folder} has another size or other classes.")


class OpenVinoBackend:
    def __init__(self, folder: Path, description: ModelDescription, threads: int | None) -> None:
        settings: dict[str, object] = {
            "PERFORMANCE_HINT": "LATENCY",
            # Some processors default to 16-bit floats, which round box edges to whole pixels.
            "INFERENCE_PRECISION_HINT": "f32",
            # A robot's computer runs other nodes, and a pinned thread cannot dodge them.
            "ENABLE_CPU_PINNING": False,
        }
        if threads:
            settings["INFERENCE_NUM_THREADS"] = threads
        graph = read_model_file(folder, INT8_GRAPH_FILE, description)
        weights = read_model_file(folder, INT8_WEIGHTS_FILE, description)
        try:
            model = _checked_model(graph, weights, description, folder)
            compiled = _core().compile_model(model, "CPU", settings)
        except RuntimeError as error:
            cause = str(error).strip().splitlines()[-1]
            raise ModelError(f"Cannot load the int8 model in {folder}: {cause}") from error

        self._request = compiled.create_infer_request()
        self.canvas = self._request.get_input_tensor().data[0]
        self.canvas[:] = 0
        self.run()  # takes the first run's set-up off frame one
        thread_count = compiled.get_property("INFERENCE_NUM_THREADS")
        self.summary = f"CPU, OpenVINO int8, {thread_count} thread{'s' * (thread_count != 1)}"

    def run(self) -> Candidates:
        try:
            self._request.infer(share_outputs=True)
        except RuntimeError as error:
            raise DeviceError(f"OpenVINO failed: {str(error).strip()}") from error
        return Candidates(*(np.asarray(output.data[0]) for output in self._request.output_tensors))
