"""The ways in which `aero experiment empty` spoils a frame. Each changes one thing."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.bench.bins.empty_scenes import BaseFrame
from aero_perception.synth.random_draws import log_uniform, one_of

Spoiler = Callable[[Generator, BaseFrame], BaseFrame]
SENSOR_NOISE = 2.0  # grey levels
GAMMA = 2.2


def unspoiled(rng: Generator, frame: BaseFrame) -> BaseFrame:
    return frame


def light(rng: Generator, frame: BaseFrame) -> BaseFrame:
    """Underexposes to a tenth of the light or less, or overexposes 4 to 30 times."""
    factor = log_uniform(rng, 0.0005, 0.1) if rng.random() < 0.6 else log_uniform(rng, 4, 30)
    return _with_image(rng, frame, frame.image * factor ** (1 / GAMMA))


def focus(rng: Generator, frame: BaseFrame) -> BaseFrame:
    return _with_image(rng, frame, cv2.GaussianBlur(frame.image, (0, 0), rng.uniform(3, 16)))


def holes(rng: Generator, frame: BaseFrame) -> BaseFrame:
    """The parts have no depth at all, nor has a border of up to 10 pixels around them."""
    side = 2 * int(one_of(rng, (0, 1, 3, 10))) + 1
    lost = cv2.dilate(frame.contents.astype(np.uint8), np.ones((side, side), np.uint8)) > 0
    return replace(frame, depth=np.where(lost, 0, frame.depth))


def occluder(rng: Generator, frame: BaseFrame) -> BaseFrame:
    """An arm reaches in, 8 to 25 cm above the parts, and hides them all. Half have no depth."""
    places = np.argwhere(frame.contents)[:, ::-1]
    middle, reach = cv2.minEnclosingCircle(places.astype(np.float32))
    angle, radius = rng.uniform(0, 2 * np.pi), reach + rng.uniform(20, 60)
    shoulder = middle + 1000 * np.array([np.cos(angle), np.sin(angle)])
    arm = np.zeros(frame.depth.shape, np.uint8)
    start, end = np.array([middle, shoulder], int).tolist()
    cv2.line(arm, start, end, 1, int(2 * radius))
    from_edge = cv2.distanceTransform(arm, cv2.DIST_L2, 5).clip(0, radius) / radius
    bulge = np.sqrt(1 - (1 - from_edge) ** 2) * rng.integers(2)  # round or flat
    distance = np.median(frame.depth[frame.contents]) - rng.uniform(0.08, 0.25)
    depth = (distance - 0.02 * bulge) * rng.integers(2)
    colours = rng.uniform(40, 220, 3) * (0.7 + 0.3 * bulge[..., None])
    frame = replace(frame, depth=np.where(arm, depth, frame.depth))
    return _with_image(rng, frame, np.where(arm[..., None], colours, frame.image))


def wrong_bin(rng: Generator, frame: BaseFrame) -> BaseFrame:
    """Misplaces the given bin: out of view, beside the real one, 100 mm off, or pitched 0.3 rad."""
    sign, width = one_of(rng, (-1, 1)), frame.bin_size[0]
    shift, pitch = one_of(
        rng,
        (
            ((0.6, 0, 0), 0),
            ((rng.uniform(0.3, 1) * width, 0, 0), 0),
            ((0, 0, 0.1), 0),
            ((0,) * 3, 0.3),
        ),
    )
    return replace(
        frame,
        bin_floor=frame.bin_floor + sign * np.array(shift),
        bin_rotation=frame.bin_rotation + sign * np.array([0, pitch, 0]),
    )


def _with_image(rng: Generator, frame: BaseFrame, image: np.ndarray) -> BaseFrame:
    noisy = image + rng.normal(0, SENSOR_NOISE, image.shape)
    return replace(frame, image=noisy.round().clip(0, 255).astype(np.uint8))
