"""The ways in which a part can lie on a plane."""

from __future__ import annotations

import numpy as np
from scipy.spatial import ConvexHull

from aero_perception.core.arrays import Floats
from aero_perception.shapes.symmetry import Symmetry

# A part that falls over when it is tipped by half of this is not found standing: a washer on
# its edge, or a screw on its tip.
NUDGE = np.radians(20)
SAME_COSINE = np.cos(np.radians(12))
MOST_POSES = 40
HULL_DIRECTIONS = 1500


def outer_vertices(vertices: Floats) -> Floats:
    """The corners of the convex hull, or of a slightly smaller one if it has thousands."""
    corners = vertices[ConvexHull(vertices, qhull_options="QJ").vertices]
    if len(corners) <= HULL_DIRECTIONS:
        return corners
    directions = np.random.default_rng(0).normal(size=(HULL_DIRECTIONS, 3))
    return corners[np.unique([(corners @ direction).argmax() for direction in directions])]


def resting_planes(hull: Floats, centre: Floats, symmetry: Symmetry) -> Floats:
    """(K, 4): the direction of down in the shape frame, and the origin's height above the plane.

    `hull` has the outer vertices, and `centre` is the centre of mass. The steadiest come first.
    """
    planes = np.unique(ConvexHull(hull, qhull_options="QJ").equations.round(7), axis=0)
    downs, heights = planes[:, :3], -planes[:, 3] - planes[:, :3] @ centre
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)[:, None]
    slack = 0.01 * heights.min()
    kept: list[int] = []
    for face in np.argsort(heights):
        down = downs[face]
        if (downs @ down * heights[face] - heights).max() > slack:
            continue  # the centre of mass is not above this face
        if kept and (symmetry.rotations @ down @ downs[kept].T).max() > SAME_COSINE:
            continue
        _, across, along = np.linalg.svd(down[None])[2]
        sideways = np.cos(angles) * across + np.sin(angles) * along
        tipped = np.cos(NUDGE) * down + np.sin(NUDGE) * sideways
        if not kept or ((hull - centre) @ tipped.T).max(axis=0).min() > 0.98 * heights[face]:
            kept.append(face)
    kept = kept[:MOST_POSES]
    return np.column_stack([downs[kept], -planes[kept, 3]])
