"""Runs `WholeFrame` in half precision, on any device: all of the CUDA back end but the capture."""

from collections import OrderedDict

import numpy as np
import torch
from torch import Tensor

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.detections import Detections
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.stage_timer import end_stage
from aero_perception.inference.backend import in_source_pixels
from aero_perception.inference.postprocessing import (
    Candidates,
    to_detections,
    with_masks,
    with_traits,
)
from aero_perception.inference.whole_frame import WholeFrame
from aero_perception.models.deployable import Deployable
from aero_perception.models.folding import folded
from aero_perception.models.ssd import Ssd

KEPT_SIZES = 6  # each holds a frame's worth of memory; a closer look needs up to four


class FrameRunner:
    """Runs frames of one size."""

    def __init__(self, frame: WholeFrame) -> None:
        self.frame = frame
        self._candidates: list[Tensor] = []
        self._masks = torch.empty(0)

    def run(self, image: Image, threshold: float) -> Floats:
        """A row a detection: xyxy, score, class, whether the frame is complete, and the traits."""
        device = self.frame.limits.device
        pixels = torch.from_numpy(image.copy())[None].to(device)
        return self._compute(pixels, torch.tensor(float(threshold), device=device)).cpu().numpy()

    def candidates(self) -> Candidates:
        """Those of the last run. They stay on the device unless this is called."""
        return Candidates(*(part.cpu().numpy() for part in self._candidates))

    def masks(self, count: int) -> Floats:
        """Those of the last run's first rows. They too stay on the device until then."""
        return self._masks[:count].cpu().numpy()

    @torch.no_grad()
    def _compute(self, pixels: Tensor, threshold: Tensor) -> Tensor:
        merged, self._masks, self._candidates = self.frame(pixels, threshold)
        columns = merged.scores, merged.class_ids, merged.complete.expand_as(merged.scores)
        return torch.column_stack([merged.xyxy, *(each.float() for each in columns), merged.traits])


class GraphBackend:
    def __init__(self, network: Ssd, description: ModelDescription) -> None:
        self.summary = "PyTorch float16"
        self._description = description
        self.model = Deployable(folded(network), description.input_wh)
        self.model.network.half().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._runners: OrderedDict[tuple[int, int], FrameRunner] = OrderedDict()

    def detect(self, image: Image, threshold: float, masks: bool = True) -> Detections:
        runner = self.runner_for(image)
        rows = runner.run(image, threshold)
        end_stage("network")
        if rows[0, 6]:
            rows = rows[rows[:, 4] > 0]
            class_ids = rows[:, 5].astype(np.int64)
            found = with_traits(rows[:, :4], rows[:, 4], class_ids, rows[:, 7:], self._description)
            if masks and self._description.mask_classes:
                found = with_masks(found, runner.masks(len(found)), self._description)
        else:  # Too full for fixed shapes, which costs time and no detection.
            size_wh = np.array(runner.frame.fitted_wh)
            candidates = runner.candidates()
            found = to_detections(candidates, self._description, threshold, size_wh, masks)
            found = in_source_pixels(found, size_wh / image.shape[1::-1], image)
        end_stage("merging")
        return found

    def runner_for(self, image: Image) -> FrameRunner:
        size_wh = image.shape[1], image.shape[0]
        if size_wh not in self._runners:
            if len(self._runners) == KEPT_SIZES:
                self._runners.popitem(last=False)
            frame = WholeFrame(self.model, self._description, size_wh)
            self._runners[size_wh] = self._new_runner(frame, image)
        self._runners.move_to_end(size_wh)
        return self._runners[size_wh]

    def _new_runner(self, frame: WholeFrame, image: Image) -> FrameRunner:
        return FrameRunner(frame)
