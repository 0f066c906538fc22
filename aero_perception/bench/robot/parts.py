"""What the bins hold: fasteners from the catalogue, and machined parts known only by their mesh.

A part is upright when its own z points up. A screw then stands on its head.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np
import trimesh
from numpy.random import Generator

from aero_perception.bench.robot.cell import BIN_HALF_SIZE, BIN_POSE, NEST_CLEARANCE, NEST_DEPTH
from aero_perception.shapes.catalogue import MILLIMETRE
from aero_perception.shapes.meshes import ANGLES, Mesh, block, lathe
from aero_perception.synth.objects.bodies import Body, Part, Piece
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.finishes import random_metal
from aero_perception.synth.objects.physics import arrange, settle
from aero_perception.synth.objects.user_parts import part_from_mesh

FASTENERS = (
    "hex_screw_M6x25",
    "socket_screw_M8x25",
    "hex_screw_M8x20",
    "hex_nut_M8",
    "plain_washer_M10",
)
# Turned parts in millimetres: the bore's diameter, and each step's diameter and length.
TURNED = {"spacer": (6, [(12, 20)]), "flanged_bush": (6, [(16, 4), (10, 18)])}
KEY, KEY_SIZE = "key", (8, 10, 24)
MACHINED = (*TURNED, KEY)
REVERSIBLE = ("hex_nut_M8", "plain_washer_M10", "spacer", KEY)  # either end may be down
FASTENER_KINDS, MACHINED_KINDS = 3, 2  # in one bin
FEWEST, MOST = 15, 30
POURED_HALF_SIZE = np.array([0.075, 0.05])
CHAMFER = 0.4  # millimetres
HULL_ANGLES = ANGLES[::3]


@dataclass(frozen=True)
class Kind:
    """One kind of part, with the nest that the fixture has for it."""

    name: str
    part: Part

    @property
    def reversible(self) -> bool:
        return self.name in REVERSIBLE

    @cached_property
    def height(self) -> float:
        return float(np.ptp(self.part.mesh.vertices[:, 2]))

    @cached_property
    def nest_radius(self) -> float:
        points = np.vstack(self.part.hulls)
        foot = points[points[:, 2] < NEST_DEPTH - self.height / 2]
        return float(np.hypot(foot[:, 0], foot[:, 1]).max()) + NEST_CLEARANCE

    def stl(self) -> bytes:
        """The mesh in millimetres, as a user would get it from CAD."""
        solid = trimesh.Trimesh(self.part.mesh.vertices / MILLIMETRE, self.part.mesh.faces)
        solid.update_faces(solid.nondegenerate_faces())
        solid.fix_normals()
        return trimesh.exchange.stl.export_stl(solid)


@cache
def kind_named(name: str) -> Kind:
    if name in FASTENERS:
        return Kind(name, catalogue_part(name))
    mesh, solids = (block(KEY_SIZE), [block(KEY_SIZE)]) if name == KEY else _turned(*TURNED[name])
    hulls = tuple(solid.vertices * MILLIMETRE for solid in solids)
    return Kind(name, replace(part_from_mesh(mesh.scaled(MILLIMETRE), name), hulls=hulls))


def kind_of(body: Body) -> Kind:
    return kind_named(body.pieces[0].part.part_type)


def _turned(bore: float, steps: list[tuple[int, int]]) -> tuple[Mesh, list[Mesh]]:
    """A lathe-turned part's mesh about its middle, and a convex solid for each step."""
    start = bottom = -sum(length for _, length in steps) / 2
    rings, solids = [(bore / 2, bottom)], []
    for diameter, length in steps:
        radius, end = diameter / 2, start + length
        rings += [(radius - CHAMFER, start), (radius, start + CHAMFER)]
        rings += [(radius, end - CHAMFER), (radius - CHAMFER, end)]
        solids.append(lathe([(radius, start), (radius, end)], HULL_ANGLES))
        start = end
    return lathe([*rings, (bore / 2, -bottom), rings[0]]), solids


def draw_contents(rng: Generator) -> list[str]:
    """Draws the kind of each part of one bin at random."""
    kinds = [
        *rng.choice(FASTENERS, FASTENER_KINDS, replace=False),
        *rng.choice(MACHINED, MACHINED_KINDS, replace=False),
    ]
    return rng.permutation(np.resize(kinds, rng.integers(FEWEST, MOST + 1))).tolist()


def poured(rng: Generator, names: list[str]) -> list[Body]:
    """The parts at rest in the cell's bin. Each kind has a metal finish of its own."""
    pieces = {name: Piece(kind_named(name).part, random_metal(rng)) for name in sorted(set(names))}
    bodies = arrange(rng, [Body((pieces[name],)) for name in names], POURED_HALF_SIZE, tries=1)
    return [replace(body, pose=BIN_POSE @ body.pose) for body in settle(bodies, BIN_HALF_SIZE)]
