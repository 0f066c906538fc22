"""The commented parameter file that teaching writes."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from aero_perception.core.parameters import Setting
from aero_perception.picking import parameters as settings
from aero_perception.picking.grasp.choices import TOOLS
from aero_perception.picking.teaching.calibration import BinCalibration

WIDTH = 100
_ABOUT = {setting.name: setting.description for setting in settings.ALL}


def parameter_text(calibration: BinCalibration, given: Mapping[str, Any]) -> str:
    """The text of the parameter file. `given` are the user's other parameters, carried over."""
    lines = _comment(
        "The parameters of the parts node, written by aero teach. Lengths are in metres, and "
        "angles in radians. Launch with params_file:=<this file>.",
    )
    for remark in calibration.remarks:
        lines += _comment("WARNING: " * remark.is_warning + remark.text)
    lines += ["/**:", "  ros__parameters:"]
    *short, background = (
        [*_comment(_ABOUT[name], 4), f"    {name}: {_yaml(value)}"]
        for name, value in calibration.values.items()
    )
    lines += [line for entry in short for line in entry]
    open_sizes = unset_sizes(given)
    left_out = (*calibration.values, settings.BIN_BLIND_SPOTS.name, settings.BINS.name)
    left_out += tuple(setting.name for sizes in open_sizes for setting in sizes)
    own = {name: value for name, value in given.items() if name not in left_out}
    if own:
        lines += ["", "    # As you gave them", *(f"    {n}: {_yaml(v)}" for n, v in own.items())]
    tool = own.get(settings.TOOL.name, settings.TOOL.default)
    headings = (
        f"There are no picks until you set the sizes of your tool ({tool}).",
        "These matter too. A body that is not described is not checked for collisions.",
    )
    for heading, sizes in zip(headings, open_sizes, strict=True):
        lines += ["", *_comment(heading, 4)] * bool(sizes)
        lines += [f"    {s.name}: {_yaml(s.default)}  # {s.description}" for s in sizes]
    return "\n".join([*lines, "", *background, ""])


class UnsetSizes(NamedTuple):
    needed: list[Setting[Any]]
    optional: list[Setting[Any]]


def unset_sizes(given: Mapping[str, Any]) -> UnsetSizes:
    """All that describes the chosen tool, and that the user has left at its default."""
    parameters = settings.picker_parameters(given)
    needed, kind = settings.unset_tool_sizes(parameters), TOOLS[parameters[settings.TOOL]]
    others = (*kind.SIZES, *kind.OPTIONS, *settings.OF_ANY_TOOL)
    unset = [each for each in others if given.get(each.name, each.default) == each.default]
    return UnsetSizes(needed, [each for each in unset if each not in needed])


def _comment(text: str, indent: int = 0) -> list[str]:
    start = " " * indent + "# "
    return textwrap.wrap(text, WIDTH, initial_indent=start, subsequent_indent=start)


def _yaml(value: Any) -> str:
    """A value as YAML. ROS takes no list of mixed types, and PyYAML reads 1e-05 as text."""
    if isinstance(value, list):
        mixed = any(isinstance(each, float) for each in value)
        return f"[{', '.join(_yaml(float(each) if mixed else each) for each in value)}]"
    if isinstance(value, float):
        return np.format_float_positional(value, trim="0")
    return json.dumps(value, ensure_ascii=False)
