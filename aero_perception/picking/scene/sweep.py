"""The compiled loop of the collision query: each solid against the rays that pass through it."""

from __future__ import annotations

import math

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.jit import njit
from aero_perception.picking.scene.scene import TILE, Limit, Rays

AMPLE_CLEARANCE = 0.006  # metres; more is not measured
NEAREST = 0.1  # metres from the camera, where an approach path ends at the latest
FIRST_STRETCH = 0.008  # metres of a solid that are tested at once; each next is twice as long
_WALL, _HOLE, _OUT_OF_VIEW = int(Limit.WALL), int(Limit.HOLE), int(Limit.OUT_OF_VIEW)
_FREE, _HIDDEN = -1, len(Limit)


@njit(cache=True, nogil=True, error_model="numpy")
def sweep(
    rays: Rays,
    pinhole: Floats,
    positions: Floats,
    rotations: Floats,
    up: Floats,
    ceilings: Floats,
    targets: Integers,
    extents: Floats,
    flags: Flags,
    explains: bool,
) -> tuple[Integers, Floats]:
    """Returns each grasp's solid, obstacle and instance that collide, and its clearance.

    `extents` has each solid's half_x, half_y, bottom, top, y and x, and `flags` its three flags.
    If it `explains`, it goes on past unknown space, to name what is occupied.
    """
    met, clearances = np.full((len(targets), 3), _FREE), np.empty(len(targets))
    bounds = np.empty(5)
    last_kind = _HOLE - 1 if explains else _HIDDEN  # of those that end a grasp's test
    for grasp in range(len(targets)):
        position, rotation, clearance = positions[grasp], rotations[grasp], AMPLE_CLEARANCE
        for solid in range(len(flags)):
            extent, kind, instance_id = extents[grasp, solid], _FREE, 0
            bottom, stretch = extent[2], FIRST_STRETCH
            while bottom < extent[3] and not _FREE < kind <= last_kind:
                top = min(bottom + stretch, extent[3])
                level = 0.0
                for axis in range(3):
                    level += (position[axis] + bottom * rotation[axis, 2]) * up[axis]
                if not _project(pinhole, position, rotation, extent, bottom, top, 0.0, bounds):
                    break
                is_cut = level < ceilings[grasp] and _leaves_view(rays, bounds)
                if flags[solid, 2]:
                    _project(pinhole, position, rotation, extent, bottom, top, clearance, bounds)
                own = flags[solid], targets[grasp], explains
                found, by, nearest = _test_rays(
                    rays, pinhole, position, rotation, extent, bounds, *own
                )
                clearance = min(clearance, nearest) if flags[solid, 2] else clearance
                found = _OUT_OF_VIEW if found == _FREE and is_cut else found
                if kind == _FREE or _is_occupied(found):
                    kind, instance_id = found, by
                bottom, stretch = top, min(2 * stretch, 8 * FIRST_STRETCH)
            if kind != _FREE and (met[grasp, 0] == _FREE or _is_occupied(kind)):
                met[grasp, 0], met[grasp, 1], met[grasp, 2] = solid, kind, instance_id
            if _FREE < kind <= last_kind:
                break
        met[grasp, 2] = max(met[grasp, 2], 0)
        clearances[grasp] = clearance
    return met, clearances


@njit(cache=True, inline="always")
def _is_occupied(kind: int) -> bool:
    return _FREE < kind < _HOLE


@njit(cache=True, error_model="numpy")
def _project(
    pinhole: Floats,
    position: Floats,
    rotation: Floats,
    extent: Floats,
    bottom: float,
    top: float,
    margin: float,
    bounds: Floats,
) -> bool:
    """Fills `bounds` with the cells that a stretch of a solid covers, and its greatest depth.

    Returns whether it is far enough from the camera to be tested.
    """
    half_x, half_y = extent[0] + margin, (extent[1] or extent[0]) + margin
    bounds[0] = bounds[1] = np.inf
    bounds[2] = bounds[3] = bounds[4] = -np.inf
    for x in (extent[5] - half_x, extent[5] + half_x):
        for y in (extent[4] - half_y, extent[4] + half_y):
            for z in (bottom, top):
                depth = position[2] + rotation[2, 0] * x + rotation[2, 1] * y + rotation[2, 2] * z
                bounds[4] = max(bounds[4], depth)
                for i in range(2):
                    across = (
                        position[i] + rotation[i, 0] * x + rotation[i, 1] * y + rotation[i, 2] * z
                    )
                    cell = across / max(depth, NEAREST / 4) * pinhole[i] + pinhole[2 + i]
                    bounds[i], bounds[2 + i] = min(bounds[i], cell), max(bounds[2 + i], cell)
    return bool(bounds[4] > min(NEAREST, position[2] / 2))


@njit(cache=True)
def _leaves_view(rays: Rays, bounds: Floats) -> bool:
    rows, columns = rays.kinds.shape
    if min(bounds[0], bounds[1]) < -0.5 or bounds[2] >= columns - 0.5 or bounds[3] >= rows - 0.5:
        return True
    left, top, right, bottom = (
        round(bounds[0]),
        round(bounds[1]),
        round(bounds[2]),
        round(bounds[3]),
    )
    kinds = rays.kinds
    return bool(
        max(kinds[top, left], kinds[top, right], kinds[bottom, left], kinds[bottom, right])
        == _OUT_OF_VIEW
    )


@njit(cache=True, error_model="numpy")
def _test_rays(
    rays: Rays,
    pinhole: Floats,
    position: Floats,
    rotation: Floats,
    extent: Floats,
    bounds: Floats,
    flags: Flags,
    target: int,
    explains: bool,
) -> tuple[int, int, float]:
    """What a solid meets on the rays within `bounds`, its instance, and the gap beside it."""
    limits, kinds, instance_ids, tiles = rays
    left, right = max(math.ceil(bounds[0]), 0), min(math.floor(bounds[2]) + 1, limits.shape[1])
    upper, lower = max(math.ceil(bounds[1]), 0), min(math.floor(bounds[3]) + 1, len(limits))
    eye_x, eye_y, eye_z = _rotated(rotation, -position[0], -position[1], -position[2])
    eye_x, eye_y = eye_x - extent[5], eye_y - extent[4]
    kind, instance_id, gap = _FREE, 0, np.inf
    first_tile, end_tile, is_clear = left // TILE, (right - 1) // TILE + 1, False
    for row in range(upper, lower):
        if row == upper or row % TILE == 0:  # most of a body is above all in its row of tiles
            is_clear = True
            for tile in range(first_tile, end_tile):
                is_clear &= tiles[row // TILE, tile] >= bounds[4]
        for tile in range(first_tile, first_tile if is_clear else end_tile):
            if tiles[row // TILE, tile] >= bounds[4]:
                continue
            for column in range(max(left, tile * TILE), min(right, (tile + 1) * TILE)):
                limit, is_target = limits[row, column], instance_ids[row, column] == target
                is_exempt = (flags[0] and is_target) or (flags[1] and kinds[row, column] <= _WALL)
                if limit >= bounds[4] or is_exempt:
                    continue
                across, down = (column - pinhole[2]) / pinhole[0], (row - pinhole[3]) / pinhole[1]
                dx, dy, dz = _rotated(rotation, across, down, 1.0)
                x, y, z = eye_x + limit * dx, eye_y + limit * dy, eye_z + limit * dz
                aside = max(abs(x) - extent[0], abs(y) - extent[1])
                aside = aside if extent[1] else math.hypot(x, y) - extent[0]
                if extent[2] <= z <= extent[3]:
                    if aside < 0 and (kinds[row, column] < _HOLE or instance_ids[row, column]):
                        return min(kinds[row, column], _HOLE - 1), instance_ids[row, column], 0.0
                    gap = gap if is_target else min(gap, aside)
                if kind != _HOLE and _passes_through(x, y, z, dx, dy, dz, extent):
                    kind = _HOLE if kinds[row, column] == _HOLE else _HIDDEN
                    instance_id = instance_ids[row, column]
                    if not explains:
                        return kind, instance_id, 0.0
    return kind, instance_id, gap


@njit(cache=True, inline="always")
def _rotated(rotation: Floats, x: float, y: float, z: float) -> tuple[float, float, float]:
    """Rotates a vector from the optical frame's axes to the grasp's."""
    return (
        rotation[0, 0] * x + rotation[1, 0] * y + rotation[2, 0] * z,
        rotation[0, 1] * x + rotation[1, 1] * y + rotation[2, 1] * z,
        rotation[0, 2] * x + rotation[1, 2] * y + rotation[2, 2] * z,
    )


@njit(cache=True, error_model="numpy")
def _passes_through(
    x: float, y: float, z: float, dx: float, dy: float, dz: float, extent: Floats
) -> bool:
    """Whether the ray that goes on from a point enters the solid, whose axis is at the origin."""
    enters, leaves = _between(z, dz, extent[2], extent[3], 0.0, np.inf)
    if extent[1]:
        enters, leaves = _between(x, dx, -extent[0], extent[0], enters, leaves)
        enters, leaves = _between(y, dy, -extent[1], extent[1], enters, leaves)
        return enters < leaves
    closest = min(max(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-18), enters), leaves)
    return enters < leaves and math.hypot(x + closest * dx, y + closest * dy) < extent[0]


@njit(cache=True, inline="always", error_model="numpy")
def _between(
    start: float, speed: float, low: float, high: float, enters: float, leaves: float
) -> tuple[float, float]:
    """Narrows the stretch of a ray to where one of its coordinates lies between two values."""
    first, second = (low - start) / (speed + 1e-18), (high - start) / (speed + 1e-18)
    return max(enters, min(first, second)), min(leaves, max(first, second))
