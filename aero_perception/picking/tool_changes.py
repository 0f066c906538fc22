"""The other sizes that are worth trying for a tool, each from the least change to the greatest."""

from __future__ import annotations

from typing import Any, NamedTuple

from aero_perception.core.parameters import ParameterSource, Setting
from aero_perception.picking.grasp.body import BODY_DIAMETER, TOOL_LENGTH
from aero_perception.picking.grasp.fingers import (
    FINGER_GAP,
    FINGER_THICKNESS,
    FINGER_WIDTH,
    GRIPPER_OPENING,
    Gripper,
)
from aero_perception.picking.grasp.flange import TIP_OFFSET, tip_in_flange
from aero_perception.picking.grasp.magnet import MAGNET_DIAMETER, MAGNET_REACH
from aero_perception.picking.grasp.suction import CUP_DIAMETER
from aero_perception.picking.grasp.tool import Tool

# In millimetres, as one would order them.
ROUND_SIZES = (1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 85, 100, 140, 200)
EXTENSIONS, GAPS = (10, 20, 30, 50, 80, 120), (8, 5, 3, 2)
GREATEST_FACTOR = 4  # a tool that differs by more is another kind of tool
# For each size that may shrink: the least that still holds a part, in millimetres, and its words.
SMALLER: dict[Setting[Any], tuple[float, str]] = {
    BODY_DIAMETER: (10, "a body {:g} mm wide"),
    FINGER_WIDTH: (3, "fingers {:g} mm wide"),
    FINGER_THICKNESS: (1.5, "fingers {:g} mm thick"),
    CUP_DIAMETER: (2, "a cup of {:g} mm"),
    MAGNET_DIAMETER: (3, "a magnet of {:g} mm"),
    MAGNET_REACH: (1, "a magnet that reaches {:g} mm"),
}


class Change(NamedTuple):
    words: str
    values: dict[Setting[Any], Any]


def tool_changes(parameters: ParameterSource, tool: Tool) -> list[list[Change]]:
    """A list of changes for each size. The sizes that are hardest to change come first."""
    own = (*tool.SIZES, *tool.OPTIONS)
    sizes = [_smaller(parameters, setting) for setting in SMALLER if setting in own]
    # A shape that is given from the tip would move with the tip.
    if tool.body and (any(parameters[TIP_OFFSET]) or not tool.body.boxes):
        words = "fingers {} mm longer" if isinstance(tool, Gripper) else "a stem {} mm longer"
        sizes.insert(
            1, [Change(words.format(mm), _longer(parameters, mm / 1000)) for mm in EXTENSIONS]
        )
    if isinstance(tool, Gripper):
        wider = [mm for mm in ROUND_SIZES if 1 < mm / 1000 / tool.opening <= GREATEST_FACTOR]
        closer = [mm for mm in GAPS if mm / 1000 < (tool.finger_gap or tool.opening / 2)]
        sizes.insert(0, _changes(GRIPPER_OPENING, "an opening of {:g} mm", wider))
        sizes.append(_changes(FINGER_GAP, "a finger_gap of {:g} mm", closer))
    return [changes for changes in sizes if changes]


def _changes(setting: Setting[Any], words: str, millimetres: list[Any]) -> list[Change]:
    return [Change(words.format(mm), {setting: mm / 1000}) for mm in millimetres]


def _smaller(parameters: ParameterSource, setting: Setting[Any]) -> list[Change]:
    (least, words), present = SMALLER[setting], parameters[setting] or 0
    sizes = [
        mm
        for mm in ROUND_SIZES[::-1]
        if mm >= least and 1 < present / (mm / 1000) <= GREATEST_FACTOR
    ]
    return _changes(setting, words, sizes)


def _longer(parameters: ParameterSource, metres: float) -> dict[Setting[Any], Any]:
    """The values for a longer tool. The tip moves away from the flange, and the body stays."""
    values: dict[Setting[Any], Any] = {}
    if length := parameters[TOOL_LENGTH]:
        values[TOOL_LENGTH] = round(length + metres, 6)
    if any(parameters[TIP_OFFSET]):
        tip = tip_in_flange(parameters) @ [0, 0, metres, 1]
        values[TIP_OFFSET] = tuple(tip[:3].round(6).tolist())
    return values
