"""The frames of `aero synth bin`: several views of each pile, each with its own bench and light."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from aero_perception.synth import backgrounds
from aero_perception.synth.bin_scene import LAYOUTS, BinScene, draw_scene
from aero_perception.synth.bodies import Part
from aero_perception.synth.camera import Camera, orbit_pose
from aero_perception.synth.chance import log_uniform
from aero_perception.synth.frames import Frame, photograph
from aero_perception.synth.settings import BinSettings, Condition, LabelBy
from aero_perception.synth.tracing import Floor, Stage

VIEWS_A_SCENE = 4
BAD_EXPOSURE_SHARE = 0.1
SMALL_FACTOR = 3
SHORTEST_FOCAL = 0.8  # in image widths: a view 64 degrees across


def random_camera(rng: Generator, scene: BinScene, settings: BinSettings) -> Camera:
    """Frames the scene by choosing whichever of focal length and distance the user left open."""
    width, height = settings.size_wh
    span = 2 * max(scene.half_size[0], scene.half_size[1] * width / height)
    span *= log_uniform(rng, 0.8, 1.25) * (1 if scene.container is None else 1.15)
    focal = max(width, height) * log_uniform(rng, SHORTEST_FOCAL, 1.8)
    centre = (width - 1) / 2, (height - 1) / 2
    if settings.intrinsics:
        fx, fy, cx, cy = settings.intrinsics
        focal, centre = (fx + fy) / 2, (cx, cy)
    elif settings.distance:
        focal = max(SHORTEST_FOCAL * width, width * settings.distance / span)
    tilt = settings.max_tilt * rng.uniform(*LAYOUTS[scene.layout].tilt)
    if settings.distance:
        distance = settings.distance * rng.uniform(0.92, 1.08)
    else:
        top = max((body.pose[2, 3] for body in scene.bodies), default=0.0)
        distance = span * focal / width + top
    if Condition.SMALL in scene.conditions:
        distance *= SMALL_FACTOR
    target = np.append(rng.normal(0, 0.1, 2) * scene.half_size, 0)
    heading = 180 * rng.integers(2) + rng.normal(0, 14)
    pose = orbit_pose(target, distance, heading, tilt, roll=rng.normal(0, 3))
    return Camera(settings.size_wh, float(focal), centre, pose)


def random_floor(rng: Generator, scene: BinScene, camera: Camera) -> Floor:
    """A bench top, with the floor of the bin on it, sized so that its grain suits the view."""
    distance = camera.pose[2, 3] / -camera.pose[2, 2]
    side = max(1.8 * distance * max(camera.size_wh) / camera.focal, 2.4 * scene.half_size.max())
    half_size = scene.half_size / side * backgrounds.SIZE
    picture = backgrounds.random_surface(rng)
    if rng.random() < (0.65 if scene.layout == "tabletop" else 0.2):
        backgrounds.add_surroundings(rng, picture, half_size)
    if scene.container is not None:
        x0, y0 = np.floor(backgrounds.SIZE / 2 - half_size - 1).astype(int)
        inside = np.s_[y0:-y0, x0:-x0]
        colour = scene.container.finish.colours.mean(axis=(0, 1))
        picture[inside] = backgrounds.bin_floor(rng, colour)[inside]
    if rng.random() < 0.3:
        backgrounds.add_stains(rng, picture)
    busy = {Condition.CLUTTERED, Condition.EMPTY} & set(scene.conditions)
    if rng.random() < (0.6 if busy else 0.2):
        backgrounds.add_marks(rng, picture)
    return Floor(picture.clip(0.008, 0.9), float(side))


@dataclass(frozen=True)
class BinViews:
    """Renders frames by number. A frame depends on the settings and its number alone."""

    settings: BinSettings
    parts: Sequence[Part] | None  # None for the whole catalogue

    def _rng(self, *keys: int) -> Generator:
        return np.random.default_rng([self.settings.seed, *keys])

    def scene(self, number: int) -> BinScene:
        settings, widest = self.settings, np.inf
        if settings.distance:
            width = settings.size_wh[0]
            focal = settings.intrinsics[0] if settings.intrinsics else SHORTEST_FOCAL * width
            widest = settings.distance * width / focal
        return draw_scene(self._rng(0, number), self.parts, settings.condition, widest)

    def __call__(self, indices: Sequence[int]) -> list[Frame]:
        """The frames with these numbers, which must all be views of one scene."""
        return list(self._views(indices))

    def _views(self, indices: Sequence[int]) -> Iterator[Frame]:
        number = indices[0] // VIEWS_A_SCENE
        scene = self.scene(number)
        stage = Stage(scene.pieces)
        for index in indices:
            rng = self._rng(1, index)
            conditions = list(scene.conditions)
            if self.settings.condition is None and rng.random() < BAD_EXPOSURE_SHARE:
                conditions = [each for each in conditions if each is not Condition.NORMAL]
                conditions.append(Condition.BADLY_EXPOSED)
            camera = random_camera(rng, scene, self.settings)
            floor = random_floor(rng, scene, camera)
            badly_exposed = Condition.BADLY_EXPOSED in conditions
            frame = photograph(rng, stage, floor, camera, self.settings.quality, badly_exposed)
            if self.settings.label_by is LabelBy.TYPE:
                for annotation in frame.annotations:
                    annotation["category"] = annotation["part_type"]
            details = {
                "conditions": [condition.value for condition in conditions],
                "layout": scene.layout,
                "scene": number,
                "bin_size": None if scene.container is None else scene.container.inner_size,
            }
            yield replace(frame, details=details)
