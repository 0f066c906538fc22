"""The light on a scene: a room, as an environment map, and at most one lamp, to keep noise low."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.synth.random_draws import log_uniform, smooth_noise
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.tracing import Lamp
from aero_perception.synth.settings import Light

SIZE_WH = (128, 64)


@dataclass(frozen=True)
class Lighting:
    room: Floats  # see random_room; with a lamp, it must have no bright spots
    lamp: Lamp | None = None
    glow: float = 0.0  # see tracing.Floor


def random_room(rng: Generator) -> Floats:
    """A random environment map in linear RGB, zenith first, that lights a white floor to 1."""
    width, height = SIZE_WH
    polar, azimuth = np.meshgrid(
        np.linspace(0, np.pi, height), np.linspace(0, 2 * np.pi, width), indexing="ij"
    )
    floor_weights = np.maximum(np.cos(polar), 0) * np.sin(polar)

    def normalised(light: Floats) -> Floats:
        return light * floor_weights.sum() / (light * floor_weights).sum()

    def tint(spread: float) -> Floats:
        warmth = rng.normal(0, spread)
        return np.exp([warmth, 0, -warmth])

    # Furniture, doors and people: hard-edged patches are what make metal look like metal.
    walls = np.exp(rng.uniform(0.5, 1.1) * smooth_noise(rng, SIZE_WH, (9, 6)))
    walls *= np.where(smooth_noise(rng, SIZE_WH, (12, 8)) > 0.4, rng.uniform(0.1, 0.7), 1)
    walls *= 1 + rng.uniform(0, 2) * np.maximum(np.cos(polar), 0)
    hues = np.stack([smooth_noise(rng, SIZE_WH, (6, 4)) for _ in range(3)], axis=-1)
    ambient = rng.uniform(0.18, 0.68)
    room = ambient * normalised(walls)[..., None] * np.exp(0.06 * hues) * tint(0.08)
    for share in rng.dirichlet(np.ones(rng.integers(1, 4))):
        lamp_polar, lamp_azimuth = rng.uniform(0.15, 1.2), rng.uniform(0, 2 * np.pi)
        cosine = np.cos(polar) * np.cos(lamp_polar)
        cosine += np.sin(polar) * np.sin(lamp_polar) * np.cos(azimuth - lamp_azimuth)
        lamp = np.exp(-((np.arccos(np.clip(cosine, -1, 1)) / log_uniform(rng, 0.055, 0.4)) ** 4))
        room += (1 - ambient) * share * normalised(lamp)[..., None] * tint(0.1)
    room[height // 2 + 2 :] *= 0.01  # the floor hides this half, so no samples should go there
    return room.astype(np.float32)


def _soft_room(rng: Generator, dimmest: float, brightest: float) -> Floats:
    room = random_room(rng)
    above = room[: len(room) // 2]
    np.minimum(room, 2.5 * np.median(above), out=room)
    return room * np.float32(log_uniform(rng, dimmest, brightest) / above.mean())


def _facing(direction: Floats) -> Floats:
    z = direction / np.linalg.norm(direction)
    x = np.cross([0.0, 1.0, 0.0], z)
    x /= np.linalg.norm(x)
    return np.column_stack([x, np.cross(z, x), z])


def random_lighting(rng: Generator, light: Light, camera: Camera) -> Lighting:
    """Light of that kind, in which a white floor in the middle of the view is about 1."""
    if light is Light.ROOM:
        return Lighting(random_room(rng))
    if light is Light.BACKLIGHT:
        return Lighting(random_room(rng) * np.float32(log_uniform(rng, 0.02, 0.5)), glow=1.0)
    rotation, eye = camera.pose[:3, :3], camera.pose[:3, 3]
    distance = eye[2] / -rotation[2, 2]
    target = eye + distance * rotation[:, 2]
    warmth = rng.normal(0, 0.06)
    intensity = np.pi * distance**2 * np.exp([warmth, 0, -warmth])
    if light is Light.RING:
        behind = eye - 0.01 * distance * rotation[:, 2]
        ring = Lamp(
            behind, intensity, rotation, ring_radius=distance * log_uniform(rng, 0.06, 0.35)
        )
        return Lighting(_soft_room(rng, 0.01, 0.3), ring)
    turn = rng.uniform(0, 2 * np.pi)
    if light is Light.LAMP:
        slant = rng.uniform(0.2, 0.9)
        towards = np.append(np.sin(slant) * np.array([np.cos(turn), np.sin(turn)]), np.cos(slant))
        lamp = Lamp(target + 2 * distance * towards, 3 * intensity)
        return Lighting(_soft_room(rng, 0.1, 0.6), lamp)
    # A 3D camera's projector sits a tenth to a quarter of its range from the lens.
    baseline = distance * rng.uniform(0.04, 0.3)
    position = eye + baseline * rotation[:, :2] @ [np.cos(turn), np.sin(turn)]
    half_view = np.degrees(np.arctan(np.hypot(*camera.size_wh) / 2 / camera.focal))
    beam = min(85.0, half_view * rng.uniform(1.0, 2.2))
    projector = Lamp(position, intensity, _facing(target - position), float(beam))
    return Lighting(_soft_room(rng, 0.003, 0.25), projector)
