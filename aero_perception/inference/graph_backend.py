"""Runs batches of fixed shape in half precision, on any device: the CUDA back end but its capture.

The device resizes the frames and runs the network. The boxes are merged on the host, by the same
code as for the CPU: that takes less time than the hundreds of small kernels that a GPU would need.
"""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

import numpy as np
import torch
from torch import Tensor

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.detections import Detections
from aero_perception.core.familiarity import Familiarity
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.resizing import fitted_size
from aero_perception.core.stage_timer import end_stage
from aero_perception.inference.backend import in_source_pixels
from aero_perception.inference.postprocessing import Candidates, to_detections, with_masks
from aero_perception.inference.region_merging import Regions, merge_regions, with_novelty
from aero_perception.inference.whole_frame import letterboxed
from aero_perception.models.architectures import Network
from aero_perception.models.deployable import Deployable
from aero_perception.models.fusing import fused
from aero_perception.models.rcnn.fixed_shapes import FixedRcnn
from aero_perception.models.ssd import Ssd

BATCH_SIZES = (1, 2, 4, 6, 8)  # each needs a graph of its own, so other counts are padded
KEPT_RUNNERS = 12  # each holds a batch's worth of memory
SAME_BOX_IOU = 0.9

Compute = Callable[[Tensor], dict[str, Tensor]]  # from (B, H, W, 3) uint8 to outputs by name
Runner = Callable[[Sequence[Image]], dict[str, Floats]]  # the next run may overwrite the arrays


class GraphBackend:
    def __init__(
        self, network: Network, description: ModelDescription, device: str = "cpu"
    ) -> None:
        self.summary = "PyTorch float16"
        self.description, self._device = description, device
        self.familiarity: Familiarity | None = None  # with it, detections have a novelty
        self._runners: OrderedDict[object, Runner] = OrderedDict()
        self.model: Deployable | FixedRcnn
        if isinstance(network, Ssd):
            self.model = Deployable(fused(network), description.input_wh)
            self.model.network.half().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        else:
            self.model = FixedRcnn(fused(network), description, torch.float16)
        self.model.requires_grad_(False).to(device)

    def detect(self, image: Image, threshold: float, masks: bool = True) -> Detections:
        return self.detect_each([image], threshold, masks)[0]

    def detect_each(
        self, images: Sequence[Image], threshold: float, masks: bool = True
    ) -> list[Detections]:
        results, masks = [], masks and bool(self.description.mask_classes)
        for image, outputs in zip(images, self.outputs(images, masks), strict=True):
            end_stage("network")
            source_wh = image.shape[1], image.shape[0]
            size_wh = np.array(fitted_size(source_wh, self.description.input_wh))
            if self.description.two_stage:
                found = self._merged_regions(outputs, threshold)
            else:
                candidates = Candidates(**outputs)
                found = to_detections(candidates, self.description, threshold, size_wh, masks)
            results.append(in_source_pixels(found, size_wh / source_wh, image))
            end_stage("merging")
        return results

    def outputs(self, images: Sequence[Image], masks: bool) -> Iterator[dict[str, Floats]]:
        """The network's outputs for each image. They hold until the next are asked for."""
        for shape, group in groupby(images, lambda image: image.shape):
            alike = list(group)
            for first in range(0, len(alike), BATCH_SIZES[-1]):
                batch = alike[first : first + BATCH_SIZES[-1]]
                size = next(size for size in BATCH_SIZES if size >= len(batch))
                arrays = self._runner((size, *shape), masks)(batch)
                for row in range(len(batch)):
                    yield {name: array[row] for name, array in arrays.items()}

    def computation(self, source_wh: tuple[int, int], masks: bool) -> Compute:
        """All that the device does. No shape in it depends on the pictures."""
        model, input_wh = self.model, self.description.input_wh
        size_wh = fitted_size(source_wh, input_wh)
        limits = torch.tensor([(0, 0) * 2, size_wh * 2], dtype=torch.float32, device=self._device)

        def compute(pixels: Tensor) -> dict[str, Tensor]:
            if source_wh != input_wh:
                pixels = letterboxed(pixels, size_wh, input_wh)
            if isinstance(model, FixedRcnn):
                return model(pixels, size_wh, limits, masks)
            return dict(zip(Candidates._fields, model.compact(pixels, masks), strict=False))

        return compute

    def _runner(self, shape: tuple[int, ...], masks: bool) -> Runner:
        if (key := (shape, masks)) not in self._runners:
            if len(self._runners) == KEPT_RUNNERS:
                self._runners.popitem(last=False)
            compute = self.computation((shape[2], shape[1]), masks)
            self._runners[key] = self._new_runner(compute, shape)
        self._runners.move_to_end(key)
        return self._runners[key]

    def _new_runner(self, compute: Compute, shape: tuple[int, ...]) -> Runner:
        return partial(_run_directly, compute, self._device)

    def _merged_regions(self, outputs: dict[str, Floats], threshold: float) -> Detections:
        used = outputs["proposal_scores"] > 0
        judged = (outputs[name][used] if name in outputs else None for name in Regions._fields)
        found = merge_regions(Regions._make(judged), self.description).at_threshold(threshold)
        if "masks" in outputs:
            overlaps = pairwise_iou(found.xyxy, outputs["mask_xyxy"])
            masks = outputs["masks"][overlaps.argmax(axis=1)].astype(np.float32)
            masks[overlaps.max(axis=1) < SAME_BOX_IOU] = np.nan
            found = with_masks(found, masks, self.description)
        if self.familiarity is None:
            return found
        return with_novelty(
            found, self.familiarity.distances(outputs["appearance"]), self.description
        )


def _run_directly(compute: Compute, device: str, images: Sequence[Image]) -> dict[str, Floats]:
    outputs = compute(torch.from_numpy(np.stack(images)).to(device))
    return {name: output.contiguous().cpu().numpy() for name, output in outputs.items()}
