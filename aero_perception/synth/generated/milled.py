"""Plates, blocks, levers and sections, with holes, slots, pockets and bosses."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import ANGLES
from aero_perception.synth.generated.prisms import (
    HOLE,
    Region,
    circle,
    has_room,
    prism,
    rounded_rectangle,
)
from aero_perception.synth.objects.look_alikes import Design
from aero_perception.synth.random_draws import log_uniform, one_of, weighted

MIRRORS = ([(1, 1)], [(1, 1), (-1, 1)], [(1, 1), (1, -1)], [(1, 1), (-1, 1), (-1, -1), (1, -1)])


def _section(rng: Generator, width: float) -> Floats:
    """Columns of several heights side by side: an L, a T, a U, an H or a stair."""
    count = int(rng.integers(2, 5))
    edges = np.cumsum([0, *rng.uniform(1, 3, count)])
    tops = width * rng.permutation(np.linspace(rng.uniform(0.25, 0.5), 1, count))
    if count == 3 and rng.random() < 0.7:
        tops[2] = tops[0]
    upper = np.column_stack([np.repeat(edges / edges[-1] - 0.5, 2)[1:-1], np.repeat(tops, 2)])
    if rng.random() < 0.35:
        return np.vstack([upper, upper[::-1] * [1, -1]]) * [1, 0.5]
    return np.vstack([upper, [(0.5, 0), (-0.5, 0)]]) - [0, width / 2]


def _lever(rng: Generator) -> Floats:
    big = rng.uniform(0.1, 0.28)
    small, half = big * rng.uniform(0.5, 1), np.linspace(-np.pi / 2, np.pi / 2, 13)
    right, left = np.array([0.5 - small, 0]), np.array([big - 0.5, 0])
    return np.vstack([right + circle(small, half), left - circle(big, half)])


def random_outline(rng: Generator) -> Floats:
    """A random outline about one unit long, around the origin."""
    width = rng.uniform(0.3, 1)
    kind = weighted(rng, {"rectangle": 35, "section": 25, "lever": 12, "lobed": 16, "polygon": 12})
    if kind == "rectangle":
        return rounded_rectangle(1, width, one_of(rng, (0, 0.15, 0.4, 1)))
    if kind == "section":
        return _section(rng, max(width, 0.45))
    if kind == "lever":
        return _lever(rng)
    if kind == "lobed":
        lobes = one_of(rng, (0, 0.1, 0.25)) * np.cos(rng.integers(1, 6) * ANGLES)
        return circle(0.5 * (1 + lobes), ANGLES) * [1, one_of(rng, (1, width))]
    corners = int(rng.integers(3, 9))
    turns = np.arange(corners) + one_of(rng, (0, 0.25)) * rng.uniform(-1, 1, corners)
    return circle(0.55, turns * 2 * np.pi / corners) * [1, max(width, 0.6)]


def random_features(rng: Generator, within: Floats, tries: int) -> list[list[Floats]]:
    """Sets of equal circles, slots or rectangles, mirrored about the middle of `within`."""
    low, high = within.min(axis=0), within.max(axis=0)
    sets: list[list[Floats]] = []
    placed: list[Floats] = []
    for _ in range(tries):
        size = (high - low).min() * log_uniform(rng, 0.1, 0.65)
        shape = circle(size / 2)
        if rng.random() < 0.4:
            shape = rounded_rectangle(size * rng.uniform(1, 3), size, one_of(rng, (0, 0.4, 1)))
            shape = shape[:, :: one_of(rng, (1, 1, -1))]
        room = np.maximum(high - low - np.ptp(shape, axis=0), 0) / 2
        offset = rng.uniform(-room, room) * (rng.random(2) < 0.65)
        sets.append([])
        for mirror in one_of(rng, MIRRORS):
            if has_room(outline := shape + offset * mirror + (low + high) / 2, within, placed):
                placed.append(outline)
                sets[-1].append(outline)
    return sets


def bore_of(outline: Floats) -> list[Region]:
    """A round hole through the middle of a pocket or a boss, if one fits."""
    bore = circle(0.25 * np.ptp(outline, axis=0).min()) + outline.mean(axis=0)
    return [Region(bore, HOLE)] if has_room(bore, outline, []) else []


def milled_block(rng: Generator) -> Design:
    outline, thickness = random_outline(rng), log_uniform(rng, 0.06, 0.7)
    regions = [Region(outline, (0, thickness))]
    for outlines in random_features(rng, outline, int(rng.integers(1, 8))):
        depth, bored = thickness * rng.uniform(0.2, 0.75), rng.random() < 0.5
        boss = 0, thickness + rng.uniform(0.04, 0.3)
        heights = one_of(rng, (HOLE, HOLE, (0, depth), (depth, thickness), boss))
        for each in outlines:
            regions.append(Region(each, heights))
            if bored and heights != HOLE:
                regions += bore_of(each)
    return Design(prism(regions))
