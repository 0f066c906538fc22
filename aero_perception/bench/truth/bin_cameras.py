"""Two ways to look into a bin that is being emptied: quickly with the truth, or with a model."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np
from numpy.random import Generator

from aero_perception.bench.truth.sketches import TrueDetector, sketch
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.media.depth_errors import with_depth_errors
from aero_perception.synth.bin.appearance import random_floor, random_look
from aero_perception.synth.bin.scene import BinScene
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.exposure import develop
from aero_perception.synth.render.frames import INDUSTRIAL_SHARES
from aero_perception.synth.render.lighting import random_lighting
from aero_perception.synth.render.rendering import render
from aero_perception.synth.render.tracing import Stage

QUALITY = 0.5  # of the usual samples a pixel
PART_LENGTH = 0.025  # metres; sets the scale of the bench's texture
SENSOR_NOISE = 1.0  # grey levels from one capture to the next


class BinCamera(Protocol):
    """A simulated camera over a bin. Its depth has a structured-light camera's errors."""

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


class BinPhotographer:
    """Takes path-traced captures of one bin. The bench, light and sensor are drawn once."""

    def __init__(self, rng: Generator, container: Bin, camera: Camera) -> None:
        self._scene = BinScene((), container, container.half_size, "heap", (), PART_LENGTH)
        look = random_look(rng, self._scene, None, own_meshes=False)
        self.light, self._floor = look.light, random_floor(rng, self._scene, camera, look)
        self._lighting = random_lighting(rng, look.light, camera)
        self._industrial = rng.random() < INDUSTRIAL_SHARES[look.light]
        self._camera, self._sensor_seed = camera, rng.integers(2**32)

    def capture(self, rng: Generator, bodies: Sequence[Body]) -> Capture:
        stage, matrix = (
            Stage(replace(self._scene, bodies=tuple(bodies)).pieces),
            self._camera.matrix,
        )
        radiance, seen = render(rng, stage, self._floor, self._lighting, self._camera, QUALITY)
        sensor = np.random.default_rng(self._sensor_seed)
        image = develop(sensor, radiance, badly_exposed=False, industrial=self._industrial)
        parts = [i for i, piece in enumerate(stage.pieces) if piece.part.category is not None]
        depth = with_depth_errors(rng, seen.depth, matrix.astype("f4"), np.isin(seen.pieces, parts))
        noisy = image + rng.normal(0, SENSOR_NOISE, image.shape)
        return Capture.from_arrays(noisy.round().clip(0, 255).astype(np.uint8), depth, matrix)


class TracingCamera(BinPhotographer):
    def __init__(self, rng: Generator, container: Bin, camera: Camera, engine: Engine) -> None:
        super().__init__(rng, container, camera)
        self.engine = engine
