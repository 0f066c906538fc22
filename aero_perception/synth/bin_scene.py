"""Draws one settled scene: parts on a bench or in a bin, with or without clutter."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.synth.assortments import catalogue_assortment, draw_bodies, paper_parts
from aero_perception.synth.bodies import Body, Part, Piece
from aero_perception.synth.chance import log_uniform, weighted
from aero_perception.synth.clutter import random_clutter
from aero_perception.synth.finishes import Finish, plastic, random_metal
from aero_perception.synth.meshes import sheet
from aero_perception.synth.physics import arrange, settle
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


LAYOUTS = {
    "tabletop": Layout((18, 42), (18, 30), (0.07, 0.17), 12, "hex", tilt=(0.4, 1.0)),
    "spread": Layout((3, 24), (2, 12), (0.015, 0.16), 12, bin_share=0.3),
    "close_up": Layout((2, 12), (2, 5), (0.28, 0.65), 7, tilt=(0.0, 0.8)),
    "scatter": Layout((50, 90), (1, 6), (0.09, 0.3), 5, "screws", 0.15, (0.0, 0.45)),
    "heap": Layout((20, 100), (1, 8), (0.8, 2.2), 2, bin_share=0.85, tilt=(0.0, 0.5)),
    "empty": Layout((8, 20), (3, 3), (0.03, 0.2), 8, bin_share=0.7),
}
CONDITION_SHARES = {
    Condition.NORMAL: 0.47,
    Condition.STACKED: 0.21,
    Condition.CLUTTERED: 0.19,
    Condition.SMALL: 0.05,
    Condition.EMPTY: 0.08,
}
LOOSE_LAYOUT_SHARES = {"tabletop": 0.3, "spread": 0.3, "close_up": 0.22, "scatter": 0.18}
PAPER_SHARE = 0.08  # of the catalogue's scenes


@dataclass(frozen=True)
class Bin:
    half_size: Floats  # (x, y) inside, at the floor
    height: float
    flare: float  # how far the rim stands out beyond the floor
    finish: Finish

    @property
    def inner_size(self) -> list[float]:
        return [round(float(side), 5) for side in (*2 * self.half_size, self.height)]

    def piece(self) -> Piece:
        """The walls. The floor is painted onto the bench, so that it is the plane z = 0."""
        wall = self.half_size.min() * 0.04
        steps = [(0, 0), (self.flare, self.height), (self.flare + 2 * wall, self.height)]
        steps += [(self.flare + 2 * wall, self.height - wall), (wall, 0)]
        corners = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]])
        rings = [np.c_[corners * (self.half_size + out), np.full(4, z)] for out, z in steps]
        return Piece(Part(sheet(np.array(rings), closed=True)), self.finish)


@dataclass(frozen=True)
class BinScene:
    """To take a part out, replace `bodies` by `physics.settle(the_rest, scene.walls)`."""

    bodies: tuple[Body, ...]
    container: Bin | None
    half_size: Floats  # (x, y) of the area that the bodies were put in
    layout: str
    conditions: tuple[Condition, ...]

    @property
    def walls(self) -> Floats | None:
        return None if self.container is None else self.container.half_size

    @property
    def pieces(self) -> list[Piece]:
        pieces = [piece for body in self.bodies for piece in body.placed_pieces]
        return pieces if self.container is None else [*pieces, self.container.piece()]


def _layout_name(rng: Generator, condition: Condition, forced: bool) -> str:
    if condition is Condition.STACKED:
        return "heap"
    if condition is Condition.EMPTY:
        return "empty"
    if forced:
        return "spread"  # so that an experiment's conditions differ in one thing only
    if condition is Condition.SMALL:
        return weighted(rng, {"spread": 1, "close_up": 1})
    return weighted(rng, LOOSE_LAYOUT_SHARES)


def _footprint_area(body: Body) -> float:
    _, middle, longest = np.sort(np.ptp(body.pieces[0].part.mesh.vertices, axis=0))
    return float(middle * longest)


def _random_bin(rng: Generator, half_size: Floats, lowest: float) -> Bin:
    height = max(lowest, half_size.min() * rng.uniform(0.1, 0.8))
    finish = random_metal(rng, "dull_steel") if rng.random() < 0.15 else plastic(rng)
    return Bin(half_size, height, height * rng.uniform(0.03, 0.35), finish)


def draw_scene(
    rng: Generator,
    parts: Sequence[Part] | None = None,
    forced: Condition | None = None,
    widest: float = np.inf,
) -> BinScene:
    """A scene of `parts`, or of the whole catalogue, in an area about `widest` across at most."""
    condition = forced or weighted(rng, CONDITION_SHARES)
    name = _layout_name(rng, condition, forced is not None)
    layout = LAYOUTS[name]
    count = round(log_uniform(rng, *layout.count))
    if parts is None and layout.theme == "mixed" and rng.random() < PAPER_SHARE / 0.65:
        parts = paper_parts()
    kinds = int(rng.integers(layout.kinds[0], layout.kinds[1] + 1))
    assortment = parts or catalogue_assortment(rng, layout.theme, kinds)
    bodies = draw_bodies(rng, assortment, count, only_these=parts is not None)

    lengths = [body.pieces[0].part.length for body in bodies]
    area = sum(map(_footprint_area, bodies)) / log_uniform(rng, *layout.cover)
    aspect = rng.uniform(1.1, 1.5)
    width = min(np.sqrt(area * aspect), widest)
    bodies = bodies[: max(1, round(count * width**2 / (area * aspect)))]
    half_size = np.maximum(np.array([width, width / aspect]) / 2, 0.6 * max(lengths))

    conditions = [condition]
    things = 0
    if condition in (Condition.CLUTTERED, Condition.EMPTY):
        things = int(rng.integers(2, 5) if name == "close_up" else rng.integers(3, 13))
    elif forced is None and name == "heap" and rng.random() < 0.25:
        things = int(rng.integers(1, 4))
        conditions.append(Condition.CLUTTERED)
    if condition is Condition.EMPTY:
        bodies = []
    typical = float(np.mean(lengths))
    clutter = [random_clutter(rng, typical, 1.6 * half_size.min()) for _ in range(things)]

    in_bin = rng.random() < layout.bin_share
    gap = 0.0 if layout.tries < 8 else 0.1 * typical
    # Clutter goes in first, or it would bury the parts.
    arranged = arrange(rng, clutter + bodies, half_size, layout.tries, gap)
    rested = settle(arranged, half_size if in_bin else None)
    top = max(body.pose[2, 3] for body in rested)
    container = _random_bin(rng, half_size, lowest=top) if in_bin else None
    return BinScene(tuple(rested), container, half_size, name, tuple(conditions))
