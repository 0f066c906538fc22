"""What the Engine needs from a back end, and what those that resize on the CPU share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.resizing import letterbox
from aero_perception.core.stage_timer import end_stage
from aero_perception.inference.postprocessing import Candidates, to_detections


class Backend(Protocol):
    summary: str  # the device and the precision, for logs and reports

    def detect(self, image: Image, threshold: float, masks: bool = True) -> Detections:
        """Detects objects, and returns their boxes in the image's pixels."""

    def detect_each(
        self, images: Sequence[Image], threshold: float, masks: bool = True
    ) -> list[Detections]:
        """Detects objects in several images. A GPU takes those of one size as a batch."""


def in_source_pixels(found: Detections, scales: Floats, image: Image) -> Detections:
    corners = found.xyxy.reshape(-1, 2) / scales
    xyxy = np.minimum(np.maximum(corners, 0), image.shape[1::-1]).reshape(-1, 4)
    hints = None if found.hints is None else found.hints / np.array([*scales] * 2, np.float32)
    return replace(found, xyxy=xyxy, hints=hints)


class CanvasBackend(ABC):
    """Fits each image straight into the network's input."""

    def __init__(self, description: ModelDescription, canvas: Image, summary: str) -> None:
        self.description, self.canvas, self.summary = description, canvas, summary

    def detect(self, image: Image, threshold: float, masks: bool = True) -> Detections:
        scales = np.array(letterbox(image, self.canvas))
        end_stage("resize")
        found = self._find(threshold, scales * image.shape[1::-1], masks)
        found = in_source_pixels(found, scales, image)
        end_stage("merging")
        return found

    def detect_each(
        self, images: Sequence[Image], threshold: float, masks: bool = True
    ) -> list[Detections]:
        return [self.detect(image, threshold, masks) for image in images]

    @abstractmethod
    def _find(self, threshold: float, size_wh: Floats, masks: bool) -> Detections:
        """Detects in the canvas's pixels, of which the image covers `size_wh`."""


class SingleShotBackend(CanvasBackend):
    @abstractmethod
    def run(self, masks: bool = True) -> Candidates: ...

    def _find(self, threshold: float, size_wh: Floats, masks: bool) -> Detections:
        candidates = self.run(masks)
        end_stage("network")
        return to_detections(candidates, self.description, threshold, size_wh, masks)
