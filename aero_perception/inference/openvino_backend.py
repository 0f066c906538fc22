"""The CPU back end: the model's int8 form in OpenVINO, with no torch in the process."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import openvino

from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import (
    INT8_GRAPH_FILE,
    INT8_WEIGHTS_FILE,
    ModelDescription,
    read_model_file,
)
from aero_perception.inference.backend import Candidates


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
        core = openvino.Core()
        try:
            compiled = core.compile_model(core.read_model(graph, weights), "CPU", settings)
        except RuntimeError as error:
            cause = str(error).strip().splitlines()[-1]
            raise ModelError(f"Cannot load the int8 model in {folder}: {cause}") from error

        self._request = compiled.create_infer_request()
        self.canvas = self._request.get_input_tensor().data[0]
        self.canvas[:] = 0
        classes = self.run().scores.shape[1]  # also takes the first run's set-up off frame one
        if (self.canvas.shape[1::-1], classes) != (
            description.input_wh,
            len(description.class_names),
        ):
            raise ModelError(f"The int8 model in {folder} has another size or other classes.")
        thread_count = compiled.get_property("INFERENCE_NUM_THREADS")
        self.summary = f"CPU, OpenVINO int8, {thread_count} thread{'s' * (thread_count != 1)}"

    def run(self) -> Candidates:
        self._request.infer(share_outputs=True)
        return Candidates(*(np.asarray(output.data[0]) for output in self._request.output_tensors))
