"""Writes a single-shot model as one ONNX file, from the frame's bytes to merged boxes."""

from __future__ import annotations

import io
import json
import tempfile
import warnings
from pathlib import Path

import cv2
import numpy as np
import onnx
import onnxruntime
import torch
import torch.onnx.utils
from torch import Tensor, nn

from aero_perception.core.arrays import Image
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import APPROACH_FOLDER, SAMPLE_IMAGES
from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import ModelDescription
from aero_perception.inference.engine import Engine
from aero_perception.inference.onnx_detector import MODEL_KEY, described_model, detect_once
from aero_perception.inference.whole_frame import WholeFrame
from aero_perception.models.architectures import load_network
from aero_perception.models.deployable import Deployable
from aero_perception.models.folding import folded
from aero_perception.models.ssd import Ssd

OUTPUTS = ["boxes", "scores", "class_ids", "traits", "count", "complete"]
OPSET = 17  # the last that TensorRT 8.5 and 8.6 read
# The graph resizes in floats, and the Engine rounds to bytes.
MAX_SCORE_ERROR, MIN_BOX_IOU, MAX_MASK_ERROR = 0.05, 0.8, 0.1
MIN_AGREEING_SHARE = 0.95  # two boxes of a part that score alike may swap


class _Exported(nn.Module):
    threshold: Tensor

    def __init__(self, frame: WholeFrame, threshold: float) -> None:
        super().__init__()
        self.frame = frame
        self.register_buffer("threshold", torch.tensor(threshold))

    def forward(self, image: Tensor) -> tuple[Tensor, ...]:
        (xyxy, scores, class_ids, traits, _, complete), masks, _ = self.frame(image, self.threshold)
        outputs = xyxy, scores, class_ids.int(), traits, (scores > 0).sum().int(), complete
        return (*outputs, masks) if len(masks) else outputs


def export_onnx(
    model: str | Path, frame_wh: tuple[int, int] | None, threshold: float | None
) -> tuple[bytes, int]:
    """The file's content, and how many of the Engine's detections it was checked on."""
    with Engine(model, "float") as engine:
        description = engine.description
        frame_wh = frame_wh or description.input_wh
        threshold = description.score_threshold if threshold is None else threshold
        if description.two_stage:
            raise ModelError(
                f"Only the SSD family can be exported, not {description.architecture}."
            )
        loaded = load_network(engine.folder, description)
        assert isinstance(loaded, Ssd)
        network = Deployable(folded(loaded), description.input_wh)
        exported = _Exported(WholeFrame(network, description, frame_wh), threshold).eval()
        content = _serialised(exported, frame_wh, description, threshold)
        paths = [*sorted(SAMPLE_IMAGES.iterdir())[:3], max((APPROACH_FOLDER / "images").iterdir())]
        read = (cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR) for path in paths)
        pictures = [cv2.resize(np.asarray(picture), frame_wh) for picture in read]
        return content, check_against_engine(content, engine, pictures, threshold)


def _serialised(
    exported: nn.Module, frame_wh: tuple[int, int], model: ModelDescription, threshold: float
) -> bytes:
    example = torch.zeros(1, frame_wh[1], frame_wh[0], 3, dtype=torch.uint8)
    file = io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # that shapes become constants, which is the intent
        # The tracing exporter, since the one behind `dynamo=True` starts at opset 18.
        torch.onnx.utils.export(
            exported,
            (example,),
            file,  # type: ignore[arg-type]
            input_names=["image"],
            output_names=OUTPUTS + ["masks"] * bool(model.mask_classes),
            opset_version=OPSET,
        )
    proto = _with_fixed_shapes(file.getvalue())
    proto.metadata_props.add(key=MODEL_KEY, value=model.model_dump_json())
    learned = {"class_names"} | {key for key, _ in model if key.endswith("_classes")}
    for key, value in (model.model_dump(include=learned) | {"threshold": threshold}).items():
        proto.metadata_props.add(key=key, value=json.dumps(value))
    return bytes(proto.SerializeToString())


def _with_fixed_shapes(content: bytes) -> onnx.ModelProto:
    """Works out the sizes that the tracer leaves to be computed in each run."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    with tempfile.TemporaryDirectory() as folder:
        options.optimized_model_filepath = f"{folder}/folded.onnx"
        onnxruntime.InferenceSession(content, options, providers=["CPUExecutionProvider"])
        proto = onnx.load(options.optimized_model_filepath)
    # ONNX Runtime lists its own operator sets, of which the basic level uses none.
    del proto.opset_import[:], proto.graph.value_info[:]
    proto.opset_import.add(domain="", version=OPSET)
    return onnx.shape_inference.infer_shapes(proto, strict_mode=True)


def check_against_engine(
    content: bytes, engine: Engine, pictures: list[Image], threshold: float
) -> int:
    """Checks that ONNX Runtime and the Engine agree on clear detections, and counts those."""
    session = onnxruntime.InferenceSession(content, providers=["CPUExecutionProvider"])
    described = described_model(session)
    agreeing: list[bool] = []
    compared = 0
    for picture in pictures:
        found = detect_once(session, picture, described)
        if found.is_capped:
            continue
        one_pass = 4 * max(picture.shape)  # as a tile, it holds the frame
        expected = engine.detect(picture, threshold, tile_width=one_pass)
        alike = (
            (pairwise_iou(found.xyxy, expected.xyxy) >= MIN_BOX_IOU)
            & (found.class_ids[:, None] == expected.class_ids)
            & (np.abs(found.scores[:, None] - expected.scores) <= MAX_SCORE_ERROR)
        )
        if found.masks is not None and expected.masks is not None:
            rows, columns = np.nonzero(alike)
            errors = np.abs(found.masks[rows] - expected.masks[columns]).mean(axis=(1, 2))
            learned = np.isfinite(expected.masks[columns, 0, 0])
            alike[rows, columns] = (errors <= MAX_MASK_ERROR) | ~learned
        agreeing += alike.any(axis=1)[found.scores > threshold + MAX_SCORE_ERROR].tolist()
        clear = expected.scores > threshold + MAX_SCORE_ERROR
        agreeing += alike.any(axis=0)[clear].tolist()
        compared += int(clear.sum())
    if agreeing and np.mean(agreeing) < MIN_AGREEING_SHARE:
        raise ModelError(
            f"In ONNX Runtime, only {np.mean(agreeing):.0%} of the detections match the Engine's, "
            "so nothing was written."
        )
    return compared
