"""Bins: trays, totes and open-fronted rack bins, plain or ribbed. They stand on the plane z = 0."""

from __future__ import annotations

import colorsys
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import Mesh, join, sheet
from aero_perception.synth.objects.bodies import Part, Piece, pose_of
from aero_perception.synth.objects.finishes import Finish, plastic, random_metal
from aero_perception.synth.random_draws import log_uniform, one_of, weighted

# Hue and share of the colours that bins are sold in: blue, red, yellow, green and orange.
HUES = {0.61: 50, 0.0: 18, 0.13: 18, 0.38: 9, 0.06: 5}
GROOVE_DEPTH = 0.4  # in widths of the rim
FLOOR_LIFT = 4e-5  # metres: enough for the tracer to see a moulded floor, and not the bench


@dataclass(frozen=True)
class Bin:
    half_size: Floats  # (x, y) inside, at the floor
    height: float
    flare: float  # how far the rim stands out beyond the floor
    finish: Finish
    centre: tuple[float, float] = (0.0, 0.0)
    rim: float = 0.08  # its width, as a share of the shorter half side
    ribs: int = 0  # grooves down each wall
    front: float = 1.0  # the height of the wall at +x, as a share of the others'
    dimples: int = 0  # across a moulded floor; with none, the floor is painted onto the bench
    mesh: Mesh | None = None  # the user's own bin, in place of all the above shapes

    @property
    def inner_size(self) -> list[float]:
        return [round(float(side), 5) for side in (*2 * self.half_size, self.height)]

    @property
    def outer_half_size(self) -> Floats:
        if self.mesh is not None:
            return np.abs(self.mesh.vertices[:, :2]).max(axis=0)
        return self.half_size + self.flare + self.rim * self.half_size.min()

    @property
    def floor_half_size(self) -> Floats:
        """Half the floor's size, including its reach into the walls' grooves."""
        return self.half_size + GROOVE_DEPTH * self.rim * self.half_size.min() * bool(self.ribs)

    def fits(self, part: Part) -> bool:
        return bool(part.length < 1.9 * self.half_size.max())

    def piece(self) -> Piece:
        return Piece(self._part, self.finish, pose_of(np.eye(3), (*self.centre, 0)))

    @cached_property
    def _part(self) -> Part:
        if self.mesh is not None:
            return Part(self.mesh)
        return Part(join(self._walls(), self._floor()) if self.dimples else self._walls())

    def _walls(self) -> Mesh:
        rim, flare = self.rim * self.half_size.min(), self.flare
        steps = max(8, 6 * self.ribs)
        along = np.linspace(-1, 1, steps, endpoint=False)
        ones = np.ones(steps)
        outline = np.c_[np.r_[ones, -along, -ones, along], np.r_[along, ones, -along, -ones]]
        grooves = np.tile(np.arange(steps) % 6 // 2 == 1, 4) * GROOVE_DEPTH * rim * bool(self.ribs)
        tops = self.height * np.interp(outline[:, 0], [0.5, 1], [1, self.front])
        lip = min(0.2 * rim, 0.1 * self.height)  # rounded, so that it catches the light
        profile = [(grooves, 0 * tops), (flare + grooves, tops - 2 * lip), (flare, tops - 2 * lip)]
        for turn in np.linspace(0, np.pi / 2, 5):
            profile.append((flare + lip * (1 - np.cos(turn)), tops - lip * (1 - np.sin(turn))))
        for turn in np.linspace(0, np.pi / 2, 5):
            out = flare + rim - lip * (1 - np.sin(turn))
            profile.append((out, tops - lip * (1 - np.cos(turn))))
        profile += [(flare + rim, tops - 3 * lip), (rim / 2, 0 * tops)]
        rings = [
            np.c_[outline * (self.half_size + np.reshape(out, (-1, 1))), z] for out, z in profile
        ]
        return sheet(np.array(rings), closed=True)

    def _floor(self) -> Mesh:
        """A moulded floor, with the grid of shallow sink marks that the ribs under it leave."""
        pitch = 2 * self.half_size.min() / self.dimples
        x, y = np.meshgrid(
            *(np.linspace(-half, half, 6 * round(2 * half / pitch) + 1) for half in self.half_size)
        )
        rows, columns = np.indices(x.shape)
        depth = min(0.006 * pitch, 1e-4)
        z = FLOOR_LIFT + depth * ((rows % 6 > 0) & (columns % 6 > 0))
        return sheet(np.dstack([x, y, z]), closed=False)


def random_bin_finish(rng: Generator, glossy: bool = False) -> Finish:
    shares = {"bright": 35, "black": 11, "grey": 17, "any": 20, "card": 8, "steel": 9}
    kind = weighted(rng, {"bright": 82, "black": 6, "grey": 12} if glossy else shares)
    if kind == "steel":
        return random_metal(rng, one_of(rng, ("dull_steel", "dull_steel", "stainless")))
    if kind == "card":
        return Finish(plastic(rng, np.array([0.42, 0.27, 0.14])).colours, 0.6, metal=False)
    hue = (weighted(rng, HUES) + rng.normal(0, 0.015)) % 1
    bright = colorsys.hsv_to_rgb(hue, rng.uniform(0.65, 1), rng.uniform(0.6, 0.95))
    colour = {
        "bright": np.array(bright) ** 2.2 + 0.005,
        "black": np.full(3, rng.uniform(0.015, 0.05)),
        "grey": np.full(3, log_uniform(rng, 0.1, 0.8)),
    }.get(kind)
    glossy = glossy or rng.random() < 0.35
    roughness = log_uniform(rng, 0.015, 0.09) if glossy else rng.uniform(0.12, 0.45)
    return Finish(plastic(rng, colour).colours, roughness, metal=False)


def random_bin(rng: Generator, half_size: Floats, lowest: float, deep: bool = False) -> Bin:
    """A random bin, whose walls are at least `lowest` high."""
    shares = (0.5, 1.7) if deep else (0.1, 0.8)
    height = max(lowest, half_size.min() * rng.uniform(*shares))
    front = max(lowest / height, rng.uniform(0.4, 0.6)) if deep and rng.random() < 0.5 else 1.0
    return Bin(
        half_size,
        height,
        height * rng.uniform(0.02, 0.14 if deep else 0.35),
        random_bin_finish(rng),
        rim=log_uniform(rng, 0.05, 0.25),
        ribs=int(rng.integers(2, 12)) if rng.random() < 0.25 else 0,
        front=front,
        dimples=int(rng.integers(4, 13)) if rng.random() < 0.4 else 0,
    )
