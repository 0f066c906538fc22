"""Compares a posed mesh with depth and the picture, stretch by stretch and face by face.

Depth counts in deviations of this camera's noise, and the picture in its usual gradient, so one
comparison serves every camera. evidence.py says what the result is worth.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.fitting import alignment
from aero_perception.fitting.alignment import (
    CONTRAST,
    EDGE,
    FAR,
    HIDDEN,
    MARGIN,
    MASK_DISTANCE,
    NEAR,
    OFFSET,
    RESIDUAL,
    TOLERANCE,
    compiled,
    within,
)
from aero_perception.fitting.pixels import Pixels
from aero_perception.picking.pose.cad.patch import Patch
from aero_perception.picking.pose.cad.rescaling import RESCALING_CUES, rescaling_cues
from aero_perception.shapes.part_model import PartModel

STRETCHES, FACETS = 32, 16  # into which the outline and the surface are divided
STRETCH_REACH = 0.25  # to each side, in the outline's mean distance from the part's middle
RINGS = (2.5, 5.0, 9.0)  # pixels outside the outline at which depth is read
ACROSS = (-4.5, -3.0, -1.5, 0.0, 1.5, 3.0, 4.5)  # pixels outside it at which the picture is read
INSIDE = 2.5  # pixels; nearer to a step in depth, a camera mixes both sides
LEAST_FACING = 0.4  # on a steeper face, a small shift changes depth by much
NOISE_EDGE = 0.2  # of the usual gradient: a fainter one has no direction

# What is measured along each stretch of the outline. Where it is hidden, all the others are 0.
(
    IS_HIDDEN,
    EDGE_STRENGTH,  # of the picture, against what else crosses the outline's normal
    EDGE_AGREEMENT,  # how closely that edge runs along the outline
    COLOUR_CHANGE,  # the part's own colours inside, and others outside
    ENDS_OUTSIDE,  # how far outside the outline the part seems to end
    ENDS_INSIDE,
    OFF_MASK,  # how far the outline is outside the detector's mask
    IN_MASK,
    MASK_BEYOND,  # how far that mask reaches beyond the outline
    IS_END,  # how far it faces along the part's axis
    IS_TIP,
    RIM_UNSEEN,  # no depth just inside
    RIM_SEEN_THROUGH,
    EDGE_UNSEEN,  # the same on the outline itself
    EDGE_SEEN_THROUGH,
    # For each ring: whether it has depth, how far that lies behind the part in deviations and in
    # girths, and whether the surface just inside goes on there with no step.
    BY_RING,
) = range(16)
# Those of the middle ring, by name.
DEPTH_BESIDE, DROP_BESIDE, _, LEVEL_BESIDE = range(BY_RING + 4, BY_RING + 8)
# For each place across the outline: the change of brightness, and how far its colour is the part's.
# A polished flank takes on the hue of the floor, but is darker.
BY_PLACE = BY_RING + 4 * len(RINGS)
STRETCH_CUES = BY_PLACE + 2 * len(ACROSS)
_PADDED_CUES = 64 * math.ceil(STRETCH_CUES / 64)  # whole vectors are added without a remainder
# And on each facet of the surface, as shares and means of its points.
(
    FACING,
    MEASURED,  # has depth, away from steps
    UNSEEN,
    COVERED,  # by something else
    IN_FRONT,  # depth lies before the surface, where the proposal saw the part itself
    SEEN_THROUGH,
    ABS_RESIDUAL,  # in deviations
    SIGNED_RESIDUAL,
    RESIDUAL_IN_GIRTHS,
    OUTSIDE_MASK,
    FACET_CUES,
) = range(11)
# And of the whole view.
(
    PIXEL_IN_GIRTHS,
    NOISE_IN_GIRTHS,
    SLENDERNESS,
    END_ON,
    HEAD_UP,
    GAP_BELOW,  # between the part's underside and the ground around it
    SUPPORT,  # whether anything beside it is high enough to carry it
    HAS_DEPTH,
    HAS_MASK,
    BY_DETECTOR,  # see DetectorPrior.cues
) = range(10)
BY_RESCALING = BY_DETECTOR + 5
CONTEXT_CUES = BY_RESCALING + RESCALING_CUES

Lens = tuple[float, float, float]  # the focal length and the centre, as in Pixels


class Comparison(NamedTuple):
    """The comparison of K poses with the frame. See alignment.py for the points' columns."""

    outlines: Floats  # (K, N, OUTLINE_COLUMNS)
    surfaces: Floats  # (K, M, SURFACE_COLUMNS)
    stretches: Floats  # (K, STRETCHES, STRETCH_CUES)
    facets: Floats  # (K, FACETS, FACET_CUES)
    context: Floats  # (K, CONTEXT_CUES)

    def of(self, poses: int | slice) -> Comparison:
        return Comparison(*(each[poses] for each in self))


def compare(patch: Patch, model: PartModel, poses: Floats) -> Comparison:
    """Compares (K, 3, 4) poses of the shape frame.

    A rotation with scaled columns scales the part.
    """
    views, pixels, count = model.views, patch.pixels, len(poses)
    outlines = np.empty((count, views.outlines.shape[1], alignment.OUTLINE_COLUMNS))
    surfaces = np.empty((count, views.surfaces.shape[1], alignment.SURFACE_COLUMNS))
    alignment.measure(views, pixels, poses, outlines, surfaces)
    stretches = np.zeros((count, STRETCHES, STRETCH_CUES), np.float32)
    facets = np.zeros((count, FACETS, FACET_CUES), np.float32)
    context = np.zeros((count, CONTEXT_CUES), np.float32)
    # A region may be a piece of a part, so only the detector's masks are evidence.
    mask = patch.mask_outline[:0] if patch.prior.is_region else patch.mask_outline
    _compare_outlines(pixels, mask, poses, model.girth, outlines, stretches)
    _compare_surfaces(pixels, len(mask) > 0, poses, model.girth, surfaces, facets)
    shape = model.girth, float(model.size[2]), model.corners
    _describe_views(pixels, patch.up, *shape, poses, outlines, context)
    context[:, HAS_DEPTH], context[:, HAS_MASK] = not patch.on_plane, len(mask) > 0
    context[:, BY_DETECTOR:BY_RESCALING] = patch.prior.cues(model, poses)
    context[:, BY_RESCALING:] = rescaling_cues(outlines, poses, pixels.focal)
    return Comparison(outlines, surfaces, stretches, facets, context)


@compiled
def _clamped(image: Floats, x: float, y: float) -> tuple[np.uint32, np.uint32]:
    rows, columns = image.shape
    return np.uint32(within(y, rows) + 0.5), np.uint32(within(x, columns) + 0.5)


@compiled
def _read(image: Floats, x: float, y: float) -> float:
    return image[_clamped(image, x, y)]


@compiled
def _between(image: Floats, x: float, y: float) -> float:
    x, y = within(x, image.shape[1]), within(y, image.shape[0])
    top, bottom, left, right = np.uint32(y), np.uint32(y + 1), np.uint32(x), np.uint32(x + 1)
    above = image[top, left] + (x - left) * (image[top, right] - image[top, left])
    below = image[bottom, left] + (x - left) * (image[bottom, right] - image[bottom, left])
    return float(above + (y - top) * (below - above))


@compiled
def _squashed(value: float) -> float:
    return value / (1 + abs(value))


@compiled
def _scale(pose: Floats, axis: int) -> float:
    return math.sqrt(pose[0, axis] ** 2 + pose[1, axis] ** 2 + pose[2, axis] ** 2)


@compiled
def _in_image(lens: Lens, points: Floats, point: int) -> tuple[float, float, float, float]:
    """A point's pixel, and the direction of its normal there."""
    scale = lens[0] / points[point, 2]
    length = max(math.sqrt(points[point, 3] ** 2 + points[point, 4] ** 2), 1e-6)
    u, v = points[point, 0] * scale + lens[1], points[point, 1] * scale + lens[2]
    return u, v, points[point, 3] / length, points[point, 4] / length


@compiled
def _compare_outlines(
    pixels: Pixels, mask: Floats, poses: Floats, girth: float, outlines: Floats, stretches: Floats
) -> None:
    count, lens = outlines.shape[1], (pixels.focal, pixels.centre_x, pixels.centre_y)
    places, distances = np.empty((4, count), np.float32), np.empty(count, np.float32)
    sums = np.empty(_PADDED_CUES, np.float32)
    for index in range(len(poses)):
        outline, pose, length = outlines[index], poses[index], _scale(poses[index], 2)
        cues, radius = np.zeros((count, _PADDED_CUES), np.float32), 0.0
        for point in range(count):
            u, v, du, dv = _in_image(lens, outline, point)
            places[0, point], places[1, point], places[2, point], places[3, point] = u, v, du, dv
            along = 0.0
            x, y = outline[point, 0] - pose[0, 3], outline[point, 1] - pose[1, 3]
            radius += math.sqrt(x * x + y * y)
            for i in range(3):
                along += outline[point, 3 + i] * pose[i, 2] / length
            cues[point, IS_END], cues[point, IS_TIP] = abs(along), along
        _picture_cues(pixels, len(mask) > 0, outline, places, cues)
        _depth_cues(pixels, girth * _scale(pose, 0), outline, places, cues)

        for point in range(len(mask)):
            at = _nearest(places, np.float32(mask[point, 0]), np.float32(mask[point, 1]), distances)
            # The mask's points are the centres of its outermost pixels.
            beyond = 0.5 + (mask[point, 0] - places[0, at]) * places[2, at]
            beyond += (mask[point, 1] - places[1, at]) * places[3, at]
            cues[at, MASK_BEYOND] += _squashed(max(beyond / pixels.mask_deviation, 0) ** 2 / 8)

        reach = max(STRETCH_REACH * radius / count * pixels.focal / pose[2, 3], 2.0) ** 2
        for stretch in range(STRETCHES):
            middle, total = stretch * (count // STRETCHES), np.float32(0)
            _nearest(places, places[0, middle], places[1, middle], distances)
            sums[:] = 0
            for point in range(count):
                if distances[point] < reach:
                    alike = places[2, point] * places[2, middle]
                    alike += places[3, point] * places[3, middle]
                    weight = np.float32(max(alike, 0) * (1 - distances[point] / reach))
                    total += weight
                    for cue in range(len(sums)):
                        sums[cue] += weight * cues[point, cue]
            for cue in range(STRETCH_CUES):
                stretches[index, stretch, cue] = sums[cue] / max(total, np.float32(1e-6))


@compiled
def _nearest(places: Floats, x: np.float32, y: np.float32, squares: Floats) -> int:
    """The index of the nearest place. It fills `squares` with their squared distances."""
    nearest = np.int64(1) << 62
    for point in range(len(squares)):
        across, down = places[0, point] - x, places[1, point] - y
        square = squares[point] = np.float32(across * across + down * down)
        # A positive number's bits rise with it, and integers compare in vector instructions.
        nearest = min(nearest, np.int64(np.float32(square).view(np.uint32)) << 16 | point)
    return int(nearest & 0xFFFF)


@compiled
def _picture_cues(
    pixels: Pixels, has_mask: bool, outline: Floats, places: Floats, cues: Floats
) -> None:
    brightness, gradients, colour_odds = pixels.brightness, pixels.gradients, pixels.colour_odds
    for point in range(len(outline)):
        if outline[point, HIDDEN] > 0:
            cues[point, IS_HIDDEN] = 1
            continue
        u, v, du, dv = places[0, point], places[1, point], places[2, point], places[3, point]
        agreement = 0.0
        for shift in (-0.7, 0.7):
            row, column = _clamped(brightness, u + du * shift, v + dv * shift)
            a, b = gradients[row, column, 0], gradients[row, column, 1]
            agreement = max(agreement, (a * du + b * dv) ** 2 / (a * a + b * b + NOISE_EDGE**2))
        inner = _between(brightness, u + (ACROSS[0] - 0.75) * du, v + (ACROSS[0] - 0.75) * dv)
        for place in range(len(ACROSS)):
            x, y = u + ACROSS[place] * du, v + ACROSS[place] * dv
            outer = _between(brightness, x + 0.75 * du, y + 0.75 * dv)
            cues[point, BY_PLACE + 2 * place] = _squashed(abs(outer - inner) / 1.5)
            cues[point, BY_PLACE + 2 * place + 1] = _read(colour_odds, x, y) / 2
            inner = outer
        offset, off_mask = outline[point, OFFSET], outline[point, MASK_DISTANCE]
        cues[point, EDGE_STRENGTH] = 2 * _squashed(outline[point, EDGE]) - 1
        cues[point, EDGE_AGREEMENT] = agreement * agreement - 0.5
        cues[point, COLOUR_CHANGE] = outline[point, CONTRAST]
        cues[point, ENDS_OUTSIDE if offset > 0 else ENDS_INSIDE] = _squashed(offset * offset / 3)
        if has_mask:
            off = (off_mask / pixels.mask_deviation) ** 2
            cues[point, OFF_MASK if off_mask > 0 else IN_MASK] = _squashed(off / 4)


@compiled
def _depth_cues(
    pixels: Pixels, girth: float, outline: Floats, places: Floats, cues: Floats
) -> None:
    depth, deviation = pixels.depth, pixels.depth_deviation
    for point in range(len(outline)):
        if outline[point, HIDDEN] > 0:
            continue
        u, v, du, dv = places[0, point], places[1, point], places[2, point], places[3, point]
        near, far = outline[point, NEAR], outline[point, FAR]
        rim, edge = _read(depth, u - INSIDE * du, v - INSIDE * dv), _read(depth, u, v)
        cues[point, RIM_UNSEEN], cues[point, EDGE_UNSEEN] = rim == 0, edge == 0
        cues[point, EDGE_SEEN_THROUGH] = _squashed(max(edge - near, 0) / (far - near + deviation))
        cues[point, RIM_SEEN_THROUGH] = _squashed(max(rim - far, 0) / (TOLERANCE * deviation))
        for ring in range(len(RINGS)):
            reading, cue = (
                _read(depth, u + RINGS[ring] * du, v + RINGS[ring] * dv),
                BY_RING + 4 * ring,
            )
            if reading > 0:
                step = (reading - (rim if rim > 0 else near)) / deviation
                cues[point, cue] = 1
                cues[point, cue + 1] = _squashed((reading - near) / (2 * TOLERANCE * deviation))
                cues[point, cue + 2] = _squashed(2 * (reading - outline[point, 2]) / girth)
                cues[point, cue + 3] = 1 / (1 + step * step / 2)


@compiled
def _compare_surfaces(
    pixels: Pixels, has_mask: bool, poses: Floats, girth: float, surfaces: Floats, facets: Floats
) -> None:
    count, lens = surfaces.shape[1], (pixels.focal, pixels.centre_x, pixels.centre_y)
    places, distances = np.empty((2, count), np.float32), np.empty(FACETS, np.float32)
    for index in range(len(poses)):
        surface, counts = surfaces[index], np.zeros(FACETS, np.float32)
        for point in range(count):
            places[0, point], places[1, point], _, _ = _in_image(lens, surface, point)
        for point in range(count):
            # A view's first points are spread evenly, so each is the middle of a facet.
            facet = _nearest(places, places[0, point], places[1, point], distances)
            counts[facet] += 1
            cues = facets[index, facet]
            x, y, z = surface[point, 0], surface[point, 1], surface[point, 2]
            facing = x * surface[point, 3] + y * surface[point, 4] + z * surface[point, 5]
            facing = min(max(-facing / math.sqrt(x * x + y * y + z * z), 0.0), 1.0)
            is_outside = surface[point, MASK_DISTANCE] > (0 if pixels.has_mask else -1e9)
            metres = surface[point, RESIDUAL] * max(facing, LEAST_FACING)
            off = metres / pixels.depth_deviation
            cues[FACING] += facing
            cues[OUTSIDE_MASK] += has_mask and is_outside
            if math.isnan(off):
                cues[UNSEEN] += 1
            elif off < -TOLERANCE and is_outside:
                cues[COVERED] += 1
            else:
                inner = min(surface[point, MARGIN] * pixels.focal / (INSIDE * z), 1.0) ** 2
                weight = inner * max(facing, LEAST_FACING)
                cues[MEASURED] += weight
                cues[IN_FRONT] += weight * (off < -TOLERANCE)
                cues[SEEN_THROUGH] += weight * (off > TOLERANCE)
                cues[ABS_RESIDUAL] += weight * _squashed(off * off)
                cues[SIGNED_RESIDUAL] += weight * _squashed(off)
                cues[RESIDUAL_IN_GIRTHS] += weight * _squashed(10 * abs(metres) / girth)
        for facet in range(FACETS):
            for cue in range(FACET_CUES):
                facets[index, facet, cue] /= max(counts[facet], 1)


@compiled
def _describe_views(
    pixels: Pixels,
    up: Floats,
    girth: float,
    length: float,
    corners: Floats,
    poses: Floats,
    outlines: Floats,
    context: Floats,
) -> None:
    lens = pixels.focal, pixels.centre_x, pixels.centre_y
    for index in range(len(poses)):
        pose, outline = poses[index], outlines[index]
        wide, long = girth * _scale(pose, 0), length * _scale(pose, 2)
        end_on = 0.0
        for i in range(3):
            end_on += pose[i, 2] * pose[i, 3] / _scale(pose, 2) / _scale(pose, 3)
        context[index, PIXEL_IN_GIRTHS] = _squashed(15 * pose[2, 3] / pixels.focal / wide)
        context[index, NOISE_IN_GIRTHS] = _squashed(10 * pixels.depth_deviation / wide)
        context[index, SLENDERNESS] = _squashed(long / wide)
        context[index, END_ON], context[index, HEAD_UP] = abs(end_on), end_on

        # Seen from above, a nut has a washer's outline. But the washer would lie on nothing.
        underside = np.inf
        for corner in range(len(corners)):
            height = 0.0
            for i in range(3):
                turned = pose[i, 0] * corners[corner, 0] + pose[i, 1] * corners[corner, 1]
                height += up[i] * (turned + pose[i, 2] * corners[corner, 2] + pose[i, 3])
            underside = min(underside, height)
        for point in range(len(outline)):
            x, y, du, dv = _in_image(lens, outline, point)
            u, v = x + RINGS[1] * du, y + RINGS[1] * dv
            reading = _read(pixels.depth, u, v)
            if reading > 0:
                slope = up[0] * (u - pixels.centre_x) + up[1] * (v - pixels.centre_y)
                gap = (
                    underside - reading * (slope / pixels.focal + up[2])
                ) / pixels.depth_deviation
                context[index, GAP_BELOW] += _squashed(max(gap, 0.0) / 3) / len(outline)
                context[index, SUPPORT] += (gap < TOLERANCE) / len(outline)
        context[index, SUPPORT] = _squashed(
            20 * context[index, SUPPORT]
        )  # a little is enough to lean on
