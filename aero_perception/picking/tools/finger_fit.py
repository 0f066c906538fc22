"""The room for fingers around a fitted part, point by point.

The map of heights widens everything by a few millimetres, which is most of the room in a heap.
With the part's mesh and its mask, each reading is known to be the part's own or another's.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.geometry.sampling import sample, unit
from aero_perception.picking.assessment import RejectReason
from aero_perception.picking.depth_grid import grown, square
from aero_perception.picking.tools.scene import Scene
from aero_perception.picking.tools.tool import Holds

if TYPE_CHECKING:
    from aero_perception.picking.tools.fingers import Gripper

PLAY = 0.0006  # metres around each finger
SMEAR = 0.0014  # how far depth blurs a part over what is beside it
FLANK = 0.0025  # beside a neighbour, a hole in depth may be its flank, which the mask has missed
METAL_MARGIN = 0.0012  # metal reads 0.7 mm too far, and unevenly
FIT_MARGIN = 0.0005  # by which a neighbour may lie higher than its fit
FLOOR_ERROR = 0.0008
SAMPLE = 0.0004  # between the readings that are tested
STRAY_POINTS = 2
MAX_UNKNOWN_SHARE = 0.6  # under a finger, of holes that no mask explains
NEAR_WAY = np.arange(0.012, 0.15, 0.004)  # up the axis; from there, the map of heights judges
AMPLE_ROOM = 0.002
# Of so many adjusted holds, one may pass only through an error of depth, or through a hole in it.
LEAST_ADJUSTED_ROOM, MAX_ADJUSTED_UNKNOWN_SHARE = 0.0003, 0.25


def has_exact_view(scene: Scene) -> bool:
    view = scene.in_view
    has_masks = all(view.detections.has_mask(row) for row in view.rows)
    return bool(view.fits) and has_masks and not scene.space.on_plane


def check_fitted_room(scene: Scene, holds: Holds, gripper: Gripper) -> Holds:
    from aero_perception.picking.tools.swept_space import room_around  # Numba: only with `parts`

    sizes, view = scene.parts.poses.sizes[holds.rows], scene.in_view
    tips = gripper.tip_outlines(holds.positions, holds.rotations, sizes)
    corners = tips.reshape(len(tips), -1, 3)
    gaps, depths = gripper.gaps(sizes[:, 1]), gripper.depths(sizes[:, 2])
    half_width, rooms = gripper.finger_width / 2 + PLAY, np.zeros(len(tips))
    outer = gaps + gripper.finger_thickness + PLAY
    # What is nearer to the middle lies under the part, or in its hole.
    for_others = np.column_stack([np.full_like(gaps, half_width), sizes[:, 1] / 2 - SMEAR, outer])
    for_itself = np.column_stack([for_others[:, 0], gaps - PLAY, outer])
    least_room = LEAST_ADJUSTED_ROOM * view.may_adjust

    def room(points: Floats, some: Integers, extents: Floats, strays: int) -> Floats:
        places = holds.positions[some], np.ascontiguousarray(holds.rotations[some]), depths[some]
        return room_around(points, *places, extents[some], strays, AMPLE_ROOM)

    for detection in np.unique(view.rows[holds.rows]):
        chosen = np.flatnonzero(view.rows[holds.rows] == detection)
        fit = view.fits[holds.rows[chosen[0]]]
        others = _other_points(scene, detection, corners[chosen], fit.floor)
        rooms[chosen] = room(others, chosen, for_others, STRAY_POINTS) - least_room
        if fit.floor is not None:
            rooms[chosen[(corners[chosen] @ scene.space.up).min(axis=1) < fit.floor]] = -1
        chosen = chosen[rooms[chosen] >= 0]
        rooms[chosen[room(fit.surface, chosen, for_itself, 0) < 0]] = -1
        if view.may_adjust:
            chosen = chosen[rooms[chosen] >= 0]
            rooms[chosen[_is_hidden(tips[chosen], np.vstack([others, fit.surface]))]] = -1
    if len(free := np.flatnonzero(rooms >= 0)):
        rooms[free[_way_blocked(scene, corners[free], holds.rotations[free])]] = -1
    scores = (rooms / AMPLE_ROOM).clip(0, 1)
    holds = replace(holds, scores=(scores + 1) / 2 * holds.scores if view.may_adjust else scores)
    holds = holds.rejecting(rooms < 0, RejectReason.NO_ROOM)
    unseen = np.zeros(len(tips), bool)
    if len(free := np.flatnonzero(rooms >= 0)):
        unseen[free] = _is_unseen(scene, tips[free])
    return holds.rejecting(unseen, RejectReason.UNSEEN)


def _other_points(scene: Scene, detection: int, around: Floats, floor: float | None) -> Floats:
    """(M, 3) of all but that part and the floor, near some points.

    A neighbour that is verified gives its mesh, which has the flanks that depth lacks.
    """
    space, owners = scene.space, scene.in_view.owners.image
    pixels = space.camera.project(around).reshape(-1, 2)
    pixel = float(around[..., 2].mean()) / space.camera.focal_xy[0]
    step, border = max(1.0, SAMPLE / pixel), NEAR_WAY[0] / 2 / pixel
    spans = zip(pixels.min(axis=0) - border, pixels.max(axis=0) + border, strict=True)
    x, y = np.meshgrid(*(np.floor(np.arange(low, high, step)) + 0.5 for low, high in spans))
    shown = sample(owners, x, y, outside=0)
    depth = space.depth_at(x, y)
    # A neighbour's edge is blurred too, and so reads low. It gets the height of what is near it.
    of_others = (shown > 0) & (shown != detection + 1)
    view = scene.in_view
    seen = (np.unique(shown[of_others]) - 1).tolist()
    verified = [row for row in seen if row in view.verified]
    is_known = np.isin(np.arange(-1, len(view.detections)), [detection, *verified])
    nearest = _nearest(depth, of_others, SMEAR / pixel / step)
    flanks = _nearest(depth, of_others & ~is_known[shown], FLANK / pixel / step)
    depth = np.where(np.isnan(depth), flanks, depth)
    depth = np.where(of_others & np.isfinite(nearest), nearest - METAL_MARGIN, depth)
    smeared = grown(is_known[shown], 2 * round(SMEAR / pixel / step) + 1)
    kept = np.isfinite(depth) & ~is_known[shown] & ~(smeared & (shown == 0))
    points = space.camera.rays(np.column_stack([x[kept], y[kept]])) * depth[kept, None]
    if floor is not None:
        heights = points @ space.up - floor
        points = points[(heights > FLOOR_ERROR + 3 * space.depth_noise) | (shown[kept] > 0)]
    meshes = [view.verified[row].surface + FIT_MARGIN * space.up for row in verified]
    filled, shown = view.owners.filled
    is_near = np.abs(filled[:, 0] - around[..., 0].mean()) < np.ptp(around[..., 0]) + 0.01
    return np.vstack([points, *meshes, filled[is_near & (shown > 0) & ~is_known.take(shown)]])


def _nearest(depth: Floats, among: Flags, reach: float) -> Floats:
    """The least of those readings within so many cells, and NaN where there is none."""
    readings = np.where(among & np.isfinite(depth), depth, np.float32(1e3))
    nearest = cv2.erode(readings, square(2 * round(reach) + 1))
    return np.where(nearest < 1e3, nearest, np.nan)


def _way_blocked(scene: Scene, corners: Floats, rotations: Floats) -> Flags:
    """By the bin's walls, or higher up by anything."""
    axes = scene.space.axes
    stops = corners[:, None] + NEAR_WAY[:, None, None] * rotations[:, None, None, :, 2]
    x, y, z = np.moveaxis((stops @ axes).reshape(len(corners), -1, 3).astype("f4"), -1, 0)
    blocked = (scene.heights.at(x, y) > z).any(axis=1)
    if (box := scene.space.bin) is not None:
        x, y, z = np.moveaxis(corners @ axes, -1, 0)
        blocked |= (z < box.wall_levels(x, y, margin=2 * PLAY)).any(axis=1)
    return blocked


def _is_hidden(tips: Floats, points: Floats) -> Flags:
    """From the camera, by those points. A slanting finger could reach under something."""
    from aero_perception.picking.tools.swept_space import room_around

    faces = tips.reshape(-1, 4, 3)
    middles = faces.mean(axis=1)
    edges = faces[:, [1, 3]] - faces[:, :1]
    sizes = np.linalg.norm(edges, axis=-1)
    # In these skew axes, z is the line of sight.
    axes = np.concatenate([edges / sizes[..., None], unit(-middles)[:, None]], axis=1)
    extents = np.column_stack([sizes[:, 0] / 2, np.zeros(len(faces)), sizes[:, 1] / 2])
    skew, level = np.linalg.inv(axes), np.zeros(len(faces))
    rooms = room_around(points, middles, skew, level, extents, STRAY_POINTS, AMPLE_ROOM)
    return rooms.reshape(-1, 2).min(axis=1) < 0


def _is_unseen(scene: Scene, tips: Floats) -> Flags:
    along, across = (each.reshape(-1, 1) for each in np.meshgrid(*[np.linspace(0, 1, 5)] * 2))
    first = tips[:, :, :1]
    places = first + along * (tips[:, :, 1:2] - first) + across * (tips[:, :, 3:] - first)
    x, y = np.moveaxis(scene.space.camera.project(places), -1, 0)
    unknown = np.isnan(scene.space.depth_at(x, y)) & (
        sample(scene.in_view.owners.image, x, y, outside=0) == 0
    )
    limit = MAX_ADJUSTED_UNKNOWN_SHARE if scene.in_view.may_adjust else MAX_UNKNOWN_SHARE
    return unknown.mean(axis=2).max(axis=1) > limit
