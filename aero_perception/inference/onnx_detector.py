"""Runs a file from `aero export` with the Engine's adaptive tiling, without torch or OpenVINO."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from aero_perception.core.arrays import Image
from aero_perception.core.detections import Detections
from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.resizing import letterbox
from aero_perception.inference.adaptive_tiling import AdaptiveTiling
from aero_perception.inference.backend import in_source_pixels
from aero_perception.inference.postprocessing import with_masks, with_traits

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

MODEL_KEY = "model"  # in the file's metadata: the content of model.json


class OnnxDetector:
    """Takes frames of any size. How many passes a frame needs cannot be fixed in a graph."""

    def __init__(self, session: InferenceSession) -> None:
        self._session, self.description = session, described_model(session)
        self.threshold = float(session.get_modelmeta().custom_metadata_map["threshold"])
        self._canvas = np.zeros((*self.description.input_wh[::-1], 3), np.uint8)
        if tuple(session.get_inputs()[0].shape[1:]) != self._canvas.shape:
            raise ModelError("The file takes one camera's frames. Export it without --frame-size.")
        self._tiling = AdaptiveTiling(self.description)

    def detect(self, image: Image) -> Detections:
        """Finds objects in a uint8 BGR image."""
        if self.description.looks_closer:
            return self._tiling.detect(self._detect_view, image, self.threshold)
        return self._detect_view(image, self.threshold)

    def _detect_view(self, image: Image, threshold: float) -> Detections:
        scales = np.array(letterbox(image, self._canvas))
        found = detect_once(self._session, self._canvas, self.description)
        found = in_source_pixels(found, scales, image)
        # The graph does not know where the image ends and the padding begins.
        has_area = ((found.xyxy[:, 2:] - found.xyxy[:, :2]) * scales >= 1).all(axis=1)
        return found[has_area].at_threshold(threshold)


def described_model(session: InferenceSession) -> ModelDescription:
    metadata = session.get_modelmeta().custom_metadata_map
    if MODEL_KEY not in metadata:
        raise ModelError("The file does not describe its model. Write it again with `aero export`.")
    return ModelDescription.model_validate_json(metadata[MODEL_KEY])


def detect_once(session: InferenceSession, image: Image, model: ModelDescription) -> Detections:
    """Runs the file on an image of its own size.

    The result is capped if it overfills the shapes.
    """
    xyxy, scores, class_ids, traits, count, complete, *masks = session.run(
        None, {"image": image[None]}
    )
    used = slice(int(count))
    found = with_traits(
        xyxy[used], scores[used], class_ids[used].astype(np.int64), traits[used], model
    )
    if masks:
        found = with_masks(found, masks[0][used], model)
    return replace(found, is_capped=not complete)
