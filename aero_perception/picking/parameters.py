"""The parameters of poses and picks, and what they add up to."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from aero_perception.core.errors import InputError
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.parameters import (
    FixedParameters,
    ParameterSource,
    Setting,
    choice,
    flag,
    names,
    number,
    numbers,
    of_type,
    optional_length,
    triple,
    whole,
    within,
)
from aero_perception.core.segmenter_folder import OBJECT
from aero_perception.inference.parameters import (
    DEVICE,
    MODEL,
    ROI,
    SCORE_THRESHOLD,
    THREADS,
    TILE_WIDTH,
)
from aero_perception.picking.bin.background import (
    Background,
    decode_background,
    migrate_blind_spots,
)
from aero_perception.picking.bin.model import SIDES, BinBox
from aero_perception.picking.filters import Filters
from aero_perception.picking.grasp.body import BODY_DIAMETER, BODY_SIZES, MAX_LEAN, TOOL_LENGTH
from aero_perception.picking.grasp.body_shape import BODY_SHAPE, has_body_shape
from aero_perception.picking.grasp.choices import TOOLS
from aero_perception.picking.grasp.flange import TIP_OFFSET, TIP_ROTATION
from aero_perception.picking.grasp.tool import Tool
from aero_perception.picking.scene.workspace import WorkPlane
from aero_perception.shapes.units import Unit

MIN_PLANE_FACING = 0.17  # the cosine of 80 degrees


def _for_each_wall(name: str, description: str) -> Setting[tuple[float, ...]]:
    def parse(value: Any) -> tuple[float, ...]:
        if len(lengths := tuple(within(part, 0, 3) for part in value)) != len(SIDES):
            raise ValueError
        return lengths

    allowed = "four numbers of metres from 0 to 3, for the walls at -x, +x, -y and +y"
    return Setting(name, [0.0] * len(SIDES), description, allowed, parse)


def _blind_spots(value: Any) -> str:
    migrate_blind_spots(of_type(str)(value), BinBox((0, 0, 1), (1, 1, 1)))
    return str(value)


POSE_SOURCE = choice("pose_source", ("depth", "plane"), "Where distances come from")
PLANE_DISTANCE = optional_length(
    "plane_distance",
    0.02,
    20,
    "The distance from the camera to the work plane, along the optical axis",
)
PLANE_NORMAL = triple(
    "plane_normal",
    [0.0, 0.0, -1.0],
    "The work plane's normal in the optical frame",
    "within 80 degrees of the optical axis",
    lambda x, y, z: abs(z) > MIN_PLANE_FACING * math.hypot(x, y, z),
)
DEPTH_NOISE = number(
    "depth_noise", 0.001, 0.00001, 0.02, "The deviation of one depth pixel at the parts", "metres"
)
TOOL = choice("tool", tuple(TOOLS), "What takes hold of the parts")
BIN_FLOOR = triple(
    "bin_floor",
    [0.0, 0.0, 0.0],
    "The middle of the bin's floor in the optical frame",
    "in metres with z from 0.02 to 20, or zeros for no bin",
    lambda x, y, z: 0.02 <= z <= 20 or x == y == z == 0,
)
BIN_SIZE = triple(
    "bin_size",
    [0.0, 0.0, 0.0],
    "The inside of the bin along its x and y, and the height of its walls",
    "in metres from 0.001 to 3, or zeros for no bin",
    lambda *sides: not any(sides) or all(0.001 <= side <= 3 for side in sides),
)
BIN_ROTATION = triple(
    "bin_rotation",
    [0.0, 0.0, 0.0],
    "The bin's roll, pitch and yaw; with zeros the camera looks straight down",
    "in radians, with roll and pitch up to 1.4 and yaw up to 6.3",
    lambda roll, pitch, yaw: max(abs(roll), abs(pitch)) <= 1.4 and abs(yaw) <= 6.3,
)
BIN_WALL_HEIGHTS = _for_each_wall(
    "bin_wall_heights", "The heights of the walls at -x, +x, -y and +y; 0 takes bin_size's"
)
BIN_WALL_FLARES = _for_each_wall(
    "bin_wall_flares", "How far the top of each of those walls stands out beyond the floor"
)
FOLLOW_BIN = flag(
    "follow_bin", False, "Whether to find the bin again in each capture, and move the roi with it"
)
BIN_NEIGHBOURS = numbers(
    "bin_neighbours",
    2,
    "The x and y of each bin like it, in its own frame, so that none is taken for it",
    "pairs of numbers of metres, or zeros for none",
    lambda x, y: max(abs(x), abs(y)) <= 20,
)
BIN_BACKGROUND = Setting(
    "bin_background",
    "",
    "The picture and the heights of the bin without its parts",
    "the text that aero teach wrote, or ''",
    lambda value: decode_background(of_type(str)(value)),
)
BINS = Setting(
    "bins",
    "",
    "A taught file for each bin in view, with its own parts. A bin's name is its file's stem",
    "a file from aero teach, a list of them, or '' for the one bin that the other parameters give",
    names,
)
SMALLEST_PART = optional_length(
    "smallest_part", 0.0005, 1, "The width of the smallest thing that keeps a bin from being EMPTY"
)
BIN_BLIND_SPOTS = Setting(
    "bin_blind_spots",
    "",
    "In older taught files, in place of bin_background",
    "the text that aero teach wrote, or ''",
    _blind_spots,
)
PICK_CLASSES = Setting(
    "pick_classes", "", "The classes to pick", "a class name, a list of them, or '' for all", names
)
PARTS = Setting(
    "parts",
    "",
    "What the bin may hold. Once set, only parts that are verified against their CAD are picks",
    "a catalogue name, a mesh file or a folder, a list of them, or '' for none",
    names,
)
PARTS_UNIT = choice(
    "parts_unit", [unit.value for unit in Unit], "The unit of STL, OBJ, PLY and grip files"
)
PICK_PARTS = Setting(
    "pick_parts", "", "The parts to pick", "a name in parts, a list of them, or '' for all", names
)
PICK_UNKNOWN = flag(
    "pick_unknown", False, "Whether to offer objects too that are neither detected nor verified"
)
ENOUGH_PICKS = Setting(
    "enough_picks",
    0,
    "With so many verified picks, the other detections are not fitted",
    "a whole number up to 1000, or 0 to fit all",
    lambda value: whole(value, 0, 1000),
)
MIN_WIDTH = optional_length("min_width", 0.0001, 1, "The narrowest part to pick")
MAX_WIDTH = optional_length("max_width", 0.0001, 1, "The widest part to pick")
MIN_LENGTH = optional_length("min_length", 0.0001, 1, "The shortest part to pick")
MAX_LENGTH = optional_length("max_length", 0.0001, 1, "The longest part to pick")
MIN_VISIBILITY = number(
    "min_visibility", Filters.min_visibility, 0, 1, "The least uncovered share of a pick"
)
MAX_TILT = number("max_tilt", Filters.max_tilt, 0, 1.4, "The steepest pick", "radians")
PREFER_KNOWN_DIRECTION = flag(
    "prefer_known_direction", True, "Whether bolts with an unknown head end rank last"
)
RETRY_AFTER = number(
    "retry_after", 30.0, 0, 3600, "How long a failed pick stays at the back", "seconds"
)

_OF_TOOLS = {s.name: s for kind in TOOLS.values() for s in (*kind.SIZES, *kind.OPTIONS)}
SIZE_RANGES = ((MIN_LENGTH, MAX_LENGTH), (MIN_WIDTH, MAX_WIDTH))
OF_ANY_TOOL: tuple[Setting[Any], ...] = (*BODY_SHAPE, MAX_LEAN, TIP_OFFSET, TIP_ROTATION)
OF_THE_TOOL: tuple[Setting[Any], ...] = (TOOL, *_OF_TOOLS.values(), *OF_ANY_TOOL)
OF_THE_BIN: tuple[Setting[Any], ...] = (
    *(BIN_FLOOR, BIN_SIZE, BIN_ROTATION, BIN_WALL_HEIGHTS, BIN_WALL_FLARES),
    *(FOLLOW_BIN, BIN_NEIGHBOURS, BIN_BACKGROUND, BIN_BLIND_SPOTS),
)
ALL: tuple[Setting[Any], ...] = (
    *(MODEL, DEVICE, THREADS, SCORE_THRESHOLD, ROI, TILE_WIDTH),
    *(POSE_SOURCE, PLANE_DISTANCE, PLANE_NORMAL, DEPTH_NOISE),
    *(*OF_THE_TOOL, *OF_THE_BIN, BINS, SMALLEST_PART),
    *(PICK_CLASSES, MIN_WIDTH, MAX_WIDTH, MIN_LENGTH, MAX_LENGTH, MIN_VISIBILITY, MAX_TILT),
    *(PREFER_KNOWN_DIRECTION, RETRY_AFTER),
    *(PARTS, PARTS_UNIT, PICK_PARTS, PICK_UNKNOWN, ENOUGH_PICKS),
)


def picker_parameters(values: Mapping[str, Any]) -> FixedParameters:
    """The parameters that a Picker takes, out of these values by name."""
    return FixedParameters(ALL, {s.name: values[s.name] for s in ALL if s.name in values})


def on_plane(parameters: ParameterSource) -> bool:
    return parameters[POSE_SOURCE] == "plane"


def work_plane(parameters: ParameterSource) -> WorkPlane | None:
    distance = parameters[PLANE_DISTANCE] if on_plane(parameters) else None
    return None if distance is None else WorkPlane(distance, parameters[PLANE_NORMAL])


def bin_box(parameters: ParameterSource) -> BinBox | None:
    floor, size = parameters[BIN_FLOOR], parameters[BIN_SIZE]
    if not (any(floor) and any(size)):
        return None
    walls = parameters[BIN_WALL_HEIGHTS], parameters[BIN_WALL_FLARES]
    return BinBox(floor, size, parameters[BIN_ROTATION], *walls)


def background(parameters: ParameterSource) -> Background | None:
    if (box := bin_box(parameters)) is None:
        return None
    return parameters[BIN_BACKGROUND] or migrate_blind_spots(parameters[BIN_BLIND_SPOTS], box)


def follows_bin(parameters: ParameterSource) -> bool:
    return parameters[FOLLOW_BIN] and not on_plane(parameters)


def picks_unknown(parameters: ParameterSource) -> bool:
    """Whether unknown objects are offered.

    They are not if certain parts or classes are asked for.
    """
    is_wanted = OBJECT in (parameters[PICK_CLASSES] or [OBJECT]) and not parameters[PICK_PARTS]
    return parameters[PICK_UNKNOWN] and is_wanted


def has_tool_setting(parameters: ParameterSource) -> bool:
    return any(parameters[setting] for kind in TOOLS.values() for setting in kind.SIZES)


def unset_tool_sizes(parameters: ParameterSource) -> list[Setting[Any]]:
    optional = BODY_SIZES if has_body_shape(parameters) else ()
    needed = (setting for setting in TOOLS[parameters[TOOL]].SIZES if setting not in optional)
    return [setting for setting in needed if parameters[setting] is None]


def tool(parameters: ParameterSource) -> Tool | None:
    """The tool, or None if its sizes are not set. Raises InputError for an unusable body."""
    if unset_tool_sizes(parameters):
        return None
    return TOOLS[parameters[TOOL]].from_parameters(parameters)


def filters(parameters: ParameterSource) -> Filters:
    length, width = ((parameters[a] or 0.0, parameters[b] or math.inf) for a, b in SIZE_RANGES)
    return Filters(
        parameters[PICK_CLASSES], length, width, parameters[MIN_VISIBILITY], parameters[MAX_TILT]
    )


def missing_for_poses(parameters: ParameterSource) -> str | None:
    if on_plane(parameters) and parameters[PLANE_DISTANCE] is None:
        return "pose_source is plane, so set plane_distance"
    return None


def missing_for_picks(parameters: ParameterSource, model: ModelDescription) -> str | None:
    has_regions = parameters[PICK_UNKNOWN] or len(parameters[PARTS]) > 0
    class_names = (*model.class_names, OBJECT) if has_regions else model.class_names
    if on_plane(parameters) and parameters[PICK_UNKNOWN]:
        return "pick_unknown needs depth, and pose_source is plane"
    if on_plane(parameters) and not (
        parameters[PARTS] or model.axis_classes or model.visibility_classes
    ):
        return (
            "the model learned from boxes alone, so without depth it cannot tell how a part "
            "lies: use depth, or train on polygons or simulated scenes"
        )
    if unset := unset_tool_sizes(parameters):
        return f"set {', '.join(setting.name for setting in unset)}"
    if missing := _missing_for_body(parameters):
        return missing
    if any(parameters[BIN_FLOOR]) != any(parameters[BIN_SIZE]):
        return "set both bin_floor and bin_size, or neither"
    if parameters[FOLLOW_BIN] and (on_plane(parameters) or not any(parameters[BIN_SIZE])):
        return "follow_bin needs depth, and a bin from aero teach"
    if max(parameters[BIN_WALL_HEIGHTS]) > parameters[BIN_SIZE][2]:
        return "a wall in bin_wall_heights is higher than bin_size says"
    if unknown := [name for name in parameters[PICK_CLASSES] if name not in class_names]:
        return f"pick_classes has {', '.join(unknown)}, and the model {', '.join(class_names)}"
    if parameters[PICK_PARTS] and not parameters[PARTS]:
        return "pick_parts is set, so list in parts all that the bin may hold"
    for least, most in SIZE_RANGES:
        if (parameters[least] or 0) > (parameters[most] or math.inf):
            return f"{least.name} is above {most.name}"
    return None


def _missing_for_body(parameters: ParameterSource) -> str | None:
    length, diameter = parameters[TOOL_LENGTH], parameters[BODY_DIAMETER]
    if (diameter and not length) or (length and not (diameter or has_body_shape(parameters))):
        return "set both tool_length and body_diameter, or neither"
    try:
        tool(parameters)
    except InputError as error:
        return str(error)
    return None
