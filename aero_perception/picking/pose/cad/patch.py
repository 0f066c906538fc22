"""What the camera shows around one detection, as an ideal pinhole camera would see it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Integers
from aero_perception.core.jit import njit
from aero_perception.core.masks import MASK_SIDE
from aero_perception.fitting.pixels import (
    BRIGHTENED,
    PatchMap,
    Pixels,
    line_of_sight,
    smooth_depth,
    strongest_gradients,
)
from aero_perception.picking.pose.cad.detector_prior import DetectorPrior
from aero_perception.picking.scene.workspace import WorkPlane, Workspace
from aero_perception.shapes.views import DIRECTIONS

# Pixels along a box's longer side, and its shorter. A larger box is sampled more coarsely.
LONGEST_SIDE, SHORTER_SIDE = 150, 90
MARGIN_SHARE, MARGIN_PIXELS = 0.15, 10
MASK_POINTS = 64
MIN_DEPTH_PIXELS = 8
# As shares of the distance: on metal, depth is off by so much over whole faces, however little
# noise the floor has, and by so much more on a vertical flank.
METAL_BIAS, METAL_RAMP = 0.0012, 0.004
SLOPE_NOISE = 2.0  # times a smooth floor's: a part is curved, and its depth is a little misplaced
# A network places an outline to within a pixel or so, and to a part of a cell of its mask.
MASK_PIXELS, MASK_CELLS = 1.0, 0.4
UNSURE_CELLS = 0.7  # more at a score of 0
BOX_CELLS, REGION_CELLS = 1.2, 0.8  # these are less exact
COLOUR_BINS, RARE_COLOUR = 10, 0.004  # a channel, and the share of pixels that proves little
# A view is tried if its width in every direction is the detection's, to within a share of that
# width, plus a share of the detection's length for the steps between views, plus some pixels.
WIDTH_SHARE, BOX_SHARE, LENGTH_SHARE, WIDTH_PIXELS = 0.16, 0.25, 0.07, 3.0
ACROSS_END = (-4, -3, 3, 4, 5)  # pixels outside a mask's end, past the blur of depth
ANGLES = np.arange(DIRECTIONS // 2) * 2 * math.pi / DIRECTIONS


@dataclass(frozen=True)
class Patch:
    pixels: Pixels
    distance: float  # to the part's surface along the line of sight
    sight: Floats  # (3, 3) whose columns are right, down and the line of sight
    # (K, 3): the index of a direction across the line of sight, and the least and the most that
    # the detection reaches along it, as tangents.
    spans: Floats
    open_ends: Flags  # (K, 2): at which of those the part may go on, hidden or left off the region
    mask_outline: Floats  # (K, 2) pixels; none for a box
    prior: DetectorPrior
    up: Floats
    on_plane: bool

    @cached_property
    def reaches(self) -> Floats:
        """The spans in metres."""
        return self.spans * (1, self.distance, self.distance)

    @cached_property
    def slack(self) -> Floats:
        """For each span, by how much a view of a part may be wider or narrower."""
        widths = self.reaches[:, 2] - self.reaches[:, 1]
        share = WIDTH_SHARE if self.pixels.has_mask else BOX_SHARE
        return share * widths + LENGTH_SHARE * widths.max() + WIDTH_PIXELS * self.pixel_size

    @cached_property
    def pixel_size(self) -> float:
        """Metres across a pixel, at the part."""
        return self.distance * self.sight[2, 2] / self.pixels.focal

    def project(self, points: Floats) -> Floats:
        pixels = self.pixels
        return points[..., :2] / points[..., 2:3] * pixels.focal + (
            pixels.centre_x,
            pixels.centre_y,
        )

    def depth_at(self, points: Floats) -> Floats:
        """The readings in the directions of (..., 3) points; 0 where there is none."""
        return _depth_at(self.pixels, points.reshape(-1, 3).copy()).reshape(points.shape[:-1])


@njit(cache=True, error_model="numpy")
def _depth_at(pixels: Pixels, points: Floats) -> Floats:
    readings, (rows, columns) = np.empty(len(points), np.float32), pixels.depth.shape
    for point in range(len(points)):
        scale = pixels.focal / points[point, 2]
        x = int(points[point, 0] * scale + pixels.centre_x + 0.5)
        y = int(points[point, 1] * scale + pixels.centre_y + 0.5)
        readings[point] = pixels.depth[min(max(y, 0), rows - 1), min(max(x, 0), columns - 1)]
    return readings


def cut_patch(
    space: Workspace, xyxy: Floats, mask: Floats | None, prior: DetectorPrior
) -> Patch | None:
    """Cuts the patch around a box, or None without depth there. `mask` spans the box."""
    camera = space.camera
    x0, y0, x1, y1 = xyxy.tolist()
    step = max(1.0, max(x1 - x0, y1 - y0) / LONGEST_SIDE, min(x1 - x0, y1 - y0) / SHORTER_SIDE)
    margin = MARGIN_SHARE * max(x1 - x0, y1 - y0) + MARGIN_PIXELS * step
    left, top = math.floor(x0 - margin) + 0.5, math.floor(y0 - margin) + 0.5
    rays = camera.rays(np.array([[left, top], [x1 + margin, y1 + margin], [x0, y0], [x1, y1]]))
    (near_x, near_y, _), (far_x, far_y, _) = rays[:2].tolist()
    focal = (x1 + margin - left) / (far_x - near_x) / step
    centre = -rays[0, :2] * focal
    sides = (math.ceil(focal * each) for each in (far_x - near_x, far_y - near_y))
    source = PatchMap(camera, focal, centre, [min(max(e, 8), 4 * LONGEST_SIDE) for e in sides])

    chances = np.ones((2, 2), np.float32) if mask is None else np.asarray(mask, np.float32)
    inside = source.in_mask(chances, xyxy)
    contours, _ = cv2.findContours(inside, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    if not contours:
        return None
    largest = max(map(len, contours))
    outline = np.concatenate([each for each in contours if 4 * len(each) >= largest])[:, 0]
    column, row, width, height = cv2.boundingRect(inside)
    around = np.s_[max(row - 1, 0) : row + height + 1, max(column - 1, 0) : column + width + 1]
    within = cv2.distanceTransform(inside[around], cv2.DIST_L2, 3)
    mask_distance = cv2.distanceTransform(1 - inside, cv2.DIST_L2, 3)
    mask_distance[around] += np.subtract(inside[around], within)
    mask_distance = cv2.blur(mask_distance, (3, 3)) - np.float32(0.5)

    sight = line_of_sight(rays[2] + rays[3])
    depth, noise = np.zeros(inside.shape, np.float32), 0.0
    if isinstance(space.surface, WorkPlane):
        up = space.surface.up
        distance = space.surface.distance * up[2] / (sight[:, 2] @ up)
    else:
        raw = source.resampled(space.surface, cv2.INTER_NEAREST)
        known = raw[around][within > (0 if mask is not None else within.max() / 2)]
        known = known[known > 0]
        if len(known) < MIN_DEPTH_PIXELS:
            return None
        rank = len(known) // (2 if mask is not None else 4)  # much of a box is background
        z = float(np.partition(known, rank)[rank])
        distance, noise = z / sight[2, 2], space.measured_noise(z)
        smooth_depth(raw, 3 * space.depth_noise + 3 * noise + METAL_BIAS * z, depth)
    if not 0 < distance < math.inf:
        return None

    image = source.resampled(space.image, cv2.INTER_LINEAR, step)
    image = cv2.GaussianBlur(cv2.LUT(image, BRIGHTENED), (3, 3), 0.7)
    colour_odds, brightness = _colours(image, mask_distance)
    cells = BOX_CELLS if mask is None else MASK_CELLS + UNSURE_CELLS * (1 - prior.score)
    if prior.is_region:
        cells = REGION_CELLS
    gradients = np.zeros((*depth.shape, 2), np.float32)
    per_usual = np.float32(1 / max(strongest_gradients(image, mask_distance, gradients), 1.0))
    gradients *= per_usual
    brightness *= per_usual
    pixels = Pixels(
        depth,
        gradients,
        brightness,
        colour_odds,
        mask_distance,
        float(focal),
        float(centre[0]),
        float(centre[1]),
        math.hypot(SLOPE_NOISE * noise, METAL_BIAS * distance),
        METAL_RAMP * distance,
        math.hypot(MASK_PIXELS, cells * max(x1 - x0, y1 - y0) / step / MASK_SIDE),
        mask is not None,
    )
    if mask is None:
        (left, top), (right, bottom) = rays[2:, :2]
        x, y = (left + right) / 2, (top + bottom) / 2
        middles = np.array([[left, y], [right, y], [x, top], [x, bottom]])
        spans, _ = _spans(middles, sight, np.array([0, DIRECTIONS // 4]), 0.0)
        outline = outline[:0]
    else:
        spans, ends = _spans((outline - centre) / focal, sight, np.arange(len(ANGLES)), 0.5 / focal)
    is_open = np.zeros((len(spans), 2), bool)
    if mask is not None and prior.is_region:
        is_open = _may_go_on(depth, outline[ends], 3 * pixels.depth_deviation)
    some = outline[:: len(outline) // MASK_POINTS + 1].astype(float)
    return Patch(pixels, distance, sight, spans, is_open, some, prior, space.up, space.on_plane)


@njit(cache=True)
def _may_go_on(depth: Floats, ends: Integers, least_drop: float) -> Flags:
    """For the (K, 2, 2) pixels at which a mask ends: whether depth does not fall away there."""
    is_open, (rows, columns) = np.empty((len(ends), 2), np.bool_), depth.shape
    for span in range(len(ends)):
        for end in range(2):
            inside = outside = 0.0
            for step in ACROSS_END:
                x = round(ends[span, end, 0] + (2 * end - 1) * step * math.cos(ANGLES[span]))
                y = round(ends[span, end, 1] + (2 * end - 1) * step * math.sin(ANGLES[span]))
                reading = depth[min(max(y, 0), rows - 1), min(max(x, 0), columns - 1)]
                if step < 0:
                    inside = max(inside, reading)
                else:
                    outside = max(outside, reading)
            is_open[span, end] = 0 < outside < inside + least_drop
    return is_open


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _spans(
    slopes: Floats, sight: Floats, directions: Integers, padding: float
) -> tuple[Floats, Integers]:
    """The spans that `Patch.spans` describes, and the (K, 2) rows of `slopes` that give them."""
    spans, ends = np.empty((len(directions), 3)), np.zeros((len(directions), 2), np.int64)
    rotated = np.empty((3, len(slopes)))
    for point in range(len(slopes)):
        for i in range(3):
            rotated[i, point] = (
                slopes[point, 0] * sight[0, i] + slopes[point, 1] * sight[1, i] + sight[2, i]
            )
        for i in range(2):
            rotated[i, point] /= rotated[2, point]
    for span, direction in enumerate(directions):
        cosine, sine = math.cos(ANGLES[direction]), math.sin(ANGLES[direction])
        low, high, lowest, highest = 1e9, -1e9, 0, 0
        for point in range(len(slopes)):
            along = rotated[0, point] * cosine + rotated[1, point] * sine
            if along < low:
                low, lowest = along, point
            if along > high:
                high, highest = along, point
        spans[span, 0], spans[span, 1], spans[span, 2] = direction, low - padding, high + padding
        ends[span, 0], ends[span, 1] = lowest, highest
    return spans, ends


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _colours(image: Floats, mask_distance: Floats) -> tuple[Floats, Floats]:
    """Each pixel's colour odds, by histograms inside the mask and around it, and its brightness."""
    values, distances = image.ravel(), mask_distance.ravel()
    odds, brightness = np.empty_like(distances), np.empty_like(distances)
    colours, per_level = np.empty(len(odds), np.uint32), np.float32(COLOUR_BINS / 261)
    for at in range(len(odds)):
        colour, brightest = 0, np.float32(0)
        for channel in range(3):
            value = values[3 * at + channel]
            colour = colour * COLOUR_BINS + np.int32(value * per_level).item()
            brightest = max(brightest, value)
        colours[at], brightness[at] = colour, brightest
    inside, around = np.zeros(COLOUR_BINS**3, np.int32), np.zeros(COLOUR_BINS**3, np.int32)
    inside_count = around_count = 1
    for at in range(len(odds)):
        if distances[at] < -1:
            inside[colours[at]], inside_count = inside[colours[at]] + 1, inside_count + 1
        elif 1.5 < distances[at] < MARGIN_PIXELS:
            around[colours[at]], around_count = around[colours[at]] + 1, around_count + 1
    by_colour = np.empty(COLOUR_BINS**3, np.float32)
    for colour in range(len(by_colour)):
        own, other = inside[colour] / inside_count, around[colour] / around_count
        by_colour[colour] = (own - other) / (own + other + RARE_COLOUR)
    for at in range(len(odds)):
        odds[at] = by_colour[colours[at]]
    return odds.reshape(mask_distance.shape), brightness.reshape(mask_distance.shape)
