"""Two ways to look into a bin that is being emptied: quickly with the truth, or with a model."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np
from numpy.random import Generator
from pycocotools import mask as coco_masks

from aero_perception.bench.sketches import TrueDetector, sketch
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.media.depth_errors import with_depth_errors
from aero_perception.synth.bin.appearance import random_floor, random_look
from aero_perception.synth.bin.scene import BinScene
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.frames import photograph
from aero_perception.synth.render.tracing import Stage

QUALITY = 0.5  # of the usual samples a pixel
PART_LENGTH = 0.025  # metres; sets the scale of the bench's texture
SENSOR_NOISE = 1.0  # grey levels from one capture to the next


class BinCamera(Protocol):
    """Depth has a structured-light camera's errors."""

    engine: Engine

    def capture(self, rng: Generator, bodies: Sequence[Body]) -> Capture: ...


class SketchingCamera:
    def __init__(self, container: Bin, camera: Camera) -> None:
        self._container, self._camera, self._detector = container, camera, TrueDetector()
        self.engine = self._detector.as_engine

    def capture(self, rng: Generator, bodies: Sequence[Body]) -> Capture:
        pieces = [*(body.placed_pieces[0] for body in bodies), self._container.piece()]
        self._detector.shown = sketch(rng, pieces, self._camera)
        return self._detector.shown.capture


class TracingCamera:
    """The light and the bench are drawn once, as for a simulated heap."""

    def __init__(self, rng: Generator, container: Bin, camera: Camera, engine: Engine) -> None:
        self._scene = BinScene((), container, container.half_size, "heap", (), PART_LENGTH)
        look = random_look(rng, self._scene, None, own_meshes=False)
        self._floor, self._light = random_floor(rng, self._scene, camera, look), look.light
        self._camera, self._seed, self.engine = camera, rng.integers(2**32), engine

    def capture(self, rng: Generator, bodies: Sequence[Body]) -> Capture:
        stage, matrix = (
            Stage(replace(self._scene, bodies=tuple(bodies)).pieces),
            self._camera.matrix,
        )
        same_light = np.random.default_rng(self._seed)
        frame = photograph(same_light, stage, self._floor, self._camera, QUALITY, light=self._light)
        metal = np.zeros(frame.depth.shape, bool)
        for each in frame.annotations:
            metal |= coco_masks.decode(each["segmentation"]).astype(bool)
        depth = with_depth_errors(rng, frame.depth, matrix.astype("f4"), metal)
        image = frame.image + rng.normal(0, SENSOR_NOISE, frame.image.shape)
        return Capture.from_arrays(image.round().clip(0, 255).astype(np.uint8), depth, matrix)
