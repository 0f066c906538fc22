"""Encloses all that a mesh sweeps on its way down in a few upright boxes."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.geometry.morphology import square
from aero_perception.shapes.height_map import height_map

if TYPE_CHECKING:
    from aero_perception.shapes.meshes import Mesh

FINEST_CELL, MOST_CELLS = 0.0005, 400  # in metres, and across the mesh
MOST_BOXES = 32  # each costs a collision query; so many follow a round body of 75 mm within 3 mm
LEAST_SAVING = 1e-7  # cubic metres that a further box must free
HEADROOM = 0.02  # metres above the mesh that count as a box's volume, so that its top counts too
FACES_AT_ONCE = 10_000


class UprightBox(NamedTuple):
    """A box without a top, since a tool sweeps all that is above it as it comes down."""

    x: float
    y: float
    half_x: float
    half_y: float
    bottom: float

    @classmethod
    def around(cls, points: Floats) -> UprightBox:
        low, high = points.min(axis=0), points.max(axis=0)
        middle, half = ((high + low) / 2).tolist(), ((high - low) / 2).tolist()
        return cls(middle[0], middle[1], half[0], half[1], float(low[2]))


class _Piece(NamedTuple):
    corner: Integers  # its first column and row in the whole map
    heights: Floats  # of the box over each cell; 0 beside the mesh
    saving: float  # by its best cut, in cells times metres
    axis: int
    cut: int


def enclosing_boxes(mesh: Mesh) -> list[UprightBox]:
    """Begins with one box, and each time cuts the one in two whose halves save the most volume."""
    low, high = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)
    cell = max(FINEST_CELL, float((high - low)[:2].max()) / MOST_CELLS)
    origin, ceiling = low[:2] - cell, high[2] + HEADROOM
    shape = np.rint((high - low)[1::-1] / cell).astype(int) + 3
    heights = (ceiling - _underside(mesh, origin, shape, cell)).clip(0)
    pieces = [_piece(heights, np.zeros(2, int))]
    while len(pieces) < MOST_BOXES:
        pieces.sort(key=lambda piece: piece.saving)
        if pieces[-1].saving * cell**2 < LEAST_SAVING:
            break
        corner, heights, _, axis, cut = pieces.pop()
        first, second = np.split(heights, [cut], axis)
        pieces += [
            _piece(first, corner),
            _piece(second, corner + cut * np.eye(2, dtype=int)[1 - axis]),
        ]
    boxes = []
    for piece in pieces:
        edges = origin + (piece.corner + np.array([(0, 0), piece.heights.shape[::-1]]) - 0.5) * cell
        boxes.append(UprightBox.around(np.insert(edges, 2, ceiling - piece.heights.max(), axis=1)))
    return sorted(boxes, key=lambda box: box.bottom)  # the lowest is the likeliest to collide


def _underside(mesh: Mesh, origin: Floats, shape: Integers, cell: float) -> Floats:
    """The lowest z in or beside each cell, and infinity elsewhere."""
    y, x = np.indices(tuple(shape)) * cell + origin[::-1, None, None]
    lowest = -np.nan_to_num(
        height_map(mesh.vertices * [1, 1, -1], mesh.faces, x, y, cell), nan=-np.inf
    )
    # A sheet or a pin may pass between the cells' centres, so the edges are drawn too.
    for start in range(0, len(mesh.faces), FACES_AT_ONCE):
        corners = mesh.vertices[mesh.faces[start : start + FACES_AT_ONCE]]
        starts, spans = (
            corners.reshape(-1, 3),
            (np.roll(corners, 1, axis=1) - corners).reshape(-1, 3),
        )
        counts = (np.linalg.norm(spans[:, :2], axis=1) / cell).astype(int) + 2
        edges = np.repeat(np.arange(len(counts)), counts)
        steps = np.arange(len(edges)) - (counts.cumsum() - counts)[edges]
        points = starts[edges] + (steps / (counts - 1)[edges])[:, None] * spans[edges]
        columns, rows = np.rint((points[:, :2] - origin) / cell).astype(int).T
        np.minimum.at(lowest, (rows, columns), points[:, 2])
    return cv2.erode(lowest, square(3))


def _piece(heights: Floats, corner: Integers) -> _Piece:
    """A piece of the map with its best cut, shrunk to the cells that the mesh covers."""
    x, y, width, height = cv2.boundingRect((heights > 0).astype(np.uint8))
    heights, cuts = heights[y : y + height, x : x + width], [(0.0, 0, 0)]
    for axis, rows in enumerate((heights, heights.T)):
        if len(rows) > 1:
            volumes = _leading_volumes(rows)[:-1] + _leading_volumes(rows[::-1])[-2::-1]
            saving = float(heights.size * heights.max() - volumes.min())
            cuts.append((saving, axis, int(volumes.argmin()) + 1))
    return _Piece(np.add(corner, (x, y)), heights, *max(cuts))


def _leading_volumes(heights: Floats) -> Floats:
    """For each row, the volume of the box around it and all the rows before it."""
    covered = np.logical_or.accumulate(heights > 0, axis=0)
    widths = covered.shape[1] - covered.argmax(axis=1) - covered[:, ::-1].argmax(axis=1)
    lengths = np.maximum.accumulate(heights.any(axis=1) * np.arange(1, len(heights) + 1))
    return widths * lengths * np.maximum.accumulate(heights.max(axis=1))
