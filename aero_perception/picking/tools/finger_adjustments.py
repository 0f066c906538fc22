"""Other ways for two fingers to close on the same two places of a fitted part."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from aero_perception.picking.tools.scene import Scene
from aero_perception.picking.tools.tool import Holds

if TYPE_CHECKING:
    from aero_perception.picking.tools.fingers import Gripper

PITCHES = (0.0, 0.3, -0.3, 0.6, -0.6)  # radians about the closing line, from the most upright
SLIDES = (0.0, 0.3, -0.3)  # of a finger's width, so that the contact stays on its pad
PITCH_COST, SLIDE_COST = 0.33, 0.5  # of a hold's score, for a radian and for a finger's width
CONTACT_SHARE = 5 / 6  # of the fingertips' depth: the middle of a shank or of a washer's rim


def adjusted_holds(scene: Scene, holds: Holds, gripper: Gripper) -> Holds:
    """Each hold pitched, and slid along the fingers' width, within `max_tilt`.

    The scores say how little each differs from the most upright one.
    """
    pitches, slides = np.array(list(product(PITCHES, SLIDES))).T
    x, y, z = np.moveaxis(holds.rotations, -1, 0)
    up, heights = scene.space.up, scene.parts.poses.sizes[holds.rows, 2]
    # From here on, (adjustments, holds, 3).
    angles = (np.arctan2(x @ up, z @ up) + pitches[:, None])[..., None]
    new_x, new_z = np.cos(angles) * x - np.sin(angles) * z, np.cos(angles) * z + np.sin(angles) * x
    positions = holds.positions + CONTACT_SHARE * gripper.depths(heights)[:, None] * (new_z - z)
    positions += gripper.finger_width * slides[:, None, None] * new_x
    rotations = np.stack([new_x, np.broadcast_to(y, new_x.shape), new_z], axis=-1)
    scores = 1 - PITCH_COST * np.abs(pitches) - SLIDE_COST * np.abs(slides)
    step, hold = np.nonzero(new_z @ up >= np.cos(scene.max_tilt))
    places = positions[step, hold], rotations[step, hold]
    return Holds(holds.rows[hold], *places, scores[step], np.full(len(hold), None))
