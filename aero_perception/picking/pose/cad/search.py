"""The starting poses of a fit: every view of a part, at every rotation, against one detection."""

from __future__ import annotations

import math
from functools import cache

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.jit import njit
from aero_perception.fitting.pixels import Pixels
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.picking.scene.workspace import WorkPlane
from aero_perception.shapes.part_model import PartModel
from aero_perception.shapes.symmetry import about_z
from aero_perception.shapes.views import DIRECTIONS, Views

COMPACT = 1.5  # length over width
HOPELESS = 0.25  # more than the least cost of an outline, from where depth is not asked
SAMPLES = 24  # of the outline, and of the surface
DISTINCT_COSINE = math.cos(math.radians(22))
IN_PLANE_ROTATIONS = about_z(np.arange(DIRECTIONS) * 2 * math.pi / DIRECTIONS)
PLANE_YAWS = 8
# Past an open end, a view may be longer by this share of the region, and that end has this say in
# its position. A point that something may cover costs this much, where a wrong one costs 1.
MOST_HIDDEN, OPEN_WEIGHT, COVERED_COST = 1.0, 0.05, 0.5


def starting_poses(model: PartModel, patch: Patch, count: int) -> tuple[Floats, Floats]:
    """Up to `count` poses (K, 3, 4) of the shape frame that differ, and their rising costs."""
    views, symmetry = model.views, model.symmetry
    step = 1
    if patch.pixels.has_mask and symmetry.nearly_round:  # the alignment finds its turn
        step = views.columns if model.elongated else 2
    chosen = _searched_views(len(views.rotations), views.columns, symmetry.reversible, step)
    found = np.empty((len(chosen) * DIRECTIONS, 13))
    place = patch.reaches, patch.open_ends, patch.slack, patch.sight, patch.distance
    found = found[: _try_views(views, chosen, patch.pixels, *place, found)]
    poses, costs = np.empty((count, 3, 4)), np.empty(count)
    order = 0 if symmetry.nearly_round else symmetry.order
    count = _distinct(found, order, symmetry.reversible, poses, costs)
    return poses[:count], costs[:count]


@cache
def _searched_views(count: int, columns: int, reversible: bool, step: int) -> Integers:
    """The views to search: no repeats by symmetry, and every `step` of a ring's columns."""
    rings, places = np.divmod(np.arange(count), columns)
    wanted = (rings <= rings.max() // 2) | (not reversible)
    return np.flatnonzero(wanted & ((places + rings) % step == 0))


def resting_poses(model: PartModel, patch: Patch, plane: WorkPlane) -> Floats:
    """The poses (K, 3, 4) on the work plane whose extents are nearest to the detection's."""
    up, ray = plane.up, patch.sight[:, 2]
    down = _frames(-up[None])[0]
    rotations = down @ IN_PLANE_ROTATIONS[:, None] @ _frames(model.resting[:, :3]).swapaxes(1, 2)
    distances = (plane.distance * up[2] + model.resting[:, 3]) / (ray @ up)
    rotations, distances = rotations.reshape(-1, 3, 3), np.tile(distances, DIRECTIONS)

    angles = patch.spans[:, 0] * 2 * math.pi / DIRECTIONS
    directions = patch.sight[:, :2] @ [np.cos(angles), np.sin(angles)]
    along = model.corners @ (rotations.swapaxes(1, 2) @ directions)
    low = distances[:, None] * patch.spans[:, 1] - along.min(axis=1)
    high = distances[:, None] * patch.spans[:, 2] - along.max(axis=1)
    errors = np.abs(high - low) / patch.slack
    # Each way of lying gets its turns, or the true one might never be among the rivals.
    ranks = (errors.mean(axis=1) + 10 * (errors.max(axis=1) > 1)).reshape(DIRECTIONS, -1)
    turns = np.argsort(ranks, axis=0)[:PLANE_YAWS]
    best = (turns * ranks.shape[1] + np.arange(ranks.shape[1])).ravel()
    best = best[(errors[best].max(axis=1) <= 1) & (distances[best] > 0)]
    positions = ray * distances[best, None] + (low + high)[best] @ directions.T / len(angles)
    positions *= (distances[best] * (ray @ up) / (positions @ up))[:, None]
    return np.concatenate([rotations[best], positions[..., None]], axis=2)


def _frames(z: Floats) -> Floats:
    """(N, 3, 3) rotations with these last columns."""
    x = np.cross(np.eye(3)[np.abs(z).argmin(axis=1)], z)
    x /= np.linalg.norm(x, axis=1, keepdims=True)
    return np.stack([x, np.cross(z, x), z], axis=2)


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _try_views(
    views: Views,
    chosen: Integers,
    pixels: Pixels,
    spans: Floats,
    open_ends: Flags,
    slack: Floats,
    sight: Floats,
    distance: float,
    found: Floats,
) -> int:
    """Fills rows of `found` with a pose's 12 numbers and its cost, and returns how many."""
    extents, surfaces, outlines, rotations = (
        views.extents,
        views.surfaces,
        views.outlines,
        views.rotations,
    )
    depth, mask_distance = pixels.depth.ravel(), pixels.mask_distance.ravel()
    colour_odds = pixels.colour_odds.ravel()
    turns, count = extents.shape[1], 0
    cosines, sines = np.empty(turns), np.empty(turns)
    for turn in range(turns):
        cosines[turn] = math.cos(2 * math.pi * turn / turns)
        sines[turn] = math.sin(2 * math.pi * turn / turns)
    pose, residuals = np.empty((3, 4)), np.empty(SAMPLES)
    outline, surface, taken_from = np.empty((3, SAMPLES)), np.empty((3, SAMPLES)), -1
    places, depths = np.empty(SAMPLES, np.uint32), np.empty(SAMPLES)
    tolerance = 3 * pixels.depth_deviation + 0.3 * slack[0]

    # A compact outline says little about its turn, and the alignment finds it from farther off.
    widest, narrowest = 0.0, 1e9
    for span in range(len(spans)):
        width = spans[span, 2] - spans[span, 1]
        widest, narrowest = max(widest, width), min(narrowest, width)
    angle_step = 2 if pixels.has_mask and widest < COMPACT * narrowest else 1
    lowest, mask_scale = 1e9, 1 / (5 * pixels.mask_deviation)

    # The position is the least-squares fit to where each end of each span puts the origin.
    says, may_be_covered = np.where(open_ends, OPEN_WEIGHT, 1.0), open_ends.any()
    xx = xy = yy = 0.0
    for span in range(len(spans)):
        a, b = cosines[int(spans[span, 0])], sines[int(spans[span, 0])]
        say = says[span, 0] + says[span, 1]
        xx, xy, yy = xx + say * a * a, xy + say * a * b, yy + say * b * b
    covering = distance * sight[2, 2] + tolerance if may_be_covered else -1.0  # a nearer reading
    lens = pixels.focal, pixels.centre_x, pixels.centre_y, pixels.depth.shape

    for number in range(len(chosen)):
        view = chosen[number]
        for turn in range(number % angle_step, turns, angle_step):
            right = down = size_cost = 0.0
            for span in range(len(spans)):
                direction = int(spans[span, 0])
                ahead = direction - turn + (turns if direction < turn else 0)
                behind = ahead + (turns // 2 if ahead < turns // 2 else -turns // 2)
                high = spans[span, 2] - extents[view, ahead]
                low = spans[span, 1] + extents[view, behind]
                hidden = 0.0
                if open_ends[span, 0] or open_ends[span, 1]:
                    hidden = MOST_HIDDEN * (spans[span, 2] - spans[span, 1])
                if not -slack[span] - hidden < high - low < slack[span]:
                    size_cost = -1.0
                    break
                size_cost += abs(high - low) / (slack[span] + hidden * (high < low)) / len(spans)
                origin = says[span, 0] * low + says[span, 1] * high
                right, down = right + origin * cosines[direction], down + origin * sines[direction]
            if size_cost < 0:
                continue
            right, down = yy * right - xy * down, xx * down - xy * right
            right, down = right / (xx * yy - xy * xy), down / (xx * yy - xy * xy)
            for i in range(3):
                a = sight[i, 0] * cosines[turn] + sight[i, 1] * sines[turn]
                b = sight[i, 1] * cosines[turn] - sight[i, 0] * sines[turn]
                for j in range(3):
                    pose[i, j] = (
                        a * rotations[view, 0, j]
                        + b * rotations[view, 1, j]
                        + sight[i, 2] * rotations[view, 2, j]
                    )
                pose[i, 3] = sight[i, 0] * right + sight[i, 1] * down + sight[i, 2] * distance

            if taken_from != view:
                taken_from, stride = view, outlines.shape[1] // SAMPLES
                for point in range(SAMPLES):
                    for i in range(3):
                        outline[i, point] = outlines[view, point * stride, i]
                        surface[i, point] = surfaces[view, point, i]

            cost = size_cost * (0.3 if pixels.has_mask else 0.6)
            if pixels.has_mask:
                _project(pose, outline, lens, places, depths)
                for point in range(SAMPLES):
                    off = mask_distance[places[point]] * mask_scale
                    is_covered = (off > 0) & (depth[places[point]] < covering)
                    cost += min(abs(off), COVERED_COST if is_covered else 1.0) / SAMPLES
                lowest = min(lowest, cost)
                if cost > lowest + HOPELESS:
                    continue

            known, outside, shift = 0, 0, 0.0
            _project(pose, surface, lens, places, depths)
            for point in range(SAMPLES):
                reading = depth[places[point]]
                if not pixels.has_mask:
                    cost -= colour_odds[places[point]] / SAMPLES
                if reading > 0 and may_be_covered and mask_distance[places[point]] > 0:
                    outside += 1
                    residuals[SAMPLES - outside] = reading - depths[point]
                elif reading > 0:
                    residuals[known] = reading - depths[point]
                    shift += residuals[known]
                    known += 1
            if known < 3:
                continue
            shift /= known
            for _ in range(2):  # towards the median
                total = weights = 0.0
                for point in range(known):
                    weight = 1 / (abs(residuals[point] - shift) + 0.1 * tolerance)
                    total, weights = total + weight * residuals[point], weights + weight
                shift = total / weights
            for point in range(known):
                cost += min(abs(residuals[point] - shift) / tolerance, 1.0) / (known + outside)
            for point in range(SAMPLES - outside, SAMPLES):
                off = (residuals[point] - shift) / tolerance
                cost += min(abs(off), 2.0 if off > 0 else COVERED_COST) / (known + outside)
            scale = 1 + shift / pose[2, 3]
            for i in range(3):
                pose[i, 3] *= scale
            if not pixels.has_mask:
                _project(pose, outline, lens, places, depths)
                for point in range(SAMPLES):
                    if 0 < depth[places[point]] < depths[point] - 3 * pixels.depth_deviation:
                        cost += 1 / SAMPLES  # sunk into its surroundings
            for i in range(12):
                found[count, i] = pose[i // 4, i % 4]
            found[count, 12] = cost
            count += 1
    return count


@njit(cache=True, fastmath=True, error_model="numpy")
def _project(
    pose: Floats,
    points: Floats,
    lens: tuple[float, float, float, tuple[int, int]],
    places: Integers,
    depths: Floats,
) -> None:
    """Fills in the flat index of the pixel of each of (3, SAMPLES) points, and its depth."""
    focal, centre_x, centre_y, (rows, columns) = lens
    x = pose[0, 0], pose[0, 1], pose[0, 2], pose[0, 3]
    y = pose[1, 0], pose[1, 1], pose[1, 2], pose[1, 3]
    z = pose[2, 0], pose[2, 1], pose[2, 2], pose[2, 3]
    for point in range(SAMPLES):
        a, b, c = points[0, point], points[1, point], points[2, point]
        depth = depths[point] = max(z[0] * a + z[1] * b + z[2] * c + z[3], 1e-4)
        u = (x[0] * a + x[1] * b + x[2] * c + x[3]) * (focal / depth) + centre_x + 0.5
        v = (y[0] * a + y[1] * b + y[2] * c + y[3]) * (focal / depth) + centre_y + 0.5
        row, column = min(max(int(v), 0), rows - 1), min(max(int(u), 0), columns - 1)
        places[point] = row * columns + column


@njit(cache=True, nogil=True)
def _distinct(found: Floats, order: int, reversible: bool, poses: Floats, costs: Floats) -> int:
    """Keeps the cheapest distinct poses. With `order` 0, all rotations about the axis are alike."""
    for count in range(len(poses)):
        best, lowest = -1, 1e9
        for row in range(len(found)):
            if found[row, 12] < lowest:
                best, lowest = row, found[row, 12]
        if best < 0:
            return count
        costs[count] = lowest
        for i in range(12):
            poses[count, i // 4, i % 4] = found[best, i]
        for row in range(len(found)):
            along = across = 0.0
            for i in range(3):
                along += found[row, 4 * i + 2] * found[best, 4 * i + 2]
                across += found[row, 4 * i] * found[best, 4 * i]
            if (abs(along) if reversible else along) > DISTINCT_COSINE:
                turn = math.acos(min(max(across, -1.0), 1.0)) * order / (2 * math.pi)
                if abs(turn - round(turn)) * 2 * math.pi <= math.acos(DISTINCT_COSINE) * order:
                    found[row, 12] = 1e9
    return len(poses)
