"""Moves poses until a part's surface lies on the depth, and its outline on the picture's.

A Gauss-Newton step joins point-to-plane distances with a search along each normal of the outline,
where the mask, the picture's edges and steps in depth vote on where the part ends. The kernels
that call each other share this file, because Numba's cache notices changes file by file.

The points are kept in a table with a row for each quantity, so that loops over them use vector
instructions. Reading an image prevents that, and so has short loops of its own.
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

# The table's rows are those columns, and then these.
(
    _U,  # the point's pixel
    _V,
    _DU,  # the direction of its normal there
    _DV,
    _RIGHT,  # of a place along that normal: how far it lies between two pixels
    _LOWER,
    _DEPTH,  # what is read at that place
    _OFF_MASK,
    _COLOUR,
    _GRADIENT,
    _EDGES,  # sums along the normal
    _VOTES,
    _LIKELIHOOD,
    _ERROR,  # metres along the normal
    _WEIGHT,
    _JACOBIAN,  # six rows
) = range(OUTLINE_COLUMNS, OUTLINE_COLUMNS + 16)
MOST_POINTS = 5000  # of a view's outline, and of its surface
# In a record the shapes are constants, from which the compiler can tell that rows do not overlap.
_TABLE = np.dtype(
    [("rows", "f8", (_JACOBIAN + 6, MOST_POINTS)), ("pixels", "u4", (2, MOST_POINTS))]
)
Table = np.ndarray  # of one such record

_FAST_MATH = {"contract", "arcp", "reassoc", "nsz"}  # all but what would ignore NaN
compiled = njit(cache=True, nogil=True, fastmath=_FAST_MATH, error_model="numpy")


@compiled
def align(
    views: Views, pixels: Pixels, poses: Floats, rounds: Floats, damping: Floats, normal: Floats
) -> None:
    """Refines (K, 3, 4) `poses` in place, and leaves their information matrices in `normal`.

    A row of `rounds` has the stride through the points, how many times the usual errors count as
    small, and the pixels in a step of the outline's search, or 0 to follow the mask alone.
    `damping` (6, 6) resists each step: a turn about the part's origin, and then a shift.
    """
    outline, surface, system = np.empty(1, _TABLE), np.empty(1, _TABLE), np.empty((6, 7))
    for index in range(len(poses)):
        pose = poses[index]
        for number in range(len(rounds)):
            stride, slack, step = int(rounds[number, 0]), rounds[number, 1], rounds[number, 2]
            _place(views, pose, stride, outline, surface)
            system[:] = 0.0

            count, scale = views.surfaces.shape[1] // stride, slack * pixels.depth_deviation
            _read_depth(pixels, surface, count)
            rows = surface[0].rows
            for point in range(count):
                residual, is_outside = rows[RESIDUAL, point], rows[MASK_DISTANCE, point] > 0
                facing = rows[0, point] * rows[3, point] + rows[1, point] * rows[4, point]
                facing = facing / rows[2, point] + rows[5, point]
                # Cameras measure steep faces badly, and what is outside the mask may be another's.
                weight = (
                    facing**2 * stride / (scale**2 + residual**2) * (0.2 if is_outside else 1.0)
                )
                is_near = abs(residual) < 4 * scale
                rows[_ERROR, point] = residual * facing if is_near else 0.0
                rows[_WEIGHT, point] = weight if is_near else 0.0
            _add(system, surface, count, pose, 0.3)

            count = views.outlines.shape[1] // stride
            _read_outline(pixels, outline, count, step, slack)
            rows = outline[0].rows
            for point in range(count):
                offset, size = rows[OFFSET, point], rows[2, point] / pixels.focal
                weight = stride / ((rows[VARIANCE, point] + 0.5 * offset**2) * size**2)
                rows[_ERROR, point] = offset * size
                rows[_WEIGHT, point] = weight * (1 - rows[HIDDEN, point])
            _add(system, outline, count, pose, 1.0)

            for i in range(6):
                for j in range(6):
                    normal[index, i, j] = system[i, j]
                    system[i, j] += damping[i, j]
            _step(system, pose)


@compiled
def measure(
    views: Views, pixels: Pixels, poses: Floats, outlines: Floats, surfaces: Floats
) -> None:
    """Fills (K, N, OUTLINE_COLUMNS) and (K, M, SURFACE_COLUMNS)."""
    outline, surface = np.empty(1, _TABLE), np.empty(1, _TABLE)
    stride = np.int64(1).item()  # for a literal, Numba would compile `_place` again
    for index in range(len(poses)):
        _place(views, poses[index], stride, outline, surface)
        _read_depth(pixels, surface, surfaces.shape[1])
        _read_outline(pixels, outline, outlines.shape[1], 1.0, 4.0)
        for point in range(outlines.shape[1]):
            for column in range(OUTLINE_COLUMNS):
                outlines[index, point, column] = outline[0].rows[column, point]
        for point in range(surfaces.shape[1]):
            for column in range(SURFACE_COLUMNS):
                surfaces[index, point, column] = surface[0].rows[column, point]


@compiled
def _place(views: Views, pose: Floats, stride: int, outline: Table, surface: Table) -> None:
    """The points of the view that the camera has of `pose`, in the optical frame."""
    outlines, surfaces = views.outlines, views.surfaces
    if max(outlines.shape[1], surfaces.shape[1]) > MOST_POINTS:
        raise ValueError("a view has too many points")
    # The squares of the part's scale, across its axis and along it.
    across = pose[0, 0] ** 2 + pose[1, 0] ** 2 + pose[2, 0] ** 2
    along = pose[0, 2] ** 2 + pose[1, 2] ** 2 + pose[2, 2] ** 2
    x = (pose[0, 0] * pose[0, 3] + pose[1, 0] * pose[1, 3] + pose[2, 0] * pose[2, 3]) / across
    y = (pose[0, 1] * pose[0, 3] + pose[1, 1] * pose[1, 3] + pose[2, 1] * pose[2, 3]) / across
    z = (pose[0, 2] * pose[0, 3] + pose[1, 2] * pose[1, 3] + pose[2, 2] * pose[2, 3]) / along
    periods = (math.atan2(y, x) / (2 * math.pi) + 1) * views.order
    column = min(max(int(periods % 1 * views.columns), 0), views.columns - 1)
    spin, radial = math.floor(periods) * 2 * math.pi / views.order, math.sqrt(x * x + y * y)
    rings = len(outlines) // views.columns
    end = views.end if abs(z) < radial else 0.0

    def view_of(height: float) -> int:
        ring = int(math.atan2(radial, z + height) / math.pi * rings)
        return min(max(ring, 0), rings - 1) * views.columns + column

    rows, count, middle = surface[0].rows, surfaces.shape[1] // stride, view_of(0.0)
    for point in range(count):
        for i in range(6):
            rows[i, point] = surfaces[middle, point, i]
        rows[MARGIN, point] = surfaces[middle, point, 6]
    _move(surface, count, pose, spin, across, along)

    rows, count = outline[0].rows, outlines.shape[1] // stride
    head, tip = (view_of(-end), view_of(end)) if end else (middle, middle)
    for point in range(count):
        view, taken = head if point < count // 2 else tip, np.uint32(point * stride)
        for i in range(6):
            rows[i, point] = outlines[view, taken, i]
        rows[NEAR, point], rows[FAR, point] = -outlines[view, taken, 6], outlines[view, taken, 7]
    _move(outline, count, pose, spin, across, along)
    for point in range(count):
        rows[NEAR, point] += rows[2, point]
        rows[FAR, point] += rows[2, point]


@compiled
def _move(table: Table, count: int, pose: Floats, spin: float, across: float, along: float) -> None:
    """Turns the points by `spin` about the part's axis, and takes them to the optical frame."""
    rows, cosine, sine = table[0].rows, math.cos(spin), math.sin(spin)
    if abs(across - 1) + abs(along - 1) > 1e-4:  # a normal's length must not betray the scale
        for point in range(count):
            a, b, c = rows[3, point], rows[4, point], rows[5, point]
            length = math.sqrt((a * a + b * b) / across + c * c / along) + 1e-9
            rows[3, point], rows[4, point] = a / across / length, b / across / length
            rows[5, point] = c / along / length

    def turned(i: int) -> tuple[float, float, float, float]:
        a, b = pose[i, 0], pose[i, 1]
        return cosine * a + sine * b, cosine * b - sine * a, pose[i, 2], pose[i, 3]

    x, y, z = turned(0), turned(1), turned(2)
    for point in range(count):
        a, b, c = rows[0, point], rows[1, point], rows[2, point]
        rows[0, point] = x[0] * a + x[1] * b + x[2] * c + x[3]
        rows[1, point] = y[0] * a + y[1] * b + y[2] * c + y[3]
        rows[2, point] = max(z[0] * a + z[1] * b + z[2] * c + z[3], 1e-4)
        a, b, c = rows[3, point], rows[4, point], rows[5, point]
        rows[3, point] = x[0] * a + x[1] * b + x[2] * c
        rows[4, point] = y[0] * a + y[1] * b + y[2] * c
        rows[5, point] = z[0] * a + z[1] * b + z[2] * c


@compiled
def _read_depth(pixels: Pixels, surface: Table, count: int) -> None:
    rows, nearest = surface[0].rows, surface[0].pixels[0]
    depth, mask_distance = pixels.depth.ravel(), pixels.mask_distance.ravel()
    height, width = pixels.depth.shape
    for point in range(count):
        # Depth is unknown on the patch's border, and so beyond it.
        scale = pixels.focal / rows[2, point]
        x = within(rows[0, point] * scale + pixels.centre_x, width)
        y = within(rows[1, point] * scale + pixels.centre_y, height)
        nearest[point] = np.int32(y + 0.5) * width + np.int32(x + 0.5)
    for point in range(count):
        rows[_DEPTH, point] = depth[nearest[point]]
        rows[MASK_DISTANCE, point] = mask_distance[nearest[point]]

    # On metal, depth is too far on the flank that faces the projector, and too near on the other.
    # A small error of registration looks the same. That ramp is estimated, and taken off.
    mean = across = down = 0.0
    for _ in range(2):
        total, r, x, y, xx, yy, xy, xr, yr = 1e-9, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
        for point in range(count):
            a, b, residual = rows[3, point], rows[4, point], rows[_DEPTH, point] - rows[2, point]
            off = (residual - mean - across * a - down * b) / (3 * pixels.depth_deviation)
            weight = rows[5, point] ** 2 / (1 + off * off)
            weight = weight if (abs(off) < 3) & (rows[_DEPTH, point] > 0) else 0.0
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
        expected = rows[2, point] + across * rows[3, point] + down * rows[4, point]
        reading = rows[_DEPTH, point]
        rows[RESIDUAL, point] = reading - expected if reading > 0 else np.nan


@compiled
def within(place: float, size: int) -> float:
    """A position among `size` pixels, moved to where it has a pixel on either side. NaN gives 0."""
    return min(place, size - 1.001) if place > 0 else 0.0


@compiled
def _read_outline(pixels: Pixels, outline: Table, count: int, step: float, slack: float) -> None:
    rows, (height, width) = outline[0].rows, pixels.depth.shape
    tolerance = TOLERANCE * pixels.depth_deviation
    for point in range(count):
        scale = pixels.focal / rows[2, point]
        u = rows[_U, point] = rows[0, point] * scale + pixels.centre_x
        v = rows[_V, point] = rows[1, point] * scale + pixels.centre_y
        length = max(math.sqrt(rows[3, point] ** 2 + rows[4, point] ** 2), 1e-6)
        rows[_DU, point], rows[_DV, point] = rows[3, point] / length, rows[4, point] / length
        in_patch = (u > 0) & (u < width - 1.001) & (v > 0) & (v < height - 1.001)
        rows[HIDDEN, point], rows[_VOTES, point] = 0.0 if in_patch else LINE, 1.0
        rows[EDGE, point] = rows[_EDGES, point] = rows[CONTRAST, point] = 0.0
        rows[OFFSET, point], rows[VARIANCE, point], rows[_LIKELIHOOD, point] = 0.0, 0.0, 1e-30

    reach, spacing, above = (REACH, step, tolerance) if step else (1, 2.0, tolerance * slack / 2)
    for at in range(-reach, reach + 1):
        _read_along_normals(pixels, outline, count, at * spacing, step > 0)
        if at == 0:
            for point in range(count):
                rows[MASK_DISTANCE, point] = rows[_OFF_MASK, point]
        if -1 <= at <= 2:  # readings in front of the part, less the others
            for point in range(count):
                reading, near = rows[_DEPTH, point], rows[NEAR, point]
                is_over = (reading > 0) & (reading < near - above)
                rows[HIDDEN, point] += np.float64(is_over) - np.float64(reading >= near - tolerance)
        if step:
            _vote(pixels, outline, count, at, step, slack)

    for point in range(count):
        rows[HIDDEN, point] = 1.0 if rows[HIDDEN, point] > 0 else 0.0
        if step:
            offset = rows[OFFSET, point] = rows[OFFSET, point] / rows[_LIKELIHOOD, point]
            rows[VARIANCE, point] = (
                rows[VARIANCE, point] / rows[_LIKELIHOOD, point] - offset**2 + 0.3
            )
            rows[EDGE, point] *= LINE / rows[_EDGES, point]
        else:
            off_mask = rows[MASK_DISTANCE, point]
            rows[OFFSET, point] = -off_mask if pixels.has_mask | (off_mask > 0) else 0.0
            rows[VARIANCE, point] = (slack * pixels.mask_deviation / 2) ** 2


@compiled
def _read_along_normals(
    pixels: Pixels, outline: Table, count: int, offset: float, with_picture: bool
) -> None:
    """Reads depth, the mask's distance, colour and the gradient, `offset` pixels outwards."""
    rows, nearest, corner = outline[0].rows, outline[0].pixels[0], outline[0].pixels[1]
    height, width = pixels.depth.shape
    for point in range(count):
        x = within(rows[_U, point] + offset * rows[_DU, point], width)
        y = within(rows[_V, point] + offset * rows[_DV, point], height)
        nearest[point] = np.int32(y + 0.5) * width + np.int32(x + 0.5)
        corner[point] = 2 * (np.int32(y) * width + np.int32(x))
        rows[_RIGHT, point], rows[_LOWER, point] = x - np.int32(x), y - np.int32(y)
    depth, mask_distance = pixels.depth.flat, pixels.mask_distance.flat
    for point in range(count):
        rows[_DEPTH, point] = depth[nearest[point]]
        rows[_OFF_MASK, point] = mask_distance[nearest[point]]
    colour_odds, gradients = pixels.colour_odds.flat, pixels.gradients.flat
    for point in range(count if with_picture else 0):
        rows[_COLOUR, point] = colour_odds[nearest[point]]
        du, dv, first = np.float32(rows[_DU, point]), np.float32(rows[_DV, point]), corner[point]
        a = du * gradients[first] + dv * gradients[first + 1]
        b = du * gradients[first + 2] + dv * gradients[first + 3]
        c = du * gradients[first + 2 * width] + dv * gradients[first + 2 * width + 1]
        d = du * gradients[first + 2 * width + 2] + dv * gradients[first + 2 * width + 3]
        right, lower = np.float32(rows[_RIGHT, point]), np.float32(rows[_LOWER, point])
        above, below = a + right * (b - a), c + right * (d - c)
        rows[_GRADIENT, point] = above + lower * (below - above)


@compiled
def _vote(pixels: Pixels, outline: Table, count: int, at: int, step: float, slack: float) -> None:
    """Adds how likely the part ends at what was just read, `at` steps outside the outline.

    Each reading that the outline takes in makes it less likely if it lies behind the part, and a
    little more likely if it lies level with it. Colours vote likewise.
    """
    rows, offset, tolerance = outline[0].rows, at * step, TOLERANCE * pixels.depth_deviation
    beforehand = 1 / (1 + (offset / slack) ** 2 / 4) ** 2
    in_peak = 1.0 if at == 0 else 0.8 if abs(at) == 1 else 0.0
    in_contrast = -np.sign(at) / 4 if abs(at) <= 2 else 0.0
    least_off = -np.inf if pixels.has_mask else 0.0
    for point in range(count):
        reading, across = rows[_DEPTH, point], abs(rows[_GRADIENT, point])
        edge = WEAK_EDGE + across / (1 + across / STRONG_EDGE)
        vote = 1.05 if reading > rows[NEAR, point] - tolerance else 1.0
        vote = 0.7 if reading > rows[FAR, point] + tolerance else vote
        vote *= 1 + 0.25 * rows[_COLOUR, point]
        off = max(rows[_OFF_MASK, point] / pixels.mask_deviation, least_off)
        likelihood = beforehand * rows[_VOTES, point] * vote * edge**2
        likelihood *= 0.05 + 1 / (1 + off * off / 3) ** 2
        rows[_VOTES, point] *= vote * vote
        rows[_LIKELIHOOD, point] += likelihood
        rows[OFFSET, point] += likelihood * offset
        rows[VARIANCE, point] += likelihood * offset * offset
        rows[_EDGES, point] += edge
        rows[EDGE, point] = max(rows[EDGE, point], in_peak * edge)
        rows[CONTRAST, point] += in_contrast * rows[_COLOUR, point]


@compiled
def _add(system: Floats, table: Table, count: int, pose: Floats, sideways: float) -> None:
    """Adds the points' weighted errors along their normals to the (6, 7) normal equations.

    `sideways` is the share of their say in a shift across the picture.
    """
    rows, origin = table[0].rows, (pose[0, 3], pose[1, 3], pose[2, 3])
    for point in range(count):
        x, y, z = rows[0, point] - origin[0], rows[1, point] - origin[1], rows[2, point] - origin[2]
        a, b, c = rows[3, point], rows[4, point], rows[5, point]
        jacobian = y * c - z * b, z * a - x * c, x * b - y * a, sideways * a, sideways * b, c
        for i in range(6):
            rows[_JACOBIAN + i, point] = jacobian[i]
    for i in range(6):
        a = b = c = d = e = f = error = 0.0
        for point in range(count):
            own = rows[_WEIGHT, point] * rows[_JACOBIAN + i, point]
            a, b = a + own * rows[_JACOBIAN, point], b + own * rows[_JACOBIAN + 1, point]
            c, d = c + own * rows[_JACOBIAN + 2, point], d + own * rows[_JACOBIAN + 3, point]
            e, f = e + own * rows[_JACOBIAN + 4, point], f + own * rows[_JACOBIAN + 5, point]
            error += own * rows[_ERROR, point]
        for j, total in enumerate((a, b, c, d, e, f, error)):
            system[i, j] += total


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
