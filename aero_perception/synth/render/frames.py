"""One labelled picture of a stage, whatever kind of scene it holds."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from numpy.random import Generator

from aero_perception.core.arrays import Floats, Image
from aero_perception.synth.render.annotations import annotate, ignore_unlit
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.exposure import develop
from aero_perception.synth.render.lighting import random_lighting
from aero_perception.synth.render.rendering import render
from aero_perception.synth.render.tracing import Floor, Stage
from aero_perception.synth.settings import Light

# How often each kind of light comes with an industrial camera: see exposure.develop.
INDUSTRIAL_SHARES = dict(zip(Light, (0.12, 0.25, 0.7, 0.6, 0.7), strict=True))


@dataclass(frozen=True)
class Frame:
    image: Image
    depth: Floats  # metres along the optical axis; 0 where the ray meets nothing
    camera: Camera
    annotations: list[dict[str, Any]]  # see annotations.annotate
    details: dict[str, Any] = field(default_factory=dict)  # more fields for COCO's image record


def photograph(
    rng: Generator,
    stage: Stage,
    floor: Floor,
    camera: Camera,
    quality: float = 1.0,
    badly_exposed: bool = False,
    light: Light = Light.ROOM,
    grey: bool = False,
) -> Frame:
    """Draws light of that kind for the stage, and takes its picture with a random sensor."""
    lighting = random_lighting(rng, light, camera)
    radiance, surfaces = render(rng, stage, floor, lighting, camera, quality)
    industrial = rng.random() < INDUSTRIAL_SHARES[light]
    image = develop(rng, radiance, badly_exposed, industrial, grey)
    annotations = annotate(stage.pieces, camera, surfaces)
    if not badly_exposed:  # those frames are to show what bad exposure costs
        ignore_unlit(annotations, image, surfaces)
    return Frame(image, surfaces.depth, camera, annotations)
