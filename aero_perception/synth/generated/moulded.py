"""Housings, cups, bottles and rounded lumps, as moulds and dies make them."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator
from scipy.interpolate import PchipInterpolator

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import ANGLES, Mesh, Ring, join, lathe, tube
from aero_perception.synth.generated.milled import bore_of, random_features
from aero_perception.synth.generated.prisms import HOLE, Region, prism, rounded_rectangle
from aero_perception.synth.objects.look_alikes import Design, random_trim
from aero_perception.synth.random_draws import log_uniform, one_of


def _superellipse(angles: Floats, power: float) -> Floats:
    """The radii of a superellipse: a circle at a power of 2, and nearly a square at 10."""
    return (np.abs(np.cos(angles)) ** power + np.abs(np.sin(angles)) ** power) ** (-1 / power)


def housing(rng: Generator) -> Design:
    """An open box with drafted walls, bosses and windows, and sometimes a flange."""
    width, height = rng.uniform(0.4, 1), log_uniform(rng, 0.12, 0.7)
    wall, rounding = rng.uniform(0.03, 0.055), one_of(rng, (0.1, 0.25, 0.5, 1))
    cavity = rounded_rectangle(1 - 2 * wall, width - 2 * wall, rounding)
    regions = [
        Region(rounded_rectangle(1, width, rounding), (0, height)),
        Region(cavity, (0, wall)),
    ]
    if rng.random() < 0.35:
        brim = rng.uniform(0.08, 0.25)
        flange = rounded_rectangle(1 + brim, width + brim, rounding)
        regions.insert(0, Region(flange, one_of(rng, ((0, wall), (height - wall, height)))))
    for outlines in random_features(rng, cavity, int(rng.integers(0, 6))):
        heights = one_of(rng, (HOLE, (0, height * rng.uniform(0.6, 1))))
        for each in outlines:
            regions += [Region(each, heights), *(bore_of(each) if heights != HOLE else [])]
    mesh = prism(regions)
    draft = 1 + rng.uniform(0.02, 0.35) * mesh.vertices[:, 2:] * [1, 1, 0]
    return Design(mesh.scaled(draft))


def vessel(rng: Generator) -> Design:
    """A cup, a bowl, a funnel, a bottle or a knob: a smooth profile, open, closed or lidded."""
    height, knots = log_uniform(rng, 0.6, 6), rng.uniform(0.35, 1, rng.integers(2, 6))
    is_open = rng.random() < 0.5
    if rng.random() < (0.7 if is_open else 0.3):
        height, knots = min(height, rng.uniform(1.2, 3)), np.sort(knots)
    z = np.linspace(0, height, 17)
    radii = PchipInterpolator(np.linspace(0, height, len(knots)), knots / knots.max())(z)
    section = _superellipse(ANGLES, one_of(rng, (2, 2, 2, 2, 3, 6)))
    rings: list[Ring] = [(0, 0), (0.9 * radii[0] * section, 0)]
    rings += [(r * section, at) for r, at in zip(radii[1:], z[1:], strict=True)]
    if is_open:
        wall = rng.uniform(0.04, 0.13)
        rings += [((r - wall) * section, at) for r, at in zip(radii[:0:-1], z[:0:-1], strict=True)]
    meshes = [lathe([*rings, (0, z[1] if is_open else height)])]
    if is_open and height > 1.2 and rng.random() < 0.4:
        arc = np.linspace(0, np.pi, 15)
        at = height * (0.55 - 0.28 * np.cos(arc))
        out = np.interp(at, z, radii) - wall / 2 + rng.uniform(0.35, 0.65) * np.sin(arc)
        meshes.append(tube(np.column_stack([out, 0 * arc, at]), rng.uniform(0.06, 0.12)))
    squash = np.array([1, one_of(rng, (1, 1, rng.uniform(0.45, 1))), 1])
    solids = tuple(mesh.scaled(squash) for mesh in meshes)
    if is_open or rng.random() < 0.4:
        return Design(join(*solids), solids=solids)
    rim, skirt = radii[-2:].max() * rng.uniform(1.03, 1.15), rng.uniform(z[-3], z[-2])
    top = height * rng.uniform(1.03, 1.15)
    profile = [(0, skirt), (rim, skirt), (rim, height), (0.88 * rim, top), (0.75 * rim, top)]
    profile += [(0.72 * rim, recess := one_of(rng, (top, 1.01 * height))), (0, recess)]
    lid = lathe([(r * section, at) for r, at in profile]).scaled(squash)
    return Design(solids[0], inlays=((lid, random_trim(rng)),))


def superquadric(rng: Generator) -> Design:
    """From an egg to a carton, tapered and bowed: a grip, a casting or a packet."""
    arc = np.linspace(-np.pi / 2, np.pi / 2, 25)
    profile = _superellipse(arc, log_uniform(rng, 2, 20))
    section = _superellipse(ANGLES, log_uniform(rng, 2, 20))
    z = profile * np.sin(arc)
    radii = (profile * np.cos(arc)).round(12) * (1 + one_of(rng, (0, 0.2, 0.4)) * z)
    radii *= 1 - one_of(rng, (0, 0, 0.4)) * np.exp(-(((z - rng.uniform(-0.4, 0.4)) / 0.35) ** 2))
    mesh = lathe([(r * section, at) for r, at in zip(radii, z, strict=True)])
    mesh = mesh.scaled(np.array([rng.uniform(0.15, 0.6), rng.uniform(0.25, 0.9), 1]))
    bow = one_of(rng, (0, 0, 0.25)) * mesh.vertices[:, 2:] ** 2 * [1, 0, 0]
    return Design(Mesh(mesh.vertices + bow, mesh.faces))
