"""Brackets and clips of sheet metal, and hooks and handles of wire."""

from __future__ import annotations

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import Mesh, tube
from aero_perception.synth.generated.milled import random_features
from aero_perception.synth.generated.prisms import (
    HOLE,
    SPACING,
    Region,
    has_room,
    prism,
    rounded_rectangle,
)
from aero_perception.synth.objects.look_alikes import Design
from aero_perception.synth.random_draws import log_uniform, one_of

BEND_STEPS = 8
# The sense of each bend: a flat blank, an L, a U, a Z, a hook and a hat. None meets itself.
BENDS = ((), (1,), (1,), (1,), (1, 1), (1, 1), (1, -1), (1, 1, -1), (1, -1, -1, 1))


def _centre_line(rng: Generator, senses: tuple[int, ...], radius: float) -> tuple[Floats, Floats]:
    """The distance along the blank at each leg's start and end, and the heading there."""
    angle = np.radians(one_of(rng, (90, 90, 90, rng.uniform(30, 90))))
    legs = rng.uniform(1, 3, len(senses) + 1)
    lengths = np.column_stack([legs / legs.sum(), np.full(len(legs), radius * angle)]).ravel()
    return np.cumsum([0, *lengths[:-1]]), np.repeat(np.cumsum([0, *senses]) * angle, 2)


def _stations(ends: Floats) -> Floats:
    """(bends, BEND_STEPS + 1) distances along the blank."""
    return np.linspace(ends[1:-1:2], ends[2::2], BEND_STEPS + 1, axis=1)


def _bent(blank: Mesh, ends: Floats, headings: Floats) -> Design:
    """Bends a blank that lies along x, around z = 0. Each leg gets its own collision solid."""
    x, y, z = blank.vertices.T
    along = np.linspace(0, ends[-1], 2000)
    steps = np.exp(1j * np.interp((along[1:] + along[:-1]) / 2, ends, headings)) * along[1]
    centre = np.interp(x, along, np.cumsum(np.append(0, steps)))
    side_view = centre + 1j * z * np.exp(1j * np.interp(x, ends, headings))
    mesh = Mesh(np.column_stack([side_view.real, y, side_view.imag]), blank.faces)
    cuts = np.r_[-np.inf, _stations(ends).mean(axis=1), np.inf]
    middles = x[blank.faces].mean(axis=1)
    legs = [mesh.faces[(low <= middles) & (middles <= high)] for low, high in pairwise(cuts)]
    corners = [mesh.vertices[faces.ravel()] for faces in legs]
    return Design(mesh, solids=tuple(Mesh(c, np.arange(len(c)).reshape(-1, 3)) for c in corners))


def sheet_metal(rng: Generator) -> Design:
    half, width = log_uniform(rng, 0.005, 0.022), log_uniform(rng, 0.13, 0.75)
    radius = half * rng.uniform(2, 4) if rng.random() < 0.75 else rng.uniform(0.08, 0.2)
    ends, headings = _centre_line(rng, one_of(rng, BENDS), radius)
    stations = _stations(ends)
    # The ends are rounded or cut off, short of the first and the last bend.
    corner = min(width / 2, 0.8 * np.diff(ends)[[0, -1]].min()) * one_of(rng, (0.1, 0.4, 0.95))
    arc = np.linspace(0, np.pi / 2, one_of(rng, (2, 7, 7)))
    back, inset = corner * (1 - np.cos(arc)), corner * (1 - np.sin(arc))
    x = np.r_[back, stations.ravel(), ends[-1] - back[::-1]]
    edge = np.column_stack([x, width / 2 - np.r_[inset, 0 * stations.ravel(), inset[::-1]]])
    outline = np.vstack([edge, edge[::-1] * [1, -1]])
    regions = [Region(outline, (-half, half))]
    for start, end in ends.reshape(-1, 2):
        leg = rounded_rectangle(end - start, width, 0) + np.array([(start + end) / 2, 0])
        holes = [each for equal in random_features(rng, leg, 3) for each in equal]
        regions += [Region(each, HOLE) for each in holes if has_room(each, outline, [])]
    across = np.linspace(-width / 2, width / 2, 2 + int(width / SPACING))[1:-1]
    grid = np.stack(np.meshgrid(stations.ravel(), across), axis=-1).reshape(-1, 2)
    return _bent(prism(regions, grid), ends, headings)


def wire_form(rng: Generator) -> Design:
    radius = log_uniform(rng, 0.015, 0.08)
    ends, headings = _centre_line(rng, one_of(rng, BENDS[1:]), radius + log_uniform(rng, 0.03, 0.2))
    x = np.unique(np.r_[np.linspace(0, ends[-1], 12), _stations(ends).ravel()])
    return _bent(tube(np.column_stack([x, 0 * x, 0 * x]), radius), ends, headings)
