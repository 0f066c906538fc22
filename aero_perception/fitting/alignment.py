"""Moves poses until a part's surface lies on the depth, and its outline on the picture's.

A Gauss-Newton step joins point-to-plane distances with a search along each normal of the outline,
where the mask, the picture's edges and steps in depth vote on where the part ends. The kernels
that call each other share this file, because Numba's cache notices changes file by file.
"""

from __future__ import annotations

import math

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.jit import njit
from aero_perception.fitting.pixels import Pixels
from aero_perception.shapes.views import Views

REACH = 6  # steps to each side of the outline
LINE = 2 * REACH + 1
TOLERANCE = 2.5  # deviations of depth, from which a reading is not the part's
RAMP_PRIOR = 0.02  # the variance of a flat normal
WEAK_EDGE = 0.6  # of the usual gradient: what the outline gets where it has no edge
STRONG_EDGE = 4.0  # no edge counts for more, or a highlight would outshine the outline

# The columns of what `measure` says about each point of the outline, after its position and normal.
OFFSET = 6  # pixels outwards to where the part seems to end
MASK_DISTANCE = 7  # pixels outside the mask
EDGE = 8  # the picture's gradient across the outline, over the mean along the line
HIDDEN = 9  # 1 where something lies over it
NEAR, FAR = 10, 11  # the least and the greatest depth of the part's own surface close by
VARIANCE = 12  # of the offset
CONTRAST = 13  # up to 1: the part's colours inside it, and others outside
OUTLINE_COLUMNS = 14
# And about each point of the surface.
RESIDUAL = 6  # metres by which depth is farther than the part; NaN if unknown
MARGIN = 8  # metres to the nearest step in the part's own depth
SURFACE_COLUMNS = 9

_FAST_MATH = {"contract", "arcp", "reassoc", "nsz"}  # all but what would ignore NaN
compiled = njit(cache=True, nogil=True, fastmath=_FAST_MATH, error_model="numpy")
inlined = njit(inline="always", fastmath=_FAST_MATH, error_model="numpy")


@compiled
def align(
    views: Views, pixels: Pixels, poses: Floats, rounds: Floats, damping: Floats, normal: Floats
) -> None:
    """Refines (K, 3, 4) `poses` in place, and leaves their information matrices in `normal`.

    A row of `rounds` has the stride through the points, how many times the usual errors count as
    small, and the pixels in a step of the outline's search, or 0 to follow the mask alone.
    `damping` (6, 6) resists each step: a turn about the part's origin, and then a shift.
    """
    outline = np.empty((views.outlines.shape[1], OUTLINE_COLUMNS))
    surface = np.empty((views.surfaces.shape[1], SURFACE_COLUMNS))
    line, system, jacobian = np.empty((5, LINE)), np.empty((6, 7)), np.empty(6)
    for index in range(len(poses)):
        pose = poses[index]
        for number in range(len(rounds)):
            stride, slack, step = int(rounds[number, 0]), rounds[number, 1], rounds[number, 2]
            _place(views, pose, stride, outline, surface)
            for i in range(6):
                for j in range(7):
                    system[i, j] = 0.0

            count = len(surface) // stride
            _read_depth(pixels, surface, count)
            scale = slack * pixels.depth_deviation
            for point in range(count):
                residual = surface[point, RESIDUAL]
                if not abs(residual) < 4 * scale:
                    continue
                x, y, z = surface[point, 0], surface[point, 1], surface[point, 2]
                facing = (x * surface[point, 3] + y * surface[point, 4]) / z + surface[point, 5]
                # Cameras measure steep faces badly, and what is outside the mask may be another's.
                weight = facing**2 * stride / (scale**2 + residual**2)
                weight *= 0.2 if surface[point, MASK_DISTANCE] > 0 else 1.0
                _add(system, jacobian, surface, point, pose, residual * facing, weight, 0.3)

            _read_outline(pixels, outline, len(outline) // stride, step, slack, line)
            for point in range(len(outline) // stride):
                offset, size = outline[point, OFFSET], outline[point, 2] / pixels.focal
                if outline[point, HIDDEN] == 0:
                    weight = stride / (outline[point, VARIANCE] + 0.5 * offset**2) / size**2
                    _add(system, jacobian, outline, point, pose, offset * size, weight, 1.0)

            for i in range(6):
                for j in range(i + 1):
                    system[j, i] = normal[index, i, j] = normal[index, j, i] = system[i, j]
            for i in range(6):
                for j in range(6):
                    system[i, j] += damping[i, j]
            _step(system, pose)


@compiled
def measure(
    views: Views, pixels: Pixels, poses: Floats, outlines: Floats, surfaces: Floats
) -> None:
    """Fills (K, N, OUTLINE_COLUMNS) and (K, M, SURFACE_COLUMNS)."""
    line = np.empty((5, LINE))
    for index in range(len(poses)):
        _place(views, poses[index], 1, outlines[index], surfaces[index])
        _read_depth(pixels, surfaces[index], surfaces.shape[1])
        _read_outline(pixels, outlines[index], outlines.shape[1], 1.0, 4.0, line)


@compiled
def _place(views: Views, pose: Floats, stride: int, outline: Floats, surface: Floats) -> None:
    """The points of the view that the camera has of `pose`, in the optical frame."""
    outlines, surfaces = views.outlines, views.surfaces
    # The squares of the part's scale, across its axis and along it.
    across = pose[0, 0] ** 2 + pose[1, 0] ** 2 + pose[2, 0] ** 2
    along = pose[0, 2] ** 2 + pose[1, 2] ** 2 + pose[2, 2] ** 2
    is_scaled = abs(across - 1) + abs(along - 1) > 1e-4
    x = (pose[0, 0] * pose[0, 3] + pose[1, 0] * pose[1, 3] + pose[2, 0] * pose[2, 3]) / across
    y = (pose[0, 1] * pose[0, 3] + pose[1, 1] * pose[1, 3] + pose[2, 1] * pose[2, 3]) / across
    z = (pose[0, 2] * pose[0, 3] + pose[1, 2] * pose[1, 3] + pose[2, 2] * pose[2, 3]) / along
    periods = (math.atan2(y, x) / (2 * math.pi) + 1) * views.order
    column = min(max(int(periods % 1 * views.columns), 0), views.columns - 1)
    spin = math.floor(periods) * 2 * math.pi / views.order
    cosine, sine, radial = math.cos(spin), math.sin(spin), math.hypot(x, y)
    rings = len(outlines) // views.columns
    end = views.end if abs(z) < radial else 0.0

    for side in range(3):  # the outline at the head's end, the surface, the outline at the tip's
        ring = min(
            max(int(math.atan2(radial, z + (side - 1) * end) / math.pi * rings), 0), rings - 1
        )
        view = ring * views.columns + column
        source, target = (surfaces, surface) if side == 1 else (outlines, outline)
        count = source.shape[1] // stride
        for point in range(count // 2 if side == 2 else 0, count // 2 if side == 0 else count):
            taken = point if side == 1 else point * stride
            for first in (0, 3):
                a, b = source[view, taken, first], source[view, taken, first + 1]
                a, b, c = (
                    cosine * a - sine * b,
                    sine * a + cosine * b,
                    source[view, taken, first + 2],
                )
                if first and is_scaled:  # a normal keeps its length, or it would betray the scale
                    length = math.sqrt((a * a + b * b) / across + c * c / along) + 1e-9
                    a, b, c = a / across / length, b / across / length, c / along / length
                for i in range(3):
                    moved = pose[i, 0] * a + pose[i, 1] * b + pose[i, 2] * c
                    target[point, first + i] = moved + (pose[i, 3] if first == 0 else 0.0)
            target[point, 2] = max(target[point, 2], 1e-4)
            if side == 1:
                target[point, MARGIN] = source[view, taken, 6]
            else:
                target[point, NEAR] = target[point, 2] - source[view, taken, 6]
                target[point, FAR] = target[point, 2] + source[view, taken, 7]


@compiled
def _read_depth(pixels: Pixels, surface: Floats, count: int) -> None:
    depth, mask_distance = pixels.depth, pixels.mask_distance
    for point in range(count):
        scale = pixels.focal / surface[point, 2]
        column = int(surface[point, 0] * scale + pixels.centre_x + 0.5)
        row = int(surface[point, 1] * scale + pixels.centre_y + 0.5)
        # Depth is unknown on the patch's border, and so beyond it.
        row, column = min(max(row, 0), len(depth) - 1), min(max(column, 0), depth.shape[1] - 1)
        reading = depth[row, column]
        surface[point, RESIDUAL] = reading - surface[point, 2] if reading > 0 else np.nan
        surface[point, MASK_DISTANCE] = mask_distance[row, column]

    # On metal, depth is too far on the flank that faces the projector, and too near on the other.
    # A small error of registration looks the same. That ramp is estimated, and taken off.
    mean = across = down = 0.0
    for _ in range(2):
        total, r, x, y, xx, yy, xy, xr, yr = 1e-9, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
        for point in range(count):
            a, b, residual = surface[point, 3], surface[point, 4], surface[point, RESIDUAL]
            off = (residual - mean - across * a - down * b) / (3 * pixels.depth_deviation)
            if abs(off) < 3:
                weight = surface[point, 5] ** 2 / (1 + off * off)
                total, r = total + weight, r + weight * residual
                x, xx, xr = x + weight * a, xx + weight * a * a, xr + weight * a * residual
                y, yy, yr = y + weight * b, yy + weight * b * b, yr + weight * b * residual
                xy += weight * a * b
        xx, yy = xx - x * x / total + RAMP_PRIOR * total, yy - y * y / total + RAMP_PRIOR * total
        xy, xr, yr = xy - x * y / total, xr - x * r / total, yr - y * r / total
        across, down = (
            (yy * xr - xy * yr) / (xx * yy - xy * xy),
            (xx * yr - xy * xr) / (xx * yy - xy * xy),
        )
        scale = pixels.max_ramp / max(math.sqrt(across * across + down * down), pixels.max_ramp)
        across, down = scale * across, scale * down
        mean = (r - across * x - down * y) / total
    for point in range(count):
        surface[point, RESIDUAL] -= across * surface[point, 3] + down * surface[point, 4]


@compiled
def _read_outline(
    pixels: Pixels, outline: Floats, count: int, step: float, slack: float, line: Floats
) -> None:
    depth, mask_distance, gradients = pixels.depth, pixels.mask_distance, pixels.gradients
    colour_odds = pixels.colour_odds
    last_row, last_column = depth.shape[0] - 1.001, depth.shape[1] - 1.001
    tolerance = TOLERANCE * pixels.depth_deviation
    for at in range(LINE):  # how likely each offset is beforehand
        line[4, at] = 1 / (1 + ((at - REACH) * step / slack) ** 2 / 4) ** 2
    for point in range(count):
        near, far = outline[point, NEAR], outline[point, FAR]
        scale = pixels.focal / outline[point, 2]
        u = outline[point, 0] * scale + pixels.centre_x
        v = outline[point, 1] * scale + pixels.centre_y
        length = max(math.sqrt(outline[point, 3] ** 2 + outline[point, 4] ** 2), 1e-6)
        du, dv = outline[point, 3] / length, outline[point, 4] / length

        # Along the line: depth, the mask's distance, and the picture's gradient across it.
        reach, spacing = (REACH, step) if step > 0 else (1, 2.0)
        edges = 0.0
        for at in range(REACH - reach, REACH + reach + 1):
            x, y = u + du * (at - REACH) * spacing, v + dv * (at - REACH) * spacing
            x, y = (min(x, last_column) if x > 0 else 0.0), (min(y, last_row) if y > 0 else 0.0)
            row, column = np.uint32(y + 0.5), np.uint32(x + 0.5)  # unsigned, they index faster
            line[0, at] = depth[row, column]
            line[1, at] = mask_distance[row, column]
            if step > 0:
                line[3, at] = colour_odds[row, column]
                row, column = np.uint32(y), np.uint32(x)
                right, lower = x - column, y - row
                a = du * gradients[row, column, 0] + dv * gradients[row, column, 1]
                b = du * gradients[row, column + 1, 0] + dv * gradients[row, column + 1, 1]
                c = du * gradients[row + 1, column, 0] + dv * gradients[row + 1, column, 1]
                d = du * gradients[row + 1, column + 1, 0] + dv * gradients[row + 1, column + 1, 1]
                above, below = a + right * (b - a), c + right * (d - c)
                across = above + lower * (below - above)
                line[2, at] = WEAK_EDGE + abs(across) / (1 + abs(across) / STRONG_EDGE)
                edges += line[2, at] / LINE
        off_mask = outline[point, MASK_DISTANCE] = line[1, REACH]

        over = under = 0
        for at in range(REACH - 1, REACH + min(reach, 2) + 1):
            over += 0 < line[0, at] < near - tolerance * (1.0 if step > 0 else slack / 2)
            under += line[0, at] >= near - tolerance
        outline[point, HIDDEN] = over > under or not (0 < u < last_column and 0 < v < last_row)
        if step == 0:
            outline[point, OFFSET] = -off_mask if pixels.has_mask or off_mask > 0 else 0.0
            outline[point, VARIANCE] = (slack * pixels.mask_deviation / 2) ** 2
            continue

        peak = max(line[2, REACH], 0.8 * line[2, REACH - 1], 0.8 * line[2, REACH + 1])
        outline[point, EDGE] = peak / edges
        contrast = line[3, REACH - 2] + line[3, REACH - 1] - line[3, REACH + 1] - line[3, REACH + 2]
        outline[point, CONTRAST] = contrast / 4

        # Each reading that the outline takes in makes it less likely if it lies behind the part,
        # and a little more likely if it lies level with it. Colours vote likewise.
        votes, total, first, second = 1.0, 1e-30, 0.0, 0.0
        for at in range(LINE):
            reading, offset = line[0, at], (at - REACH) * step
            vote = 0.7 if reading > far + tolerance else 1.05 if reading > near - tolerance else 1.0
            vote *= 1 + 0.25 * line[3, at]
            off = line[1, at] / pixels.mask_deviation
            off = off if pixels.has_mask else max(off, 0.0)
            likelihood = votes * vote * line[2, at] ** 2 * (0.05 + 1 / (1 + off * off / 3) ** 2)
            likelihood *= line[4, at]
            votes *= vote * vote
            total += likelihood
            first += likelihood * offset
            second += likelihood * offset * offset
        outline[point, OFFSET] = first / total
        outline[point, VARIANCE] = second / total - (first / total) ** 2 + 0.3


@inlined
def _add(
    system: Floats,
    jacobian: Floats,
    points: Floats,
    point: int,
    pose: Floats,
    residual: float,
    weight: float,
    sideways: float,
) -> None:
    """Adds one point's residual along its normal to the lower triangle of the normal equations.

    `sideways` is the share of its say in a shift across the picture.
    """
    x, y = points[point, 0] - pose[0, 3], points[point, 1] - pose[1, 3]
    z = points[point, 2] - pose[2, 3]
    a, b, c = points[point, 3], points[point, 4], points[point, 5]
    jacobian[0], jacobian[1], jacobian[2] = y * c - z * b, z * a - x * c, x * b - y * a
    jacobian[3], jacobian[4], jacobian[5] = sideways * a, sideways * b, c
    for i in range(6):
        system[i, 6] += weight * jacobian[i] * residual
        for j in range(i + 1):
            system[i, j] += weight * jacobian[i] * jacobian[j]


@compiled
def _step(system: Floats, pose: Floats) -> None:
    """Solves the (6, 7) system, which is positive definite, and moves the pose by the result."""
    for pivot in range(6):
        for row in range(6):
            if row != pivot:
                factor = system[row, pivot] / system[pivot, pivot]
                for column in range(pivot, 7):
                    system[row, column] -= factor * system[pivot, column]
    # Cayley's form of the turn, which needs no trigonometry.
    a, b = system[0, 6] / system[0, 0] / 2, system[1, 6] / system[1, 1] / 2
    c = system[2, 6] / system[2, 2] / 2
    scale = 2 / (1 + a * a + b * b + c * c)
    for axis in range(3):
        x, y, z = pose[0, axis], pose[1, axis], pose[2, axis]
        p, q, r = b * z - c * y, c * x - a * z, a * y - b * x
        pose[0, axis] += scale * (p + b * r - c * q)
        pose[1, axis] += scale * (q + c * p - a * r)
        pose[2, axis] += scale * (r + a * q - b * p)
        pose[axis, 3] += system[3 + axis, 6] / system[3 + axis, 3 + axis]
