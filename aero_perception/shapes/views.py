"""What a part looks like from every side, as a few points of its outline and its surface.

This is the sparse viewpoint model of Stoiber et al. (SRT3D, 2022): with it, a fit renders nothing.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import Mesh
from aero_perception.shapes.rasteriser import rasterise
from aero_perception.shapes.symmetry import Symmetry, about_z

RINGS = 24  # from pole to pole. An even number, so that no view sees an end face edge-on.
AZIMUTH_STEP = math.radians(12)
ROUND_COLUMNS = 12  # in a whole turn, where only a slot or a thread changes as the part turns
OUTLINE_POINTS, SURFACE_POINTS = 96, 160
DIRECTIONS = 36  # in which a view's extent is kept
PIXELS_ACROSS = 110  # of a part that is as long as it is wide
MOST_COPIES = 6
BORDER = 6  # pixels
RIM_PIXELS = 9  # across the neighbourhood of an outline point
FAR = np.float32(1e6)
GOLDEN = (math.sqrt(5) - 1) / 2


class Views(NamedTuple):
    """A part's sparse views in its shape frame, in metres.

    Their index is `ring * columns + column`.
    """

    rotations: Floats  # (V, 3, 3) from the shape frame to the view's, which looks along its z
    # (V, N, 8), by rising z: position, outward normal, and how much nearer and how much farther
    # than the point the part's surface gets close by.
    outlines: Floats
    surfaces: Floats  # (V, M, 7): position, normal, and the distance to the nearest step in depth
    extents: Floats  # (V, DIRECTIONS): how far the outline reaches from the origin
    order: int
    columns: int
    end: float  # the z of a long part's tip, which a near camera sees from another side; else 0


def render_views(mesh: Mesh, symmetry: Symmetry, elongated: bool) -> Views:
    """Renders the sparse views of a mesh in its shape frame."""
    order = symmetry.order
    period = 2 * math.pi / order
    columns = math.ceil(period / AZIMUTH_STEP - 1e-9)
    if symmetry.nearly_round and order < 6:
        columns = math.ceil(ROUND_COLUMNS / order)
    _, middle, longest = np.sort(np.ptp(mesh.vertices, axis=0))
    pixel = math.sqrt(middle * longest) / PIXELS_ACROSS
    # The mean of equal poses has no thread, whose phase no camera could tell.
    count = min(order, MOST_COPIES)
    turns = about_z(np.arange(count) * order // count * period)
    copies = (mesh.vertices / pixel) @ turns.swapaxes(1, 2)
    faces = np.ascontiguousarray(mesh.faces, np.int64)
    rotations = np.array(
        [
            _looking_along((ring + 0.5) * math.pi / RINGS, (column + 0.5) * period / columns)
            for ring in range(RINGS)
            for column in range(columns)
        ]
    )
    views = [_view(copies, faces, rotation, pixel) for rotation in rotations]
    outlines, surfaces, extents = (np.array(each, np.float32) for each in zip(*views, strict=True))
    end = float(mesh.vertices[:, 2].max()) * elongated
    return Views(rotations, outlines, surfaces, extents, order, columns, end)


def _looking_along(polar: float, azimuth: float) -> Floats:
    sine, cosine = math.sin(polar), math.cos(polar)
    east, north = math.cos(azimuth), math.sin(azimuth)
    return np.array(
        [
            [cosine * east, cosine * north, -sine],
            [-north, east, 0.0],
            [sine * east, sine * north, cosine],
        ]
    )


def _view(copies: Floats, faces: Floats, rotation: Floats, pixel: float) -> tuple[Floats, ...]:
    turned = (copies.reshape(-1, 3) @ rotation.T).reshape(copies.shape)
    corner = np.array([turned[..., 0].min() - BORDER, turned[..., 1].min() - BORDER, 0])
    turned -= corner
    shape = int(turned[..., 1].max()) + BORDER + 1, int(turned[..., 0].max()) + BORDER + 1
    layers = np.full((len(copies), *shape), FAR)
    for vertices, layer in zip(turned, layers, strict=True):
        rasterise(vertices, faces, layer)
    covered = layers < FAR
    counts = covered.sum(axis=0, dtype=np.float32)
    depth = (layers * covered).sum(axis=0) / np.maximum(counts, 1)
    inside = 2 * counts >= len(copies)
    if not inside.any():  # a sheet, seen edge-on
        inside[shape[0] // 2, BORDER:-BORDER] = True

    def in_shape_frame(samples: Floats) -> Floats:
        positions = (samples[:, :3] + corner) @ rotation * pixel
        return np.hstack([positions, samples[:, 3:6] @ rotation, samples[:, 6:] * pixel])

    outline = _outline(depth, inside)
    angles = np.arange(DIRECTIONS) * 2 * math.pi / DIRECTIONS
    extents = ((outline[:, :2] + corner[:2]) @ [np.cos(angles), np.sin(angles)]).max(axis=0)
    outline = in_shape_frame(outline)
    by_height = np.argsort(outline[:, 2], kind="stable")
    return outline[by_height], in_shape_frame(_surface(depth, inside)), extents * pixel


def _outline(depth: Floats, inside: Floats) -> Floats:
    contours, _ = cv2.findContours(inside.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    chain = np.concatenate(contours)[:, 0]
    x, y = chain[((np.arange(OUTLINE_POINTS) + 0.5) * len(chain) / OUTLINE_POINTS).astype(int)].T
    soft = cv2.GaussianBlur(inside.astype(np.float32), (0, 0), 2.0)
    normals = np.column_stack([soft[y, x - 1] - soft[y, x + 1], soft[y - 1, x] - soft[y + 1, x]])
    normals[~normals.any(axis=1)] = 0, 1
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    edges = np.column_stack([x, y]) + normals * np.abs(normals).max(axis=1, keepdims=True) / 2
    kernel = np.ones((RIM_PIXELS, RIM_PIXELS), np.uint8)
    nearest = cv2.erode(np.where(inside, depth, FAR), kernel)[y, x]
    farthest = cv2.dilate(np.where(inside, depth, -FAR), kernel)[y, x]
    z = depth[y, x]
    return np.column_stack([edges, z, normals, np.zeros(len(z)), z - nearest, farthest - z])


def _surface(depth: Floats, inside: Floats) -> Floats:
    rows, columns = np.nonzero(inside)
    # A Fibonacci lattice over the rows and each row's pixels, of which any first few are even too.
    index = np.arange(SURFACE_POINTS)
    y = rows[((index + 0.5) * len(rows) / SURFACE_POINTS).astype(int)]
    first, last = np.searchsorted(rows, y), np.searchsorted(rows, y, "right")
    x = columns[first + ((index * GOLDEN + 0.5) % 1 * (last - first)).astype(int)]
    order = np.argsort(index * (math.sqrt(2) - 1) % 1)
    x, y = x[order], y[order]

    weights = inside.astype(np.float32)
    smooth = cv2.blur(depth * weights, (5, 5)) / np.maximum(cv2.blur(weights, (5, 5)), 1e-6)
    slopes = [(smooth[y, x + 1] - smooth[y, x - 1]) / 2, (smooth[y + 1, x] - smooth[y - 1, x]) / 2]
    normals = np.column_stack([*slopes, -np.ones(len(x))])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    steps = cv2.morphologyEx(depth, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 12
    margins = cv2.distanceTransform((inside & ~steps).view(np.uint8), cv2.DIST_L2, 3)
    return np.column_stack([x, y, depth[y, x], normals, margins[y, x]])
