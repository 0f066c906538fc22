"""What depth says against the usual reading of a box: a part that is flat, or stands on end."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.geometry.sampling import quantile
from aero_perception.picking.pose.surface.surfaces import GRID_X, GRID_Y, Patches

# The least height of a part as a share of its width: a shank, and a large washer.
LONG_HEIGHT_SHARE, ROUND_HEIGHT_SHARE = 0.8, 0.06
MEASURABLE_DEVIATIONS = 2.4  # of depth noise: a lower part may read as flat by chance
GLINT_LENGTH = 0.005  # metres, an M2 washer: what is smaller and shows no height is a glint
FLAT_DEVIATIONS, FLAT_HEIGHT = 1.5, 0.0012  # a print reads lower than the larger of these

# Height over width. A cap nut, and a nut or a washer on its edge, have about 1; an M8x12 has 2.
MIN_SLENDERNESS = 1.6
HEAD_WIDTHS = 2.6  # of the shank: a flanged head is 2.2 across its corners
SEARCHED_BOXES = 1.3  # so that the ground shows, and a neighbour that reaches into the box
BEYOND_BOX = np.maximum(np.abs(GRID_X), np.abs(GRID_Y)) * SEARCHED_BOXES > 0.55
MAX_BEYOND_SHARE = 0.2  # of the column, for a box that is a little off


class Standing(NamedTuple):
    """A row for each part that stands on one end."""

    rows: Integers
    tops: Floats  # (N, 3): the middle of the upper end, in the optical frame
    lengths: Floats
    widths: Floats
    head_down: Flags


class Surroundings(NamedTuple):
    """Heights at (N, K) pixel offsets, on a grid over each box and a little beyond."""

    dx: Floats
    dy: Floats
    heights: Floats

    @classmethod
    def of(cls, patches: Patches) -> Surroundings:
        dx, dy = (
            patches.sizes[:, [i]] * SEARCHED_BOXES * g for i, g in enumerate((GRID_X, GRID_Y))
        )
        return cls(dx, dy, patches.heights(dx, dy))


def flat_parts(elongated: Flags, sizes: Floats, above_ground: Floats, noise: float) -> Flags:
    """Which parts should stand out from the ground around them, and do not."""
    width, height = sizes[:, 1], np.fmax(sizes[:, 2], above_ground)
    expected = width * np.where(elongated, LONG_HEIGHT_SHARE, ROUND_HEIGHT_SHARE)
    measurable = expected > MEASURABLE_DEVIATIONS * noise
    level = height < max(FLAT_DEVIATIONS * noise, FLAT_HEIGHT)
    flat = level & (measurable & (height < expected / 2) | (sizes[:, 0] < GLINT_LENGTH))
    # Where most of the bolts are a print, so are the washers that are too thin to measure.
    is_print = flat.sum() >= 2 and flat.sum() > measurable.sum() / 2
    return flat | (level & is_print)


def standing_parts(patches: Patches, around: Surroundings, elongated: Flags) -> Standing:
    """The parts that stand on end: a slender column that, with its head, fills the box."""
    space, (dx, dy, heights) = patches.space, around
    ground, top = quantile(heights, 0.25), quantile(heights, 0.97)
    box = patches.sizes.max(axis=1) * patches.pixel_size(top)
    rows = np.flatnonzero(top - ground > np.maximum(0.5 * box, 8 * space.depth_noise))
    heights, ground, top, box = heights[rows], ground[rows], top[rows], box[rows]

    rays = space.camera.rays(patches.centres[rows, None] + np.dstack([dx[rows], dy[rows]]))
    points = np.nan_to_num(rays * (heights / (rays @ space.up))[..., None]) @ space.axes
    lengths = top - ground
    column = (heights > (ground + 0.5 * lengths)[:, None])[..., None]
    middles = (points * column).sum(axis=1) / column.sum(axis=1)
    offsets = (points - middles[:, None])[..., :2] * column
    spread = offsets.swapaxes(1, 2) @ offsets / column.sum(axis=1, keepdims=True)
    widths = 4 * np.sqrt(np.linalg.eigvalsh(spread)[:, 1])  # a disc is four deviations across

    view = rays.mean(axis=1) @ space.axes
    footprint = box - lengths * np.hypot(view[:, 0], view[:, 1]) / np.linalg.norm(view, axis=1)
    head_down = widths < 0.8 * footprint
    # A nut on top of a heap is a column too, but one as wide as its box.
    is_long = elongated[rows] | (widths < 0.8 * box)
    stands = (lengths > MIN_SLENDERNESS * widths) & (footprint < HEAD_WIDTHS * widths)
    # What reaches in from beyond the box is a wall, or a neighbour.
    stands &= (column[..., 0] & BEYOND_BOX).sum(axis=1) < MAX_BEYOND_SHARE * column.sum(axis=(1, 2))
    stands &= is_long & (footprint > 0.5 * widths)
    middles[:, 2] = top - space.depth_noise  # the quantile lies about that far out in the noise
    found = rows, middles @ space.axes.T, lengths, widths, head_down
    return Standing(*(values[stands] for values in found))
