"""A two-stage detector on the CPU, with no torch in the process."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np
import openvino
import safetensors.numpy
from safetensors import SafetensorError

from aero_perception.core import familiarity, region_layout
from aero_perception.core.arrays import Floats
from aero_perception.core.errors import ModelError
from aero_perception.core.masks import MASK_SIDE
from aero_perception.core.model_folder import WEIGHTS_FILE, ModelDescription, read_model_file
from aero_perception.core.region_layout import Anchors
from aero_perception.core.stage_timer import end_stage
from aero_perception.inference import region_heads
from aero_perception.inference.openvino_backend import Int8Graph, as_function
from aero_perception.inference.region_merging import Regions, TwoStageBackend
from aero_perception.inference.region_pooling import appearance, pool_regions
from aero_perception.inference.suppression import find_clusters


class OpenVinoRegions(TwoStageBackend):
    def __init__(self, folder: Path, description: ModelDescription, threads: int | None) -> None:
        self._graph = graph = Int8Graph(folder, description, threads)
        super().__init__(description, graph.canvas, f"{graph.summary}, with float heads")
        self._layout = layout = region_layout.LAYOUTS[description.preset]
        self._anchors = _placed(layout.anchors, description.input_wh)
        trunk_strides = familiarity.STRIDES[: 1 if description.novelty_limit is None else None]
        maps = [
            _map_size(description.input_wh, each)
            for each in (*trunk_strides, *layout.anchors.strides)
        ]
        graph.require_outputs([(len(self._anchors), 1), (len(self._anchors), 4), *maps], axes=2)
        self._trunk_count, channels = (
            len(trunk_strides),
            [shape[2] for shape in graph.output_shapes[2:]],
        )
        self._trunk_maps: list[Floats] = []
        self._maps: list[Floats] = []
        self.familiarity = familiarity.load_familiarity(folder, description, channels)
        try:
            weights = safetensors.numpy.load(read_model_file(folder, WEIGHTS_FILE, description))
            self._build_heads(weights, channels[-1], channels[0], threads)
            self._warm_up()
        except (SafetensorError, KeyError, ValueError, RuntimeError) as error:
            raise ModelError(
                f"{folder / WEIGHTS_FILE} does not fit the described network."
            ) from error

    def _build_heads(
        self, weights: dict[str, Floats], channels: int, detail_channels: int, threads: int | None
    ) -> None:
        paper = self.description.preset == "paper"
        names = ["damage_stage"] * self.description.progressive + ["class_stage"]
        stages = [
            region_heads.box_stage(region_heads.Layers(weights, name), channels, paper=paper)
            for name in names
        ]
        self._stages = [as_function(stage, threads) for stage in stages]
        self._mask_head: Callable[..., list[Floats]] | None = None
        if self.description.mask_classes:
            layers = region_heads.Layers(weights, "mask_head")
            head: openvino.Model = (
                region_heads.paper_mask_head(layers, channels)
                if paper
                else region_heads.slim_mask_head(layers, channels, detail_channels)
            )
            self._mask_head = as_function(head, threads)

    def _warm_up(self) -> None:
        size_wh = np.array(self.description.input_wh)
        if self._judge(size_wh).class_scores.shape[1] != len(self.description.class_names):
            raise ValueError("It has other classes.")
        if self.familiarity:
            self._appearance(size_wh)

    def _judge(self, size_wh: Floats) -> Regions:
        logits, offsets, *maps = self._graph.run()
        self._trunk_maps, self._maps = maps[: self._trunk_count], maps[self._trunk_count :]
        end_stage("network")
        limits = np.array([*size_wh] * 2, np.float32)
        xyxy, proposal_scores = self._proposals(logits[:, 0], offsets, limits)
        verdicts = []
        for stage in self._stages:
            pooled = pool_regions(self._maps, xyxy, self._layout.box_pooling)
            scores, offsets = stage(pooled.reshape(len(xyxy), np.prod(pooled.shape[1:])))
            centred = np.hstack([(xyxy[:, :2] + xyxy[:, 2:]) / 2, xyxy[:, 2:] - xyxy[:, :2]])
            xyxy = _decoded(offsets, centred, region_layout.REFINEMENT, limits)
            verdicts.append(scores[:, 1:])
        damage = verdicts[0][:, 0] if self.description.progressive else None
        return Regions(xyxy, proposal_scores, damage, verdicts[-1])

    def _proposals(self, logits: Floats, offsets: Floats, limits: Floats) -> tuple[Floats, Floats]:
        count, order = self._layout.proposals, np.argsort(-logits)
        wanted = region_layout.CANDIDATES_A_PROPOSAL * count
        # Boxes in the canvas's padding are clipped away. If the best are not, decode no others.
        for rows in (order[: 2 * wanted], order):
            xyxy = _decoded(offsets[rows], self._anchors[rows], self._layout.anchors, limits)
            sides = np.minimum(xyxy[:, 2] - xyxy[:, 0], xyxy[:, 3] - xyxy[:, 1])
            usable = np.flatnonzero(sides >= region_layout.MIN_PROPOSAL_SIDE)[:wanted]
            if len(usable) == wanted:
                break
        kept = usable[find_clusters(xyxy[usable], region_layout.PROPOSAL_IOU, max_tops=count).tops]
        return xyxy[kept], 0.5 + 0.5 * np.tanh(logits[rows[kept]] / 2)

    def _outline(self, xyxy: Floats) -> Floats:
        assert self._mask_head is not None
        inputs = [pool_regions(self._maps, xyxy, self._layout.mask_pooling)]
        if self.description.preset == "fast":
            inputs.append(pool_regions(self._trunk_maps, xyxy, region_layout.DETAIL_POOLING))
        masks = np.empty((len(xyxy), MASK_SIDE, MASK_SIDE), np.float32)
        for row, mask in enumerate(masks):
            mask[:] = self._mask_head(*(each[row : row + 1] for each in inputs))[0][0, 0]
        return masks

    def _appearance(self, size_wh: Floats) -> Floats:
        return appearance(self._trunk_maps, size_wh.tolist())


def _map_size(input_wh: tuple[int, int], stride: float) -> tuple[int, int]:
    return int(-(-input_wh[1] // stride)), int(-(-input_wh[0] // stride))


def _placed(anchors: Anchors, input_wh: tuple[int, int]) -> Floats:
    """The anchors, as `AnchorLayout.place` gives them in torch."""
    levels = []
    for stride, shapes in zip(anchors.strides, anchors.shapes, strict=True):
        y, x, shape = np.indices((*_map_size(input_wh, stride), len(shapes))).reshape(3, -1)
        levels.append(
            np.column_stack([(x + 0.5) * stride, (y + 0.5) * stride, np.array(shapes)[shape]])
        )
    return np.concatenate(levels, dtype=np.float32)


def _decoded(offsets: Floats, centred: Floats, scales: Anchors, limits: Floats) -> Floats:
    """Decodes boxes as `AnchorLayout.decode` does in torch, and clips them."""
    centres = centred[:, :2] + offsets[:, :2] * scales.centre_variance * centred[:, 2:]
    log_growth = np.minimum(offsets[:, 2:] * scales.size_variance, region_layout.MAX_LOG_GROWTH)
    halves = centred[:, 2:] / 2 * np.exp(log_growth)
    return np.minimum(np.maximum(np.hstack([centres - halves, centres + halves]), 0), limits)
