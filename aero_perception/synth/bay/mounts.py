"""The two mounting stations, and brackets that pass for them from afar.

Each is one unit wide, upright in the x-y plane and centred on the origin. Its front face lies at
about z = 0 and looks along +z.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from aero_perception.shapes.meshes import ANGLES, Mesh, block, join, lathe
from aero_perception.synth.random_draws import one_of

Outline = Sequence[tuple[float, float]]


def _plate(outline: Outline, thickness: float, hole: float = 0.0) -> Mesh:
    """A convex plate, anticlockwise around its hole at the origin."""
    corners = np.array(outline)
    angles = np.unique([*ANGLES[::2], *np.arctan2(corners[:, 1], corners[:, 0]) % (2 * np.pi)])
    edges = np.roll(corners, -1, axis=0) - corners
    normals = np.column_stack([edges[:, 1], -edges[:, 0]])
    facing = np.column_stack([np.cos(angles), np.sin(angles)]) @ normals.T
    radii = ((normals * corners).sum(axis=1) / np.maximum(facing, 1e-9)).min(axis=1)
    rings = [(hole, 0.0), (radii, 0.0), (radii, -thickness), (hole, -thickness), (hole, 0.0)]
    return lathe(rings, angles)  # type: ignore[arg-type]


def _ring(inner: float, outer: float, height: float) -> Mesh:
    rings = [(inner, -0.05), (inner, height), (outer * 0.9, height), (outer, height * 0.6)]
    return lathe([*rings, (outer, -0.05)], ANGLES[::2])


def _bolts(places: Outline, radius: float = 0.03) -> Mesh:
    head = lathe([(0, 0.04), (radius, 0.04), (radius, -0.01)], ANGLES[::8])
    return join(*(head.moved((x, y, 0)) for x, y in places))


def _bolt_row(half_width: float, y: float, count: int) -> Mesh:
    return _bolts([(x, y) for x in np.linspace(-half_width, half_width, count)])


def _bolt_circle(radius: float, count: int) -> Mesh:
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return _bolts([(radius * np.cos(angle), radius * np.sin(angle)) for angle in angles], 0.022)


def _bar(width: float, height: float, thickness: float) -> Mesh:
    return block((width, height, thickness)).moved((0, 0, -thickness / 2))


def _lug(radius: float, reach: float, spread: float, hole: float) -> Mesh:
    """An eye at the origin, on a web that widens upwards."""
    arc = np.linspace(np.pi, 2 * np.pi, 8)
    outline = [(radius * np.cos(angle), radius * np.sin(angle)) for angle in arc]
    return _plate([*outline, (spread, reach), (-spread, reach)], 0.07, hole)


def _centred(*meshes: Mesh) -> Mesh:
    mesh = join(*meshes)
    low, high = mesh.vertices[:, :2].min(axis=0), mesh.vertices[:, :2].max(axis=0)
    return mesh.moved(np.append(-(low + high) / 2, 0)).scaled(1 / (high - low)[0])


def front_mount(rng: Generator) -> Mesh:
    """A yoke that tapers down to one large spherical bearing, which takes the thrust."""
    eye, reach = rng.uniform(0.22, 0.28), rng.uniform(0.45, 0.62)
    return _centred(
        _lug(eye, reach, rng.uniform(0.42, 0.48), hole=0.45 * eye),
        _ring(0.45 * eye, 0.72 * eye, rng.uniform(0.04, 0.08)),
        _bolt_circle(0.86 * eye, int(rng.integers(6, 11))),
        _bar(1, rng.uniform(0.13, 0.18), 0.14).moved((0, reach, 0.02)),
        _bolt_row(0.4, reach, int(rng.integers(4, 7))).moved((0, 0, 0.02)),
        block((0.05, reach - eye, 0.1)).moved((0, (reach + eye) / 2, 0)),
    )


def rear_mount(rng: Generator) -> Mesh:
    """A crosshead with a swing link at each end, which lets the hot engine grow."""
    height, drop = rng.uniform(0.26, 0.34), rng.uniform(0.42, 0.56)
    eye, apart = rng.uniform(0.11, 0.135), rng.uniform(0.3, 0.35)
    link = join(
        _lug(eye, drop, eye * rng.uniform(0.8, 1.05), hole=0.5 * eye),
        _ring(0.5 * eye, 0.8 * eye, 0.035),
        _bolts([(0, drop - 0.07)], 0.055),
    )
    return _centred(
        _bar(1, height, 0.14),
        _bolt_row(0.42, height / 3, int(rng.integers(4, 8))),
        _ring(0.0, rng.uniform(0.06, 0.1), 0.05).moved((0, -0.04, 0)),
        *(link.moved((side * apart, -drop, 0.03)) for side in (-1, 1)),
    )


def _gusset(rng: Generator) -> Mesh:
    tip = rng.uniform(-0.5, 0.5)
    outline = [(tip, -rng.uniform(0.4, 0.8)), (0.5, 0.25), (-0.5, 0.25)]
    return _centred(_plate(outline, 0.05, one_of(rng, (0, 0, 0.08))), _bolt_row(0.35, 0.16, 4))


def _cover(rng: Generator) -> Mesh:
    height = rng.uniform(0.5, 1.1)
    rows = [_bolt_row(0.42, side * (height / 2 - 0.08), 3) for side in (-1, 1)]
    boss = _ring(rng.uniform(0, 0.1), rng.uniform(0.12, 0.25), 0.08)
    return _centred(_bar(1, height, rng.uniform(0.05, 0.4)), *rows, boss)


def _flange(rng: Generator) -> Mesh:
    return _centred(_ring(rng.uniform(0.1, 0.3), 0.5, 0.02), _bolt_circle(0.4, 8))


def _hanger(rng: Generator) -> Mesh:
    """A decoy with one, three or four slim straps, but never the rear mount's two."""
    count, drop = one_of(rng, (1, 1, 3, 4)), rng.uniform(0.3, 0.7)
    places = np.linspace(-0.38, 0.38, count) if count > 1 else rng.uniform(-0.35, 0.35, 1)
    strap = _lug(0.09, drop, 0.08, hole=0.04)
    straps = [strap.moved((x, -drop, 0.02)) for x in places]
    return _centred(_bar(1, rng.uniform(0.12, 0.3), 0.1), _bolt_row(0.4, 0, 4), *straps)


def _angle(rng: Generator) -> Mesh:
    arm, drop = rng.uniform(0.15, 0.3), rng.uniform(0.5, 0.9)
    leg = _bar(arm, drop, 0.1).moved((one_of(rng, (-1, 1)) * (1 - arm) / 2, -drop / 2, 0.01))
    return _centred(_bar(1, arm, 0.1), leg, _bolt_row(0.4, 0, 3))


def look_alike(rng: Generator) -> Mesh:
    return one_of(rng, (_gusset, _gusset, _cover, _flange, _hanger, _hanger, _angle))(rng)
