"""Shafts, bushes, flanges and wheels: steps along z, with grooves, tapers, flats and bores."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import ANGLES, Ring, lathe, polygon_radii
from aero_perception.synth.objects.look_alikes import Design
from aero_perception.synth.random_draws import log_uniform, one_of, weighted

STEP_SHARES = {"plain": 50, "taper": 12, "grooved": 14, "curved": 10, "cut": 14}
THINNEST_STEP = 0.7  # of its radius: what grooves, tapers and flats leave


def _cross_section(rng: Generator) -> Floats:
    """The radii, at most 1, of a random hexagon, square, one flat, two flats or splines."""
    flat = 0.75 / np.maximum(np.cos(ANGLES), 1e-3)
    both = np.minimum(flat, np.roll(flat, len(ANGLES) // 2))
    splines = 1 - 0.12 * (np.arange(len(ANGLES)) // 2 % 2)
    polygons = polygon_radii(6, np.sqrt(3)), polygon_radii(4, np.sqrt(2))
    return np.minimum(1, one_of(rng, (*polygons, flat, both, splines)))


def _step(rng: Generator, radius: float, start: float, end: float) -> list[Ring]:
    kind, length = weighted(rng, STEP_SHARES), end - start
    if kind == "taper":
        first, second = radius * rng.permutation([1, rng.uniform(THINNEST_STEP, 0.9)])
        return [(first, start), (second, end)]
    if kind == "curved":
        along = np.linspace(0, 1, 9)
        dip = one_of(rng, (4 * along * (1 - along), (2 * along - 1) ** 2, along**2))
        radii = radius * (1 - rng.uniform(0.15, 1 - THINNEST_STEP) * dip)
        return list(zip(radii, start + length * along, strict=True))
    outer = radius * _cross_section(rng) if kind == "cut" else radius
    chamfer = min(radius, length) * rng.uniform(0.02, 0.1)
    rings: list[Ring] = [(outer - chamfer, start), (outer, start + chamfer)]
    if kind == "grooved":
        count, root = one_of(rng, (1, 1, 2, 3, 6)), radius * rng.uniform(THINNEST_STEP, 0.92)
        pitch = 0.75 * length / count
        half, slope = pitch * rng.uniform(0.15, 0.45), one_of(rng, (1, 0.3))
        for z in start + length / 8 + pitch * (np.arange(count) + 0.5):
            rings += [(outer, z - half), (root, z - slope * half)]
            rings += [(root, z + slope * half), (outer, z + half)]
    return [*rings, (outer, end - chamfer), (outer - chamfer, end)]


def turned_part(rng: Generator) -> Design:
    length = log_uniform(rng, 0.3, 20)  # in largest radii
    count = one_of(rng, (1, 2, 2, 3, 3, 4, 5))
    radii = np.append(1, rng.uniform(0.35, 0.95, count - 1))
    radii = np.sort(radii) if rng.random() < 0.4 else rng.permutation(radii)
    ends = np.cumsum([0, *rng.uniform(1, 5, count)])
    ends *= length / ends[-1]
    steps = [_step(rng, radius, *ends[i : i + 2]) for i, radius in enumerate(radii)]
    bore = 0.85 * THINNEST_STEP * radii.min() * rng.uniform(0.35, 1)
    through: list[Ring] = [(bore, length), (bore, 0)]
    if rng.random() < 0.4:  # counterbored
        seat, depth = 0.92 * THINNEST_STEP * radii[-1], (length - ends[-2]) * rng.uniform(0.2, 0.8)
        through[:1] = [(seat, length), (seat, length - depth), (bore, length - depth)]
    bottom = length * rng.uniform(0.2, 0.7)
    blind: list[Ring] = [(bore, length), (bore, bottom), (0, bottom), (0, 0)]
    solid: list[Ring] = [(0, length), (0, 0)]
    inside = one_of(
        rng, (solid, solid, blind, through) if length > 5 else (solid, blind, *[through] * 4)
    )
    outside = [ring for step in steps for ring in step]
    mesh = lathe([inside[-1], *outside, *(inside if inside is through else inside[:-1])])
    return Design(mesh, solids=tuple(lathe(step) for step in steps))
