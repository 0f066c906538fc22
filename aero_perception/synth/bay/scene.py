"""Draws one engine bay: an arch, open below, in a hangar.

x runs into the bay from its mouth, y to the left and z up from the floor, all in metres.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import ANGLES, Mesh, block, join, lathe, sheet, tube
from aero_perception.synth.bay.mounts import front_mount, look_alike, rear_mount
from aero_perception.synth.objects.bodies import Part, Piece, pose_of
from aero_perception.synth.objects.finishes import Finish, random_colour
from aero_perception.synth.random_draws import log_uniform, one_of

CATEGORIES = ("front_mount", "rear_mount")
FACING_THE_CART = np.array([[0.0, 0, -1], [-1, 0, 0], [0, 1, 0]])  # from a fitting's own axes
# Chromate primers, greys, white and bare alloy.
PAINTS = (
    (0.42, 0.45, 0.12),
    (0.2, 0.33, 0.16),
    (0.55, 0.48, 0.2),
    (0.3, 0.32, 0.34),
    (0.68, 0.68, 0.65),
    (0.48, 0.5, 0.53),
)
AROUND = np.radians(np.linspace(-25, 205, 24))  # the arch, from the left side to the right


@dataclass(frozen=True)
class Arch:
    half_width: float
    rise: float
    spring: float  # the height of its widest point
    length: float
    squareness: float  # 1 is an ellipse, and less is boxier

    def at(self, x: Floats | float, angle: Floats | float, inset: Floats | float = 0.0) -> Floats:
        """Points that lie `inset` inside the skin."""
        cosine, sine = (
            np.sign(c) * np.abs(c) ** self.squareness for c in (np.cos(angle), np.sin(angle))
        )
        y, z = (self.half_width - inset) * cosine, self.spring + (self.rise - inset) * sine
        return np.stack(np.broadcast_arrays(x, y, z), axis=-1)

    def hoop(self, *profile: tuple[float, float]) -> Mesh:
        """A member that follows the arch, with a profile of (x, inset) points."""
        return sheet(np.array([self.at(x, AROUND, inset) for x, inset in profile]), closed=False)


@dataclass(frozen=True)
class Bay:
    arch: Arch
    mounts: tuple[Piece, Piece]  # in the order of CATEGORIES
    scenery: Piece

    @property
    def pieces(self) -> list[Piece]:
        return [*self.mounts, self.scenery]


def mount_width(mount: Piece) -> float:
    return float(np.ptp(mount.part.mesh.vertices[:, 0]))


def _finish(colour: Floats, roughness: float, metal: bool = False) -> Finish:
    return Finish(np.broadcast_to(np.clip(colour, 0.01, 0.9), (2, 2, 3)), roughness, metal)


def _placed(fitting: Mesh, width: float, position: Floats, roll: float = 0.0) -> Mesh:
    cosine, sine = np.cos(roll), np.sin(roll)
    rotation = FACING_THE_CART @ np.array([[cosine, -sine, 0], [sine, cosine, 0], [0, 0, 1]])
    return Mesh(fitting.vertices * width @ rotation.T + position, fitting.faces)


def _airframe(rng: Generator, arch: Arch, stations: Floats) -> list[Mesh]:
    """The bay's frames and stringers, and its skin with the access panels off."""
    meshes = []
    open_share = rng.uniform(0.03, 0.3)
    for start, end in pairwise(stations):
        web = rng.uniform(0.04, 0.1)
        meshes.append(arch.hoop((start, -0.01), (start, web), (start + 0.035, web)))
        for first in range(0, len(AROUND) - 1, 3):
            if rng.random() > open_share:
                panel = [arch.at(x, AROUND[first : first + 4]) for x in (start, end)]
                meshes.append(sheet(np.array(panel), closed=False))
    for angle in np.linspace(AROUND[0], AROUND[-1], rng.integers(7, 18)):
        profile = np.array([angle, angle, angle + 0.03]), np.array([0, 0.03, 0.03])
        meshes.append(sheet(np.array([arch.at(x, *profile) for x in (0, arch.length)]), False))
    return [*meshes, arch.hoop((0, 0), (0, -rng.uniform(0.05, 0.5)), (arch.length, -0.55))]


def _firewall(rng: Generator, arch: Arch) -> Mesh:
    """The wall that closes the bay's far end, around the intake duct."""
    bore = min(arch.half_width, arch.rise) * rng.uniform(0.35, 0.6)
    duct = [(bore, -1), (bore, 0.1), (bore + 0.04, 0.1), (bore + 0.04, 0), (arch.rise + 0.1, 0)]
    wall = lathe([(0, -1), *duct], ANGLES[::2])
    return _placed(wall, 1, np.array([arch.length, 0, arch.spring]))


def _run(rng: Generator, arch: Arch, radius: float, sag: float) -> Mesh:
    """A pipe or a cable along the bay, which now and then changes its track."""
    x = np.linspace(rng.uniform(-0.05, 1), arch.length, 28)
    jogs = np.where(rng.random(len(x)) < 0.1, rng.normal(0, 0.35, len(x)), 0)
    angles = np.convolve(np.pad(np.cumsum(jogs), 1, "edge"), [0.25, 0.5, 0.25], "valid")
    angles = np.clip(angles + rng.uniform(AROUND[0], AROUND[-1]), AROUND[0], AROUND[-1])
    path = arch.at(x, angles, rng.uniform(0.07, 0.14))
    path[:, 2] -= sag * np.abs(np.sin(x * rng.uniform(3, 7)))
    return tube(path, radius)


def _loop(rng: Generator, arch: Arch, radius: float) -> Mesh:
    """A pipe or a cable across the bay."""
    first = int(rng.integers(12))
    angles = AROUND[first : first + int(rng.integers(6, 14))]
    x = rng.uniform(0.1, arch.length) + rng.uniform(0.05, 0.3) * angles
    return tube(arch.at(x, angles, rng.uniform(0.08, 0.14)), radius)


def _hangar(rng: Generator, arch: Arch) -> Mesh:
    """Racks, stands and columns beside the cart's lane and beyond the aircraft."""
    things = []
    for _ in range(rng.integers(8, 30)):
        size = np.array([log_uniform(rng, 0.1, 2), log_uniform(rng, 0.1, 2), rng.uniform(0.5, 5)])
        y = one_of(rng, (-1, 1)) * (rng.uniform(2.2, 8) + size[1] / 2)
        things.append(block(size).moved((rng.uniform(-3, arch.length + 9), y, size[2] / 2)))
    return join(*things)


def draw_bay(rng: Generator) -> Bay:
    arch = Arch(
        half_width=rng.uniform(0.6, 0.9),
        rise=rng.uniform(0.62, 0.85),
        spring=rng.uniform(1.25, 1.5),
        length=rng.uniform(3.6, 4.6),
        squareness=rng.uniform(0.6, 1),
    )
    colour = np.array(one_of(rng, PAINTS)) * rng.uniform(0.7, 1.2) * rng.uniform(0.93, 1.07, 3)
    paint = _finish(colour, rng.uniform(0.2, 0.5), metal=rng.random() < 0.15)
    structure = _airframe(rng, arch, np.linspace(0, arch.length, rng.integers(8, 15)))
    top, side = arch.spring + arch.rise, one_of(rng, (-1, 1))

    def hung(fitting: Mesh, width: float, x: float, y: float) -> Floats:
        """Adds a beam across the bay, and returns where the fitting hangs from it."""
        height, z = rng.uniform(0.05, 0.09), top - rng.uniform(0.17, 0.25)
        span = 2 * np.interp(z, *arch.at(0, np.linspace(0, np.pi / 2, 20))[:, [2, 1]].T)
        structure.append(block((0.06, span, height)).moved((x + 0.045, 0, z)))
        return np.array([x, y, z - height / 2 + 0.01 - width * fitting.vertices[:, 1].max()])

    mounts = []
    places = (
        (arch.length - rng.uniform(0.9, 1.4), side * rng.uniform(0, 0.22)),
        (rng.uniform(0.25, 0.9), -side * rng.uniform(0.02, 0.25)),
    )
    for name, build, (x, y) in zip(CATEGORIES, (front_mount, rear_mount), places, strict=True):
        fitting, width = build(rng), rng.uniform(0.18, 0.24)
        pose = pose_of(FACING_THE_CART, hung(fitting, width, x, y))
        mounts.append(Piece(Part(fitting.scaled(width), (), name, name), paint, pose))

    for _ in range(rng.integers(1, 3)):
        fitting, width = look_alike(rng), rng.uniform(0.12, 0.22)
        y = one_of(rng, (-1, 1)) * rng.uniform(0.25, 0.4)
        position = hung(fitting, width, rng.uniform(1.1, arch.length - 0.2), y)
        structure.append(_placed(fitting, width, position))
    for _ in range(rng.integers(6, 20)):
        width, angle = log_uniform(rng, 0.08, 0.24), rng.uniform(AROUND[0], AROUND[-1])
        width *= 0.6 if abs(angle - np.pi / 2) < 0.5 else 1  # or they would hide the mounts
        position = arch.at(rng.uniform(0.05, arch.length - 0.05), angle, 0.04 + width / 3)
        roll = one_of(rng, (0, np.pi / 2 - angle))
        structure.append(_placed(look_alike(rng), width, position, roll))

    def lines(thinnest: float, thickest: float, sag: float) -> Mesh:
        radii = [log_uniform(rng, thinnest, thickest) for _ in range(rng.integers(3, 9))]
        return join(
            *(_run(rng, arch, r, sag) if rng.random() < 0.7 else _loop(rng, arch, r) for r in radii)
        )

    others = (
        (lines(0.006, 0.035, 0.0), _finish(np.full(3, rng.uniform(0.4, 0.7)), 0.3, metal=True)),
        (lines(0.004, 0.014, 0.05), _finish(np.full(3, one_of(rng, (0.02, 0.02, 0.7))), 0.4)),
        (lines(0.004, 0.02, 0.03), _finish(random_colour(rng), 0.35)),
        (_firewall(rng, arch), _finish(colour * rng.uniform(0.3, 0.8), 0.5)),
        (_hangar(rng, arch), _finish(random_colour(rng), 0.5)),
    )
    return Bay(arch, (mounts[0], mounts[1]), Piece(Part(join(*structure)), paint, inlays=others))
