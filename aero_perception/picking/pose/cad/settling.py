"""A fit and the ground under it. Depth on metal is off by about a washer's thickness."""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.fitting.alignment import RESIDUAL
from aero_perception.geometry.sampling import quantile
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.part_model import PartModel

# Metal on which structured light reads so steep a ramp also reads this many metres too far.
METAL_RAMP, METAL_OFFSET = 0.001, 0.0007
MAX_SUNK, MAX_HOVER = 0.0025, 0.0008  # metres from the floor; more is no error of depth
# Deviations of depth by which a part's ends may move if it is laid down as it would rest. On metal
# it is more, and most if nothing is near that could hold the raised end up.
MAX_SWING, METAL_SWING, FREE_METAL_SWING = 1.6, 1.4, 4.4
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
    metal_share = min(_ramp(patch, surface) / METAL_RAMP, 1)
    pose[:, 3] -= METAL_OFFSET * metal_share * sight
    up, around = space.up, _Surroundings.of(patch, space)
    # With nothing to lean on, the hover counts double.
    hover = min(MAX_HOVER * (1 + around.is_clear()), 0.6 * model.size.min())
    if (floor := around.floor) is None:
        if space.bin is None:
            return pose
        floor, hover = float(space.bin.centre[2]), 0  # it may lie on others, but not in the floor
    rotation, (turn, height) = pose[:, :3], _nearest_rest(model, pose[:, :3], up)
    is_free = around.is_clear(pose[:, 3], raised=np.cross(turn, up))
    swing = np.linalg.norm(turn) * model.radius / patch.pixels.depth_deviation
    if swing < MAX_SWING + metal_share**2 * (FREE_METAL_SWING if is_free else METAL_SWING):
        rotation = cv2.Rodrigues(turn)[0] @ rotation
    else:
        height = -float((model.corners @ (up @ rotation)).min())
    if not -hover < (sunk := floor + height - pose[:, 3] @ up) < MAX_SUNK:
        return pose
    return np.column_stack([rotation, pose[:, 3] + sunk / (sight @ up) * sight])


def _ramp(patch: Patch, surface: Floats) -> float:
    """How much the alignment took off the readings of a vertical flank."""
    surface = surface[np.isfinite(surface[:, RESIDUAL])]
    taken = patch.depth_at(surface[:, :3]) - surface[:, 2] - surface[:, RESIDUAL]
    return math.hypot(*np.linalg.lstsq(surface[:, 3:5], taken, rcond=None)[0])


class _Surroundings(NamedTuple):
    floor: float | None  # its level, if much around the part is level and hardly anything is lower
    near: Floats  # (N, 3): the readings that are near enough to lean on
    is_level: Flags  # (N,)

    @classmethod
    def of(cls, patch: Patch, space: Workspace) -> _Surroundings:
        pixels, some = patch.pixels, np.s_[::3, ::3]
        depth, distances = pixels.depth[some], pixels.mask_distance[some] * patch.pixel_size
        rows, columns = np.nonzero((distances > BESIDE) & (depth > 0))
        unknown = cls(None, np.zeros((0, 3)), np.zeros(0, bool))
        if len(rows) < MIN_READINGS:
            return unknown
        x, y = 3 * columns - pixels.centre_x, 3 * rows - pixels.centre_y
        points = np.column_stack([x, y, np.full(len(x), pixels.focal)])
        points *= depth[rows, columns, None] / pixels.focal
        heights = points @ space.up
        band, rank = FLOOR_BAND + space.depth_noise / 2, int(MAX_LOWER_SHARE * len(heights))
        is_level = np.abs(heights - np.partition(heights, rank)[rank] - band / 2) < 1.5 * band
        if is_level.mean() < MIN_FLOOR_SHARE:
            return unknown
        is_near = distances[rows, columns] < 2 * BESIDE
        return cls(float(quantile(heights[is_level])), points[is_near], is_level[is_near])

    def is_clear(self, centre: Floats | None = None, raised: Floats | None = None) -> bool:
        """Whether bare floor lies all around the part, or around its end towards `raised`."""
        is_level = self.is_level
        if centre is not None and raised is not None:
            is_level = is_level[(self.near - centre) @ raised > 0]
        return bool(np.count_nonzero(~is_level) < MAX_LOWER_SHARE * len(is_level))


def _nearest_rest(model: PartModel, rotation: Floats, up: Floats) -> tuple[Floats, float]:
    """The least rotation vector that lays the part down on a plane, and its origin's height."""
    down, symmetry = -up @ rotation, model.symmetry
    moves = symmetry.others if symmetry.nearly_round else symmetry.rotations
    downs = (model.resting[:, :3] @ moves.swapaxes(1, 2)).reshape(-1, 3)
    if symmetry.nearly_round:  # it rests at any roll
        sideways = down[:2] / max(math.hypot(*down[:2]), 1e-9)
        downs[:, :2] = np.hypot(*downs[:, :2].T)[:, None] * sideways
    nearest = int((downs @ down).argmax())
    wanted, height = rotation @ downs[nearest], model.resting[nearest % len(model.resting), 3]
    axis = np.cross(wanted, -up)
    sine = float(np.linalg.norm(axis))
    return axis * math.atan2(sine, -wanted @ up) / max(sine, 1e-9), float(height)
