"""Triangle meshes from profiles and paths. Lengths are in whatever unit the caller uses."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from aero_perception.core.arrays import Floats, Integers

# 48 steps put a vertex on every corner of a hexagon and on every arm of a cross.
ANGLES = np.linspace(0, 2 * np.pi, 48, endpoint=False)
THREAD_STEPS = 16  # a turn
CREASE_COSINE = np.cos(np.radians(28))  # just under the 30 degrees of a chamfer

Ring = tuple[float | Floats, float | Floats]  # radius and z: a number, or one for each of ANGLES


@dataclass(frozen=True, eq=False)
class Mesh:
    vertices: Floats  # (V, 3)
    faces: Integers  # (F, 3)

    def scaled(self, factor: float | Floats) -> Mesh:
        return Mesh(self.vertices * factor, self.faces)

    def moved(self, offset: Sequence[float] | Floats) -> Mesh:
        return Mesh(self.vertices + np.asarray(offset), self.faces)


def join(*meshes: Mesh) -> Mesh:
    starts = np.cumsum([0] + [len(mesh.vertices) for mesh in meshes[:-1]])
    faces = [mesh.faces + start for mesh, start in zip(meshes, starts, strict=True)]
    return Mesh(np.vstack([mesh.vertices for mesh in meshes]), np.vstack(faces))


def sheet(points: Floats, closed: bool) -> Mesh:
    """The surface through a (rows, columns, 3) grid. `closed` joins the outer columns."""
    index = np.arange(points.shape[0] * points.shape[1]).reshape(points.shape[:2])
    if closed:
        index = np.hstack([index, index[:, :1]])
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    faces = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)
    return Mesh(points.reshape(-1, 3), faces)


def lathe(rings: Sequence[Ring], angles: Floats = ANGLES) -> Mesh:
    """The surface through rings around the z axis."""
    rows = [
        np.column_stack(np.broadcast_arrays(radius * np.cos(angles), radius * np.sin(angles), z))
        for radius, z in rings
    ]
    return sheet(np.array(rows), closed=True)


def polygon_radii(sides: int, across_flats: float) -> Floats:
    """The radius at each of ANGLES of a regular polygon with a corner on the x axis."""
    sector = 2 * np.pi / sides
    return across_flats / 2 / np.cos(ANGLES % sector - sector / 2)


def thread(
    z_range: tuple[float, float], radii: tuple[float, float], pitch: float, crest: float, tip: float
) -> Mesh:
    """A right-handed thread between the root and crest `radii`, closed at the far end.

    `crest` is the share of the pitch that the ridge takes. The last `tip` tapers to a point;
    with a `tip` of 0 the end is flat and chamfered.
    """
    (start, end), (root, outer) = z_range, radii
    turns = np.arange(-THREAD_STEPS, ((end - start) / pitch + 1) * THREAD_STEPS) / THREAD_STEPS
    phases = np.array([0, crest * 0.42, crest * 0.58, crest, 1])[:, None]
    z = np.clip(start + (turns + phases) * pitch, start, end)
    radius = np.array([root, outer, outer, root, root])[:, None] * np.ones_like(z)
    if tip:
        radius *= np.clip((end - z) / tip, 0, 1) ** 0.7
    else:
        radius = np.minimum(radius, root + end - z)
    angle = 2 * np.pi * turns
    helix = sheet(np.stack([radius * np.cos(angle), radius * np.sin(angle), z], -1), closed=False)
    return helix if tip else join(helix, lathe([(root, end), (0, end)], ANGLES[::3]))


def tube(path: Floats, radius: float) -> Mesh:
    """A round wire along (N, 3) points, with closed ends. The path must never run along y."""
    along = np.gradient(path, axis=0)
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    side = np.cross(along, [0.0, 1.0, 0.0])
    side /= np.linalg.norm(side, axis=1, keepdims=True)
    angles = ANGLES[::3, None, None]
    rings = path + radius * (np.cos(angles) * side + np.sin(angles) * np.cross(along, side))
    rings = rings.transpose(1, 0, 2)
    ends = np.broadcast_to(path[[0, -1], None], (2, *rings.shape[1:]))
    return sheet(np.concatenate([ends[:1], rings, ends[1:]]), closed=True)


def block(size: Sequence[float] | Floats) -> Mesh:
    """A box around the origin."""
    corner = np.sqrt(0.5)
    rings = [(0, -0.5), (corner, -0.5), (corner, 0.5), (0, 0.5)]
    return lathe(rings, ANGLES[6::12]).scaled(np.asarray(size))


def shaded_corners(mesh: Mesh) -> tuple[Floats, Floats]:
    """The (3F, 3) positions and normals of the faces' corners: smooth, except across creases."""
    corners = mesh.vertices[mesh.faces]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    areas = np.linalg.norm(normals, axis=1)
    solid = areas > areas.max() * 1e-9
    faces, normals = mesh.faces[solid], normals[solid] / areas[solid, None]
    rows = np.arange(faces.size)
    ones = np.ones(faces.size)
    vertex_of_corner = sparse.csr_matrix((ones, (rows, faces.ravel())))
    faces_of_vertex = sparse.csr_matrix((ones, (faces.ravel(), rows // 3)))
    near = (vertex_of_corner @ faces_of_vertex).tocoo()
    near.data = np.einsum("ij,ij->i", normals[near.row // 3], normals[near.col]) > CREASE_COSINE
    smooth = near @ normals
    return corners[solid].reshape(-1, 3), smooth / np.linalg.norm(smooth, axis=1, keepdims=True)
