"""Spends few samples well: many on metal and edges, few on smooth matt surfaces, none on texture.

The tracer sees only a blurred copy of the floor's picture. The sharp picture is multiplied in
after denoising, so the floor's light can be smoothed hard without losing its grain.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Flags, Floats
from aero_perception.synth.camera import Camera
from aero_perception.synth.denoising import denoise
from aero_perception.synth.surfaces import FLOOR, Surfaces, find_surfaces
from aero_perception.synth.tracing import Floor, LitStage, Stage

BLURRED_FLOOR_SIZE = 64
COARSE_BINNING = 4
COARSE_SAMPLES = 9
DETAIL_BUDGET = 1.0  # samples for each pixel of the frame, all spent where the detail is
DETAIL_SAMPLES = (4, 16)
DETAIL_MARGIN = 3  # pixels; covers what a coarse pixel smears
STRIP_HEIGHT = 8


def _stratifiable(samples: float) -> int:
    side = max(1, int(np.sqrt(samples)))
    return side * (side + 1) if side * (side + 1) <= samples else side * side


def _edges(surfaces: Surfaces) -> Flags:
    kernel = np.ones((3, 3), np.uint8)
    outline = cv2.morphologyEx(surfaces.pieces.astype(np.float32), cv2.MORPH_GRADIENT, kernel)
    crease = cv2.morphologyEx(surfaces.normals, cv2.MORPH_GRADIENT, kernel)
    return (outline > 0) | (cv2.transform(crease, np.ones((1, 3))) > 0.5)


def _strips(detail: Flags) -> Iterator[tuple[int, int, int, int]]:
    """Windows (x, y, width, height) over the detail. Each costs a call, so gaps are closed."""
    for y in range(0, len(detail), STRIP_HEIGHT):
        rows = detail[y : y + STRIP_HEIGHT]
        columns = np.flatnonzero(rows.any(axis=0))
        for run in np.split(columns, np.flatnonzero(np.diff(columns) > 6) + 1):
            if len(run):
                yield int(run[0]), y, int(run[-1] - run[0]) + 1, len(rows)


def _trace_adaptively(
    rng: Generator, lit: LitStage, camera: Camera, detail: Flags, quality: float
) -> tuple[Floats, int]:
    """The noisy picture, and the samples that each pixel of the detail got."""
    width, height = camera.size_wh
    seed = int(rng.integers(1 << 20))
    coarse_samples = _stratifiable(COARSE_SAMPLES * quality)
    coarse = lit.radiance(camera.binned(COARSE_BINNING), coarse_samples, seed)
    picture = cv2.resize(coarse, None, fx=COARSE_BINNING, fy=COARSE_BINNING)[:height, :width].copy()
    strips = list(_strips(detail))
    area = max(1, sum(w * h for _, _, w, h in strips))
    samples = _stratifiable(np.clip(DETAIL_BUDGET * detail.size / area, *DETAIL_SAMPLES) * quality)
    for number, (x, y, w, h) in enumerate(strips, start=1):
        window = camera.window(x, y, w, h)
        picture[y : y + h, x : x + w] = lit.radiance(window, samples, seed + number)
    return np.nan_to_num(picture, posinf=0), samples


def _floor_colours(floor: Floor, points: Floats) -> Floats:
    pixels = (points / np.float32(floor.side) + 0.5) * len(floor.colours) - 0.5
    x, y = cv2.split(pixels)
    return cv2.remap(floor.colours, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def render(
    rng: Generator, stage: Stage, floor: Floor, room: Floats, camera: Camera, quality: float
) -> tuple[Floats, Surfaces]:
    """The linear RGB radiance that reaches the camera, and what each pixel shows."""
    small = cv2.resize(floor.colours, (BLURRED_FLOOR_SIZE,) * 2, interpolation=cv2.INTER_AREA)
    blurred = replace(floor, colours=small)
    lit = stage.lit(blurred, room)
    surfaces = find_surfaces(stage, camera)
    # The two at the end are what the negative indices SKY and FLOOR find.
    shiny = np.array([piece.finish.metal and bool(piece.part.hulls) for piece in stage.pieces])
    shiny = np.append(shiny, [False, False]).astype(bool)[surfaces.pieces]
    edges = _edges(surfaces)
    margin = np.ones((2 * DETAIL_MARGIN - 1,) * 2, np.uint8)
    detail = cv2.dilate((shiny | edges).astype(np.uint8), margin) > 0
    noisy, samples = _trace_adaptively(rng, lit, camera, detail, quality)

    on_floor = (surfaces.pieces == FLOOR)[..., None]
    traced_colours = np.where(
        on_floor, _floor_colours(blurred, surfaces.floor_points), np.float32(1)
    )
    true_colours = np.where(on_floor, _floor_colours(floor, surfaces.floor_points), np.float32(1))
    light = denoise(noisy / traced_colours, surfaces.normals, ~(shiny | edges), samples)
    # A pixel on an outline is part floor and part piece, and takes some of each.
    grain = cv2.GaussianBlur(true_colours / traced_colours, (3, 3), 0.45)
    return light * traced_colours * grain, surfaces
