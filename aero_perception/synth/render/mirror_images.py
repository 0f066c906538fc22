"""The images of parts in a bin's glossy walls, copied from the picture itself.

A wall mirrors a few tenths of the light. Tracing that cleanly would take ten times the samples.
"""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Flags, Floats
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.surfaces import Surfaces

STEEPEST_FLOOR = 0.5  # the z of a normal; what is steeper than this is a wall


def add_mirror_images(
    rng: Generator, light: Floats, camera: Camera, surfaces: Surfaces, glossy: Flags, low: Flags
) -> Floats:
    """Adds reflections. `glossy` marks the bins that mirror, and `low` their floors and parts."""
    walls = glossy & (np.abs(surfaces.normals[..., 2]) < STEEPEST_FLOOR)
    rows, columns = np.nonzero(walls)
    if not len(rows):
        return light
    rotation, eye = camera.pose[:3, :3], camera.pose[:3, 3]
    rays = np.c_[columns, rows, np.ones(len(rows))] @ (rotation @ np.linalg.inv(camera.matrix)).T
    points, normals = eye + rays * surfaces.depth[walls][:, None], surfaces.normals[walls]
    rays /= np.linalg.norm(rays, axis=1, keepdims=True)
    cosines = np.sum(rays * normals, axis=1)
    rays -= 2 * cosines[:, None] * normals
    landings = points + rays * points[:, 2:] / np.maximum(-rays[:, 2:], 1e-3)
    optical = (landings - eye) @ rotation
    optical[:, 2] = np.maximum(optical[:, 2], 1e-3)
    pixels = camera.project(optical).round()
    inside = pixels.clip(0, np.array(camera.size_wh) - 1)
    x, y = inside.astype(int).T
    seen = (rays[:, 2] < 0) & (pixels == inside).all(axis=1) & low[y, x]
    fresnel = 0.04 + 0.96 * (1 - np.abs(cosines)) ** 5  # Schlick's formula, for plastic
    shares = np.minimum(fresnel * rng.uniform(0.6, 1.8), 0.6) * seen
    change = np.zeros_like(light)
    change[walls] = shares[:, None] * (light[y, x].clip(0, 4) - light[walls])
    return np.maximum(light + cv2.GaussianBlur(change, (0, 0), rng.uniform(0.5, 1.5)), 0)
