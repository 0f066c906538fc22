"""What depth, the mask and the picture say about some poses of one detection."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numba import njit

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.picking.fitting import alignment
from aero_perception.picking.fitting.alignment import TOLERANCE
from aero_perception.picking.fitting.patch import Patch
from aero_perception.shapes.part_model import PartModel

RIM_PIXELS = 2.0  # this near to a step in depth, a camera mixes both sides
# What a point costs that says nothing: more than one that agrees, or hiding would explain all.
HIDDEN_COST = 1.2
EDGE_WEIGHT, COLOUR_WEIGHT = 1.2, 1.2
ENOUGH_DEPTH = 0.6  # of the surface; with fewer readings, depth counts for less


@dataclass(frozen=True)
class Evidence:
    """A row for each pose. See alignment.py for the columns of the points."""

    patch: Patch
    models: list[PartModel]
    poses: Floats  # (K, 3, 4) of the shape frames
    outlines: Floats  # (K, N, columns)
    surfaces: Floats  # (K, M, columns)

    @classmethod
    def of(cls, patch: Patch, groups: list[tuple[PartModel, Floats]]) -> Evidence:
        """For some poses (K, 3, 4) of each of some parts."""
        models = [model for model, poses in groups for _ in poses]
        views = models[0].views
        outlines = np.empty((len(models), views.outlines.shape[1], alignment.OUTLINE_COLUMNS))
        surfaces = np.empty((len(models), views.surfaces.shape[1], alignment.SURFACE_COLUMNS))
        start = 0
        for model, poses in groups:
            rows, start = np.s_[start : start + len(poses)], start + len(poses)
            alignment.measure(model.views, patch.pixels, poses, outlines[rows], surfaces[rows])
        return cls(patch, models, np.concatenate([p for _, p in groups]), outlines, surfaces)

    def __getitem__(self, rows: Integers | list[int]) -> Evidence:
        models = [self.models[row] for row in rows]
        return Evidence(
            self.patch, models, self.poses[rows], self.outlines[rows], self.surfaces[rows]
        )

    @cached_property
    def hidden(self) -> Flags:
        """(K, N): the points of the outline that something lies over."""
        return self.outlines[..., alignment.HIDDEN] > 0

    @cached_property
    def facing(self) -> Floats:
        """(K, M): the cosine between each point's normal and the way to the camera."""
        return np.maximum(-self.surfaces[..., 3:6] @ self.patch.sight[:, 2], 0)

    @cached_property
    def depth_weights(self) -> Floats:
        """(K, M): how far each reading can be trusted, and 0 for a hole."""
        rim = RIM_PIXELS * self.patch.pixel_size
        inner = np.minimum(self.surfaces[..., alignment.MARGIN] / rim, 1)
        return self.facing * inner**2 * np.isfinite(self.surfaces[..., alignment.RESIDUAL])

    @cached_property
    def residuals(self) -> Floats:
        """(K, M): the deviations by which depth lies behind the part, and 0 for a hole."""
        metres = self.surfaces[..., alignment.RESIDUAL]
        return np.where(np.isfinite(metres), metres, 0) / self.patch.pixels.depth_deviation

    @cached_property
    def covered(self) -> Flags:
        """(K, M): the points of the surface that something else lies over."""
        # On a steep face, a small shift changes depth by much.
        return self.residuals * np.maximum(self.facing, 0.4) < -TOLERANCE

    @cached_property
    def mask_excess(self) -> Floats:
        """(K, L): the pixels by which each point of the mask's outline lies outside the part's."""
        excess = np.empty((len(self.poses), len(self.patch.mask_outline)))
        projected = self.patch.project(self.outlines)
        _distances_outside(projected, self.outlines, self.patch.mask_outline, excess)
        return excess

    @cached_property
    def box_excess(self) -> Floats:
        """(K, 4): the pixels by which each side of the detection's box lies outside the part's."""
        projected, box = self.patch.project(self.outlines), self.patch.box
        return np.hstack([projected.min(axis=1) - box[:2], box[2:] - projected.max(axis=1)])

    @cached_property
    def costs(self) -> Floats:
        """(K,): mean negative log-likelihoods, with heavy tails, summed over the cues."""
        pixels, outlines = self.patch.pixels, self.outlines
        by_depth = np.log1p(np.minimum((1.5 * self.residuals) ** 2, 60))
        another_part = self.covered & (self.surfaces[..., alignment.MASK_DISTANCE] > 0)
        by_depth[another_part] = 2 * HIDDEN_COST
        weights = self.depth_weights.sum(axis=1)
        lacking = np.maximum(ENOUGH_DEPTH * self.facing.sum(axis=1) - weights, 0)
        costs = (by_depth * self.depth_weights).sum(axis=1) + HIDDEN_COST * lacking
        costs /= weights + lacking + 1e-9

        off_mask = outlines[..., alignment.MASK_DISTANCE] / pixels.mask_deviation
        off_mask = off_mask if pixels.has_mask else np.maximum(off_mask, 0)
        by_outline = np.log1p(off_mask**2 / 2) - EDGE_WEIGHT * np.log(outlines[..., alignment.EDGE])
        by_outline += 0.5 * np.log1p(outlines[..., alignment.OFFSET] ** 2)
        by_outline -= COLOUR_WEIGHT * outlines[..., alignment.CONTRAST]
        costs += np.where(self.hidden, HIDDEN_COST, by_outline).mean(axis=1)
        costs += list(map(self.patch.opinion.cost, self.models, self.poses))
        if pixels.has_mask:
            excess = np.maximum(self.mask_excess, 0) / pixels.mask_deviation
            return costs + np.log1p(excess**2 / 2).mean(axis=1)
        return costs + 0.3 * np.log1p((self.box_excess / pixels.mask_deviation) ** 2 / 4).mean(1)


@njit(cache=True, nogil=True, fastmath=True)
def _distances_outside(projected: Floats, outlines: Floats, points: Floats, found: Floats) -> None:
    """Of each point from each outline, along the normal at the outline's nearest point."""
    for row in range(len(projected)):
        for point in range(len(points)):
            nearest, least = 0, 1e18
            for other in range(projected.shape[1]):
                x = points[point, 0] - projected[row, other, 0]
                y = points[point, 1] - projected[row, other, 1]
                if x * x + y * y < least:
                    nearest, least = other, x * x + y * y
            x = points[point, 0] - projected[row, nearest, 0]
            y = points[point, 1] - projected[row, nearest, 1]
            across, down = outlines[row, nearest, 3], outlines[row, nearest, 4]
            # The mask's points are the centres of its outermost pixels.
            found[row, point] = (x * across + y * down) / (math.hypot(across, down) + 1e-9) + 0.5
