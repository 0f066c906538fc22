"""The compiled loops that draw triangles in perspective, and light them."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.jit import njit

NOTHING = -1
SHADOW_BIAS = 0.002  # metres off a surface, so that it does not shade itself
PAINT_REFLECTANCE = 0.04
DAYLIGHT_REACH, INDOOR_SHARE = 0.7, 0.06  # metres into the bay, and what is left of it far inside

compiled = njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
inlined = njit(
    fastmath=True, error_model="numpy", forceinline=True, _nrt=False
)  # allocates nothing


class Triangles(NamedTuple):
    """A bay's triangles, in the bay's frame."""

    corners: Floats  # (F, 3, 3)
    normals: Floats  # (F, 3, 3), at the corners
    finishes: Floats  # (F, 5): linear RGB, roughness, and 1 for bare metal


class Lights(NamedTuple):
    positions: Floats  # (L, 3) of point lamps
    intensities: Floats  # (L, 3)
    projections: Floats  # (L, 3, 4) into each lamp's shadow map
    shadow_maps: Floats  # (L, rows, columns) of inverse depth. Outside them nothing is shaded.
    daylight: Floats  # (3,) the hangar's radiance


@compiled
def draw_faces(corners: Floats, projection: Floats, nearness: Floats, faces: Integers) -> None:
    """Raises `nearness` to the inverse depth of the nearest triangle, and names it in `faces`.

    `projection` is (3, 4), to pixel centres. The edges are tested in homogeneous coordinates, so a
    triangle that reaches behind the camera needs no clipping.
    """
    rows, columns = faces.shape
    for face in range(len(corners)):
        a = _projected(projection, _row(corners[face], 0))
        b = _projected(projection, _row(corners[face], 1))
        c = _projected(projection, _row(corners[face], 2))
        if max(a[2], b[2], c[2]) <= 0 or max(a[0], b[0], c[0]) < 0:
            continue
        if min(a[0] - columns * a[2], b[0] - columns * b[2], c[0] - columns * c[2]) > 0:
            continue
        edges = _cross(b, c), _cross(c, a), _cross(a, b)
        volume = _dot(a, edges[0])
        if abs(volume) < 1e-12:
            continue
        top, bottom = 0.0, rows - 1.0
        if min(a[2], b[2], c[2]) > 0:
            ay, by, cy = a[1] / a[2], b[1] / b[2], c[1] / c[2]
            top, bottom = max(top, min(ay, by, cy)), min(bottom, max(ay, by, cy))
        plane = _scaled(_sum(_sum(edges[0], edges[1]), edges[2]), 1 / volume)
        for y in range(math.ceil(top), math.floor(bottom) + 1):
            left, right = 0.0, columns - 1.0
            for edge in edges:
                slope, start = edge[0] * volume, (edge[1] * y + edge[2]) * volume
                if slope > 0:
                    left = max(left, -start / slope)
                elif slope < 0:
                    right = min(right, -start / slope)
                elif start < 0:
                    right = -1.0
            if left <= right:
                first, last = math.ceil(left), math.floor(right) + 1
                near, named = nearness[y, first:last], faces[y, first:last]
                at_first = np.float32(plane[0] * first + plane[1] * y + plane[2])
                for x in range(len(near)):
                    value = at_first + np.float32(plane[0]) * np.float32(x)
                    named[x] = face if value > near[x] else named[x]
                    near[x] = max(value, near[x])


@compiled
def shade(
    triangles: Triangles,
    lights: Lights,
    unprojection: Floats,
    nearness: Floats,
    faces: Integers,
    radiance: Floats,
) -> None:
    """Fills `radiance`, whose pixels each cover a square of the samples in `faces`.

    `unprojection` (3, 4) takes a sample's (x, y, 1) times its depth to the bay's frame.
    """
    samples = len(faces) // len(radiance)
    eye = unprojection[0, 3], unprojection[1, 3], unprojection[2, 3]
    sky = lights.daylight[0], lights.daylight[1], lights.daylight[2]
    seen, colours = np.empty(samples**2, np.int32), np.empty((samples**2, 3))
    for row in range(len(radiance)):
        for column in range(radiance.shape[1]):
            total, count = (0.0, 0.0, 0.0), 0
            for y in range(row * samples, (row + 1) * samples):
                for x in range(column * samples, (column + 1) * samples):
                    face, index = faces[y, x], 0
                    while index < count and seen[index] != face:
                        index += 1
                    if index == count:  # a face is shaded once a pixel
                        colour = sky
                        if face != NOTHING:
                            z = 1 / np.float64(nearness[y, x])
                            point = _projected(unprojection, (x * z, y * z, z))
                            colour = _reflected(triangles, face, point, eye, lights)
                        seen[index], count = face, count + 1
                        colours[index, 0], colours[index, 1], colours[index, 2] = colour
                    total = _sum(total, _row(colours, index))
            for channel in range(3):
                radiance[row, column, channel] = total[channel] / samples**2


Vector = tuple[float, float, float]


@inlined
def _reflected(
    triangles: Triangles, face: int, point: Vector, eye: Vector, lights: Lights
) -> Vector:
    """Lambert's reflection with a GGX highlight, without bounces."""
    corners, normals, finish = triangles.corners[face], triangles.normals[face], triangles.finishes
    view = _unit(_from(point, eye))
    a, b = _from(point, _row(corners, 0)), _from(point, _row(corners, 1))
    c = _from(point, _row(corners, 2))
    normal = _scaled(_row(normals, 0), _dot(_cross(b, c), view))
    normal = _sum(normal, _scaled(_row(normals, 1), _dot(_cross(c, a), view)))
    normal = _sum(normal, _scaled(_row(normals, 2), _dot(_cross(a, b), view)))
    normal = _unit(_scaled(normal, math.copysign(1.0, _dot(normal, view))))
    alpha, metal, facing = finish[face, 3] ** 2, finish[face, 4], _dot(normal, view)

    openness = INDOOR_SHARE + 1 / (1 + max(point[0], 0.0) / DAYLIGHT_REACH) ** 2
    openness *= 0.4 + 0.25 * normal[2] - 0.12 * normal[0]
    daylight = lights.daylight
    tinted, white = _scaled((daylight[0], daylight[1], daylight[2]), openness), (0.0, 0.0, 0.0)
    lifted = _sum(point, _scaled(normal, SHADOW_BIAS))
    for lamp in range(len(lights.positions)):
        towards = _from(point, _row(lights.positions, lamp))
        square = _dot(towards, towards)
        towards = _scaled(towards, 1 / math.sqrt(square))
        cosine = _dot(normal, towards)
        if cosine <= 0:
            continue
        lit = _lit_share(lights.shadow_maps[lamp], _projected(lights.projections[lamp], lifted))
        light = _scaled(_row(lights.intensities, lamp), lit * cosine / square / math.pi)
        halfway = (cosine + facing) ** 2 / (2 + 2 * _dot(towards, view) + 1e-9)
        gloss = alpha / (halfway * (alpha - 1) + 1) ** 2 / 4 / max(cosine * facing, 0.1)
        tinted = _sum(tinted, _scaled(light, gloss if metal else 1.0))
        white = _sum(white, _scaled(light, 0.0 if metal else PAINT_REFLECTANCE * gloss))
    colour = _row(finish, face)
    return _sum(white, (tinted[0] * colour[0], tinted[1] * colour[1], tinted[2] * colour[2]))


@inlined
def _lit_share(shadow_map: Floats, projected: Vector) -> float:
    """The lit share of a point, interpolated between the shadow map's four nearest cells."""
    own = 1 / max(projected[2], 1e-6)
    x, y = projected[0] * own, projected[1] * own
    if not (0 <= x < shadow_map.shape[1] - 1 and 0 <= y < len(shadow_map) - 1):
        return 1.0
    row, column = int(y), int(x)
    right, lower, lit = x - column, y - row, 0.0
    for i in range(2):
        for j in range(2):
            weight = (lower if i else 1 - lower) * (right if j else 1 - right)
            lit += weight * (shadow_map[row + i, column + j] <= own)
    return lit


@inlined
def _row(matrix: Floats, index: int) -> Vector:
    return matrix[index, 0], matrix[index, 1], matrix[index, 2]


@inlined
def _projected(matrix: Floats, point: Vector) -> Vector:
    return (
        _dot(_row(matrix, 0), point) + matrix[0, 3],
        _dot(_row(matrix, 1), point) + matrix[1, 3],
        _dot(_row(matrix, 2), point) + matrix[2, 3],
    )


@inlined
def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@inlined
def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@inlined
def _sum(a: Vector, b: Vector) -> Vector:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


@inlined
def _from(start: Vector, end: Vector) -> Vector:
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]


@inlined
def _scaled(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


@inlined
def _unit(a: Vector) -> Vector:
    return _scaled(a, 1 / math.sqrt(_dot(a, a) + 1e-30))
