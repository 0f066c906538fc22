"""Augments renders with the surface markings and the depth errors of real scenes."""

from __future__ import annotations

import string

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Flags, Floats, Image, Integers
from aero_perception.core.random_draws import log_uniform
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.depth_errors import bumps, with_depth_errors

# Each camera's share of the views, and its focal lengths in pixels. Errors grow with those.
CAMERAS = {
    DepthCamera.STRUCTURED_LIGHT: (0.5, (450, 2800)),
    DepthCamera.ACTIVE_STEREO: (0.22, (400, 1700)),
    DepthCamera.CONSUMER: (0.22, (400, 1700)),
    None: (0.06, (500, 2000)),  # exact, as from a simulator
}


def sensed_depth(
    rng: Generator, height: Floats, instances: Integers, metal: Flags
) -> tuple[Floats, float]:
    """Depth, with NaN for holes, and the focal length of a random camera that sees this relief."""
    camera = list(CAMERAS)[rng.choice(len(CAMERAS), p=[share for share, _ in CAMERAS.values()])]
    height = height - height.mean()
    focal = max(log_uniform(rng, *CAMERAS[camera][1]), float(np.abs(height).max()))
    if rng.random() < 0.4:  # moulded bins are bowed
        height = height + rng.uniform(2, 14) * _waves(rng, height.shape, rng.uniform(90, 250))
    if camera is DepthCamera.ACTIVE_STEREO and rng.random() < 0.4:
        height = cv2.GaussianBlur(height, (0, 0), rng.uniform(1, 3))
    depth = np.exp(-height / focal)
    if camera is not None:
        middle = len(depth) / 2
        intrinsics = np.array([[focal, 0, middle], [0, focal, middle], [0, 0, 1]], np.float32)
        shiny = metal[instances] & (rng.random() < 0.75)
        depth = with_depth_errors(rng, depth, intrinsics, shiny, camera).astype(np.float32)
    if rng.random() < 0.2:  # whole millimetres
        step = log_uniform(rng, 0.5, 3) / focal
        depth = np.round(depth / step) * step
    if rng.random() < 0.25:  # dark or glossy places, in patches or in specks
        grain = rng.choice([0, 0.6]) * _waves(rng, depth.shape, rng.uniform(1, 4))
        depth[
            _waves(rng, depth.shape, log_uniform(rng, 10, 120)) + grain > rng.uniform(0.5, 1.5)
        ] = 0
    if rng.random() < 0.1:  # objects that return nothing
        depth[(rng.random(len(metal)) < 0.2)[instances] & (instances > 0)] = 0
    if rng.random() < 0.3:  # imperfect registration
        depth = np.roll(depth, rng.normal(0, 1.2, 2).round().astype(int), (0, 1))
    return np.where(depth > 0, depth, np.float32(np.nan)), focal


def decorated(rng: Generator, image: Image, instances: Integers) -> Image:
    """Paints markings onto the objects, so that not every colour edge is an object's boundary."""
    paint = np.zeros((*instances.shape, 4), np.uint8)
    palette = rng.integers(0, 256, (rng.integers(1, 5), 3))
    palette = np.where(rng.random((len(palette), 1)) < 0.4, rng.choice([20, 235]), palette)

    def colour() -> list[int]:
        return [*palette[rng.integers(len(palette))].tolist(), 255]

    if rng.random() < 0.5:
        for number in np.unique(instances[::4, ::4]).tolist():
            if number and rng.random() < 0.7:
                y, x = np.nonzero(instances == number)
                along = rng.normal() * x + rng.normal() * y
                end = along > along.min() + rng.uniform(0.4, 0.85) * np.ptp(along)
                paint[y[end], x[end]] = colour()
    for _ in range(rng.integers(40)):
        at, size = rng.integers(len(image), size=2).tolist(), log_uniform(rng, 3, 28)
        if (kind := rng.random()) < 0.4:
            axes = round(size), round(size * rng.uniform(0.2, 1))
            cv2.ellipse(paint, at, axes, rng.uniform(0, 180), 0, 360, colour(), rng.choice([-1, 2]))
        elif kind < 0.6:
            corners = cv2.boxPoints((at, (2 * size, rng.uniform(2, 30)), rng.uniform(0, 180)))
            cv2.fillConvexPoly(paint, corners.astype(np.int32), colour())
        else:
            text = "".join(rng.choice(list(string.ascii_letters), rng.integers(3, 12)))
            cv2.putText(paint, text, at, 0, 0.2 + size / 30, colour(), 1 + int(size > 14))
    chosen = rng.random(int(instances.max()) + 1) < 0.8
    chosen[0] = rng.random() < 0.25
    cover = cv2.blur(((paint[..., 3] > 0) & chosen[instances]).astype(np.float32), (2, 2))
    # The paint takes on the shading of what it covers.
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY).astype(np.float32) + 10
    means = np.bincount(instances.ravel(), grey.ravel()) / np.bincount(instances.ravel()).clip(1)
    shading = (grey / means[instances]).clip(max=1.5) ** 0.6 * rng.uniform(0.5, 1)
    lit = (paint[..., :3] * shading[..., None]).clip(max=255).astype(np.uint8)
    return cv2.blendLinear(lit, image, cover, 1 - cover)


def _waves(rng: Generator, shape: tuple[int, ...], pixels: float) -> Floats:
    return bumps(rng, shape, pixels).astype(np.float32)
