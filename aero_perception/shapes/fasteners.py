"""The shapes of fasteners, in millimetres. Each is built along z, with its head at z = 0."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import ANGLES, Mesh, Ring, join, lathe, polygon_radii, thread

CHAMFER_SLOPE = np.tan(np.radians(33))
DOMED_HEADS = ("pan", "button", "truss")


@dataclass(frozen=True)
class MetricSize:
    diameter: float
    pitch: float  # coarse series
    across_flats: float
    head_height: float  # of a hex bolt
    nut_height: float
    washer_bore: float
    washer_diameter: float
    washer_thickness: float


@dataclass(frozen=True)
class Shape:
    mesh: Mesh
    hulls: tuple[Floats, ...]


def _prism(radius: float, bottom: float, top: float, sides: int = 12) -> Floats:
    return lathe([(radius, bottom), (radius, top)], ANGLES[:: len(ANGLES) // sides]).vertices


def _corner_radius(across_flats: float) -> float:
    return across_flats / np.sqrt(3)


def _flats(across_flats: float, bottom: float, top: float, sides: int = 6) -> list[Ring]:
    """The side of a nut or a head, with its corners chamfered at both ends."""
    radii, face = polygon_radii(sides, across_flats), across_flats * 0.475
    drop = np.minimum((radii - face) * CHAMFER_SLOPE, (top - bottom) * 0.3)
    return [(face, bottom), (radii, bottom + drop), (radii, top - drop), (face, top)]


def _tapped_hole(size: MetricSize, start: float, end: float) -> list[Ring]:
    """Plain grooves, since a helix cannot be made out inside a nut."""
    steps = 2 * max(2, round(abs(end - start) / size.pitch))
    major, minor = size.diameter / 2, size.diameter / 2 - 0.54 * size.pitch
    heights = np.linspace(start, end, steps + 1)
    grooves: list[Ring] = [(minor if step % 2 else major, z) for step, z in enumerate(heights)]
    return [(major * 1.08, start), *grooves[1:-1], (major * 1.08, end)]


def _recess(drive: str, head_radius: float) -> Floats:
    cosine, sine = np.abs(np.cos(ANGLES)) + 1e-9, np.abs(np.sin(ANGLES)) + 1e-9
    if not drive:
        return np.full(len(ANGLES), 0.02 * head_radius)
    if drive == "slot":
        return head_radius * np.minimum(0.9, 0.15 / sine)
    if drive == "cross":
        arms = np.minimum(0.56, 0.11 / np.minimum(sine, cosine))
        return head_radius * np.maximum(arms, 0.28 / (sine + cosine))
    if drive == "star":
        return head_radius * (0.40 + 0.08 * np.cos(6 * ANGLES))
    return polygon_radii(6, head_radius * (1.08 if drive == "socket" else 0.8))


def _round_head(style: str, drive: str, diameter: float) -> tuple[list[Ring], float, float]:
    """The rings of a head from its recess to its shank, its radius and its height."""
    # Radius, height and the dome's share of the height; the first two in thread diameters.
    radius, height, dome = {
        "socket": (0.8, 1.0, 0.0),
        "cheese": (0.85, 0.62, 0.05),
        "pan": (1.0, 0.72, 0.5),
        "button": (0.88, 0.58, 0.85),
        "truss": (1.15, 0.56, 0.85),
        "countersunk": (0.97, 0.6, 0.0),
        "low": (0.78, 0.42, 0.0),
        "thin": (0.76, 0.24, 0.0),
        "wide": (1.0, 0.25, 0.0),
    }[style]
    radius, height = radius * diameter, height * diameter

    def on_top(radii: Floats | float) -> Ring:
        return radii, dome * height * (1 - np.sqrt(1 - 0.95 * (radii / radius) ** 2)) / 0.78

    recess = _recess(drive, radius)
    floor = recess * (0.35 if drive == "cross" else 0.85 if style == "countersunk" else 0.95)
    rings: list[Ring] = [(0, height * 0.62), (floor, height * 0.55), on_top(recess)]
    rings += [on_top(recess + (radius * 0.95 - recess) * share) for share in (0.35, 0.7, 1.0)]
    rim = max(dome * height, 0.05 * diameter)
    rings += [(radius, rim), (radius, rim + 0.06 * diameter if style == "countersunk" else height)]
    return [*rings, (diameter * 0.3, height + 1e-3)], radius, height


def _pin_end(d: float, end: float, grooved: bool) -> Mesh:
    """The last diameter of a plain shank's length, with or without a groove for a clip."""
    rings: list[Ring] = [(d / 2, end - d)]
    if grooved:
        rings += [(d / 2, end - 0.6 * d), (0.38 * d, end - 0.6 * d)]
        rings += [(0.38 * d, end - 0.4 * d), (d / 2, end - 0.4 * d)]
    return lathe([*rings, (d / 2, end - 0.1 * d), (0.41 * d, end), (0, end)], ANGLES[::2])


def screw(size: MetricSize, length: float, head: str, drive: str, shank: str) -> Shape:
    """`shank` is a machine thread ("full", "partial", "short", or a thinner one on a "shoulder"),
    a coarse one ("tapping", "wood"), or none ("plain", "grooved").
    """
    d = size.diameter
    if head == "twelve_point":
        height, points = 1.1 * d, d * (0.68 + 0.06 * np.array([1, 0, -1, 0] * 12))
        rings: list[Ring] = [(0, 0.4 * d), (0.35 * d, 0.4 * d), (0.4 * d, 0), (points, 0)]
        rings += [(points, 0.7 * d), (0.95 * d, 0.92 * d), (0.95 * d, height), (0.3 * d, height)]
        hull = np.vstack([_prism(0.72 * d, 0, height)[:12], _prism(0.95 * d, 0.92 * d, height)])
    elif head in ("hex", "low_hex", "flange"):
        height = size.head_height * {"flange": 1.25, "low_hex": 0.6}.get(head, 1)
        dish = size.across_flats * 0.36
        rings = [(0, 0.03 * d), (dish, 0.03 * d), (dish * 1.06, 0)]
        rings += _flats(size.across_flats, 0, min(height, size.head_height))
        hull = _prism(_corner_radius(size.across_flats), 0, height, sides=6)
        if head == "flange":
            rings += [(0.8 * d, height * 0.7), (1.1 * d, height * 0.85), (1.1 * d, height)]
            hull = np.vstack([hull[:6], _prism(1.1 * d, height * 0.85, height)])
        rings.append((0.3 * d, height))
    else:
        rings, radius, height = _round_head(head, drive, d)
        widest = (0.6, 1) if head in DOMED_HEADS else (0, 0.2 if head == "countersunk" else 1)
        hull = _prism(radius, widest[0] * height, widest[1] * height)
        if widest[0]:
            hull = np.vstack([hull, _prism(radius / 2, 0, height, sides=4)[:4]])

    end = height + length
    plain = {"partial": max(length - 2 * d - 6, 0.3 * length), "wood": 0.3 * length}.get(shank, 0)
    if shank in ("short", "shoulder"):
        plain = length - min(0.4 * length, 1.5 * d)
    if shank in ("plain", "grooved"):
        plain, stem, ridge = length - d, d / 2, _pin_end(d, end, shank == "grooved")
        shank_hull = _prism(d / 2, height, end, sides=8)
    elif shank in ("tapping", "wood"):
        pitch, stem = (0.36 if shank == "tapping" else 0.5) * d, 0.38 * d
        ridge = thread((height + plain, end), (0.33 * d, d / 2), pitch, crest=0.55, tip=1.4 * d)
        shank_hull = np.vstack([_prism(d / 2, height, end - d, sides=8), [0, 0, end]])
    else:
        stem, outer = d / 2, d * (0.4 if shank == "shoulder" else 0.5)
        radii = outer - 0.58 * size.pitch, outer
        ridge = thread((height + plain, end), radii, size.pitch, crest=0.86, tip=0)
        shank_hull = _prism(d / 2, height, end, sides=8)
    neck = [(stem, height * 0.9), (stem, height + plain), (0.3 * d, height + plain + 0.1 * d)]
    return Shape(join(lathe(rings), lathe(neck, ANGLES[::2]), ridge), (hull, shank_hull))


def nut(size: MetricSize, style: str) -> Shape:
    d, flats, height = size.diameter, size.across_flats, size.nut_height
    sides = 4 if style == "square" else 6
    height *= {"thin": 0.6, "nylon_lock": 0.9}.get(style, 1)
    outside = _flats(flats, 0, height, sides)
    hull = _prism(float(polygon_radii(sides, flats)[0]), 0, height, sides)
    if style == "nylon_lock":
        collar, height = flats * 0.47, height + 0.32 * d
        outside += [(collar, height - 0.12 * d), (collar * 0.96, height - 0.03 * d)]
        outside += [(collar * 0.88, height), (0.62 * d, height), (0.62 * d, height - 0.08 * d)]
        hull = np.vstack([hull, _prism(collar, 0, height, sides=6)[6:]])
    if style == "flange":
        outside[-2:] = [(outside[1][0], height * 0.75), (0.95 * d, height * 0.75)]
        outside += [(1.1 * d, height * 0.95), (1.1 * d, height * 1.1)]
        height *= 1.1
        hull = np.vstack([hull[:6], _prism(1.1 * d, height * 0.86, height)])
    bore_top = height - 0.08 * d * (style == "nylon_lock")
    bore = _tapped_hole(size, bore_top, 0)
    return Shape(lathe([bore[-1], *outside, *bore]), (hull,))


def nylon_insert(size: MetricSize) -> Mesh:
    """The ring in a lock nut, around z = 0 like the finished part."""
    d = size.diameter
    top = (size.nut_height * 0.9 + 0.32 * d) / 2 - 0.05 * d
    return lathe([(0.62 * d, top), (0.42 * d, top), (0.40 * d, top - 0.2 * d)])


def knurled_nut(size: MetricSize) -> Shape:
    """A thumb nut: a knurled wheel on a collar."""
    d = size.diameter
    wheel, collar, rim, height = 1.25 * d, 0.85 * d, 0.65 * d, 1.1 * d
    angles = np.linspace(0, 2 * np.pi, 96, endpoint=False)
    teeth = wheel * (1 - 0.06 * (np.arange(len(angles)) % 2))
    side: list[Ring] = [
        (wheel * 0.9, 0),
        (teeth, 0.08 * d),
        (teeth, rim - 0.08 * d),
        (wheel * 0.9, rim),
    ]
    bore = _tapped_hole(size, height, 0)
    core = [(wheel * 0.91, rim), (collar, rim), (collar, height), *bore, (wheel * 0.91, 0)]
    hulls = (_prism(wheel, 0, rim), _prism(collar, rim, height, sides=8))
    return Shape(join(lathe(side, angles), lathe(core)), hulls)


def cap_nut(size: MetricSize, domed: bool) -> Shape:
    """The high form has a half sphere on its hexagon, and the low form a shallow crown."""
    d, flats = size.diameter, size.across_flats
    shoulder, radius = (0.82 * d if domed else 1.25 * d), flats * 0.47
    top = 1.95 * d if domed else 1.5 * d
    rise = radius if domed else top - shoulder
    arc = np.linspace(0, np.pi / 2, 8)
    dome = [(radius * np.cos(angle), top - rise + rise * np.sin(angle)) for angle in arc]
    rings = [(0, d), *_tapped_hole(size, d, 0), *_flats(flats, 0, shoulder), *dome]
    crown = lathe(dome[1::3], ANGLES[::8]).vertices
    return Shape(lathe(rings), (np.vstack([_prism(_corner_radius(flats), 0, shoulder, 6), crown]),))


def washer(size: MetricSize, style: str) -> Shape:
    bore, thickness = size.washer_bore / 2, size.washer_thickness
    outer = {"wide": 1.5 * size.diameter, "narrow": 0.85 * size.diameter}.get(
        style, size.washer_diameter / 2
    )
    edge = thickness * 0.22  # stamping rounds one side
    rings = [(bore, 0), (outer, 0), (outer, thickness - edge), (outer - edge, thickness)]
    rings += [(bore + edge, thickness), (bore, thickness - edge), (bore, 0)]
    return Shape(lathe(rings), (_prism(outer, 0, thickness),))
