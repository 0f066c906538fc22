"""Draws one settled scene: parts on a bench or in bins, with or without clutter."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.synth.bin.assortments import GeneratedStock, Stock, draw_bodies
from aero_perception.synth.objects.bins import Bin, random_bin
from aero_perception.synth.objects.bodies import Body, Piece, pose_of
from aero_perception.synth.objects.physics import arrange, settle
from aero_perception.synth.random_draws import log_uniform, one_of, weighted
from aero_perception.synth.settings import Condition


@dataclass(frozen=True)
class Layout:
    count: tuple[int, int]  # bodies, both ends included
    kinds: tuple[int, int]  # types of part
    cover: tuple[float, float]  # the parts' summed footprints over the area that they lie in
    tries: int  # see physics.arrange
    theme: str = "mixed"  # see assortments.catalogue_assortment
    bin_share: float = 0.0
    tilt: tuple[float, float] = (0.0, 0.7)  # as shares of the largest tilt allowed
    rolled_share: float = 0.15  # of scenes, whose long parts have rolled side by side


LAYOUTS = {
    "tabletop": Layout((18, 42), (18, 30), (0.07, 0.17), 12, "hex", tilt=(0.4, 1.0)),
    "spread": Layout((3, 24), (2, 12), (0.015, 0.16), 12, bin_share=0.3),
    "close_up": Layout((2, 12), (2, 5), (0.28, 0.65), 7, tilt=(0.0, 0.8)),
    "scatter": Layout((50, 90), (1, 6), (0.09, 0.3), 5, "screws", 0.15, (0.0, 0.45)),
    "heap": Layout((20, 100), (1, 8), (0.8, 2.2), 2, bin_share=0.85, tilt=(0.0, 0.5)),
    "bins": Layout((14, 100), (1, 1), (0.15, 2.2), 3, "stores", 1.0, (0.0, 0.4), 0.8),
    "piles": Layout((25, 90), (1, 8), (0.7, 2.5), 2, "screws", 0.25, (0.0, 0.8)),  # each mound
    "medley": Layout((45, 100), (4, 10), (0.25, 0.7), 5, bin_share=1.0, tilt=(0.0, 0.4)),
    "empty": Layout((8, 20), (3, 3), (0.03, 0.2), 8, bin_share=0.7),
}
CONDITION_SHARES = {
    Condition.NORMAL: 0.21,
    Condition.STACKED: 0.23,
    Condition.BINNED: 0.34,
    Condition.CLUTTERED: 0.12,
    Condition.SMALL: 0.02,
    Condition.EMPTY: 0.08,
}
# Those who bring their own meshes mostly pick them from bins.
OWN_CONDITION_SHARES = {
    Condition.NORMAL: 0.12,
    Condition.STACKED: 0.3,
    Condition.BINNED: 0.44,
    Condition.CLUTTERED: 0.09,
    Condition.EMPTY: 0.05,
}
LOOSE_LAYOUT_SHARES = {"tabletop": 0.3, "spread": 0.3, "close_up": 0.22, "scatter": 0.18}
NEIGHBOUR_CONTENTS = {"look_alikes": 0.6, "parts": 0.32, "nothing": 0.08}
MOST_IN_A_NEIGHBOUR = 45
GENERATED_COUNT = (8, 70)  # in a heap or a bin: bulky parts come in fewer than fasteners do
LEAST_OWN_COVER = 0.12  # a thinner spread of the user's meshes would make them tiny in the picture


@dataclass(frozen=True)
class Neighbour:
    container: Bin
    bodies: tuple[Body, ...]  # in the world


@dataclass(frozen=True)
class BinScene:
    """A settled scene.

    To take a part out, replace `bodies` by `physics.settle(the_rest, scene.walls)`.
    """

    bodies: tuple[Body, ...]
    container: Bin | None
    half_size: Floats  # (x, y) of the area that the bodies were put in
    layout: str
    conditions: tuple[Condition, ...]
    part_length: float  # of a typical part, also where the scene has none
    neighbours: tuple[Neighbour, ...] = ()

    @property
    def walls(self) -> Floats | None:
        return None if self.container is None else self.container.half_size

    @property
    def containers(self) -> list[Bin]:
        own = [] if self.container is None else [self.container]
        return own + [neighbour.container for neighbour in self.neighbours]

    @property
    def pieces(self) -> list[Piece]:
        bodies = [*self.bodies, *(body for each in self.neighbours for body in each.bodies)]
        pieces = [piece for body in bodies for piece in body.placed_pieces]
        return pieces + [container.piece() for container in self.containers]


def _layout_name(rng: Generator, condition: Condition, forced: bool, own_meshes: bool) -> str:
    if condition is Condition.STACKED:
        return "heap"
    if condition is Condition.BINNED:
        return "bins"
    if condition is Condition.EMPTY:
        return "bins" if rng.random() < 0.5 else "empty"
    if forced:
        return "spread"  # so that an experiment's conditions differ in one thing only
    if condition is Condition.SMALL or own_meshes:
        return weighted(rng, {"spread": 1, "close_up": 1})
    return weighted(rng, LOOSE_LAYOUT_SHARES)


def footprint_area(body: Body) -> float:
    _, middle, longest = np.sort(np.ptp(np.vstack(body.hulls), axis=0))
    return float(middle * longest)


def _batch(rng: Generator, bodies: Sequence[Body], half_size: Floats) -> list[Body]:
    """Repeats these bodies until they fill a bin to a random degree."""
    area = 4 * half_size.prod() * log_uniform(rng, 0.15, 1.4)
    count = int(np.clip(area / footprint_area(bodies[0]), 2, MOST_IN_A_NEIGHBOUR))
    return [bodies[index % len(bodies)] for index in range(count)]


def poured(
    rng: Generator, bodies: Sequence[Body], half_size: Floats, layout: Layout, in_bin: bool
) -> list[Body]:
    rolled = rng.random() < layout.rolled_share
    gap = 0.0
    if layout.tries >= 8 and bodies:
        gap = 0.1 * float(np.median([body.pieces[0].part.length for body in bodies]))
    arranged = arrange(rng, bodies, half_size, layout.tries, gap, 0.75 * rolled)
    # A bin that was carried has its parts against a wall.
    lean = rng.normal(0, 0.5, 2) if in_bin and rolled and rng.random() < 0.5 else None
    return settle(arranged, half_size if in_bin else None, lean)


def top_of(bodies: Sequence[Body]) -> float:
    """The height of the highest body's middle."""
    return max((body.pose[2, 3] for body in bodies), default=0.0)


def _neighbours(
    rng: Generator, stock: Stock, container: Bin, length: float, with_parts: bool
) -> tuple[Neighbour, ...]:
    """Bins like this one, in a row beside it."""
    half_size, neighbours = container.half_size, []
    step = 2 * container.outer_half_size[1] * (1 + log_uniform(rng, 0.005, 0.2))
    for place in one_of(rng, ((), (1,), (1,), (-1, 1), (-1, 1), (-1, 1, 2))):
        contents = weighted(rng, NEIGHBOUR_CONTENTS)
        bodies = []
        if contents == "parts" and with_parts:
            parts = stock.companions(rng, length, 1.7 * half_size.min())
            bodies = draw_bodies(rng, parts, 4, only_these=True) if parts else []
        if contents != "nothing" and not bodies:
            bodies = stock.distractor(rng, length, 1.5 * half_size.min(), 0.93)
        if bodies:
            bodies = poured(rng, _batch(rng, bodies, half_size), half_size, LAYOUTS["bins"], True)
        centre = (rng.normal(0, 0.03) * half_size[0], place * step)
        shift = pose_of(np.eye(3), (*centre, 0))
        moved = tuple(replace(body, pose=shift @ body.pose) for body in bodies)
        neighbours.append(Neighbour(replace(container, centre=centre), moved))
    return tuple(neighbours)


def draw_scene(
    rng: Generator,
    stock: Stock,
    forced: Condition | None = None,
    widest: float = np.inf,
    own_bin: Bin | None = None,
) -> BinScene:
    """A scene in `own_bin`, or else in an area about `widest` across at most."""
    shares = OWN_CONDITION_SHARES if stock.own_meshes or own_bin else CONDITION_SHARES
    condition = forced or weighted(rng, shares)
    name = _layout_name(rng, condition, forced is not None, stock.own_meshes)
    layout, generated = LAYOUTS[name], isinstance(stock, GeneratedStock)
    if generated and name in ("heap", "bins"):
        layout = replace(layout, count=GENERATED_COUNT)
    count = round(log_uniform(rng, *layout.count))
    kinds = int(rng.integers(layout.kinds[0], layout.kinds[1] + 1))
    if name == "bins" and rng.random() < 0.2:
        kinds = 3
    assortment, only_these = stock.assortment(rng, layout.theme, kinds)
    while own_bin is not None and not (assortment := list(filter(own_bin.fits, assortment))):
        assortment, only_these = stock.assortment(rng, layout.theme, kinds)
    bodies = draw_bodies(rng, assortment, count, only_these or name == "bins")

    lengths = [body.pieces[0].part.length for body in bodies]
    typical = float(np.mean(lengths))
    thinnest = max(layout.cover[0], LEAST_OWN_COVER if stock.own_meshes else 0)
    area = sum(map(footprint_area, bodies)) / log_uniform(rng, thinnest, layout.cover[1])
    aspect = rng.uniform(1.1, 1.9 if name == "bins" else 1.5)
    width = min(np.sqrt(area * aspect), widest)
    least = (1.0 if name == "bins" else 0.6) * max(lengths)
    half_size = np.maximum(np.array([width, width / aspect]) / 2, least)
    room = width**2 / aspect
    if own_bin is not None:
        half_size, room = own_bin.half_size, min(area, 4 * own_bin.half_size.prod())
    bodies = bodies[: max(1, round(count * room / area))]

    conditions = [condition]
    things = 0
    if condition in (Condition.CLUTTERED, Condition.EMPTY):
        things = int(rng.integers(2, 5) if name == "close_up" else rng.integers(3, 13))
    elif forced is None and name in ("heap", "bins") and rng.random() < 0.22:
        things = int(rng.integers(1, 5))
        conditions.append(Condition.CLUTTERED)
    if condition is Condition.EMPTY:
        bodies, things = [], 0 if generated else things
    longest = 1.6 * half_size.min()
    clutter = [
        body for _ in range(things) for body in stock.distractor(rng, typical, longest, 0.55)
    ]
    if condition is Condition.EMPTY and name == "bins" and clutter:
        clutter = _batch(rng, stock.distractor(rng, typical, longest, 1.0), half_size)

    in_bin = rng.random() < layout.bin_share or own_bin is not None
    # The user's bin may be far larger than a heap.
    spot = half_size
    if own_bin is not None and name == "heap":
        spot = np.minimum(half_size, max(width / 2, least))
    # Clutter goes in first, or it would bury the parts.
    if spot is half_size:
        rested = poured(rng, clutter + bodies, half_size, layout, in_bin)
    else:
        rested = settle(arrange(rng, clutter + bodies, spot, layout.tries), half_size)
    container = own_bin
    neighbours: tuple[Neighbour, ...] = ()
    if in_bin and own_bin is None:
        container = random_bin(
            rng, half_size, top_of(rested), name == "bins" and rng.random() < 0.7
        )
    if name == "bins" and container is not None and (bodies or not generated):
        neighbours = _neighbours(rng, stock, container, typical, bool(bodies))
    return BinScene(
        tuple(rested), container, half_size, name, tuple(conditions), typical, neighbours
    )
