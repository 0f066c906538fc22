"""The solids that a tool is made of."""

from __future__ import annotations

from dataclasses import dataclass

from aero_perception.core.arrays import Floats

SMEAR = 0.0014  # metres over which depth blurs a part into what is beside it
APPROACH_LENGTH = 0.3  # metres above a grasp, over which its approach path is checked
# Outside the view, space is unknown up to the rim, or this far above the grasp. Higher up it is
# the motion planner's, since no camera above a bin sees all of the path.
PILE_HEIGHT = 0.02


@dataclass(frozen=True)
class Solid:
    """A box or an upright cylinder in the grasp's frame, with all that it sweeps on its way down.

    Each length is in metres, and is one number or one for each grasp.
    """

    name: str
    half_x: Floats | float  # a cylinder's radius
    half_y: Floats | float  # 0 for a cylinder
    bottom: Floats | float
    top: Floats | float = APPROACH_LENGTH
    y: Floats | float = 0.0  # of its middle
    x: Floats | float = 0.0
    may_touch_part: bool = False  # the one that is picked
    may_touch_bin: bool = False
    needs_clearance: bool = False  # the room around it is measured
