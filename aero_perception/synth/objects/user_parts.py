"""The user's own meshes as parts of a scene: how they collide, stand and point."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import trimesh

from aero_perception.core.arrays import Floats
from aero_perception.shapes.mesh_files import read_mesh
from aero_perception.shapes.meshes import Mesh
from aero_perception.shapes.units import Unit
from aero_perception.synth.objects.bodies import Part, outer_points

ELONGATED = 1.3  # length over width, from which a part has a long axis
FLAT = 0.3  # thickness over width, under which a part does not rest on its edge
END_DIFFERENCE = 0.06  # of the largest radius; ends that differ less look alike
SLICES = 3  # convex pieces along a long part, so that others can lie against its shank


def surface_samples(mesh: Mesh, count: int) -> Floats:
    """Points spread evenly over a mesh, whose vertices leave out its straight stretches."""
    surface = trimesh.Trimesh(mesh.vertices, mesh.faces, process=False)
    return np.array(trimesh.sample.sample_surface(surface, count, seed=0)[0])


def _long_axis(points: Floats, directions: Floats) -> tuple[Floats | None, bool]:
    """The long axis from the thicker end to the thinner, or None, and whether the ends differ."""
    local = (points - points.mean(axis=0)) @ directions.T
    length, *widths = np.ptp(local, axis=0)
    if length < ELONGATED * max(widths):
        return None, True
    tenths = np.minimum((local[:, 0] - local[:, 0].min()) / length * 10, 9).astype(int)
    radii = np.zeros(10)
    np.maximum.at(radii, tenths, np.hypot(local[:, 1], local[:, 2]))
    least = END_DIFFERENCE * radii.max()
    thicker = radii[:3].max() - radii[-3:].max()
    if abs(thicker) < least:
        thicker = radii[:5].sum() - radii[5:].sum()
    directed = bool(np.abs(radii - radii[::-1]).max() > least)
    return (directions[0] if thicker >= 0 else -directions[0]), directed


def read_part(path: Path, unit: Unit) -> Part:
    return part_from_mesh(read_mesh(path, unit), path.stem)


def part_from_mesh(mesh: Mesh, name: str) -> Part:
    """A part with a class of its own, centred on its bounding box, with the mesh's own axes."""
    middle = (mesh.vertices.min(axis=0) + mesh.vertices.max(axis=0)) / 2
    mesh = mesh.moved(-middle)
    samples = surface_samples(mesh, 20_000)
    directions = np.linalg.eigh(np.cov(samples.T))[1].T[::-1]
    axis, directed = _long_axis(samples, directions)
    points = np.vstack([samples, mesh.vertices])
    slices = [points]
    if axis is not None:
        along = (points @ axis - (points @ axis).min()) / np.ptp(points @ axis) * SLICES
        slices = [points[np.abs(along - 0.5 - index) <= 0.52] for index in range(SLICES)]
    solid = [
        each for each in slices if len(each) > 3 and np.linalg.matrix_rank(each - each[0]) == 3
    ]
    hulls = tuple(outer_points(each, directions=120) for each in solid or [points])
    # A long part stands on its head, and any other on its broadest side.
    up, upright_share = (directions[2], 0.8) if axis is None else (axis, 0.05)
    _, width, thickness = np.ptp(samples @ directions.T, axis=0)
    if thickness < FLAT * width:
        up, upright_share = directions[2], 1.0
    standing = np.array([directions[1], np.cross(up, directions[1]), up])
    return Part(mesh, hulls, name, name, axis, upright_share, standing, -middle, directed)
