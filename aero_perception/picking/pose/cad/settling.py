"""A fit and the ground under it. Depth on metal is off by about a washer's thickness."""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from aero_perception.core.arrays import Flags, Floats
from aero_perception.fitting.alignment import RESIDUAL
from aero_perception.geometry.sampling import cross, quantile
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.part_model import PartModel

# Metal on which structured light reads so steep a ramp also reads this many metres too far.
METAL_RAMP, METAL_OFFSET = 0.001, 0.0007
# Smooth errors move a fit's middle and its ends: by this many deviations of depth on any part, by
# so many more on metal, and by a multiple of the waves that the fit leaves over.
LEAST_ERROR, METAL_ERROR, WAVE_GAIN = 0.4, 0.75, 2.0
# Squared errors that a part at rest on the floor may have before a propped one is likelier. Where
# nothing is seen that could hold it up, the prop would have to be hidden under it.
PROPPED_COST, HIDDEN_PROP_COST = 6.0, 12.0
MAX_SUNK = 6.0  # deviations of depth below the floor; more is no error of depth
BESIDE = 0.002  # metres from the mask, where depth no longer smears the part
FLOOR_BAND = 0.0005  # metres to each side, besides the noise
MIN_FLOOR_SHARE, MAX_LOWER_SHARE, MIN_READINGS = 0.3, 0.05, 30


def settled(
    patch: Patch, model: PartModel, pose: Floats, surface: Floats, space: Workspace
) -> Floats:
    """The likelier of two poses: at rest on the floor, or propped up as it was measured.

    Both are without the offset of metal. `surface` has the points that the comparison measured.
    """
    pose, sight = pose.copy(), patch.sight[:, 2]
    metal_share = min(_ramp(patch, surface) / METAL_RAMP, 1)
    pose[:, 3] -= METAL_OFFSET * metal_share * sight
    up, around = space.up, _Surroundings.of(patch, space)
    if around.floor is not None:
        floor = around.floor
    elif space.bin is not None:
        floor = float(space.bin.centre[2])
    else:
        return pose
    rotation, height = pose[:, :3], float(pose[:, 3] @ up) - floor
    turn, resting_height = _nearest_rest(model, rotation, up)
    hover, swing = height - resting_height, np.linalg.norm(turn) * model.radius
    sunk = max(0.0, -height - float((model.corners @ (up @ rotation)).min()))
    if sunk > MAX_SUNK * patch.pixels.depth_deviation:
        return pose

    deviation = math.hypot(
        patch.pixels.depth_deviation * (LEAST_ERROR + METAL_ERROR * metal_share),
        WAVE_GAIN * _waviness(patch, surface),
    )
    at_rest = (hover**2 + swing**2) / deviation**2
    is_free = around.is_clear(pose[:, 3], raised=cross(turn, up))
    propped = (sunk / deviation) ** 2 + (HIDDEN_PROP_COST if is_free else PROPPED_COST)
    # A part that hovers by its own thickness may lie squarely on its like.
    if at_rest < propped and hover < 0.6 * model.size.min():
        rotation, sunk = cv2.Rodrigues(turn)[0] @ rotation, -hover
    return np.column_stack([rotation, pose[:, 3] + sunk / (sight @ up) * sight])


def _ramp(patch: Patch, surface: Floats) -> float:
    """How much the alignment took off the readings of a vertical flank."""
    surface = surface[np.isfinite(surface[:, RESIDUAL])]
    taken = patch.depth_at(surface[:, :3]) - surface[:, 2] - surface[:, RESIDUAL]
    normals = surface[:, 3:5]
    (xx, xy), (_, yy) = (normals.T @ normals).tolist()
    x, y = (taken @ normals).tolist()
    return math.hypot(yy * x - xy * y, xx * y - xy * x) / max(xx * yy - xy * xy, 1e-12)


def _waviness(patch: Patch, surface: Floats) -> float:
    """The deviation of the residuals that neighbouring points share, which leaves out the noise."""
    surface = surface[np.abs(surface[:, RESIDUAL]) < 2 * patch.pixels.depth_deviation]
    if len(surface) < 2:
        return 0.0
    distances = cdist(surface[:, :2], surface[:, :2], "sqeuclidean")
    distances[distances < (1.5 * patch.pixel_size) ** 2] = np.inf  # they may read the same pixel
    residuals = surface[:, RESIDUAL] - surface[:, RESIDUAL].mean()
    return math.sqrt(max(float(np.mean(residuals * residuals[distances.argmin(axis=1)])), 0))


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

    def is_clear(self, centre: Floats, raised: Floats) -> bool:
        """Whether bare floor lies around the part's end towards `raised`."""
        is_level = self.is_level[(self.near - centre) @ raised > 0]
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
    axis = cross(wanted, -up)
    sine = float(np.linalg.norm(axis))
    return axis * math.atan2(sine, -wanted @ up) / max(sine, 1e-9), float(height)
