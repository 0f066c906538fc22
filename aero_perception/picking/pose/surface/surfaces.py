"""Measures each part's top surface. All parts are sampled at once, on a pattern that fits them.

A long part is read along its axis and a round one on a ring, so that neither the floor beside a
thin bolt nor the floor seen through a washer is taken for the part.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.geometry.sampling import quantile, sample, share_of_known
from aero_perception.picking.pose.surface.silhouettes import principal_axes
from aero_perception.picking.scene.workspace import WorkPlane, Workspace

STATIONS = 14  # along the axis: a median over them survives holes on a third of the part
# Lanes beside the axis, as shares of the search's reach. They crowd where a thin shank ends.
LANES = (np.sinh(np.linspace(-2.2, 2.2, 27)) / np.sinh(2.2)).astype(np.float32)
MIDDLE = len(LANES) // 2
CORE = slice(MIDDLE - 2, MIDDLE + 3)
FIRST, SECOND = np.triu_indices(STATIONS, 4)  # the pairs of stations that vote on a slope
# As shares of the radius. A washer's or a nut's hole ends below 0.6.
INNER_RADII, RING_RADII, OUTER_RADII = (0.15, 0.4), (0.66, 0.76, 0.86), (1.1, 1.3)
SPOKES = 20  # about one a pixel on the ring of the smallest nut that the model finds
_ANGLES = np.linspace(0, 2 * np.pi, SPOKES, endpoint=False)
_RADII = np.array([*INNER_RADII, *RING_RADII, *OUTER_RADII])[:, None]
POLAR_X, POLAR_Y = ((_RADII * f(_ANGLES)).ravel().astype(np.float32) for f in (np.cos, np.sin))
INNER = slice(0, SPOKES * len(INNER_RADII))
RING = slice(INNER.stop, INNER.stop + SPOKES * len(RING_RADII))
AROUND = slice(RING.stop, RING.stop + SPOKES)
SLOPES_ONLY, TINY_DIAGONAL = np.diag(np.array([0, 1, 1], "f4")), np.eye(3, dtype="f4") / 1000
LEAST_KNOWN_SHARE = 0.2  # three stations: the fewest whose median survives one stray reading
MIN_ELONGATION = 1.5  # length over width; a washer tilted by 45 degrees has 1.4
_CELLS = (np.arange(16, dtype=np.float32) + 0.5) / 16 - 0.5
GRID_X, GRID_Y = (part.ravel() for part in np.meshgrid(_CELLS, _CELLS))


@dataclass(frozen=True)
class Patches:
    """The boxes of N parts, each with the heights that its own pixels imply."""

    space: Workspace
    centres: Floats  # (N, 2) pixels
    sizes: Floats  # (N, 2) pixels
    rises: Floats  # (N, 3): height over depth at the centre, and its change a pixel in x and y
    spreads: Floats  # (N,) metres across a pixel, at a depth of one metre

    @classmethod
    def of(cls, space: Workspace, xyxy: Floats) -> Patches:
        centres, sizes = (xyxy[:, :2] + xyxy[:, 2:]) / 2, xyxy[:, 2:] - xyxy[:, :2]
        rays = space.camera.rays(centres[:, None] + [[0, 0], [1, 0], [0, 1]])
        rays[:, 1:] -= rays[:, :1]
        spreads = np.sqrt(np.abs(np.linalg.det(rays[:, 1:, :2])))
        fields = (centres, sizes, rays @ space.up, spreads)
        return cls(space, *(field.astype(np.float32) for field in fields))

    def __getitem__(self, rows: Integers | Flags) -> Patches:
        fields = (self.centres, self.sizes, self.rises, self.spreads)
        return Patches(self.space, *(field[rows] for field in fields))

    def heights(self, dx: Floats, dy: Floats) -> Floats:
        """The heights at (N, K) pixel offsets from the centres."""
        depth = self.space.depth_at(self.centres[:, :1] + dx, self.centres[:, 1:] + dy)
        return depth * (self.rises[:, :1] + self.rises[:, 1:2] * dx + self.rises[:, 2:] * dy)

    def pixel_size(self, heights: Floats) -> Floats:
        return heights / self.rises[:, 0] * self.spreads


class Tops(NamedTuple):
    """The parts' top surfaces. Lengths across are in pixels, and heights in metres."""

    level: Floats  # the height of the middle of the top surface
    slope_x: Floats  # metres a pixel; a long part's are those along its axis
    slope_y: Floats
    length: Floats
    width: Floats
    shift_x: Floats  # from the box's centre to the part's
    shift_y: Floats
    thickness: Floats  # above the lowest ground beside it
    covered: Floats  # the share of the surface on which something higher lies
    below_surface: Floats  # the share of the samples that fell below the surface
    known: Floats  # the share of the surface that has depth
    has_face: Floats  # 1 for a round part whose slopes are those of its flat face

    @classmethod
    def flat(cls, length: Floats, width: Floats) -> Tops:
        zeros = np.zeros_like(length)
        return cls(*[zeros] * len(cls._fields))._replace(
            length=length, width=width, known=zeros + 1
        )


def axes_from_depth(patches: Patches) -> Floats:
    """(N, 2) unsigned axes of what stands out in each box, and NaN where that is round."""
    dx, dy = patches.sizes[:, :1] * GRID_X, patches.sizes[:, 1:] * GRID_Y
    heights = patches.heights(dx, dy)
    floor, top = quantile(heights, 0.15)[:, None], quantile(heights, 0.93)[:, None]
    # Of a part too thin to stand out, the box is all that is known.
    raised = (heights > (floor + top) / 2) | ~(top - floor > 4 * patches.space.depth_noise)
    weights = raised / np.maximum(raised.sum(axis=1, keepdims=True), 1)
    axes, elongations = principal_axes(dx, dy, weights)
    return np.where((elongations > MIN_ELONGATION)[:, None], axes, np.nan)


def overshadowed(patches: Patches, levels: Floats) -> Floats:
    """The share of the ground just around each part that is higher, and so may lie on it."""
    dx, dy = patches.sizes[:, :1] / 2 * POLAR_X[AROUND], patches.sizes[:, 1:] / 2 * POLAR_Y[AROUND]
    return (patches.heights(dx, dy) > levels[:, None] + 2 * patches.space.depth_noise).mean(axis=1)


def round_tops(patches: Patches) -> Tops:
    diameter = patches.sizes.max(axis=1)
    if isinstance(patches.space.surface, WorkPlane):
        return Tops.flat(diameter, diameter)
    noise = patches.space.depth_noise
    dx, dy = patches.sizes[:, :1] / 2 * POLAR_X, patches.sizes[:, 1:] / 2 * POLAR_Y
    heights = patches.heights(dx, dy)
    level = quantile(heights[:, RING])
    across = (diameter * patches.pixel_size(level))[:, None]
    heights -= level[:, None]

    terms = np.stack([np.ones_like(dx), dx, dy], axis=1)  # (N, 3, K) of a plane
    ring_terms, ring = terms[..., RING], np.nan_to_num(heights[:, RING, None])
    # The ridge keeps the plane level where holes leave only one side of the ring.
    ridge = (0.02 * diameter**2)[:, None, None] * SLOPES_ONLY + TINY_DIAGONAL
    residuals = heights
    for share in (0.4, 0.12):
        near = ring_terms * (np.abs(residuals[:, RING]) < 2.5 * noise + share * across)[:, None]
        plane = np.linalg.solve(near @ near.swapaxes(1, 2) + ridge, near @ ring)
        residuals = heights - (plane.swapaxes(1, 2) @ terms)[:, 0]

    on_ring, tolerance = residuals[:, RING], 3 * noise + 0.12 * across
    known = np.isfinite(on_ring).mean(axis=1)
    # A cap nut, or a nut on its side, is highest in the middle. Its ring then lies on its flanks.
    dome = np.nan_to_num(quantile(residuals[:, INNER]).clip(0, across[:, 0]))
    top = plane[:, 0, 0] + np.maximum(0.4 * dome, dome - 0.15 * across[:, 0])
    flat = dome < tolerance[:, 0] / 2
    # The floor around a part that lies alone, or in a heap the deepest gaps, less their noise.
    ground = np.fmin(quantile(heights[:, RING.stop :]), quantile(heights, 0.12) + 1.2 * noise)
    return Tops.flat(diameter, diameter)._replace(
        level=np.where(known >= LEAST_KNOWN_SHARE, level + top, np.nan),
        slope_x=plane[:, 1, 0] * flat,
        slope_y=plane[:, 2, 0] * flat,
        thickness=(top - ground).clip(0),
        covered=share_of_known(on_ring > tolerance + dome[:, None], on_ring),
        below_surface=share_of_known(on_ring < -tolerance, on_ring),
        known=known,
    )


def lanes_and_stations(
    axes: Floats, signed: Flags, length: Floats, widest: Floats
) -> tuple[Floats, Floats, Floats, Floats]:
    """Pixels along and beside each axis, and (N, lanes, stations) along the image's x and y."""
    # Where the head is known, the stations keep off it: it would tilt the line through the shank.
    first, last = np.where(signed, -0.17, -0.36)[:, None], np.where(signed, 0.39, 0.36)[:, None]
    along = (length[:, None] * (first + (last - first) * np.linspace(0, 1, STATIONS))).astype("f4")
    aside = (0.85 * widest[:, None] * LANES).astype("f4")
    x, y = axes.astype("f4").T[..., None, None]
    dx, dy = along[:, None] * x - aside[..., None] * y, along[:, None] * y + aside[..., None] * x
    return along, aside, dx, dy


def long_tops(patches: Patches, axes: Floats, signed: Flags) -> Tops:
    extents = np.abs(axes).clip(1e-3)
    chord = (patches.sizes / extents).min(axis=1)
    most, least = extents.max(axis=1), extents.min(axis=1)
    widest = np.minimum(patches.sizes.min(axis=1) / most, 0.55 * chord)
    along, aside, dx, dy = lanes_and_stations(axes, signed, chord, widest)

    if isinstance(patches.space.surface, WorkPlane):
        tops, off_part = Tops.flat(chord, widest), _floor_coloured(patches, dx, dy)
    else:
        flat = (len(dx), dx.shape[1] * STATIONS)
        heights = patches.heights(dx.reshape(flat), dy.reshape(flat)).reshape(dx.shape)
        back = quantile(heights[:, CORE].swapaxes(1, 2), 0.6)
        tops, off_part = ridges(patches, heights, back, axes, along, aside, widest)
    width, shift = _width(off_part, aside, fallback=0.6 * widest)
    # The box holds the length and, at a slant, some of the head's and the tip's width.
    longer_side = np.where(extents[:, 0] > extents[:, 1], *patches.sizes.T)
    length = np.maximum((longer_side - 1.35 * width * least) / most, width)
    return tops._replace(
        length=length, width=width, shift_x=-shift * axes[:, 1], shift_y=shift * axes[:, 0]
    )


def ridges(
    patches: Patches,
    heights: Floats,
    back: Floats,
    axes: Floats,
    along: Floats,
    aside: Floats,
    widest: Floats,
) -> tuple[Tops, Flags]:
    """The line along each part's back, and the lanes that lie below its flanks."""
    noise = patches.space.depth_noise
    slopes = (back[:, SECOND] - back[:, FIRST]) / (along[:, SECOND] - along[:, FIRST])
    slope = np.nan_to_num(quantile(slopes))
    level = quantile(back - slope[:, None] * along)
    line = level[:, None] + slope[:, None] * along
    profile = quantile(heights - line[:, None])
    thickness = (-quantile(profile, 0.05) - 0.6 * noise).clip(0)
    # A part that does not stand out lies on the floor, which has far more pixels than its back.
    ground = heights[:, ::3].reshape(len(heights), -1)
    flush = quantile(ground, 0.9) - quantile(ground, 0.1) < 3 * noise
    level = np.where(flush, quantile(ground), level)
    slope, thickness = slope * ~flush, thickness * ~flush

    pixel = patches.pixel_size(level)[:, None]
    # At its edge, a cylinder's flank has dropped as far as it has come out.
    flank = np.minimum(np.abs(aside) * pixel, 0.75 * thickness[:, None]).clip(1.5 * noise)
    tolerance = 2.5 * noise + 0.2 * widest[:, None] * pixel
    known = np.isfinite(back).mean(axis=1)
    tops = Tops.flat(widest, widest)._replace(
        level=np.where(known >= LEAST_KNOWN_SHARE, level, np.nan),
        slope_x=slope * axes[:, 0],
        slope_y=slope * axes[:, 1],
        thickness=thickness,
        covered=share_of_known(back > line + tolerance, back),
        below_surface=share_of_known(back < line - tolerance, back),
        known=known,
    )
    return tops, profile < -flank


def _floor_coloured(patches: Patches, dx: Floats, dy: Floats) -> Flags:
    """Which lanes have the floor's colour, which is where a part ends if there is no depth."""
    x, y = patches.centres.T[..., None, None]
    image = patches.space.image
    scale = image.shape[1] / patches.space.camera.size_wh[0]
    colours = sample(image, (x + dx) * scale, (y + dy) * scale, outside=0).astype(np.float32)
    floor = np.median(colours[:, [0, 1, -2, -1]], axis=1, keepdims=True)
    contrast = quantile(np.abs(colours - floor).sum(axis=-1), 0.6)
    return contrast < 0.4 * quantile(contrast, 0.85)[:, None]


def _width(off_part: Flags, aside: Floats, fallback: Floats) -> tuple[Floats, Floats]:
    """Each part's width, from the first lane off it on either side.

    A hidden flank mirrors the other.
    """
    rows, outward = np.arange(len(aside)), aside[:, MIDDLE:]
    edges = []
    for side in (off_part[:, MIDDLE + 1 :].copy(), off_part[:, MIDDLE - 1 :: -1].copy()):
        side[:, :3] &= side[:, 1:4] & side[:, 2:5]  # near the middle, one lane alone is noise
        lane = side.argmax(axis=1)
        between = (outward[rows, lane] + outward[rows, lane + 1]) / 2
        edges.append(np.where(side.any(axis=1), between, np.nan))
    left, right = edges
    # A flank that is far wider than the other runs on over a neighbour, unless the narrow one is
    # so narrow that the box itself must be off the axis.
    narrower = np.fmin(left, right)
    off_axis = narrower < outward[:, 3]
    both = np.maximum(left, right) < np.where(off_axis, np.inf, 2.5 * narrower + 1)
    width = np.where(both, left + right, np.where(off_axis, np.nan, 2 * narrower))
    return np.where(width > 0, width, fallback), np.where(both, (left - right) / 2, 0)
