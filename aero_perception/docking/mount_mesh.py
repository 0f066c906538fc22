"""A mount's mesh, and the points of its edges and faces that a camera sees."""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.geometry.sampling import unit
from aero_perception.shapes.meshes import Mesh
from aero_perception.shapes.rasteriser import rasterise
from aero_perception.shapes.views import GOLDEN, Views

AXES = {
    sign + name: factor * axis
    for name, axis in zip("xyz", np.eye(3), strict=True)
    for sign, factor in (("+", 1), ("-", -1))
}
CREASE_COSINE = math.cos(math.radians(35))  # a sharper edge shows in the shading
FLAT_COSINE = math.cos(math.radians(1))
CREASE_POINTS, CURVE_POINTS, SURFACE_POINTS = 1500, 3000, 600
DEPTH_CELLS = 160  # across the depth image that says what is hidden
DISTINCT_CELLS = 70  # across the mount
SEEN_WITHIN = 0.012  # of the mount's width behind that depth


class _EdgePoints(NamedTuple):
    positions: Floats  # (N, 3)
    tangents: Floats  # (N, 3)
    sides: Floats  # (N, 2, 3): the normals of the two faces, both to the same side of the surface
    is_crease: Flags


class MountMesh:
    """A mount's mesh, with x to the right, y up and z towards the cart from its face's middle."""

    def __init__(self, mesh: Mesh, front: Floats, up: Floats) -> None:
        """`front` is the mesh's axis that points at the cart."""
        from scipy.spatial import ConvexHull  # here, as it would cost every cart's node 36 MB

        vertices = mesh.vertices @ np.column_stack([np.cross(up, front), up, front])
        corners = vertices[mesh.faces]
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        areas = np.linalg.norm(normals, axis=1)
        solid = areas > 1e-9 * areas.max()
        self._faces = np.ascontiguousarray(mesh.faces[solid], np.int64)
        self.size = np.ptp(vertices, axis=0)
        vertices -= (vertices.min(axis=0) + vertices.max(axis=0)) / 2
        from_ahead = np.full((DEPTH_CELLS, DEPTH_CELLS), np.inf, np.float32)
        cells = vertices[:, :2] / self.size[:2] * (DEPTH_CELLS - 1) + (DEPTH_CELLS - 1) / 2
        rasterise(np.column_stack([cells, -vertices[:, 2]]), self._faces, from_ahead)
        self.vertices = vertices + np.array([0, 0, np.median(from_ahead[np.isfinite(from_ahead)])])

        self.hull = self.vertices[ConvexHull(self.vertices).vertices]
        self.radius = float(np.linalg.norm(self.vertices, axis=1).max())
        self._edges = _edge_points(self.vertices, self._faces, unit(normals[solid]))
        chosen, along = _spread(areas[solid], SURFACE_POINTS)
        a, b, c = self.vertices[self._faces[chosen]].swapaxes(0, 1)
        out, across = np.sqrt(along)[:, None], (np.arange(len(along)) * GOLDEN % 1)[:, None]
        self._surface = a + out * (b - a + across * (c - b))
        self._surface_normals = unit(normals[solid][chosen])

    @property
    def width(self) -> float:
        return float(self.size[0])

    def view(self, pose: Floats) -> Views:
        """What a camera sees of a (3, 4) pose, in perspective, for `fitting.alignment`."""
        eye, edges = -pose[:, 3] @ pose[:, :3], self._edges
        rays = edges.positions - eye
        facing = np.einsum("nij,nj->ni", edges.sides, rays)
        shown = edges.is_crease | (facing[:, 0] * facing[:, 1] < 0)
        seen = self._unhidden(pose, np.vstack([edges.positions[shown], self._surface]))
        on_edges = np.flatnonzero(shown)[seen[:-SURFACE_POINTS]]
        on_edges = on_edges[self._distinct(pose, on_edges)]
        on_faces = seen[-SURFACE_POINTS:]

        outline = np.empty((1, len(on_edges), 8), np.float32)
        outline[0, :, :3] = edges.positions[on_edges]
        outline[0, :, 3:6] = unit(np.cross(rays[on_edges], edges.tangents[on_edges]))
        # Most of these edges have the mount on both sides, so depth has no say in where they are.
        outline[0, :, 6:] = self.size[2], 1e3
        points, normals = self._surface[on_faces], self._surface_normals[on_faces]
        normals = normals * np.sign(np.sum(normals * (eye - points), axis=1, keepdims=True))
        surface = np.column_stack([points, normals, np.zeros(len(points))])[None]
        no_extents = np.zeros((1, 0), np.float32)
        return Views(np.eye(3)[None], outline, surface.astype(np.float32), no_extents, 1, 1, 0.0)

    def _distinct(self, pose: Floats, points: Integers) -> Integers:
        """Keeps one of the edge points that coincide, or a pose would gain by hiding its sides."""
        placed = self._edges.positions[points] @ pose[:, :3].T + pose[:, 3]
        x, y, z = (self._edges.tangents[points] @ pose[:, :3].T).T
        slopes = placed[:, :2] / placed[:, 2:]
        cells = np.floor(slopes * pose[2, 3] / self.width * DISTINCT_CELLS)
        is_level = np.abs(x - z * slopes[:, 0]) > np.abs(y - z * slopes[:, 1])
        keys = cells @ [2, 2e4] + is_level
        return np.sort(np.unique(keys, return_index=True)[1])

    def _unhidden(self, pose: Floats, points: Floats) -> Flags:
        placed = np.vstack([points, self.vertices]) @ pose[:, :3].T + pose[:, 3]
        # Inverse depth is linear across the picture, so the rasteriser needs no perspective.
        projected = np.column_stack([placed[:, :2], -np.ones(len(placed))]) / placed[:, 2:]
        for axis in range(2):
            column = projected[:, axis]
            column[:] = (column - column.min()) / np.ptp(column) * (DEPTH_CELLS - 3) + 1
        nearest = np.zeros((DEPTH_CELLS, DEPTH_CELLS), np.float32)
        rasterise(projected[len(points) :], self._faces, nearest)
        # A point on an edge is seen if any of the four cells around it is no nearer.
        farthest = cv2.dilate(nearest, np.ones((2, 2), np.uint8), anchor=(0, 0))
        x, y = projected[: len(points), :2].astype(int).T
        return farthest[y, x] >= -1 / (placed[: len(points), 2] - SEEN_WITHIN * self.width)


def _edge_points(vertices: Floats, faces: Integers, normals: Floats) -> _EdgePoints:
    """Points along the creases, and along the gentler edges that can be a silhouette."""
    ends = np.stack([faces, np.roll(faces, -1, axis=1)], axis=2).reshape(-1, 2)
    keys = ends.min(axis=1) * len(vertices) + ends.max(axis=1)
    order = np.argsort(keys, kind="stable")
    _, starts, counts = np.unique(keys[order], return_index=True, return_counts=True)
    one, other = order[starts], order[starts + counts - 1]
    # Neighbours that are wound alike run along their edge in opposite directions.
    winding = np.where(ends[one, 0] == ends[other, 0], -1, 1)[:, None]
    sides = np.stack([normals[one // 3], winding * normals[other // 3]], axis=1)
    cosines = np.sum(sides[:, 0] * sides[:, 1], axis=1)
    start, end = vertices[ends[one]].swapaxes(0, 1)
    lengths = np.linalg.norm(end - start, axis=1)
    is_crease = cosines < CREASE_COSINE
    is_curve = ~is_crease & (cosines < FLAT_COSINE)
    spacing = max(lengths[is_crease].sum() / CREASE_POINTS, lengths[is_curve].sum() / CURVE_POINTS)
    lengths *= is_crease | is_curve
    chosen, along = _spread(lengths, round(lengths.sum() / spacing))
    runs = end[chosen] - start[chosen]
    positions = start[chosen] + along[:, None] * runs
    return _EdgePoints(positions, unit(runs), sides[chosen], is_crease[chosen])


def _spread(sizes: Floats, count: int) -> tuple[Integers, Floats]:
    """So many points evenly over pieces of these sizes: each one's piece, and its share along it.

    Their order is mixed, so that the first few, or every third, are even too.
    """
    totals = np.cumsum(sizes)
    steps = np.argsort(np.arange(count) * (math.sqrt(2) - 1) % 1)
    places = (steps + 0.5) / count * totals[-1]
    pieces = np.searchsorted(totals, places)
    return pieces, 1 - (totals[pieces] - places) / sizes[pieces]
