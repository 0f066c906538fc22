"""What stands under the parts in a robot cell: perforated tables, mats, panels and bins' floors.

These are pictures as in `backgrounds`. Holes are painted, with the light on their edges.
"""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.synth.objects.finishes import random_colour
from aero_perception.synth.random_draws import cloud_noise, log_uniform, one_of, smooth_noise
from aero_perception.synth.render.backgrounds import SIZE, random_surface, tinted, turned


def _tiled(cell: Floats) -> Floats:
    return np.tile(cell, (SIZE // cell.shape[0] + 1, SIZE // cell.shape[1] + 1))[:SIZE, :SIZE]


def _hole(rng: Generator, step: int, radius: float, glint: float) -> Floats:
    """A square of shade around one hole. `glint` is how much brighter its chamfer can be."""
    x, y = np.meshgrid(*(np.arange(step, dtype=np.float32) - step / 2,) * 2)
    distance, angle = np.hypot(x, y), np.arctan2(y, x)
    facing = np.cos(angle - rng.uniform(0, 2 * np.pi))
    chamfer = 1 + glint * np.abs(facing) ** rng.uniform(1, 8) * np.where(facing > 0, 1, 0.3)
    chamfer *= rng.uniform(0.5, 1)
    offset = radius * rng.normal(0, 0.35, 2)
    through = np.clip(radius * 0.9 - np.hypot(x - offset[0], y - offset[1]), 0, 1)
    wall, below = rng.uniform(0.03, 0.5), log_uniform(rng, 0.02, 0.8)
    inside = wall * (1 + 0.6 * facing) * (1 - through) + below * through
    width = max(0.8, radius * rng.uniform(0.04, 0.2))
    shade = 1 + (chamfer - 1) * np.clip(radius + width - distance, 0, 1)
    return (shade + (inside - shade) * np.clip(radius - distance, 0, 1)).astype(np.float32)


def _perforated(rng: Generator, part_length: float) -> Floats:
    """A welding table, a breadboard or a pegboard, with holes about as large as a washer's."""
    radius = float(np.clip(part_length * log_uniform(rng, 0.07, 0.4), 2.5, 34))
    step = int(radius * rng.uniform(3.2, 8))
    grey = log_uniform(rng, 0.015, 0.09) if rng.random() < 0.6 else rng.uniform(0.15, 0.6)
    cell = _hole(rng, step, radius, rng.uniform(0, 1) * min(9, 0.6 / grey))
    if rng.random() < 0.5:
        cell[0] = cell[:, 0] = rng.uniform(1.4, 3.5) if grey < 0.1 else 0.5
    colour = grey * rng.uniform(0.92, 1.08, 3) if rng.random() < 0.85 else random_colour(rng)
    shade = _tiled(cell) * np.exp(rng.uniform(0.03, 0.2) * cloud_noise(rng, SIZE, 6, 0.8))
    return tinted(turned(rng, shade) if rng.random() < 0.4 else shade, colour)


def _ribs(rng: Generator, step: int) -> Floats:
    """The shading of raised ribs that run one way, both ways or in triangles."""
    cell = np.ones((step, step), np.float32)
    last, contrast = step - 1, rng.uniform(0.15, 0.7)
    lines = [(0, 2, last, 2), (2, 0, 2, last), (0, 0, last, last), (0, last, last, 0)]
    width = int(rng.integers(1, 2 + step // 10))
    for x0, y0, x1, y1 in lines[one_of(rng, (np.s_[:1], np.s_[:2], np.s_[2:], np.s_[1:]))]:
        cv2.line(cell, (x0 + 1, y0 + 1), (x1 + 1, y1 + 1), 1 - contrast, width)
        cv2.line(cell, (x0, y0), (x1, y1), 1 + contrast, width)
    return cv2.GaussianBlur(_tiled(cell), (3, 3), 0.7)


def _slotted(rng: Generator) -> Floats:
    """Aluminium profile, or a machine's bed."""
    cell = np.ones((int(rng.integers(30, 120)), 8), np.float32)
    slot = int(len(cell) * rng.uniform(0.12, 0.3))
    cell[:slot], cell[slot], cell[-1] = rng.uniform(0.05, 0.4), 1.8, 1.4
    sheen = np.exp(0.06 * smooth_noise(rng, (SIZE, SIZE), (5, 500)))
    return tinted(turned(rng, _tiled(cell) * sheen), np.full(3, rng.uniform(0.1, 0.5)))


def random_table(rng: Generator, part_length: float) -> Floats:
    """A random perforated table, slotted bed or ribbed mat. `part_length` is in pixels."""
    choice = rng.random()
    if choice < 0.72:
        return _perforated(rng, part_length)
    if choice < 0.86:
        return _slotted(rng)
    mat = turned(rng, _ribs(rng, int(rng.integers(10, 50))))
    return tinted(mat, np.full(3, log_uniform(rng, 0.015, 0.12)))


def light_panel(rng: Generator) -> Floats:
    colour = one_of(rng, ((0.8, 0.8, 0.8),) * 4 + ((0.8, 0.06, 0.04), (0.1, 0.7, 0.2)))
    return tinted(1 + 0.02 * cloud_noise(rng, 256, 3), np.array(colour))


def bin_floor(rng: Generator, colour: Floats, size_wh: tuple[int, int], plain: bool) -> Floats:
    """Scuffed plastic or steel of the bin's colour. Unless `plain`, it may have ribs or a liner."""
    width, height = size_wh
    if not plain and rng.random() < 0.15:
        return random_surface(rng)[:height, :width]
    shade = np.exp(rng.uniform(0.01, 0.12) * cloud_noise(rng, max(32, *size_wh), 5, 0.8))
    shade = shade[:height, :width]
    if not plain and rng.random() < 0.3:
        shade = shade * _ribs(rng, int(rng.integers(8, 45)))[:height, :width]
    return tinted(shade, colour)


def add_markers(rng: Generator, picture: Floats, half_size: Floats) -> None:
    """A white board with a frame of fiducial markers, that many pixels from the middle."""
    side = int(np.clip(half_size.min() * rng.uniform(0.25, 0.5), 12, 110))
    outer = np.minimum(half_size + 1.6 * side, SIZE / 2 - 1)
    (x0, y0), (x1, y1) = (SIZE / 2 - outer).astype(int), (SIZE / 2 + outer).astype(int)
    picture[y0:y1, x0:x1] = 0.8
    columns, rows = (
        np.linspace(low + side // 4, high - side * 1.25, int((high - low) / side / 1.5)).astype(int)
        for low, high in ((x0, x1), (y0, y1))
    )
    for y in rows:
        for x in columns:
            if x in columns[[0, -1]] or y in rows[[0, -1]]:
                bits = np.pad(rng.integers(2, size=(6, 6)), 1).astype(np.float32)
                marker = cv2.resize(bits, (side, side), interpolation=cv2.INTER_NEAREST)
                picture[y : y + side, x : x + side] = 0.02 + 0.78 * marker[..., None]
