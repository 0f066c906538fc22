"""The user's own bin, from a mesh that may lie along any of its file's axes."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from scipy import ndimage

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import InputError
from aero_perception.shapes.mesh_files import read_mesh
from aero_perception.shapes.meshes import Mesh
from aero_perception.shapes.units import Unit
from aero_perception.synth.objects.bins import FLOOR_LIFT, Bin
from aero_perception.synth.objects.finishes import Finish
from aero_perception.synth.objects.user_parts import surface_samples

BIN_LENGTHS = (0.04, 1.5)  # metres
CELLS = 80  # across a height map
SAMPLES = 400_000  # about ten in each cell of the floor
LEAST_CAPACITY = 0.05  # of the bounding box
FLOOR_FLATNESS = 0.03  # of the bin's depth
UNPAINTED = Finish(np.full((2, 2, 3), 0.5), 0.3, metal=False)  # each view draws its own


def _basin(points: Floats) -> tuple[Floats, Floats]:
    """The height map of the points, and the depth of the water that it would hold."""
    low, extent = points.min(axis=0), np.ptp(points, axis=0)
    cells = np.minimum((points - low)[:, :2] / extent[:2] * CELLS, CELLS - 1).astype(int)
    heights = np.full((CELLS, CELLS), -np.inf)
    np.maximum.at(heights, tuple(cells.T), points[:, 2])
    # Parts do not drain through a perforated floor.
    heights[np.isinf(heights)] = low[2]
    level = np.full_like(heights, np.inf)
    while True:
        lower = np.maximum(heights, ndimage.minimum_filter(level, 3, mode="constant", cval=low[2]))
        if np.array_equal(lower, level):
            return heights, level - heights
        level = lower


def read_bin(path: Path, unit: Unit) -> Bin:
    """Reads a bin, rotated to hold the most, with its long side along x and its floor at z = 0."""
    mesh = read_mesh(path, unit, lengths=BIN_LENGTHS)
    samples = surface_samples(mesh, SAMPLES)
    rotations = [
        np.roll(np.eye(3), shift, axis=0) * np.array([[1], [sign], [sign]])
        for shift in range(3)
        for sign in (1, -1)
    ]
    basins = [_basin(samples @ rotation.T) for rotation in rotations]
    capacities = [
        water.mean() / np.ptp(samples @ rotation[2])
        for rotation, (_, water) in zip(rotations, basins, strict=True)
    ]
    best = int(np.argmax(capacities))
    if capacities[best] < LEAST_CAPACITY:
        raise InputError(f"{path}: --bin needs an open bin, with its sides along the file's axes")
    rotation, (heights, water) = rotations[best], basins[best]
    points = samples @ rotation.T
    low, extent = points.min(axis=0), np.ptp(points, axis=0)

    deep = water > 0.5 * water.max()
    floor = float(np.quantile(heights[deep], 0.5, method="lower"))
    flat = deep & (heights < floor + FLOOR_FLATNESS * extent[2])
    areas, _ = ndimage.label(flat)  # the largest, if the bin has dividers
    spans = ndimage.find_objects(areas)[np.bincount(areas[flat]).argmax() - 1]
    start, stop = (
        low[:2] + np.array([(span.start, span.stop) for span in spans]).T / CELLS * extent[:2]
    )
    vertices = mesh.vertices @ rotation.T - [*(start + stop) / 2, floor - FLOOR_LIFT]
    half_size = (stop - start) / 2
    if half_size[1] > half_size[0]:
        vertices, half_size = vertices[:, [1, 0, 2]] * [1, -1, 1], half_size[::-1]
    height = float(vertices[:, 2].max())
    return Bin(half_size, height, 0.0, UNPAINTED, mesh=Mesh(vertices, mesh.faces))
