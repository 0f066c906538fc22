"""The frames of `aero synth bin`: several views of each pile, each with its own look and light."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from aero_perception.core.errors import AeroError
from aero_perception.synth.bin.appearance import random_floor, random_look, refinished
from aero_perception.synth.bin.assortments import GeneratedStock, Stock
from aero_perception.synth.bin.medley import draw_medley
from aero_perception.synth.bin.scene import LAYOUTS, BinScene, draw_scene, top_of
from aero_perception.synth.bin.small_piles import draw_small_piles
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Part
from aero_perception.synth.objects.physics import UnstablePileError
from aero_perception.synth.random_draws import log_uniform
from aero_perception.synth.render.camera import Camera, orbit_pose
from aero_perception.synth.render.frames import Frame, photograph
from aero_perception.synth.render.tracing import Stage
from aero_perception.synth.settings import GENERATED, BinSettings, Condition, LabelBy, Light

BAD_EXPOSURE_SHARE = 0.1  # of the frames lit by a room
GREY_SHARE, OWN_GREY_SHARE = 0.1, 0.25
SMALL_FACTOR = 3
SHORTEST_FOCAL = 0.8  # in image widths: a view 64 degrees across
CLEARANCE = 2.5  # the camera is at least this many times as high as the bin
MOST_PARTS_ACROSS = 14  # of a view into the user's bin
SMALL_PILE_PIXELS = (14, 34)  # the length of a typical part; its box is a little shorter
WIDEST_GENERATED_PILE = 0.8  # metres: a pallet box
# A 3D camera cannot focus nearer, so small generated shapes get a longer lens, up to a limit.
NEAREST_3D_CAMERA, LONGEST_FOCAL = (0.25, 0.7), 4.0  # metres; image widths
ATTEMPTS = 5


def _span_of_bins(rng: Generator, scene: BinScene) -> float:
    """A random width of view, from a close look into one bin to the whole row."""
    parts_across = log_uniform(rng, 4.5, 13) if rng.random() < 0.9 else rng.uniform(13, 20)
    if scene.bodies and scene.bodies[-1].pieces[0].part.axis is None:
        parts_across *= 1.3  # a nut fills its box, and a bolt does not
    return float(min(parts_across * scene.part_length, 7 * scene.half_size.max()))


def random_camera(rng: Generator, scene: BinScene, settings: BinSettings) -> Camera:
    """Frames the scene by choosing whichever of focal length and distance the user left open."""
    width, height = settings.size_wh
    span = 2 * max(scene.half_size[0], scene.half_size[1] * width / height)
    span *= log_uniform(rng, 0.8, 1.25) * (1 if scene.container is None else 1.15)
    target = np.append(rng.normal(0, 0.1, 2) * scene.half_size, 0)
    places = [body.pose[:3, 3] for body in scene.bodies] or [np.zeros(3)]
    if scene.container and scene.container.mesh:  # it was not sized for its parts
        span = min(span, MOST_PARTS_ACROSS * scene.part_length)
        target = np.median(places, axis=0) * [1, 1, 0]
    if scene.layout == "piles":
        span = width * scene.part_length / log_uniform(rng, *SMALL_PILE_PIXELS)
    heading = 180 * rng.integers(2) + rng.normal(0, 14)
    if scene.layout == "bins":
        span = _span_of_bins(rng, scene) * max(1, 0.75 * width / height)
        target = np.mean(places, axis=0) * [1, 1, 0]
        target[:2] += rng.uniform(-1, 1, 2) * span * [0.1, 0.25 if scene.neighbours else 0.1]
        heading = 90 * rng.integers(4) + rng.normal(0, 4 if rng.random() < 0.6 else 30)
    lowest = CLEARANCE * (scene.container.height if scene.container else 0.0)
    focal = max(max(width, height) * log_uniform(rng, SHORTEST_FOCAL, 1.8), lowest * width / span)
    if settings.parts == GENERATED:
        focal = max(focal, width * min(rng.uniform(*NEAREST_3D_CAMERA) / span, LONGEST_FOCAL))
    centre = (width - 1) / 2, (height - 1) / 2
    if settings.intrinsics:
        fx, fy, cx, cy = settings.intrinsics
        focal, centre = (fx + fy) / 2, (cx, cy)
    elif settings.distance:
        focal = max(SHORTEST_FOCAL * width, width * settings.distance / span)
    if settings.fixed_camera and settings.distance:
        pose = orbit_pose(np.zeros(3), settings.distance, 0, settings.camera_tilt, 0)
        return Camera(settings.size_wh, float(focal), centre, pose)
    tilt = settings.max_tilt * rng.uniform(*LAYOUTS[scene.layout].tilt)
    if settings.distance:
        distance = settings.distance * rng.uniform(0.92, 1.08)
    else:
        distance = max(span * focal / width + top_of(scene.bodies), 0.6 * lowest)
    if Condition.SMALL in scene.conditions:
        distance *= SMALL_FACTOR
    pose = orbit_pose(target, distance, heading, tilt, roll=rng.normal(0, 3))
    return Camera(settings.size_wh, float(focal), centre, pose)


@dataclass(frozen=True)
class BinViews:
    """Renders frames by number. A frame depends on the settings and its number alone."""

    settings: BinSettings
    parts: Sequence[Part] | None  # None for the whole catalogue, or for generated shapes
    own_bin: Bin | None = None

    def _rng(self, *keys: int) -> Generator:
        return np.random.default_rng([self.settings.seed, *keys])

    def scene(self, number: int) -> BinScene:
        settings, widest = self.settings, np.inf
        if settings.distance:
            width = settings.size_wh[0]
            focal = settings.intrinsics[0] if settings.intrinsics else SHORTEST_FOCAL * width
            widest = settings.distance * width / focal
        stock = Stock(self.parts, turn=number)
        if settings.parts == GENERATED:
            # A part that stands on end must not reach the camera, or fill the view.
            longest = min(widest, settings.distance or np.inf) / 2
            stock = GeneratedStock(self.parts, seed=settings.seed, longest=longest)
            widest = min(widest, WIDEST_GENERATED_PILE)
        for attempt in range(ATTEMPTS):
            try:
                rng = self._rng(0, number, attempt)
                if settings.condition is Condition.SMALL_PILES:
                    return draw_small_piles(rng, stock)
                if settings.condition is Condition.LOOK_ALIKES:
                    return draw_medley(rng, stock)
                return draw_scene(rng, stock, settings.condition, widest, self.own_bin)
            except UnstablePileError as error:
                failure = error
        raise AeroError(f"pile {number} did not come to rest in {ATTEMPTS} tries: {failure}")

    def __call__(self, indices: Sequence[int]) -> list[Frame]:
        """The frames with these numbers, which must all be views of one scene."""
        return list(self._views(indices))

    def _views(self, indices: Sequence[int]) -> Iterator[Frame]:
        settings, number = self.settings, indices[0] // self.settings.views_a_scene
        generated = settings.parts == GENERATED
        pile, own_meshes = self.scene(number), generated or Stock(self.parts).own_meshes
        for index in indices:
            rng = self._rng(1, index)
            look = random_look(rng, pile, settings.light, own_meshes)
            scene = refinished(rng, pile, look, settings.finish, own_meshes, generated)
            light = look.light
            conditions = list(scene.conditions)
            unlucky = rng.random() < BAD_EXPOSURE_SHARE
            if settings.condition is None and light is Light.ROOM and unlucky:
                conditions = [each for each in conditions if each is not Condition.NORMAL]
                conditions.append(Condition.BADLY_EXPOSED)
            camera = random_camera(rng, scene, settings)
            frame = photograph(
                rng,
                Stage(scene.pieces),
                random_floor(rng, scene, camera, look),
                camera,
                settings.quality,
                badly_exposed=Condition.BADLY_EXPOSED in conditions,
                light=light,
                grey=rng.random() < (OWN_GREY_SHARE if own_meshes else GREY_SHARE),
            )
            if settings.label_by is LabelBy.TYPE:
                for annotation in frame.annotations:
                    annotation["category"] = annotation["part_type"]
            details = {
                "conditions": [condition.value for condition in conditions],
                "layout": scene.layout,
                "light": light.value,
                "scene": number,
                "bin_size": None if scene.container is None else scene.container.inner_size,
            }
            yield replace(frame, details=details)
