"""A seed's endless series of shapes. A name such as `turned_7_120` is family, seed and number."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from aero_perception.shapes.meshes import Mesh
from aero_perception.synth.generated.bent import sheet_metal, wire_form
from aero_perception.synth.generated.milled import milled_block
from aero_perception.synth.generated.moulded import housing, superquadric, vessel
from aero_perception.synth.generated.turned import turned_part
from aero_perception.synth.objects import look_alikes
from aero_perception.synth.objects.bodies import Part, outer_points
from aero_perception.synth.objects.look_alikes import Design
from aero_perception.synth.objects.user_parts import part_from_mesh
from aero_perception.synth.random_draws import log_uniform, weighted

CATEGORY = "object"
LENGTHS = (0.005, 0.3)  # metres
FAMILIES: dict[str, dict[Callable[[Generator], Design], float]] = {
    "turned": {turned_part: 1},
    "milled": {milled_block: 1},
    "bent": {sheet_metal: 7, wire_form: 2.5, look_alikes.spring: 0.5},
    "moulded": {vessel: 4, housing: 2.5, superquadric: 2, look_alikes.pipe_fitting: 1.5},
    "assembled": {
        look_alikes.motor: 3,
        look_alikes.idler_pulley: 2,
        look_alikes.belt_pulley: 2,
        look_alikes.bearing: 1.5,
        look_alikes.gear: 1.5,
    },
}
# The assemblies vary least, so they get the fewest turns.
TURNS = ("turned", "milled", "bent", "moulded", "assembled", "turned", "milled", "bent", "moulded")


def shape_length(seed: int, number: int) -> float:
    """A shape's length in metres, which costs far less to get than its mesh."""
    return log_uniform(np.random.default_rng([seed, 2, number]), *LENGTHS)


def generated_part(seed: int, number: int) -> Part:
    """A seed's shape of that number, centred on its bounding box as its saved mesh is."""
    rng, family = np.random.default_rng([seed, 3, number]), TURNS[number % len(TURNS)]
    design = weighted(rng, FAMILIES[family])(rng)
    components = (design.mesh, *(mesh for mesh, _ in design.inlays))
    points = design.whole.vertices
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    scale = shape_length(seed, number) / np.ptp(points, axis=0).max()

    def sized(mesh: Mesh) -> Mesh:
        return mesh.moved(-middle).scaled(scale)

    part = part_from_mesh(sized(design.whole), f"{family}_{seed}_{number}")
    return replace(
        part,
        category=CATEGORY,
        hulls=tuple(outer_points(sized(each).vertices, 120) for each in design.solids)
        or part.hulls,
        components=tuple(map(sized, components)) if design.inlays else (),
        file_origin=np.zeros(3),
    )
