"""Which parts go into one scene."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from aero_perception.shapes.catalogue import (
    DIAMETERS,
    ENTRIES,
    MILLIMETRE,
    PAPER_PARTS,
    SCREWS,
    find_entry,
)
from aero_perception.shapes.fasteners import nylon_insert
from aero_perception.synth.generated.shapes import LENGTHS, generated_part, shape_length
from aero_perception.synth.objects.bodies import Body, Part, Piece, pose_of
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.distractors import random_distractor
from aero_perception.synth.objects.finishes import Finish, plastic, random_finish, random_metal
from aero_perception.synth.random_draws import one_of, weighted
from aero_perception.synth.settings import Material

TURNED_SHANKS = ("short", "shoulder", "plain", "grooved")
SCREW_SHARES = {name: 0.5 if shape[2] in TURNED_SHANKS else 1.0 for name, shape in SCREWS.items()}
STORES_SHARES = dict.fromkeys(SCREWS, 1.0) | {
    "hex_screw": 4,
    "hex_bolt": 2.5,
    "socket_screw": 3,
    "post": 4,
    "stepped_post": 2,
    "headed_pin": 1.5,
}
FAMILY_SHARES: dict[str, dict[str, float]] = {
    "bolt": SCREW_SHARES | {"hex_screw": 7, "hex_bolt": 5, "socket_screw": 2},
    "nut": {
        "hex_nut": 10,
        "thin_nut": 1.5,
        "nylon_lock_nut": 2.5,
        "flange_nut": 1.5,
        "square_nut": 0.5,
        "knurled_nut": 1,
    },
    "washer": {"plain_washer": 5, "wide_washer": 1.5, "narrow_washer": 1.5},
    "cap_nut": {"domed_cap_nut": 2, "low_cap_nut": 1},
}
NYLON_COLOURS = ((0.02, 0.10, 0.55), (0.75, 0.75, 0.68))
PAPER_SHARE = 0.1  # of the catalogue's mixed scenes
COMPANION_RATIO = 2.5  # parts that share a picture differ in length by no more than this
ALONE_SHARE = 0.65  # of the piles of a user's mesh
MIXED_SHARE = 0.6  # of the piles of generated shapes that may hold several
SERIES_LENGTH = 10**9  # so that two piles hardly ever share a generated shape


def paper_parts() -> list[Part]:
    return [catalogue_part(part_type) for part_type in PAPER_PARTS]


def catalogue_assortment(rng: Generator, theme: str, kinds: int) -> list[Part]:
    """Draws `kinds` types of part, of neighbouring sizes.

    `theme` is "mixed", "hex", "screws" or "stores".
    """
    diameters = list(DIAMETERS)
    families = dict(FAMILY_SHARES)
    first, span = int(rng.integers(len(diameters) - 2)), 3
    shares = np.array([0.40, 0.28, 0.2, 0.12]) * rng.gamma(2.0, size=4)
    if theme == "hex":
        first, span = int(rng.integers(2, 4)), 6
        shares = np.array([0.42, 0.14, 0.41, 0.03])
        families["bolt"] = SCREW_SHARES | {"hex_screw": 40, "hex_bolt": 25}
    if theme == "screws":
        first, span = int(rng.integers(2)), 2
        shares = np.array([1, 0.03, 0.02, 0])
        families["bolt"] = SCREW_SHARES | {"wood_screw": 3, "pan_tapping_screw": 2, "pan_screw": 2}
    if theme == "stores":
        shares = np.array([0.66, 0.18, 0.11, 0.05])
        families["bolt"] = STORES_SHARES
    parts = []
    for _ in range(kinds):
        category = weighted(rng, dict(zip(families, shares, strict=True)))
        kind = weighted(rng, families[category]), one_of(rng, diameters[first : first + span])
        names = [name for name, entry in ENTRIES.items() if (entry.family, entry.diameter) == kind]
        parts.append(catalogue_part(one_of(rng, names)))
    return parts


@dataclass(frozen=True)
class Stock:
    """The parts that scenes may hold."""

    parts: Sequence[Part] | None  # None for the whole catalogue
    turn: int = 0  # says which of the user's meshes this scene is for

    @property
    def own_meshes(self) -> bool:
        return any(part.category == part.part_type for part in self.parts or ())

    def assortment(self, rng: Generator, theme: str, kinds: int) -> tuple[list[Part], bool]:
        """The types of part in one pile, and whether their nuts must be among them."""
        if self.parts is None:
            if theme == "mixed" and rng.random() < PAPER_SHARE:
                return paper_parts(), True
            return catalogue_assortment(rng, theme, kinds), False
        if not self.own_meshes and kinds > 1:
            return list(self.parts), True
        lead = self.parts[self.turn % len(self.parts)]
        if kinds == 1 or rng.random() < ALONE_SHARE:
            return [lead], True
        others = [part for part in _near(self.parts, lead.length) if part is not lead]
        return [lead, *(others[i] for i in rng.permutation(len(others))[: kinds - 1])], True

    def companions(self, rng: Generator, length: float, longest: float) -> list[Part]:
        """One type of part for the next bin, or none if none is of a fitting size."""
        parts = self.parts or catalogue_assortment(rng, "stores", 4)
        fitting = [part for part in _near(parts, length) if part.length < longest]
        return [one_of(rng, fitting)] if fitting else []

    def distractor(
        self, rng: Generator, length: float, longest: float, look_alike_share: float
    ) -> list[Body]:
        """One unlabelled distractor, or none if every kind could pass for a part."""
        meshes = [part for part in self.parts or () if part.category == part.part_type]
        return random_distractor(rng, length, longest, look_alike_share, unlike=meshes)


@dataclass(frozen=True)
class GeneratedStock(Stock):
    """A stock of generated shapes, new for every pile unless some are given."""

    seed: int = 0
    longest: float = np.inf  # that the view has room for

    @property
    def own_meshes(self) -> bool:
        return True

    def _part(self, rng: Generator, shortest: float, longest: float) -> Part:
        # The range is widened until it holds some of the series' lengths.
        longest = max(min(longest, self.longest), 1.2 * LENGTHS[0])
        shortest = min(shortest, longest / 1.2, LENGTHS[1] / 1.2)
        while True:
            number = int(rng.integers(SERIES_LENGTH))
            if shortest <= shape_length(self.seed, number) <= longest:
                return generated_part(self.seed, number)

    def assortment(self, rng: Generator, theme: str, kinds: int) -> tuple[list[Part], bool]:
        if self.parts:
            return list(self.parts), True
        lead, spread = self._part(rng, *LENGTHS), np.sqrt(COMPANION_RATIO)
        more = kinds - 1 if rng.random() < MIXED_SHARE else 0
        others = [self._part(rng, lead.length / spread, lead.length * spread) for _ in range(more)]
        return [lead, *others], True

    def companions(self, rng: Generator, length: float, longest: float) -> list[Part]:
        longest = min(length * COMPANION_RATIO, longest)
        return [self._part(rng, length / COMPANION_RATIO, longest)]

    def distractor(
        self, rng: Generator, length: float, longest: float, look_alike_share: float
    ) -> list[Body]:
        return draw_bodies(rng, self.companions(rng, length, longest), 1, only_these=True)


def _near(parts: Sequence[Part], length: float) -> list[Part]:
    return [part for part in parts if abs(np.log(part.length / length)) < np.log(COMPANION_RATIO)]


def _with_inlays(rng: Generator, piece: Piece) -> Piece:
    if piece.part.components:
        trims = tuple(
            (mesh, random_finish(rng, one_of(rng, list(Material))))
            for mesh in piece.part.components[1:]
        )
        return replace(piece, inlays=trims)
    entry = find_entry(piece.part.part_type)
    if entry is None or entry.family != "nylon_lock_nut" or entry.category != piece.part.category:
        return piece
    insert = nylon_insert(
        entry.diameter * MILLIMETRE, float(np.ptp(piece.part.mesh.vertices[:, 2]))
    )
    nylon = plastic(rng, np.array(one_of(rng, NYLON_COLOURS)))
    return replace(piece, inlays=((insert, nylon),))


def _matching_nut(rng: Generator, bolt: Part, choices: Sequence[Part] | None) -> Part | None:
    """A nut that fits the bolt: one of `choices`, or a plain hex nut if there is no such limit."""
    entry = find_entry(bolt.part_type)
    if entry is None or bolt.category != "bolt" or entry.length < 2.4 * entry.diameter:
        return None
    if SCREWS[entry.family][2] not in ("full", "partial"):
        return None
    if choices is None:
        return catalogue_part(f"hex_nut_{entry.thread}")
    suffix = f"_{entry.thread}"
    nuts = [part for part in choices if part.category == "nut" and part.part_type.endswith(suffix)]
    return one_of(rng, nuts) if nuts else None


def draw_bodies(rng: Generator, parts: Sequence[Part], count: int, only_these: bool) -> list[Body]:
    """`count` bodies of the given parts. Parts of one type mostly share a finish, like a batch."""
    palette = [random_metal(rng) for _ in range(rng.integers(1, 6))]
    batches: list[Finish] = [one_of(rng, palette) for _ in parts]
    strays = one_of(rng, (0, 0.1))
    pair_share = one_of(rng, (0, 0, 0.08, 0.35))
    bodies = []
    for kind in rng.permutation(max(count, len(parts)))[:count] % len(parts):
        part, finish = parts[kind], palette[0] if rng.random() < strays else batches[kind]
        pieces = [_with_inlays(rng, Piece(part, finish))]
        nut = _matching_nut(rng, part, parts if only_these else None)
        if nut is not None and rng.random() < pair_share:
            height = float(np.ptp(nut.mesh.vertices[:, 2]))
            z = part.length / 2 - height * rng.uniform(0.5, 1.4)
            screwed_on = Piece(nut, one_of(rng, palette), pose_of(np.eye(3), (0, 0, z)))
            pieces.append(_with_inlays(rng, screwed_on))
        bodies.append(Body(tuple(pieces)))
    return bodies
