"""Where fingers may hold a part: by default a bolt by its shank, and a nut across its flats."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.shapes.symmetry import CONTINUOUS, Symmetry, about_z

SLICES = 32
EVEN_SHARE = 0.12  # by which a shank's radius may vary
HEADED = 0.85  # a shank's radius over its head's, at most
SHORT_SHANK, LONG_SHANK = 0.01, 0.018  # metres: room for fingers in three places, and in five
END_SHARE, END_LENGTH = 0.15, 0.0035  # from a shank's end to the outermost: a share, and metres
ELONGATED = 1.3  # length over width, from which a part has a long axis
THIN = 0.3  # height over width, under which a part is a disc
FULL_WIDTH = 0.85  # of the widest section: where the fingers find something to hold
WAIST = 0.12  # of a part's length, to each side of its middle
CLOSING_ROTATIONS = about_z(
    np.arange(8) * np.pi / 4 + np.arange(8) // 4 * np.pi / 8
)  # 8 ways to close
X, Y, Z = np.eye(3)


@dataclass(frozen=True, eq=False)
class Grip:
    """A place where fingers can hold a part, in its shape frame and in metres."""

    name: str
    # Columns x, y (along which the fingers close) and z (from the part towards the hand).
    rotation: Floats
    position: Floats  # on top of the part, between the fingers
    size: Floats  # of what is held, along those axes
    rolls: bool = False  # it holds as well at any turn about the shape's z

    def placements(self, symmetry: Symmetry, up: Floats) -> tuple[Floats, Floats]:
        """The (K, 3, 3) rotations and (K, 3) positions of the grip under the part's symmetries.

        `up` is in the shape frame.
        """
        if not (self.rolls or symmetry.order == CONTINUOUS):
            moves = symmetry.rotations
        elif abs(self.rotation[2, 2]) > 0.9:
            moves = (symmetry.others[:, None] @ CLOSING_ROTATIONS).reshape(-1, 3, 3)
        else:
            ups, outward = up @ symmetry.others, self.rotation[:, 2]
            upright = np.arctan2(ups[:, 1], ups[:, 0]) - np.arctan2(outward[1], outward[0])
            moves = symmetry.others @ about_z(upright)
        return moves @ self.rotation, moves @ self.position


class GripTable(NamedTuple):
    """Many grips without names, with a row for each. See Grip."""

    rotations: Floats
    positions: Floats
    sizes: Floats

    @classmethod
    def of(cls, rows: Sequence[tuple[Floats, Floats, Floats]]) -> GripTable:
        shapes = enumerate([(-1, 3, 3), (-1, 3), (-1, 3)])
        return cls(*(np.reshape([row[field] for row in rows], shape) for field, shape in shapes))

    def rows(self, chosen: Flags | Integers) -> GripTable:
        return GripTable(*(column[chosen] for column in self))

    def grips(self, name: str) -> list[Grip]:
        return [Grip(name, *row) for row in zip(*self, strict=True)]


def grip_rotation(closing: Floats, outward: Floats) -> Floats:
    return np.column_stack([np.cross(closing, outward), closing, outward])


def rotation_closing_along(closing: Floats) -> Floats:
    """A grip's rotation that closes along `closing`, square to the shape's axes if that is."""
    outward = np.cross(closing, np.eye(3)[np.abs(closing).argmin()])
    return grip_rotation(closing, outward / np.linalg.norm(outward))


def default_grips(points: Floats, symmetry: Symmetry) -> tuple[Grip, ...]:
    """A part's grips in the order in which to try them, from surface points in the shape frame."""
    if symmetry.order > 2 or symmetry.nearly_round:
        return _grips_on_shank(points) or _grips_around_axis(points, symmetry)
    return _grips_across_body(points)


def spare_grips(points: Floats, symmetry: Symmetry) -> tuple[Grip, ...]:
    """The grips to try when no other is free: a lying screw by its head."""
    is_round = symmetry.order > 2 or symmetry.nearly_round
    if not is_round or (shank := _Shank.of(points)) is None:
        return ()
    grips, along = [], points[:, 2]
    for sign, end in ((-1, shank.start), (1, shank.start + shank.length)):
        beyond = points[sign * (along - end) > 0]
        radius = np.hypot(beyond[:, 0], beyond[:, 1]).max(initial=0)
        if shank.radius >= HEADED * radius:
            continue
        widest = beyond[np.hypot(beyond[:, 0], beyond[:, 1]) > FULL_WIDTH * radius, 2]
        top = radius * np.sqrt(1 - FULL_WIDTH**2)
        position = top * X + (widest.min() + widest.max()) / 2 * Z
        size = np.array([np.ptp(along), 2 * radius, radius + top])
        grips.append(Grip("head", grip_rotation(-Y, X), position, size, True))
    return tuple(grips)


class _Shank(NamedTuple):
    start: float  # along z
    length: float
    radius: float

    @classmethod
    def of(cls, points: Floats) -> _Shank | None:
        """The longest stretch of one thickness, if the part is long or has a head."""
        low, length = points[:, 2].min(), np.ptp(points[:, 2])
        slices = ((points[:, 2] - low) / length * SLICES).astype(int).clip(0, SLICES - 1)
        radii = np.zeros(SLICES)
        np.maximum.at(radii, slices, np.hypot(points[:, 0], points[:, 1]))
        count, start = max(
            (stop - start, start)
            for start in range(SLICES)
            for stop in range(start + 1, SLICES + 1)
            if np.ptp(radii[start:stop]) <= EVEN_SHARE * radii[start:stop].max()
        )
        radius, step = float(np.median(radii[start : start + count])), length / SLICES
        headed = radius < HEADED * radii.max() and count * step > 1.5 * radius
        is_long = length > ELONGATED * 2 * radii.max()
        return cls(low + start * step, count * step, radius) if headed or is_long else None


def _grips_on_shank(points: Floats) -> tuple[Grip, ...]:
    if (shank := _Shank.of(points)) is None:
        return ()
    start, length, radius = shank
    places = {"shank": 0.5}
    if length >= LONG_SHANK:
        places |= {"shank_near_head": 0.27, "shank_near_tip": 0.73}
    if length >= SHORT_SHANK:
        end = max(END_SHARE, END_LENGTH / length)
        places |= {"shank_at_head": end, "shank_at_tip": 1 - end}
    size = np.array([np.ptp(points[:, 2]), 2 * radius, 2 * radius])
    return tuple(
        Grip(name, grip_rotation(-Y, X), radius * X + (start + share * length) * Z, size, True)
        for name, share in places.items()
    )


def _grips_around_axis(points: Floats, symmetry: Symmetry) -> tuple[Grip, ...]:
    angles = np.radians(np.arange(180))
    directions = np.column_stack([np.cos(angles), np.sin(angles), 0 * angles])
    # A flange hides the flats from the overall width, so each end is measured.
    halves = points[points[:, 2] < 0], points[points[:, 2] >= 0]
    widths = sum(np.ptp(half[::4] @ directions.T, axis=0) for half in halves)
    round_ = symmetry.order == CONTINUOUS or symmetry.order > 8
    closing = Y if round_ else directions[np.argmin(widths)]
    name, sideways = "rim" if round_ else "flats", np.cross(closing, Z)
    grips = [_held(name, points, closing, end, round_) for end in (-Z, Z)]
    if np.ptp(points[:, 2]) < THIN * np.ptp(points @ closing):
        return (*grips, _held("faces", points, Z, sideways, round_))
    sides = [_held(f"{name}_from_side", points, closing, s * sideways, round_) for s in (1, -1)]
    if not round_ and np.ptp(points[:, 2]) < np.ptp(points @ closing):
        # On one of its flats, a nut is widest further down than short fingers reach.
        grips += [_held("faces", points, Z, s * closing, False) for s in (1, -1)]
    return (*grips, *sides)


def _grips_across_body(points: Floats) -> tuple[Grip, ...]:
    thin, middle, long = np.eye(3)[np.argsort(np.ptp(points, axis=0))]
    along = points @ long
    waist = points[np.abs(along - np.median(along)) <= WAIST * np.ptp(along)]
    grips = []
    for name, closing, outward in (("width", middle, thin), ("thickness", thin, middle)):
        for z in (outward, -outward):
            grip = _held(name, waist, np.cross(z, long), z, False)
            size = np.array([np.ptp(along), np.ptp(waist @ closing), grip.size[2]])
            grips.append(Grip(name, grip.rotation, grip.position, size))
    return tuple(grips)


def _held(name: str, points: Floats, closing: Floats, outward: Floats, rolls: bool) -> Grip:
    rotation = grip_rotation(closing, outward)
    local = points @ rotation
    low, high = local.min(axis=0), local.max(axis=0)
    middle, size = (low + high) / 2, high - low
    # Fingers would slip off a dome, a collar or a nut's corner.
    if abs(outward[2]) > 0.9 or name == "flats_from_side":
        reach = np.abs(local[:, 1] - middle[1])
        high[2] = local[reach >= FULL_WIDTH * reach.max(), 2].max()
        size[2] = high[2] - low[2]
    return Grip(name, rotation, rotation @ [middle[0], middle[1], high[2]], size, rolls)
