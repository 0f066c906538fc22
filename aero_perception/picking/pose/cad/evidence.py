"""What depth, the mask and the picture say about poses of one detection."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.picking.pose.cad import alignment
from aero_perception.picking.pose.cad.alignment import (
    AGREEMENT,
    CONTRAST,
    EDGE,
    HIDDEN,
    MARGIN,
    MASK_DISTANCE,
    OFFSET,
    RESIDUAL,
    TOLERANCE,
    compiled,
)
from aero_perception.picking.pose.cad.patch import Patch, Pixels
from aero_perception.shapes.part_model import PartModel

RIM_PIXELS = 2.0  # this near to a step in depth, a camera mixes both sides
# What a point costs that says nothing: more than one that agrees, or hiding would explain all.
HIDDEN_COST = 1.2
EDGE_WEIGHT, AGREEMENT_WEIGHT, COLOUR_WEIGHT = 1.2, 1.5, 1.2
ENOUGH_DEPTH = 0.6  # of the surface; with fewer readings, depth counts for less
LEAST_FACING = 0.4  # on a steeper face, a small shift changes depth by much
# The terms of a cost, by cue. Each is a mean negative log-likelihood with heavy tails.
BY_DEPTH, BY_MASK, BY_OFFSETS, BY_EDGES, BY_COLOUR, BY_EXCESS = range(6)


def measured(patch: Patch, model: PartModel, poses: Floats, stride: int) -> tuple[Floats, ...]:
    """For K poses: the points of the outlines and of the surfaces, and the costs' terms."""
    views, count = model.views, len(poses)
    outlines = np.empty((count, views.outlines.shape[1] // stride, alignment.OUTLINE_COLUMNS))
    surfaces = np.empty((count, views.surfaces.shape[1] // stride, alignment.SURFACE_COLUMNS))
    alignment.measure(views, patch.pixels, poses, stride, outlines, surfaces)
    terms, sight = np.zeros((count, 6)), patch.sight
    _add_terms(patch.pixels, sight, patch.mask_outline, patch.box, outlines, surfaces, terms)
    return outlines, surfaces, terms


@dataclass(frozen=True)
class Evidence:
    """About one pose. See alignment.py for the columns of the points."""

    patch: Patch
    model: PartModel
    pose: Floats  # (3, 4) of the shape frame
    outline: Floats
    surface: Floats
    terms: Floats

    @classmethod
    def of(cls, patch: Patch, model: PartModel, pose: Floats) -> Evidence:
        outlines, surfaces, terms = measured(patch, model, pose[None].copy(), 1)
        return cls(patch, model, pose, outlines[0], surfaces[0], terms[0])

    @cached_property
    def hidden(self) -> Flags:
        """The points of the outline that something lies over."""
        return self.outline[:, HIDDEN] > 0

    @cached_property
    def facing(self) -> Floats:
        """The cosine between each point's normal and the way to the camera."""
        return np.maximum(self.surface[:, 3:6] @ -self.patch.sight[:, 2], 0)

    @cached_property
    def depth_weights(self) -> Floats:
        """How far each reading can be trusted, and 0 for a hole."""
        inner = np.minimum(self.surface[:, MARGIN] / (RIM_PIXELS * self.patch.pixel_size), 1)
        return self.facing * inner**2 * np.isfinite(self.surface[:, RESIDUAL])

    @cached_property
    def residuals(self) -> Floats:
        """The deviations by which depth lies behind the surface, and 0 for a hole."""
        metres = self.surface[:, RESIDUAL] * np.maximum(self.facing, LEAST_FACING)
        return np.where(np.isfinite(metres), metres, 0) / self.patch.pixels.depth_deviation

    @cached_property
    def mask_excess(self) -> Floats:
        """The pixels by which the mask's outline, or each side of the box, is outside the part."""
        patch = self.patch
        return _excess(patch.pixels, patch.mask_outline, patch.box, self.outline)


@compiled
def _add_terms(
    pixels: Pixels,
    sight: Floats,
    mask_outline: Floats,
    box: Floats,
    outlines: Floats,
    surfaces: Floats,
    terms: Floats,
) -> None:
    for row in range(len(terms)):
        surface, outline = surfaces[row], outlines[row]
        total = weights = shown = 0.0
        for point in range(len(surface)):
            facing = 0.0
            for axis in range(3):
                facing -= surface[point, 3 + axis] * sight[axis, 2]
            shown += max(facing, 0.0)
            off = surface[point, RESIDUAL] / pixels.depth_deviation
            if facing > 0 and not math.isnan(off):
                rim = RIM_PIXELS * surface[point, 2] / pixels.focal
                weight = facing * min(surface[point, MARGIN] / rim, 1.0) ** 2
                is_covered = off * max(facing, LEAST_FACING) < -TOLERANCE
                if is_covered and surface[point, MASK_DISTANCE] > 0:  # by another part
                    total += weight * 2 * HIDDEN_COST
                else:
                    total += weight * math.log(1 + min(2.25 * off * off, 60.0))
                weights += weight
        lacking = max(ENOUGH_DEPTH * shown - weights, 0.0)
        terms[row, BY_DEPTH] = (total + HIDDEN_COST * lacking) / (weights + lacking + 1e-9)

        share = 1 / len(outline)
        for point in range(len(outline)):
            if outline[point, HIDDEN] > 0:
                terms[row, BY_MASK] += share * HIDDEN_COST
                continue
            off = outline[point, MASK_DISTANCE] / pixels.mask_deviation
            off = off if pixels.has_mask else max(off, 0.0)
            terms[row, BY_MASK] += share * math.log(1 + off * off / 2)
            terms[row, BY_OFFSETS] += share * 0.5 * math.log(1 + outline[point, OFFSET] ** 2)
            terms[row, BY_EDGES] -= share * EDGE_WEIGHT * math.log(outline[point, EDGE])
            terms[row, BY_EDGES] -= share * AGREEMENT_WEIGHT * (outline[point, AGREEMENT] - 0.6)
            terms[row, BY_COLOUR] -= share * COLOUR_WEIGHT * outline[point, CONTRAST]

        excess = _excess(pixels, mask_outline, box, outline)
        for point in range(len(excess)):
            off = excess[point] / pixels.mask_deviation
            if not pixels.has_mask:
                terms[row, BY_EXCESS] += 0.3 * math.log(1 + off * off / 4) / len(excess)
            elif off > 0:
                terms[row, BY_EXCESS] += math.log(1 + off * off / 2) / len(excess)


@compiled
def _excess(pixels: Pixels, mask_outline: Floats, box: Floats, outline: Floats) -> Floats:
    """A mask's point is measured along the normal at the outline's nearest point."""
    across, down = np.empty(len(outline)), np.empty(len(outline))
    left = top = 1e9
    right = bottom = -1e9
    for point in range(len(outline)):
        x = across[point] = outline[point, 0] / outline[point, 2] * pixels.focal + pixels.centre_x
        y = down[point] = outline[point, 1] / outline[point, 2] * pixels.focal + pixels.centre_y
        left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
    found = np.empty(len(mask_outline) if pixels.has_mask else 4)
    if not pixels.has_mask:
        found[0], found[1] = left - box[0], top - box[1]
        found[2], found[3] = box[2] - right, box[3] - bottom
        return found
    for point in range(len(mask_outline)):
        x, y, nearest, least = mask_outline[point, 0], mask_outline[point, 1], 0, 1e18
        for other in range(len(outline)):
            distance = (x - across[other]) ** 2 + (y - down[other]) ** 2
            if distance < least:
                nearest, least = other, distance
        a, b = outline[nearest, 3], outline[nearest, 4]
        along = (x - across[nearest]) * a + (y - down[nearest]) * b
        # The mask's points are the centres of its outermost pixels.
        found[point] = along / (math.sqrt(a * a + b * b) + 1e-9) + 0.5
    return found
