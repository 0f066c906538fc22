"""Closed meshes from nested outlines, each with its own bottom and top: what a mill can cut.

Outlines are (N, 2) loops, for a part that is about one unit long.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import Delaunay
from scipy.spatial.distance import cdist

from aero_perception.core.arrays import Flags, Floats
from aero_perception.shapes.meshes import ANGLES, Mesh

# Delaunay's triangles follow outlines that have points this dense, and are this far apart.
SPACING = 0.025
HOLE = (np.inf, -np.inf)


@dataclass(frozen=True, eq=False)
class Region:
    outline: Floats
    heights: tuple[float, float]  # of the material's bottom and top, or HOLE


def circle(radius: float | Floats, angles: Floats = ANGLES[::2]) -> Floats:
    return np.column_stack([radius * np.cos(angles), radius * np.sin(angles)])


def rounded_rectangle(length: float, width: float, rounding: float) -> Floats:
    """A rectangle around the origin.

    `rounding` runs from 0, for sharp corners, to 1, for a slot.
    """
    radius = np.clip(rounding, 0, 0.98) * min(length, width) / 2
    centres = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]]) * (
        np.array([length, width]) / 2 - radius
    )
    quarter = np.linspace(0, np.pi / 2, 7 if radius else 1)
    return np.vstack([at + circle(radius, quarter + i * np.pi / 2) for i, at in enumerate(centres)])


def _subdivided(outline: Floats) -> Floats:
    edges = zip(outline, np.roll(outline, -1, axis=0), strict=True)
    return np.vstack(
        [np.linspace(a, b, 1 + int(np.hypot(*(b - a)) / SPACING), endpoint=False) for a, b in edges]
    )


def _contains(outline: Floats, points: Floats) -> Flags:
    """Whether each point lies inside the outline, by the even-odd rule."""
    start, end = outline - points[:, None], np.roll(outline, -1, axis=0) - points[:, None]
    straddles = (start[..., 1] > 0) != (end[..., 1] > 0)
    turn = start[..., 0] * end[..., 1] - start[..., 1] * end[..., 0]
    return (straddles & ((turn > 0) == (end[..., 1] > 0))).sum(axis=1) % 2 == 1


def has_room(outline: Floats, within: Floats, others: Sequence[Floats]) -> bool:
    """Whether the outline lies inside `within` and outside `others`, clear of them all."""
    if not _contains(within, outline).all():
        return False
    if any(_contains(o, outline).any() or _contains(outline, o).any() for o in others):
        return False
    neighbours = np.vstack([_subdivided(each) for each in (within, *others)])
    return bool(cdist(_subdivided(outline), neighbours).min() > SPACING)


def prism(regions: Sequence[Region], more_points: Floats | None = None) -> Mesh:
    """Extrudes nested regions into a closed mesh.

    A region overrides those before it. Outlines must not cross, and neighbours' heights must
    overlap.

    `more_points` become vertices too, so that the mesh can be bent there.
    """
    # Far corners keep the outline off the convex hull, where straight runs would give slivers.
    loops = [rounded_rectangle(9, 9, 0), *(_subdivided(region.outline) for region in regions)]
    points = np.vstack(loops if more_points is None else [*loops, more_points])
    plan = Delaunay(points)
    heights = np.full((len(plan.simplices), 2), HOLE)
    for region in regions:
        heights[_contains(region.outline, points[plan.simplices].mean(axis=1))] = region.heights
    solid = np.isfinite(heights[:, 0])
    triangles, (bottom, top) = points[plan.simplices[solid]], heights[solid].T

    def at(xy: Floats, z: Floats) -> Floats:
        return np.column_stack([xy, z])

    faces = [
        np.stack([at(triangles[:, corner], z) for corner in order], axis=1)
        for z, order in ((top, (0, 1, 2)), (bottom, (2, 1, 0)))
    ]
    for corner in range(3):
        a, b = triangles[:, (corner + 1) % 3], triangles[:, (corner + 2) % 3]
        next_bottom, next_top = heights[plan.neighbors[solid, corner]].T
        under = bottom, np.minimum(next_bottom, top)
        over = np.where(np.isfinite(next_top), next_top, top), top
        for low, high in (under, over):
            walls = np.stack([at(a, low), at(b, low), at(b, high), at(a, high)], axis=1)[high > low]
            faces += [walls[:, [0, 1, 2]], walls[:, [0, 2, 3]]]
    vertices, index = np.unique(np.vstack(faces).reshape(-1, 3), axis=0, return_inverse=True)
    return Mesh(vertices, index.reshape(-1, 3))
