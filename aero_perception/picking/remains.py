"""Where the things lie that are left in a bin, so that a robot can stir there."""

from __future__ import annotations

from typing import Any, NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.picking.bin_check import BinView, inner_half_size, within
from aero_perception.picking.depth_grid import opened
from aero_perception.picking.poses import Poses
from aero_perception.picking.workspace import Workspace

CELL = 0.004  # metres
GAP = 0.012  # between two things, up to which one stroke stirs both
MIN_HEIGHT = 0.0025  # of what only depth shows
TABLE_HEAP = 0.05  # as high as a heap gets where there are no walls
MAX_CELLS_ACROSS = 500
MAX_HEAPS = 10


class Heap(NamedTuple):
    position: Floats  # on top, where it is densest, in the optical frame
    radius: float  # around that, to its farthest piece
    parts: int  # that were detected in it

    def record(self) -> dict[str, Any]:
        position = dict(zip("xyz", self.position.round(4).tolist(), strict=True))
        return {"position": position, "radius": round(self.radius, 4), "parts": self.parts}


def find_heaps(detections: Detections, poses: Poses, space: Workspace) -> list[Heap]:
    """The largest first. Without a bin, only of parts that have a position."""
    middles, known = poses.positions.copy(), poses.located
    if (box := space.bin) is not None:  # one without depth is taken to lie on the floor
        rays = space.camera.rays(detections.xyxy[~known].reshape(-1, 2, 2).mean(axis=1))
        middles[~known] = rays * box.centre[2] / np.minimum(rays @ box.axes[:, 2:], -1e-3)
        known = ~space.outside_bin(middles)
    halves = (
        np.nan_to_num(poses.rotations[..., 0] * poses.sizes[:, :1] / 2) * poses.located[:, None]
    )
    pieces = middles[known] + np.linspace(-1, 1, 9)[:, None, None] * halves[known]
    points = np.vstack([middles[known], pieces.reshape(-1, 3), _raised(space)])
    if not len(points):
        return []

    flat = points @ space.axes[:, :2]
    cell = max(CELL, float(np.ptp(flat, axis=0).max()) / MAX_CELLS_ACROSS)
    cells = tuple(((flat - flat.min(axis=0)) / cell).astype(int).T)
    taken = np.zeros([each.max() + 1 for each in cells], np.uint8)
    taken[cells] = 1
    side = round(GAP / cell) + 1
    labels = cv2.connectedComponents(cv2.dilate(taken, np.ones((side, side), np.uint8)))[1][cells]
    density = cv2.GaussianBlur(taken.astype("f4"), (0, 0), side, borderType=0)[cells]
    heaps = []
    for label in np.unique(labels):
        members = np.flatnonzero(labels == label)
        middle = members[density[members].argmax()]
        radius = np.linalg.norm(flat[members] - flat[middle], axis=1).max() + cell / 2
        heaps.append(Heap(points[middle], float(radius), int((members < known.sum()).sum())))
    return sorted(heaps, key=lambda heap: (-heap.parts, -heap.radius))[:MAX_HEAPS]


def _raised(space: Workspace) -> Floats:
    """(N, 3) of what stands out from the bin's floor, and is not above the bin."""
    if (box := space.bin) is None or space.on_plane:
        return np.empty((0, 3))
    local, on_floor = BinView.of(space.coarse_depth, box)
    raised = within(local, inner_half_size(box))
    raised &= local[..., 2] > max(MIN_HEIGHT, 2.5 * space.depth_noise)
    raised &= box.in_sight(on_floor)
    raised &= local[..., 2] < max(box.size[2], TABLE_HEAP)
    return space.coarse_depth.points[opened(raised, 2)]
