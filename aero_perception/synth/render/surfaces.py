"""What the ray through the middle of each pixel meets.

Each piece is traced alone, in its own window, and the nearest wins. That gives whole silhouettes
for free, and is far faster than Mitsuba's shape index, which costs time for every shape a ray.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.synth.objects.bodies import Piece, transform
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.tracing import Stage

FLOOR, SKY = -1, -2


@dataclass(frozen=True)
class Surfaces:
    pieces: Integers  # (height, width): an index into the stage's pieces, FLOOR or SKY
    depth: Floats  # (height, width) metres along the optical axis; 0 for SKY
    normals: Floats  # (height, width, 3) in the world
    floor_points: Floats  # (height, width, 2): where the ray would meet the floor
    floor_depth: Floats  # (height, width): and how far off that is
    silhouette_areas: Integers  # the pixels that each piece in view would fill if alone


def _floor(camera: Camera) -> tuple[Floats, Floats]:
    """The depth of the plane z = 0, infinite above the horizon, and the (x, y) seen there."""
    width, height = camera.size_wh
    to_world = (camera.pose[:3, :3] @ np.linalg.inv(camera.matrix)).astype(np.float32)
    u, v = np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)[:, None]
    x, y, z = (row[0] * u + row[1] * v + row[2] for row in to_world)
    eye = camera.pose[:3, 3].astype(np.float32)
    depth = eye[2] / np.maximum(-z, 1e-2)
    points = np.dstack([eye[0] + x * depth, eye[1] + y * depth])
    return np.where(-z > 1e-2, depth, np.inf), points


def _window(piece: Piece, camera: Camera) -> tuple[Integers, Integers] | None:
    """The corners of a box around the piece, or None if it is out of view.

    A labelled piece is followed beyond the image's border, up to one image away.
    """
    vertices = np.vstack([piece.part.mesh.vertices, *(mesh.vertices for mesh, _ in piece.inlays)])
    points = transform(np.linalg.inv(camera.pose) @ piece.pose, vertices)
    points[:, 2] = np.maximum(points[:, 2], 1e-4)
    pixels, size = camera.project(points), np.array(camera.size_wh)
    low, high = np.floor(pixels.min(axis=0)), np.ceil(pixels.max(axis=0)) + 1
    if (low >= size).any() or (high <= 0).any() or points[:, 2].max() <= 1e-4:
        return None
    beyond = size * (piece.part.category is not None)
    return np.maximum(low, -beyond).astype(int), np.minimum(high, size + beyond).astype(int)


def find_surfaces(stage: Stage, camera: Camera) -> Surfaces:
    floor_depth, floor_points = _floor(camera)
    depth = floor_depth.copy()
    pieces = np.where(np.isfinite(depth), FLOOR, SKY).astype(np.int16)
    normals = np.zeros((*depth.shape, 3), np.float32)
    normals[..., 2] = 1
    areas = np.zeros(len(stage.pieces), int)
    for index, piece in enumerate(stage.pieces):
        if (corners := _window(piece, camera)) is None:
            continue
        low, high = corners
        own_depth, own_normals = stage.trace_alone(piece, camera.window(*low, *(high - low)))
        areas[index] = np.isfinite(own_depth).sum()
        (x0, y0), (x1, y1) = np.maximum(low, 0), np.minimum(high, camera.size_wh)
        in_image = np.s_[y0:y1, x0:x1]
        in_window = np.s_[y0 - low[1] : y1 - low[1], x0 - low[0] : x1 - low[0]]
        nearer = own_depth[in_window] < depth[in_image]
        pieces[in_image][nearer] = index
        depth[in_image][nearer] = own_depth[in_window][nearer]
        normals[in_image][nearer] = own_normals[in_window][nearer]
    return Surfaces(
        pieces, np.nan_to_num(depth, posinf=0), normals, floor_points, floor_depth, areas
    )
