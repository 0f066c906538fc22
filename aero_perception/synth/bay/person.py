"""A person in overalls, as far as a cart's camera sees one."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from aero_perception.shapes.meshes import ANGLES, join, lathe
from aero_perception.synth.objects.bodies import Part, Piece
from aero_perception.synth.objects.finishes import Finish, random_colour

# Radius and height, as shares of the person's height.
TRUNK = [(0.09, 0.0), (0.1, 0.5), (0.115, 0.78), (0.09, 0.83), (0.0, 0.85)]
ARM = [(0.0, 0.42), (0.022, 0.44), (0.03, 0.8), (0.0, 0.82)]
HEAD = [(0.03, 0.82), (0.03, 0.87), (0.05, 0.9), (0.056, 0.945), (0.04, 0.985), (0.0, 1.0)]
SKIN = np.array([0.55, 0.36, 0.27])


def draw_person(rng: Generator, height: float) -> Piece:
    """Draws a random person who stands on the origin and faces along y."""
    arms = (lathe(ARM, ANGLES[::4]).moved((side * 0.135, 0, 0)) for side in (-1, 1))
    body = join(lathe(TRUNK, ANGLES[::2]), *arms).scaled(np.array([1, 0.7, 1]) * height)
    cloth, skin = (
        Finish(np.broadcast_to(colour, (2, 2, 3)), 0.7, False)
        for colour in (random_colour(rng), SKIN * rng.uniform(0.2, 1))
    )
    return Piece(Part(body), cloth, inlays=((lathe(HEAD, ANGLES[::2]).scaled(height), skin),))
