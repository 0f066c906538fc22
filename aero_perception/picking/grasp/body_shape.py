"""A tool's body as the user describes it, by meshes and boxes in the flange's frame."""

from __future__ import annotations

from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from aero_perception.core.errors import InputError
from aero_perception.core.file_cache import FileCache
from aero_perception.core.parameters import ParameterSource, Setting, choice, names, numbers
from aero_perception.picking.grasp.enclosing_boxes import UprightBox, enclosing_boxes
from aero_perception.picking.grasp.flange import flange_in_grasp
from aero_perception.shapes.mesh_files import read_mesh
from aero_perception.shapes.mesh_paths import mesh_path
from aero_perception.shapes.meshes import Mesh
from aero_perception.shapes.units import Unit

BODY_BOXES = numbers(
    "body_boxes",
    6,
    "The tool's body as boxes in the flange's frame: the x, y and z of each middle, and its sides",
    "six numbers of metres for each box, with sides from 0.0005 to 1, or zeros for none",
    lambda *box: max(map(abs, box[:3])) <= 2 and all(0.0005 <= side <= 1 for side in box[3:]),
)
BODY_MESH = Setting(
    "body_mesh",
    "",
    "The tool's body as a mesh in the flange's frame",
    "a mesh file, a list of them, or '' for none",
    names,
)
BODY_MESH_UNIT = choice(
    "body_mesh_unit", [unit.value for unit in Unit], "The unit of STL, OBJ and PLY files"
)
BODY_SHAPE: tuple[Setting[Any], ...] = (BODY_BOXES, BODY_MESH, BODY_MESH_UNIT)

MESH_LENGTHS = (0.005, 1.0)  # metres; outside these, the unit is most likely wrong
SHORTEST_TIP = 0.005  # metres that the tip must stand out from the body
TIP_PLAY = 0.01  # metres by which fingers in a mesh may end beyond the tip that the user chose
SQUARE = 0.01  # radians: a box that is turned by less is taken by its own corners
_CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))
_SIDES = np.array(
    [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]]
)
_FACES = _SIDES[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)

_Rotation = tuple[float, ...]  # the nine numbers of its matrix, as a cache needs them


def has_body_shape(parameters: ParameterSource) -> bool:
    return bool(parameters[BODY_BOXES] or parameters[BODY_MESH])


def body_boxes(
    parameters: ParameterSource, tool_length: float | None, has_cylinder: bool
) -> tuple[UprightBox, ...]:
    """The body's boxes in a grasp's axes, from the tip. Raises InputError for an implausible body.

    What a mesh has within `tool_length` of the tip are its fingers, which are checked apart.
    """
    if not has_body_shape(parameters):
        return ()
    flange = flange_in_grasp(parameters)
    rotation, (x, y, z) = tuple(flange[:3, :3].ravel().tolist()), flange[:3, 3].tolist()
    unit = Unit(parameters[BODY_MESH_UNIT])
    given, of_meshes = (
        [box._replace(x=box.x + x, y=box.y + y, bottom=box.bottom + z) for box in boxes]
        for boxes in (
            _given_boxes(parameters[BODY_BOXES], rotation),
            [
                b
                for file in parameters[BODY_MESH]
                for b in _mesh_boxes(mesh_path(file), unit, rotation)
            ],
        )
    )
    if (lowest := min(box.bottom for box in given + of_meshes)) < -TIP_PLAY:
        raise InputError(
            f"the tool's body ends {-lowest * 1000:.0f} mm beyond its tip: "
            "set tip_offset to where the tip is in the body's frame"
        )
    if 0 < z <= lowest and not has_cylinder:
        raise InputError(
            "all of the tool's body is behind the flange: "
            "with tip_offset set, give it in the flange's frame, whose z points at the tip"
        )
    boxes = given + [box._replace(bottom=max(box.bottom, tool_length or 0)) for box in of_meshes]
    if min(box.bottom for box in boxes) < SHORTEST_TIP:
        raise InputError(
            "the tool's body reaches to its tip: leave the fingers or the cup out of it, "
            "or set tool_length to cut them off a mesh"
        )
    return tuple(boxes)


@lru_cache(maxsize=8)
def _given_boxes(flat: tuple[float, ...], rotation: _Rotation) -> list[UprightBox]:
    axes = np.reshape(rotation, (3, 3))
    is_square = np.minimum(np.abs(axes), 1 - np.abs(axes)).max() < SQUARE
    boxes = []
    for middle, sides in np.reshape(flat, (-1, 2, 3)):
        corners = (middle + sides * _CORNERS) @ axes.T
        boxes += (
            [UprightBox.around(corners)] if is_square else enclosing_boxes(Mesh(corners, _FACES))
        )
    return boxes


@FileCache
def _mesh_boxes(path: Path, unit: Unit, rotation: _Rotation) -> list[UprightBox]:
    mesh = read_mesh(path, unit, BODY_MESH_UNIT.name, MESH_LENGTHS)
    return enclosing_boxes(Mesh(mesh.vertices @ np.reshape(rotation, (3, 3)).T, mesh.faces))
