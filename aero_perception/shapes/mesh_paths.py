"""Turns what a user calls a mesh into a path: a file name, or a URI as in a robot's URDF."""

from __future__ import annotations

import os
from pathlib import Path
from urllib.parse import unquote

from aero_perception.core.errors import InputError

_PACKAGE_INDEX = "share/ament_index/resource_index/packages"


def mesh_path(entry: str) -> Path:
    """The path of a file or a folder, which need not exist, from a name or a URI."""
    scheme, separator, rest = entry.partition("://")
    if not separator:
        return Path(os.path.expanduser(entry))  # noqa: PTH111 (Path's raises without a home)
    if scheme.lower() == "file":
        return Path(unquote(rest.removeprefix("localhost")))
    if scheme.lower() != "package":
        raise InputError(f"{entry}: nothing is downloaded; give a path, file:// or package://")
    package, _, inside = unquote(rest).partition("/")
    # ament_index_python does the same, but `aero pick` runs without ROS.
    for prefix in filter(None, os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep)):
        if os.path.isfile(Path(prefix, _PACKAGE_INDEX, package)):  # noqa: PTH113
            return Path(prefix, "share", package, inside.lstrip("/"))
    raise InputError(
        f"{entry}: no package {package} is on AMENT_PREFIX_PATH; source its install/setup.bash"
    )
