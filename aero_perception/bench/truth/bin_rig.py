"""A simulated bin under a depth camera, for the experiments that teach one."""

from __future__ import annotations

from dataclasses import dataclass

from numpy.random import Generator

from aero_perception.bench.truth.sketches import Sketch, sketch
from aero_perception.core.arrays import Floats
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body, Piece
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.finishes import Finish
from aero_perception.synth.objects.physics import arrange, settle
from aero_perception.synth.render.camera import Camera

# The gripper of the picking benchmarks.
FINGERS = {"gripper_opening": 0.03, "finger_width": 0.006, "finger_thickness": 0.002}


@dataclass(frozen=True)
class BinRig:
    container: Bin
    camera: Camera
    noise: float  # metres in depth; 0 gives a structured-light camera's errors instead

    def view(self, rng: Generator, pieces: list[Piece]) -> Sketch:
        return sketch(rng, pieces, self.camera, self.noise)


def camera_at(pose: Floats, focal: float) -> Camera:
    return Camera((640, 480), focal, (319.5, 239.5), pose)


def poured(
    rng: Generator, names: list[str], finish: Finish, container: Bin, half_size: Floats, tries: int
) -> list[Piece]:
    """Drops catalogue parts over `half_size` of the bin's floor, and returns them at rest."""
    bodies = [Body((Piece(catalogue_part(name), finish),)) for name in names]
    bodies = settle(arrange(rng, bodies, half_size, tries=tries), container.half_size)
    return [body.placed_pieces[0] for body in bodies]
