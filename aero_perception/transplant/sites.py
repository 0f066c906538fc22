"""Finds plausible places: those whose surroundings resemble the ones that a defect came from."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.core.boxes import intersections
from aero_perception.core.resizing import resize
from aero_perception.data.outlines import filled_outline
from aero_perception.transplant.grafting import rim_of
from aero_perception.transplant.library import Defect, pixels_of
from aero_perception.transplant.placement import Placement

CANDIDATES, PROBES = 900, 80
SCALES = (0.7, 1.35)  # of the size that the defect had, measured against its picture
BLUR_SHARE = 0.003  # of the picture's diagonal
EDGE_CLASS_SHARE = 0.8
WORKING_DIAGONAL = 560
BORDER_LEVEL = 10  # rows and columns no brighter than this are a black frame around the picture
VOID_LEVEL, VOID_SHARE = 35, 0.4  # a surface is brighter than this, and than this of the brightest
# Contrasts are differences of the brightness's logarithm: 0.4 is one and a half times as bright.
EVEN_CONTRAST, EDGE_STEP = 0.3, 0.035
MIN_CORRELATION, MIN_EDGE_CORRELATION = 0.8, 0.5  # of the brightness, and of its steepness
MAX_DIMMING = 0.35  # against its picture's brightest; parts are lit, and casings less so


class Terrain:
    """An image's brightness, its edges, and how much of it is picture."""

    def __init__(self, pixels: Image) -> None:
        grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
        left, top, width, height = cv2.boundingRect((grey > BORDER_LEVEL).astype(np.uint8))
        self.size_wh, self.diagonal = (grey.shape[1], grey.shape[0]), np.hypot(width, height)
        shrink = max(1.0, self.diagonal / WORKING_DIAGONAL)
        blur = max(1.0, BLUR_SHARE * self.diagonal / shrink)
        inset = 3 * blur * shrink * np.array([1, 1, -1, -1])
        grey = resize(grey, (math.ceil(grey.shape[1] / shrink), math.ceil(grey.shape[0] / shrink)))
        self.xyxy = np.array([left, top, left + width, top + height]) + inset
        smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), blur)
        self.light = np.log(smooth + 10)
        brightest = np.percentile(smooth[::4, ::4], 95)
        self.brightest = float(np.log(brightest + 10))
        self.void = float(np.log(max(VOID_LEVEL, VOID_SHARE * brightest) + 10))
        along_x, along_y = (
            cv2.Sobel(self.light, -1, *axis, scale=blur / 8) for axis in ((1, 0), (0, 1))
        )
        self.angles = np.arctan2(along_y, along_x)  # from dark to bright
        self.steepness = np.hypot(along_x, along_y)
        slopes = ((each * 1000).astype(np.int16) for each in (along_x, along_y))
        edges = cv2.Canny(*slopes, 500 * EDGE_STEP, 1000 * EDGE_STEP, L2gradient=True)  # type: ignore[call-overload]
        self.spacing = shrink  # of the edge points, in the image's pixels
        points = (np.argwhere(edges)[:, ::-1] + 0.5) * self.size_wh / grey.shape[::-1]
        self.edges = points[self.contains(points)]

    def contains(self, points: Floats) -> Flags:
        (left, top, right, bottom), x, y = self.xyxy, points[..., 0], points[..., 1]
        return (left <= x) & (x < right) & (top <= y) & (y < bottom)

    def read(self, values: Floats, points: Floats) -> Floats:
        """Samples a map of the whole image, which may have any resolution."""
        height, width = values.shape
        columns = (points[..., 0] * (width / self.size_wh[0])).astype(int).clip(0, width - 1)
        rows = (points[..., 1] * (height / self.size_wh[1])).astype(int).clip(0, height - 1)
        return values[rows, columns]


@dataclass(frozen=True)
class Surroundings:
    """A defect's old surroundings. Points are measured from its centre."""

    diagonal: float
    body: Floats  # points inside it
    ring: Floats  # points around it
    light: Floats  # at the ring's points, measured from the picture's brightest
    steepness: Floats
    edges: Floats  # points of the edges that run through the ring; none for a surface defect
    angles: Floats


@lru_cache(4096)
def surroundings_of(defect: Defect) -> Surroundings:
    terrain, rng = Terrain(pixels_of(defect.sample)), np.random.default_rng(0)
    mask = filled_outline(defect.polygons, terrain.size_wh)
    distances = cv2.distanceTransform(1 - mask, cv2.DIST_L2, 3)
    rim = rim_of(Placement(defect, 0, 0, 0, 1))
    in_ring = (distances > 0.7 * rim) & (distances < 2.2 * rim)
    ring, body = (np.argwhere(each)[:, ::-1] + 0.5 for each in (in_ring, mask))
    ring = rng.permutation(ring[terrain.contains(ring)])[:PROBES]
    body = np.vstack([defect.centre, rng.permutation(body)[:PROBES]])
    light = terrain.read(terrain.light, ring) - terrain.brightest
    edges = terrain.edges[terrain.read(in_ring, terrain.edges)]
    if (
        len(edges) * terrain.spacing < rim
    ):  # a glint or a speck, and nothing that runs through the ring
        edges = edges[:0]
    steepness, angles = terrain.read(terrain.steepness, ring), terrain.read(terrain.angles, edges)
    body, ring, edges = (points - defect.centre for points in (body, ring, edges))
    return Surroundings(terrain.diagonal, body, ring, light, steepness, edges, angles)


def placeable(defects: list[Defect]) -> list[Defect]:
    """Those of one class's defects that can be placed.

    In a class that lies on edges, a defect whose own edge was not found would land in the open.
    """
    on_edges = [defect for defect in defects if len(surroundings_of(defect).edges)]
    return on_edges if len(on_edges) >= EDGE_CLASS_SHARE * len(defects) else defects


def find_place(
    defect: Defect, terrain: Terrain, taken_xyxy: Floats, rng: np.random.Generator
) -> Placement | None:
    """A plausible placement of the defect, or None if this image has none."""
    home = surroundings_of(defect)
    on_edge = len(home.edges) > 0
    if len(home.ring) < PROBES // 4 or not terrain.diagonal or (on_edge and not len(terrain.edges)):
        return None
    scale = terrain.diagonal / home.diagonal * float(np.exp(rng.uniform(*np.log(SCALES))))
    # As complex numbers, a product turns and scales.
    if on_edge:  # a point of its old edge goes onto one of a new edge, with the bright sides alike
        old = rng.integers(len(home.edges), size=CANDIDATES)
        new = rng.choice(terrain.edges, CANDIDATES)
        turns = scale * np.exp(1j * (terrain.read(terrain.angles, new) - home.angles[old]))
        centres = _complex(new) - turns * _complex(home.edges[old])
    else:
        turns = scale * np.exp(2j * np.pi * rng.random(CANDIDATES))
        centres = _complex(rng.random((CANDIDATES, 2)) * terrain.size_wh)
    ring = _points(centres[:, None] + turns[:, None] * _complex(home.ring))
    inside = terrain.contains(ring).all(axis=1)
    ring, centres, turns = ring[inside], centres[inside], turns[inside]
    light = terrain.read(terrain.light, ring)
    lit = light.mean(axis=1) + light.std(axis=1)
    fits = lit > max(
        terrain.void, terrain.brightest + home.light.mean() + home.light.std() - MAX_DIMMING
    )
    if on_edge:
        merit = _correlations(light, home.light)
        along_edges = _correlations(terrain.read(terrain.steepness, ring), home.steepness)
        fits &= (merit >= MIN_CORRELATION) & (along_edges >= MIN_EDGE_CORRELATION)
        fits &= light.std(axis=1) > home.light.std() / 2
        merit += along_edges
    else:
        body = _points(centres[:, None] + turns[:, None] * _complex(home.body))
        covered = np.hstack([light, terrain.read(terrain.light, body)])
        fits &= (covered.min(axis=1) > terrain.void) & (np.ptp(covered, axis=1) < 2 * EVEN_CONTRAST)
        merit = lit + rng.normal(0, EVEN_CONTRAST / 2, len(lit))

    for row in np.flatnonzero(fits)[np.argsort(-merit[fits])][:30]:
        degrees = float(np.angle(turns[row], deg=True))
        placement = Placement(defect, centres[row].real, centres[row].imag, degrees, scale)
        if is_clear(placement, terrain.size_wh, taken_xyxy):
            return placement
    return None


def is_clear(placement: Placement, size_wh: tuple[int, int], taken_xyxy: Floats) -> bool:
    """Whether it lands in the image, and its blending stays off every other defect's box."""
    if not (outline := placement.outline(size_wh)):
        return False
    points, rim = np.concatenate(outline), rim_of(placement)
    reach = np.concatenate([points.min(axis=0) - rim, points.max(axis=0) + rim])
    return np.ptp(points, axis=0).min() >= 2 and not intersections(reach[None], taken_xyxy).any()


def _correlations(rows: Floats, values: Floats) -> Floats:
    rows, values = rows - rows.mean(axis=1, keepdims=True), values - values.mean()
    return rows @ values / (np.linalg.norm(rows, axis=1) * np.linalg.norm(values) + 1e-9)


def _complex(points: Floats) -> Floats:
    return points[..., 0] + 1j * points[..., 1]


def _points(numbers: Floats) -> Floats:
    return np.stack([numbers.real, numbers.imag], axis=-1)
