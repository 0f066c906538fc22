"""The room for fingers around a fitted part, point by point.

The map of heights widens everything by a few millimetres, which is most of the room in a heap.
With the part's mesh and its mask, each reading is known to be the part's own or another's.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.sampling import sample
from aero_perception.picking.assessment import RejectReason
from aero_perception.picking.depth_grid import grown, square
from aero_perception.picking.tools.scene import Scene
from aero_perception.picking.tools.tool import Holds
from aero_perception.picking.tools.top_surface import METAL_ERROR

if TYPE_CHECKING:
    from aero_perception.picking.tools.fingers import Gripper

PLAY = 0.0004  # metres around each finger
SMEAR = 0.0014  # how far depth blurs a part over what is beside it
SAMPLE = 0.0004  # between the readings that are tested
STRAY_POINTS = 2
MAX_UNKNOWN_SHARE = 0.6  # under a finger, of holes that no mask explains
NEAR_WAY = np.arange(0.012, 0.15, 0.004)  # up the axis; from there, the map of heights judges
AMPLE_ROOM = 0.002


def has_exact_view(scene: Scene) -> bool:
    view = scene.in_view
    has_masks = all(view.detections.has_mask(row) for row in view.rows)
    return bool(view.fits) and has_masks and not scene.space.on_plane


def check_fitted_room(scene: Scene, holds: Holds, gripper: Gripper) -> Holds:
    sizes, view = scene.parts.poses.sizes[holds.rows], scene.in_view
    tips = gripper.tip_outlines(holds.positions, holds.rotations, sizes)
    corners = tips.reshape(len(tips), -1, 3)
    blocked, spare = _way_blocked(scene, corners, holds.rotations), np.zeros(len(tips))
    gaps, depths = gripper.gaps(sizes[:, 1]), gripper.depths(sizes[:, 2])
    for detection in np.unique(view.rows[holds.rows]):
        chosen = np.flatnonzero(view.rows[holds.rows] == detection)
        fit = view.fits[holds.rows[chosen[0]]]
        others, own = _other_points(scene, detection, corners[chosen]), fit.placed(fit.model.points)
        for index in chosen[~blocked[chosen]]:
            frame = holds.positions[index], holds.rotations[index]
            # How far each point is outside the space that the fingers sweep, down and inwards.
            x, y, z = ((others - frame[0]) @ frame[1]).T
            beside = np.maximum(
                np.abs(x) - gripper.finger_width / 2,
                np.abs(y) - gaps[index] - gripper.finger_thickness,
            )
            between = np.abs(y) < sizes[index, 1] / 2 - SMEAR  # under the part, or in its hole
            room = np.maximum(beside - PLAY, -depths[index] - z)[~between]
            least = np.sort(np.append(room[room < AMPLE_ROOM], [AMPLE_ROOM] * (STRAY_POINTS + 1)))
            x, y, z = ((own - frame[0]) @ frame[1]).T
            on_itself = (np.abs(x) < gripper.finger_width / 2 + PLAY) & (z > -depths[index])
            on_itself &= np.abs(y) > gaps[index] - PLAY
            blocked[index] = least[STRAY_POINTS] < 0 or on_itself.any()
            spare[index] = least[STRAY_POINTS] / AMPLE_ROOM
    holds = replace(holds, scores=spare.clip(0, 1))
    holds = holds.rejecting(blocked, RejectReason.NO_ROOM)
    return holds.rejecting(_is_unseen(scene, tips), RejectReason.UNSEEN)


def _other_points(scene: Scene, detection: int, around: Floats) -> Floats:
    """(M, 3) of all but that part and the bin's floor, near some points."""
    space, owners = scene.space, scene.owners
    pixels = space.camera.project(around).reshape(-1, 2)
    pixel = float(around[..., 2].mean()) / space.camera.focal_xy[0]
    step, border = max(1.0, SAMPLE / pixel), NEAR_WAY[0] / 2 / pixel
    spans = zip(pixels.min(axis=0) - border, pixels.max(axis=0) + border, strict=True)
    x, y = np.meshgrid(*(np.floor(np.arange(low, high, step)) + 0.5 for low, high in spans))
    shown = sample(owners, x, y, outside=0)
    smeared = grown(shown == detection + 1, 2 * round(SMEAR / pixel / step) + 1)
    depth = space.depth_at(x, y)
    # A neighbour's edge is blurred too, and so reads low. It gets the height of what is near it.
    of_others = (shown > 0) & (shown != detection + 1)
    nearest = np.where(of_others & np.isfinite(depth), depth, np.float32(1e3))
    nearest = cv2.erode(nearest, square(2 * round(SMEAR / pixel / step) + 1))
    depth = np.where(of_others & (nearest < 1e3), nearest - METAL_ERROR, depth)
    kept = np.isfinite(depth) & (shown != detection + 1) & ~(smeared & (shown == 0))
    points = space.camera.rays(np.column_stack([x[kept], y[kept]])) * depth[kept, None]
    if space.bin is not None:
        heights = space.bin.to_own_frame(points)[:, 2]
        points = points[(heights > 2 * PLAY + 3 * space.depth_noise) | (shown[kept] > 0)]
    if (filled := scene.in_view.parts.filled_points) is not None and len(filled):
        x_y = space.camera.project(filled)
        near = ((x_y > (x.min(), y.min())) & (x_y < (x.max(), y.max()))).all(axis=1)
        shown = sample(owners, x_y[None, near, 0], x_y[None, near, 1], outside=0).ravel()
        points = np.vstack([points, filled[near][(shown > 0) & (shown != detection + 1)]])
    return points


def _way_blocked(scene: Scene, corners: Floats, rotations: Floats) -> Flags:
    """By the bin itself, or higher up by anything."""
    axes = scene.space.axes
    stops = corners[:, None] + NEAR_WAY[:, None, None] * rotations[:, None, None, :, 2]
    x, y, z = np.moveaxis((stops @ axes).reshape(len(corners), -1, 3).astype("f4"), -1, 0)
    blocked = (scene.heights.at(x, y) > z).any(axis=1)
    if (box := scene.space.bin) is not None:
        x, y, z = np.moveaxis(corners @ axes, -1, 0)
        lowest = np.maximum(box.wall_levels(x, y, margin=3 * PLAY), box.centre[2])
        blocked |= (z < lowest).any(axis=1)
    return blocked


def _is_unseen(scene: Scene, tips: Floats) -> Flags:
    along, across = (each.reshape(-1, 1) for each in np.meshgrid(*[np.linspace(0, 1, 5)] * 2))
    first = tips[:, :, :1]
    places = first + along * (tips[:, :, 1:2] - first) + across * (tips[:, :, 3:] - first)
    x, y = np.moveaxis(scene.space.camera.project(places), -1, 0)
    unknown = np.isnan(scene.space.depth_at(x, y)) & (sample(scene.owners, x, y, outside=0) == 0)
    return unknown.mean(axis=2).max(axis=1) > MAX_UNKNOWN_SHARE
