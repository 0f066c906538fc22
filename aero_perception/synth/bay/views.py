"""The frames of `aero synth bay`: scattered views of many bays, or one drive into one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats
from aero_perception.synth.bay.scene import CATEGORIES, Bay, draw_bay, mount_width
from aero_perception.synth.dataset.coco_folder import CocoFolder
from aero_perception.synth.dataset.filling import Progress, fill
from aero_perception.synth.random_draws import cloud_noise, log_uniform, weighted
from aero_perception.synth.render.annotations import annotate
from aero_perception.synth.render.camera import Camera, orbit_pose
from aero_perception.synth.render.denoising import denoise
from aero_perception.synth.render.exposure import develop
from aero_perception.synth.render.frames import Frame
from aero_perception.synth.render.lighting import random_room
from aero_perception.synth.render.rendering import edges
from aero_perception.synth.render.surfaces import SKY, find_surfaces
from aero_perception.synth.render.tracing import Floor, Lamp, Stage

# Raise it whenever a seed comes to draw other frames, so that old folders are not extended.
GENERATOR_VERSION = 1
SIZE_WH = (640, 360)
CENTRE = ((SIZE_WH[0] - 1) / 2, (SIZE_WH[1] - 1) / 2)
DEPTH_UNIT = 1e-3  # metres: a hangar is deeper than finer steps reach in 16 bits
VIEWS_A_BAY = 4
SAMPLES, BOUNCES = 3, 1
FRONT, REAR = 0, 1
# The mount that a view is aimed at, and how many pixels wide it appears; None looks away.
# The shares leave half of all mounts under 3% of the image, and a fifth under 24 px.
VIEW_SHARES: dict[tuple[int, float, float] | None, float] = {
    (FRONT, 88, 190): 0.35,
    (REAR, 92, 200): 0.33,
    (REAR, 28, 80): 0.09,
    (FRONT, 12, 19): 0.14,
    None: 0.09,
}
APPROACH_RANGES = (6.5, 0.5)  # metres short of the front mount, at the start and at the end


def cart_camera(
    position: Floats, heading: float, pitch: float, roll: float, focal: float
) -> Camera:
    """The cart's camera. Angles are degrees to the left of the bay's axis, and upwards."""
    pose = orbit_pose(position, 0.0, heading - 90, 90 + pitch, roll)
    return Camera(SIZE_WH, focal, CENTRE, pose)


def random_camera(rng: Generator, bay: Bay) -> Camera:
    focal, view = rng.uniform(400, 620), weighted(rng, VIEW_SHARES)
    if view is None:
        position = np.array([rng.uniform(-1, bay.arch.length - 1), 0, rng.uniform(0.9, 1.4)])
        heading = rng.choice([-1, 1]) * rng.uniform(50, 85)
        return cart_camera(position, heading, rng.uniform(0, 30), 0, focal)
    mount = bay.mounts[view[0]]
    distance = focal * mount_width(mount) / log_uniform(rng, *view[1:])
    below = min(rng.uniform(0.15, 0.7), 0.6 * distance)
    aside = rng.uniform(-1, 1) * min(0.25 * distance, 0.25 + 0.12 * max(0, distance - 2))
    ahead = np.sqrt(distance**2 - below**2 - aside**2)
    heading = np.degrees(np.arctan2(aside, ahead) + rng.normal(0, 130) / focal)
    pitch = np.degrees(np.arctan2(below, ahead) + rng.normal(-15, 55) / focal)
    position = mount.pose[:3, 3] - [ahead, aside, below]
    return cart_camera(position, heading, pitch, rng.normal(0, 1.5), focal)


def _approach_camera(rng: Generator, bay: Bay, progress: float) -> Camera:
    """The camera during a drive. The cart slows near the mount, and sways onto its axis."""
    ahead = APPROACH_RANGES[0] * (APPROACH_RANGES[1] / APPROACH_RANGES[0]) ** progress
    sway = np.sin(2 * np.pi * (1.5 * progress + rng.random()))
    aside = rng.uniform(-0.08, 0.08) * ahead + 0.02 * sway
    position = bay.mounts[FRONT].pose[:3, 3] - [ahead, aside, rng.uniform(0.22, 0.3)]
    return cart_camera(position, rng.normal(0, 2) + 1.5 * sway, rng.uniform(12, 16), 0, 480.0)


def draw_lamps(rng: Generator, bay: Bay, camera: Camera) -> list[Lamp]:
    """A work lamp that hangs in the bay, and one that rides on the cart."""
    hanging = bay.mounts[FRONT].pose[:3, 3] - rng.uniform([0.6, -0.35, 0.5], [1.9, 0.35, 1.1])
    riding = camera.pose[:3, 3] + [-0.4, rng.uniform(-0.3, 0.3), -rng.uniform(0.05, 0.3)]
    powers = log_uniform(rng, 1, 7), log_uniform(rng, 0.5, 3)
    return [
        Lamp(place, power * np.exp(rng.normal(0, 0.12) * np.array([1, 0, -1])))
        for place, power in zip((hanging, riding), powers, strict=True)
    ]


def grime(rng: Generator, camera: Camera, depth: Floats) -> Floats:
    """Dirt that is fixed in space, so it stays put along a drive and runs on over the mounts."""
    u, v = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in camera.size_wh))
    to_world = np.c_[camera.pose[:3, :3] @ np.linalg.inv(camera.matrix), camera.pose[:3, 3]]
    scaled = cv2.merge([u * depth, v * depth, depth])
    x, y = cv2.split(cv2.transform(scaled, rng.normal(0, 110, (2, 3)) @ to_world))
    cloud = cv2.remap(cloud_noise(rng, 256, 8), x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT)
    return np.exp(np.float32(rng.uniform(0.03, 0.22)) * cloud)[..., None]


def _photograph(rng: Generator, bay: Bay, stage: Stage, camera: Camera, seed: int) -> Frame:
    """Renders a view. `rng` decides the light and the sensor, and `seed` the tracer's noise."""
    concrete = rng.uniform(0.15, 0.5) * np.exp(0.1 * cloud_noise(rng, 128, 6))
    floor = Floor(concrete[..., None] * rng.uniform(0.85, 1.15, 3), side=8.0)
    room = random_room(rng) * log_uniform(rng, 0.4, 2)
    radiance = stage.lit(floor, room, draw_lamps(rng, bay, camera)).radiance(
        camera, SAMPLES, BOUNCES, seed
    )
    surfaces = find_surfaces(stage, camera)
    # Outlines come from the shapes alone. By piece, they would make the mounts the sharpest things.
    smooth = ~edges(np.log(surfaces.depth + np.float32(0.01)), 0.04, surfaces.normals)
    light = denoise(np.nan_to_num(radiance, posinf=0), surfaces.normals, smooth, SAMPLES)
    light *= grime(rng, camera, surfaces.depth)
    light[surfaces.pieces == SKY] = np.tanh(
        light[surfaces.pieces == SKY]
    )  # or lamps fool the meter
    image = develop(rng, light, badly_exposed=False)
    annotations = annotate(stage.pieces, camera, surfaces)
    for annotation in annotations:
        annotation["mount_size"] = round(mount_width(bay.mounts[annotation["piece"]]), 4)
    return Frame(image, surfaces.depth, camera, annotations)


@dataclass(frozen=True)
class BayViews:
    """Renders frames by number. With `approach_frames`, they form one drive of that length."""

    seed: int
    approach_frames: int | None = None

    def __call__(self, indices: Sequence[int]) -> list[Frame]:
        number = 0 if self.approach_frames else indices[0] // VIEWS_A_BAY
        bay = draw_bay(np.random.default_rng([self.seed, 0, number]))
        stage, frames = Stage(bay.pieces), []
        for index in indices:
            # One drive draws the same light, lens and course for each of its frames.
            rng = np.random.default_rng([self.seed, 1, 0 if self.approach_frames else index])
            if self.approach_frames:
                camera = _approach_camera(rng, bay, index / max(1, self.approach_frames - 1))
            else:
                camera = random_camera(rng, bay)
            frames.append(_photograph(rng, bay, stage, camera, index))
        return frames


def write_bay_set(
    out: Path,
    count: int,
    seed: int,
    approach: bool = False,
    workers: int = 1,
    progress: Progress = lambda done: None,
) -> int:
    """Fills `out` up to `count` frames, and returns how many had to be rendered."""
    views = BayViews(seed, count if approach else None)
    recipe = {
        "scene": "bay",
        "generator_version": GENERATOR_VERSION,
        "seed": seed,
        "approach_frames": views.approach_frames,
    }
    folder = CocoFolder(out, recipe, CATEGORIES, DEPTH_UNIT)
    return fill(folder, views, VIEWS_A_BAY, count, workers, progress)
