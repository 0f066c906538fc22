"""The flat patches of any mesh that a cup or a magnet can be set onto."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.masks import distances_to
from aero_perception.shapes.grips import GripTable, grip_rotation, rotation_closing_along
from aero_perception.shapes.height_map import height_map
from aero_perception.shapes.meshes import Mesh

SAME_DIRECTION = np.cos(np.radians(3))
MOST_DIRECTIONS, NORMALS = 12, 1500
CELLS_ACROSS, LEAST_CELLS = 96, 2  # of the part, and from a patch's middle to its edge
FLAT_SLOPE, NEIGHBOURS = 0.05, np.ones((3, 3), np.uint8)
AMPLE_SHARE = 0.6  # of the widest patch's radius: a place with so much may be nearer to the centre


def flat_patches(mesh: Mesh, normals: Floats, centre_of_mass: Floats) -> GripTable:
    """A patch for each side from which a flat face is open, the widest first.

    `normals` are spread evenly over the surface. Each position is near the centre of mass, each z
    is the face's normal, and each size is the whole part's.
    """
    found = []
    for direction in _main_directions(normals[:NORMALS]):
        across = rotation_closing_along(direction)[:, 2]
        for outward in (direction, -direction):
            rotation = grip_rotation(across, outward)
            vertices = (mesh.vertices - centre_of_mass) @ rotation
            cell = 2 * np.abs(vertices[:, :2]).max() / (CELLS_ACROSS - 2)
            steps = cell * (np.arange(CELLS_ACROSS + 1) - CELLS_ACROSS / 2)
            x, y = np.meshgrid(steps, steps)
            heights = height_map(vertices, mesh.faces, x, y, cell)
            rises = cv2.morphologyEx(np.nan_to_num(heights, nan=-1), cv2.MORPH_GRADIENT, NEIGHBOURS)
            radii = distances_to(np.isnan(heights) | (rises > 2 * FLAT_SLOPE * cell))
            if radii.max() >= LEAST_CELLS:
                best = np.where(radii >= AMPLE_SHARE * radii.max(), np.hypot(x, y), np.inf).argmin()
                position = centre_of_mass + rotation @ [each.flat[best] for each in (x, y, heights)]
                found.append((cell * radii.max(), (rotation, position, np.ptp(vertices, axis=0))))
    return GripTable.of([patch for _, patch in sorted(found, key=lambda each: -each[0])])


def _main_directions(normals: Floats) -> list[Floats]:
    """The directions that most of the normals share, of either sign."""
    alike = np.abs(normals @ normals.T) > SAME_DIRECTION
    directions: list[Floats] = []
    while alike.any() and len(directions) < MOST_DIRECTIONS:
        members = alike[best := alike.sum(axis=1).argmax()].copy()
        signs = np.sign(normals[members] @ normals[best])[:, None]
        middle = np.median(normals[members] * signs, axis=0).astype(float)
        directions.append(middle / np.linalg.norm(middle))
        alike[members] = alike[:, members] = False
    return directions
