"""Where the things lie that are left in a bin, so that a robot can stir there."""

from __future__ import annotations

from typing import Any, NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.bin import background
from aero_perception.picking.scene.floor_survey import survey_floor
from aero_perception.picking.scene.workspace import Workspace

CELL = 0.004  # metres
GAP = 0.012  # between two things, up to which one stroke stirs both
TABLE_HEAP = 0.05  # as high as a heap gets where there are no walls
MAX_CELLS_ACROSS = 500
MAX_HEAPS = 10


class Heap(NamedTuple):
    position: Floats  # on top, where it is densest, in the optical frame
    radius: float  # around that, to its farthest piece
    parts: int  # that were detected in it
    bin: str | None = None  # its name, with `bins`

    def record(self) -> dict[str, Any]:
        position = dict(zip("xyz", self.position.round(4).tolist(), strict=True))
        record = {"position": position, "radius": round(self.radius, 4), "parts": self.parts}
        return record | ({"bin": self.bin} if self.bin else {})


def find_heaps(
    space: Workspace, middles: Floats, half_lengths: Floats, smallest: float
) -> list[Heap]:
    """The heaps, largest first, of the parts at (N, 3) `middles` and all else on the floor."""
    pieces = middles + np.linspace(-1, 1, 9)[:, None, None] * half_lengths
    points = np.vstack([middles, pieces.reshape(-1, 3), _things(space, smallest)])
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
        heaps.append(Heap(points[middle], float(radius), int((members < len(middles)).sum())))
    return largest_heaps(heaps)


def largest_heaps(heaps: list[Heap]) -> list[Heap]:
    return sorted(heaps, key=lambda heap: (-heap.parts, -heap.radius))[:MAX_HEAPS]


def _things(space: Workspace, smallest: float) -> Floats:
    """The (N, 3) points that stand out from the bin's floor, and are not above the bin."""
    if (box := space.bin) is None:
        return np.empty((0, 3))
    grid = space.grid(background.CELL)
    points = grid.points[survey_floor(space, smallest).things]
    points = points[np.isfinite(points[:, 2])]
    return points[box.to_own_frame(points)[:, 2] < max(box.size[2], TABLE_HEAP)]
