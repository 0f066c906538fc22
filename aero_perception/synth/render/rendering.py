"""Spends few samples well: many on metal and edges, few on smooth matt surfaces, none on texture.

The tracer sees only a blurred copy of the floor's picture. The sharp picture is multiplied in
after denoising, so the floor's light can be smoothed hard without losing its grain. A point lamp's
direct light is kept out of the smoothing likewise, so that its shadows stay hard.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Flags, Floats
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.denoising import denoise, without_caustics
from aero_perception.synth.render.lighting import Lighting
from aero_perception.synth.render.mirror_images import add_mirror_images
from aero_perception.synth.render.surfaces import FLOOR, Surfaces, find_surfaces
from aero_perception.synth.render.tracing import Floor, LitStage, Stage

BLURRED_FLOOR_SIZE = 64
COARSE_BINNING = 4
COARSE_SAMPLES = 9
DETAIL_BUDGET = 1.0  # samples for each pixel of the frame, all spent where the detail is
DETAIL_SAMPLES = (3, 16)
DETAIL_MARGIN = 2  # pixels around metal and edges
STRIP_HEIGHT = 8
BOUNCES = 3  # metal, metal, floor: what lights the root of a thread
BOUNCE_BUDGET = 1.2  # a heap that fills over 40% of the frame gets one bounce fewer
MIRROR_ROUGHNESS = 0.1  # a wall that is smoother than this shows images of the parts
ON_FLOOR = 3e-4  # metres; a bin's moulded floor lies within this of the bench

Window = tuple[int, int, int, int]  # x, y, width, height


def _stratifiable(samples: float) -> int:
    side = max(1, int(np.sqrt(samples)))
    return side * max(1, int(samples / side))


def edges(levels: Floats, step: float, normals: Floats) -> Flags:
    """Where `levels` jump by more than `step`, or the surface creases."""
    kernel = np.ones((3, 3), np.uint8)
    outline = cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, kernel)
    crease = cv2.morphologyEx(normals, cv2.MORPH_GRADIENT, kernel)
    return (outline > step) | (cv2.transform(crease, np.ones((1, 3))) > 0.5)


def _strips(detail: Flags) -> Iterator[Window]:
    """Windows over the detail. Each costs a call, so gaps are closed."""
    for y in range(0, len(detail), STRIP_HEIGHT):
        rows = detail[y : y + STRIP_HEIGHT]
        columns = np.flatnonzero(rows.any(axis=0))
        for run in np.split(columns, np.flatnonzero(np.diff(columns) > 6) + 1):
            if len(run):
                yield int(run[0]), y, int(run[-1] - run[0]) + 1, len(rows)


def _trace_adaptively(
    rng: Generator,
    lit: LitStage,
    camera: Camera,
    detail: Flags,
    quality: float,
    direct: Floats | None,
) -> tuple[Floats, int]:
    """The noisy picture, and the samples that each pixel of the detail got.

    `direct` is the part of the light outside the detail that is known pixel by pixel.
    """
    strips = list(_strips(detail))
    share = max(1, sum(w * h for _, _, w, h in strips)) / detail.size
    samples = _stratifiable(np.clip(DETAIL_BUDGET / share, *DETAIL_SAMPLES) * quality)
    bounces = BOUNCES - (share * BOUNCES > BOUNCE_BUDGET * quality)

    def trace(picture: Floats, camera: Camera, windows: list[Window], samples: int) -> None:
        for x, y, w, h in windows:
            window, seed = camera.window(x, y, w, h), int(rng.integers(1 << 20))
            picture[y : y + h, x : x + w] = lit.radiance(window, samples, bounces, seed)

    binned = camera.binned(COARSE_BINNING)
    coarse = np.zeros((*binned.size_wh[::-1], 3), np.float32)
    near_matt = cv2.dilate((~detail).astype(np.uint8), np.ones((2 * COARSE_BINNING + 1,) * 2))
    needed = near_matt[::COARSE_BINNING, ::COARSE_BINNING] > 0
    trace(coarse, binned, list(_strips(needed)), _stratifiable(COARSE_SAMPLES * quality))
    width, height = camera.size_wh
    if direct is not None:
        padding = ((0, -height % COARSE_BINNING), (0, -width % COARSE_BINNING), (0, 0))
        padded = np.pad(direct, padding, "edge")
        coarse -= cv2.resize(padded, binned.size_wh, interpolation=cv2.INTER_AREA)
        coarse = np.where(needed[..., None], coarse, np.float32(1e3)).clip(0)
        coarse = np.minimum(coarse, 1.5 * cv2.medianBlur(coarse, 3)) * needed[..., None]
    picture = cv2.resize(coarse, None, fx=COARSE_BINNING, fy=COARSE_BINNING)[:height, :width].copy()
    if direct is not None:
        picture += direct
    trace(picture, camera, strips, samples)
    return np.nan_to_num(picture, posinf=0), samples


def _floor_colours(floor: Floor, points: Floats) -> Floats:
    pixels = (points / np.float32(floor.side) + 0.5) * len(floor.colours) - 0.5
    x, y = cv2.split(pixels)
    return cv2.remap(floor.colours, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def render(
    rng: Generator, stage: Stage, floor: Floor, lighting: Lighting, camera: Camera, quality: float
) -> tuple[Floats, Surfaces]:
    """The linear RGB radiance that reaches the camera, and what each pixel shows."""
    small = cv2.resize(floor.colours, (BLURRED_FLOOR_SIZE,) * 2, interpolation=cv2.INTER_AREA)
    blurred = replace(floor, colours=small, glow=lighting.glow)
    lamps = [] if lighting.lamp is None else [lighting.lamp]
    lit = stage.lit(blurred, lighting.room, lamps, soft_room=bool(lamps))
    surfaces = find_surfaces(stage, camera)

    def where(flags: list[bool]) -> Flags:
        # The two at the end are what the negative indices SKY and FLOOR find.
        return np.array([*flags, False, False])[surfaces.pieces]

    things = where([bool(piece.part.hulls) for piece in stage.pieces])
    heights = camera.pose[2, 3] * (1 - surfaces.depth / surfaces.floor_depth)
    on_floor = ~things & (heights < ON_FLOOR)
    glossy = where([piece.finish.roughness < MIRROR_ROUGHNESS for piece in stage.pieces])
    sharp = things | edges(surfaces.pieces.astype(np.float32), 0, surfaces.normals)
    margin = np.ones((2 * DETAIL_MARGIN + 1,) * 2, np.uint8)
    detail = cv2.dilate(sharp.astype(np.uint8), margin) > 0

    # What the tracer saw of the floor: the blurred bench, or the plain colour of a bin.
    plain = np.array(
        [*(p.finish.colours.mean(axis=(0, 1)) for p in stage.pieces), *np.ones((2, 3))]
    )
    traced_colours = np.where(on_floor[..., None], plain[surfaces.pieces], 1).astype(np.float32)
    bench = (surfaces.pieces == FLOOR)[..., None]
    traced_colours = np.where(bench, _floor_colours(blurred, surfaces.floor_points), traced_colours)
    true_colours = _floor_colours(floor, surfaces.floor_points)
    true_colours[~on_floor] = 1

    direct = None
    if lighting.lamp is not None:
        direct = np.nan_to_num(stage.lit(blurred, None, lamps).direct_radiance(camera), posinf=0)
    exact = None if lighting.lamp is None or lighting.lamp.ring_radius else direct
    noisy, samples = _trace_adaptively(rng, lit, camera, detail, quality, exact)
    if direct is not None:
        noisy = without_caustics(noisy, direct)
    light = denoise(
        noisy / traced_colours,
        surfaces.normals,
        ~sharp,
        samples,
        None if exact is None else exact / traced_colours,
    )
    # A pixel on an outline is part floor and part piece, and takes some of each.
    grain = cv2.GaussianBlur(true_colours / traced_colours, (3, 3), 0.45)
    light *= traced_colours * grain
    low = things | on_floor
    return add_mirror_images(rng, light, camera, surfaces, glossy & ~low, low), surfaces
