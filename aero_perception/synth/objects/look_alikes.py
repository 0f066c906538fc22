"""Machine parts that are not fasteners, but share their metal, their holes and their outlines.

None has a head on a shank, a tapped hexagon or the shape of a plain flat ring: a detector must be
able to tell each from every labelled class. A builder draws its shape along z, in any unit.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from aero_perception.shapes.meshes import ANGLES, Mesh, Ring, block, join, lathe, sheet
from aero_perception.synth.objects.bodies import Body, Part, Piece, outer_points
from aero_perception.synth.objects.finishes import Finish, random_finish, random_metal
from aero_perception.synth.random_draws import log_uniform, one_of, weighted
from aero_perception.synth.settings import Material

COARSE = ANGLES[::2]


@dataclass(frozen=True)
class Design:
    mesh: Mesh
    inlays: tuple[tuple[Mesh, Finish], ...] = ()
    solids: tuple[Mesh, ...] = ()  # what collides, if the whole is far from convex
    upright_share: float = 0.0
    plastic_share: float = 0.0

    @property
    def whole(self) -> Mesh:
        return join(self.mesh, *(mesh for mesh, _ in self.inlays))


def random_trim(rng: Generator) -> Finish:
    """A random finish for a seal, a hub or an end cap."""
    if rng.random() < 0.35:
        return random_finish(rng, one_of(rng, (Material.RUBBER, Material.PAINTED)))
    return random_metal(rng, one_of(rng, ("brass", "yellow_zinc", "stainless", "dull_steel")))


def _both_sides(half: list[Ring]) -> list[Ring]:
    """A symmetric profile, from its half above z = 0."""
    return [*((radius, -z) for radius, z in half), *half[::-1]]


def _across(mesh: Mesh) -> Mesh:
    """The mesh rotated so that its z axis lies along x."""
    return Mesh(mesh.vertices[:, [2, 0, 1]], mesh.faces)


def _races(rng: Generator, outer: float, half: float) -> tuple[Mesh, tuple[Mesh, Finish]]:
    """A ball bearing's two rings, and the seal or the balls between them."""
    bore, wall = outer * rng.uniform(0.25, 0.5), outer * rng.uniform(0.11, 0.16)
    edge = wall / 4
    rings = []
    for inner in (bore, outer - wall):
        side: list[Ring] = [(inner, 0), (inner, half - edge), (inner + edge, half)]
        side += [(inner + wall - edge, half), (inner + wall, half - edge)]
        rings.append(lathe(_both_sides(side)))
    start, end = bore + wall, outer - wall
    middle, gap = (start + end) / 2, (end - start) / 2
    if rng.random() < 0.7:
        low, high = half - 2.5 * edge, half - edge
        seal: list[Ring] = [(start, low), (middle - gap * 0.6, low), (middle - gap * 0.5, high)]
        seal += [(middle + gap * 0.5, high), (middle + gap * 0.6, low), (end, low)]
        return join(*rings), (lathe(_both_sides(seal)), random_trim(rng))
    arc = np.linspace(0, np.pi, 9)
    ball = lathe(list(zip(np.sin(arc), np.cos(arc), strict=True)), ANGLES[::3])
    turns = np.linspace(0, 2 * np.pi, int(2.2 * middle / gap), endpoint=False)
    places = middle * np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])
    balls = [ball.scaled(min(half, 1.2 * gap)).moved(place) for place in places]
    return join(*rings), (join(*balls, lathe([(start, 0), (end, 0)])), random_metal(rng))


def bearing(rng: Generator) -> Design:
    rings, between = _races(rng, 1, rng.uniform(0.24, 0.42))
    return Design(rings, (between,), upright_share=0.85)


def idler_pulley(rng: Generator) -> Design:
    """A grooved wheel around a bearing."""
    half, seat = rng.uniform(0.22, 0.45), rng.uniform(0.33, 0.62)
    root, lip = rng.uniform(0.68, 0.86), half * rng.uniform(0.55, 0.8)
    side: list[Ring] = [(seat, 0), (seat, half - 0.03), (seat + 0.03, half), (0.97, half)]
    side += [(1, half - 0.03), (1, lip), (root + 0.04, lip * rng.uniform(0.3, 0.9)), (root, 0)]
    rings, between = _races(rng, seat * 0.97, half * rng.uniform(0.6, 0.95))
    inlays = (rings, random_metal(rng)), between
    return Design(lathe(_both_sides(side)), inlays, upright_share=0.85, plastic_share=0.15)


def _toothed(rng: Generator, radius: float, bottom: float, top: float, inner: float) -> Mesh:
    teeth = int(rng.integers(12, 30))
    angles = np.linspace(0, 2 * np.pi, 4 * teeth, endpoint=False)
    radii = radius * (1 - 3.6 / teeth * np.tile([0, 0, 1, 1], teeth))
    return lathe([(inner, bottom), (radii, bottom), (radii, top), (inner, top)], angles)


def _hub(bore: float, radius: float, top: float) -> Mesh:
    rings: list[Ring] = [(bore, 0), (radius, 0), (radius, top - 0.03), (radius - 0.03, top)]
    return lathe([*rings, (bore + 0.03, top), (bore, top - 0.03), (bore, 0)])


def gear(rng: Generator) -> Design:
    width, hub = rng.uniform(0.15, 0.55), rng.uniform(0.3, 0.55)
    centre = _hub(hub * rng.uniform(0.35, 0.65), hub, width + rng.uniform(0.04, 0.4))
    return Design(join(_toothed(rng, 1, 0, width, hub), centre), (), (), 0.9, 0.3)


def belt_pulley(rng: Generator) -> Design:
    """Teeth between two flanges, on a hub."""
    width, hub = rng.uniform(0.5, 1.0), rng.uniform(0.5, 0.75)
    flange = lathe([(hub, 0), (0.85, 0), (1, 0.03), (1, 0.08), (0.85, 0.07), (hub, 0.07)])
    centre = _hub(rng.uniform(0.2, 0.35), hub, width + rng.uniform(0.12, 0.6))
    meshes = flange, flange.moved((0, 0, width)), _toothed(rng, 0.85, 0.05, width, hub), centre
    return Design(join(*meshes), upright_share=0.55)


def _cylinder(radius: float, start: float, end: float) -> Mesh:
    edge = min(radius, end - start) * 0.1
    side: list[Ring] = [(radius, start + edge), (radius, end - edge)]
    return lathe([(0, start), (radius - edge, start), *side, (radius - edge, end), (0, end)])


def motor(rng: Generator) -> Design:
    """A can, often with a gearbox, and a short thin shaft."""
    can, box = rng.uniform(1.5, 3.2), rng.uniform(0.2, 1.5)
    end, offset = can + box, (one_of(rng, (0, 0.35)), 0, 0)
    body = _cylinder(1, 0, can)
    gearbox = _cylinder(rng.uniform(1.0, 1.15), can, end)
    if rng.random() < 0.25:
        gearbox = block((2.1, 2.1, box)).moved((0, 0, can + box / 2))
    boss = _cylinder(rng.uniform(0.28, 0.45), -0.15, end + rng.uniform(0.1, 0.4))
    shaft = _cylinder(rng.uniform(0.1, 0.19), end, end + rng.uniform(0.7, 1.4))
    spindle = join(boss, shaft).moved(offset)
    inlays = (gearbox, random_trim(rng)), (spindle, random_finish(rng, Material.POLISHED))
    return Design(body, inlays, (join(body, gearbox), spindle), 0.05, 0.15)


def shaft(rng: Generator) -> Design:
    """A shaft or a dowel. No end is thicker than the middle, or it would be a head."""
    length = log_uniform(rng, 8, 32)
    if rng.random() < 0.65:
        return Design(_cylinder(1, 0, length))
    flat = np.minimum(1, 0.7 / np.maximum(np.cos(ANGLES), 1e-3))
    start = length * rng.uniform(0.65, 0.85)
    rings: list[Ring] = [(0, 0), (0.85, 0), (1, 0.15), (1, start), (flat, start), (flat, length)]
    return Design(lathe([*rings, (0, length)]))


def _pipe(start: float, end: float, bore: float, collar: float) -> Mesh:
    """A pipe that is open at `end`, where it swells to `collar`."""
    rings: list[Ring] = [(1, start), (1, end - 0.6), (collar, end - 0.55), (collar, end)]
    return lathe([*rings, (bore, end), (bore, max(start, 0) + 0.9), (0, max(start, 0) + 0.9)])


def pipe_fitting(rng: Generator) -> Design:
    """A tee, an elbow, a cross or a straight sleeve."""
    reach, bore = rng.uniform(2, 3.6), rng.uniform(0.68, 0.85)
    arm = _pipe(0, reach, bore, one_of(rng, (1.0, 1.0, 1.18)))
    run = join(arm, arm.scaled(np.array([1, -1, -1])))
    arc = np.linspace(0, np.pi, 13)
    knee = lathe(list(zip(np.sin(arc), -np.cos(arc), strict=True)), COARSE)
    tee, elbow = (run, _across(arm)), (join(arm, knee), _across(arm))
    solids = one_of(rng, (tee, tee, elbow, elbow, (run, _across(run)), (run,)))
    return Design(join(*solids), solids=solids, plastic_share=0.6)


def spring(rng: Generator) -> Design:
    """A spring with open coils, so that it does not pass for a thread."""
    wire, turns = rng.uniform(0.08, 0.16), int(rng.integers(5, 12))
    along = np.linspace(0, 2 * np.pi * turns, 20 * turns)[:, None]
    radii = 1 + wire * np.cos(ANGLES[::3])
    z = along / (2 * np.pi) * wire * rng.uniform(4.5, 7) + wire * np.sin(ANGLES[::3])
    return Design(sheet(np.stack([radii * np.cos(along), radii * np.sin(along), z], -1), True))


def bracket(rng: Generator) -> Design:
    """A strip with a row of holes, flat or bent."""
    bore, thickness = rng.uniform(0.3, 0.55), rng.uniform(0.1, 0.3)
    square = 1 / np.maximum(np.abs(np.cos(COARSE)), np.abs(np.sin(COARSE)))
    rings: list[Ring] = [(bore, 0), (square, 0), (square, thickness), (bore, thickness), (bore, 0)]
    cell = lathe(rings, COARSE)
    strip = join(*(cell.moved((2 * index + 1, 0, 0)) for index in range(rng.integers(2, 5))))
    if rng.random() < 0.5:
        return Design(strip, upright_share=1)
    leg = Mesh(cell.moved((1, 0, 0)).vertices[:, ::-1], cell.faces)
    return Design(join(strip, leg), solids=(strip, leg), upright_share=0.6)


# Builder: its share, and its length in lengths of the fasteners beside it.
KINDS: dict[Callable[[Generator], Design], tuple[float, tuple[float, float]]] = {
    idler_pulley: (20, (0.7, 1.6)),
    bearing: (14, (0.7, 1.5)),
    gear: (8, (0.8, 1.7)),
    belt_pulley: (7, (0.7, 1.4)),
    motor: (11, (1.6, 3.0)),
    shaft: (18, (1.1, 3.0)),
    pipe_fitting: (10, (1.1, 2.3)),
    spring: (6, (0.9, 2.0)),
    bracket: (6, (1.2, 2.6)),
}


def random_look_alike(
    rng: Generator, part_length: float, longest: float, barred: Container[object] = ()
) -> Body:
    """One look-alike, sized to go with parts of `part_length` and at most `longest` long.

    The builders in `barred` are not used.
    """
    build = weighted(
        rng, {build: share for build, (share, _) in KINDS.items() if build not in barred}
    )
    design = build(rng)
    whole = design.whole
    middle = (whole.vertices.min(axis=0) + whole.vertices.max(axis=0)) / 2
    length = min(part_length * log_uniform(rng, *KINDS[build][1]), longest)
    scale = length / np.ptp(whole.vertices, axis=0).max()

    def sized(mesh: Mesh) -> Mesh:
        return mesh.moved(-middle).scaled(scale)

    hulls = tuple(outer_points(sized(solid).vertices) for solid in design.solids or (whole,))
    materials = (Material.METAL, Material.POLISHED)
    if rng.random() < design.plastic_share:
        materials = (Material.PLASTIC, Material.DARK_PLASTIC)
    piece = Piece(
        Part(sized(design.mesh), hulls, upright_share=design.upright_share),
        random_finish(rng, one_of(rng, materials)),
        inlays=tuple((sized(mesh), finish) for mesh, finish in design.inlays),
    )
    return Body((piece,))
