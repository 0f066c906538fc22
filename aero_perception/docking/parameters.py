"""The parameters that describe the cart's mount."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import InputError
from aero_perception.core.parameters import (
    ParameterSource,
    Setting,
    choice,
    of_type,
    optional_length,
    text,
    triple,
)
from aero_perception.docking.measurements import MountDescription
from aero_perception.docking.mount_mesh import AXES, MountMesh
from aero_perception.shapes.mesh_files import FORMATS, read_mesh
from aero_perception.shapes.mesh_paths import mesh_path
from aero_perception.shapes.units import Unit

MOUNT_LENGTHS = (0.02, 3.0)  # metres; outside these, the mesh's unit is most likely wrong
MOST_FACES = 50_000  # it is drawn three times a frame
LEAST_SPACING = 0.1  # metres along the bay, between two mounts
SAME_WIDTH = 1.1  # the factor within which mount_size and the mesh must agree


def _axes(value: Any) -> tuple[str, str]:
    front, up = (name.rjust(2, "+") for name in of_type(str)(value).lower().split())
    if not {front, up} <= AXES.keys() or front[1] == up[1]:
        raise ValueError
    return front, up


TARGET_CLASS = text("target_class", "The mount to drive to", "one of the model's classes")
MOUNT_SIZE = optional_length("mount_size", 0.005, 5, "That mount's width, left to right")
MOUNT_MESH = text("mount_mesh", "That mount's mesh", f"the path or URI of an {FORMATS} file")
MESH_UNIT = choice(
    "mount_mesh_unit", [each.value for each in Unit], "Its unit, if the file states none"
)
MESH_AXES = Setting(
    "mount_mesh_axes",
    "+z +y",
    "The mesh's axis that points at the cart, and the one that points up",
    'two different axes, like "+z +y" or "-x +z"',
    _axes,
)
OTHER_CLASS = text("other_class", "A second mount in view", "one of the model's classes")
OTHER_POSITION = triple(
    "other_position",
    [0.0, 0.0, 0.0],
    "Its middle from the target's, in metres: to the right, up, and towards the cart",
    f"of which the last is the largest, and at least {LEAST_SPACING} either way; or zeros",
    lambda x, y, z: not (x or y or z) or abs(z) >= max(LEAST_SPACING, abs(x), abs(y)),
)
MOUNT_SETTINGS: tuple[Setting[Any], ...] = (
    TARGET_CLASS,
    MOUNT_SIZE,
    MOUNT_MESH,
    MESH_UNIT,
    MESH_AXES,
    OTHER_CLASS,
    OTHER_POSITION,
)


def described_mount(parameters: ParameterSource, names: tuple[str, ...]) -> MountDescription | str:
    """The mount that the parameters describe, or what to set first. `names` are the classes."""
    label, width, other = parameters[TARGET_CLASS], parameters[MOUNT_SIZE], parameters[OTHER_CLASS]
    if label not in names:
        return f"set target_class to {' or '.join(names)}"
    position: Floats | None = np.array(parameters[OTHER_POSITION])
    if not any(parameters[OTHER_POSITION]):
        position = None
    if other and (other == label or other not in names):
        return f"other_class must be one of the model's classes besides {label}, not {other}"
    if bool(other) != (position is not None):
        return "set both other_class and other_position, or neither"

    mesh, changed = None, None
    if entry := parameters[MOUNT_MESH]:
        with suppress(InputError, OSError, ValueError):  # reading it names the cause
            changed = mesh_path(entry).stat().st_mtime_ns
        read = _read(entry, changed, parameters[MESH_UNIT], parameters[MESH_AXES])
        if isinstance(read, str):
            return f"mount_mesh: {read}"
        mesh = read
        if width and abs(math.log(width / mesh.width)) > math.log(SAME_WIDTH):
            return (
                f"mount_size is {width:g} m, but mount_mesh is {mesh.width:.3g} m wide: "
                "check them, mount_mesh_unit and mount_mesh_axes"
            )
    return MountDescription(label, width, mesh, other, position)


@lru_cache(maxsize=2)
def _read(entry: str, changed: int | None, unit: str, axes: tuple[str, str]) -> MountMesh | str:
    """Reads the mesh, or says why not. `changed` is the file's time, which renews the cache."""
    try:
        mesh = read_mesh(mesh_path(entry), Unit(unit), MESH_UNIT.name, MOUNT_LENGTHS)
    except InputError as error:
        return str(error)
    if len(mesh.faces) > MOST_FACES:
        return f"{entry}: has over {MOST_FACES:,} triangles; export it more coarsely"
    return MountMesh(mesh, AXES[axes[0]], AXES[axes[1]])
