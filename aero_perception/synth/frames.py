"""One labelled picture of a stage, whatever kind of scene it holds."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from numpy.random import Generator

from aero_perception.core.arrays import Floats, Image
from aero_perception.synth.camera import Camera
from aero_perception.synth.exposure import develop
from aero_perception.synth.lighting import random_room
from aero_perception.synth.rendering import render
from aero_perception.synth.tracing import Floor, Stage
from aero_perception.synth.truth import annotate


@dataclass(frozen=True)
class Frame:
    image: Image
    depth: Floats  # metres along the optical axis; 0 where the ray meets nothing
    camera: Camera
    annotations: list[dict[str, Any]]  # see truth.annotate
    details: dict[str, Any] = field(default_factory=dict)  # more fields for COCO's image record


def photograph(
    rng: Generator,
    stage: Stage,
    floor: Floor,
    camera: Camera,
    quality: float = 1.0,
    badly_exposed: bool = False,
) -> Frame:
    """Lights the stage with a random room, and takes its picture with a random sensor."""
    radiance, surfaces = render(rng, stage, floor, random_room(rng), camera, quality)
    image = develop(rng, radiance, badly_exposed)
    return Frame(image, surfaces.depth, camera, annotate(stage.pieces, camera, surfaces))
