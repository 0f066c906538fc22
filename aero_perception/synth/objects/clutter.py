"""Things that are not fasteners, many of them shiny, round or long so as to pass for one.

Each builder returns meshes about one unit long, each with whether it is metal.
"""

from __future__ import annotations

from collections.abc import Container

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import ANGLES, Mesh, Ring, block, join, lathe, tube
from aero_perception.synth.objects.bodies import Body, Part, Piece, outer_points
from aero_perception.synth.objects.finishes import plastic, random_metal
from aero_perception.synth.random_draws import log_uniform, one_of

Meshes = list[tuple[Mesh, bool]]


def _rod(*rings: tuple[float, float]) -> Mesh:
    return lathe([(0, rings[0][1]), *rings, (0, rings[-1][1])], ANGLES[::2])


def _flat_path(headings: Floats, length: float) -> Floats:
    """A path in the x-z plane, which is the one that a lying body rests on."""
    steps = np.column_stack([np.sin(headings), np.zeros_like(headings), np.cos(headings)])
    return np.cumsum(steps, axis=0) * length / len(headings)


def _pen(rng: Generator) -> Meshes:
    r = rng.uniform(0.025, 0.055)
    return [
        (_rod((r, 0), (r, 0.88)), rng.random() < 0.2),
        (_rod((r, 0.88), (r * 0.15, 1)), rng.random() < 0.6),
        (join(_rod((r * 1.15, -0.02), (r * 1.15, 0.25)), block((r * 3, r / 2, 0.05))), False),
    ]


def _screwdriver(rng: Generator) -> Meshes:
    r, grip = rng.uniform(0.05, 0.09), rng.uniform(0.35, 0.55)
    handle = _rod((r * 0.6, 0), (r, 0.04), (r, grip * 0.7), (r * 0.65, grip * 0.85), (r, grip))
    return [(handle, False), (_rod((r / 4, grip), (r / 4, 0.95), (r / 12, 1)), True)]


def _spanner(rng: Generator) -> Meshes:
    jaw = tube(_flat_path(np.linspace(-2.1, 2.1, 16) + np.pi / 2, 0.3), 0.035)
    jaw = jaw.moved(-jaw.vertices.mean(axis=0))
    ends = jaw.moved((0, 0, -0.42)).scaled(np.array([1, 1, -1])), jaw.moved((0, 0, -0.42))
    bar = tube(_flat_path(np.zeros(20), 0.82), rng.uniform(0.03, 0.045)).moved((0, 0, -0.43))
    return [(join(bar, *ends).scaled(np.array([1, 0.4, 1])), True)]


def _hex_key(rng: Generator) -> Meshes:
    headings = np.clip(np.arange(40) - 27, 0, 4) * np.pi / 8
    return [(tube(_flat_path(headings, 1.3), rng.uniform(0.02, 0.04)), True)]


def _cable(rng: Generator) -> Meshes:
    headings = np.cumsum(np.repeat(rng.normal(0, 0.11, 6), 12))
    return [(tube(_flat_path(headings, 1.8), rng.uniform(0.006, 0.02)), rng.random() < 0.15)]


def _paper_clip(rng: Generator) -> Meshes:
    bend = np.full(6, np.pi / 6)
    turns = [np.zeros(22), bend, np.zeros(26), bend * 1.02, np.zeros(20), bend, np.zeros(14)]
    return [(tube(_flat_path(np.cumsum(np.concatenate(turns)), 3.3), 0.014), rng.random() < 0.8)]


def _battery(rng: Generator) -> Meshes:
    r = rng.uniform(0.1, 0.25)
    terminal = _rod((r * 0.9, -0.01), (r * 0.9, 0.96), (r * 0.35, 0.96), (r * 0.35, 1))
    sleeve = [(_rod((r, 0), (r, 0.65)), False), (_rod((r, 0.65), (r, 0.95)), rng.random() < 0.5)]
    return [*sleeve, (terminal, True)]


def _finger(rng: Generator) -> Meshes:
    r = rng.uniform(0.09, 0.14)
    return [(_rod((r, 0), (r * 1.05, 0.4), (r * 0.9, 0.85), (r * 0.7, 0.95), (r * 0.3, 1)), False)]


def _bottle_cap(rng: Generator) -> Meshes:
    ribs, height = 0.5 - 0.02 * (np.arange(len(ANGLES)) % 2), rng.uniform(0.2, 0.6)
    outside: list[Ring] = [(0, 0), (0.46, 0), (ribs, 0.04), (ribs, height)]
    return [(lathe([*outside, (0.45, height), (0.45, 0.05), (0, 0.05)]), rng.random() < 0.2)]


def _coin(rng: Generator) -> Meshes:
    relief = 0.07 + 0.012 * rng.random((3, len(ANGLES)))
    face = [(0.44, relief[0]), (0.3, relief[1]), (0.15, relief[2]), (0, 0.08)]
    rings = [(0, 0), (0.5, 0), (0.5, 0.09), (0.46, 0.09), *face]
    return [(lathe(rings), rng.random() < 0.8)]


def _lump(rng: Generator) -> Meshes:
    """A ball, a pebble or crumpled foil."""
    arc, crumple = np.linspace(0, np.pi, 12), one_of(rng, (0, 0.1, 0.3))
    radii = 0.5 * np.sin(arc)[:, None] * (1 - crumple * rng.random((len(arc), 16)))
    ball = lathe(list(zip(radii, -0.5 * np.cos(arc), strict=True)), ANGLES[::3])
    return [(ball.scaled(1 - 2 * crumple * rng.random(3)), rng.random() < 0.4)]


def _box(rng: Generator) -> Meshes:
    size = np.array([1, rng.uniform(0.15, 0.8), rng.uniform(0.03, 0.45)])
    label = block(size * [rng.uniform(0.2, 0.8), rng.uniform(0.3, 1.01), 1.02])
    return [(block(size), rng.random() < 0.25), (label, False)]


LONG_THINGS = (_pen, _pen, _screwdriver, _spanner, _hex_key, _cable, _cable, _finger, _battery)
SMALL_THINGS = (_bottle_cap, _coin, _lump, _lump, _box, _box, _paper_clip, _battery)
SKIN = np.array([0.62, 0.36, 0.26])


def random_clutter(
    rng: Generator, part_length: float, longest: float, barred: Container[object] = ()
) -> Body:
    """One piece of clutter, sized to go with parts of `part_length` and at most `longest` long.

    The builders in `barred` are not used, and at least one must be left.
    """
    while True:
        is_long = rng.random() < 0.45
        if (build := one_of(rng, LONG_THINGS if is_long else SMALL_THINGS)) not in barred:
            break
    length = part_length * (log_uniform(rng, 2.5, 7) if is_long else log_uniform(rng, 0.5, 2.8))
    meshes = build(rng)
    points = join(*(mesh for mesh, _ in meshes)).vertices
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    scale = min(length, longest) / np.ptp(points, axis=0).max()
    upright = float(build in (_bottle_cap, _coin, _box))
    pieces = []
    for mesh, metal in meshes:
        mesh = mesh.moved(-middle).scaled(scale)
        colour = SKIN * rng.uniform(0.3, 1.1) if build is _finger else None
        part = Part(mesh, (outer_points(mesh.vertices),), upright_share=upright)
        pieces.append(Piece(part, random_metal(rng) if metal else plastic(rng, colour)))
    return Body(tuple(pieces))
