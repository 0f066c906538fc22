"""Measures the top surface of parts that have a mask. surfaces.py does it from boxes.

The mask gives the outline, which real depth does not: polished flanks have none.
"""

from __future__ import annotations

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.sampling import quantile
from aero_perception.picking.pose.surface.silhouettes import Silhouettes
from aero_perception.picking.pose.surface.surfaces import (
    CORE,
    LANES,
    LEAST_KNOWN_SHARE,
    MIN_ELONGATION,
    Patches,
    Tops,
    lanes_and_stations,
    ridges,
    round_tops,
)

# A mask this long gives a truer axis than the model does, unless the two are far apart.
TELLING_ELONGATION, MIN_AGREEMENT = 2.2, np.cos(np.radians(20))
LANE_WIDTHS = np.gradient(LANES)
HEAD_WIDTHS = 2.0  # of the mask's mean width: how far to the sides a head and the ground lie
BACK_SHARE = 0.8  # of the width; further out, a reading may be of the floor beside the mask
# As shares of the diameter, beyond the noise: how far below the plane each round of the fit looks,
# how far above it something lies on the part, and how flat a face is.
FACE_GATES, COVER, FACE_PLAY = (0.05, 0.02, 0.0, 0.0), 0.25, 0.02
# The face must hold so much of the mask, and of every sector but one. A cap nut's dome does not.
MIN_FACE_SHARE, MIN_SECTOR_SHARE = 0.45, 0.2
FACE_NOISE = 0.8  # deviations of a pixel, which are about two of the smoothed heights
HIGHER_DEVIATIONS = 2  # noise alone lifts one pixel in 40 so far


def refined_axes(masks: Silhouettes, axes: Floats, untaught: Flags) -> Floats:
    """The (N, 2) axes, refined by the masks. Learned axes keep their sign."""
    principal, elongations = masks.principal_axes()
    agreement = (principal * axes).sum(axis=1)
    better = (elongations > TELLING_ELONGATION) & (np.abs(agreement) > MIN_AGREEMENT)
    axes = np.where(better[:, None], principal * np.sign(agreement)[:, None], axes)
    own = np.where((elongations > MIN_ELONGATION)[:, None], principal, np.nan)
    return np.where((untaught & masks.present)[:, None], own, axes)


def masked_long_tops(patches: Patches, masks: Silhouettes, axes: Floats, signed: Flags) -> Tops:
    length, middles = masks.extents(axes)
    mean_width = masks.inside.sum(axis=1) * masks.cells.prod(axis=1) / length
    widest = HEAD_WIDTHS * mean_width
    along, aside, dx, dy = lanes_and_stations(axes, signed, length, widest)
    dx, dy = (part + middles[:, i, None, None].astype("f4") for i, part in enumerate((dx, dy)))
    on_part = masks.at(dx, dy)  # (N, lanes, stations)
    widths = (on_part.clip(0.25, 0.75) * 2 - 0.5).swapaxes(1, 2) @ LANE_WIDTHS * aside[:, -1:]
    width = np.fmax(quantile(np.where(widths > 0, widths, np.nan)), mean_width / 2)
    if patches.space.on_plane:
        tops = Tops.flat(length, width)
    else:
        heights = patches.heights(dx.reshape(len(dx), -1), dy.reshape(len(dy), -1))
        heights = heights.reshape(dx.shape).swapaxes(1, 2)
        inner = np.abs(aside) < BACK_SHARE * width[:, None] / 2
        own = np.where((on_part.swapaxes(1, 2) > 0.5) & inner[:, None], heights, np.nan)
        # On polished steel, depth is often left only along one edge of the back.
        back = quantile(heights[..., CORE], 0.6)
        back = np.where(np.isnan(back), quantile(own, 0.85), back)
        tops, _ = ridges(patches, heights.swapaxes(1, 2), back, axes, along, aside, widest)
    return tops._replace(length=length, width=width, shift_x=middles[:, 0], shift_y=middles[:, 1])


def masked_round_tops(patches: Patches, masks: Silhouettes) -> Tops:
    """The tops of round parts with masks, each with the plane of its face if it has one."""
    diameter = np.maximum(masks.extents(masks.principal_axes()[0])[0], patches.sizes.min(axis=1))
    tops = round_tops(patches)._replace(length=diameter, width=diameter)
    if patches.space.on_plane:
        return tops
    core, noise = masks.core, patches.space.depth_noise
    dx, dy = masks.offsets
    heights = masks.smoothed(np.where(core, patches.heights(dx, dy), np.float32(np.nan)))
    # Each now holds its neighbours too, so a quarter of them says as much.
    heights, core, dx, dy = (part[:, masks.alternate] for part in (heights, core, dx, dy))
    level = quantile(heights)
    heights -= level[:, None]
    across = (diameter * patches.pixel_size(level))[:, None]
    known = np.isfinite(heights).sum(axis=1)

    terms, values = np.stack([np.ones_like(dx), dx, dy], axis=1), np.nan_to_num(heights)[..., None]
    # The ridge keeps the plane level where holes leave only one side of the face.
    ridge = np.eye(3, dtype="f4") * (0.02 * diameter**2)[:, None, None].astype("f4")
    ridge[:, 0, 0] = 1e-3
    residuals = heights - tops.slope_x[:, None] * dx - tops.slope_y[:, None] * dy
    residuals -= quantile(residuals, 0.6)[:, None]
    ceiling = COVER * across + 2 * noise
    # A nut's sides and its bore lie behind its face, so only what is lower is left out strictly.
    for share in FACE_GATES:
        on_face = (residuals > -FACE_NOISE * noise - share * across) & (residuals < ceiling)
        used = terms * on_face[:, None]
        plane = np.linalg.solve(used @ used.swapaxes(1, 2) + ridge, used @ values)
        residuals = heights - (plane.swapaxes(1, 2) @ terms)[:, 0]
    on_face = np.abs(residuals) < FACE_NOISE * noise + FACE_PLAY * across
    # A flat of a nut on its side is a plane too, but one that does not run around the middle.
    sectors = masks.sectors[masks.alternate]
    seen, fitting = (part.astype("f4") @ sectors for part in (np.isfinite(heights), on_face))
    has_face = (fitting < MIN_SECTOR_SHARE * seen).sum(axis=1) <= 1
    has_face &= on_face.sum(axis=1) > MIN_FACE_SHARE * known
    has_face &= known > LEAST_KNOWN_SHARE * core.sum(axis=1)
    face = level + plane[:, 0, 0]
    ground = np.fmin(tops.level - tops.thickness, face)
    measured = tops._replace(
        level=face,
        slope_x=plane[:, 1, 0],
        slope_y=plane[:, 2, 0],
        thickness=face - ground,
        known=known / np.maximum(core.sum(axis=1), 1),
        has_face=has_face,
    )
    return Tops(*np.where(has_face, measured, tops))


def higher_beside_masks(patches: Patches, masks: Silhouettes, tops: Tops) -> Floats:
    """The share of what lies just beside each mask that is higher, and so may lie on the part."""
    dx, dy = masks.offsets
    heights, beside = patches.heights(dx, dy), masks.beside
    at_centre = tops.level - tops.slope_x * tops.shift_x - tops.slope_y * tops.shift_y
    centre, slope_x, slope_y = np.array([at_centre, tops.slope_x, tops.slope_y], "f4")[..., None]
    surface = centre + slope_x * dx + slope_y * dy
    higher = beside & (heights > surface + HIGHER_DEVIATIONS * patches.space.depth_noise)
    return higher.sum(axis=1) / np.maximum((beside & np.isfinite(heights)).sum(axis=1), 1)
