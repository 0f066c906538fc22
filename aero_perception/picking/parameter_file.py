"""Reads the parts node's YAML files and `NAME:=VALUE` arguments as ROS 2 does."""

from __future__ import annotations

import difflib
import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from aero_perception.core.errors import InputError
from aero_perception.media import parameters as reading
from aero_perception.picking import parameters as picking

NODE_NAME, OTHER_NODES = "/parts/detector", ("/cart/detector", "/inspection/detector")
# These mean nothing without a running node.
NODE_ONLY = (
    *("autostart", "stale_after", "on_request", "detect_timeout", "trigger_service"),
    *("snapshot_folder", "snapshot_on_failure", "snapshot_quota", "diagnostics_period"),
    *("calibration", "gripper_joints", "gripper_joint_range", "gripper_squeeze", "gripper_effort"),
    *("use_sim_time", "qos_overrides", "start_type_description_service"),
)
_SETTINGS = {setting.name: setting for setting in (*picking.ALL, *reading.ALL)}
_FLAGS = {
    spelling: value
    for value, words in ((True, ("y", "yes", "true", "on")), (False, ("n", "no", "false", "off")))
    for word in words
    for spelling in (word, word.title(), word.upper())
}
_LAYOUT = "Start with '/**:', indent 'ros__parameters:' under it, and the parameters under that."

_Entries = list[tuple[str, yaml.Node]]

log = logging.getLogger("aero_perception")


def read_parameter_file(path: str | Path) -> dict[str, Any]:
    """The values that a Picker takes."""
    names = {setting.name for setting in picking.ALL}
    return {name: value for name, value in read_parameters([path]).items() if name in names}


def read_parameters(files: Sequence[str | Path], assignments: Sequence[str] = ()) -> dict[str, Any]:
    """The values for a Picker and for reading a camera's messages, checked. The later one wins."""
    values: dict[str, Any] = {}
    for path in map(Path, files):
        for name, node in _file_entries(path):
            place = f"{path}, line {node.start_mark.line + 1}"
            if name in _SETTINGS:
                values[name] = _checked(name, node, place)
            elif name.partition(".")[0] not in NODE_ONLY:
                log.warning("%s: %s It is ignored, as the node ignores it.", place, _unknown(name))
    for assignment in assignments:
        name, separator, text = (part.strip() for part in assignment.partition(":="))
        if not separator:
            raise InputError(f"-p takes NAME:=VALUE, as in max_tilt:=0.5, not {assignment}")
        if name in _SETTINGS:
            place = f"-p {assignment}"
            values[name] = _checked(name, _parsed(text or "''", place), place)
        elif name not in NODE_ONLY:
            raise InputError(_unknown(name))
    return values


def _file_entries(path: Path) -> _Entries:
    """The file's entries for the parts node, in order: in ROS 2, a later section overrides."""
    try:
        document = _parsed(path.expanduser().read_bytes(), str(path))
        sections = list(_sections(document, path))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except RecursionError:
        raise InputError(f"{path}: an alias refers to itself") from None
    node = _node_name(path, sections)
    own = [entries for pattern, entries in sections if _matches(pattern, node)]
    if not own:
        raise InputError(f"{path}: has no ros__parameters for {NODE_NAME}. {_LAYOUT}")
    return [entry for entries in own for entry in entries]


def _node_name(path: Path, sections: Sequence[tuple[str, _Entries]]) -> str:
    """The node whose sections are read. A file for one node in any namespace is accepted."""
    others = {
        pattern
        for pattern, entries in sections
        if not any(_matches(pattern, node) for node in (NODE_NAME, *OTHER_NODES))
        and any(name in _SETTINGS for name, _ in entries)
    }
    if not others or any(pattern == NODE_NAME for pattern, _ in sections):
        return NODE_NAME
    if len(others) > 1:
        raise InputError(
            f"{path}: has parameters for {' and '.join(sorted(others))}. "
            "Give a file with those of one parts node."
        )
    (node,) = others
    log.warning(
        "%s is read for the node %s. As %s, it would ignore that part.", path, node, NODE_NAME
    )
    return node


def _sections(tree: yaml.Node | None, path: Path, node: str = "") -> Iterator[tuple[str, _Entries]]:
    for key, branch in _entries(tree):
        if key == "ros__parameters" and node:
            yield node, _entries(branch)
        elif key in _SETTINGS and isinstance(branch, yaml.ScalarNode | yaml.SequenceNode):
            line = branch.start_mark.line + 1
            raise InputError(f"{path}, line {line}: {key} is not under ros__parameters. {_LAYOUT}")
        else:
            yield from _sections(branch, path, f"{node}/{key.strip('/')}")


def _entries(tree: yaml.Node | None) -> _Entries:
    pairs = tree.value if isinstance(tree, yaml.MappingNode) else ()
    return [(str(key.value), value) for key, value in pairs]


def _matches(pattern: str, node: str) -> bool:
    wildcards = {"**": "(/[^/]+)*", "*": "/[^/]+"}
    names = filter(None, pattern.split("/"))
    expression = "".join(wildcards.get(name, "/" + re.escape(name)) for name in names)
    return re.fullmatch(expression, node) is not None


def _parsed(text: str | bytes, place: str) -> Any:
    try:
        return yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        line = f", line {mark.line + 1}" if mark and isinstance(text, bytes) else ""
        raise InputError(f"{place}{line}: is not valid YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{place}: is not text in UTF-8; save it as that") from error


def _checked(name: str, node: yaml.Node | None, place: str) -> Any:
    listed = isinstance(node, yaml.SequenceNode)
    value = [_scalar(each) for each in node.value] if node and listed else _scalar(node)
    try:
        _SETTINGS[name].checked(value)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    return value


def _scalar(node: yaml.Node | None) -> Any:
    """Parses a scalar by ROS 2's rules, not PyYAML's: 1e-3 is a number, and 12:30 is not."""
    if not isinstance(node, yaml.ScalarNode):
        return None
    text = node.value
    if node.style or "_" in text:
        return text
    if re.fullmatch(r"[-+]?0[0-7]+", text):
        return int(text, 8)
    for convert in (_FLAGS.__getitem__, int, float):
        try:
            return convert(text)
        except (KeyError, ValueError):
            continue
    return text or None


def _unknown(name: str) -> str:
    nearest = difflib.get_close_matches(name, _SETTINGS, n=1)
    return f"There is no parameter {name}" + (f"; did you mean {nearest[0]}?" if nearest else ".")
