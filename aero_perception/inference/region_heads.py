"""A two-stage detector's box stages and mask head as OpenVINO graphs, made from its stored weights.

They are the layers of models.rcnn, which the tests hold them to. Each takes pooled regions with
their channels last.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
import openvino
from openvino import Node
from openvino import opset13 as ops

from aero_perception.core.arrays import Floats
from aero_perception.core.masks import MASK_SIDE
from aero_perception.core.region_layout import NORM_GROUPS, POOLED_SIDE

EPSILON = 1e-5  # of torch's norms


class Layers:
    """The stored layers whose names start with `prefix`."""

    def __init__(self, weights: Mapping[str, Floats], prefix: str) -> None:
        self._weights, self._prefix = weights, prefix

    def array(self, name: str, kind: str = "weight") -> Floats:
        return self._weights[f"{self._prefix}.{name}.{kind}"].astype(np.float32)

    def linear(self, features: Node, name: str, weight: Floats | None = None) -> Node:
        weight = self.array(name) if weight is None else weight
        return ops.matmul(features, weight, False, True) + self.array(name, "bias")

    def conv(self, features: Node, name: str, *, bias: bool = True) -> Node:
        kernel = self.array(name)
        padding = [kernel.shape[2] // 2] * 2
        result = ops.convolution(features, kernel, [1, 1], padding, padding, [1, 1])
        return result + self.array(name, "bias").reshape(1, -1, 1, 1) if bias else result

    def layer_norm(self, features: Node, name: str) -> Node:
        standard = ops.mvn(features, np.array([1]), True, EPSILON, "inside_sqrt")
        return standard * self.array(name) + self.array(name, "bias")

    def group_norm(self, features: Node, name: str) -> Node:
        scale, bias = self.array(name), self.array(name, "bias")
        return ops.group_normalization(features, scale, bias, NORM_GROUPS, EPSILON)


def box_stage(layers: Layers, channels: int, *, paper: bool) -> openvino.Model:
    """From (N, side * side * channels) to the classes' probabilities, and the boxes' offsets."""
    names = ("body.fc6", "body.fc7") if paper else ("body.1", "body.4")
    first = layers.array(names[0])
    first = first.reshape(len(first), channels, POOLED_SIDE**2).swapaxes(1, 2).reshape(first.shape)
    pooled = ops.parameter([-1, channels * POOLED_SIDE**2], np.float32)
    features: Node = pooled
    for name, weight, norm in zip(names, (first, None), ("body.2", "body.5"), strict=True):
        features = layers.linear(features, name, weight)
        features = ops.relu(features if paper else layers.layer_norm(features, norm))
    scores = ops.softmax(layers.linear(features, "classes"), 1)
    return openvino.Model([scores, layers.linear(features, "offsets")], [pooled])


def slim_mask_head(layers: Layers, channels: int, detail_channels: int) -> openvino.Model:
    """From one region of the pyramid and of the trunk's finest map, to its probabilities."""
    coarse, shape = _region(MASK_SIDE // 2, channels)
    fine, detail = _region(MASK_SIDE, detail_channels)

    def layer(features: Node, name: str, index: int) -> Node:
        features = layers.conv(features, f"{name}.{index}", bias=False)
        return ops.relu(layers.group_norm(features, f"{name}.{index + 1}"))

    for index in (0, 3, 6):
        shape = layer(shape, "shape", index)
    shape = ops.depth_to_space(layers.conv(shape, "shape.9"), "depth_first", 2)
    # Pooling before this 1x1 convolution gives the same, and spares the rest of the map.
    edge = layer(ops.relu(shape + layers.conv(detail, "detail")), "edge", 1)
    return openvino.Model([ops.sigmoid(layers.conv(edge, "edge.4"))], [coarse, fine])


def paper_mask_head(layers: Layers, channels: int) -> openvino.Model:
    pooled, features = _region(MASK_SIDE // 2, channels)
    for index in range(4):
        features = ops.relu(layers.conv(features, f"body.0.{index}.0"))
    doubling = "body.1.conv5_mask"
    features = ops.convolution_backprop_data(features, layers.array(doubling), [2, 2])
    features = ops.relu(features + layers.array(doubling, "bias").reshape(1, -1, 1, 1))
    return openvino.Model([ops.sigmoid(layers.conv(features, "body.1.mask_fcn_logits"))], [pooled])


def _region(side: int, channels: int) -> tuple[openvino.op.Parameter, Node]:
    """An input, and the same with its channels first."""
    pooled = ops.parameter([1, side, side, channels], np.float32)
    return pooled, ops.transpose(pooled, np.array([0, 3, 1, 2]))
