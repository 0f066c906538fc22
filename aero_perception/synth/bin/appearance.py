"""What changes between the views of one pile: the finishes, the bench and the kind of light."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from aero_perception.synth.bin.scene import BinScene, Neighbour
from aero_perception.synth.objects.bins import random_bin_finish
from aero_perception.synth.objects.bodies import Body, Piece
from aero_perception.synth.objects.finishes import Finish, printed, random_finish
from aero_perception.synth.random_draws import weighted
from aero_perception.synth.render import backgrounds, tables
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.tracing import Floor
from aero_perception.synth.settings import Condition, Light, Material

# In the order of Material: metal, polished, black oxide, plastic, dark plastic, painted, rubber.
MIXED_MATERIALS = dict(zip(Material, (82, 12, 2, 1.5, 1, 1, 0.5), strict=True))
BINNED_MATERIALS = dict(zip(Material, (64, 14, 9, 5, 3, 4, 1), strict=True))
OWN_MATERIALS = dict(zip(Material, (18, 30, 5, 14, 22, 6, 5), strict=True))
PRINTED_SHARE = 0.2  # of the generated shapes that are not metal
LOOK_ALIKE_METALS = {Material.METAL: 55, Material.POLISHED: 40, Material.BLACK_OXIDE: 5}

# In the order of Light: room, lamp, projector, ring, backlight.
LIGHT_SHARES = {
    "bins": dict(zip(Light, (45, 13, 22, 20, 0), strict=True)),
    "medley": dict(zip(Light, (45, 13, 22, 20, 0), strict=True)),
    "heap": dict(zip(Light, (74, 8, 10, 8, 0), strict=True)),
    "loose": dict(zip(Light, (70, 9, 9, 6, 6), strict=True)),
}
# Of the views of each layout's bins. With the layouts' shares, that is a quarter of all frames.
CELL_SHARES = {"bins": 0.6, "medley": 0.6, "heap": 0.15, "empty": 0.3}
CELL_MATERIALS = dict(zip(Material, (12, 80, 6, 2, 0, 0, 0), strict=True))


@dataclass(frozen=True)
class Look:
    """The lighting of a view.

    A `cell` is a 3D camera's own light on polished parts in glossy bins.
    """

    light: Light
    cell: bool


def random_look(rng: Generator, scene: BinScene, light: Light | None, own_meshes: bool) -> Look:
    share = CELL_SHARES.get(scene.layout, 0) * (0.55 if own_meshes else 1)
    if scene.container and rng.random() < share:
        return Look(light or (Light.PROJECTOR if rng.random() < 0.9 else Light.RING), cell=True)
    drawn = weighted(rng, LIGHT_SHARES.get(scene.layout, LIGHT_SHARES["loose"]))
    return Look(
        light or (Light.ROOM if drawn is Light.BACKLIGHT and scene.container else drawn), False
    )


def refinished(
    rng: Generator,
    scene: BinScene,
    look: Look,
    material: Material | None,
    own_meshes: bool,
    generated: bool = False,
) -> BinScene:
    """The same pile in other finishes. Pieces that shared a finish still do."""
    shares = BINNED_MATERIALS if scene.layout == "bins" else MIXED_MATERIALS
    if own_meshes:
        shares = OWN_MATERIALS
    if look.cell:
        shares = CELL_MATERIALS
    finishes: dict[Finish, Finish] = {}

    def recoated(piece: Piece) -> Piece:
        labelled = piece.part.category is not None
        if not labelled and not piece.finish.metal:
            return piece
        if piece.finish not in finishes:
            drawn = weighted(rng, shares if labelled else LOOK_ALIKE_METALS)
            finishes[piece.finish] = random_finish(rng, material or drawn if labelled else drawn)
            plain = finishes[piece.finish]
            if generated and not plain.metal and rng.random() < PRINTED_SHARE:
                finishes[piece.finish] = printed(rng, plain)
        return replace(piece, finish=finishes[piece.finish])

    def all_recoated(bodies: tuple[Body, ...]) -> tuple[Body, ...]:
        return tuple(replace(body, pieces=tuple(map(recoated, body.pieces))) for body in bodies)

    common = random_bin_finish(rng, glossy=look.cell)
    neighbours = tuple(
        Neighbour(
            replace(
                each.container, finish=common if rng.random() < 0.8 else random_bin_finish(rng)
            ),
            all_recoated(each.bodies),
        )
        for each in scene.neighbours
    )
    container = scene.container and replace(scene.container, finish=common)
    return replace(
        scene, bodies=all_recoated(scene.bodies), container=container, neighbours=neighbours
    )


def random_floor(rng: Generator, scene: BinScene, camera: Camera, look: Look) -> Floor:
    """A bench top, with the floors of the bins on it, sized so that its grain suits the view."""
    distance = camera.pose[2, 3] / -camera.pose[2, 2]
    reaches = [(np.abs(each.centre) + each.half_size).max() for each in scene.containers]
    view = distance * max(camera.size_wh) / camera.focal
    side = max(1.8 * view, 2.4 * scene.half_size.max(), 2.1 * max(reaches, default=0))
    if look.light is Light.BACKLIGHT:
        return Floor(tables.light_panel(rng), float(side))
    scale = backgrounds.SIZE / side
    busy = {Condition.CLUTTERED, Condition.EMPTY} & set(scene.conditions)
    if rng.random() < (
        0.65 if look.cell else 0.35 if scene.layout == "bins" else 0.25 if busy else 0.1
    ):
        picture = tables.random_table(rng, scene.part_length * scale)
    else:
        picture = backgrounds.random_surface(rng)
    if rng.random() < (0.65 if scene.layout == "tabletop" else 0.2):
        backgrounds.add_surroundings(rng, picture, scene.half_size * scale)
    if scene.containers and rng.random() < 0.08:
        tables.add_markers(rng, picture, scene.containers[0].outer_half_size * scale)
    for container in scene.containers:
        middle = backgrounds.SIZE / 2 + np.array(container.centre) * scale
        reach = container.floor_half_size * scale + 1
        x0, y0 = np.floor(middle - reach).clip(0).astype(int)
        x1, y1 = np.ceil(middle + reach).clip(max=backgrounds.SIZE).astype(int)
        colour = container.finish.colours.mean(axis=(0, 1))
        plain = look.cell or bool(container.dimples) or container.mesh is not None
        picture[y0:y1, x0:x1] = tables.bin_floor(rng, colour, (x1 - x0, y1 - y0), plain)
    if rng.random() < (0.1 if look.cell else 0.3):
        backgrounds.add_stains(rng, picture)
    if rng.random() < (0.6 if busy else 0.2) * (0.4 if look.cell else 1):
        backgrounds.add_marks(rng, picture)
    return Floor(picture.clip(0.008, 0.9), float(side))
