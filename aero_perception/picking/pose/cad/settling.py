"""A fit and the ground under it. Depth on metal is off by about a washer's thickness."""

from __future__ import annotations

import math

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.sampling import quantile
from aero_perception.picking.pose.cad.alignment import RESIDUAL
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.part_model import PartModel

# Metal on which structured light reads so steep a ramp also reads this many metres too far.
METAL_RAMP, METAL_OFFSET = 0.001, 0.0007
MAX_SUNK, MAX_HOVER = 0.0025, 0.0008  # metres from the floor; more is no error of depth
MAX_SWING = 0.0012  # metres by which a part's ends move, if it is laid down as it would rest
BESIDE = 0.002  # metres from the mask, where depth no longer smears the part
FLOOR_BAND = 0.0005  # metres to each side, besides the noise
MIN_FLOOR_SHARE, MAX_LOWER_SHARE, MIN_READINGS = 0.3, 0.05, 30


def settled(
    patch: Patch, model: PartModel, pose: Floats, surface: Floats, space: Workspace
) -> Floats:
    """The pose, without the offset of metal, and on the floor if it is nearly there.

    `surface` has the points that the comparison measured.
    """
    pose, sight = pose.copy(), patch.sight[:, 2]
    pose[:, 3] -= METAL_OFFSET * min(_ramp(patch, surface) / METAL_RAMP, 1) * sight
    up, (floor, is_alone) = space.up, _floor_around(patch, space)
    # With nothing to lean on, the hover counts double, and so does a nut's or a washer's swing.
    hover = min(MAX_HOVER * (1 + is_alone), 0.6 * model.size.min())
    if floor is None:
        if space.bin is None:
            return pose
        floor, hover = float(space.bin.centre[2]), 0  # it may lie on others, but not in the floor
    max_swing = MAX_SWING * (1 + (is_alone and not model.elongated))
    rotation, height = _as_it_rests(model, pose[:, :3], up, max_swing)
    if not -hover < (sunk := floor + height - pose[:, 3] @ up) < MAX_SUNK:
        return pose
    return np.column_stack([rotation, pose[:, 3] + sunk / (sight @ up) * sight])


def _ramp(patch: Patch, surface: Floats) -> float:
    """How much the alignment took off the readings of a vertical flank."""
    surface = surface[np.isfinite(surface[:, RESIDUAL])]
    taken = patch.depth_at(surface[:, :3]) - surface[:, 2] - surface[:, RESIDUAL]
    return math.hypot(*np.linalg.lstsq(surface[:, 3:5], taken, rcond=None)[0])


def _heights_around(patch: Patch, space: Workspace) -> tuple[Floats, Flags]:
    """Of some readings off the mask, and which of them are near enough to lean on."""
    pixels, some = patch.pixels, np.s_[::3, ::3]
    depth, distances = pixels.depth[some], pixels.mask_distance[some] * patch.pixel_size
    rows, columns = np.nonzero((distances > BESIDE) & (depth > 0))
    x, y, z = space.up
    slopes = (x * (3 * columns - pixels.centre_x) + y * (3 * rows - pixels.centre_y)) / pixels.focal
    return depth[rows, columns] * (slopes + z), distances[rows, columns] < 2 * BESIDE


def _floor_around(patch: Patch, space: Workspace) -> tuple[float | None, bool]:
    """Its level, if much around the part is level and hardly anything is lower.

    And whether nothing else is so near that the part could lean on it.
    """
    heights, is_near = _heights_around(patch, space)
    if len(heights) < MIN_READINGS:
        return None, False
    band, rank = FLOOR_BAND + space.depth_noise / 2, int(MAX_LOWER_SHARE * len(heights))
    is_level = np.abs(heights - np.partition(heights, rank)[rank] - band / 2) < 1.5 * band
    if is_level.mean() < MIN_FLOOR_SHARE:
        return None, False
    is_alone = np.count_nonzero(is_near & ~is_level) < MAX_LOWER_SHARE * np.count_nonzero(is_near)
    return float(quantile(heights[is_level])), bool(is_alone)


def _as_it_rests(
    model: PartModel, rotation: Floats, up: Floats, max_swing: float
) -> tuple[Floats, float]:
    """The rotation, and its origin's height over the floor. A round part's tilt is corrected."""
    if model.symmetry.nearly_round:
        axis, (_, _, downs, heights) = rotation[:, 2], model.resting.T
        if model.symmetry.reversible:
            downs, heights = np.append(downs, -downs), np.tile(heights, 2)
        turns = np.arccos(np.clip(-downs, -1, 1)) - math.acos(np.clip(axis @ up, -1, 1))
        nearest = int(np.abs(turns).argmin())
        if abs(turns[nearest]) * model.radius < max_swing:
            about = np.cross(up, axis)
            about *= turns[nearest] / max(float(np.linalg.norm(about)), 1e-9)
            return cv2.Rodrigues(about)[0] @ rotation, float(heights[nearest])
    return rotation, -float((model.corners @ (up @ rotation)).min())
