"""Fits the scores of regions, on frames that the network did not learn from."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
import torch
from torch import nn

from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.segmenter_folder import FEATURE_COUNT, RegionScorer
from aero_perception.core.segmenter_maps import STRIDE
from aero_perception.data.segmenter_frames import InstanceFrame
from aero_perception.inference.segmenter import SegmenterEngine
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.depth_errors import with_depth_errors
from aero_perception.media.stored_frames import StoredFrame
from aero_perception.picking.proposals.grouping import Candidates, group

MATCHING_IOU, WELL_VISIBLE = 0.75, 0.7
HIDDEN_UNITS, WEIGHT_PENALTY, ITERATIONS = 12, 0.5, 200


def fit_scorer(engine: SegmenterEngine, frames: Iterable[StoredFrame]) -> RegionScorer:
    """Fits the regions' scorer, showing each frame with each kind of depth camera."""
    rng, features, truth = np.random.default_rng(0), [], []
    for frame in frames:
        objects = InstanceFrame.of(frame)
        for camera in DepthCamera:
            metal = objects.metal[objects.instances]
            depth = with_depth_errors(rng, frame.depth, frame.intrinsics, metal, camera)
            regions = group(engine.predict(frame.image, depth, frame.intrinsics[0, 0]))
            features.append(regions.features)
            truth.append(_is_an_object(regions, objects))
    return _fitted(np.concatenate(features), np.concatenate(truth))


def _is_an_object(regions: Candidates, frame: InstanceFrame) -> Flags:
    labels = regions.labels.repeat(STRIDE, axis=0).repeat(STRIDE, axis=1)
    instances = frame.instances[: labels.shape[0], : labels.shape[1]]
    shape = regions.members.shape[1], len(frame.visibility)
    pairs = np.ravel_multi_index((labels.ravel(), instances.ravel()), shape)
    table = np.bincount(pairs, minlength=shape[0] * shape[1]).reshape(shape)
    shared = regions.members @ table
    overlaps = shared / (shared.sum(axis=1, keepdims=True) + table.sum(axis=0) - shared)
    return ((overlaps >= MATCHING_IOU) & (frame.visibility >= WELL_VISIBLE)).max(axis=1)


def _fitted(features: Floats, truth: Flags) -> RegionScorer:
    torch.manual_seed(0)
    layers = nn.Linear(FEATURE_COUNT, HIDDEN_UNITS), nn.Linear(HIDDEN_UNITS, 1)
    model = nn.Sequential(layers[0], nn.Tanh(), layers[1])
    inputs, targets = (torch.tensor(each, dtype=torch.float32) for each in (features, truth))
    optimizer = torch.optim.LBFGS(
        model.parameters(), max_iter=ITERATIONS, line_search_fn="strong_wolfe"
    )

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        total = nn.BCEWithLogitsLoss(reduction="sum")(model(inputs)[:, 0], targets)
        total = total + WEIGHT_PENALTY * sum(layer.weight.square().sum() for layer in layers)
        total.backward()
        return total

    optimizer.step(loss)
    hidden, output = (
        torch.column_stack([layer.weight, layer.bias]).detach().double().round(decimals=4).tolist()
        for layer in layers
    )
    return RegionScorer(hidden=tuple(hidden), output=output[0])
