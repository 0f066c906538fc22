"""Procedural bench tops: square float32 pictures of linear RGB reflectance."""

from __future__ import annotations

import string

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.synth.objects.finishes import random_colour
from aero_perception.synth.random_draws import (
    cloud_noise,
    log_uniform,
    one_of,
    smooth_noise,
    weighted,
)

SIZE = 1024
SQUARE = (SIZE, SIZE)
WOOD_COLOURS = ((0.55, 0.38, 0.2), (0.62, 0.5, 0.33), (0.25, 0.12, 0.05), (0.09, 0.07, 0.06))


def tinted(shade: Floats, colour: Floats) -> Floats:
    return cv2.merge([shade * np.float32(channel) for channel in colour])


def turned(rng: Generator, picture: Floats) -> Floats:
    turn = cv2.getRotationMatrix2D((SIZE / 2, SIZE / 2), rng.uniform(0, 180), 1)
    return cv2.warpAffine(picture, turn, SQUARE, borderMode=cv2.BORDER_REFLECT)


def _rectangle(rng: Generator, centre: Floats, size: Floats) -> Floats:
    return cv2.boxPoints((tuple(centre), tuple(size), rng.uniform(0, 180))).astype(np.int32)


def _paper_colour(rng: Generator) -> Floats:
    if rng.random() < 0.35:
        return rng.uniform(0.6, 0.82) * rng.uniform(0.95, 1.05, 3)
    pallor = rng.uniform(0, 0.5)
    return random_colour(rng) * (1 - pallor) + 0.6 * pallor


def paper(rng: Generator) -> Floats:
    return tinted(1 + 0.015 * cloud_noise(rng, SIZE, 4), _paper_colour(rng))


def sheets(rng: Generator) -> Floats:
    colour, alike = _paper_colour(rng), rng.random() < 0.35
    picture = tinted(np.ones(SQUARE, np.float32), colour)
    for _ in range(rng.integers(3, 12)):
        size = np.array([1, 1.41]) * rng.uniform(130, 330)
        corners = _rectangle(rng, rng.uniform(0.15, 0.85, 2) * SIZE, size)
        paint = colour * rng.uniform(0.94, 1.06) if alike else _paper_colour(rng)
        cv2.polylines(picture, [corners + 1], True, (paint * rng.uniform(0.4, 1)).tolist())
        cv2.fillPoly(picture, [corners], paint.tolist())
    return cv2.GaussianBlur(picture, (3, 3), 0.7)


def wood(rng: Generator) -> Floats:
    across = np.linspace(0, log_uniform(rng, 60, 700), SIZE, dtype=np.float32)[:, None]
    rings = np.sin(across + rng.uniform(1, 9) * smooth_noise(rng, SQUARE, (3, 10)))
    fibres = smooth_noise(rng, SQUARE, (int(rng.integers(8, 70)), int(rng.integers(250, 600))))
    shade = rng.uniform(0.02, 0.25) * rings + rng.uniform(0.04, 0.22) * fibres
    shade += 0.1 * smooth_noise(rng, SQUARE, (2, 30))
    colour = np.array(one_of(rng, WOOD_COLOURS)) * rng.uniform(0.7, 1.25)
    return tinted(turned(rng, np.exp(shade)), colour * rng.uniform(0.92, 1.08, 3))


def stone(rng: Generator) -> Floats:
    cloud = cloud_noise(rng, SIZE, int(rng.integers(3, 30)), rng.uniform(0.6, 1.2))
    return tinted(np.exp(log_uniform(rng, 0.04, 0.35) * cloud), random_colour(rng))


def brushed_steel(rng: Generator) -> Floats:
    shade = 0.07 * smooth_noise(rng, SQUARE, (6, 600)) + 0.3 * smooth_noise(rng, SQUARE, (4, 1))
    return tinted(turned(rng, np.exp(shade)), rng.uniform(0.12, 0.5) * np.array([1, 1.01, 1.04]))


def cloth(rng: Generator) -> Floats:
    wave = np.sin(np.arange(SIZE, dtype=np.float32) * log_uniform(rng, 0.4, 1.8))
    weave = rng.uniform(0.05, 0.3) * np.outer(wave, wave) + 0.08 * cloud_noise(rng, SIZE, 6, 1.0)
    return tinted(turned(rng, np.exp(weave)), random_colour(rng))


def ruled(rng: Generator) -> Floats:
    """A cutting mat, squared paper or a perforated plate."""
    step = int(log_uniform(rng, 14, 90))
    cell = np.ones((step, step), np.float32)
    if rng.random() < 0.4:
        radius = max(2, int(step * rng.uniform(0.08, 0.25)))
        cv2.circle(cell, (step // 2, step // 2), radius, rng.uniform(0.03, 0.3), -1)
    else:
        cell[0] = cell[:, : rng.integers(2)] = one_of(rng, (0.35, 0.6, 2.5))
    shade = np.tile(cell, (SIZE // step + 1,) * 2)[:SIZE, :SIZE]
    return tinted(turned(rng, shade), random_colour(rng))


SURFACE_SHARES = {
    paper: 22,
    sheets: 18,
    wood: 27,
    stone: 14,
    brushed_steel: 6,
    cloth: 6,
    ruled: 7,
}


def _write(rng: Generator, picture: Floats, at: Floats, ink: Floats) -> None:
    text = "".join(rng.choice(list(string.ascii_letters + "0068OO  "), rng.integers(3, 14)))
    stamp = np.zeros((60, 300), np.uint8)
    cv2.putText(stamp, text, (2, 44), cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.4, 1.4), 255, 2)
    x, y = np.clip(at, 0, SIZE - 1).astype(int)
    patch = picture[y : y + 60, x : x + 300]
    cover = stamp[: patch.shape[0], : patch.shape[1], None] / np.float32(255)
    patch += (ink.astype(np.float32) - patch) * cover


def add_marks(rng: Generator, picture: Floats) -> None:
    """Print, holes, scratches and specks: flat things that a detector must learn to pass over."""
    for _ in range(rng.integers(2, 22)):
        at = rng.uniform(0.2, 0.8, 2) * SIZE
        x, y = int(at[0]), int(at[1])
        radius, kind = int(log_uniform(rng, 3, 28)), rng.integers(6)
        under = picture[y, x].astype(float)
        ink = random_colour(rng) if rng.random() < 0.4 else under * rng.uniform(0.05, 0.6)
        if kind == 0:
            cv2.circle(picture, (x, y), radius + 4, ink.tolist(), int(rng.integers(1, 3)))
        elif kind == 1:  # a hole, whose far wall catches some light
            cv2.circle(picture, (x, y), radius, (under * 0.35).tolist(), -1)
            cv2.circle(picture, (x + 1, y + 1), radius - 1, (under * 0.06).tolist(), -1)
        elif kind == 2:
            _write(rng, picture, at, ink)
        elif kind == 3:
            path = at + np.cumsum(rng.normal(rng.normal(0, 8, 2), 3, (rng.integers(3, 14), 2)), 0)
            scratch = under * one_of(rng, (0.5, 1.6))
            cv2.polylines(picture, [path.astype(np.int32)], False, scratch.tolist())
        elif kind == 4:
            cv2.fillPoly(picture, [_rectangle(rng, at, rng.uniform(4, 70, 2))], ink.tolist())
        else:
            for speck in rng.normal(at, 40, (10, 2)).astype(int).tolist():
                cv2.circle(picture, speck, int(rng.integers(3)), ink.tolist(), -1)


def add_stains(rng: Generator, picture: Floats) -> None:
    cloud = cloud_noise(rng, SIZE // 2, int(rng.integers(4, 16)), 0.65)
    stains = np.clip((cloud - rng.uniform(0.3, 1.8)) * rng.uniform(0.5, 4), 0, 1)
    picture *= cv2.resize(1 - tinted(stains, rng.uniform(0.1, 0.5) * np.r_[0.8, 1, 1.15]), SQUARE)


def add_surroundings(rng: Generator, picture: Floats, bench_half_size: Floats) -> None:
    """Ends the bench that many pixels from the middle, with a jumble of packets beyond it."""
    jumble = stone(rng)
    for _ in range(rng.integers(10, 160)):
        at, size = rng.uniform(0, SIZE, 2), rng.uniform(0.3, 1, 2) * log_uniform(rng, 12, 170)
        corners = _rectangle(rng, at, size)
        cv2.fillPoly(jumble, [corners + rng.integers(-6, 7, 2, np.int32)], (0.02, 0.02, 0.02))
        cv2.fillPoly(jumble, [corners], random_colour(rng).tolist())
        if rng.random() < 0.2:
            _write(rng, jumble, at - size / 2, random_colour(rng))
    jumble *= np.exp(0.35 * cloud_noise(rng, SIZE, 14) - 0.3)[..., None]
    reach = bench_half_size * rng.uniform(1.05, 1.5, (2, 2))
    x0, y0 = np.maximum(SIZE / 2 - reach[0], 0).astype(int)
    x1, y1 = (SIZE / 2 + reach[1]).astype(int)
    jumble[y0:y1, x0:x1] = picture[y0:y1, x0:x1]
    picture[:] = cv2.GaussianBlur(jumble, (3, 3), 0.6)


def random_surface(rng: Generator) -> Floats:
    return weighted(rng, SURFACE_SHARES)(rng)


def bin_floor(rng: Generator, colour: Floats) -> Floats:
    """Scuffed plastic or steel of the bin's own colour, or now and then a liner."""
    if rng.random() < 0.2:
        return random_surface(rng)
    return tinted(np.exp(rng.uniform(0.01, 0.12) * cloud_noise(rng, SIZE, 5, 0.8)), colour)
