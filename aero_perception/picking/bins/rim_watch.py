"""Tells in a fraction of a millisecond whether a bin's rim is still where it was in the image."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.bins.cloud import Cloud
from aero_perception.picking.workspace import SIDES, BinBox, Workspace

RIM_BAND = (-0.002, 0.008)  # metres outwards from its inner edge
PIXELS_A_WALL, STRETCHES = 150, 10
MAX_CHANGED_SHARE = 0.15  # of a wall's pixels; a nudge of 1.5 mm changes as many
MIN_SAME_SHARE = 0.3
COVERING = 0.015  # what is so much nearer than the rim is something in front of it
MIN_TOLERANCE = 0.002


@dataclass(frozen=True)
class RimWatch:
    pixels: list[Floats]  # for each wall, (N, 2) on its top
    depths: list[Floats]
    walls_in_place: int  # how many showed along most of their length

    @classmethod
    def of(cls, box: BinBox, cloud: Cloud, space: Workspace) -> RimWatch:
        points = cloud.points[cloud.known]
        local = box.to_own_frame(points)
        pixels, depths, in_place = [], [], 0
        for (axis, sign), edge, height in zip(SIDES, box.rim_edges, box.heights, strict=True):
            out, along = sign * local[:, axis] - edge, local[:, 1 - axis] / box.size[1 - axis]
            on_top = (out > RIM_BAND[0]) & (out < RIM_BAND[1]) & (np.abs(along) < 0.5)
            on_top &= np.abs(local[:, 2] - height) < 2 * cloud.tolerance
            in_place += len(np.unique(np.floor(along[on_top] * STRETCHES))) > STRETCHES / 2
            chosen = np.random.default_rng(0).permutation(points[on_top])[:PIXELS_A_WALL]
            places = cloud.camera.project(chosen)
            same = np.abs(space.depth_at(*places.T).ravel() - chosen[:, 2]) < _tolerance(space)
            pixels.append(places[same])
            depths.append(chosen[same, 2])
        return cls(pixels, depths, in_place)

    def is_still(self, space: Workspace, holes_count: bool = True) -> bool:
        """A nudge may uncover nothing but a shadow, so holes count. But an arm casts one too."""
        same = []
        for pixels, depths in zip(self.pixels, self.depths, strict=True):
            farther = space.depth_at(*pixels.T).ravel() - depths
            same.append(np.abs(farther) < _tolerance(space))
            changed = ~same[-1] & ~(farther < -COVERING) & (holes_count | np.isfinite(farther))
            if changed.sum() > MAX_CHANGED_SHARE * len(depths):
                return False
        # Each pair of walls is blind to a move along it.
        pairs = np.concatenate(same[:2]), np.concatenate(same[2:])
        return all(pair.sum() > MIN_SAME_SHARE * len(pair) for pair in pairs)


def _tolerance(space: Workspace) -> float:
    return max(MIN_TOLERANCE, 3.5 * space.depth_noise)
