"""The shapes of fasteners, in millimetres. Each is built along z, with its head at z = 0."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import ANGLES, Mesh, Ring, join, lathe, polygon_radii, thread
from aero_perception.shapes.standards import Dimensions, Thread

CHAMFER_SLOPE = np.tan(np.radians(33))
FLANGE_SLOPE = np.tan(np.radians(20))
DOME_SHARES = {"cheese": 0.05, "pan": 0.5, "button": 0.85, "truss": 0.85}  # of the head's height
DOMED_HEADS = ("pan", "button", "truss")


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


def _flanged(radii: Floats, body: Dimensions, slope: float) -> tuple[list[Ring], Floats]:
    """The outside of a nut or a head that ends in a flange, and its hull."""
    rim, face, height = body.flange / 2, body.width * 0.475, body.height
    rim_top = height - body.flange_edge
    foot = rim_top - (rim - body.width / 2) * slope
    rings: list[Ring] = [(face, 0), (radii, (radii - face) * CHAMFER_SLOPE), (radii, foot)]
    hull = np.vstack([_prism(radii.max(), 0, height, 6)[:6], _prism(rim, rim_top, height)])
    return [*rings, (rim, rim_top), (rim, height)], hull


def _tapped_hole(size: Thread, start: float, end: float) -> list[Ring]:
    """A tapped hole as plain grooves, since a helix cannot be made out inside a nut."""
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


def _round_head(style: str, drive: str, body: Dimensions, d: float) -> tuple[list[Ring], Floats]:
    radius, height, dome = body.width / 2, body.height, DOME_SHARES.get(style, 0)

    def on_top(radii: Floats | float) -> Ring:
        return radii, dome * height * (1 - np.sqrt(1 - 0.95 * (radii / radius) ** 2)) / 0.78

    recess = _recess(drive, radius)
    floor = recess * (0.35 if drive == "cross" else 0.85 if style == "countersunk" else 0.95)
    rings: list[Ring] = [(0, height * 0.62), (floor, height * 0.55), on_top(recess)]
    rings += [on_top(recess + (radius * 0.95 - recess) * share) for share in (0.35, 0.7, 1.0)]
    rings.append((radius, max(dome * height, 0.05 * d)))
    if style == "countersunk":
        rim = max(height - (radius - d / 2), 0.06 * d)  # a cone of 90 degrees meets the shank
        rings += [(radius, rim), (d / 2, height)]
        hull = _prism(radius, 0, rim)
    else:
        rings.append((radius, height))
        hull = _prism(radius, 0.6 * height * (style in DOMED_HEADS), height)
    if style in DOMED_HEADS:
        hull = np.vstack([hull, _prism(radius / 2, 0, height, sides=4)[:4]])
    return rings, hull


def _head(style: str, drive: str, body: Dimensions, d: float) -> tuple[list[Ring], Floats]:
    """The rings from its recess to its bearing face, and its hull."""
    if style not in ("hex", "low_hex", "flange", "twelve_point"):
        return _round_head(style, drive, body, d)
    hexagon, dish = polygon_radii(6, body.width), body.width * 0.36
    top: list[Ring] = [(0, 0.03 * d), (dish, 0.03 * d), (dish * 1.06, 0)]
    if style == "twelve_point":
        star = np.maximum(hexagon, np.roll(hexagon, len(ANGLES) // 12))
        side, hull = _flanged(star, body, FLANGE_SLOPE / 4)
    elif style == "flange":
        side, hull = _flanged(hexagon, body, FLANGE_SLOPE)
    else:
        side = _flats(body.width, 0, body.height)
        hull = _prism(_corner_radius(body.width), 0, body.height, sides=6)
    return top + side, hull


def _pin_end(d: float, end: float, grooved: bool) -> Mesh:
    """The last diameter of a plain shank's length, with or without a groove for a clip."""
    rings: list[Ring] = [(d / 2, end - d)]
    if grooved:
        rings += [(d / 2, end - 0.6 * d), (0.38 * d, end - 0.6 * d)]
        rings += [(0.38 * d, end - 0.4 * d), (d / 2, end - 0.4 * d)]
    return lathe([*rings, (d / 2, end - 0.1 * d), (0.41 * d, end), (0, end)], ANGLES[::2])


def _plain_length(shank: str, head: str, length: float, d: float) -> float:
    """The length of a shank before its thread or its end begins."""
    if shank == "partial":  # the thread lengths of ISO 4762 and ISO 4014
        threaded = 2 * d + (12 if head == "socket" or length > 125 else 6)
        return max(length - threaded, 0)
    if shank in ("short", "shoulder"):
        return length - min(0.4 * length, 1.5 * d)
    return {"wood": 0.3 * length, "plain": length - d, "grooved": length - d}.get(shank, 0)


def screw(
    size: Thread, body: Dimensions, length: float, head: str, drive: str, shank: str
) -> Shape:
    """A screw of the given head, drive and shank.

    `shank` is a machine thread ("full", "partial", "short", or a thinner one on a "shoulder"), a
    coarse one ("tapping", "wood"), or none ("plain", "grooved"). `length` is as standards count it:
    under the head, but with a countersunk head, and without the thread beyond a standard shoulder.
    """
    d, height = size.diameter, body.height
    rings, hull = _head(head, drive, body, d)
    end = length + body.thread_length + (0 if head == "countersunk" else height)
    plain = length if body.shoulder else _plain_length(shank, head, end - height, d)
    stem = (body.shoulder or d) / 2
    shank_hulls = [_prism(d / 2, height, end, sides=8)]
    if shank in ("plain", "grooved"):
        ridge = _pin_end(d, end, shank == "grooved")
    elif shank in ("tapping", "wood"):
        pitch, stem = (0.36 if shank == "tapping" else 0.5) * d, 0.38 * d
        ridge = thread((height + plain, end), (0.33 * d, d / 2), pitch, crest=0.55, tip=1.4 * d)
        shank_hulls = [np.vstack([_prism(d / 2, height, end - d, sides=8), [0, 0, end]])]
    else:
        outer = d * (0.4 if shank == "shoulder" and not body.shoulder else 0.5)
        radii = outer - 0.58 * size.pitch, outer
        ridge = thread((height + plain, end), radii, size.pitch, crest=0.86, tip=0)
    if body.shoulder:
        shank_hulls.append(_prism(stem, height, height + plain, sides=8))
    neck = [(stem, height * 0.9), (stem, height + plain), (0.3 * d, height + plain + 0.1 * d)]
    solids = lathe([*rings, (0.3 * d, height)]), lathe(neck, ANGLES[::2]), ridge
    return Shape(join(*solids), (hull, *shank_hulls))


def nut(size: Thread, body: Dimensions, style: str) -> Shape:
    d, flats, height = size.diameter, body.width, body.height
    sides, hex_height = 4 if style == "square" else 6, body.hex_height or height
    outside = _flats(flats, 0, hex_height, sides)
    hull = _prism(float(polygon_radii(sides, flats)[0]), 0, hex_height, sides)
    if style == "nylon_lock":
        collar = flats * 0.47
        outside += [(collar, height - 0.12 * d), (collar * 0.96, height - 0.03 * d)]
        outside += [(collar * 0.88, height), (0.62 * d, height), (0.62 * d, height - 0.08 * d)]
        hull = np.vstack([hull, _prism(collar, 0, height, sides=6)[6:]])
    if style == "flange":
        outside, hull = _flanged(polygon_radii(6, flats), body, FLANGE_SLOPE)
    bore_top = height - 0.08 * d * (style == "nylon_lock")
    bore = _tapped_hole(size, bore_top, 0)
    return Shape(lathe([bore[-1], *outside, *bore]), (hull,))


def nylon_insert(d: float, nut_height: float) -> Mesh:
    """The ring in a lock nut, around z = 0 like the finished part, and in its arguments' unit."""
    top = nut_height / 2 - 0.05 * d
    return lathe([(0.62 * d, top), (0.42 * d, top), (0.40 * d, top - 0.2 * d)])


def knurled_nut(size: Thread) -> Shape:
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


def cap_nut(size: Thread, body: Dimensions) -> Shape:
    """The high form has a half sphere on its hexagon, and the low form a shallow crown."""
    d, flats, top, sphere = size.diameter, body.width, body.height, body.dome / 2
    arc = np.linspace(np.arcsin(min(flats * 0.475 / sphere, 1)), 0, 8)
    dome = [(sphere * np.sin(angle), top - sphere * (1 - np.cos(angle))) for angle in arc]
    shoulder = body.hex_height or dome[0][1]
    rings = [(0, d), *_tapped_hole(size, d, 0), *_flats(flats, 0, shoulder), *dome]
    crown = lathe(dome[1::3], ANGLES[::8]).vertices
    return Shape(lathe(rings), (np.vstack([_prism(_corner_radius(flats), 0, shoulder, 6), crown]),))


def washer(body: Dimensions) -> Shape:
    bore, outer, thickness = body.bore / 2, body.width / 2, body.height
    edge = thickness * 0.22  # stamping rounds one side
    rings = [(bore, 0), (outer, 0), (outer, thickness - edge), (outer - edge, thickness)]
    rings += [(bore + edge, thickness), (bore, thickness - edge), (bore, 0)]
    return Shape(lathe(rings), (_prism(outer, 0, thickness),))
