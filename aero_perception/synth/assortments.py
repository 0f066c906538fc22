"""Which parts go into one scene."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from aero_perception.synth.bodies import Body, Part, Piece, pose_of
from aero_perception.synth.catalogue import (
    ENTRIES,
    MILLIMETRE,
    PAPER_PARTS,
    SCREWS,
    SIZES,
    catalogue_part,
)
from aero_perception.synth.chance import one_of, weighted
from aero_perception.synth.fasteners import nylon_insert
from aero_perception.synth.finishes import Finish, plastic, random_metal

SCREW_SHARES = dict.fromkeys(SCREWS, 1.0)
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


def paper_parts() -> list[Part]:
    return [catalogue_part(part_type) for part_type in PAPER_PARTS]


def catalogue_assortment(rng: Generator, theme: str, kinds: int) -> list[Part]:
    """`kinds` types of part, of neighbouring sizes. `theme` is "mixed", "hex" or "screws"."""
    diameters = list(SIZES)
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
    parts = []
    for _ in range(kinds):
        category = weighted(rng, dict(zip(families, shares, strict=True)))
        kind = weighted(rng, families[category]), one_of(rng, diameters[first : first + span])
        names = [name for name, entry in ENTRIES.items() if (entry.family, entry.diameter) == kind]
        parts.append(catalogue_part(one_of(rng, names)))
    return parts


def _with_insert(rng: Generator, piece: Piece) -> Piece:
    entry = ENTRIES.get(piece.part.part_type)
    if entry is None or entry.family != "nylon_lock_nut" or entry.category != piece.part.category:
        return piece
    insert = nylon_insert(SIZES[entry.diameter]).scaled(MILLIMETRE)
    nylon = plastic(rng, np.array(one_of(rng, NYLON_COLOURS)))
    return replace(piece, inlays=((insert, nylon),))


def _matching_nut(rng: Generator, bolt: Part, choices: Sequence[Part] | None) -> Part | None:
    """A nut that fits the bolt: one of `choices`, or a plain hex nut if there is no such limit."""
    entry = ENTRIES.get(bolt.part_type)
    if entry is None or bolt.category != "bolt" or entry.length < 2.4 * entry.diameter:
        return None
    if SCREWS[entry.family][2] not in ("full", "partial"):
        return None
    if choices is None:
        return catalogue_part(f"hex_nut_M{entry.diameter}")
    suffix = f"_M{entry.diameter}"
    nuts = [part for part in choices if part.category == "nut" and part.part_type.endswith(suffix)]
    return one_of(rng, nuts) if nuts else None


def draw_bodies(rng: Generator, parts: Sequence[Part], count: int, only_these: bool) -> list[Body]:
    """`count` bodies of the given parts. Parts of one type mostly share a finish, like a batch."""
    palette = [random_metal(rng) for _ in range(rng.integers(1, 6))]
    batches: list[Finish] = [one_of(rng, palette) for _ in parts]
    pair_share = one_of(rng, (0, 0, 0.08, 0.35))
    bodies = []
    for kind in rng.permutation(max(count, len(parts)))[:count] % len(parts):
        part, finish = parts[kind], batches[kind] if rng.random() < 0.9 else palette[0]
        pieces = [_with_insert(rng, Piece(part, finish))]
        nut = _matching_nut(rng, part, parts if only_these else None)
        if nut is not None and rng.random() < pair_share:
            height = float(np.ptp(nut.mesh.vertices[:, 2]))
            z = part.length / 2 - height * rng.uniform(0.5, 1.4)
            screwed_on = Piece(nut, one_of(rng, palette), pose_of(np.eye(3), (0, 0, z)))
            pieces.append(_with_insert(rng, screwed_on))
        bodies.append(Body(tuple(pieces)))
    return bodies
