"""Rewrites a network for a GPU, where the number of kernels decides a frame's time."""

from __future__ import annotations

import operator
from typing import TypeVar

import torch
from torch import Tensor, fx, nn
from torch.nn import functional

from aero_perception.models.folding import folded
from aero_perception.models.fusion import PyramidFusion
from aero_perception.models.heads import HeadOutput, SharedHead
from aero_perception.models.rcnn.carafe import Carafe, WindowedCarafe
from aero_perception.models.rcnn.network import Rcnn
from aero_perception.models.ssd import Ssd

Network = TypeVar("Network", Ssd, Rcnn)

CHANNEL_STEP = 8  # tensor cores take channels in such groups


class ConvRelu(nn.Module):
    """A convolution, an optional shortcut and a ReLU, which cuDNN runs as one kernel."""

    def __init__(self, conv: nn.Conv2d) -> None:
        super().__init__()
        self.conv = conv

    def forward(self, features: Tensor, shortcut: Tensor | None = None) -> Tensor:
        conv = self.conv
        if not features.is_cuda:
            return (conv(features) if shortcut is None else conv(features) + shortcut).relu()
        settings = conv.bias, conv.stride, conv.padding, conv.dilation, conv.groups
        if shortcut is None:
            return torch.cudnn_convolution_relu(features, conv.weight, *settings)  # type: ignore[arg-type]
        return torch.cudnn_convolution_add_relu(features, conv.weight, shortcut, 1, *settings)  # type: ignore[arg-type]


class Pointwise(nn.Module):
    """A 1x1 convolution as a matrix product, which adds its bias in the same kernel."""

    def __init__(self, conv: nn.Conv2d) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(conv.weight.detach().flatten(1)), conv.bias

    def forward(self, features: Tensor) -> Tensor:
        cells = features.permute(0, 2, 3, 1)
        rows = functional.linear(cells.flatten(0, 2), self.weight, self.bias)
        return rows.unflatten(0, cells.shape[:3]).permute(0, 3, 1, 2)


class MergedHead(nn.Module):
    """A folded `SharedHead` whose predictors on all maps are one matrix product."""

    def __init__(self, head: SharedHead) -> None:
        super().__init__()
        self.towers = nn.ModuleList(_fused(nn.Sequential(one, nn.ReLU())) for one in head.per_level)
        last, self._boxes = head.predictor, head.predictor.boxes_per_cell
        convs = last.classes, last.offsets, last.traits, last.footprints, last.kernels
        self._columns = [0 if conv is None else conv.out_channels // self._boxes for conv in convs]

        def by_box(name: str) -> Tensor:
            parts = [getattr(conv, name).detach() for conv in convs if conv is not None]
            rows = torch.cat(
                [each.reshape(self._boxes, len(each) // self._boxes, -1) for each in parts], 1
            )
            return functional.pad(rows, (0, 0, 0, -rows.shape[1] % CHANNEL_STEP)).flatten(0, 1)

        self.weight, self.bias = nn.Parameter(by_box("weight")), nn.Parameter(by_box("bias")[:, 0])

    def forward(self, maps: list[Tensor]) -> HeadOutput:
        towers = (tower(features) for tower, features in zip(self.towers, maps, strict=True))
        cells = torch.cat([each.permute(0, 2, 3, 1).flatten(1, 2) for each in towers], dim=1)
        rows = functional.linear(cells, self.weight, self.bias)
        rows = rows.view(len(cells), cells.shape[1] * self._boxes, -1)
        return HeadOutput(*rows[..., : sum(self._columns)].split(self._columns, dim=-1))


def fused(network: Network) -> Network:
    """A copy that computes the same with fewer kernels. It cannot be trained or stored."""
    network = folded(network)
    for parent in list(network.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, Carafe):
                setattr(parent, name, WindowedCarafe.of(child))
            elif isinstance(child, SharedHead):
                setattr(parent, name, MergedHead(child))
    for name, child in list(network.named_children()):
        if name in ("trunk", "mask_features") or isinstance(child, PyramidFusion):
            setattr(network, name, _fused(child))
    if isinstance(network, Ssd):
        network.extras = nn.ModuleList(_fused(extra) for extra in network.extras)
    return network.eval()


def is_fusable(conv: nn.Conv2d) -> bool:
    """Whether cuDNN has a fused kernel for it, as it has for dense convolutions."""
    return conv.groups == 1


def is_pointwise(conv: nn.Conv2d) -> bool:
    return (conv.kernel_size, conv.stride, conv.padding, conv.groups) == ((1, 1), (1, 1), (0, 0), 1)


class _Tracer(fx.Tracer):
    def is_leaf_module(self, m: nn.Module, module_qualified_name: str) -> bool:
        return isinstance(m, Carafe) or super().is_leaf_module(m, module_qualified_name)


def _fused(module: nn.Module) -> fx.GraphModule:
    traced = fx.GraphModule(module, _Tracer().trace(module))
    graph = traced.graph

    def layer(node: fx.Node) -> nn.Module | None:
        return traced.get_submodule(str(node.target)) if node.op == "call_module" else None

    for node in list(graph.nodes):
        if isinstance(layer(node), nn.Identity):
            node.replace_all_uses_with(node.all_input_nodes[0])
            graph.erase_node(node)
    for relu in list(graph.nodes):
        if relu.target is not functional.relu and not isinstance(layer(relu), nn.ReLU):
            continue
        total = relu.all_input_nodes[0]
        terms = total.all_input_nodes if total.target is operator.add else [total]
        for term in terms:
            conv = layer(term)
            is_private = len(term.users) == len(total.users) == 1
            if isinstance(conv, nn.Conv2d) and is_fusable(conv) and is_private:
                traced.add_submodule(f"fused_{term.name}", ConvRelu(conv))
                inputs = term.args[0], *(other for other in terms if other is not term)
                with graph.inserting_before(relu):
                    relu.replace_all_uses_with(graph.call_module(f"fused_{term.name}", inputs))
                for node in dict.fromkeys([relu, total, term]):
                    graph.erase_node(node)
                break
    for node in graph.nodes:
        if isinstance(conv := layer(node), nn.Conv2d) and is_pointwise(conv):
            traced.add_submodule(f"pointwise_{node.name}", Pointwise(conv))
            node.target = f"pointwise_{node.name}"
    traced.delete_all_unused_submodules()
    traced.recompile()
    return traced
