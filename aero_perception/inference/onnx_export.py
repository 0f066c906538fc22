"""Writes a single-shot model as one ONNX file, from the frame's bytes to merged boxes."""

from __future__ import annotations

import json
import logging
import warnings
from pathlib import Path

import cv2
import numpy as np
import onnxruntime
import torch
from torch import Tensor, nn

from aero_perception.core.arrays import Image
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import APPROACH_FOLDER, SAMPLE_IMAGES
from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import ModelDescription
from aero_perception.inference.engine import Engine
from aero_perception.inference.whole_frame import WholeFrame
from aero_perception.models.architectures import load_network
from aero_perception.models.deployable import Deployable
from aero_perception.models.folding import folded
from aero_perception.models.ssd import Ssd

OPSET = 18
OUTPUTS = ["boxes", "scores", "class_ids", "traits", "count", "complete"]
# The graph resizes in floats, and the Engine rounds to bytes.
MAX_SCORE_ERROR, MIN_BOX_IOU = 0.05, 0.8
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
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # about the exporter's own insides
        program = torch.onnx.export(
            exported,
            (example,),
            input_names=["image"],
            output_names=OUTPUTS + ["masks"] * bool(model.mask_classes),
            opset_version=OPSET,
            dynamo=True,
            verbose=False,
        )
    assert program is not None
    proto = program.model_proto
    for entry in (*proto.graph.node, *proto.graph.value_info):
        del entry.metadata_props[:]  # stack traces, with this machine's paths
    learned = {"class_names"} | {key for key, _ in model if key.endswith("_classes")}
    for key, value in (model.model_dump(include=learned) | {"threshold": threshold}).items():
        proto.metadata_props.add(key=key, value=json.dumps(value))
    return bytes(proto.SerializeToString())


def check_against_engine(
    content: bytes, engine: Engine, pictures: list[Image], threshold: float
) -> int:
    """What either finds clearly, the other must find too."""
    session = onnxruntime.InferenceSession(content, providers=["CPUExecutionProvider"])
    agreeing: list[bool] = []
    compared = 0
    for picture in pictures:
        xyxy, scores, class_ids, _, count, complete = session.run(OUTPUTS, {"image": picture[None]})
        if not complete:
            continue
        one_pass = 4 * max(picture.shape)  # as a tile, it holds the frame
        expected = engine.detect(picture, threshold, tile_width=one_pass, masks=False)
        alike = (
            (pairwise_iou(xyxy[:count], expected.xyxy) >= MIN_BOX_IOU)
            & (class_ids[:count, None] == expected.class_ids)
            & (np.abs(scores[:count, None] - expected.scores) <= MAX_SCORE_ERROR)
        )
        agreeing += alike.any(axis=1)[scores[:count] > threshold + MAX_SCORE_ERROR].tolist()
        clear = expected.scores > threshold + MAX_SCORE_ERROR
        agreeing += alike.any(axis=0)[clear].tolist()
        compared += int(clear.sum())
    if agreeing and np.mean(agreeing) < MIN_AGREEING_SHARE:
        raise ModelError(
            f"In ONNX Runtime, only {np.mean(agreeing):.0%} of the detections match the Engine's, "
            "so nothing was written."
        )
    return compared
